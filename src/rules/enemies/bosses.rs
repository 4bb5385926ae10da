//! The rows of the bosses and their parts, and the numbers that their fights share.

use super::species::PLAIN;
use super::{Affinity, Footing, Species, Stature};
use crate::rules::{Difficulty, Element, Experience, Health, Size};

/// The damage of each stamp with which the Big Charger fires.
pub const STAMP: Health = Health(60.0);
pub(crate) const BOSS_PHASES: u8 = 3;
/// How many souls a boss sheds at each phase.
pub(crate) const PHASE_SOULS: u8 = 4;
/// The share of damage that reaches a boss who is braced.
pub const BRACED_LEAK: f32 = 0.2;
/// How far the picture of a large boss reaches from its centre, in pixels: left and up, and then right and down.
pub const GIANT_REACH: [[f32; 2]; 2] = [[80.0, 88.0], [80.0, 72.0]];
/// The share of his speed that a hero keeps in a web.
pub const WEBBED_SPEED: f32 = 0.5;

impl Difficulty {
    /// The heart that a boss sheds with his souls at each phase.
    pub(crate) fn phase_heart(self) -> Option<Size> {
        match self {
            Self::Story => Some(Size::Large),
            Self::Normal => Some(Size::Small),
            Self::Hard => None,
        }
    }

    /// How many times as long as usual a boss lies open.
    pub(crate) fn opening_length(self) -> f32 {
        if self == Self::Story { 2.0 } else { 1.0 }
    }
}

pub(super) const BIG_CHARGER: Species = Species {
    stature: Stature::Boss,
    health: Health(6900.0),
    weight: 40.0,
    defence: 0.2,
    radius: 14.0,
    speed: 0.6,
    touch: Health(60.0),
    blow: Health(150.0),
    bullet: Health(50.0),
    experience: Experience(200.0),
    ..PLAIN
};
pub(super) const KILN: Species = Species {
    health: Health(6800.0),
    defence: 0.3,
    radius: 34.0,
    speed: 0.55,
    touch: Health(110.0),
    blow: Health(190.0),
    bullet: Health(130.0),
    experience: Experience(300.0),
    affinities: &[(Element::Shock, Affinity::Harm(Health(40.0)))],
    ..BIG_CHARGER
};
pub(super) const MOTH_QUEEN: Species = Species {
    footing: Footing::Flies,
    health: Health(13_200.0),
    radius: 28.0,
    speed: 1.3,
    touch: Health(100.0),
    blow: Health(230.0),
    bullet: Health(120.0),
    experience: Experience(400.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(20.0)))],
    ..BIG_CHARGER
};
pub(super) const REDACTOR: Species = Species {
    health: Health(9600.0),
    speed: 0.7,
    blow: Health(200.0),
    experience: Experience::ZERO,
    affinities: &[],
    ..MOTH_QUEEN
};
pub(super) const SHEAR: Species = Species {
    stature: Stature::Invulnerable,
    footing: Footing::Flies,
    weight: 40.0,
    radius: 11.0,
    speed: 2.2,
    blow: Health(130.0),
    ..PLAIN
};
pub(super) const COCOON: Species = Species {
    stature: Stature::Large,
    footing: Footing::Rooted,
    health: Health(260.0),
    radius: 9.0,
    affinities: &[(Element::Fire, Affinity::Harm(Health(120.0)))],
    ..PLAIN
};
pub(super) const MOTHLING: Species = Species {
    footing: Footing::Flies,
    health: Health(70.0),
    weight: 0.7,
    radius: 6.0,
    speed: 1.3,
    blow: Health(60.0),
    ..PLAIN
};
