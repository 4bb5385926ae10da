//! The Big Charger: shakes, charges, then stamps and fires a pattern. With his head down he turns most damage.
//! A pillar in his way dazes him, which is Fang's chance; and while he stamps, only Onimaru can reach him.

use glam::Vec2;
use serde::Serialize;

use super::boss::Repertoire;
use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::lair::{LairPiece, LairWork};
use crate::field::{Capsule, Guard, PillarKind, Pose, Zone, ZoneKind, turned};
use crate::rules::enemies::ChargerFeat::{self, Charge, Hurl, Quake, Stamp, Whirl};
use crate::rules::enemies::{Feat, STAMP};
use crate::rules::{Degrees, Projectile, Ticks};

/// What he fires after each run of charges.
const PATTERNS: Repertoire<ChargerFeat> =
    Repertoire { phases: [&[Stamp], &[Hurl, Stamp], &[Quake, Stamp, Hurl]], hard: [Hurl, Quake, Whirl] };
/// How many times in a row he charges, unless a pillar stops him.
const CHARGES: [u8; 3] = [1, 2, 3];
const SHAKE_TIME: [Ticks; 3] = [Ticks(50.0), Ticks(44.0), Ticks(40.0)];
const CHARGE_SPEED: [f32; 3] = [4.2, 5.2, 6.4];
const CHARGE_LENGTH: f32 = 380.0;
const WINDED_TIME: Ticks = Ticks::secs(0.9);
const PILLAR_DAZE: Ticks = Ticks::secs(3.0);
const REAR_TIME: Ticks = Ticks(42.0);
/// The stamp reaches past the sabre, which would otherwise sweep his shards away as they leave him.
const STAMP_RADIUS: f32 = 54.0;
/// How many times he stamps and fires.
const VOLLEYS: [f32; 3] = [3.0, 4.0, 4.0];
const VOLLEY_INTERVAL: Ticks = Ticks(34.0);
const RING_SHARDS: [u16; 3] = [10, 12, 16];
const QUAKE_SHARDS: u16 = 5;
const QUAKE_GAP: Degrees = Degrees(24.0);
const WHIRL_INTERVAL: Ticks = Ticks(6.0);
const WHIRL_ARMS: u16 = 3;
const WHIRL_TWIST: Degrees = Degrees(17.0);
const ROCK_RADIUS: f32 = 16.0;
/// In his last phase a rock falls this often, this many pixels from the hero.
const CAVE_IN_INTERVAL: Ticks = Ticks::secs(1.1);
const CAVE_IN_SCATTER: [f32; 2] = [30.0, 130.0];
/// How long he stalks before his next run of charges.
const RESPITE: Seconds = 0.7..1.2;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum BigCharger {
    #[default]
    Stalking,
    /// After this charge he has `more` to make.
    Shaking {
        more: u8,
    },
    Charging {
        more: u8,
    },
    Dazed,
    Rearing(ChargerFeat),
    Firing(ChargerFeat),
}

const fn column(x: f32, y: f32) -> LairPiece {
    LairPiece::Pillar(PillarKind::Column, Vec2::new(x, y))
}

const fn block(x: f32, y: f32) -> LairPiece {
    LairPiece::Pillar(PillarKind::Block, Vec2::new(x, y))
}

impl Brain for BigCharger {
    const LAIR: [&[LairPiece]; 3] = [
        &[column(-0.5, -0.45), column(0.5, -0.45), column(-0.5, 0.45), column(0.5, 0.45)],
        &[column(-0.65, 0.0), column(0.65, 0.0), column(0.0, -0.55), column(0.0, 0.55), column(0.0, 0.0)],
        &[block(-0.6, -0.4), block(0.25, -0.5), block(0.62, 0.3), block(-0.25, 0.5)],
    ];

    fn think(&mut self, turn: &mut Turn) -> Intent {
        self.act(turn).doing(cave_in(turn))
    }
}

