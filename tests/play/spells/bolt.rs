//! Bolt: lightning that hops.

use super::*;

fn line(step: i32, count: i32) -> Arena {
    (0..count).fold(Arena::new(), |arena, n| arena.post(at(40 + step * n, 0)))
}

#[test]
fn bolt_hops_to_the_nearest_enemy_weaker_each_time_until_nothing_is_left() {
    let play = once(line(30, 6), "bolt");
    let damages: Vec<f32> = (0..6).map(|n| play.damage(n)).collect();
    assert!(
        damages[..5].windows(2).all(|pair| pair[0] > pair[1]) && damages[4..] == [0.0, 0.0],
        "{damages:?}"
    );
    assert_eq!(play.statuses(3), [Paralysed]);
}

#[test]
fn paralysis_interrupts_an_attack_and_slows() {
    let mut play = Arena::new().with("charger", at(120, 0)).set("health", 900).cast("bolt");
    let pace = |play: &mut Play| play.enemy_pos(0).distance(play.wait(5).enemy_pos(0));
    let usual = pace(&mut play);
    play.until(|play| play.enemy(0).activity() == Activity::Attacking);
    play.attack();
    assert!((0.1..0.6).contains(&(pace(&mut play) / usual)));
    assert_eq!(count!(play.wait(60), Event::EnemyLunged { .. }), 0);
}

#[test]
fn bolt_1_stuns_for_a_moment() {
    let activity = |spell, ticks| post().cast(spell).attack().wait(ticks).enemy(0).activity();
    assert_eq!(
        [activity("bolt", 5), activity("bolt:1", 5), activity("bolt:1", 40)],
        [Activity::Moving, Activity::Stunned, Activity::Moving]
    );
}

#[test]
fn bolt_2_loses_less_at_each_hop() {
    let (before, after) = (once(line(30, 6), "bolt:1"), once(line(30, 6), "bolt:2"));
    assert!(
        after.damage(0) == before.damage(0) && after.damage(1) > before.damage(1) && after.damage(5) > 0.0
    );
}

#[test]
fn bolt_3_hops_farther() {
    assert!(once(line(80, 2), "bolt:2").damage(1) == 0.0 && once(line(80, 2), "bolt:3").damage(1) > 0.0);
}
