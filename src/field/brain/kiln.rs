//! The Kiln: a walking furnace in a shell that is hot and icy by turns. Water breaks one and Flame the other;
//! then its core lies open, most of all to Bolt.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ShellState, ZoneKind, turned};
use crate::rules::enemies::Shell;
use crate::rules::{Degrees, Ticks};

const THICKNESS: f32 = 5.0;
const STOKE_TIME: Ticks = Ticks(36.0);
const ATTACK_TIME: Ticks = Ticks::secs(2.0);
const OPEN_TIME: Ticks = Ticks::secs(5.5);
/// How often its open core spits a slug.
const SPUTTER_INTERVAL: [Ticks; 3] = [Ticks(110.0), Ticks(80.0), Ticks(60.0)];
const VENT_BULLETS: [u16; 3] = [18, 24, 30];
const SWEEP: Degrees = Degrees(130.0);
const BREATH_INTERVAL: [Ticks; 3] = [Ticks(9.0), Ticks(7.0), Ticks(6.0)];
const JETS: u16 = 3;
const JET_GAP: Degrees = Degrees(50.0);
/// The chance that an attack is slugs, whichever shell it wears.
const SLUG_CHANCE: f32 = 0.35;
const SLUG_INTERVAL: [Ticks; 3] = [Ticks(30.0), Ticks(22.0), Ticks(16.0)];
const SLUG_RADIUS: f32 = 18.0;
const SPIRAL_ARMS: [u16; 3] = [4, 5, 6];
const SPIRAL_INTERVAL: Ticks = Ticks(10.0);
const SPIRAL_TWIST: Degrees = Degrees(13.0);
/// The speeds of its bullets, in pixels a tick.
const SLOW_SPEED: f32 = 1.5;
const FAST_SPEED: f32 = 2.3;
/// How long it stomps about after an attack.
const RESPITE: Seconds = 0.6..1.1;
/// How long it stomps about in a new shell before it attacks.
const RESPITE_AFTER_VENTING: Seconds = 0.3..0.6;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Kiln {
    #[default]
    Stomping,
    Stoking,
    /// In its hot shell, it sweeps jets of bullets across its prey.
    Breathing,
    /// In its icy shell, it throws a spiral of bullets.
    Snowing,
    /// In either shell, it drops type slugs on its prey.
    Casting,
    Open,
    /// It is about to grow its next shell, and to fire a ring of bullets as it does.
    Venting,
}

impl Brain for Kiln {
    const CASING: Option<ShellState> = Some(ShellState { shell: Shell::Hot, thickness: THICKNESS });

    /// It begins each phase by closing up.
    fn change_phase(&mut self) {
        *self = Self::Venting;
    }

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let shell = turn.me.casing.map(|casing| casing.shell);
        if shell.is_none() && !matches!(self, Self::Open | Self::Venting) {
            *self = turn.begin(Self::Open, OPEN_TIME);
        }
        match self {
            Self::Stomping => {
                if turn.is_due() && turn.me.is_announced() {
                    *self = turn.begin(Self::Stoking, STOKE_TIME);
                }
                Intent::moving(Pose::Moving, turn.toward() * turn.speed())
            }
            Self::Stoking => {
                if turn.is_due() {
                    let own = if shell == Some(Shell::Hot) { Self::Breathing } else { Self::Snowing };
                    let next = if turn.dice.chance(SLUG_CHANCE) { Self::Casting } else { own };
                    *self = turn.begin(next, ATTACK_TIME);
                }
                Intent::still(Pose::WindUp).facing(turn.toward())
            }
            Self::Breathing | Self::Snowing | Self::Casting => {
                let intent = Intent::still(Pose::Firing).doing(self.volley(turn));
                if turn.is_due() {
                    *self = turn.linger(Self::Stomping, RESPITE);
                }
                intent
            }
            Self::Open => {
                let sputters = turn.beat(turn.by_phase(SPUTTER_INTERVAL)).is_some_and(|beat| beat > 0);
                let slug =
                    sputters.then(|| turn.zone(ZoneKind::Slug, Capsule::circle(turn.prey, SLUG_RADIUS)));
                if turn.is_due() {
                    *self = turn.begin(Self::Venting, STOKE_TIME);
                }
                Intent::still(Pose::Dazed).doing(slug)
            }
            Self::Venting if turn.is_due() => {
                *self = turn.linger(Self::Stomping, RESPITE_AFTER_VENTING);
                let shell = if turn.next_round().is_multiple_of(2) { Shell::Ice } else { Shell::Hot };
                let ring = turn.ring(turn.toward(), turn.by_phase(VENT_BULLETS), FAST_SPEED);
                Intent::still(Pose::Firing)
                    .doing(ring)
                    .doing([Deed::Encase(ShellState { shell, thickness: THICKNESS })])
            }
            Self::Venting => Intent::still(Pose::WindUp),
        }
    }
}

impl Kiln {
    fn volley(self, turn: &Turn) -> Vec<Deed> {
        match self {
            Self::Breathing if turn.beat(turn.by_phase(BREATH_INTERVAL)).is_some() => {
                let jet = turned(turn.me.facing, SWEEP * (turn.progress() - 0.5));
                turn.fan(jet, JETS, JET_GAP, FAST_SPEED).collect()
            }
            Self::Snowing if let Some(beat) = turn.beat(SPIRAL_INTERVAL) => turn
                .ring(turned(Vec2::Y, SPIRAL_TWIST * f32::from(beat)), turn.by_phase(SPIRAL_ARMS), SLOW_SPEED)
                .collect(),
            Self::Casting if turn.beat(turn.by_phase(SLUG_INTERVAL)).is_some() => {
                vec![turn.zone(ZoneKind::Slug, Capsule::circle(turn.prey, SLUG_RADIUS))]
            }
            _ => Vec::new(),
        }
    }
}
