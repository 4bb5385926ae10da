//! A map's style, which picks its doors, what drifts in its air, and its music if it names none.

use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum AreaStyle {
    Forest,
    Dungeon,
    Foundry,
    Loom,
    Yard,
    Plain,
}

impl AreaStyle {
    /// The style of a map that states none. A room of the Unwritten has its area's.
    pub(super) fn by_name(map: &str) -> Self {
        map.split('/').next().and_then(|area| area.parse().ok()).unwrap_or(Self::Plain)
    }
}
