//! Laser turrets, pylons and fire floors.

use glyphbound::field::{Event, HazardPhase};
use glyphbound::input::Action::{Left, Right};
use glyphbound::rules::elements::Status;

use crate::arena::{Arena, NONE, Play, at, count};

fn phase(play: &Play) -> HazardPhase {
    play.prop("it").hazard.phase
}

fn firings(play: &Play) -> Vec<u32> {
    play.ticks_of(|event| matches!(event, Event::HazardFired(_)))
}

fn laser() -> Arena {
    Arena::new().area("laser", at(32, -64), at(16, 128)).set("name", "it")
}

#[test]
fn laser_turrets_lie_folded_until_their_trigger_and_then_warn_before_they_fire() {
    let mut play =
        laser().set("when", "wire").area("trigger", at(-48, -16), at(16, 32)).set("name", "wire").play();
    assert_eq!(phase(play.wait(300)), HazardPhase::Off);
    play.hold_until(&[Left], |play| phase(play) == HazardPhase::Warning);
    assert!(play.until(|play| phase(play) == HazardPhase::Live) >= 24);
}

#[test]
fn a_laser_holds_its_beam_for_x_and_repeats_every_y_give_or_take_z() {
    let mut play = laser().set("beam", 1.5).set("every", 4).set("jitter", 1).play();
    play.until(|play| phase(play) == HazardPhase::Live);
    assert_eq!(play.until(|play| phase(play) != HazardPhase::Live), 90);
    let periods: Vec<u32> = firings(play.wait(6000)).windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(periods.iter().all(|period| (180..=301).contains(period)), "{periods:?}");
    assert!(periods.iter().any(|&period| period < 220) && periods.iter().any(|&period| period > 260));
}

#[test]
fn a_beam_hurts_only_while_it_is_live() {
    let cross = |when| {
        let mut play = laser().play();
        play.until(|play| !firings(play).is_empty() && phase(play) == when);
        play.hold(40, &[Right]).wounds().len()
    };
    assert_eq!((cross(HazardPhase::Live), cross(HazardPhase::Resting)), (1, 0));
}

#[test]
fn a_hazard_ends_when_its_until_holds() {
    let mut play = laser().set("until", "off").with("plate", at(-32, 0)).set("name", "off").play();
    play.wait(60).hold(20, &[Left]).wait(600);
    assert_eq!((firings(&play).len(), phase(&play)), (1, HazardPhase::Off));
}

#[test]
fn four_pylons_fire_between_any_two() {
    let mut play = Arena::new().area("pylons", at(-56, -56), at(112, 112)).set("name", "it").play();
    play.assists.damage_taken.0 = 0;
    let mut lines = Vec::new();
    for _ in 0..60 {
        let thing = play.wait(180).field.level().things.last().unwrap().clone();
        play.until(|play| phase(play) == HazardPhase::Live);
        lines.extend(play.prop("it").hazard.beam(&thing).filter(|beam| !lines.contains(beam)));
    }
    assert!(lines.len() == 6 && !play.wounds().is_empty());
}

#[test]
fn a_fire_floor_glows_and_then_burns_whoever_stands_on_it_in_cycles() {
    let mut play =
        Arena::new().area("fire_floor", at(-32, -32), at(96, 64)).set("name", "it").post(at(40, 0)).play();
    play.until(|play| phase(play) == HazardPhase::Warning);
    assert_eq!(play.wait(24).wounds(), NONE);
    play.until(|play| phase(play) == HazardPhase::Resting);
    assert!(!play.wounds().is_empty() && play.statuses(0) == [Status::Burning]);
    play.until(|play| firings(play).len() == 3);
}

#[test]
fn splash_puts_a_fire_floor_out_for_a_while() {
    let mut play = Arena::new().area("fire_floor", at(24, -32), at(64, 64)).set("name", "it").cast("splash");
    play.until(|play| phase(play) == HazardPhase::Live);
    play.attack().hold(30, &[Right]);
    assert_eq!(count!(play, Event::HazardDoused(_)), 1);
    assert!(play.until(|play| !play.wounds().is_empty()) > 300);
}
