//! What each prize comes to, as a list of things that are handed over one by one.

use serde::Serialize;

use super::Run;
use super::offers::Wanted;
use crate::rules::unwritten::{Erratum, Prize};
use crate::rules::words::{Word, WordKind};
use crate::rules::{Build, Item, Size};

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) enum Payment {
    Item(Item),
    Choice(Wanted),
    Bargain(Word, Erratum),
    /// A trial, which pays [`FOR_A_TRIAL`] if it is won.
    Trial,
}

pub(super) const FOR_A_TRIAL: [Payment; 2] = [Payment::Choice(Wanted::Any), Payment::Item(Item::Rune)];

pub(super) fn payments(run: &Run, build: &Build) -> Vec<Payment> {
    use Payment::{Choice, Item as Thing};
    match run.prize {
        Prize::FirstWords => [WordKind::When, WordKind::Then].map(|kind| Choice(Wanted::First(kind))).into(),
        Prize::Word => vec![Choice(Wanted::Any)],
        Prize::Rune => vec![Thing(Item::Rune)],
        Prize::Spell(spell) => vec![Thing(Item::Spell(spell))],
        Prize::Orb(orb) => vec![Thing(Item::Orb(orb))],
        Prize::Heart => vec![Thing(Item::Heart(Size::Large))],
        Prize::Champion(then) => vec![Choice(Wanted::Including(then.into())), Thing(Item::Rune)],
        Prize::Shrine => vec![Payment::Trial],
        Prize::Bargain(word, curse) => vec![Payment::Bargain(word, curse)],
        Prize::Boss => {
            let spell = Some(run.depth().floor().spell).filter(|&spell| !build.spells.knows(spell));
            vec![Choice(Wanted::Any), Thing(spell.map_or(Item::Rune, Item::Spell))]
        }
    }
}
