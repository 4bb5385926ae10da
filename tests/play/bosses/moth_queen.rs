//! The Moth Queen: which hero can hurt her when, her brood and her webs.

use glam::Vec2;
use glyphbound::field::{Event, Pose, ZoneKind};
use glyphbound::input::Action::{Attack, Right, Switch};
use glyphbound::input::Input;
use glyphbound::rules::EnemyKind::{self, Cocoon, Mothling};
use glyphbound::rules::enemies::{Feat, QueenFeat, RESISTED_LEAK, WEBBED_SPEED};
use glyphbound::rules::skills::WALK_SPEED;

use super::sealed_with;
use crate::arena::{Play, assert_near, count};

fn fight(phase: u8) -> Play {
    sealed_with("moth_queen").give("slash,flame,l:max").fight(phase)
}

fn places(play: &Play, kind: EnemyKind) -> Vec<Vec2> {
    let living = play.field.crowd.iter().filter(|(_, enemy)| enemy.kind == kind && !enemy.is_dying());
    living.map(|(_, enemy)| enemy.pos).collect()
}

/// The damage of Fang's sabre and of Onimaru's Slash, as she is now.
fn damage_by_hero(play: &Play) -> [f32; 2] {
    let mut play = play.clone();
    [play.stand_off(20.0).tap_damage(), play.tap(Switch).tap_damage()]
}

#[test]
fn on_the_wing_she_shrugs_off_fang_but_not_onimaru_and_after_a_dive_neither() {
    let mut play = fight(0);
    let aloft = damage_by_hero(play.await_pose(Pose::WindUp));
    let fallen = damage_by_hero(play.await_pose(Pose::Dazed));
    assert_near(aloft[0] / fallen[0], RESISTED_LEAK, 0.01);
    assert_near(aloft[1], fallen[1], 0.01);
}

#[test]
fn her_wings_buffet_the_ground_that_she_marked() {
    let mut play = fight(0);
    let marked = play.await_feat(Feat::Queen(QueenFeat::Gale)).boss().stance.threat.unwrap();
    let wounded = [-8.0, 8.0].map(|margin| {
        let mut play = play.clone();
        let before = play.stand_off(marked.radius + margin - play.boss().radius()).wounds().len();
        play.await_pose(Pose::Firing).wait(2).wounds().len() > before
    });
    assert_eq!(wounded, [true, false]);
}

#[test]
fn her_cocoons_ward_her_until_they_hatch_and_the_brood_dies_with_her() {
    let mut play = fight(0);
    play.until(|play| play.boss().ward.is_some());
    let cocoons = places(&play, Cocoon).len();
    play.until(|play| places(play, Cocoon).is_empty());
    assert!(play.wait(2).boss().ward.is_none() && places(&play, Mothling).len() == 3 * cocoons);
    play.fell_boss().until(|play| count!(play, Event::BossDefeated { .. }) == 1);
    assert_eq!(play.field.crowd.iter().count(), 0);
}

#[test]
fn a_cocoon_that_is_burnt_in_time_hatches_nothing_and_wards_her_no_more() {
    let mut play = fight(0);
    play.tap(Switch).choose("flame").until(|play| play.boss().ward.is_some());
    let casting = Input { aim: Vec2::X.into(), ..Input::holding([Attack]) };
    for cocoon in places(&play, Cocoon) {
        while places(&play, Cocoon).contains(&cocoon) {
            play.stand_at(cocoon - Vec2::X * 16.0).step(&casting).wait(30);
        }
    }
    assert!(play.boss().ward.is_none() && places(play.wait(420), Mothling).is_empty());
}

#[test]
fn a_web_slows_a_hero_without_harm_until_flame_burns_it() {
    let mut play = fight(1);
    let (web, wounds) = (play.zones(ZoneKind::Web)[0], play.wounds().len());
    let pace_in_web = |play: &mut Play| play.stand_at(web).hold(4, &[Right]).hero().velocity.x / WALK_SPEED;
    assert_near(pace_in_web(&mut play), WEBBED_SPEED, 0.01);
    play.tap(Switch).choose("flame").attack().wait(4);
    assert_near(pace_in_web(&mut play), 1.0, 0.01);
    assert_eq!(play.wounds().len(), wounds);
}
