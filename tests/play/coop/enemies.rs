//! How enemies choose between two heroes, and make up for there being two.

use glyphbound::rules::EnemyKind;
use glyphbound::rules::coop::WAVE_GROWTH;

use super::*;

#[test]
fn an_enemy_turns_from_the_nearer_hero_to_the_one_who_hurts_it() {
    let mut play = apart(Arena::new().with("spitter", at(-20, 100)).set("health", 9000));
    assert_eq!(play.wait(5).enemy(0).quarry.hero, Some(FIRST));
    play.hold_both(1, [&[], &[Attack]]);
    play.until(|play| play.enemy(0).quarry.hero == Some(SECOND));
    assert_eq!(count!(play, Event::EnemyHit { by: Some(SECOND), .. }), 1);
}

#[test]
fn each_wave_is_larger_and_its_extras_bring_no_experience() {
    let fight = Arena::new().area("fight", at(-16, -16), at(32, 32)).build(|build| build.level = 20);
    let arena = (0..8).fold(fight, |arena, n| {
        arena.with("rambler", at(-70 + 20 * n, 70)).set("health", 1).set("wave", n / 4)
    });
    let [one, two] = [arena.clone(), arena.for_two()].map(|arena| {
        let mut play = arena.play();
        (play.assists.auto_fire, play.assists.damage_taken.0) = (true, 0);
        let mut paid_kills = 0.0;
        while play.field.tick == 0 || play.field.stage.fight.is_some() {
            let before = play.build().experience;
            let is_find = |event: &Event| matches!(event, Event::Hero(_, HeroEvent::Collected { .. }));
            if !play.wait(1).field.events().iter().any(is_find) {
                paid_kills += (play.build().experience - before) / EnemyKind::Rambler.species().experience;
            }
            assert!(play.field.tick < 3600);
        }
        (count!(play, Event::EnemyKilled { .. }), paid_kills)
    });
    assert_eq!([one, two], [(8, 8.0), (8 + 2 * (4.0 * WAVE_GROWTH.factor()).round() as usize, 8.0)]);
}

#[test]
fn a_boss_lasts_longer_for_two_and_keeps_his_share_of_health_when_one_leaves() {
    let arena = Arena::new().with("big_charger", at(120, 0));
    let (alone, mut play) = (arena.play().enemy(0).max_health, arena.for_two().play());
    assert!(play.enemy(0).max_health.0 >= alone.0 * 1.5);
    play.assists.auto_fire = true;
    play.until(|play| play.enemy(0).health < play.enemy(0).max_health);
    let share = play.enemy(0).health / play.enemy(0).max_health;
    play.field.seat(Players::One);
    assert!(
        (play.enemy(0).max_health / alone - 1.0).abs() < 1e-5
            && (play.enemy(0).health / alone - share).abs() < 1e-5
    );
}
