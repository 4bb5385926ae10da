//! Laser turrets, pylons and fire floors: each warns, harms and rests in a cycle.

use glam::Vec2;
use serde::Serialize;

use super::Capsule;
use super::dice::Dice;
use crate::level::{CELL, Cycle, Thing, ThingKind};
use crate::rules::Ticks;
use crate::rules::hazards::{BEAM_RADIUS, DOUSED_TIME, WARNING};

/// The six lines that four pylons can fire along, as pairs of corners.
const PYLON_PAIRS: [(u8, u8); 6] = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum HazardPhase {
    /// It has not been triggered yet, or has ended.
    #[default]
    Off,
    Resting,
    /// It unfolds, sparks or glows, and does no harm yet.
    Warning,
    Live,
    Doused,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Hazard {
    pub phase: HazardPhase,
    /// The time left in this phase.
    pub left: Ticks,
    /// The time spent in this phase.
    pub spent: Ticks,
    /// Whether it has fired yet, so that a resting laser has something to fold away.
    pub has_fired: bool,
    /// The two posts that its beam joins.
    pair: (u8, u8),
}

impl Hazard {
    /// Where a laser's two turrets or the four pylons stand.
    pub(crate) fn posts(thing: &Thing) -> Vec<Vec2> {
        let inner = thing.rect.grown(-CELL);
        let middle = inner.centre();
        match thing.kind {
            ThingKind::Pylons(_) => inner.corners().to_vec(),
            ThingKind::Laser(_) if inner.size().x >= inner.size().y => {
                vec![middle.with_x(inner.min.x), middle.with_x(inner.max.x)]
            }
            ThingKind::Laser(_) => vec![middle.with_y(inner.min.y), middle.with_y(inner.max.y)],
            _ => Vec::new(),
        }
    }

    /// The line that is being warned of or fired along. A fire floor has none.
    pub fn beam(&self, thing: &Thing) -> Option<Capsule> {
        if !matches!(self.phase, HazardPhase::Warning | HazardPhase::Live) {
            return None;
        }
        let posts = Self::posts(thing);
        let post = |index: u8| posts.get(usize::from(index)).copied();
        Some(Capsule { from: post(self.pair.0)?, to: post(self.pair.1)?, radius: BEAM_RADIUS })
    }

    pub(super) fn douse(&mut self) {
        self.begin(HazardPhase::Doused, DOUSED_TIME);
    }

    fn begin(&mut self, phase: HazardPhase, time: Ticks) {
        (self.phase, self.left, self.spent) = (phase, time, Ticks::ZERO);
    }

    /// Moves through the cycle, and returns the phase that has just begun, if one has.
    pub(super) fn advance(
        &mut self,
        thing: &Thing,
        cycle: Cycle,
        elapsed: Ticks,
        dice: &mut Dice,
    ) -> Option<HazardPhase> {
        self.spent += elapsed;
        if !self.left.run(elapsed) {
            return None;
        }
        match self.phase {
            HazardPhase::Off => self.begin(HazardPhase::Resting, cycle.delay),
            HazardPhase::Resting | HazardPhase::Doused => {
                let choices = if matches!(thing.kind, ThingKind::Pylons(_)) { PYLON_PAIRS.len() } else { 1 };
                self.pair = dice.pick(&PYLON_PAIRS[..choices])?;
                self.begin(HazardPhase::Warning, WARNING);
            }
            HazardPhase::Warning => {
                self.has_fired = true;
                self.begin(HazardPhase::Live, cycle.active);
            }
            HazardPhase::Live => {
                let period = cycle.every + Ticks(dice.spread(cycle.jitter.0));
                self.begin(HazardPhase::Resting, period - cycle.active - WARNING);
            }
        }
        Some(self.phase)
    }
}
