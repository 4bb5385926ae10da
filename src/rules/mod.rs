//! The game's numbers, as tables and pure functions. Nothing here knows of drawing, devices or files.

pub mod attack;
pub mod character;
pub mod elements;
pub mod enemies;
pub mod gifts;
pub mod glyphs;
pub mod hazards;
pub mod oni;
pub mod pickups;
pub mod skills;
pub mod spellbook;
pub mod spells;
pub mod tree;
pub mod trial;
pub mod units;
pub mod vitals;
pub mod weapons;
pub mod yaku;

pub use character::{Build, Character, Form};
pub use elements::Element;
pub use enemies::EnemyKind;
pub use gifts::Gift;
pub use glyphs::Glyph;
pub use pickups::{Item, Orb, Size};
pub use spellbook::Spellbook;
pub use spells::Spell;
pub use tree::{Loadout, Upgrade};
pub use units::{Degrees, Energy, Experience, Force, Health, Percent, Rank, SECOND, Ticks};
pub use vitals::Vitals;
