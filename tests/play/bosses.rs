//! The four bosses, and the rules that all of them share.

use glyphbound::field::HeroEvent;
use glyphbound::field::{Activity, Event, Life, Pose, ZoneKind};
use glyphbound::input::Action::{Attack, Comet, Left, Right, Skill2, Switch, Ultimate, Up};
use glyphbound::level::Ground;
use glyphbound::rules::elements::Status;
use glyphbound::rules::enemies::{STAMP, Shell};
use glyphbound::rules::{EnemyKind, Form, Item, Size};

use crate::arena::{Arena, Play, at, count};

/// A boss that each sabre cut takes into its next phase, cut `phase` times. The hero takes no damage.
fn in_phase(class: &str, phase: u8) -> Play {
    let kind: EnemyKind = class.parse().unwrap();
    let mut probe = Arena::new().with(class, at(40, 0)).play();
    let cut = probe.meet_boss().attack().damage(0);
    let mut play = Arena::new().with(class, at(40, 0)).set("health", cut * 2.9).play();
    play.assists.damage_taken.0 = 0;
    play.meet_boss();
    for _ in 0..phase {
        play.wait(20).attack();
    }
    assert_eq!((play.enemy(0).kind, play.enemy(0).phase()), (kind, phase));
    play
}

fn bullets_fired(play: &mut Play, ticks: u32) -> usize {
    (0..ticks).map(|_| play.wait(1).field.shots.iter().filter(|shot| shot.age.0 == 1.0).count()).sum()
}

#[test]
fn the_big_charger_shakes_charges_and_then_fires() {
    let mut play = in_phase("big_charger", 0);
    let mut poses: Vec<Pose> = (0..520).map(|_| play.wait(1).enemy(0).stance.pose).collect();
    poses.dedup();
    assert_eq!(
        poses[1..7],
        [Pose::Moving, Pose::WindUp, Pose::Attacking, Pose::Dazed, Pose::WindUp, Pose::Firing]
    );
}

#[test]
fn the_big_charger_stamps_before_it_fires_and_a_hero_at_its_side_has_time_to_walk_clear() {
    let mut play = Arena::new().with("big_charger", at(60, 0)).band(Ground::Wall, -48, 8).play();
    play.until(|play| play.enemy(0).stance.pose == Pose::WindUp);
    play.hold(18, &[Up]).until(|play| play.enemy(0).stance.threat.is_some_and(|threat| threat.is_circle()));
    assert!(play.pos().distance(play.enemy_pos(0)) < 45.0, "it is within the sabre's reach");
    let stamped = |play: &Play| count!(play, Event::ZoneStruck { .. }) == 1;
    let wounds = [&[][..], &[Up]].map(|actions| {
        let mut play = play.clone();
        play.wait(12).hold_until(actions, stamped);
        play.wounds()
    });
    assert_eq!(wounds, [vec![STAMP.0], vec![]]);
}

#[test]
fn each_of_the_big_chargers_three_phases_has_faster_charges_and_more_bullets() {
    let [first, second, third] = [0, 1, 2].map(|phase| {
        let mut play = in_phase("big_charger", phase);
        play.until(|play| play.enemy(0).stance.pose == Pose::Attacking);
        let speed = play.wait(2).enemy(0).velocity.length();
        play.until(|play| play.enemy(0).stance.pose == Pose::WindUp);
        (speed, bullets_fired(&mut play, 150))
    });
    assert!(first.0 < second.0 && second.0 < third.0, "{first:?} {second:?} {third:?}");
    assert!(first.1 < second.1 && second.1 < third.1, "{first:?} {second:?} {third:?}");
}

#[test]
fn every_later_boss_fires_more_in_its_last_phase_than_in_its_first() {
    for class in ["kiln", "moth_queen", "redactor"] {
        let [first, last] = [0, 2].map(|phase| bullets_fired(&mut in_phase(class, phase), 2400));
        assert!(0 < first && first < last, "{class}: {first}, {last}");
    }
}

#[test]
fn a_boss_sheds_souls_at_each_phase_and_barely_moves_when_hit() {
    let play = in_phase("big_charger", 2);
    let souls = play.field.pickups.iter().filter(|pickup| pickup.item == Item::Soul(Size::Small)).count();
    assert!(souls + count!(play, by a hero: HeroEvent::Collected { .. }) >= 8 && play.enemy_pos(0).x < 42.0);
}

#[test]
fn a_stun_on_a_boss_is_brief_and_is_followed_by_immunity() {
    let mut play = Arena::new().with("big_charger", at(50, 0)).give("bolt:1").play();
    let stunned = |play: &Play| play.enemy(0).activity() == Activity::Stunned;
    play.meet_boss().tap(Skill2).until(stunned);
    assert!(play.until(|play| !stunned(play)) < 60);
    play.tap(Switch).attack();
    assert!(play.damage(0) > 0.0 && !stunned(&play) && play.statuses(0).is_empty());
}

#[test]
fn a_boss_waits_for_its_fight_makes_an_entrance_and_its_death_heals_everything() {
    let arena =
        Arena::new().with("big_charger", at(80, 0)).set("health", 1).area("fight", at(40, -176), at(16, 352));
    let mut play = arena.give("health:100").play();
    assert!(play.attack().wait(200).field.boss().is_none() && play.enemy(0).life == Life::Dormant);
    play.hold(28, &[Right]);
    assert!(matches!(play.field.boss().unwrap().life, Life::Arriving { .. }));
    assert_eq!(play.meet_boss().attack().health(), 500.0);
    assert!(play.until(|play| play.field.stage.fight.is_none()) > 120, "its death scene plays out first");
}

