//! The screens that open over play: when the choices come, and what each decision does to the party.

use super::{Phase, Play};
use crate::field::Hero;
use crate::game::Event;
use crate::game::controls::Controls;
use crate::game::menu::Decision;
use crate::game::outbox::Outbox;
use crate::game::screens::level_up::LevelUpScreen;
use crate::game::screens::pause::PauseScreen;
use crate::game::screens::rune::RuneScreen;
use crate::game::screens::sentences::SentencesScreen;
use crate::game::screens::spell_order::SpellOrderScreen;
use crate::game::screens::{Screen, ScreenStack};
use crate::rules::Upgrade;
use crate::rules::words::Word;

impl Play {
    /// The screen in front, if any is open.
    pub fn screen(&self) -> Option<&Screen> {
        let Phase::Menu(screens) = &self.phase else { return None };
        screens.front()
    }

    /// Opens a screen in front of any others, and stops the field.
    pub(in crate::game) fn open(&mut self, screen: impl Into<Screen>, out: &mut Outbox) {
        let screen = screen.into();
        if let Phase::Menu(screens) = &mut self.phase {
            return screens.open(screen);
        }
        out.tell(if screen.is_choice() { Event::ChoiceOpened } else { Event::MenuOpened });
        self.phase = Phase::Menu(ScreenStack::of(screen));
    }

    /// Whether a level's choice is due. It comes before anything else that would stop play.
    pub(in crate::game) fn owes_upgrade(&self) -> bool {
        matches!(self.phase, Phase::Running) && self.field.owes_choice()
    }

    /// Puts up a level's choice. The last upgrade is given without asking, and returned. With none left, the
    /// level only rises.
    pub(in crate::game) fn offer_upgrade(&mut self, out: &mut Outbox) -> Option<Upgrade> {
        let offer = self.build().offer();
        match offer[..] {
            [] => self.field.party.build.spend_choice(),
            [last] => {
                self.field.party.choose(last);
                out.tell(Event::UpgradeGiven(last));
                return Some(last);
            }
            _ => self.open(LevelUpScreen::new(offer), out),
        }
        None
    }

    /// Whether play may be stopped for something less pressing: no aura is spreading and no hero is in the air.
    pub(in crate::game) fn is_at_ease(&self) -> bool {
        matches!(self.phase, Phase::Running)
            && self.build().choices == 0
            && self.field.party.heroes.heeded().all(Hero::is_on_foot)
    }

    /// Notes that the party has gained a rune, or a spell on which to spend those that it has kept.
    pub(in crate::game) fn reconsider_runes(&mut self) {
        self.owes_rune_choice = true;
    }

    /// Puts up a rune's choice once there is nothing to fight or to read. With fewer than two spells to choose
    /// from, the rune is kept without a word.
    pub(in crate::game) fn offer_rune(&mut self, out: &mut Outbox) {
        if self.popups.is_quiet() && std::mem::take(&mut self.owes_rune_choice) {
            let spells = &self.field.party.build.spells;
            if spells.can_raise() && spells.raisable().count() > 1 {
                self.open(RuneScreen::unasked(spells), out);
            }
        }
    }

    /// After a rune is spent, asks about the next in the same way: unasked, or from the pause menu.
    fn go_on_with_runes(&mut self, out: &mut Outbox) {
        self.owes_rune_choice = matches!(self.phase, Phase::Running);
        if !self.owes_rune_choice {
            self.phase = Phase::Menu(ScreenStack::of(self.pause_screen()));
            if self.build().spells.can_raise() {
                self.open(RuneScreen::new(&self.build().spells), out);
            }
        }
    }

    /// Puts up the sentence screen unasked, with its cursor on a word that has just been found.
    pub(in crate::game) fn open_sentences(&mut self, found: Option<Word>, out: &mut Outbox) {
        self.open(SentencesScreen::unasked(&self.build().words, found), out);
    }

    pub(super) fn pause_screen(&self) -> PauseScreen {
        PauseScreen::new(self.build(), self.field.is_at_rest(), self.own_item)
    }

    pub(super) fn work_screens(&mut self, controls: &mut Controls, out: &mut Outbox) -> Option<Decision> {
        let Phase::Menu(screens) = &mut self.phase else { return None };
        let decision = screens.step(controls, out);
        if screens.is_empty() {
            self.phase = Phase::Running;
        }
        decision.inspect(|decision| self.carry_out(decision, out))
    }

    fn carry_out(&mut self, decision: &Decision, out: &mut Outbox) {
        let party = &mut self.field.party;
        match *decision {
            Decision::TakeUpgrade(upgrade) => {
                party.choose(upgrade);
                out.tell(Event::UpgradeChosen(upgrade));
            }
            Decision::RaiseSpell(spell) => {
                party.build.spells.raise(spell);
                out.tell(Event::SpellRaised(spell));
                self.go_on_with_runes(out);
            }
            Decision::SwapSpells(first, second) => party.build.spells.swap(first, second),
            // The screen has tried the move on its own copy of the words.
            Decision::PlaceWord(word, place) => _ = party.build.words.place(word, place),
            Decision::TakeWord(place) => _ = party.build.words.take(place),
            Decision::ShowSentences => self.open(SentencesScreen::new(&self.build().words), out),
            Decision::EditBlank(blank, edit) => self.field.edit_blank(blank, edit),
            Decision::ShowRunes => self.open(RuneScreen::new(&self.build().spells), out),
            Decision::ShowSpellOrder => self.open(SpellOrderScreen::new(&self.build().spells), out),
            // These are the mode's to carry out.
            Decision::ShowMap
            | Decision::ShowOptions(_)
            | Decision::Travel { .. }
            | Decision::StartOver
            | Decision::ShowCredits
            | Decision::ChooseWord(..)
            | Decision::AskToGiveUp
            | Decision::GiveUp
            | Decision::BeginTrial
            | Decision::LeaveTrial => {}
        }
    }
}
