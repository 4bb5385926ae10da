//! The Ladle, the Bellows, the Lodestone and the Sort.

use glam::Vec2;
use glyphbound::field::{Activity, Event, Pose, ZoneKind};
use glyphbound::input::Action::{Attack, Left, Right, Switch, Up};
use glyphbound::level::Ground;
use glyphbound::rules::enemies::RESISTED_LEAK;
use glyphbound::rules::{EnemyKind, Form};

use super::{blow_of, facing, until_pose};
use crate::arena::{Arena, NONE, Play, START, assert_near, at, count};

fn until_lob(play: &mut Play) -> &mut Play {
    play.until(|play| !play.field.zones.is_empty());
    play
}

#[test]
fn a_ladle_lobs_over_a_wall_to_where_the_hero_stood_and_the_pool_goes_on_burning() {
    let mut play = Arena::new().band(Ground::Wall, 40, 16).with("ladle", at(140, 0)).play();
    let zone = until_lob(&mut play).field.zones[0];
    assert_eq!((zone.kind, zone.shape.from, zone.live), (ZoneKind::Molten, START, false));
    assert_eq!(play.clone().wait(50).wounds(), NONE);
    assert_eq!(play.clone().wait(160).wounds(), [blow_of(EnemyKind::Ladle); 3]);
    assert_eq!(play.hold(20, &[Left]).wait(120).wounds(), NONE);
}

#[test]
fn a_ladle_keeps_away() {
    let mut play = facing("ladle", 30);
    play.assists.damage_taken.0 = 0;
    assert!(play.wait(400).enemy_pos(0).distance(play.pos()) > 110.0);
}

#[test]
fn splash_quenches_a_ladle() {
    let mut play = Arena::new().with("ladle", at(50, 0)).cast("splash");
    assert!(play.attack().damage(0) >= 70.0 && play.enemy(0).activity() == Activity::Stunned);
}

#[test]
fn splash_puts_out_a_ladles_pool_once_it_has_landed() {
    let mut play = Arena::new().band(Ground::Wall, 40, 16).with("ladle", at(140, 0)).cast("splash");
    until_lob(&mut play).hold(25, &[Left]).face(Vec2::X).attack();
    assert_eq!(play.field.zones.len(), 1);
    assert!(play.wait(40).attack().field.zones.is_empty());
}

#[test]
fn a_bellows_draws_the_hero_into_a_cone_that_he_can_leave_only_sideways() {
    let mut play = facing("bellows", 70);
    until_pose(&mut play, Pose::WindUp);
    assert!(play.clone().wait(30).pos().x > 15.0);
    assert_eq!(play.clone().wait(90).wounds()[0], blow_of(EnemyKind::Bellows));
    assert_eq!(play.clone().wait(24).hold(40, &[Left]).wounds(), [blow_of(EnemyKind::Bellows)]);
    until_pose(play.hold(45, &[Up]), Pose::Dazed);
    assert_eq!(play.wounds(), NONE);
}

#[test]
fn frost_chokes_a_bellows() {
    let mut play = Arena::new().with("bellows", at(70, 0)).cast("frost");
    until_pose(&mut play, Pose::WindUp).wait(20).hold(8, &[Attack]);
    assert!(play.damage(0) > 0.0 && play.enemy(0).activity() == Activity::Stunned);
    assert_eq!(count!(play.wait(60), Event::EnemyFired { .. }), 0);
}

#[test]
fn fangs_weapons_glance_off_a_lodestone_and_spells_do_not() {
    let hit = |class, form| {
        let mut play = Arena::new().with(class, at(30, 0)).give("onimaru").play();
        if form == Form::Onimaru {
            play.tap(Switch);
        }
        play.wait(1).attack().wait(8);
        (play.damage(0), count!(play, Event::Glanced { .. }))
    };
    let (sabre, glances) = hit("lodestone", Form::Fang);
    assert_near(sabre / hit("dummy", Form::Fang).0, RESISTED_LEAK, 0.001);
    assert_eq!((glances, hit("lodestone", Form::Onimaru)), (1, hit("dummy", Form::Onimaru)));
}

#[test]
fn a_lodestone_floats_over_lava_and_bursts_over_a_circle_that_can_be_left() {
    let mut play = Arena::new().band(Ground::Lava, 60, 40).with("lodestone", at(140, 0)).play();
    until_pose(&mut play, Pose::WindUp);
    assert_eq!(play.clone().wait(50).wounds(), [blow_of(EnemyKind::Lodestone)]);
    assert_eq!(play.wait(15).hold(35, &[Left]).wounds(), NONE);
    assert_eq!(count!(play, Event::ZoneStruck { kind: ZoneKind::Filings, .. }), 1);
}

#[test]
fn sorts_that_come_from_one_side_surround_the_hero_and_topple_in_together() {
    let pack = (0..4).fold(Arena::new(), |arena, n| arena.with("sort", at(70, n * 16 - 24)));
    let mut play = pack.play();
    play.until(|play| (0..4).all(|n| play.enemy(n).stance.pose == Pose::WindUp));
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert!((0..4).any(|n| play.enemy_pos(n).normalize().dot(side) > 0.7), "none stands at {side}");
    }
    assert_eq!(play.clone().wait(50).wounds(), [blow_of(EnemyKind::Sort)]);
    assert_eq!(play.hold(28, &[Up, Right]).wait(30).wounds(), NONE);
}
