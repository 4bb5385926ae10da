//! Deals the doors of a room that has been won.

use serde::Serialize;
use strum::IntoEnumIterator;

use super::lots::{Lots, Question};
use super::{Marks, Run, offers};
use crate::level::ThingId;
use crate::rules::unwritten::numbers::{THIRD_DOOR, weight};
use crate::rules::unwritten::{Erratum, Prize};
use crate::rules::words::Rarity;
use crate::rules::{Build, Orb, Spell};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Door {
    /// The mark that it stands on.
    pub exit: ThingId,
    pub prize: Prize,
    is_smudged: bool,
}

impl Door {
    /// The prize, unless it cannot be seen.
    pub fn shown(&self) -> Option<Prize> {
        (!self.is_smudged).then_some(self.prize)
    }
}

pub(super) fn deal(run: &Run, build: &Build, marks: &Marks) -> Vec<Door> {
    let [left, middle, right] = marks.exits;
    let prizes = prizes(run, build);
    let exits: &[_] = match prizes.len() {
        1 => &[middle],
        2 => &[left, right],
        _ => &marks.exits,
    };
    let is_smudged = |prize| prize != Prize::Boss && run.errata().has(Erratum::Smudged);
    exits
        .iter()
        .zip(prizes)
        .map(|(&exit, prize)| Door { exit, prize, is_smudged: is_smudged(prize) })
        .collect()
}

/// What lies beyond the run's present room: the boss, or two or three different things that the party has a use for.
pub fn prizes(run: &Run, build: &Build) -> Vec<Prize> {
    if run.depth().next().is_boss() {
        return vec![Prize::Boss];
    }
    let mut lots = Lots::new(run.code, run.depth(), Question::Doors);
    let count = 2 + usize::from(lots.chance(THIRD_DOOR));
    let (errata, on_offer) = (run.errata(), offers::on_offer_next(run, &build.words));
    let unowned = run.code.pool.words().filter(|&word| !build.words.owns(word));
    let champion = lots.pick(offers::wearable().filter(|&then| on_offer.contains(&then.into())));
    let strong = lots.pick(unowned.filter(|word| word.rarity() > Rarity::Common));
    let curse = lots.pick(Erratum::iter().filter(|&erratum| !errata.has(erratum)));
    let spell = lots.pick(Spell::iter().filter(|&spell| !build.spells.knows(spell)));
    let orb = lots.pick(Orb::iter().filter(|orb| !build.orbs.contains(orb)));
    let candidates = [
        (Some(Prize::Word).filter(|_| on_offer.len() >= errata.words_offered()), weight::WORD),
        (build.spells.raisable().next().map(|_| Prize::Rune), weight::RUNE),
        (spell.map(Prize::Spell), weight::SPELL),
        (orb.map(Prize::Orb), weight::ORB),
        (
            Some(Prize::Heart).filter(|_| !errata.has(Erratum::Heartless) && !run.route.is_empty()),
            weight::HEART,
        ),
        (champion.map(Prize::Champion), weight::CHAMPION),
        (Some(Prize::Shrine), weight::SHRINE),
        (strong.zip(curse).map(|(word, curse)| Prize::Bargain(word, curse)), weight::BARGAIN),
    ];
    let drawn = lots.by_weight(candidates).into_iter().flatten().take(count);
    lots.shuffled(drawn)
}
