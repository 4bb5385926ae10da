//! Rime: casts rings of bullets from inside a shell of ice, which it grows again. The answer is Flame, then haste.

use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Pose, ShellState};
use crate::rules::Ticks;
use crate::rules::enemies::Shell;

const SHELL: ShellState = ShellState { shell: Shell::Ice, thickness: 1.0 };
const RANGE: f32 = 250.0;
const STAND_OFF: f32 = 100.0;
const GATHER_TIME: Ticks = Ticks(42.0);
const CAST_TIME: Ticks = Ticks(14.0);
const BULLETS: u16 = 10;
const BULLET_SPEED: f32 = 1.4;
/// With its shell gone, it grows another at every so many casts.
const CASTS_TO_A_SHELL: u8 = 3;
/// How long it drifts between casts.
const RESPITE: Seconds = 1.4..2.2;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Rime {
    #[default]
    Drifting,
    Gathering,
    Casting,
}

impl Brain for Rime {
    const CASING: Option<ShellState> = Some(SHELL);

    fn think(&mut self, turn: &mut Turn) -> Intent {
        match self {
            Self::Drifting => {
                if turn.is_due() && turn.can_attack(RANGE) {
                    *self = turn.begin(Self::Gathering, GATHER_TIME);
                }
                Intent::moving(Pose::Moving, turn.keep_at(STAND_OFF)).facing(turn.toward())
            }
            Self::Gathering if turn.is_due() => {
                *self = turn.begin(Self::Casting, CAST_TIME);
                let regrows =
                    turn.me.casing.is_none() && turn.next_round() % CASTS_TO_A_SHELL == CASTS_TO_A_SHELL - 1;
                let ring = turn.ring(turn.toward(), BULLETS, BULLET_SPEED);
                Intent::still(Pose::Firing).doing(ring).doing(regrows.then_some(Deed::Encase(SHELL)))
            }
            Self::Gathering => Intent::still(Pose::WindUp),
            Self::Casting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Drifting, RESPITE);
                }
                Intent::still(Pose::Firing)
            }
        }
    }
}
