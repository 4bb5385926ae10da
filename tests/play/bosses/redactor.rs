//! The Redactor: the names that it strikes out, its shells, its hands and its margins.

use glam::Vec2;
use glyphbound::field::{Event, Pose, ZoneKind};
use glyphbound::input::Action::Switch;
use glyphbound::rules::enemies::{Feat, RESISTED_LEAK, RedactorFeat, Shell};
use glyphbound::rules::{Difficulty, EnemyKind, Form, Projectile};

use super::sealed_with;
use crate::arena::{Play, START, assert_near, at, count};

fn fight(phase: u8) -> Play {
    sealed_with("redactor").give("slash,flame,l:max").fight(phase)
}

#[test]
fn it_strikes_out_one_hero_and_then_the_other_and_between_them_sags_open_to_both() {
    let damage_by_hero = |play: &Play| {
        let mut play = play.clone();
        [play.stand_off(20.0).tap_damage(), play.tap(Switch).tap_damage()]
    };
    let mut play = fight(0);
    let first = damage_by_hero(play.await_pose(Pose::WindUp));
    assert_eq!(play.boss().resisted_form(), Some(Form::Fang));
    let open = damage_by_hero(play.await_pose(Pose::Dazed));
    let second = damage_by_hero(play.await_pose(Pose::WindUp));
    for (damage, shares) in [(first, [RESISTED_LEAK, 1.0]), (second, [1.0, RESISTED_LEAK])] {
        (0..2).for_each(|hero| assert_near(damage[hero] / open[hero], shares[hero], 0.01));
    }
}

#[test]
fn it_sags_after_two_edits_or_on_story_after_one() {
    let edits = [Difficulty::Normal, Difficulty::Story].map(|difficulty| {
        let mut play = sealed_with("redactor").difficulty(difficulty).fight(0);
        count!(play.await_pose(Pose::Dazed), Event::EnemyWoundUp { kind: EnemyKind::Redactor, .. })
    });
    assert_eq!(edits, [2, 1]);
}

#[test]
fn it_has_two_shears_through_all_its_phases_and_strikes_out_lines() {
    let mut play = fight(2);
    play.wait(1800);
    assert_eq!(play.field.crowd.iter().filter(|(_, enemy)| enemy.kind == EnemyKind::Shear).count(), 2);
    assert!(count!(play, Event::ZoneStruck { kind: ZoneKind::Strike, .. }) > 2);
}

#[test]
fn later_it_borrows_a_shell_and_sags_as_soon_as_that_is_broken() {
    let mut play = fight(1);
    play.tap(Switch).choose("flame");
    play.until(|play| play.boss().casing.is_some_and(|casing| casing.shell == Shell::Ice));
    let casts = (1..=10).find(|_| play.stand_off(20.0).attack().wait(32).boss().casing.is_none());
    assert!(casts == Some(5) && play.boss().stance.pose == Pose::Dazed, "{casts:?}");
}

#[test]
fn a_ruled_wall_has_one_hole_within_a_few_steps_of_the_hero() {
    let mut play = fight(0);
    play.await_feat(Feat::Redactor(RedactorFeat::Rule)).await_pose(Pose::Firing).wait(1);
    let rows: Vec<f32> = play.shots_of(Projectile::Dash).map(|dash| dash.pos.y).collect();
    let holes: Vec<f32> =
        rows.array_windows().filter(|[a, b]| b - a > 40.0).map(|[a, b]| (a + b) / 2.0).collect();
    assert!(rows.len() > 15 && holes.len() == 1 && (holes[0] - play.hero().pos.y).abs() < 75.0, "{holes:?}");
}

#[test]
fn it_blacks_out_the_side_margins_and_then_all_four_and_ink_hurts() {
    let hurts = |play: &Play, place: Vec2| {
        play.clone().stand_at(START + place).wait(2).wounds().len() > play.wounds().len()
    };
    let inked = [0, 1, 2].map(|phase| {
        let play = fight(phase);
        [at(-290, 0), at(0, 160), at(-160, 100)].map(|place| hurts(&play, place))
    });
    assert_eq!(inked, [[false; 3], [true, false, false], [true, true, false]]);
}

#[test]
fn it_strikes_out_one_more_word_in_each_phase_and_all_come_back_when_it_is_dead() {
    let struck = |play: &Play| -> Vec<_> {
        play.field.party.voice.silences().iter().map(|silence| silence.word.to_string()).collect()
    };
    let mut play = sealed_with("redactor").give("dash+flame+twice,hurt+push").fight(0);
    assert_eq!(struck(play.await_pose(Pose::WindUp)), ["twice"]);
    assert_eq!(struck(play.bring_to_phase(1).await_pose(Pose::WindUp)), ["twice", "push"]);
    assert_eq!(struck(play.bring_to_phase(2).await_pose(Pose::WindUp)), ["twice", "push", "flame"]);
    assert!(struck(play.fell_boss().wait(400)).is_empty());
}
