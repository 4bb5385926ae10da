//! A strong hit knocks a small enemy out of its wind-up.

use glyphbound::field::{Event, Pose};
use glyphbound::input::Action::Attack;

use super::until_pose;
use crate::arena::{Arena, Play, at, count};

/// An enemy that nothing moves or kills, within the sabre's reach.
fn beside(class: &str) -> Arena {
    Arena::new().with(class, at(34, 0)).set("health", 100_000).set("weight", 10_000)
}

/// Casts Slash at the start of its next wind-up, and says whether that staggered it.
fn slash_staggers(play: &mut Play) -> bool {
    let before = count!(play, Event::Staggered { .. });
    play.assists.damage_taken.0 = 0;
    until_pose(play, Pose::WindUp).attack().wait(14);
    count!(play, Event::Staggered { .. }) > before
}

#[test]
fn a_charged_sabre_staggers_a_small_enemy_out_of_its_attack_and_a_tap_does_not() {
    let mut tapped = beside("spitter").play();
    tapped.assists.damage_taken.0 = 0;
    let mut charged = tapped.clone();
    until_pose(&mut tapped, Pose::WindUp).attack().wait(45);
    assert_eq!((count!(tapped, Event::Staggered { .. }), count!(tapped, Event::EnemyFired { .. })), (0, 1));

    charged
        .wait(1)
        .hold(80, &[Attack])
        .hold_until(&[Attack], |play| play.enemy(0).stance.pose == Pose::WindUp);
    let fired = count!(charged, Event::EnemyFired { .. });
    assert_eq!(charged.wait(8).enemy(0).stance.pose, Pose::Dazed);
    assert_eq!(count!(charged.wait(60), Event::EnemyFired { .. }), fired);
}

#[test]
fn a_staggered_enemy_cannot_be_staggered_out_of_its_next_attack() {
    let mut play = beside("spitter").cast("slash");
    assert!(slash_staggers(&mut play) && !slash_staggers(&mut play));
    assert_eq!(count!(play.wait(30), Event::EnemyFired { .. }), 1);
}

#[test]
fn neither_a_large_enemy_nor_a_champion_is_staggered() {
    for arena in [beside("charger"), beside("spitter").set("champion", "Big Mouth")] {
        let mut play = arena.cast("slash");
        assert!(!slash_staggers(&mut play) && play.damage(0) > 0.0);
    }
}
