//! What happened in a tick of the duel, for the view to make sound and debris of.

use glam::Vec2;
use serde::Serialize;

use crate::rules::oni::OniMove;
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
    /// A strike connected. Its yaku are in the tally's last hit.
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
    OniAnnounced(OniMove),
    OniAttacked(OniMove),
    OniFell,
    Finished(TrialEnd),
}

/// How a trial ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TrialEnd {
    Won,
    /// Every oni fell, but the score is under the course's target.
    FellShort,
    Lost,
}
