//! The Kiln: its two shells, its slag and its ice.

use glam::Vec2;
use glyphbound::field::{Event, Pose, ZoneKind};
use glyphbound::input::Action::{Attack, Switch};
use glyphbound::input::Input;
use glyphbound::level::Ground;
use glyphbound::rules::Difficulty;
use glyphbound::rules::enemies::{Feat, KilnFeat, Shell};

use super::sealed_with;
use crate::arena::{Play, START, at, count};

fn fight(phase: u8) -> Play {
    let mut play = sealed_with("kiln").give("flame,splash,l:max").fight(phase);
    play.tap(Switch);
    play
}

fn casting(direction: Vec2) -> Input {
    Input { aim: direction.into(), ..Input::holding([Attack]) }
}

fn shell(play: &Play) -> Option<Shell> {
    play.boss().casing.map(|casing| casing.shell)
}

/// Casts a spell at the Kiln from close by, until its shell breaks or for ten casts.
fn pelt(play: &mut Play, spell: &str) {
    for _ in 0..10 {
        if shell(play).is_some() {
            play.stand_off(24.0).choose(spell).attack().wait(32);
        }
    }
}

#[test]
fn water_opens_its_hot_shell_and_flame_its_icy_one() {
    let mut play = fight(0);
    for (closed, wrong, right) in [(Shell::Hot, "flame", "splash"), (Shell::Ice, "splash", "flame")] {
        play.until(|play| shell(play) == Some(closed) && play.s() == play.l());
        pelt(&mut play, wrong);
        assert_eq!(shell(&play), Some(closed));
        pelt(&mut play, right);
        assert_eq!((shell(&play), play.boss().stance.pose), (None, Pose::Dazed));
    }
}

#[test]
fn only_on_story_does_its_shell_burst_by_itself() {
    let bursts = [Difficulty::Story, Difficulty::Normal].map(|difficulty| {
        count!(sealed_with("kiln").difficulty(difficulty).fight(0).wait(1800), Event::ShellBroke { .. })
    });
    assert!(bursts[0] >= 2 && bursts[1] == 0, "{bursts:?}");
}

#[test]
fn its_stomp_hurts_on_the_ground_that_it_marked_and_no_farther() {
    let mut play = fight(0);
    let marked = play.await_feat(Feat::Kiln(KilnFeat::Stomp)).boss().stance.threat.unwrap();
    let wounded = [-8.0, 8.0].map(|margin| {
        let mut play = play.clone();
        let before = play.stand_off(marked.radius + margin - play.boss().radius()).wounds().len();
        play.await_pose(Pose::Firing).wait(2).wounds().len() > before
    });
    assert_eq!(wounded, [true, false]);
}

#[test]
fn slag_burns_until_splash_cools_it_and_is_poured_again_with_the_next_shell() {
    let mut play = fight(1);
    let pools = play.zones(ZoneKind::Slag);
    let is_burnt_in =
        |play: &Play| play.clone().stand_at(pools[0]).wait(2).wounds().len() > play.wounds().len();
    assert!(is_burnt_in(&play));
    play.await_pose(Pose::Moving).choose("splash").wait(2);
    play.stand_at(pools[0] + Vec2::X * 64.0).step(&casting(Vec2::NEG_X)).wait(2);
    assert!(!play.zones(ZoneKind::Slag).contains(&pools[0]) && !is_burnt_in(&play));
    let breaker = if shell(&play) == Some(Shell::Hot) { "splash" } else { "flame" };
    pelt(&mut play, breaker);
    play.until(|play| shell(play).is_some());
    assert_eq!(play.wait(2).zones(ZoneKind::Slag).len(), pools.len());
}

#[test]
fn in_its_last_phase_ice_takes_the_place_of_the_slag_and_flame_melts_a_way_through() {
    let mut play = fight(2);
    let icy = at(-176, 72);
    assert!(play.zones(ZoneKind::Slag).is_empty() && play.ground(icy) == Ground::Ice);
    play.stand_at(START + icy - Vec2::X * 60.0).choose("flame");
    assert_eq!(play.step(&casting(Vec2::X)).wait(24).ground(icy), Ground::Floor);
}
