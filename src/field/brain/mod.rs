//! Enemies' brains. Each is an enum of named states that turns what it senses into an intent.

mod big_charger;
mod blot;
mod bulwark;
mod burrower;
mod charger;
mod cinder;
mod flyer;
mod intent;
mod kiln;
mod moth_queen;
mod needle;
mod rambler;
mod redactor;
mod rime;
mod shear;
mod spinner;
mod spitter;
mod turn;
mod turret;

use serde::Serialize;

pub use intent::{Deed, Guard, Intent, Pose, Stance};
pub use turn::Senses;
use turn::{Clock, Turn};

use super::Casing;
use super::dice::Dice;
use crate::level::Placement;
use crate::rules::{EnemyKind, Ticks};

/// How long an enemy takes to collect itself after an interruption.
const RECOVERY: Ticks = Ticks::secs(0.6);

#[derive(Clone, Copy, Debug, Serialize)]
enum Brain {
    None,
    Rambler(rambler::Rambler),
    Spitter(spitter::Spitter),
    Burrower(burrower::Burrower),
    Turret(turret::Turret),
    Flyer(flyer::Flyer),
    Charger(charger::Charger),
    Cinder(cinder::Cinder),
    Bulwark(bulwark::Bulwark),
    Rime(rime::Rime),
    Blot(blot::Blot),
    Needle(needle::Needle),
    Spinner(spinner::Spinner),
    BigCharger(big_charger::BigCharger),
    Kiln(kiln::Kiln),
    MothQueen(moth_queen::MothQueen),
    Redactor(redactor::Redactor),
    Shear(shear::Shear),
}

impl Brain {
    /// The state that an enemy begins in, and goes back to when it is interrupted.
    fn first(placed: Placement) -> Self {
        match placed.kind {
            EnemyKind::Dummy => Self::None,
            EnemyKind::Rambler => Self::Rambler(Default::default()),
            EnemyKind::Spitter => Self::Spitter(Default::default()),
            EnemyKind::Burrower => Self::Burrower(Default::default()),
            EnemyKind::Turret => Self::Turret(turret::Turret::Waiting { fixed: placed.facing.is_some() }),
            EnemyKind::Flyer => Self::Flyer(Default::default()),
            EnemyKind::Charger => Self::Charger(Default::default()),
            EnemyKind::Cinder => Self::Cinder(Default::default()),
            EnemyKind::Bulwark => Self::Bulwark(Default::default()),
            EnemyKind::Rime => Self::Rime(Default::default()),
            EnemyKind::Blot | EnemyKind::Blotlet => Self::Blot(Default::default()),
            EnemyKind::Needle => Self::Needle(Default::default()),
            EnemyKind::Spinner => Self::Spinner(Default::default()),
            EnemyKind::BigCharger => Self::BigCharger(Default::default()),
            EnemyKind::Kiln => Self::Kiln(Default::default()),
            EnemyKind::MothQueen => Self::MothQueen(Default::default()),
            EnemyKind::Redactor => Self::Redactor(Default::default()),
            EnemyKind::Shear => Self::Shear(Default::default()),
        }
    }
}

/// A brain, with the clock that times its states.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mind {
    brain: Brain,
    first: Brain,
    clock: Clock,
}

impl Mind {
    pub fn new(placed: Placement, dice: &mut Dice) -> Self {
        let brain = Brain::first(placed);
        // Staggered, so that a group does not act as one.
        Self { brain, first: brain, clock: Clock::new(dice.secs(0.2, 1.2)) }
    }

    /// The shell that its enemy starts in.
    pub fn first_casing(&self) -> Option<Casing> {
        match self.first {
            Brain::Rime(_) => Some(rime::SHELL),
            Brain::Kiln(_) => Some(kiln::FIRST_SHELL),
            _ => None,
        }
    }

    pub fn start_over(&mut self) {
        self.brain = self.first;
        self.clock.start(RECOVERY);
    }

    /// A boss begins a new phase. The Kiln does so by closing up.
    pub fn change_phase(&mut self) {
        if let Brain::Kiln(state) = &mut self.brain {
            *state = kiln::Kiln::Venting;
        }
    }

    pub fn think(&mut self, senses: Senses, dice: &mut Dice) -> Intent {
        let turn = &mut Turn::new(senses, &mut self.clock, dice);
        let progress = turn.progress();
        let mut intent = match &mut self.brain {
            Brain::None => Intent::still(Pose::Idle),
            Brain::Rambler(state) => state.think(turn),
            Brain::Spitter(state) => state.think(turn),
            Brain::Burrower(state) => state.think(turn),
            Brain::Turret(state) => state.think(turn),
            Brain::Flyer(state) => state.think(turn),
            Brain::Charger(state) => state.think(turn),
            Brain::Cinder(state) => state.think(turn),
            Brain::Bulwark(state) => state.think(turn),
            Brain::Rime(state) => state.think(turn),
            Brain::Blot(state) => state.think(turn),
            Brain::Needle(state) => state.think(turn),
            Brain::Spinner(state) => state.think(turn),
            Brain::BigCharger(state) => state.think(turn),
            Brain::Kiln(state) => state.think(turn),
            Brain::MothQueen(state) => state.think(turn),
            Brain::Redactor(state) => state.think(turn),
            Brain::Shear(state) => state.think(turn),
        };
        if intent.stance.pose == turn.me.stance.pose {
            intent.stance.progress = progress;
        }
        intent
    }
}
