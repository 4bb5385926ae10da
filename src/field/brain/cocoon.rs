//! Cocoon: it wards the Moth Queen until it hatches. The answer is to burn it or cut it down first.

use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::{Pose, turned};
use crate::rules::{Degrees, EnemyKind, Ticks};

const RIPEN_TIME: Ticks = Ticks::secs(6.0);
const SPLIT_TIME: Ticks = Ticks::secs(1.0);
const MOTHLINGS: u8 = 3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Cocoon {
    #[default]
    Settling,
    Ripening,
    Splitting,
}

impl Brain for Cocoon {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let mut intent = match self {
            Self::Settling => {
                *self = turn.begin(Self::Ripening, RIPEN_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Ripening => {
                if turn.is_due() {
                    *self = turn.begin(Self::Splitting, SPLIT_TIME);
                }
                Intent::still(Pose::Idle)
            }
            Self::Splitting if turn.is_due() => {
                let gap = Degrees::FULL_TURN * (1.0 / f32::from(MOTHLINGS));
                let brood = (0..MOTHLINGS).map(|n| {
                    let way = turned(turn.toward(), gap * f32::from(n));
                    Deed::Summon(EnemyKind::Mothling, turn.me.pos + way * turn.me.radius())
                });
                Intent::still(Pose::WindUp).doing(brood).doing([Deed::Perish])
            }
            Self::Splitting => Intent::still(Pose::WindUp),
        };
        intent.stance.wards_boss = true;
        intent
    }
}
