//! The assists that reach the field.

use serde::Serialize;

use crate::rules::Percent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FieldAssists {
    /// The share of each wound that a hero takes.
    pub damage_taken: Percent,
    /// A hero attacks by himself whenever an enemy is the target.
    pub auto_fire: bool,
}

impl Default for FieldAssists {
    fn default() -> Self {
        Self { damage_taken: Percent::WHOLE, auto_fire: false }
    }
}
