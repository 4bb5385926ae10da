//! The style that a map has by its name, which picks its music, its doors and what drifts in its air.

use strum::EnumString;

use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum AreaStyle {
    Forest,
    Dungeon,
    Foundry,
    Loom,
    Yard,
    /// The style of a map with any other name.
    Plain,
}

impl AreaStyle {
    pub fn of(level: &Level) -> Self {
        level.area().parse().unwrap_or(Self::Plain)
    }
}
