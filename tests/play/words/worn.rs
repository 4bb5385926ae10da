//! The words that enemies wear.

use glyphbound::field::Culprit;
use glyphbound::rules::{Difficulty, EnemyKind};

use super::*;

/// An enemy that wears a clause, and cannot harm the hero in any other way.
fn wearer(clause: &str, x: i32) -> Arena {
    Arena::new().post(at(x, 0)).set("wears", clause)
}

fn has_spoken(play: &Play) -> bool {
    !play.field.effects.is_empty()
}

fn wearable() -> impl Iterator<Item = Clause> {
    let hows = || How::iter().map(Some).chain([None]);
    let pairs = hows().flat_map(move |first| hows().map(move |second| [first, second]));
    let distinct = pairs.filter(|[first, second]| first < second || second.is_none() && first.is_none());
    distinct
        .flat_map(|hows| Then::iter().map(move |then| Clause { then, hows }))
        .filter(|clause| clause.can_be_worn())
}

#[test]
fn every_then_that_can_be_worn_troubles_a_hero_who_stands_still_and_no_enemy() {
    for then in Then::iter().filter(|&then| Clause::from(then).can_be_worn()) {
        let clause = if then == Then::Stop { "stop+afar".into() } else { then.to_string() };
        let mut play = wearer(&clause, 38).post(at(38, 20)).play();
        play.until(|play| !play.wounds().is_empty() || play.hero().entangled);
        assert_eq!((play.hits(0), play.hits(1)), (vec![], vec![]), "{then}");
        let culprit = play.hero().wounded_by;
        assert!(then == Then::Slow || matches!(culprit, Some(Culprit::Enemy { kind: EnemyKind::Dummy, .. })));
    }
}

#[test]
fn whatever_is_worn_a_hero_who_takes_half_a_second_to_notice_can_walk_clear_of_its_first_stroke() {
    for clause in wearable() {
        let mut play = wearer(&clause.to_string(), 30).play();
        play.until(has_spoken);
        let first = &play.field.effects[0];
        let (wait, is_along_the_aim) = (first.wait.0 as u32, first.direction.x.abs() > 0.5);
        assert!(wait >= 53 && first.warning.0 >= 54.0, "{clause}");
        let is_lengthy = clause.then == Then::Underline || clause.has(How::Onward);
        let way: &[_] = match (is_lengthy && is_along_the_aim, clause.has(How::Wide)) {
            (true, true) if clause.then == Then::Underline => &[Up, Right],
            (true, _) => &[Up],
            _ => &[Left],
        };
        assert_eq!(play.wait(28).hold(wait - 26, way).wounds(), NONE, "{clause}");
    }
}

#[test]
fn the_warning_is_longer_on_story() {
    let warning = |difficulty| {
        let mut play = wearer("flame", 30).difficulty(difficulty).play();
        play.until(has_spoken);
        play.until(|play| !play.wounds().is_empty()) as f32
    };
    assert_near(
        warning(Difficulty::Story),
        warning(Difficulty::Normal) / Difficulty::Story.warning_pace(),
        2.0,
    );
}

#[test]
fn a_worn_pull_drags_the_hero_in_and_a_worn_sip_drains_him() {
    let struck = |clause| {
        let mut play = wearer(clause, 70).play();
        play.until(|play| !play.wounds().is_empty());
        play
    };
    assert!(struck("pull").wait(40).pos().x > 25.0 && struck("sip").s() < 80.0);
}

#[test]
fn killing_the_wearer_ends_its_words() {
    let mut play = wearer("flame+twice", 24).set("health", 1).play();
    play.until(has_spoken);
    assert!(play.attack().wait(2).field.effects.is_empty() && play.wait(300).wounds() == NONE);
}

#[test]
fn a_wearer_is_silent_with_no_hero_near() {
    assert_eq!(count!(wearer("flame+afar", 280).play().wait(600), Event::Word(_)), 0);
}

#[test]
fn a_wound_from_worn_words_sets_off_the_heros_own() {
    let mut play = wearer("bolt", 30).give("hurt+frost").play();
    play.until(|play| !play.wounds().is_empty());
    assert_eq!(play.wait(2).hits(0), [damage("frost")]);
}

#[test]
fn a_boss_speaks_only_once_his_entrance_is_over() {
    let mut play = Arena::new().with("kiln", at(120, 0)).set("wears", "bolt+afar").play();
    assert_eq!(count!(play.meet_boss(), Event::Word(_)), 0);
    play.until(has_spoken);
    assert!(play.field.effects[0].is_hostile());
}

#[test]
fn a_map_is_told_what_is_wrong_with_the_words_that_it_has_an_enemy_wear() {
    let problem = |text| Arena::new().with("rambler", at(40, 0)).set("wears", text).problems();
    assert!(problem("flam").contains("`flam` is not a word"));
    assert!(problem("dash+flame").contains("`dash` is a when word, where a then word belongs"));
    assert!(problem("flame+feeding").contains("turned on a hero"));
}
