//! Patches of danger that enemies leave: each gives its warning, then harms for a while.

use serde::Serialize;

use super::{Capsule, Culprit, HitKind};
use crate::rules::{Health, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ZoneKind {
    /// The shock of a slam, an eruption or a spatter. Its maker's pose was the warning.
    Slam,
    /// A cinder's fire, which water and frost put out.
    Flame,
    /// A type slug that falls from above.
    Slug,
    /// The thread that a needle draws behind it.
    Thread,
    /// A line that the Redactor strikes out.
    Strike,
}

impl ZoneKind {
    /// How long it is shown before it harms.
    pub(crate) fn warning(self) -> Ticks {
        match self {
            Self::Slam => Ticks::ZERO,
            Self::Flame | Self::Thread => Ticks::secs(0.4),
            Self::Slug | Self::Strike => Ticks::secs(0.9),
        }
    }

    /// How long it harms.
    pub(crate) fn life(self) -> Ticks {
        match self {
            Self::Slam | Self::Slug => Ticks(6.0),
            Self::Flame => Ticks::secs(2.5),
            Self::Thread => Ticks::secs(1.5),
            Self::Strike => Ticks::secs(0.4),
        }
    }

    pub(super) fn manner(self) -> HitKind {
        match self {
            Self::Slam | Self::Slug => HitKind::Blow,
            Self::Flame => HitKind::Ground,
            Self::Thread | Self::Strike => HitKind::Beam,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Zone {
    pub kind: ZoneKind,
    pub shape: Capsule,
    pub damage: Health,
    pub age: Ticks,
    /// Whether its warning is over, so that it harms.
    pub live: bool,
    /// The enemy that laid it.
    #[serde(skip)]
    pub culprit: Option<Culprit>,
}

impl Zone {
    pub(super) fn new(kind: ZoneKind, shape: Capsule, damage: Health) -> Self {
        Self { kind, shape, damage, age: Ticks::ZERO, live: false, culprit: None }
    }
}