#[test]
fn a_retry_restores_l_and_the_meters_to_what_they_were_on_entry() {
    let open = Arena::new().with("big_charger", at(250, 0));
    for arena in [open.clone().area("fight", at(-16, -16), at(32, 32)), open] {
        let mut play = arena.give("O,l:250,ultimate,health:1").play();
        play.tap(Comet).tap(Ultimate).until(|play| !play.hero().is_alive());
        let retry = play.field.roster_for_retry().characters()[0];
        assert!(play.l() < 250.0 && retry.vitals.l().0 == 250.0 && retry.meters[Form::Fang].is_full());
    }
}

#[test]
fn water_opens_the_kilns_hot_shell_and_flame_its_icy_one() {
    let mut play = Arena::new().with("kiln", at(60, 0)).give("flame").cast("splash");
    play.assists.damage_taken.0 = 0;
    let shell = |play: &Play| play.enemy(0).casing.map(|casing| casing.shell);
    let pelt = |play: &mut Play, spell| (0..7).for_each(|_| _ = play.choose(spell).attack().wait(28));
    for (closed, wrong, right) in [(Shell::Hot, "flame", "splash"), (Shell::Ice, "splash", "flame")] {
        play.until(|play| shell(play) == Some(closed) && play.s() == play.l());
        pelt(&mut play, wrong);
        assert_eq!(shell(&play), Some(closed));
        pelt(&mut play, right);
        assert_eq!(shell(&play), None);
    }
}

#[test]
fn the_moth_queen_calls_a_brood_that_dies_with_her() {
    let mut play = in_phase("moth_queen", 2);
    play.until(|play| play.field.crowd.iter().count() > 4);
    play.assists.auto_fire = true;
    play.until(|play| count!(play, Event::BossDefeated { .. }) == 1);
    assert_eq!(play.field.crowd.iter().count(), 0);
}

#[test]
fn the_redactor_has_two_shears_strikes_out_lines_and_later_grows_shells() {
    let mut play = in_phase("redactor", 0);
    play.wait(2400);
    assert_eq!(play.field.crowd.iter().filter(|(_, enemy)| enemy.kind == EnemyKind::Shear).count(), 2);
    assert!(
        count!(play, Event::ZoneStruck { kind: ZoneKind::Strike, .. }) > 2 && play.enemy(0).casing.is_none()
    );
    in_phase("redactor", 1).until(|play| play.enemy(0).casing.is_some());
}

#[test]
fn a_dying_boss_bursts_once_while_its_body_is_still_there() {
    let mut play = Arena::new().with("big_charger", at(36, 0)).set("health", 1).play();
    play.meet_boss().attack().until(|play| count!(play, Event::BossBroke { .. }) == 1);
    assert!(play.wait(30).enemy(0).is_dying());
    play.until(|play| play.find(0).is_none());
    assert_eq!(count!(play, Event::BossBroke { .. }), 1);
}

#[test]
fn a_boss_can_be_neither_aimed_at_nor_hit_until_it_has_come_into_view() {
    for class in ["big_charger", "kiln", "moth_queen", "redactor"] {
        let mut play = Arena::new().with(class, at(0, 80)).play();
        assert_eq!((play.attack().wait(40).damage(0), play.hero().target), (0.0, None), "{class}");
        assert!(play.wait(30).damage(0) > 0.0 && matches!(play.enemy(0).life, Life::Arriving { .. }));
    }
}

#[test]
fn a_freeze_on_a_boss_is_brief_and_is_followed_by_immunity() {
    let mut play = Arena::new().with("big_charger", at(60, 0)).give("l:max").cast("frost");
    play.assists.damage_taken.0 = 0;
    let frozen = |play: &Play| play.statuses(0) == [Status::Frozen];
    play.meet_boss().hold_until(&[Attack], frozen);
    assert!(play.hold_until(&[Attack], |play| !frozen(play)) < 60);
    assert_eq!(count!(play.hold(180, &[Attack]), Event::Froze { .. }), 1);
}

#[test]
fn the_moth_queens_wings_buffet_the_ground_that_she_marked() {
    let mut play = in_phase("moth_queen", 0);
    play.until(|play| play.enemy(0).stance.threat.is_some_and(|threat| threat.is_circle()));
    let marked = play.enemy(0).stance.threat.unwrap();
    let wounded_at = |gap: f32| {
        let mut play = play.clone();
        play.field.shots.clear();
        play.hero_mut().grace.0 = 0.0;
        play.hero_mut().pos = marked.from + at(1, 0) * gap;
        let before = play.wounds().len();
        play.until(|play| count!(play, Event::ZoneStruck { .. }) == 1);
        play.wounds().len() > before
    };
    assert_eq!([-8.0, 8.0].map(|margin| wounded_at(marked.radius + margin)), [true, false]);
}

#[test]
fn from_the_killing_blow_a_boss_is_remembered_as_dead_even_in_a_fight_that_goes_on() {
    let lair = Arena::sized(200, 44).area("fight", at(-16, -16), at(32, 32)).with("big_charger", at(36, 0));
    let boss = lair.set("health", 1).set("name", "boss").with("spitter", at(900, 0));
    let spoils = boss.with("rune", at(-32, 0)).set("when", "boss");
    let arena = spoils.area("door", at(200, -16), at(16, 32)).set("name", "door").set("when", "boss");
    let mut play = arena.play();
    play.meet_boss().hold_until(&[Attack], |play| play.enemy(0).is_dying());
    for _ in 0..200 {
        let mut later = arena.play_recalling(&play.field.memory());
        assert!(later.find(0).is_none() && later.find(1).is_some());
        assert!(later.hold(20, &[Left]).prop("door").on && later.build().spells.runes == 1);
        assert_eq!(play.field.roster().build.level, 3);
        play.wait(1);
    }
    assert_eq!(count!(play, Event::BossDefeated { .. }), 1);
}
