//! Patches of danger that enemies leave: each gives its warning, then harms for a while.

use serde::Serialize;

use super::{Capsule, Culprit, HitKind};
use crate::rules::{Element, Health, Ticks};

/// The life of a zone that lasts until something clears it.
const LASTING: Ticks = Ticks::secs(3600.0);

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
    /// Masonry that the Big Charger shakes down.
    Rock,
    /// Fire or ice that the Kiln sends up through the floor.
    Spike,
    /// A strand that the Moth Queen draws across the screen.
    Silk,
    /// A pool of the Kiln's molten metal.
    Slag,
    /// A web of the Moth Queen's. It slows a hero, and does him no harm.
    Web,
    /// An edge of the floor that the Redactor has blacked out.
    Margin,
}

impl ZoneKind {
    /// How long it is shown before it harms.
    pub(crate) fn warning(self) -> Ticks {
        match self {
            Self::Slam => Ticks::ZERO,
            Self::Flame | Self::Thread => Ticks::secs(0.4),
            Self::Slug | Self::Strike => Ticks::secs(0.9),
            Self::Spike => Ticks::secs(0.7),
            Self::Rock | Self::Silk => Ticks::secs(0.9),
            Self::Slag | Self::Web | Self::Margin => Ticks::secs(1.6),
        }
    }

    /// How long it harms.
    pub(crate) fn life(self) -> Ticks {
        match self {
            Self::Slam | Self::Slug => Ticks(6.0),
            Self::Flame => Ticks::secs(2.5),
            Self::Thread => Ticks::secs(1.5),
            Self::Strike => Ticks::secs(0.4),
            Self::Rock => Ticks(6.0),
            Self::Spike => Ticks::secs(0.3),
            Self::Silk => Ticks::secs(1.2),
            Self::Slag | Self::Web | Self::Margin => LASTING,
        }
    }

    /// Whether it is part of a boss's lair, and stays as long as that does.
    pub fn is_lasting(self) -> bool {
        self.life() == LASTING
    }

    /// Whether an element puts it out.
    pub(crate) fn yields_to(self, element: Element) -> bool {
        matches!(
            (self, element),
            (Self::Flame | Self::Slag, Element::Water | Element::Frost) | (Self::Web, Element::Fire)
        )
    }

    pub(super) fn manner(self) -> HitKind {
        match self {
            Self::Slam | Self::Slug => HitKind::Blow,
            Self::Flame => HitKind::Ground,
            Self::Thread | Self::Strike => HitKind::Beam,
            Self::Rock => HitKind::Blow,
            Self::Silk => HitKind::Beam,
            Self::Spike | Self::Slag | Self::Web | Self::Margin => HitKind::Ground,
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
