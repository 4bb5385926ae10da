//! The phases of a tick, which `Field::step` lists. Each borrows only what it needs, and none harms anything
//! directly: they queue hits, which `resolve` applies.

pub mod aura;
pub mod blanks;
pub mod control;
pub mod decoys;
pub mod enemies;
pub mod fight;
pub mod follow;
pub mod hazards;
pub mod lair;
pub mod pickups;
pub mod placing;
pub mod props;
pub mod resolve;
pub mod revival;
pub mod shots;
pub mod theft;
pub mod thread;
pub mod words;
pub mod zones;

mod reach;
