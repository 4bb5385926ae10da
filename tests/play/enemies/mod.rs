//! What each enemy does, and the answer that it asks for.

mod champions;
mod difficulty;
mod foundry;
mod loom;
mod staggering;
mod strays;

use glam::Vec2;
use glyphbound::field::{Activity, Event, Pose, ZoneKind};
use glyphbound::input::Action::{Attack, Down, Left, Right, Skill2, Switch, Up};
use glyphbound::input::Input;
use glyphbound::level::Ground;
use glyphbound::rules::EnemyKind;
use glyphbound::rules::enemies::Stature;
use strum::IntoEnumIterator;

use crate::arena::{Arena, NONE, Play, START, assert_near, at, count};

fn facing(class: &str, x: i32) -> Play {
    Arena::new().with(class, at(x, 0)).play()
}

/// An arena whose one lock box is sealed from the first tick.
fn sealed() -> Arena {
    Arena::new().area("fight", at(-16, -16), at(32, 32))
}

fn blow_of(kind: EnemyKind) -> f32 {
    kind.species().blow.0
}

/// Stands still and taps attack, as fast as the sabre swings.
fn mash(play: &mut Play, ticks: u32) -> &mut Play {
    (0..ticks / 6).fold(play, |play, _| play.attack().wait(4))
}

fn until_pose(play: &mut Play, pose: Pose) -> &mut Play {
    play.until(|play| play.enemy(0).stance.pose == pose);
    play
}

#[test]
fn every_attack_is_announced_at_least_four_tenths_of_a_second_ahead() {
    let never_attack = [EnemyKind::Dummy, EnemyKind::Flyer, EnemyKind::Cocoon];
    for kind in EnemyKind::iter().filter(|kind| !never_attack.contains(kind)) {
        let mut play = facing(&kind.to_string(), 70);
        play.assists.damage_taken.0 = 0;
        let (mut warned, mut before, mut attacks) = (0, Pose::Idle, 0);
        for _ in 0..1800 {
            let pose = play.wait(1).enemy(0).stance.pose;
            if matches!(pose, Pose::Attacking | Pose::Firing) && pose != before {
                assert!(warned >= 24, "{kind} gave {warned} ticks of warning");
                attacks += 1;
            }
            (warned, before) = (if pose == Pose::WindUp { warned + 1 } else { 0 }, pose);
        }
        assert!(attacks > 1, "{kind} attacked {attacks} times");
    }
}

#[test]
fn nothing_attacks_from_off_screen() {
    for class in ["turret", "spitter", "charger", "rime", "needle", "ladle", "thimble", "tangle"] {
        // On a ledge within its range, which the view takes in only while the hero looks that way.
        let lake = Arena::sized(80, 100).ground(Ground::Deep, at(-64, 104), at(128, 128));
        let arena = lake.ground(Ground::Floor, at(-8, 176), at(16, 16)).with(class, at(0, 184));
        let attacks = |way| count!(arena.play().face(way).wait(900), Event::EnemyWoundUp { .. }) > 0;
        assert_eq!([Vec2::NEG_Y, Vec2::Y].map(attacks), [false, true], "{class}");
    }
}

#[test]
fn tapping_attack_on_the_spot_holds_off_none_but_the_lightest() {
    let is_attacker = |kind: &EnemyKind| {
        let species = kind.species();
        matches!(species.stature, Stature::Small | Stature::Large)
            && species.weight > 1.0
            && species.blow.0 > 0.0
    };
    for kind in EnemyKind::iter().filter(is_attacker) {
        let mut play = sealed().with(&kind.to_string(), at(110, 0)).set("health", 100_000).play();
        let wounds = mash(&mut play, 600).wounds();
        assert!(wounds.contains(&blow_of(kind)), "in ten seconds a {kind} dealt only {wounds:?}");
    }
}

