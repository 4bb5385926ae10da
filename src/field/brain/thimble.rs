//! Thimble: jumps out of reach and lands where the hero stood. Spells glance off it, so the answer is to step off the
//! mark, and crack it as Fang while it rings. A champion sprays pins as it lands.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Gait, Guard, Pose, ZoneKind};
use crate::rules::Ticks;
use crate::rules::enemies::TELL;

const RANGE: f32 = 230.0;
const JUMP_TIME: Ticks = Ticks(46.0);
const JUMP_HEIGHT: f32 = 72.0;
/// How far from the hero it looks for ground to land on.
const LANDING_RANGE: f32 = 24.0;
/// How far beyond its own radius its landing is felt.
const SHOCK_RANGE: f32 = 18.0;
const RINGING_TIME: Ticks = Ticks::secs(1.2);
const PINS: u16 = 12;
const PIN_SPEED: f32 = 1.9;
/// How long it waddles between jumps.
const RESPITE: Seconds = 0.5..1.1;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Thimble {
    #[default]
    Waddling,
    Crouching,
    Soaring {
        from: Vec2,
        to: Vec2,
    },
    Ringing,
}

impl Brain for Thimble {
    const HAS_TRICK: bool = true;

    fn think(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            Self::Waddling => {
                if turn.is_due() && turn.can_attack_over_walls(RANGE) {
                    *self = turn.begin(Self::Crouching, TELL);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Crouching => {
                if turn.is_due() {
                    let (from, body) = (turn.me.pos, turn.me.body(turn.stage, Gait::Careful));
                    let to = body.footing_near(turn.prey, LANDING_RANGE).unwrap_or(from);
                    *self = turn.begin(Self::Soaring { from, to }, JUMP_TIME);
                    return Intent::still(Pose::Attacking)
                        .guarding(Guard::Aloft)
                        .threatening(shock(turn, to));
                }
                Intent::still(Pose::WindUp).facing(turn.toward())
            }
            Self::Soaring { from, to } => {
                let along = turn.progress();
                let velocity = turn.approach(from.lerp(to, along), f32::MAX);
                if turn.is_due() {
                    *self = turn.begin(Self::Ringing, RINGING_TIME);
                    let pins = turn.me.champion.then(|| turn.ring(turn.me.facing, PINS, PIN_SPEED));
                    return Intent::moving(Pose::Dazed, velocity)
                        .doing([turn.zone(ZoneKind::Slam, shock(turn, to))])
                        .doing(pins.into_iter().flatten());
                }
                let mut jump = Intent::moving(Pose::Attacking, velocity)
                    .guarding(Guard::Aloft)
                    .threatening(shock(turn, to));
                jump.stance.height = 4.0 * JUMP_HEIGHT * along * (1.0 - along);
                jump
            }
            Self::Ringing => {
                if turn.is_due() {
                    *self = turn.linger(Self::Waddling, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}

fn shock(turn: &Turn, landing: Vec2) -> Capsule {
    Capsule::circle(landing, turn.me.radius() + SHOCK_RANGE)
}
