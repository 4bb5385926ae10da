//! What the game asks of the world outside it. The runner carries these out after each tick.

use serde::Serialize;

use super::endless::{Run, RunChoice};
use super::{Nudge, PartyChange, Record, Save, Setting, Slot, Splits};
use crate::field::HeroId;
use crate::input::Action;
use crate::rules::{Difficulty, Players};

#[derive(Clone, Debug, Serialize)]
pub enum Request {
    /// Write this to the slot being played, if there is one.
    Save(Box<Save>),
    /// Start a new campaign in that slot. The player has agreed to lose what it holds.
    NewGame(Slot, Difficulty),
    /// Start from that slot's save, or from its previous good one.
    Continue(Slot),
    /// Start the Oni Trial.
    Trial,
    /// Open the trial's menu and score table.
    Hall,
    /// Enter this in the score table.
    KeepScore(Box<Record>),
    /// Play the replay of that place in the table, from 0.
    Watch(usize),
    /// Start a Rematch.
    Rematch(Difficulty),
    /// Keep this finished Rematch, if it is the fastest on its difficulty by that many players.
    KeepTime(Difficulty, Players, Splits),
    /// Open the Unwritten's start screen.
    Lobby,
    BeginRun(RunChoice),
    /// Write [`Game::saved_run`](super::Game::saved_run), to be gone on with.
    SaveRun,
    /// Score this run, which has ended.
    KeepRun(Box<Run>),
    /// Play the replay of that place in the table of runs, from 0.
    WatchRun(usize),
    /// Save, and open the title.
    Title,
    /// Save, and close the game.
    Quit,
    /// Apply [`Options::adjust`](super::Options::adjust), and hand changed assists back to the game.
    Adjust(Setting, Nudge),
    /// Show the game in the language before or after this one.
    Language(Nudge),
    /// Hand this difficulty back to the game.
    Difficulty(Difficulty),
    /// Give the second seat to this player, and bring in the second hero if he is not there.
    Join(Joiner),
    /// Hand this change back to the game.
    ChangeParty(PartyChange),
    /// Bind the next key or button pressed, which the game itself should not see.
    Rebind(Binding),
    ResetBindings,
    /// Play the game in that place on the shelf instead. Only a window does this, and only for a player.
    ChangeGame(u16),
    /// Only a window does this, and only for a player.
    Use(Tool),
    /// Give GIFs the style before or after this one.
    GifStyle(Nudge),
}

/// Something that works the window rather than the game. Each has a function key, and a row in the pause menu's tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, Serialize)]
pub enum Tool {
    Screenshot,
    Gif,
    /// Photo mode.
    Photo,
    Crt,
    FullScreen,
    Inspector,
    Painter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, enum_map::Enum, Serialize)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    /// It has no bindings.
    Touch,
}

/// One set of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, Serialize)]
pub enum Scheme {
    /// The keyboard, for a player who has it all.
    Keys,
    /// The first player's keys, when two share the keyboard.
    LeftKeys,
    RightKeys,
    Pad,
    /// The second player's pad.
    SecondPad,
}

impl Scheme {
    pub fn device(self) -> Device {
        match self {
            Self::Keys | Self::LeftKeys | Self::RightKeys => Device::Keyboard,
            Self::Pad | Self::SecondPad => Device::Pad,
        }
    }

    /// Whose it is. The whole keyboard counts as the first player's, though either may have it.
    pub(crate) fn seat(self) -> HeroId {
        HeroId(matches!(self, Self::RightKeys | Self::SecondPad).into())
    }
}

/// Who is to take the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Joiner {
    /// A player with a pad or a keyboard of his own.
    OwnDevice,
    /// A player at the right half of the keyboard.
    SharedKeys,
    Bot,
}

/// One cell of the table of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Binding {
    pub action: Action,
    pub scheme: Scheme,
    pub place: BindingPlace,
}

/// Which of an action's keys is meant. Prompts show the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BindingPlace {
    First,
    Second,
}