#[test]
fn a_wave_with_an_overlap_arrives_while_that_many_still_stand() {
    let arena = sealed().with("spitter", at(24, 0)).set("health", 1).with("spitter", at(-200, 0));
    for (overlap, arrives) in [(0, false), (1, true)] {
        let mut play =
            arena.clone().with("rambler", at(0, 120)).set("wave", 1).set("overlap", overlap).play();
        assert!(play.wait(10).find(2).is_none());
        assert_eq!(play.attack().wait(10).find(2).is_some(), arrives);
    }
}

#[test]
fn an_enemy_cannot_be_hit_until_it_is_out_of_its_tear() {
    let mut play = sealed().with("spitter", at(0, 24)).set("wave", 1).play();
    play.until(|play| play.find(0).is_some());
    assert_eq!(play.attack().wait(12).damage(0), 0.0);
    assert!(play.wait(10).attack().damage(0) > 30.0);
}

#[test]
fn turrets_go_with_the_fight_that_they_stood_in_and_dummies_stay() {
    let arena = sealed().with("spitter", at(24, 0)).set("health", 1).turret(-200).with("dummy", at(0, 150));
    let mut play = arena.play();
    assert!(play.wait(10).find(1).is_some());
    assert!(play.attack().wait(40).find(1).is_none() && play.find(2).is_some());
    let again = arena.play_recalling(&play.field.memory());
    assert!(again.find(1).is_none() && again.find(2).is_some());
}

#[test]
fn an_enemy_far_away_sleeps_unless_the_map_says_awake() {
    let mut play = Arena::sized(300, 44)
        .with("rambler", at(900, 0))
        .with("rambler", at(900, 80))
        .set("awake", true)
        .play();
    assert!(play.wait(120).enemy_pos(0) == at(900, 0) && play.enemy_pos(1) != at(900, 80));
}

#[test]
fn a_dummy_is_harmless_and_still_but_can_be_thrown() {
    let mut play = facing("dummy", 4);
    assert_eq!((play.wait(300).wounds(), play.enemy_pos(0)), (vec![], at(4, 0)));
    assert!(play.attack().wait(60).enemy_pos(0).x > 14.0);
}

#[test]
fn a_rambler_walks_straight_and_turns_toward_the_hero_now_and_then() {
    let mut play = facing("rambler", 250);
    let headings: Vec<Vec2> = (0..240).map(|_| play.wait(1).enemy(0).facing).collect();
    assert!(
        (1..8).contains(&headings.windows(2).filter(|pair| !pair[0].abs_diff_eq(pair[1], 0.001)).count())
    );
    play.until(|play| !play.wounds().is_empty());
}

#[test]
fn a_rambler_picks_a_new_way_at_terrain_and_never_walks_into_a_gap() {
    let mut play = Arena::new().band(Ground::Gap, 40, 24).with("rambler", at(80, 0)).play();
    let places: Vec<Vec2> = (0..1800).map(|_| play.wait(1).enemy_pos(0)).collect();
    assert!(places.iter().all(|pos| pos.x >= 64.0) && places.iter().any(|pos| pos.y.abs() > 30.0));
}

#[test]
fn an_enemy_thrown_into_a_gap_dies() {
    let mut play =
        Arena::new().band(Ground::Gap, 40, 40).with("rambler", at(30, 0)).set("health", 900).play();
    assert!(play.attack().wait(40).is_dead(0));
}

#[test]
fn a_turret_is_fixed_and_invulnerable_and_fires_at_intervals() {
    let mut play = Arena::new().with("turret", at(0, 60)).set("facing", "left").play();
    play.charge().wait(500);
    let shots = play.ticks_of(|event| matches!(event, Event::EnemyFired { .. }));
    assert!(
        shots.len() > 3 && shots.windows(2).all(|pair| pair[1].abs_diff(pair[0] + 120) <= 4),
        "{shots:?}"
    );
    assert_eq!((play.damage(0), play.enemy_pos(0), play.wounds()), (0.0, at(0, 60), vec![]));
    assert!(count!(play, Event::Deflected { .. }) > 0);
}

