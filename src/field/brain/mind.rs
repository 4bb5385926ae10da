//! One enemy's brain, with the clock that times its states.

use serde::Serialize;

use super::turn::Clock;
use super::{AnyBrain, Intent, Senses, Turn};
use crate::field::ShellState;
use crate::field::dice::{Dice, Seconds};
use crate::field::lair::Piece;
use crate::level::Placement;
use crate::rules::Ticks;

/// How long an enemy takes to collect itself after an interruption.
const RECOVERY_TIME: Ticks = Ticks::secs(0.6);
/// How long an enemy waits before its first move. It varies, so that a group does not act as one.
const STAGGER_TIME: Seconds = 0.2..1.2;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mind {
    brain: AnyBrain,
    /// The brain as it began, to which an interruption returns it.
    first: AnyBrain,
    clock: Clock,
}

impl Mind {
    pub fn new(placed: Placement, dice: &mut Dice) -> Self {
        let brain = AnyBrain::first(placed);
        Self { brain, first: brain, clock: Clock::new(dice.time(STAGGER_TIME)) }
    }

    /// The shell that its enemy starts in.
    pub fn first_casing(&self) -> Option<ShellState> {
        self.brain.casing()
    }

    /// What its boss brings to the room in a phase.
    pub fn lair(&self, phase: u8) -> &'static [Piece] {
        self.brain.lair(phase)
    }

    pub fn start_over(&mut self) {
        self.brain = self.first;
        self.clock.start(RECOVERY_TIME);
    }

    pub fn change_phase(&mut self) {
        self.brain.change_phase();
    }

    pub fn think(&mut self, senses: Senses, dice: &mut Dice) -> Intent {
        let turn = &mut Turn::new(senses, &mut self.clock, dice);
        let progress = turn.progress();
        let mut intent = self.brain.think(turn);
        if intent.stance.pose == turn.me.stance.pose {
            intent.stance.progress = progress;
        }
        intent
    }
}
