//! A clause: a then with its hows, which is what happens, whatever set it off.

use serde::Serialize;

use super::{EffectRow, How, Then, Word, WordKind};
use crate::rules::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clause {
    pub then: Then,
    pub hows: [Option<How>; 2],
}

/// Why a word cannot go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("`{word}` is a {} word, where a {wanted} word belongs", word.kind())]
    Kind { word: Word, wanted: WordKind },
    #[error("`{how}` cannot be placed on `{then}`")]
    Idle { how: How, then: Then },
    #[error("`{0}` and `{1}` cannot stand in one sentence")]
    Clash(How, How),
    #[error("`{0}` is one tile, and can be used only once")]
    Repeated(Word),
    #[error("the party does not have `{0}`")]
    Missing(Word),
    #[error("the party has no room for that sentence")]
    NoRoom,
}

impl From<Then> for Clause {
    fn from(then: Then) -> Self {
        Self { then, hows: [None; 2] }
    }
}

impl Clause {
    pub fn hows(self) -> impl Iterator<Item = How> + Clone {
        self.hows.into_iter().flatten()
    }

    pub fn words(self) -> impl Iterator<Item = Word> + Clone {
        [Word::Then(self.then)].into_iter().chain(self.hows().map(Word::How))
    }

    pub fn has(self, how: How) -> bool {
        self.hows.contains(&Some(how))
    }

    /// The then's row, as the hows edit it.
    pub fn row(self) -> EffectRow {
        let mut row = self.then.row();
        self.hows().for_each(|how| how.edit(&mut row, self.then));
        row
    }

    /// The element that it brings to ground, mechanisms and enemies.
    pub fn element(self) -> Option<Element> {
        self.row().payload.element
    }

    /// Whether an enemy can wear it: all its words must mean something when they are turned on a hero.
    pub fn can_be_worn(self) -> bool {
        let then_serves = !matches!(self.then, Then::Double | Then::Detonate | Then::Erase | Then::Shout);
        let how_serves = |how: How| {
            use How::{Afar, Later, Lingering, Onward, Seeking, Twice, Wide};
            how.fits(self.then) && matches!(how, Twice | Wide | Lingering | Afar | Onward | Later | Seeking)
        };
        then_serves && self.hows().all(how_serves)
    }
}