#[test]
fn a_flyer_crosses_on_a_curve_from_outside_to_outside_whatever_is_in_the_way() {
    let cell =
        Arena::new().band(Ground::Wall, 40, 16).band(Ground::Wall, -56, 16).band(Ground::Lava, 100, 40);
    let mut play = cell.with("flyer", at(200, -100)).play();
    let outside = |play: &Play| !play.field.stage.screen().contains(play.enemy(0).pos);
    play.until(outside);
    play.until(|play| !outside(play));
    let mut path = Vec::new();
    while !outside(&play) {
        path.push(play.wait(1).enemy_pos(0));
    }
    let (first, last) = (path[0], path[path.len() - 1]);
    assert!(first.distance(last) > 300.0 && path.iter().any(|pos| pos.distance(play.pos()) < 60.0));
    assert!(path.iter().any(|&pos| (pos - first).perp_dot((last - first).normalize()).abs() > 15.0));
}

#[test]
fn a_charger_shakes_then_charges_along_a_line_that_can_be_left() {
    let mut play = facing("charger", 120);
    let stood = until_pose(&mut play, Pose::WindUp).enemy_pos(0);
    assert_eq!(play.clone().wait(30).enemy_pos(0), stood);
    assert_eq!(play.clone().wait(80).wounds(), [EnemyKind::Charger.species().blow.0]);
    assert!(play.hold(20, &[Up]).wait(70).wounds().is_empty() && play.enemy_pos(0).x < -40.0);
    play.until(|play| count!(play, Event::EnemyLunged { .. }) == 2);
}

#[test]
fn a_spitter_is_rooted_and_spits_fans_of_three() {
    let mut play = facing("spitter", 30);
    play.attack().hold(60, &[Left]).until(|play| play.bullets() > 0);
    assert_eq!((play.bullets(), play.enemy_pos(0)), (3, at(30, 0)));
}

#[test]
fn a_burrower_cannot_be_hit_underground_and_erupts_where_the_hero_stood() {
    let mut play = facing("burrower", 100);
    until_pose(&mut play, Pose::Hidden).face(Vec2::X).attack();
    assert!(until_pose(&mut play, Pose::WindUp).damage(0) == 0.0 && play.enemy_pos(0).length() < 10.0);
    assert_eq!(play.clone().wait(40).wounds().len(), 1);
    until_pose(play.hold(17, &[Left]), Pose::Dazed).wait(8).attack();
    assert!(play.wounds().is_empty() && play.damage(0) > 0.0);
}

#[test]
fn a_cinder_hops_and_leaves_flames_that_splash_puts_out() {
    let mut play = Arena::new().with("cinder", at(66, 0)).cast("splash");
    assert!(until_pose(&mut play, Pose::Attacking).wait(10).enemy(0).stance.height > 5.0);
    assert!(
        play.field.zones[0].kind == ZoneKind::Flame && play.field.zones[0].shape.from == START + at(66, 0)
    );
    let aimed = Input { aim: Vec2::X.into(), ..Input::holding([Attack]) };
    assert!(play.step(&aimed).field.zones.is_empty());
}

#[test]
fn a_bulwark_turns_hits_from_the_front_but_not_from_behind_or_after_its_slam() {
    let from = |pos| Arena::new().with("bulwark", pos).play();
    // It starts out facing down.
    let (mut front, mut behind) = (from(at(0, -30)), from(at(0, 30)));
    assert_eq!(front.wait(1).attack().damage(0), 0.0);
    assert!(behind.wait(1).attack().damage(0) > 0.0);
    let mut baited = from(at(0, -90));
    until_pose(&mut baited, Pose::WindUp).hold(10, &[Down]);
    until_pose(&mut baited, Pose::Dazed).hold(20, &[Up]).attack();
    assert!(baited.wounds().is_empty() && baited.damage(0) > 0.0);
}

