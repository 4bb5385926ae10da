//! Hands a room's prize over, a payment at a time: items, choices of words and a shrine's trial.

use std::sync::Arc;

use super::Endless;
use crate::game::controls::Controls;
use crate::game::endless::lots::{self, Question};
use crate::game::endless::offers;
use crate::game::endless::paying::{FOR_A_TRIAL, Payment};
use crate::game::outbox::Outbox;
use crate::game::play::PopupSource;
use crate::game::screens::word_choice::WordChoiceScreen;
use crate::game::script::LESSON_PREFIX;
use crate::game::{Event, Trial};
use crate::rules::Item;
use crate::rules::words::Word;

impl Endless {
    /// Stops play for what is due: a level's upgrade, then the prize, then a rune.
    pub(super) fn interrupt(&mut self, out: &mut Outbox) {
        if self.run.is_over {
            return;
        }
        if self.play.owes_upgrade() {
            self.play.offer_upgrade(out);
        } else if self.play.is_at_ease() {
            match self.owed.pop_front() {
                Some(payment) => self.pay(payment, out),
                None => self.play.offer_rune(out),
            }
        }
    }

    fn pay(&mut self, payment: Payment, out: &mut Outbox) {
        self.act_age = 0;
        match payment {
            Payment::Item(item) => self.play.field.hand_over(item),
            Payment::Choice(wanted) => match offers::offer(&self.run, &self.play.build().words, wanted)[..] {
                [] => {}
                [last] => self.learn(last, out),
                ref words => self.play.open(WordChoiceScreen::among(words), out),
            },
            Payment::Bargain(word, curse) => self.play.open(WordChoiceScreen::bargain(word, curse), out),
            Payment::Trial => {
                let (depth, shrine) = (self.run.depth(), self.room.level.thing(self.reward()).object);
                let seed = lots::seed(self.run.code, depth, Question::Field);
                self.trial = Some(Box::new(Trial::at_shrine(shrine, depth.floor().shrine, seed)));
                out.tell(Event::MenuOpened);
            }
        }
    }

    /// A word that no sentence has a place for brings up the sentences, in case it should oust another.
    pub(super) fn learn(&mut self, word: Word, out: &mut Outbox) {
        let words = &mut self.play.field.party.build.words;
        words.adopt(word);
        if words.place_of(word).is_none() {
            self.play.open_sentences(Some(word), out);
        }
        out.tell(Event::WordChosen(word));
    }

    pub(super) fn stand_trial(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let Some(trial) = &mut self.trial else { return };
        let has_left = trial.step(controls, out);
        self.run.tally.ticks = self.run.tally.ticks.saturating_add(trial.is_playing().into());
        if has_left {
            self.owed.extend(FOR_A_TRIAL.into_iter().filter(|_| trial.is_won()));
            self.trial = None;
            self.play.resume();
        }
    }

    /// Teaches what a spell or an orb is for, since a run may be a player's first game.
    pub(super) fn find(&mut self, item: Item) {
        let topic = match item {
            Item::Spell(spell) => Some(spell.to_string()),
            Item::Orb(orb) => Some(orb.to_string()),
            Item::Rune => None,
            Item::Gem(_) | Item::Soul(_) | Item::Heart(_) | Item::DashItem | Item::Word(_) | Item::Line => {
                return;
            }
        };
        if let Some(lesson) =
            topic.and_then(|topic| self.world.script.get(&format!("{LESSON_PREFIX}{topic}")))
        {
            self.play.popups.show(Arc::clone(lesson), PopupSource::Find);
        }
        self.play.reconsider_runes();
    }
}
