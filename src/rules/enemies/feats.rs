//! The names of the bosses' attacks. A boss shows one from its wind-up to its end, so that it can be drawn.

use std::str::FromStr;

use serde::Serialize;
use strum::{EnumString, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Feat {
    Charger(ChargerFeat),
    Kiln(KilnFeat),
    Queen(QueenFeat),
    Redactor(RedactorFeat),
}

/// No two bosses have an attack of the same name.
impl FromStr for Feat {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        (name.parse().map(Self::Charger))
            .or_else(|_| name.parse().map(Self::Kiln))
            .or_else(|_| name.parse().map(Self::Queen))
            .or_else(|_| name.parse().map(Self::Redactor))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum ChargerFeat {
    Charge,
    /// Rings of shards.
    Stamp,
    /// Boulders, which break into shards.
    Hurl,
    /// Rocks from the roof, and a fan of shards.
    Quake,
    /// A spiral of shards.
    Whirl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum KilnFeat {
    /// Sweeping jets of embers, or a spiral of flakes.
    Breathe,
    /// Type slugs, dropped on the hero.
    Cast,
    /// A slam all round it.
    Stomp,
    /// Clinkers or hail, which burst.
    Mortar,
    /// Rows of spikes that run at the hero.
    Fissure,
    /// Turning spokes of embers or flakes.
    Wheel,
    /// The ring with which it closes up in its next shell.
    Vent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum QueenFeat {
    Dive,
    /// A buffet all round her, and then two wings of scales.
    Gale,
    /// Cocoons, which ward her until they hatch.
    Brood,
    /// Eyespots, which follow the hero.
    Gaze,
    /// Strands of silk across the screen.
    Stitch,
    /// A curtain of scales from the top of the screen.
    Storm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum RedactorFeat {
    /// Bars through where the hero stands.
    Strike,
    /// Rings of full stops, which halt and then dart at the hero.
    Ellipsis,
    /// Walls of dashes, each with one hole.
    Rule,
    /// Asterisks, which burst into commas.
    Footnote,
    /// A grid of bars.
    Crosshatch,
    /// Walls of dashes from the side and from above by turns.
    Brackets,
}
