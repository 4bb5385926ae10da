//! Played tests: each builds a small scene, gives it inputs, and looks at what a player would see.

mod arena;
mod balance;
mod bosses;
mod duel;
mod elements;
mod enemies;
mod game;
mod glyphs;
mod growth;
mod hazards;
mod invariants;
mod looks;
mod moving;
mod pickups;
mod places;
mod skills;
mod spells;
mod weapons;

use std::sync::LazyLock;

use glyphbound::assets::{Content, Source};

/// The shipped pages, maps and texts, loaded once for all the tests.
static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(Source::default()).unwrap().0);
