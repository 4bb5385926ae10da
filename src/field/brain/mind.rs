//! One enemy's brain, with the clock that times its states, and the habits that all brains share.

use serde::Serialize;

use super::turn::Clock;
use super::{AnyBrain, Deed, Intent, Senses, Turn};
use crate::field::dice::{Dice, Seconds};
use crate::field::lair::LairPiece;
use crate::field::shape::heading;
use crate::field::{Pose, ShellState};
use crate::level::Placement;
use crate::rules::Ticks;
use crate::rules::enemies::Bullets;

/// How long an enemy takes to collect itself after an interruption.
const RECOVERY_TIME: Ticks = Ticks::secs(0.6);
/// How long an enemy waits before its first move. It varies, so that a group does not act as one.
const FIRST_WAIT: Seconds = 0.2..1.2;
/// How long a staggered enemy reels.
const REELING_TIME: Ticks = Ticks::secs(0.6);
/// How long after one stagger it cannot be given another, which leaves it time to get an attack off.
const STEADY_TIME: Ticks = Ticks::secs(3.5);
/// How fast an enemy walks round to the heroes, in pixels a tick.
const HURRYING_SPEED: f32 = 1.3;
/// The share of its health at which a champion with no trick of its own calls two of its kind.
const RALLYING_HEALTH: f32 = 0.6;
/// How far to each side of it they appear.
const RALLYING_GAP: f32 = 32.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mind {
    brain: AnyBrain,
    /// The brain as it began, to which an interruption returns it.
    first: AnyBrain,
    clock: Clock,
    /// Whether it is one of the attackers, whose number the difficulty limits.
    attacking: bool,
    /// How much longer it cannot be staggered. For the first part of this it reels.
    steady: Ticks,
    has_rallied: bool,
}

impl Mind {
    pub fn new(placed: Placement, dice: &mut Dice) -> Self {
        let brain = AnyBrain::first(placed);
        let clock = Clock::new(dice.time(FIRST_WAIT));
        Self { brain, first: brain, clock, attacking: false, steady: Ticks::ZERO, has_rallied: false }
    }

    /// The shell that its enemy starts in.
    pub fn first_casing(&self) -> Option<ShellState> {
        self.brain.casing()
    }

    /// What its boss brings to the room in a phase.
    pub fn lair(&self, phase: u8) -> &'static [LairPiece] {
        self.brain.lair(phase)
    }

    pub fn start_over(&mut self) {
        self.brain = self.first;
        self.clock.start(RECOVERY_TIME);
        self.attacking = false;
    }

    pub fn is_attacking(&self) -> bool {
        self.attacking
    }

    pub fn can_be_staggered(&self) -> bool {
        !self.steady.is_running()
    }

    pub fn stagger(&mut self) {
        self.steady = STEADY_TIME;
    }

    pub fn change_phase(&mut self) {
        self.clock.forget_rounds();
        self.brain.change_phase();
    }

    pub fn think(&mut self, senses: Senses, dice: &mut Dice) -> Intent {
        self.steady.run(senses.elapsed);
        if self.steady > STEADY_TIME - REELING_TIME {
            let mut reeling = Intent::still(Pose::Dazed);
            reeling.stance.progress = (STEADY_TIME - self.steady) / REELING_TIME;
            return reeling;
        }
        let turn = &mut Turn::new(senses, &mut self.clock, dice);
        let progress = turn.progress();
        let mut intent = self.brain.think(turn);
        if intent.stance.pose == turn.me.stance.pose {
            intent.stance.progress = progress;
        }
        if turn.me.kind.fires_as_it_attacks() {
            add_bullets(&mut intent, turn);
        }
        let is_calm = matches!(intent.stance.pose, Pose::Idle | Pose::Moving | Pose::Dazed);
        self.attacking = turn.has_leave || (self.attacking && (!is_calm || intent.stance.threat.is_some()));
        if !self.attacking && intent.stance.pose != Pose::Dazed && is_calm {
            follow_detour(&mut intent, turn);
        }
        let is_hurt = turn.me.health <= turn.me.max_health * RALLYING_HEALTH;
        if turn.me.champion
            && is_hurt
            && turn.me.is_announced()
            && !self.brain.has_trick()
            && !self.has_rallied
        {
            self.has_rallied = true;
            intent.deeds.extend(rally(turn));
        }
        intent
    }
}

/// Adds a volley to an attack that begins on this tick, unless it has one.
fn add_bullets(intent: &mut Intent, turn: &Turn) {
    let begins =
        turn.me.stance.pose == Pose::WindUp && matches!(intent.stance.pose, Pose::Attacking | Pose::Firing);
    if begins && !intent.deeds.iter().any(|deed| matches!(deed, Deed::Fire { .. })) {
        let (scatter, speed) = Bullets::PLAIN;
        intent.deeds.extend(turn.fire(turn.toward(), scatter, speed));
    }
}

fn follow_detour(intent: &mut Intent, turn: &Turn) {
    if let Some(waypoint) = turn.me.straying.waypoint {
        intent.stance.pose = Pose::Moving;
        intent.velocity = turn.approach(waypoint, HURRYING_SPEED);
        intent.facing = (waypoint != turn.me.pos).then(|| heading(turn.me.pos, waypoint));
    }
}

fn rally(turn: &Turn) -> [Deed; 2] {
    let (me, side) = (turn.me, turn.toward().perp() * RALLYING_GAP);
    let room = turn.stage.room().grown(-me.radius());
    [side, -side].map(|side| Deed::Summon(me.kind, room.nearest(me.pos + side)))
}
