//! What every brain must be able to do.

use super::{Intent, Turn};
use crate::field::ShellState;
use crate::field::lair::LairPiece;
use crate::level::Placement;
use crate::rules::enemies::BOSS_PHASES;

/// An enum of named states that turns what an enemy senses into an intent.
pub trait Brain: Default {
    /// The shell that its enemy starts in.
    const CASING: Option<ShellState> = None;
    /// What a boss brings to the room in each phase.
    const LAIR: [&[LairPiece]; BOSS_PHASES as usize] = [&[], &[], &[]];

    /// Whether it has a trick of its own for a champion. If not, a champion calls for help.
    const HAS_TRICK: bool = false;

    /// The state that it begins in, and goes back to when it is interrupted.
    fn first(_placed: Placement) -> Self {
        Self::default()
    }

    /// Runs one tick, in which it may move to another state.
    fn think(&mut self, turn: &mut Turn) -> Intent;

    /// Tells a boss's brain, which has just gone back to its first state, that a new phase begins.
    fn change_phase(&mut self) {}
}
