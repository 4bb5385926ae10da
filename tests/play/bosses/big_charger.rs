//! The Big Charger: his round, his guard, and the pillars that daze him.

use glam::Vec2;
use glyphbound::field::{Event, HeroEvent, Pose, ZoneKind};
use glyphbound::input::Action::{Left, Skill1, Switch};
use glyphbound::level::Ground;
use glyphbound::rules::Projectile;
use glyphbound::rules::enemies::{BRACED_LEAK, ChargerFeat, Feat, STAMP};

use super::sealed_with;
use crate::arena::{Play, START, assert_near, at, count};

const STAMPING: Feat = Feat::Charger(ChargerFeat::Stamp);

fn fight(phase: u8) -> Play {
    sealed_with("big_charger").give("slash").fight(phase)
}

/// Keeps the hero beyond a pillar until the boss charges, and lets that charge end.
fn lure_into_pillar(play: &mut Play) {
    let pillars = play.pillars().into_iter().map(|pillar| pillar.rect.centre());
    let pillar = pillars.min_by_key(|pos| pos.distance(play.boss().pos) as u32).unwrap();
    while play.boss().stance.pose != Pose::Attacking {
        play.stand_at(pillar + (pillar - play.boss().pos).normalize() * 40.0).wait(1);
    }
    play.await_pose(Pose::Dazed);
}

/// Waits for him to rear in the middle of the room, where there is space all round him.
fn rearing() -> Play {
    let mut play = fight(0);
    lure_into_pillar(&mut play);
    play.await_feat(STAMPING);
    play
}

#[test]
fn he_shakes_charges_and_then_fires() {
    let mut play = fight(0);
    let mut poses: Vec<Pose> = (0..480).map(|_| play.wait(1).boss().stance.pose).collect();
    poses.dedup();
    assert_eq!(
        poses[..6],
        [Pose::Moving, Pose::WindUp, Pose::Attacking, Pose::Dazed, Pose::WindUp, Pose::Firing]
    );
}

#[test]
fn each_of_his_three_phases_has_faster_charges_and_more_bullets() {
    let [first, second, third] = [0, 1, 2].map(|phase| {
        let mut play = fight(phase);
        let speed = play.await_pose(Pose::Attacking).wait(2).boss().velocity.length();
        play.await_feat(STAMPING).stand_at(START).await_pose(Pose::Firing);
        let fresh = |play: &Play| play.shots_of(Projectile::Shard).filter(|shot| shot.age.0 == 1.0).count();
        let volleys = play.clone();
        let shards = (0..150).map(|_| fresh(play.wait(1))).max().unwrap().max(fresh(&volleys));
        (speed, shards)
    });
    assert!(first.0 < second.0 && second.0 < third.0, "{first:?} {second:?} {third:?}");
    assert!(first.1 < second.1 && second.1 < third.1, "{first:?} {second:?} {third:?}");
}

#[test]
fn with_his_head_down_he_turns_most_of_a_blow_that_tells_in_full_once_he_is_dazed() {
    let mut play = fight(0);
    let braced = play.await_pose(Pose::WindUp).stand_off(15.0).tap_damage();
    let open = play.await_pose(Pose::Dazed).stand_off(15.0).tap_damage();
    assert_near(braced / open, BRACED_LEAK, 0.01);
}

#[test]
fn a_pillar_breaks_before_him_and_dazes_him_far_longer_than_a_wall() {
    let dazed_for =
        |play: &mut Play| play.stand_at(START).until(|play| play.boss().stance.pose != Pose::Dazed);
    let (mut walled, mut lured) = (fight(0), fight(0));
    let brief = dazed_for(walled.await_pose(Pose::Dazed));
    lure_into_pillar(&mut lured);
    assert!(dazed_for(&mut lured) > 3 * brief);
    assert_eq!((walled.pillars().len(), lured.pillars().len()), (4, 3));
    assert_eq!(count!(lured, Event::PillarBroke { .. }), 1);
}

#[test]
fn he_pulls_up_at_a_doorway() {
    let wall = sealed_with("big_charger").ground(Ground::Wall, at(-320, -176), at(160, 352));
    let mut play = wall.ground(Ground::Floor, at(-320, -24), at(160, 48)).fight(0);
    assert_near(play.await_pose(Pose::Dazed).enemy_pos(0).x, -160.0, 8.0);
}

#[test]
fn his_stamping_raises_new_pillars_once_he_has_broken_nearly_all() {
    let mut play = fight(0);
    let charges = (0..8).find(|_| {
        lure_into_pillar(&mut play);
        play.wait(2).pillars().len() == 1
    });
    assert!(charges.is_some());
    assert_eq!(play.await_pose(Pose::Moving).wait(2).pillars().len(), 4);
}

#[test]
fn his_stamp_reaches_past_the_sabre_and_a_hero_at_his_side_has_time_to_walk_clear() {
    let mut play = rearing();
    play.assists.damage_taken.0 = 100;
    play.stand_at(play.boss().pos - Vec2::X * 42.0);
    let before = play.wounds().len();
    let wounds = [&[][..], &[Left]].map(|actions| {
        let mut play = play.clone();
        play.wait(15)
            .hold_until(actions, |play| play.happened(|event| matches!(event, Event::ZoneStruck { .. })));
        play.wounds()[before..].to_vec()
    });
    assert_eq!(wounds, [vec![STAMP.0], vec![]]);
}

#[test]
fn while_he_stamps_onimaru_can_stand_behind_his_shield_and_cast_for_full_damage() {
    let mut play = rearing();
    play.stand_off(70.0).tap(Switch);
    let (wounds, hits) = (play.wounds().len(), play.hits(0).len());
    play.assists.auto_fire = true;
    play.hold_until(&[Skill1], |play| play.boss().stance.pose == Pose::Moving);
    assert!(play.wounds().len() == wounds && count!(play, by a hero: HeroEvent::ShieldStruck { .. }) > 0);
    assert!(play.hits(0).len() >= hits + 3 && play.hits(0)[hits..].iter().all(|&damage| damage > 30.0));
}

#[test]
fn only_in_his_last_phase_does_the_roof_keep_falling() {
    let rocks = [1, 2].map(|phase| {
        let mut play = fight(phase);
        let before = count!(play, Event::ZoneStruck { kind: ZoneKind::Rock, .. });
        count!(play.stand_at(START + at(0, 40)).wait(300), Event::ZoneStruck { kind: ZoneKind::Rock, .. })
            - before
    });
    assert!(rocks[0] == 0 && rocks[1] >= 3, "{rocks:?}");
}
