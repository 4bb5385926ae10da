//! The Moth Queen: she dives, sheds spirals of letters, and calls her brood. She tests how the hero handles a crowd.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ZoneKind, turned};
use crate::rules::{Degrees, EnemyKind, Ticks};

/// How far inside the screen she keeps.
const MARGIN: f32 = 64.0;
const PERCH_DISTANCE: f32 = 110.0;
const SPREAD_WINGS_TIME: Ticks = Ticks(38.0);
/// How far the beat of her spread wings reaches: past the sabre, so that the hero must give ground.
const BUFFET_RADIUS: f32 = 68.0;
const DIVE_SPEED: [f32; 3] = [5.0, 6.0, 7.0];
const DIVE_OVERSHOOT: f32 = 80.0;
/// How often a dive drops a pair of bullets.
const DUST_INTERVAL: [Ticks; 3] = [Ticks(10.0), Ticks(7.0), Ticks(5.0)];
const REST_TIME: Ticks = Ticks::secs(1.1);
const SHED_TIME: Ticks = Ticks::secs(2.6);
const SHED_INTERVAL: Ticks = Ticks(12.0);
const SHED_ARMS: [u16; 3] = [3, 4, 5];
const SHED_TWIST: Degrees = Degrees(11.0);
const BULLET_SPEED: f32 = 1.5;
/// She calls no more of her brood while this many opponents stand.
const MOST_COMPANY: usize = 9;
const BROOD: [&[EnemyKind]; 3] = {
    use EnemyKind::{Blotlet, Flyer, Needle};
    [
        &[Flyer, Flyer, Flyer, Flyer],
        &[Flyer, Blotlet, Flyer, Blotlet, Flyer, Blotlet],
        &[Flyer, Blotlet, Needle, Blotlet, Flyer, Blotlet, Flyer],
    ]
};
/// How long she flutters toward a perch before she attacks.
const FLUTTER_TIME: Seconds = 0.9..1.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum MothQueen {
    #[default]
    Choosing,
    Fluttering {
        perch: Vec2,
    },
    Sighting {
        to: Vec2,
    },
    Diving {
        to: Vec2,
    },
    Resting,
    Spreading {
        calls: bool,
    },
    Shedding,
}

impl Brain for MothQueen {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let sky = turn.stage.screen().grown(-MARGIN);
        let buffet = Capsule::circle(turn.me.pos, BUFFET_RADIUS);
        match *self {
            Self::Choosing => {
                let perch = sky.nearest(turn.prey + turn.dice.direction() * PERCH_DISTANCE);
                *self = turn.linger(Self::Fluttering { perch }, FLUTTER_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Fluttering { perch } => {
                if turn.is_due() {
                    let to = turn
                        .stage
                        .screen()
                        .grown(-MARGIN / 2.0)
                        .nearest(turn.prey + turn.toward() * DIVE_OVERSHOOT);
                    let next = match turn.next_round() % 4 {
                        _ if !turn.me.is_announced() => Self::Choosing,
                        0 | 2 => Self::Sighting { to },
                        round => Self::Spreading { calls: round == 3 && turn.company < MOST_COMPANY },
                    };
                    *self = turn.begin(next, SPREAD_WINGS_TIME);
                }
                Intent::moving(Pose::Moving, turn.approach(perch, turn.speed()))
            }
            Self::Sighting { to } => {
                let line = to - turn.me.pos;
                if turn.is_due() {
                    *self = turn.begin(Self::Diving { to }, Ticks(line.length() / turn.by_phase(DIVE_SPEED)));
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(line.normalize_or_zero(), line.length()))
            }
            Self::Diving { to } => {
                let dust = turn
                    .beat(turn.by_phase(DUST_INTERVAL))
                    .map(|_| turn.ring(turn.me.facing.perp(), 2, BULLET_SPEED));
                if turn.is_due() {
                    *self = turn.begin(Self::Resting, REST_TIME);
                }
                Intent::moving(Pose::Attacking, turn.approach(to, turn.by_phase(DIVE_SPEED)))
                    .doing(dust.into_iter().flatten())
            }
            Self::Resting => {
                if turn.is_due() {
                    *self = Self::Choosing;
                }
                Intent::still(Pose::Dazed)
            }
            Self::Spreading { calls } if turn.is_due() => {
                *self = turn.begin(Self::Shedding, SHED_TIME);
                let brood = if calls { turn.by_phase(BROOD) } else { &[] };
                let eggs = brood.iter().map(|&kind| {
                    Deed::Summon(kind, sky.nearest(turn.me.pos + turn.dice.direction() * MARGIN))
                });
                Intent::still(Pose::Firing).doing(eggs).doing([turn.zone(ZoneKind::Slam, buffet)])
            }
            Self::Spreading { .. } => Intent::still(Pose::WindUp).threatening(buffet),
            Self::Shedding => {
                let mut intent = Intent::still(Pose::Firing);
                if let Some(beat) = turn.beat(SHED_INTERVAL) {
                    // Two spirals that turn against each other, like a pair of wings.
                    for twist in [SHED_TWIST, SHED_TWIST * -1.0] {
                        let lead = turned(Vec2::Y, twist * (f32::from(beat) + 0.5));
                        intent = intent.doing(turn.ring(lead, turn.by_phase(SHED_ARMS), BULLET_SPEED));
                    }
                }
                if turn.is_due() {
                    *self = Self::Choosing;
                }
                intent
            }
        }
    }
}
