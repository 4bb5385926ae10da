//! What the elements do to an enemy, beyond the usual.

use serde::Serialize;

use crate::rules::attack::{Affliction, Payload};
use crate::rules::{Element, Health, Ticks};

/// What an element does to one kind of enemy, beyond the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Affinity {
    /// The element does nothing to it.
    Immune,
    /// The element does this much damage on top.
    Harm(Health),
    /// The element does this much damage on top and stuns it, even through its shield.
    Disable(Health, Ticks),
}

impl Affinity {
    pub(crate) fn rewrite(self, payload: Payload) -> Payload {
        match self {
            Self::Immune => Payload { push: payload.push, ..Payload::HARMLESS },
            Self::Harm(extra) => Payload { damage: payload.damage + extra, ..payload },
            Self::Disable(extra, stun) => Self::Harm(extra).rewrite(payload).causing(Affliction::Stun(stun)),
        }
    }
}

/// A casing that turns most damage until the opposite element wears it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shell {
    Hot,
    Ice,
}

impl Shell {
    /// How much of a shell one hit of this element wears away. A rime's shell is 1 thick.
    pub(crate) fn wear(self, element: Element) -> f32 {
        match (self, element) {
            (Self::Hot, Element::Water) | (Self::Ice, Element::Fire) => 1.0,
            (Self::Hot, Element::Frost) => 0.3,
            _ => 0.0,
        }
    }
}