#[test]
fn a_rime_casts_rings_from_a_shell_that_flame_strips_and_it_grows_again() {
    let mut play = Arena::new().with("rime", at(100, 0)).set("health", 9000).give("flame").play();
    play.assists.damage_taken.0 = 0;
    let shelled = play.attack().wait(90).hits(0)[0];
    play.until(|play| play.bullets() >= 10);
    play.tap(Switch).attack().until(|play| play.enemy(0).casing.is_none());
    assert!(play.wait(130).tap(Switch).attack().wait(40).hits(0).last().unwrap() / shelled > 5.0);
    play.until(|play| play.enemy(0).casing.is_some());
}

#[test]
fn a_blot_flops_onto_the_place_that_it_marked_and_splits_in_two_when_killed() {
    let mut play = Arena::new().with("blot", at(60, 0)).set("health", 1).play();
    assert_eq!(until_pose(&mut play, Pose::WindUp).enemy(0).stance.threat.unwrap().from, START);
    assert_eq!(play.clone().wait(60).wounds(), [blow_of(EnemyKind::Blot)]);
    until_pose(play.hold(20, &[Up]), Pose::Dazed).wait(8);
    assert!(play.wounds().is_empty() && play.enemy_pos(0).length() < 4.0);
    let kinds: Vec<_> = play.attack().wait(40).field.crowd.iter().map(|(_, enemy)| enemy.kind).collect();
    assert_eq!(kinds, [EnemyKind::Blotlet; 2]);
}

#[test]
fn a_needle_stitches_along_the_line_that_it_showed_and_leaves_a_thread() {
    let mut play = facing("needle", 130);
    let line = until_pose(&mut play, Pose::WindUp).wait(1).enemy(0).stance.threat.unwrap();
    until_pose(play.hold(25, &[Up]), Pose::Dazed);
    assert_near(play.enemy(0).pos.distance(line.to), 0.0, 10.0);
    assert_eq!(play.wounds(), NONE);
    assert_eq!(play.wait(30).hold(40, &[Down]).wounds().len(), 1);
}

#[test]
fn a_spinner_shields_its_allies_until_it_is_stunned_or_dead() {
    let arena = Arena::new().with("spitter", at(30, 0)).set("health", 900);
    let bare = arena.play().wait(2).attack().damage(0);
    let mut play = arena.with("spinner", at(60, 40)).play();
    assert!(play.wait(2).attack().damage(0) < bare / 5.0);
    play.tap(Skill2).wait(30).attack();
    assert_eq!((play.enemy(1).activity(), play.hits(0)[1]), (Activity::Stunned, bare));
}

#[test]
fn a_flyer_that_is_thrown_far_out_of_the_room_comes_back() {
    let mut play = Arena::new().with("flyer", at(310, 0)).set("weight", 0.2).give("splash").play();
    play.tap(Switch).hold_until(&[Right], |play| play.pos().x > 240.0);
    play.until(|play| play.enemy_pos(0).x > 300.0 && play.enemy_pos(0).distance(play.pos()) < 72.0);
    let aim = (play.enemy_pos(0) - play.pos()).normalize();
    play.face(aim).attack().until(|play| play.enemy_pos(0).x > 390.0);
    assert!(play.until(|play| play.field.stage.screen().contains(play.enemy(0).pos)) < 300);
}

#[test]
fn a_flyer_passes_over_a_fire_floor_and_through_other_enemies() {
    let floor = Arena::new().area("fire_floor", -START, START * 2.0).set("burn", 60).set("every", 90);
    let mut play = floor.with("flyer", at(200, 0)).with("dummy", at(0, 0)).play();
    play.assists.damage_taken.0 = 0;
    play.wait(60).until(|play| play.enemy_pos(0).distance(play.enemy_pos(1)) < 10.0);
    assert!(play.wait(30).damage(0) == 0.0 && play.damage(1) > 0.0 && play.enemy_pos(1) == Vec2::ZERO);
}
