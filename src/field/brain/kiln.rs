//! The Kiln: a walking furnace in a shell that is hot and icy by turns. Water breaks one and Flame the other;
//! then its core lies open, most of all to Bolt. It floods the floor with slag, and later with ice.

use glam::Vec2;
use serde::Serialize;

use super::boss::Repertoire;
use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::lair::{LairPiece, LairWork};
use crate::field::{Capsule, Pose, ShellState, ZoneKind, turned};
use crate::rules::enemies::KilnFeat::{self, Breathe, Cast, Fissure, Mortar, Stomp, Vent, Wheel};
use crate::rules::enemies::{Feat, Shell};
use crate::rules::{Degrees, Difficulty, Projectile, Ticks};

const ATTACKS: Repertoire<KilnFeat> = Repertoire {
    phases: [
        &[Breathe, Stomp, Cast],
        &[Mortar, Breathe, Stomp, Cast],
        &[Fissure, Breathe, Stomp, Mortar, Cast],
    ],
    hard: [Mortar, Fissure, Wheel],
};
const THICKNESS: f32 = 8.0;
const STOKE_TIME: Ticks = Ticks(46.0);
const ATTACK_TIME: Ticks = Ticks::secs(2.0);
const STOMP_TIME: Ticks = Ticks::secs(0.6);
/// A stomp reaches past the sabre.
const STOMP_RADIUS: f32 = 84.0;
const OPEN_TIME: Ticks = Ticks::secs(5.0);
/// How often its open core spits a slug, which is a light one.
const SPUTTER_INTERVAL: [Ticks; 3] = [Ticks(130.0), Ticks(110.0), Ticks(90.0)];
/// How many embers or flakes are in the ring of a stomp or a vent.
const RING: [u16; 3] = [12, 16, 18];
const SWEEP: Degrees = Degrees(110.0);
const BREATH_INTERVAL: [Ticks; 3] = [Ticks(13.0), Ticks(11.0), Ticks(10.0)];
const JETS: u16 = 3;
const JET_GAP: Degrees = Degrees(55.0);
const SPIRAL_ARMS: [u16; 3] = [4, 5, 6];
const SPIRAL_INTERVAL: Ticks = Ticks(16.0);
const SPIRAL_TWIST: Degrees = Degrees(23.0);
const SLUG_INTERVAL: [Ticks; 3] = [Ticks(32.0), Ticks(26.0), Ticks(22.0)];
const SLUG_RADIUS: f32 = 18.0;
const MORTAR_INTERVAL: Ticks = Ticks(44.0);
/// How far to the side of its prey the second and third shells go.
const MORTAR_SPREAD: Degrees = Degrees(40.0);
const FISSURES: [Degrees; 3] = [Degrees(-42.0), Degrees::ZERO, Degrees(42.0)];
const SPIKE_INTERVAL: Ticks = Ticks(8.0);
const SPIKE_RADIUS: f32 = 14.0;
const SPIKE_STRIDE: f32 = 24.0;
const SPOKES: u16 = 5;
const SPOKE_INTERVAL: Ticks = Ticks(8.0);
const SPOKE_TWIST: Degrees = Degrees(5.0);
/// It comes no nearer to its prey than this, so that it never walks over him.
const STAND_OFF: f32 = 62.0;
/// How long it lumbers about after an attack.
const RESPITE: Seconds = 0.8..1.3;
/// How long it lumbers about in a new shell before it attacks.
const RESPITE_AFTER_VENTING: Seconds = 0.4..0.7;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Kiln {
    #[default]
    Lumbering,
    Stoking(KilnFeat),
    Firing(KilnFeat),
    Open,
    /// It has come to a new phase, and will close up before anything else.
    Roused,
    /// It is about to grow its next shell, and to fire a ring as it does.
    Venting,
}

const fn slag(x: f32, y: f32) -> LairPiece {
    LairPiece::Patch(ZoneKind::Slag, Vec2::new(x, y), 0.14)
}

const fn ice(x: f32, y: f32) -> LairPiece {
    LairPiece::Ice(Vec2::new(x, y), 0.27)
}

impl Brain for Kiln {
    const CASING: Option<ShellState> = Some(ShellState { shell: Shell::Hot, thickness: THICKNESS });
    const LAIR: [&[LairPiece]; 3] = [
        &[],
        &[
            slag(-0.72, 0.0),
            slag(0.72, 0.0),
            slag(-0.34, -0.6),
            slag(0.34, -0.6),
            slag(-0.34, 0.6),
            slag(0.34, 0.6),
        ],
        &[ice(-0.62, -0.35), ice(-0.62, 0.35), ice(0.0, 0.0), ice(0.62, -0.35), ice(0.62, 0.35)],
    ];

