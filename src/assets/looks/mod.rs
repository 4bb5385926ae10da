//! Reads `charset/looks.toml`, which says where each animation is, how fast it runs, and what glow and sounds
//! go with it. Only the view reads the result, so no edit to the file can change how the game plays.

mod animation;
mod art;
mod catalogue;
pub mod cue;
mod cutter;
mod enemies;
mod enemy_pose;
mod font;
mod frame;
mod glow;
mod heroes;
mod moves;
mod notes;
mod oni;
pub mod palette;
mod parts;
mod projectiles;
mod props;
mod rows;
mod spells;
pub(super) mod table;
mod words;

pub use animation::Animation;
pub use art::Art;
pub use catalogue::Looks;
pub use font::{Face, Font, Letter};
pub use frame::Frame;

pub(super) use catalogue::{FILE, LooksFile};
pub(crate) use enemies::{Defeat, EnemyLook, Entrance, Streak};
pub(crate) use enemy_pose::EnemyPose;
pub(crate) use glow::Glow;
pub(crate) use heroes::HeroLook;
pub(crate) use moves::{Move, MoveBeat, MovePose};
pub(crate) use parts::{Bearing, Fume, Part, PartLook};
pub(crate) use projectiles::ProjectileLook;
pub(crate) use props::{BreakableLook, BridgeLook, Cloud, DoorLook, FixtureLook, PropLook, VillagerLook};
pub(crate) use spells::{ConeFilling, Trail};

/// The game's name, in `charset/pictures/`.
pub(crate) const LOGO: &str = "logo";

#[cfg(test)]
mod tests;