impl BigCharger {
    fn act(&mut self, turn: &mut Turn) -> Intent {
        let (facing, speed) = (turn.me.facing, turn.by_phase(CHARGE_SPEED));
        let stamp = Capsule::circle(turn.me.pos, STAMP_RADIUS);
        let head_down = |intent: Intent| intent.guarding(Guard::Braced).performing(Feat::Charger(Charge));
        match *self {
            Self::Stalking => {
                if turn.is_due() && turn.me.is_announced() {
                    let more = turn.by_phase(CHARGES) - 1;
                    *self = turn.begin(Self::Shaking { more }, turn.by_phase(SHAKE_TIME));
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed()).guarding(Guard::Braced)
            }
            Self::Shaking { more } => {
                let length = charge_length(turn);
                if turn.is_due() {
                    *self = turn.begin(Self::Charging { more }, Ticks(length / speed));
                }
                head_down(Intent::still(Pose::WindUp).threatening(turn.lane(facing, length)))
            }
            Self::Charging { .. } if let Some(pillar) = struck_pillar(turn) => {
                *self = turn.open_up(Self::Dazed, PILLAR_DAZE);
                Intent::still(Pose::Dazed).doing([Deed::Work(LairWork::Topple(pillar))])
            }
            Self::Charging { .. } if !turn.is_due() && !turn.me.bumped => {
                head_down(Intent::moving(Pose::Attacking, facing * speed))
            }
            Self::Charging { more } if more > 0 && turn.me.is_announced() => {
                *self = turn.begin(Self::Shaking { more: more - 1 }, turn.by_phase(SHAKE_TIME));
                head_down(Intent::still(Pose::Idle).facing(turn.toward()))
            }
            Self::Charging { .. } => {
                *self = turn.open_up(Self::Dazed, WINDED_TIME);
                Intent::still(Pose::Dazed)
            }
            Self::Dazed => {
                if turn.is_due() {
                    // A charge can carry him off screen, from where he may not fire.
                    let next = if turn.me.is_announced() {
                        Self::Rearing(PATTERNS.next(turn))
                    } else {
                        Self::Stalking
                    };
                    *self = turn.begin(next, REAR_TIME);
                }
                Intent::still(Pose::Dazed)
            }
            Self::Rearing(feat) => {
                if turn.is_due() {
                    *self =
                        turn.begin(Self::Firing(feat), VOLLEY_INTERVAL * turn.by_phase(VOLLEYS) - Ticks::ONE);
                }
                Intent::still(Pose::WindUp)
                    .facing(turn.toward())
                    .threatening(stamp)
                    .performing(Feat::Charger(feat))
            }
            Self::Firing(feat) => {
                let slam =
                    turn.beat(VOLLEY_INTERVAL).map(|_| Deed::Lay(Zone::new(ZoneKind::Slam, stamp, STAMP)));
                let mut intent = Intent::still(Pose::Firing).doing(slam).doing(fire(feat, turn));
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, RESPITE);
                    let is_bare = turn.stage.lair.as_ref().is_some_and(|lair| lair.pillars.len() < 2);
                    intent = intent.doing(is_bare.then_some(Deed::Work(LairWork::Refurnish)));
                }
                intent.threatening(stamp).performing(Feat::Charger(feat))
            }
        }
    }
}

/// He pulls up at the edge of his floor, so that he never runs off down a doorway unless a hero has.
fn charge_length(turn: &Turn) -> f32 {
    let (floor, pos) = (turn.floor(), turn.me.pos);
    let is_kept = floor.contains(pos) && floor.contains(turn.prey);
    if is_kept {
        pos.distance(floor.exit(pos, turn.me.facing)).clamp(1.0, CHARGE_LENGTH)
    } else {
        CHARGE_LENGTH
    }
}

/// The middle of the pillar that has just stopped him, if one has.
fn struck_pillar(turn: &Turn) -> Option<Vec2> {
    let lair = turn.stage.lair.as_ref().filter(|_| turn.me.bumped)?;
    lair.pillar_at(turn.me.pos, turn.me.radius()).map(|pillar| pillar.rect.centre())
}

fn fire(feat: ChargerFeat, turn: &Turn) -> Vec<Deed> {
    let (shards, facing) = (turn.volley(Projectile::Shard), turn.me.facing);
    match (feat, turn.beat(VOLLEY_INTERVAL)) {
        (Stamp, Some(volley)) => {
            // Every other ring fills the gaps of the one before.
            let count = turn.by_phase(RING_SHARDS);
            shards.ring(
                turned(facing, Degrees::FULL_TURN * (f32::from(volley % 2) / f32::from(2 * count))),
                count,
            )
        }
        (Hurl, Some(_)) => vec![turn.volley(Projectile::Boulder).one(turn.toward())],
        (Quake, Some(_)) => {
            let rock = turn.trail(ZoneKind::Rock, Capsule::circle(turn.prey, ROCK_RADIUS));
            [vec![rock], shards.fan(turn.toward(), QUAKE_SHARDS, QUAKE_GAP)].concat()
        }
        (Whirl, _) if let Some(beat) = turn.beat(WHIRL_INTERVAL) => {
            shards.ring(turned(facing, WHIRL_TWIST * f32::from(beat)), WHIRL_ARMS)
        }
        _ => Vec::new(),
    }
}

/// In his last phase the roof is coming down, whatever he is doing.
fn cave_in(turn: &mut Turn) -> Option<Deed> {
    let falls = turn.by_phase([false, false, true]) && turn.me.age.0 % CAVE_IN_INTERVAL.0 < turn.elapsed.0;
    falls.then(|| {
        let offset = turn.dice.direction() * turn.dice.between(CAVE_IN_SCATTER[0], CAVE_IN_SCATTER[1]);
        let pos = turn.floor().grown(-ROCK_RADIUS).nearest(turn.prey + offset);
        turn.trail(ZoneKind::Rock, Capsule::circle(pos, ROCK_RADIUS))
    })
}
