//! Joining, leaving and trading, whose turn it is, and what saves and scores make of two.

use glyphbound::game::endless::Run;
use glyphbound::game::screens::Screen;
use glyphbound::input::Action::Pause;
use glyphbound::rules::Spell;
use glyphbound::rules::unwritten::{Code, Errata, Pool};

use super::*;
use crate::CONTENT;
use PartyChange::{Join, Leave, Trade};

const WAKING: &str = "[plot waking]\nFang: Who is there?\n> grant onimaru\n";

fn spells(couch: &Couch) -> Vec<Spell> {
    couch.field().party.build.spells.known().collect()
}

#[test]
fn onimaru_has_blast_before_he_wakes_but_only_while_there_are_two() {
    let mut couch = Couch::among(&[], "", "");
    couch.tap(SECOND, Attack);
    assert_eq!((couch.field().shots.len(), spells(&couch)), (1, vec![Spell::Blast]));
    assert_eq!(couch.change(Trade).each(Hero::form), [Form::Onimaru, Form::Fang]);
    let mut solo = couch.continued(Players::One);
    for alone in [couch.change(Leave), &mut solo] {
        assert_eq!(
            (alone.wait(30).tap(FIRST, Switch).each(Hero::form), spells(alone)),
            (vec![Form::Fang], vec![])
        );
    }
}

#[test]
fn once_the_story_has_woken_him_he_stays_and_nobody_comes_or_goes_in_the_scene() {
    let mut couch = Couch::among(&[patch("story", HOME, &[("plays", "waking")])], WAKING, "");
    couch.reach([&[], &[]], SceneName::Plot);
    assert_eq!([Leave, Trade].map(|change| couch.game.change_party(change)), [false; 2]);
    couch.tap(SECOND, Pause).reach([&[], &[]], SceneName::Field).change(Leave);
    assert_eq!(couch.tap(FIRST, Switch).each(Hero::form), [Form::Onimaru]);
}

#[test]
fn both_ultimates_go_into_one_body_and_come_out_again() {
    let mut couch = Couch::among(&[], "", "onimaru,ultimate");
    couch.tap(SECOND, Action::Ultimate).wait(400);
    let own = |couch: &Couch| couch.each(|hero| hero.character.meters[hero.form()].is_full());
    let solo = couch.continued(Players::One);
    let meters = solo.field().party.heroes.leader().character.meters;
    assert_eq!([Form::Fang, Form::Onimaru].map(|form| meters[form].is_full()), [true, false]);
    assert_eq!(own(&solo.continued(Players::Two)), [true, false]);
    assert_eq!(own(couch.change(Trade)), [false, true]);
    assert_eq!(own(couch.change(Leave).change(Join)), [false, true]);
}

#[test]
fn leaving_and_joining_again_is_no_cure_and_leaves_the_first_player_the_hero_who_stands() {
    let mut couch = Couch::among(&[fire(east(-14.0))], "", "onimaru,health:1");
    couch.hold_until([&[], &[Right]], |couch| couch.each(Hero::is_alive) == [false, true]);
    assert_eq!(
        couch.change(Leave).wait(5).each(|hero| (hero.form(), hero.is_alive())),
        [(Form::Onimaru, true)]
    );
    assert_eq!(couch.change(Join).wait(5).each(Hero::is_alive), [true, false]);
}

#[test]
fn the_shots_of_a_player_who_has_left_still_land() {
    let mut couch = Couch::among(&[object("spitter", east(150.0), &[("health", "1")])], "", "");
    couch.tap(SECOND, Attack).change(Leave);
    couch.hold_until([&[], &[]], |couch| couch.field().party.build.experience.0 > 0.0);
    assert_eq!(couch.game.players(), Players::One);
}

