//! A map as plain data: its ground, its lock boxes and the things that stand in it, in world pixels.

mod area_style;
mod blanks;
mod catalogue;
mod class;
mod condition;
mod geometry;
mod ground;
mod ids;
mod lock;
mod mark;
mod object;
mod populate;
mod property;
mod puzzle;
mod reach;
mod span;
mod stratum;
mod thing;
mod ways;

use std::sync::Arc;

use glam::{IVec2, Vec2};

use crate::name::Name;
use crate::rules::EnemyKind;

pub use blanks::{Edit, Loan, Ring};
pub use catalogue::{CLASSES, enemy as enemy_class};
pub use class::{Class, Marker};
pub use geometry::{CELL, Rect};
pub use ground::{Ground, GroundMap};
pub use ids::{LockId, ObjectId, ThingId};
pub use lock::Lock;
pub use mark::RoomMark;
pub use object::Object;
pub use property::{Property, PropertyKind};
pub use puzzle::{Position, Puzzle, PuzzleAnswer};
pub use reach::Reach;
pub use span::{Played, Span};
pub use thing::{Placement, Thing, ThingKind};

pub(crate) use area_style::AreaStyle;
pub(crate) use blanks::{DOT_RADIUS, LiveRings};
pub(crate) use condition::Condition;
pub(crate) use geometry::Cell;
pub(crate) use object::ObjectFault;
pub(crate) use property::unknown_properties;
pub(crate) use stratum::Stratum;
pub(crate) use thing::{Breakable, Cycle, Mechanism, Villager};
pub(crate) use ways::{Corner, Passability, Ways};

/// As it is read, a level has the things of every part of the story, and the ground of its beginning. Play is on what
/// [`Self::after`] makes of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub ground: GroundMap,
    pub locks: Vec<Lock>,
    /// The things, in order of object id.
    pub things: Vec<Thing>,
    /// The tune that the map names for itself.
    pub music: Option<Name>,
    pub(crate) style: AreaStyle,
    /// What the ground is made of, from the bottom up, if it changes with the story.
    pub(crate) strata: Vec<Stratum>,
    /// Of the texts that change it, those that have played.
    pub(crate) played: Played,
}

impl Level {
    /// Makes sense of a map's objects. One that has a fault is left out, and the fault reported.
    pub fn new(name: impl Into<String>, ground: GroundMap, objects: &[Object]) -> (Self, Vec<ObjectFault>) {
        Self::with_classes(name, ground, objects, &[])
    }

    /// The same in a game that adds these kinds of enemy.
    pub fn with_classes(
        name: impl Into<String>,
        ground: GroundMap,
        objects: &[Object],
        own: &[EnemyKind],
    ) -> (Self, Vec<ObjectFault>) {
        let (locks, things, faults) = populate::populate(objects, ground.origin().as_vec2(), own);
        let (music, strata, played) = Default::default();
        let name = name.into();
        (
            Self { style: AreaStyle::by_name(&name), name, ground, locks, things, music, strata, played },
            faults,
        )
    }

    /// The level as it is once `played` have played. A condition does not wait on a thing that is not there.
    pub fn after(self: &Arc<Self>, played: &Played) -> Arc<Self> {
        if self.spans().all(Span::is_always) {
            return Arc::clone(self);
        }
        Arc::new(Self {
            name: self.name.clone(),
            ground: match self.strata[..] {
                [] => self.ground.clone(),
                _ => Stratum::lay(&self.strata, &self.ground, played),
            },
            locks: self.locks.clone(),
            things: self.things_where(|thing| thing.span.holds(played)),
            music: self.music,
            style: self.style,
            strata: Vec::new(),
            played: self.spans().flat_map(Span::ends).filter_map(|(_, id)| played.get(id).cloned()).collect(),
        })
    }

    /// The things that `is_there` accepts, as a list of their own.
    pub(crate) fn things_where(&self, is_there: impl Fn(&Thing) -> bool) -> Vec<Thing> {
        let there: Vec<_> = self.things().filter(|(_, thing)| is_there(thing)).collect();
        let new_id = |old| there.binary_search_by_key(&old, |&(id, _)| id).ok().map(ThingId);
        let relinked = |&(_, thing): &(ThingId, &Thing)| Thing {
            when: thing.when.renumbered(new_id),
            until: thing.until.as_ref().map(|until| until.renumbered(new_id)),
            ..thing.clone()
        };
        there.iter().map(relinked).collect()
    }

    /// Adds a thing that no map has placed, under the next object id.
    pub(crate) fn add(&mut self, kind: ThingKind, rect: Rect) -> ThingId {
        let object = ObjectId(self.things.last().map_or(0, |last| last.object.0).saturating_add(1));
        let (name, when, until, only, champion_name) = Default::default();
        self.things.push(Thing {
            object,
            name,
            kind,
            rect,
            when,
            until,
            only,
            span: Span::ALWAYS,
            champion_name,
        });
        ThingId(self.things.len() - 1)
    }

    /// Whether it is a room of the Unwritten. Those are named for their area and themselves, as `forest/ford`.
    pub fn is_room(&self) -> bool {
        self.name.contains('/')
    }

    /// The name of the area whose music and air it has.
    pub fn area(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(area, _)| area)
    }

    /// The names of a room's optional groups. Each is there [`Self::after`] its name.
    pub fn optional_groups(&self) -> Played {
        self.spans().flat_map(Span::ends).map(|(_, name)| name.into()).collect()
    }

    /// Every set of those groups, from none to all.
    pub fn combinations_of_groups(&self) -> Vec<Played> {
        self.optional_groups().into_iter().fold(vec![Played::new()], |without, group| {
            let with = without.iter().map(|set| set.iter().cloned().chain([group.clone()]).collect());
            without.iter().cloned().chain(with).collect()
        })
    }

    /// The span of each of its things and strata.
    pub(crate) fn spans(&self) -> impl Iterator<Item = &Span> {
        self.things.iter().map(|thing| &thing.span).chain(self.strata.iter().map(|stratum| &stratum.span))
    }

    /// The world position of the map's top left corner.
    pub(crate) fn origin(&self) -> IVec2 {
        self.ground.origin()
    }

    pub fn bounds(&self) -> Rect {
        self.ground.bounds()
    }

    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.things[id.0]
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things.iter().enumerate().map(|(index, thing)| (ThingId(index), thing))
    }

    pub fn find(&self, object: ObjectId) -> Option<ThingId> {
        self.things.binary_search_by_key(&object, |thing| thing.object).ok().map(ThingId)
    }

    /// Where play begins: at the `hero` object, or else in the middle.
    pub fn start(&self) -> Vec2 {
        let hero = self.things.iter().find(|thing| thing.kind == ThingKind::Hero);
        hero.map_or_else(|| self.bounds().centre(), Thing::pos)
    }

    /// Where a passage that names this entry comes out.
    pub fn entry(&self, name: &str) -> Option<Vec2> {
        let named = |thing: &&Thing| thing.kind == ThingKind::Entry && thing.name.eq_ignore_ascii_case(name);
        self.things.iter().find(named).map(Thing::pos)
    }

    pub fn lock_at(&self, point: Vec2) -> Option<LockId> {
        self.locks.iter().position(|lock| lock.rect.contains(point)).map(LockId)
    }

    /// A lock box's rectangle. Where there is none, the map is the box.
    pub fn room(&self, lock: Option<LockId>) -> Rect {
        lock.map_or_else(|| self.bounds(), |lock| self.locks[lock.0].rect)
    }
}
