//! What a screen is given for one tick, and what it can do with it.

use crate::game::Motors;
use crate::game::controls::Controls;
use crate::game::outbox::Outbox;
use crate::level::{Edit, ObjectId, ThingId};
use crate::rules::unwritten::Erratum;
use crate::rules::words::{Place, Word};
use crate::rules::{Spell, Upgrade};

/// A screen's behaviour.
///
/// `Any` is the type that holds any screen. A screen cannot name that type, which names the screen, so it
/// asks for `Any: From<Other>` for each other screen that it opens.
pub trait Interactive<Any> {
    /// Runs one tick in front of the other open screens.
    fn step(&mut self, context: &mut Context<Any>);
}

/// A change to the stack of open screens.
pub enum Navigation<Any> {
    Open(Any),
    Close,
}

/// Something picked on a screen that only the mode beneath it can carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    TakeUpgrade(Upgrade),
    RaiseSpell(Spell),
    /// Swap the spells in these two places of the bar.
    SwapSpells(usize, usize),
    PlaceWord(Word, Place),
    /// Take the word in this place out of its sentence.
    TakeWord(Place),
    ShowSentences,
    EditBlank(ThingId, Edit),
    ShowRunes,
    ShowSpellOrder,
    ShowMap,
    ShowOptions(Motors),
    Travel {
        area: String,
        waystone: ObjectId,
    },
    /// Begin the Rematch again from its first boss.
    StartOver,
    ShowCredits,
    BeginTrial,
    LeaveTrial,
    /// Take this word, and with it any curse that is its price.
    ChooseWord(Word, Option<Erratum>),
    AskToGiveUp,
    /// End the run of the Unwritten.
    GiveUp,
}

pub struct Context<'a, Any> {
    pub controls: &'a mut Controls,
    pub out: &'a mut Outbox,
    pub navigation: Option<Navigation<Any>>,
    pub decision: Option<Decision>,
}

impl<Any> Context<'_, Any> {
    /// Puts another screen in front of this one.
    pub fn open(&mut self, screen: impl Into<Any>) {
        self.navigation = Some(Navigation::Open(screen.into()));
    }

    /// Goes back to what is beneath this screen.
    pub fn close(&mut self) {
        self.navigation = Some(Navigation::Close);
    }

    pub fn decide(&mut self, decision: Decision) {
        self.decision = Some(decision);
    }
}
