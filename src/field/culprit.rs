//! What can wound a hero. It is carried from an attack to the wound so that a death can name it. No rule reads it,
//! so it is not in the hash.

use strum::{Display, EnumIter};

use crate::level::ThingId;
use crate::rules::EnemyKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// An enemy's body, or something that it fired or laid. `thing` is the map's, unless it was summoned.
    Enemy {
        kind: EnemyKind,
        thing: Option<ThingId>,
    },
    Peril(Peril),
}

/// A danger that is no enemy's doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Peril {
    Laser,
    FireFloor,
    BurningGrass,
    Lava,
    Gap,
    /// Bolt, come back through water or a wet enemy.
    Shock,
    /// A boss of the Unwritten has been fought for too long.
    Deadline,
}

impl From<Peril> for Culprit {
    fn from(peril: Peril) -> Self {
        Self::Peril(peril)
    }
}
