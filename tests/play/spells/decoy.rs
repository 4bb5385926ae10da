//! Decoy: a hologram that draws enemies.

use super::*;

/// Casts Decoy and steps off its sigil.
fn decoyed(arena: Arena, spell: &str) -> Play {
    arena.cast(spell).attack().hold(12, &[Left]).clone()
}

#[test]
fn a_decoy_rises_once_the_hero_steps_off_and_several_may_stand() {
    let mut play = Arena::new().cast("decoy");
    assert!(!play.attack().wait(60).field.decoys[0].standing);
    play.hold(20, &[Down]).attack().hold(20, &[Down]);
    assert_eq!(play.field.decoys.iter().filter(|decoy| decoy.standing).count(), 2);
    let health = |level| decoyed(at_level(level, Arena::new()), "decoy").field.decoys[0].health;
    assert!(health(10) > health(1) && cost("decoy") > cost("slash"));
}

#[test]
fn a_decoy_stands_until_it_is_broken_or_a_fifth_takes_the_oldest_ones_place() {
    let mut play = decoyed(Arena::new(), "decoy");
    let first = play.wait(5 * 60 * 60).field.decoys[0].pos;
    for standing in [2, 3, 4, 4] {
        assert_eq!(play.field.decoys[0].pos, first);
        assert_eq!(play.attack().hold(12, &[Left]).wait(200).field.decoys.len(), standing);
    }
    assert_ne!(play.field.decoys[0].pos, first);
}

#[test]
fn a_decoy_draws_enemies_until_they_break_it_but_not_bosses() {
    let mut play = decoyed(Arena::new().with("spitter", at(100, 0)), "decoy");
    play.hold(60, &[Down]).until(|play| play.field.decoys.is_empty());
    assert!(play.field.tick < 900 && play.wounds().is_empty());

    let mut play = Arena::new().with("big_charger", at(150, 0)).cast("decoy");
    play.meet_boss().attack().hold_until(&[Down], |play| play.enemy(0).activity() == Activity::Attacking);
    assert!(play.field.decoys[0].standing && play.pos().y > 16.0);
    assert!(play.enemy(0).facing.dot((play.pos() - play.enemy_pos(0)).normalize()) > 0.99);
}

#[test]
fn an_enemy_that_strikes_the_ground_can_break_a_decoy() {
    for class in ["blot", "bulwark"] {
        let mut play = decoyed(Arena::new().with(class, at(0, -70)), "decoy");
        let stood = play.hold(90, &[Left]).until(|play| play.field.decoys.is_empty());
        assert!(stood < 600 && play.wounds().is_empty(), "{class}: {stood}");
    }
}

#[test]
fn decoy_1_fires_base_slash_ahead_slowly() {
    let hits = |spell| decoyed(post(), spell).wait(300).hits(0);
    assert_eq!((hits("decoy"), hits("decoy:1")), (vec![], vec![once(post(), "slash").damage(0); 2]));
}

#[test]
fn decoy_2_turns_to_whichever_of_four_compass_points_faces_the_nearest_enemy() {
    let facing = |spell| decoyed(Arena::new().post(at(50, -60)), spell).wait(5).field.decoys[0].facing;
    assert!(facing("decoy:1") == Vec2::X && facing("decoy:2").abs_diff_eq(Vec2::NEG_Y, 0.001));
}

#[test]
fn decoy_3_fires_the_bigger_slash() {
    let damage = |spell| decoyed(Arena::new().post(at(80, 19)), spell).wait(90).damage(0);
    assert!(damage("decoy:2") == 0.0 && damage("decoy:3") > 0.0);
}
