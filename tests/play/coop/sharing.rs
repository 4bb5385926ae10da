//! A field with two heroes: what each has of his own, and what they share.

use glyphbound::input::Action::Time;
use glyphbound::rules::rewards::KILL_L;
use glyphbound::rules::vitals::L_FLOOR;
use glyphbound::rules::{EnemyKind, Upgrade};

use super::*;

/// Two Fangs who have walked apart.
fn apart(arena: Arena) -> Play {
    walked_apart(arena.paired())
}

#[test]
fn each_hero_walks_by_his_own_input() {
    let mut play = apart(Arena::new());
    assert_eq!(play.each(|hero| (hero.pos - START).round()), [at(-80, 0), at(80, 0)]);
    play.hold_both(10, [&[], &[Action::Down]]);
    assert_eq!(play.each(|hero| (hero.pos - START).round()), [at(-80, 0), at(80, 16)]);
}

#[test]
fn an_enemy_goes_for_the_nearer_hero() {
    for (x, nearer) in [(-220, FIRST), (220, SECOND)] {
        let mut play = apart(Arena::new().with("charger", at(x, 60)));
        let is_hurt = |event: &Event, hero| matches!(event.of_hero(hero), Some(HeroEvent::Hurt { .. }));
        play.until(|play| !play.wounds().is_empty());
        assert_eq!(play.ticks_of(|event| is_hurt(event, nearer)).len(), 1);
        assert_eq!(play.each(|hero| hero.vitals().health.0 < 500.0), [nearer == FIRST, nearer == SECOND]);
    }
}

#[test]
fn a_bullet_and_a_hazard_hurt_only_the_hero_whom_they_reach() {
    let unhurt = |arena| apart(arena).wait(240).each(|hero| hero.vitals().health.0 == 500.0);
    assert_eq!(unhurt(Arena::new().turret(200)), [true, false]);
    assert_eq!(unhurt(Arena::new().area("fire_floor", at(64, -16), at(32, 32))), [true, false]);
    assert_eq!(unhurt(Arena::new().area("fire_floor", at(-96, -16), at(32, 32))), [false, true]);
}

#[test]
fn a_kill_pays_its_maker_and_its_experience_is_shared() {
    // The rifle's victim is nearer to the first hero, so only the credit can send the pay to the second.
    let mut play = apart(Arena::new().with("spitter", at(-40, 100)).set("health", 1));
    play.hold_both(1, [&[], &[Attack]]).until(|play| play.is_dead(0));
    assert_eq!(count!(play, Event::EnemyHit { by: Some(SECOND), .. }), 1);
    assert_eq!(count!(play, Event::EnemyKilled { by: Some(SECOND), .. }), 1);
    assert_eq!(play.each(|hero| hero.vitals().l()), [L_FLOOR, L_FLOOR + KILL_L]);
    assert_eq!(play.each(|hero| hero.character.meters[Form::Fang].kills()), [0, 1]);
    assert_eq!(play.build().experience, EnemyKind::Spitter.species().experience);
}

#[test]
fn a_soul_feeds_its_finder_and_a_find_serves_both() {
    let mut play = apart(Arena::new().with("soul", at(60, 0)).with("dash_item", at(-60, 0)));
    assert_eq!(play.each(|hero| hero.vitals().l() > L_FLOOR), [false, true]);
    play.hold_both(1, [&[], &[Action::Confirm]]);
    assert_eq!(count!(play, Event::Hero(SECOND, HeroEvent::Leapt)), 1);
}

#[test]
fn a_new_health_bar_comes_filled_for_both() {
    let mut play = apart(Arena::new());
    play.field.party.choose(Upgrade::LongThread1);
    assert_eq!(play.each(|hero| hero.vitals().health.0), [600.0, 600.0]);
}

#[test]
fn either_heros_time_distortion_slows_the_world_at_his_own_cost() {
    let mut play = apart(Arena::new().give("K,l:200"));
    let before = play.hold_both(1, [&[], &[Time]]).field.world_time;
    assert_eq!(play.wait(20).field.world_time - before, 10.0);
    assert_eq!(play.each(|hero| hero.vitals().l().0), [200.0, 150.0]);
}

#[test]
fn enemies_leave_a_fallen_hero_for_the_one_who_stands() {
    let mut play = apart(Arena::new().with("charger", at(200, 0)).give("health:1"));
    play.until(|play| play.each(Hero::is_alive) == [true, false]);
    play.until(|play| !play.hero().is_alive());
    assert_eq!(count!(play, by a hero: HeroEvent::Died), 2);
}

#[test]
fn the_camera_keeps_to_the_middle_of_the_party() {
    let mut play = Arena::sized(240, 44).paired().play();
    play.hold_both(250, [&[], &[Right]]).face(Vec2::Y).wait(200);
    let [first, second] = play.each(|hero| hero.pos.x);
    assert!((play.field.stage.camera.view().centre().x - first.midpoint(second)).abs() < 20.0);
}
