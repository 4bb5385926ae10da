//! Played tests: each builds a small scene, gives it inputs, and looks at what a player would see.

#![expect(
    clippy::disallowed_methods,
    reason = "some tests read the shipped pictures, or make a folder of their own"
)]

mod acting;
mod arena;
mod balance;
mod blanks;
mod bosses;
mod cart;
mod coop;
mod duel;
mod elements;
mod enemies;
mod game;
mod growth;
mod hazards;
mod invariants;
mod looks;
mod moving;
mod palette;
mod photo;
mod pickups;
mod places;
mod powers;
mod rewind;
mod roster;
mod seats;
mod situations;
mod skills;
mod snapshots;
mod spells;
mod touch;
mod unwritten;
mod weapons;
mod word_looks;
mod words;
mod yard;

use std::sync::LazyLock;

use glyphbound::assets::Content;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// The shipped pages, maps and texts, loaded once for all the tests.
static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
