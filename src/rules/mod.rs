//! The game's numbers, as tables and pure functions. Nothing here knows of drawing, devices or files.

pub mod attack;
mod build;
pub(crate) mod character;
mod difficulty;
pub mod elements;
pub mod enemies;
pub(crate) mod gifts;
pub mod hazards;
mod loadout;
pub mod oni;
mod orbs;
pub mod pickups;
pub mod powers;
pub mod projectiles;
pub mod rematch;
pub mod rewards;
mod roster;
pub mod skills;
pub(crate) mod spellbook;
pub(crate) mod spells;
pub(crate) mod tree;
pub mod trial;
pub(crate) mod units;
pub mod vitals;
pub mod weapons;
pub mod yaku;

pub use build::Build;
pub use character::{Character, Form};
pub use difficulty::Difficulty;
pub use enemies::EnemyKind;
pub use gifts::Gift;
pub use orbs::Orb;
pub use pickups::{Item, Size};
pub use powers::Power;
pub use projectiles::Projectile;
pub use rewards::Reward;
pub use roster::{MOST_HEROES, Roster};
pub use spells::Spell;
pub use tree::Upgrade;
pub use units::{Energy, Experience, Percent, Rank};

pub(crate) use attack::Element;
pub(crate) use loadout::Loadout;
pub(crate) use spellbook::Spellbook;
pub(crate) use units::{Degrees, Force, Health, SECOND, Ticks};
pub(crate) use vitals::Vitals;
