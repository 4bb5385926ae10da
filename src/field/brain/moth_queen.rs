//! The Moth Queen: on the wing only Onimaru's spells hurt her, and after a dive she lies open to Fang. Her cocoons
//! ward her until they hatch, so she tests how the hero handles a crowd. She spins webs across the bower.

use glam::Vec2;
use serde::Serialize;

use super::boss::{Repertoire, Volley};
use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::lair::{LairPiece, LairWork};
use crate::field::shot::Spin;
use crate::field::{Capsule, Gait, Pose, ZoneKind, turned};
use crate::rules::enemies::Feat;
use crate::rules::enemies::QueenFeat::{self, Brood, Dive, Gale, Gaze, Stitch, Storm};
use crate::rules::{Degrees, EnemyKind, Form, Projectile, Ticks};

const ATTACKS: Repertoire<QueenFeat> = Repertoire {
    phases: [
        &[Gale, Dive, Brood, Gale, Dive],
        &[Gaze, Dive, Brood, Gale, Dive],
        &[Stitch, Dive, Brood, Gaze, Gale, Dive],
    ],
    hard: [Gaze, Stitch, Storm],
};
/// How far from her prey she settles, and how far round him she may go to do it.
const PERCH_DISTANCE: f32 = 120.0;
const PERCH_SWING: Degrees = Degrees(70.0);
/// How long she flutters toward a perch before she attacks.
const FLUTTER_TIME: Seconds = 1.1..1.6;
const SPREAD_WINGS_TIME: Ticks = Ticks(50.0);
const DIVE_SPEED: [f32; 3] = [4.5, 5.2, 6.0];
const DIVE_OVERSHOOT: f32 = 70.0;
/// How often a dive sheds a pair of scales.
const DUST_INTERVAL: [Ticks; 3] = [Ticks(14.0), Ticks(10.0), Ticks(7.0)];
const REST_TIME: Ticks = Ticks::secs(2.6);
const SHED_TIME: Ticks = Ticks::secs(2.4);
/// How far the beat of her spread wings reaches: past the sabre, so that the hero must give ground.
const BUFFET_RADIUS: f32 = 80.0;
const GALE_INTERVAL: Ticks = Ticks(30.0);
/// How many scales each wing sheds at a beat.
const GALE_SCALES: [u16; 3] = [5, 6, 7];
const GALE_TWIST: Degrees = Degrees(14.0);
const GAZE_INTERVAL: Ticks = Ticks(56.0);
/// Where the eye of her right wing is.
const WING_EYE: Vec2 = Vec2::new(40.0, -16.0);
const STITCH_INTERVAL: Ticks = Ticks(34.0);
const STITCH_TWIST: Degrees = Degrees(67.0);
const SILK_RADIUS: f32 = 3.0;
const STORM_INTERVAL: Ticks = Ticks(36.0);
const STORM_SPACING: f32 = 52.0;
/// How far from straight down a storm's scales set off, against the way that they will curl.
const STORM_SLANT: Degrees = Degrees(55.0);
/// No scale of a storm appears this near the hero.
const STORM_BERTH: f32 = 64.0;
const LAY_TIME: Ticks = Ticks::secs(0.8);
const COCOONS: [u8; 3] = [2, 3, 3];
/// How far out from the middle of the floor they lie, as a share of its size.
const NEST_SPREAD: f32 = 0.27;
/// She lays no more while this many opponents stand.
const MOST_COMPANY: usize = 7;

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
    Spreading(QueenFeat),
    Shedding(QueenFeat),
}

const fn web(x: f32, y: f32) -> LairPiece {
    LairPiece::Patch(ZoneKind::Web, Vec2::new(x, y), 0.125)
}

impl Brain for MothQueen {
    const LAIR: [&[LairPiece]; 3] = [
        &[],
        &[web(-0.48, -0.45), web(0.48, -0.45), web(-0.48, 0.45), web(0.48, 0.45)],
        &[
            web(0.0, 0.0),
            web(-0.7, 0.0),
            web(0.7, 0.0),
            web(-0.35, -0.6),
            web(0.35, -0.6),
            web(-0.35, 0.6),
            web(0.35, 0.6),
        ],
    ];

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let intent = self.act(turn);
        let is_aloft = intent.stance.pose != Pose::Dazed;
        intent.resisting(is_aloft.then_some(Form::Fang))
    }
}

