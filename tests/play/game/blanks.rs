//! Blanks as a player works them, and the words that a save is owed.

use glyphbound::game::screens::blank::BlankItem;
use glyphbound::input::Action::{Confirm, Right, Skill1};
use glyphbound::level::Edit;
use glyphbound::rules::words::{Then, Words};

use super::*;

const TEXT: &str =
    "[note gap]\nMind the ___.\n[dialogue hello]\nElder: Have a word.\n[tip tutorial.sentence]\nTry it.";

fn named(name: &str, object: Object) -> Object {
    Object { name: name.into(), ..object }
}

/// At a blank, with a gap to fall into, a waystone, and a way to another map.
fn at_a_blank(gifts: &[&str]) -> Player {
    let objects = [
        named("gap", object("blank", START, &[("says", "gap")])),
        patch("ring", START + Vec2::Y * 120.0, &[("when", "gap")]),
        patch("passage", east(80.0), &[("to", "dungeon:in")]),
        patch("fire_floor", east(-60.0), &[("burn", "9"), ("every", "9")]),
    ];
    let levels = vec![
        level("forest", 0, &objects),
        level("dungeon", 4000, &[named("in", object("entry", START, &[]))]),
    ];
    Player::on(world(levels, TEXT), gifts)
}

impl Player {
    fn lent(&self) -> Vec<Then> {
        self.play().field.stage.blanks.loans().iter().map(|loan| loan.word).collect()
    }

    fn words(&self) -> &Words {
        &self.play().build().words
    }
}

#[test]
fn confirm_at_a_blank_offers_the_thens_and_then_offers_the_lent_one_back() {
    let mut player = at_a_blank(&["dash+flame", "word:push", "word:twice"]);
    player.tap(&[Confirm]);
    assert_eq!(Front::of(&player.game).enabled_buttons, 3);
    assert_eq!(player.tap(&[Right, Confirm]).lent(), [Then::Push]);
    player.tap(&[Confirm]);
    assert_eq!(menu!(player.game, Blank).focused_item(), Some(&BlankItem::Edit(Edit::TakeBack)));
    assert_eq!(player.tap(&[Skill1]).lent(), [Then::Push]);
    assert_eq!(player.tap(&[Confirm, Confirm]).lent(), []);

    player.tap(&[Confirm]);
    let flame = place_of(menu!(player.game, Blank), BlankItem::Edit(Edit::Lend(Then::Flame)));
    assert_eq!(player.click(flame).lent(), [Then::Flame]);
}

#[test]
fn a_lent_word_is_back_in_its_sentence_after_leaving_dying_or_loading() {
    let lending = || {
        let mut player = at_a_blank(&["dash+flame", "health:1"]);
        assert_eq!(player.tap(&[Confirm, Confirm]).lent(), [Then::Flame]);
        player
    };
    let (mut left, mut died, saved) = (lending(), lending(), lending());
    left.hold_until(&[Right], |player| player.campaign().area() == "dungeon");
    died.hold(&[Action::Left], 36).reach(&[], SceneName::Death);
    died.reach(&[], SceneName::Field);
    for player in [left, died, saved.continued(&saved.game.save().unwrap())] {
        assert!(player.lent().is_empty() && player.play().field.party.voice.silences().is_empty());
        assert_eq!(player.words().sentences()[0].to_string(), "dash+flame");
    }
}

#[test]
fn a_villager_gives_a_word_once_and_a_save_made_while_it_flies_has_it() {
    let elder = named("elder", object("villager", east(20.0), &[("who", "elder"), ("says", "hello")]));
    let gift = |kind| object("word", east(300.0), &[("kind", kind), ("when", "elder")]);
    let line = object("line", east(300.0), &[("when", "elder")]);
    let mut player = Player::among(&[elder, gift("dash"), gift("frost"), line], TEXT, &[]);
    assert_eq!(player.continued(&player.game.save().unwrap()).words().owned().count(), 0);

    assert_eq!(player.tap(&[Confirm]).words().owned().count(), 0);
    let mut loaded = player.continued(&player.game.save().unwrap());
    loaded.wait(300);
    for player in [&*player.wait(300), &loaded, &loaded.continued(&loaded.game.save().unwrap())] {
        let sentences: Vec<_> = player.words().sentences().iter().map(ToString::to_string).collect();
        assert_eq!(sentences, ["dash+frost", ""]);
    }
}
