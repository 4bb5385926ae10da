//! Bobbin: rolls round the hero, paying out a loop of thread, and pulls it tight. The answer is to leave the loop.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{AttackFigure, Capsule, Pose, ZoneKind, turned};
use crate::rules::enemies::TELL;
use crate::rules::{Degrees, Ticks};

/// The loop's radius, which keeps it just past the longest sabre.
const LOOP_RADIUS: f32 = 58.0;
/// How near the hero it must be to begin a loop.
const RANGE: f32 = 90.0;
const STAND_OFF: f32 = 70.0;
const ROLL_TIME: Ticks = Ticks(60.0);
/// The fastest that it rolls, in pixels a tick, when it has to catch up with its loop.
const TOP_SPEED: f32 = 8.0;
const PULL_TIME: Ticks = Ticks(12.0);
const UNWOUND_TIME: Ticks = Ticks::secs(1.2);
/// How long it trundles before its next loop.
const RESPITE: Seconds = 0.5..1.1;

/// A loop's middle, and the direction from there in which it begins and ends.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Noose {
    centre: Vec2,
    start: Vec2,
}

impl Noose {
    fn paid_out(self, paid: f32) -> AttackFigure {
        AttackFigure::Loop { centre: self.centre, radius: LOOP_RADIUS, start: self.start, paid }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Bobbin {
    #[default]
    Trundling,
    Rolling(Noose),
    Bracing(Noose),
    Pulling(Noose),
    Unwound,
}

impl Brain for Bobbin {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            Self::Trundling => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    let noose = Noose { centre: turn.prey, start: -turn.toward() };
                    *self = turn.begin(Self::Rolling(noose), ROLL_TIME);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF))
            }
            Self::Rolling(noose) => {
                let paid = turn.progress();
                let end = noose.centre + turned(noose.start, Degrees::FULL_TURN * paid) * LOOP_RADIUS;
                if turn.is_due() {
                    *self = turn.begin(Self::Bracing(noose), TELL);
                }
                Intent::moving(Pose::Moving, turn.approach(end, TOP_SPEED)).tracing(noose.paid_out(paid))
            }
            Self::Bracing(noose) if turn.is_due() => {
                *self = turn.begin(Self::Pulling(noose), PULL_TIME);
                let inside = Capsule::circle(noose.centre, LOOP_RADIUS);
                Intent::still(Pose::Firing)
                    .tracing(noose.paid_out(1.0))
                    .doing([turn.zone(ZoneKind::Noose, inside)])
            }
            Self::Bracing(noose) => {
                Intent::still(Pose::WindUp).facing(-noose.start).tracing(noose.paid_out(1.0))
            }
            Self::Pulling(noose) => {
                if turn.is_due() {
                    turn.next_round();
                    *self = turn.begin(Self::Unwound, UNWOUND_TIME);
                }
                Intent::still(Pose::Firing).tracing(noose.paid_out(1.0))
            }
            Self::Unwound => {
                if turn.is_due() {
                    *self = turn.linger(Self::Trundling, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
