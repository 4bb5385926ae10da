//! A place where one file names what another must define.

use strum::Display;

use crate::name::Name;
use crate::problem::Problem;

/// What an artist can add under a name of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum NameKind {
    #[strum(to_string = "tune")]
    Tune,
    #[strum(to_string = "effect")]
    Effect,
    #[strum(to_string = "row of [enemies] in the looks")]
    Enemy,
    #[strum(to_string = "row of [villagers] in the looks")]
    Villager,
    #[strum(to_string = "row of [projectiles] in the looks")]
    Projectile,
    /// A hero, a villager or an enemy.
    #[strum(to_string = "row of [villagers] or [enemies] in the looks")]
    Actor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub kind: NameKind,
    pub name: Name,
    /// Where it is, and the first half of what is said if there is no such thing.
    pub place: Problem,
}
