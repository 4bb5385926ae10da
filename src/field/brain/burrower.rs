//! Burrower: tunnels out of reach and erupts under the hero. The answer is to step aside, then punish it.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Guard, Pose, ZoneKind};
use crate::rules::Ticks;

/// How near the hero must come to send it underground.
const ALARM_RANGE: f32 = 230.0;
const LONGEST_TUNNEL: Ticks = Ticks::secs(3.5);
/// How near to its prey it tunnels before it rises.
const CLOSE_ENOUGH: f32 = 8.0;
const RISE_TIME: Ticks = Ticks(34.0);
const ERUPTION_RADIUS: f32 = 18.0;
const DAZE_TIME: Ticks = Ticks::secs(1.8);
/// How long it sniffs before it tunnels again.
const RESPITE: Seconds = 0.2..0.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Burrower {
    #[default]
    Sniffing,
    Tunnelling,
    Rising,
    Dazed,
}

impl Brain for Burrower {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let eruption = Capsule::circle(turn.me.pos, ERUPTION_RADIUS);
        match self {
            Self::Sniffing => {
                if turn.is_due() && turn.can_attack(ALARM_RANGE) {
                    *self = turn.begin(Self::Tunnelling, LONGEST_TUNNEL);
                }
                Intent::still(Pose::Idle).facing(turn.toward())
            }
            Self::Tunnelling => {
                if turn.is_due() || turn.distance() < CLOSE_ENOUGH {
                    *self = turn.begin(Self::Rising, RISE_TIME);
                }
                Intent::moving(Pose::Hidden, turn.toward() * turn.speed()).guarding(Guard::Hidden)
            }
            Self::Rising if turn.is_due() => {
                *self = turn.begin(Self::Dazed, DAZE_TIME);
                Intent::still(Pose::Attacking).doing([turn.zone(ZoneKind::Slam, eruption)])
            }
            Self::Rising => Intent::still(Pose::WindUp).guarding(Guard::Hidden).threatening(eruption),
            Self::Dazed => {
                if turn.is_due() {
                    *self = turn.linger(Self::Sniffing, RESPITE);
                }
                Intent::still(Pose::Dazed)
            }
        }
    }
}