    fn change_phase(&mut self) {
        *self = Self::Roused;
    }

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let shell = turn.me.casing.map(|casing| casing.shell);
        if shell.is_none() && matches!(self, Self::Lumbering | Self::Stoking(_) | Self::Firing(_)) {
            *self = turn.open_up(Self::Open, OPEN_TIME);
        }
        let stomp = Capsule::circle(turn.me.pos, STOMP_RADIUS);
        match *self {
            Self::Lumbering => {
                if turn.is_due() && turn.me.is_announced() {
                    let feat = ATTACKS.next(turn);
                    *self = turn.begin(Self::Stoking(feat), STOKE_TIME);
                }
                let goal = turn.me.pos + turn.toward() * (turn.distance() - STAND_OFF).max(0.0);
                Intent::moving(Pose::Moving, turn.approach(turn.in_view(goal), turn.speed()))
                    .facing(turn.toward())
            }
            Self::Stoking(feat) => {
                if turn.is_due() {
                    *self =
                        turn.begin(Self::Firing(feat), if feat == Stomp { STOMP_TIME } else { ATTACK_TIME });
                }
                let intent = Intent::still(Pose::WindUp).facing(turn.toward()).performing(Feat::Kiln(feat));
                if feat == Stomp { intent.threatening(stomp) } else { intent }
            }
            Self::Firing(feat) => {
                let deeds = fire(feat, shell.unwrap_or(Shell::Hot), stomp, turn);
                let intent = Intent::still(Pose::Firing).performing(Feat::Kiln(feat)).doing(deeds);
                if !turn.is_due() {
                    return intent;
                }
                *self = turn.linger(Self::Lumbering, RESPITE);
                let bursts = turn.stage.difficulty == Difficulty::Story;
                intent.doing(bursts.then_some(Deed::Uncase))
            }
            Self::Open => {
                let sputters = turn.beat(turn.by_phase(SPUTTER_INTERVAL)).is_some_and(|beat| beat > 0);
                if turn.is_due() {
                    *self = turn.begin(Self::Venting, STOKE_TIME);
                }
                Intent::still(Pose::Dazed)
                    .doing(sputters.then(|| turn.trail(ZoneKind::Slug, under_prey(turn))))
            }
            Self::Roused => {
                *self = turn.begin(Self::Venting, STOKE_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Venting if turn.is_due() => {
                *self = turn.linger(Self::Lumbering, RESPITE_AFTER_VENTING);
                let shell = if turn.next_guard().is_multiple_of(2) { Shell::Ice } else { Shell::Hot };
                Intent::still(Pose::Firing)
                    .performing(Feat::Kiln(Vent))
                    .doing(turn.volley(spray(shell)).ring(turn.toward(), turn.by_phase(RING)))
                    .doing([
                        Deed::Encase(ShellState { shell, thickness: THICKNESS }),
                        Deed::Work(LairWork::Refurnish),
                    ])
            }
            Self::Venting => Intent::still(Pose::WindUp).performing(Feat::Kiln(Vent)),
        }
    }
}

/// The small projectile that goes with a shell.
fn spray(shell: Shell) -> Projectile {
    match shell {
        Shell::Hot => Projectile::Ember,
        Shell::Ice => Projectile::Flake,
    }
}

fn under_prey(turn: &Turn) -> Capsule {
    Capsule::circle(turn.prey, SLUG_RADIUS)
}

fn fire(feat: KilnFeat, shell: Shell, stomp: Capsule, turn: &Turn) -> Vec<Deed> {
    let (volley, facing, hot) = (turn.volley(spray(shell)), turn.me.facing, shell == Shell::Hot);
    match feat {
        Breathe if hot && turn.beat(turn.by_phase(BREATH_INTERVAL)).is_some() => {
            volley.fan(turned(facing, SWEEP * (turn.progress() - 0.5)), JETS, JET_GAP)
        }
        Breathe if !hot && let Some(beat) = turn.beat(SPIRAL_INTERVAL) => {
            volley.ring(turned(facing, SPIRAL_TWIST * f32::from(beat)), turn.by_phase(SPIRAL_ARMS))
        }
        Cast if turn.beat(turn.by_phase(SLUG_INTERVAL)).is_some() => {
            vec![turn.zone(ZoneKind::Slug, under_prey(turn))]
        }
        Stomp if turn.beat(STOMP_TIME) == Some(0) => {
            [vec![turn.zone(ZoneKind::Slam, stomp)], volley.ring(facing, turn.by_phase(RING))].concat()
        }
        Mortar if let Some(beat) = turn.beat(MORTAR_INTERVAL) => {
            let aside = MORTAR_SPREAD * [0.0, 1.0, -1.0][usize::from(beat % 3)];
            let shell = if hot { Projectile::Clinker } else { Projectile::Hail };
            vec![turn.volley(shell).one(turned(turn.toward(), aside))]
        }
        Fissure if let Some(beat) = turn.beat(SPIKE_INTERVAL) => {
            let reach = turn.me.radius() + SPIKE_RADIUS + SPIKE_STRIDE * f32::from(beat);
            (FISSURES.map(|aside| turn.me.pos + turned(facing, aside) * reach).into_iter())
                .filter(|&pos| turn.floor().contains(pos))
                .map(|pos| turn.zone(ZoneKind::Spike, Capsule::circle(pos, SPIKE_RADIUS)))
                .collect()
        }
        Wheel if let Some(beat) = turn.beat(SPOKE_INTERVAL) => {
            volley.ring(turned(facing, SPOKE_TWIST * f32::from(beat)), SPOKES)
        }
        _ => Vec::new(),
    }
}
