//! The three save slots, and what the title shows of each.

use serde::{Deserialize, Serialize};

use crate::level::ObjectId;
use crate::rules::Difficulty;

/// One of the three places for a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Slot(u8);

impl Slot {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Slot {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|slot| slot.0 == number).ok_or("a slot is 1, 2 or 3")
    }
}

impl From<Slot> for u8 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

/// What the title shows of a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub area: String,
    /// The last waystone that was touched in that area, if any was.
    pub waystone: Option<ObjectId>,
    #[serde(default)]
    pub difficulty: Difficulty,
    pub level: u16,
    /// The time played, in ticks.
    pub ticks: u64,
    pub plots: u32,
    pub finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotState {
    #[default]
    Empty,
    Saved(Summary),
    /// The save cannot be read, but the one before it can, and is offered.
    Previous(Summary),
    /// Damaged or from a newer version, with nothing to offer in its place.
    Unreadable,
}

/// The three slots as the title finds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveSlots {
    pub slots: [SlotState; 3],
    /// The slot that was saved to last.
    pub latest: Option<Slot>,
    /// Whether the credits were seen in a game that may be in no slot now.
    #[serde(default)]
    pub has_seen_credits: bool,
    /// How many games are on the shelf, with Glyphbound. It is 0 if that is the only one.
    #[serde(default)]
    pub shelved: u16,
}

impl SaveSlots {
    /// Whether the story has been finished, so that the title offers Rematch and the credits.
    pub(crate) fn opens_rematch(&self) -> bool {
        let is_finished = |slot: &SlotState| matches!(slot, SlotState::Saved(summary) | SlotState::Previous(summary) if summary.finished);
        self.has_seen_credits || self.slots.iter().any(is_finished)
    }
}
