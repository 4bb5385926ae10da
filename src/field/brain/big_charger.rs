//! The Big Charger: shakes, charges, then stamps and fires a pattern. Each phase charges faster and fires more.

use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, Zone, ZoneKind, turned};
use crate::rules::enemies::STAMP;
use crate::rules::{Degrees, Ticks};

const SHAKE_TIME: [Ticks; 3] = [Ticks(50.0), Ticks(42.0), Ticks(36.0)];
const CHARGE_SPEED: [f32; 3] = [4.2, 5.2, 6.4];
const CHARGE_LENGTH: f32 = 380.0;
const DAZE_TIME: [Ticks; 3] = [Ticks(60.0), Ticks(48.0), Ticks(36.0)];
const SNORT_TIME: Ticks = Ticks(40.0);
/// The stamp reaches past the sabre, which would otherwise sweep its bullets away as they leave it.
const STAMP_RADIUS: f32 = 54.0;
const VOLLEYS: [f32; 3] = [2.0, 3.0, 4.0];
const VOLLEY_INTERVAL: Ticks = Ticks(24.0);
/// How many bullets are in each volley.
const RING_BULLETS: [u16; 3] = [12, 16, 20];
const BULLET_SPEED: f32 = 1.8;
/// How long it stalks before its next charge.
const RESPITE: Seconds = 0.5..1.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum BigCharger {
    #[default]
    Stalking,
    Shaking,
    Charging,
    Dazed,
    Snorting,
    Firing,
}

impl Brain for BigCharger {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let (facing, speed) = (turn.me.facing, turn.by_phase(CHARGE_SPEED));
        let stamp = Capsule::circle(turn.me.pos, STAMP_RADIUS);
        match self {
            Self::Stalking => {
                if turn.is_due() && turn.me.is_announced() {
                    *self = turn.begin(Self::Shaking, turn.by_phase(SHAKE_TIME));
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Shaking => {
                if turn.is_due() {
                    *self = turn.begin(Self::Charging, Ticks(CHARGE_LENGTH / speed));
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, CHARGE_LENGTH))
            }
            Self::Charging if turn.is_due() || turn.me.bumped => {
                *self = turn.begin(Self::Dazed, turn.by_phase(DAZE_TIME));
                Intent::still(Pose::Dazed)
            }
            Self::Charging => Intent::moving(Pose::Attacking, facing * speed),
            Self::Dazed => {
                if turn.is_due() {
                    // A charge can carry it off screen, from where it may not fire.
                    let next = if turn.me.is_announced() { Self::Snorting } else { Self::Stalking };
                    *self = turn.begin(next, SNORT_TIME);
                }
                Intent::still(Pose::Dazed)
            }
            Self::Snorting if turn.is_due() => {
                *self = turn.begin(Self::Firing, VOLLEY_INTERVAL * turn.by_phase(VOLLEYS) - Ticks::ONE);
                Intent::still(Pose::Firing).doing([Deed::Lay(Zone::new(ZoneKind::Slam, stamp, STAMP))])
            }
            Self::Snorting => Intent::still(Pose::WindUp).facing(turn.toward()).threatening(stamp),
            Self::Firing => {
                let count = turn.by_phase(RING_BULLETS);
                // Every other ring fills the gaps of the one before.
                let twist = |volley: u16| Degrees::FULL_TURN * (f32::from(volley % 2) / f32::from(2 * count));
                let ring = turn
                    .beat(VOLLEY_INTERVAL)
                    .map(|volley| turn.ring(turned(facing, twist(volley)), count, BULLET_SPEED));
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, RESPITE);
                }
                Intent::still(Pose::Firing).doing(ring.into_iter().flatten())
            }
        }
    }
}
