//! The Kiln: a walking furnace in a shell that is hot and icy by turns. Water breaks one and Flame the other;
//! then its core lies open, most of all to Bolt.

use glam::Vec2;
use serde::Serialize;

use super::{Deed, Intent, Pose, Turn};
use crate::field::{Capsule, Casing, ZoneKind, turned};
use crate::rules::enemies::Shell;
use crate::rules::{Degrees, Ticks};

const THICKNESS: f32 = 5.0;
pub const FIRST_SHELL: Casing = Casing { shell: Shell::Hot, thickness: THICKNESS };
const STOKE: Ticks = Ticks(36.0);
const ATTACK: Ticks = Ticks::secs(2.0);
const OPEN: Ticks = Ticks::secs(5.5);
/// How often its open core spits a slug.
const SPUTTER: [Ticks; 3] = [Ticks(110.0), Ticks(80.0), Ticks(60.0)];
const VENT_RING: [u16; 3] = [18, 24, 30];
const SWEEP: Degrees = Degrees(130.0);
const BREATH_INTERVAL: [Ticks; 3] = [Ticks(9.0), Ticks(7.0), Ticks(6.0)];
const SLUG_INTERVAL: [Ticks; 3] = [Ticks(30.0), Ticks(22.0), Ticks(16.0)];
const SLUG_RADIUS: f32 = 18.0;
const SPIRAL_ARMS: [u16; 3] = [4, 5, 6];
const SPIRAL_INTERVAL: Ticks = Ticks(10.0);
const SPIRAL_TWIST: Degrees = Degrees(13.0);
const SLOW: f32 = 1.5;
const FAST: f32 = 2.3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Kiln {
    #[default]
    Stomping,
    Stoking,
    /// Hot: a jet of bullets that sweeps across the hero.
    Breathing,
    /// Icy: a spiral of bullets.
    Snowing,
    /// In either shell: type slugs fall on the hero.
    Casting,
    Open,
    /// About to grow its next shell, with a ring of bullets.
    Venting,
}

impl Kiln {
    pub fn think(&mut self, turn: &mut Turn) -> Intent {
        let shell = turn.me.casing.map(|casing| casing.shell);
        if shell.is_none() && !matches!(self, Self::Open | Self::Venting) {
            *self = turn.begin(Self::Open, OPEN);
        }
        match self {
            Self::Stomping => {
                if turn.is_due() && turn.me.is_announced() {
                    *self = turn.begin(Self::Stoking, STOKE);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Stoking => {
                if turn.is_due() {
                    let own = if shell == Some(Shell::Hot) { Self::Breathing } else { Self::Snowing };
                    let next = if turn.dice.chance(0.35) { Self::Casting } else { own };
                    *self = turn.begin(next, ATTACK);
                }
                Intent::still(Pose::WindUp).facing(turn.toward())
            }
            Self::Breathing | Self::Snowing | Self::Casting => {
                let intent = Intent::still(Pose::Firing).doing(self.volley(turn));
                if turn.is_due() {
                    *self = turn.linger(Self::Stomping, 0.6, 1.1);
                }
                intent
            }
            Self::Open => {
                let sputters = turn.beat(turn.by_phase(SPUTTER)).is_some_and(|beat| beat > 0);
                let slug =
                    sputters.then(|| turn.zone(ZoneKind::Slug, Capsule::circle(turn.quarry, SLUG_RADIUS)));
                if turn.is_due() {
                    *self = turn.begin(Self::Venting, STOKE);
                }
                Intent::still(Pose::Dazed).doing(slug)
            }
            Self::Venting if turn.is_due() => {
                *self = turn.linger(Self::Stomping, 0.3, 0.6);
                let shell = if turn.next_round().is_multiple_of(2) { Shell::Ice } else { Shell::Hot };
                let ring = turn.ring(turn.toward(), turn.by_phase(VENT_RING), FAST);
                Intent::still(Pose::Firing)
                    .doing(ring)
                    .doing([Deed::Encase(Casing { shell, thickness: THICKNESS })])
            }
            Self::Venting => Intent::still(Pose::WindUp),
        }
    }

    fn volley(self, turn: &Turn) -> Vec<Deed> {
        match self {
            Self::Breathing if turn.beat(turn.by_phase(BREATH_INTERVAL)).is_some() => {
                let jet = turned(turn.me.facing, SWEEP * (turn.progress() - 0.5));
                turn.fan(jet, 3, Degrees(50.0), FAST).collect()
            }
            Self::Snowing if let Some(beat) = turn.beat(SPIRAL_INTERVAL) => turn
                .ring(turned(Vec2::Y, SPIRAL_TWIST * f32::from(beat)), turn.by_phase(SPIRAL_ARMS), SLOW)
                .collect(),
            Self::Casting if turn.beat(turn.by_phase(SLUG_INTERVAL)).is_some() => {
                vec![turn.zone(ZoneKind::Slug, Capsule::circle(turn.quarry, SLUG_RADIUS))]
            }
            _ => Vec::new(),
        }
    }
}
