//! Rime: casts rings of bullets from inside a shell of ice, which it grows again. The answer is Flame, then haste.

use serde::Serialize;

use super::{Deed, Intent, Pose, Turn};
use crate::field::Casing;
use crate::rules::Ticks;
use crate::rules::enemies::Shell;

pub const SHELL: Casing = Casing { shell: Shell::Ice, thickness: 1.0 };
const RANGE: f32 = 250.0;
const STAND_OFF: f32 = 100.0;
const GATHER: Ticks = Ticks(42.0);
const CAST: Ticks = Ticks(14.0);
const BULLETS: u16 = 10;
const BULLET_SPEED: f32 = 1.4;
/// With its shell gone, it grows another at every so many casts.
const CASTS_TO_A_SHELL: u8 = 3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Rime {
    #[default]
    Drifting,
    Gathering,
    Casting,
}

impl Rime {
    pub fn think(&mut self, turn: &mut Turn) -> Intent {
        match self {
            Self::Drifting => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Gathering, GATHER);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF)).facing(turn.toward())
            }
            Self::Gathering if turn.is_due() => {
                *self = turn.begin(Self::Casting, CAST);
                let regrows =
                    turn.me.casing.is_none() && turn.next_round() % CASTS_TO_A_SHELL == CASTS_TO_A_SHELL - 1;
                let ring = turn.ring(turn.toward(), BULLETS, BULLET_SPEED);
                Intent::still(Pose::Firing).doing(ring).doing(regrows.then_some(Deed::Encase(SHELL)))
            }
            Self::Gathering => Intent::still(Pose::WindUp),
            Self::Casting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Drifting, 1.4, 2.2);
                }
                Intent::still(Pose::Firing)
            }
        }
    }
}
