//! A shear: one of the Redactor's hands. It cannot be hurt; it circles the hero, opens, and cuts across him.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;
use crate::field::dice::Seconds;
use crate::rules::Ticks;

const STAND_OFF: f32 = 120.0;
const OPEN_TIME: Ticks = Ticks(46.0);
const CUT_LENGTH: f32 = 210.0;
const CUT_SPEED: f32 = 6.5;
/// How far inside the screen it keeps while it circles.
const MARGIN: f32 = 24.0;
/// How long it circles before its next cut.
const RESPITE: Seconds = 2.5..5.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Shear {
    #[default]
    Circling,
    Opening,
    Cutting,
}

impl Brain for Shear {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let facing = turn.me.facing;
        match self {
            Self::Circling => {
                if turn.is_due() && turn.me.is_announced() {
                    turn.next_round();
                    *self = turn.begin(Self::Opening, OPEN_TIME);
                }
                let next =
                    turn.stage.screen().grown(-MARGIN).nearest(turn.me.pos + turn.keep_at(STAND_OFF) / 2.0);
                Intent::moving(Pose::Moving, (next - turn.me.pos).clamp_length_max(turn.speed()))
                    .facing(turn.toward())
            }
            Self::Opening => {
                if turn.is_due() {
                    *self = turn.begin(Self::Cutting, Ticks(CUT_LENGTH / CUT_SPEED));
                }
                Intent::still(Pose::WindUp).threatening(turn.lane(facing, CUT_LENGTH))
            }
            Self::Cutting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Circling, RESPITE);
                }
                Intent::moving(Pose::Attacking, facing * CUT_SPEED)
            }
        }
    }
}
