//! Keeps the party's sentences as the bot would have them, by dragging words about on the sentence screen.

use std::collections::BTreeSet;

use glam::IVec2;

use super::hands::Hands;
use super::{Persona, words};
use crate::game::screens::sentences::{Carried, SentencesItem, SentencesScreen};
use crate::input::Action;
use crate::rules::words::{Sentence, Word, Words};

/// The ticks from picking one word up to picking up the next.
const PACE: u32 = 12;

#[derive(Clone, Debug, Default)]
pub struct Scribe {
    /// The words that the plan was made of.
    owned: BTreeSet<Word>,
    /// A sentence for each that there is room for. Until it has looked there are none.
    plan: Vec<Sentence>,
}

impl Scribe {
    /// Plans afresh if the party's words or its room have changed. Sentences that it starts with, and no word
    /// to spare, are someone else's choice, and it keeps them.
    pub fn review(&mut self, words: &Words, persona: Persona) {
        let owned = words.owned().collect();
        if self.owned != owned || self.plan.len() != words.sentences().len() {
            let is_given = self.plan.is_empty() && words.loose().next().is_none();
            self.plan = if is_given { words.sentences().to_vec() } else { words::arrange(words, persona) };
            self.owned = owned;
        }
    }

    pub fn has_work(&self, words: &Words) -> bool {
        self.plan != words.sentences()
    }

    /// Makes one tick's worth of the next move, or leaves the screen once there is none.
    pub fn write(&self, screen: &SentencesScreen, words: &Words, hands: &mut Hands) {
        let middle = |item: SentencesItem| -> Option<IVec2> {
            screen.menu.buttons.iter().find(|button| button.item == item).map(|button| button.rect.centre())
        };
        let drag = self.next_move(words).and_then(|(from, to)| middle(from).zip(middle(to)));
        match (drag, screen.carry) {
            (Some((from, _)), None) if screen.menu.age.is_multiple_of(PACE) => {
                hands.point(from);
                hands.tap(Action::Click);
            }
            (Some(_), None) => {}
            (Some((_, to)), Some(Carried { pointer: Some(pointer), .. })) => {
                hands.point(to);
                if pointer != to {
                    hands.hold(Action::Click);
                }
            }
            _ => hands.tap(Action::Pause),
        }
    }

    /// What to drag where. It first takes out every word that is out of place, so that all the rest then fit.
    fn next_move(&self, words: &Words) -> Option<(SentencesItem, SentencesItem)> {
        use SentencesItem::{Slot, Word};
        let wrong = || {
            let planned = words.places().map(|place| (place, self.plan[place.sentence].at(place.slot)));
            planned.filter(|&(place, wanted)| words.at(place) != wanted)
        };
        let removal = wrong().find_map(|(place, _)| Some((Slot(place), Word(words.at(place)?))));
        removal.or_else(|| wrong().find_map(|(place, wanted)| Some((Word(wanted?), Slot(place)))))
    }
}
