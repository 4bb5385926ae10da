//! Patches of danger that enemies leave: each gives its warning, then harms for a while.

use glam::Vec2;
use serde::Serialize;

use super::{Capsule, Culprit, HitKind};
use crate::rules::enemies::BLOW_FORCE;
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
    /// A ladle's metal. Its flight is the warning, and then it lies in a pool that water and frost put out.
    Molten,
    /// A lodestone's burst. Its maker's pose was the warning.
    Filings,
    /// A bobbin's loop as it is pulled tight. The loop was the warning.
    Noose,
    /// A piece of a tangle's creeping thread. Fire runs along all that are joined.
    Snarl,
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
            Self::Slam | Self::Filings | Self::Noose => Ticks::ZERO,
            Self::Flame | Self::Thread => Ticks::secs(0.4),
            Self::Snarl => Ticks::secs(0.5),
            Self::Molten => Ticks::secs(0.9),
            Self::Slug | Self::Strike => Ticks::secs(0.9),
            Self::Spike => Ticks::secs(0.7),
            Self::Rock | Self::Silk => Ticks::secs(0.9),
            Self::Slag | Self::Web | Self::Margin => Ticks::secs(1.6),
        }
    }

    /// How long it harms.
    pub(crate) fn life(self) -> Ticks {
        match self {
            Self::Slam | Self::Slug | Self::Filings | Self::Noose => Ticks(6.0),
            Self::Molten => Ticks::secs(3.0),
            Self::Snarl => Ticks::secs(4.0),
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
            (Self::Flame | Self::Molten | Self::Slag, Element::Water | Element::Frost)
                | (Self::Snarl | Self::Web, Element::Fire)
        )
    }

    /// The force with which it throws a hero out. Some hold him, so that he has to walk out himself.
    pub(super) fn force(self) -> f32 {
        if matches!(self, Self::Molten | Self::Noose | Self::Snarl) { 0.0 } else { BLOW_FORCE }
    }

    pub(super) fn manner(self) -> HitKind {
        match self {
            Self::Slam | Self::Slug | Self::Filings => HitKind::Blow,
            Self::Flame | Self::Molten | Self::Snarl => HitKind::Ground,
            Self::Thread | Self::Noose | Self::Strike => HitKind::Beam,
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
    /// The place that it was thrown or has spread from.
    pub origin: Vec2,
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
        Self { kind, shape, origin: shape.from, damage, age: Ticks::ZERO, live: false, culprit: None }
    }
}
