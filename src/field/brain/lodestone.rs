//! Lodestone: floats in over any ground and bursts its filings outward. It turns Fang's weapons, so the answer is to
//! switch, and to cast while backing away.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind};
use crate::rules::Ticks;

/// How far from the hero it means to stop, beyond its own radius.
const STAND_OFF: f32 = 20.0;
/// How far beyond its own radius the hero must be to set it off, and how far its filings then fly.
const TRIGGER_RANGE: f32 = 30.0;
const BURST_RANGE: f32 = 46.0;
const BRISTLE_TIME: Ticks = Ticks(42.0);
const BURST_TIME: Ticks = Ticks(18.0);
/// How long it takes to gather its filings again.
const RESPITE: Seconds = 0.7..1.2;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Lodestone {
    #[default]
    Closing,
    Bristling,
    Bursting,
}

impl Brain for Lodestone {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let radius = turn.me.radius();
        let burst = Capsule::circle(turn.me.pos, radius + BURST_RANGE);
        match self {
            Self::Closing => {
                if turn.is_due() && turn.can_attack(radius + TRIGGER_RANGE) {
                    *self = turn.begin(Self::Bristling, BRISTLE_TIME);
                }
                // Several come from different sides, unless that would leave one inside a wall.
                let post = turn.prey + turn.post() * (radius + STAND_OFF);
                let velocity = if turn.pack.size > 1 && turn.stage.terrain.sees(turn.prey, post) {
                    turn.flank(turn.post(), radius + STAND_OFF)
                } else {
                    turn.approach(turn.prey, turn.speed())
                };
                let is_there =
                    turn.distance() <= radius + STAND_OFF && turn.stage.terrain.sees(turn.prey, turn.me.pos);
                Intent::moving(Pose::Moving, if is_there { Vec2::ZERO } else { velocity })
            }
            Self::Bristling if turn.is_due() => {
                *self = turn.begin(Self::Bursting, BURST_TIME);
                Intent::still(Pose::Firing).doing([turn.zone(ZoneKind::Filings, burst)])
            }
            Self::Bristling => Intent::still(Pose::WindUp).threatening(burst),
            Self::Bursting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Closing, RESPITE);
                }
                Intent::still(Pose::Firing)
            }
        }
    }
}
