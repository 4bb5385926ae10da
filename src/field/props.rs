//! The state of each thing in the map, and what of it is remembered.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::shared_list::SharedList;
use super::{Hazard, PerSeat};
use crate::level::{Condition, Level, LockId, Mechanism, ObjectId, Thing, ThingId, ThingKind};
use crate::rules::{Difficulty, EnemyKind, Ticks};

/// `Prop::since` stops here: longer than any change takes to show.
pub(super) const LONG_AGO: Ticks = Ticks::secs(60.0);

/// The objects of one map that are no longer as the map has them: the dead, the taken, the opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory(pub BTreeSet<ObjectId>);

#[derive(Clone, Debug, Serialize)]
pub struct Prop {
    /// Whether it is dead, won, played, entered, pressed, lit, taken, broken or open, as fits the thing.
    pub on: bool,
    /// Whether it is on only because it is not there at all, which is not remembered.
    pub left_out: bool,
    /// How long ago it last changed.
    pub since: Ticks,
    /// How long until it goes back by itself, if it will.
    pub hold: Ticks,
    pub hazard: Hazard,
    /// Whether each hero was at it on the last tick.
    pub(super) attended: PerSeat<bool>,
}

/// A prop for each of the level's things.
#[derive(Clone, Debug, Serialize)]
pub struct Props(SharedList<Prop, 16>);

impl Props {
    pub(super) fn new(level: &Level, difficulty: Difficulty, memory: &Memory) -> Self {
        let prop = |thing: &Thing| Prop {
            on: thing.kind.starts_on() != memory.0.contains(&thing.object),
            left_out: false,
            since: LONG_AGO,
            hold: Ticks::ZERO,
            hazard: Hazard::default(),
            // One who arrives in a passage must step out before it can take him back.
            attended: std::array::from_fn(|_| matches!(thing.kind, ThingKind::Passage { .. })),
        };
        let mut props = Self(level.things.iter().map(prop).collect::<Vec<_>>().into());
        props.leave_out(level, difficulty);
        props
    }

    /// Leaves out what does not belong on `difficulty`, and any enemy of a fight that is won, and puts the rest
    /// back. What is dead or taken stays so. Returns the things that came or went.
    pub(super) fn leave_out(&mut self, level: &Level, difficulty: Difficulty) -> Vec<ThingId> {
        let won = self.boxes_won(level);
        let is_late = |thing: &Thing| {
            let fights = |kind: EnemyKind| !kind.species().for_practice && !kind.is_boss();
            matches!(thing.kind, ThingKind::Enemy(placed) if fights(placed.kind))
                && won.contains(&level.lock_at(thing.pos()))
        };
        let mut changed = Vec::new();
        for (id, thing) in level.things() {
            let is_spent = self[id].on && !self[id].left_out;
            let left_out = !is_spent && (!thing.is_there_on(difficulty) || is_late(thing));
            if left_out != self[id].left_out {
                (self[id].on, self[id].left_out) = (left_out, left_out);
                changed.push(id);
            }
        }
        changed
    }

    /// The lock boxes that have had a fight, and have none left.
    fn boxes_won(&self, level: &Level) -> BTreeSet<Option<LockId>> {
        let boxes = |won: bool| -> BTreeSet<_> {
            let fights =
                level.things().filter(|&(id, thing)| thing.kind == ThingKind::Fight && self[id].on == won);
            fights.map(|(_, fight)| level.lock_at(fight.pos())).collect()
        };
        &boxes(true) - &boxes(false)
    }

    pub(crate) fn holds(&self, condition: &Condition) -> bool {
        condition.holds(|id| self[id].on)
    }

    /// Whether a thing's `until` has come.
    pub(crate) fn has_ended(&self, thing: &Thing) -> bool {
        thing.until.as_ref().is_some_and(|until| self.holds(until))
    }

    /// Whether a fight that has not been won yet stands in the same lock box as `thing`.
    pub(crate) fn awaits_fight(&self, level: &Level, thing: &Thing) -> bool {
        let lock = level.lock_at(thing.pos());
        level.things().any(|(id, other)| {
            other.kind == ThingKind::Fight && !self[id].on && level.lock_at(other.pos()) == lock
        })
    }

    /// Sets a thing's state, and says whether that changed it.
    pub(super) fn set(&mut self, id: ThingId, kind: &ThingKind, on: bool) -> bool {
        let prop = &mut self[id];
        prop.hold = kind.hold().filter(|_| on != kind.starts_on()).unwrap_or_default();
        let changed = std::mem::replace(&mut prop.on, on) != on;
        if changed {
            prop.since = Ticks::ZERO;
        }
        changed
    }

    pub(super) fn memory(&self, level: &Level) -> Memory {
        let lasts = |thing: &Thing| match thing.kind {
            // A boss is counted when he dies, so he must never come back.
            ThingKind::Enemy(placed) if placed.kind.is_boss() => true,
            // A fight that was not finished starts again whole.
            ThingKind::Enemy(placed) => {
                !placed.kind.species().for_practice && !self.awaits_fight(level, thing)
            }
            // These are on only while a word is lent, and no loan is remembered.
            ThingKind::Blank { .. } | ThingKind::Written { kind: Mechanism::Coil | Mechanism::Vane, .. } => {
                false
            }
            _ => thing.kind.hold().is_none(),
        };
        let changed = level.things().filter(|&(id, thing)| {
            self[id].on != thing.kind.starts_on() && !self[id].left_out && lasts(thing)
        });
        Memory(changed.map(|(_, thing)| thing.object).collect())
    }
}

impl Index<ThingId> for Props {
    type Output = Prop;

    fn index(&self, id: ThingId) -> &Prop {
        &self.0[id.0]
    }
}

impl IndexMut<ThingId> for Props {
    fn index_mut(&mut self, id: ThingId) -> &mut Prop {
        &mut self.0[id.0]
    }
}