impl MothQueen {
    fn act(&mut self, turn: &mut Turn) -> Intent {
        let buffet = Capsule::circle(turn.me.pos, BUFFET_RADIUS);
        match *self {
            Self::Choosing => {
                let bearing = turned(-turn.toward(), Degrees(turn.dice.spread(PERCH_SWING.0)));
                let perch = turn.in_view(turn.prey + bearing * PERCH_DISTANCE);
                *self = turn.linger(Self::Fluttering { perch }, FLUTTER_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Fluttering { perch } => {
                if turn.is_due() {
                    let next = if turn.me.is_announced() { Self::next_attack(turn) } else { Self::Choosing };
                    *self = turn.begin(next, SPREAD_WINGS_TIME);
                }
                Intent::moving(Pose::Moving, turn.approach(perch, turn.speed()))
            }
            Self::Sighting { to } => {
                let line = to - turn.me.pos;
                if turn.is_due() {
                    *self = turn.begin(Self::Diving { to }, Ticks(line.length() / turn.by_phase(DIVE_SPEED)));
                }
                let lane = turn.lane(line.normalize_or_zero(), line.length());
                Intent::still(Pose::WindUp).threatening(lane).performing(Feat::Queen(Dive))
            }
            Self::Diving { to } => {
                let (scales, side) = (turn.volley(Projectile::Scale), turn.me.facing.perp());
                let dust = (turn.beat(turn.by_phase(DUST_INTERVAL)))
                    .map(|_| [scales.one(side), scales.spinning(Spin::Anticlockwise).one(-side)]);
                if turn.is_due() {
                    *self = turn.open_up(Self::Resting, REST_TIME);
                }
                Intent::moving(Pose::Attacking, turn.approach(to, turn.by_phase(DIVE_SPEED)))
                    .performing(Feat::Queen(Dive))
                    .doing(dust.into_iter().flatten())
            }
            Self::Resting => {
                if turn.is_due() {
                    *self = Self::Choosing;
                }
                Intent::still(Pose::Dazed)
            }
            Self::Spreading(feat) => {
                if turn.is_due() {
                    *self =
                        turn.begin(Self::Shedding(feat), if feat == Brood { LAY_TIME } else { SHED_TIME });
                }
                let intent = Intent::still(Pose::WindUp).performing(Feat::Queen(feat));
                if feat == Gale { intent.threatening(buffet) } else { intent }
            }
            Self::Shedding(feat) => {
                if turn.is_due() {
                    *self = Self::Choosing;
                }
                Intent::still(Pose::Firing).performing(Feat::Queen(feat)).doing(shed(feat, buffet, turn))
            }
        }
    }

    fn next_attack(turn: &mut Turn) -> Self {
        match ATTACKS.next(turn) {
            Dive => Self::Sighting { to: turn.in_view(turn.prey + turn.toward() * DIVE_OVERSHOOT) },
            Brood if turn.company >= MOST_COMPANY => Self::Spreading(Gale),
            feat => Self::Spreading(feat),
        }
    }
}

fn shed(feat: QueenFeat, buffet: Capsule, turn: &mut Turn) -> Vec<Deed> {
    match feat {
        Gale if let Some(beat) = turn.beat(GALE_INTERVAL) => {
            // Two rings that curl against each other, like a pair of wings.
            let wings = [(Spin::Clockwise, 1.0), (Spin::Anticlockwise, -1.0)].map(|(spin, side)| {
                let lead = turned(Vec2::Y, GALE_TWIST * (side * (f32::from(beat) + 0.5)));
                turn.volley(Projectile::Scale).spinning(spin).ring(lead, turn.by_phase(GALE_SCALES))
            });
            wings.concat().into_iter().chain((beat == 0).then(|| turn.zone(ZoneKind::Slam, buffet))).collect()
        }
        Brood if turn.beat(LAY_TIME) == Some(0) => lay(turn),
        Gaze if turn.beat(GAZE_INTERVAL).is_some() => {
            let eyes = [WING_EYE, WING_EYE.with_x(-WING_EYE.x)];
            let way = |eye: Vec2| (eye.normalize() + turn.toward()).normalize_or(Vec2::Y);
            eyes.map(|eye| Volley::at(turn.me.pos + eye, Projectile::Eyespot).one(way(eye))).to_vec()
        }
        Stitch if let Some(beat) = turn.beat(STITCH_INTERVAL) => {
            let screen = turn.stage.screen();
            let (through, way) =
                (screen.nearest(turn.prey), turned(turn.toward(), STITCH_TWIST * f32::from(beat)));
            let [from, to] = [way, -way].map(|way| screen.exit(through, way));
            vec![turn.trail(ZoneKind::Silk, Capsule { from, to, radius: SILK_RADIUS })]
        }
        Storm if let Some(beat) = turn.beat(STORM_INTERVAL) => {
            let floor = turn.floor().grown(-SILK_RADIUS);
            let (spin, slant) =
                if beat.is_multiple_of(2) { (Spin::Clockwise, -1.0) } else { (Spin::Anticlockwise, 1.0) };
            let start = floor.min + Vec2::X * turn.dice.between(0.0, STORM_SPACING);
            (0..(floor.size().x / STORM_SPACING) as u16)
                .map(|n| start + Vec2::X * STORM_SPACING * f32::from(n))
                .filter(|from| from.distance(turn.prey) > STORM_BERTH)
                .map(|from| {
                    Volley::at(from, Projectile::Scale)
                        .spinning(spin)
                        .one(turned(Vec2::Y, STORM_SLANT * slant))
                })
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Cocoons spread round the floor, each where a hero could stand, and her webs made whole again.
fn lay(turn: &mut Turn) -> Vec<Deed> {
    let (floor, count, first) = (turn.floor(), turn.by_phase(COCOONS), turn.dice.direction());
    let body = turn.stage.hero_body(Gait::Careful);
    let nests = (0..count).filter_map(|n| {
        let way = turned(first, Degrees::FULL_TURN * (f32::from(n) / f32::from(count)));
        body.footing_near(floor.centre() + way * floor.size() * NEST_SPREAD, PERCH_DISTANCE / 2.0)
    });
    nests.map(|nest| Deed::Summon(EnemyKind::Cocoon, nest)).chain([Deed::Work(LairWork::Refurnish)]).collect()
}
