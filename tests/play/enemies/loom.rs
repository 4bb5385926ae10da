//! The Thimble, the Bobbin, the Tangle and the Ditto.

use glam::Vec2;
use glyphbound::field::{AttackFigure, Event, Pose, ZoneKind};
use glyphbound::input::Action::{Left, Skill2, Switch, Up};
use glyphbound::level::Ground;
use glyphbound::rules::elements::Status;
use glyphbound::rules::{EnemyKind, Form};

use super::{blow_of, facing, mash, until_pose};
use crate::arena::{Arena, NONE, Play, at, count};

#[test]
fn a_thimble_jumps_a_wall_out_of_reach_and_lands_where_the_hero_stood() {
    let mut play = Arena::new().band(Ground::Wall, 40, 16).with("thimble", at(110, 0)).play();
    until_pose(&mut play, Pose::Attacking);
    assert_eq!(play.clone().wait(50).wounds(), [blow_of(EnemyKind::Thimble)]);
    assert!(play.hold(22, &[Left]).enemy(0).stance.height > 50.0 && !play.enemy(0).is_tangible());
    assert!(until_pose(&mut play, Pose::Dazed).enemy_pos(0).length() < 1.0);
    assert!(play.wait(10).attack().damage(0) > 30.0 && play.wounds().is_empty());
}

#[test]
fn spells_glance_off_a_thimble_and_leave_no_burn_but_splash_still_soaks_it() {
    let arena = Arena::new().with("thimble", at(40, 0));
    let mut play = arena.clone().cast("flame");
    assert!(play.attack().wait(12).damage(0) < 4.0 && play.statuses(0).is_empty());
    assert_eq!(count!(play, Event::Glanced { .. }), 1);
    assert_eq!(arena.cast("splash").attack().statuses(0), [Status::Wet]);
}

fn until_loop(play: &mut Play) -> &mut Play {
    play.until(|play| matches!(play.enemy(0).stance.figure, Some(AttackFigure::Loop { .. })));
    play
}

#[test]
fn a_bobbin_rolls_right_round_the_hero_and_its_loop_catches_him_unless_he_leaves() {
    let mut play = facing("bobbin", 80);
    let mut stayed = until_loop(&mut play).clone();
    let places: Vec<Vec2> = (0..60).map(|_| stayed.wait(1).enemy_pos(0)).collect();
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert!(places.iter().any(|place| place.distance(side * 58.0) < 12.0), "it did not pass {side}");
    }
    assert_eq!(stayed.wait(40).wounds(), [blow_of(EnemyKind::Bobbin)]);
    assert_eq!(until_pose(play.wait(30).hold(45, &[Left]), Pose::Dazed).wounds(), NONE);
}

#[test]
fn a_bobbin_that_is_stunned_drops_its_loop() {
    let mut play = facing("bobbin", 80);
    until_loop(&mut play).wait(10).tap(Skill2).wait(120);
    assert!(play.enemy(0).stance.threat.is_none() && play.wounds().is_empty());
}

fn snarls(play: &Play) -> usize {
    play.field.zones.iter().filter(|zone| zone.kind == ZoneKind::Snarl).count()
}

#[test]
fn a_tangles_snarls_creep_after_the_hero_and_go_on_hurting_one_who_stays() {
    let mut play = facing("tangle", 120);
    play.until(|play| snarls(play) == 3);
    play.hold(25, &[Up]).until(|play| play.wounds().len() == 3);
    assert_eq!((play.wounds(), play.enemy_pos(0)), (vec![blow_of(EnemyKind::Tangle); 3], at(120, 0)));
}

#[test]
fn blades_snag_in_a_tangle_but_flame_runs_along_its_snarls_and_stops_it() {
    assert!(facing("tangle", 30).wait(1).attack().damage(0) < 6.0);
    let mut play = Arena::new().with("tangle", at(160, 0)).set("health", 9000).cast("flame");
    play.until(|play| snarls(play) == 6);
    play.attack().until(|play| count!(play, Event::ZoneCleared { .. }) > 0);
    assert_eq!((snarls(&play), play.statuses(0)), (0, vec![Status::Burning]));
    assert!(play.wait(90).damage(0) > 120.0 && snarls(&play) == 0);
}

#[test]
fn a_burn_goes_on_in_full_though_the_hero_whom_it_resists_strikes_last() {
    let mut play = Arena::new().with("tangle", at(30, 0)).cast("flame");
    play.attack().wait(10).tap(Switch).attack().wait(40);
    assert_eq!(play.hits(0).last(), Some(&6.0));
}

/// A hero who cannot be hurt, and a ditto that he has hit until it took his likeness.
fn copied(form: Form) -> Play {
    let mut play = Arena::new().with("ditto", at(34, 0)).give("onimaru").play();
    play.assists.damage_taken.0 = 0;
    if form == Form::Onimaru {
        play.tap(Switch);
    }
    assert_eq!(play.enemy(0).resisted_form(), None);
    let taps = (0..100).find(|_| mash(&mut play, 6).enemy(0).resisted_form().is_some());
    assert!(taps.is_some() && play.enemy(0).resisted_form() == Some(form));
    play
}

#[test]
fn a_ditto_resists_the_hero_who_has_been_hurting_it_and_so_dies_to_one_who_switches() {
    let mut stubborn = copied(Form::Fang);
    let mut nimble = stubborn.clone();
    for _ in 0..80 {
        if nimble.find(0).is_some_and(|ditto| ditto.resisted_form() == Some(nimble.hero().form())) {
            nimble.tap(Switch);
        }
        mash(&mut nimble, 6);
    }
    assert!(nimble.is_dead(0) && count!(nimble, Event::Mimicked { .. }) >= 2);
    assert!(!mash(&mut stubborn, 480).is_dead(0) && count!(stubborn, Event::Mimicked { .. }) == 1);
}

#[test]
fn a_ditto_cuts_as_fang_and_casts_as_onimaru() {
    let mut as_fang = copied(Form::Fang);
    as_fang.until(|play| matches!(play.enemy(0).stance.figure, Some(AttackFigure::Cut(_))));
    let wounds = as_fang.wounds().len();
    assert!(as_fang.wait(45).wounds().len() > wounds && as_fang.bullets() == 0);
    let mut as_onimaru = copied(Form::Onimaru);
    as_onimaru.until(|play| play.bullets() == 3);
}
