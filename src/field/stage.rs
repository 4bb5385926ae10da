//! The place in which a field plays: terrain, props, the present lock box and the camera on it.

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::outbox::Outbox;
use super::{Blanks, Body, Camera, Event, Gait, Lair, Memory, Props, Terrain};
use crate::level::{Level, LockId, Rect, Thing, ThingId, ThingKind};
use crate::rules::skills::HERO_RADIUS;
use crate::rules::{Difficulty, EnemyKind, Players};

/// How near a hero must be to a thing's edge to use it.
const USE_REACH: f32 = 16.0;

#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    #[serde(skip)]
    level: Arc<Level>,
    pub difficulty: Difficulty,
    /// The difficulty whose enemies and pickups are placed. It lags `difficulty` while a fight is sealed.
    pub(super) placed_for: Difficulty,
    /// How many the enemies are a match for.
    pub(super) players: Players,
    pub terrain: Terrain,
    pub props: Props,
    pub blanks: Blanks,
    pub lock: Option<LockId>,
    pub camera: Camera,
    /// The fight that seals the lock box, if one does.
    pub fight: Option<Fight>,
    /// What the boss who is being fought has made of the room.
    pub lair: Option<Lair>,
    /// The boss who last beat the party, whose entrance is played quickly.
    pub(super) familiar_boss: Option<EnemyKind>,
    /// The things, other than enemies, that reach into the lock box.
    #[serde(skip)]
    present: Vec<ThingId>,
}

impl Stage {
    /// Returns with it the nearest place to `arrival` where a hero can stand.
    pub(super) fn new(
        level: Arc<Level>,
        difficulty: Difficulty,
        players: Players,
        memory: &Memory,
        arrival: Vec2,
    ) -> (Self, Vec2) {
        let props = Props::new(&level, difficulty, memory);
        let mut terrain = Terrain::new(&level.ground);
        for (id, thing) in level.things() {
            if thing.kind.is_solid(props[id].on) {
                terrain.set_solid(thing.rect, true);
            } else if thing.kind == ThingKind::Bridge && props[id].on {
                terrain.bridge(thing.rect);
            }
        }
        let arrival = level.bounds().grown(-HERO_RADIUS).nearest(arrival);
        let lock = level.lock_at(arrival);
        let room = level.room(lock);
        let body = Body { terrain: &terrain, radius: HERO_RADIUS, gait: Gait::Careful, room, exits: &[] };
        let pos = body.footing_near(arrival, room.size().max_element()).unwrap_or(arrival);
        let mut stage = Self {
            camera: Camera::new(pos, room),
            blanks: Blanks::new(&level, lock, |id| props[id].on),
            level,
            difficulty,
            placed_for: difficulty,
            players,
            terrain,
            props,
            lock,
            fight: None,
            lair: None,
            familiar_boss: None,
            present: Vec::new(),
        };
        stage.enter(lock);
        (stage, pos)
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The present lock box.
    pub fn room(&self) -> Rect {
        self.level.room(self.lock)
    }

    /// What is inside both the viewport and the lock box.
    pub fn screen(&self) -> Rect {
        self.camera.view().intersection(self.room())
    }

    /// The things, other than enemies, that reach into the lock box.
    pub(crate) fn present(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.present.iter().map(|&id| (id, self.level.thing(id)))
    }

    /// The things in the lock box that a hit can break or switch.
    pub(crate) fn strikable(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.present().filter(|&(id, thing)| match thing.kind {
            ThingKind::Mechanism { .. } => true,
            ThingKind::Breakable { .. } => !self.props[id].on,
            _ => false,
        })
    }

    pub fn hero_body(&self, gait: Gait) -> Body<'_> {
        let exits = if self.fight.is_some() { &[][..] } else { &self.level.locks };
        Body { terrain: &self.terrain, radius: HERO_RADIUS, gait, room: self.room(), exits }
    }

    /// The nearest villager, sign, blank, waystone or unspent shrine within reach of `pos`.
    pub(super) fn usable_from(&self, pos: Vec2) -> Option<ThingId> {
        let usable = self.present().filter(|&(id, thing)| match thing.kind {
            ThingKind::Villager { .. } | ThingKind::Sign { .. } => true,
            ThingKind::Waystone { .. } | ThingKind::Blank { .. } => self.fight.is_none(),
            ThingKind::Shrine { .. } => self.fight.is_none() && !self.props[id].on,
            _ => false,
        });
        let distances = usable.map(|(id, thing)| (id, thing.rect.nearest(pos).distance(pos)));
        distances
            .filter(|&(_, distance)| distance <= USE_REACH)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(id, _)| id)
    }

    /// Puts a thing in a state, with all that follows for the terrain.
    pub(super) fn switch(&mut self, id: ThingId, on: bool, out: &mut Outbox) {
        let thing = self.level.thing(id);
        if !self.props.set(id, &thing.kind, on) {
            return;
        }
        match thing.kind {
            ThingKind::Door | ThingKind::Breakable { .. } => self.terrain.set_solid(thing.rect, !on),
            ThingKind::Bridge => self.terrain.bridge(thing.rect),
            ThingKind::Plate { .. }
            | ThingKind::Mechanism { .. }
            | ThingKind::Written { .. }
            | ThingKind::Stem
            | ThingKind::Waystone { .. }
            | ThingKind::Shrine { .. } => {}
            _ => return,
        }
        out.emit(Event::Toggled { thing: id, on });
    }

    pub(super) fn enter(&mut self, lock: Option<LockId>) {
        self.lock = lock;
        let near = self.room().grown(HERO_RADIUS);
        let is_present =
            |thing: &Thing| thing.rect.overlaps(near) && !matches!(thing.kind, ThingKind::Enemy(_));
        self.present = self.level.things().filter(|(_, thing)| is_present(thing)).map(|(id, _)| id).collect();
    }
}

/// A fight that has sealed the lock box.
#[derive(Clone, Debug, Serialize)]
pub struct Fight {
    pub thing: ThingId,
    /// The latest wave to have arrived.
    pub wave: u8,
    /// The ticks since the box was sealed.
    pub age: u32,
}
