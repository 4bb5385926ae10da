//! What happened in a tick outside the field, for the view to make sound and sparkle of.

use super::PartyChange;
use crate::rules::words::Word;
use crate::rules::{Spell, Upgrade};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    CursorMoved,
    Picked,
    Refused,
    WentBack,
    MenuOpened,
    TutorialOpened,
    /// A bark began.
    Barked,
    /// A press ended a speech.
    SpeechEnded,
    /// A level-up or a rune put up its choice.
    ChoiceOpened,
    UpgradeChosen(Upgrade),
    /// A level gave the only upgrade that was left.
    UpgradeGiven(Upgrade),
    SpellRaised(Spell),
    /// A word was picked up on the sentence screen.
    WordLifted,
    /// A word was put down there, or taken out of its sentence.
    WordSet,
    /// A word was put down that made its sentence whole.
    SentenceMade,
    /// A plot called for the sound effect of this name.
    SoundCalled(String),
    /// The hero set off from one waystone to another.
    Travelled,
    /// The hero came back from death.
    Revived,
    /// The second player came, went or traded heroes, just before this tick.
    PartyChanged(PartyChange),
    /// A room of the Unwritten was won.
    PrizeAppeared,
    DoorsOpened,
    WordChosen(Word),
    /// The party gained room for another sentence.
    SentenceGained,
}
