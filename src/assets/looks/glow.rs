//! The three tones of each kind of power, so that a shot, its trail and its burst agree.

use serde::Deserialize;

use super::palette::*;
use super::table::TableReader;
use crate::console::Rgb;
use crate::rules::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    pub core: Rgb,
    pub bright: Rgb,
    pub deep: Rgb,
}

/// A `glow` as the looks file gives it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a glow's name or a list of three colours")]
enum GlowSetting {
    Name(String),
    Tones(Vec<String>),
}

impl Glow {
    pub const PSI: Self = Self::white_hot(PSI, TEAL);
    pub const ONI: Self = Self { core: BLUSH, bright: VIOLET, deep: PLUM };
    pub const GOLD: Self = Self::white_hot(GOLD, AMBER);
    pub const FIRE: Self = Self { core: GOLD, bright: AMBER, deep: CRIMSON };
    pub const BLOOD: Self = Self::white_hot(EMBER, CRIMSON);
    pub const WATER: Self = Self::white_hot(SKY, RIVER);
    pub const FROST: Self = Self::white_hot(MIST, SKY);
    pub const CURSE: Self = Self { core: LEAF, bright: VIOLET, deep: PLUM };
    pub const DANGER: Self = Self::white_hot(BLUSH, HEX_PINK);

    const NAMED: [(&str, Self); 9] = [
        ("psi", Self::PSI),
        ("oni", Self::ONI),
        ("gold", Self::GOLD),
        ("fire", Self::FIRE),
        ("blood", Self::BLOOD),
        ("water", Self::WATER),
        ("frost", Self::FROST),
        ("curse", Self::CURSE),
        ("danger", Self::DANGER),
    ];

    const fn white_hot(bright: Rgb, deep: Rgb) -> Self {
        Self { core: WHITE, bright, deep }
    }

    pub fn of_element(element: Option<Element>) -> Self {
        match element {
            Some(Element::Fire) => Self::FIRE,
            Some(Element::Water) => Self::WATER,
            Some(Element::Frost) => Self::FROST,
            Some(Element::Psi) => Self::PSI,
            Some(Element::Shock) | None => Self::GOLD,
        }
    }

    /// Reads the `glow` that `row` must have.
    pub(super) fn read(row: &mut TableReader) -> Self {
        let glow = match row.require("glow").value("glow") {
            Some(GlowSetting::Name(name)) => {
                Self::NAMED.iter().find(|named| named.0 == name).map(|named| named.1)
            }
            Some(GlowSetting::Tones(tones)) => Self::of_tones(&tones),
            None => return Self::GOLD,
        };
        glow.unwrap_or_else(|| {
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            row.reject("glow", format!("must be one of {names}, or three colours such as \"#62f2dc\""));
            Self::GOLD
        })
    }

    fn of_tones(tones: &[String]) -> Option<Self> {
        let [core, bright, deep] = tones else { return None };
        let colour = |text: &str| text.parse().ok().map(|Hex(colour)| colour);
        Some(Self { core: colour(core)?, bright: colour(bright)?, deep: colour(deep)? })
    }
}
