//! What happened in a tick of the duel, for the view to make sound and debris of.

use glam::Vec2;

use super::Outcome;
use crate::rules::oni::Move;
use crate::rules::yaku::Charge;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jumped,
    Landed,
    Dashed,
    FellFast,
    /// A charge rose to this level.
    Charged(Charge),
    Swung(Charge),
    /// The tally's last hit has its yaku.
    Hit {
        at: Vec2,
    },
    Missed,
    Wounded,
    ShieldBroke,
    ShieldReturned,
    LifeGained,
    RiichiDeclared,
    RiichiRefused,
    RiichiEnded,
    OniArrived,
    OniJumped,
    OniLanded,
    OniAnnounced(Move),
    OniAttacked(Move),
    OniFell,
    Finished(Outcome),
}