#[test]
fn they_take_turns_at_level_ups() {
    let mut couch = Couch::among(&vec![object("gem", HOME, &[("large", "true")]); 12], "", "");
    for (taken, [chooser, other]) in
        [[FIRST, SECOND], [SECOND, FIRST], [FIRST, SECOND]].into_iter().enumerate()
    {
        couch.reach([&[], &[]], SceneName::LevelUp).wait(40).tap(other, Confirm);
        assert_eq!(
            (couch.game.seat_in_charge(), couch.field().party.build.upgrades.len()),
            (Some(chooser), taken)
        );
        assert_eq!(couch.tap(chooser, Confirm).field().party.build.upgrades.len(), taken + 1);
    }
}

#[test]
fn a_rune_is_onimarus_choice_whoever_has_him() {
    let mut couch = Couch::among(&[object("rune", HOME, &[])], "", "flame");
    couch.reach([&[], &[]], SceneName::Rune).wait(40);
    assert_eq!(couch.tap(FIRST, Confirm).game.scene(), SceneName::Rune);
    assert_eq!(couch.change(Trade).tap(SECOND, Confirm).game.scene(), SceneName::Rune);
    assert_eq!(couch.tap(FIRST, Confirm).field().party.build.spells.runes, 0);
}

#[test]
fn either_opens_the_pause_menu_and_either_closes_it() {
    let mut couch = Couch::among(&[], "", "");
    assert!(matches!(couch.tap(SECOND, Pause).game.screen(), Some(Screen::Pause(_))));
    assert!(couch.tap(FIRST, Confirm).game.is_playing());
}

#[test]
fn a_shrine_is_played_by_whoever_entered() {
    let mut couch = Couch::among(&[object("shrine", east(44.0), &[])], "", "");
    assert_eq!(couch.wait(60).tap(SECOND, Confirm).wait(40).game.scene(), SceneName::Hall);
    assert!(!couch.tap(FIRST, Confirm).game.is_playing() && !couch.game.allows(Leave));
    assert!(couch.tap(SECOND, Confirm).game.is_playing());
    let duel_after = |held: Held| {
        let mut copy = Couch { game: couch.game.clone(), world: Arc::clone(&couch.world) };
        let duel = |_| serde_json::to_value(copy.hold(20, held).game.state()).unwrap()["duel"].take();
        (0..12).map(duel).collect::<Vec<_>>()
    };
    assert_eq!(duel_after([&[Right], &[]]), duel_after([&[], &[]]));
    assert_ne!(duel_after([&[], &[Right]]), duel_after([&[], &[]]));
}

#[test]
fn a_code_for_two_has_two_heroes_and_a_run_that_is_joined_is_one_for_two_for_good() {
    let code = Code::new(7, Pool::WHOLE, Errata::NONE);
    let begin = |opening| Couch::start(CONTENT.world.clone(), &Start { opening, ..Start::default() });
    let pair = begin(Opening::Unwritten(code.with_companion()));
    assert_eq!((pair.game.players(), pair.each(Hero::form)), (Players::Two, vec![Form::Fang, Form::Onimaru]));
    let run = begin(Opening::Unwritten(code)).change(Join).wait(1).game.saved_run().unwrap();
    let alone = begin(Opening::Resumed(Box::new(run)));
    assert_eq!(
        (alone.each(Hero::form).len(), alone.game.endless().unwrap().run.code),
        (1, code.with_companion())
    );
}

#[test]
fn leaving_a_run_does_not_shed_the_second_heros_wounds() {
    let mut run = Run::new(Code::new(7, Pool::WHOLE, Errata::NONE));
    run.roster.seat(Players::Two);
    run.roster
        .characters_mut()
        .iter_mut()
        .zip([400.0, 100.0])
        .for_each(|(it, left)| it.vitals.health.0 = left);
    let start = Start { opening: Opening::Resumed(Box::new(run)), players: Players::Two, ..Start::default() };
    let mut couch = Couch::start(CONTENT.world.clone(), &start);
    assert_eq!(couch.change(Leave).each(|hero| hero.vitals().health.0), [250.0]);
}
