//! The place in which a field plays: terrain, props, the present lock box and the camera on it.

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::outbox::Outbox;
use super::{Body, Camera, Event, Fight, Gait, Hero, Heroes, Memory, Props, Terrain};
use crate::level::{Level, LockId, Rect, Thing, ThingId, ThingKind};
use crate::rules::skills::HERO_RADIUS;

/// How near a hero must be to a thing's edge to use it.
const USE_REACH: f32 = 16.0;
/// The push that carries a hero clear of the edge on entering a box.
const THRESHOLD_PUSH: f32 = 1.2;

#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    #[serde(skip)]
    level: Arc<Level>,
    pub terrain: Terrain,
    pub props: Props,
    pub lock: Option<LockId>,
    pub camera: Camera,
    /// The fight that seals the lock box, if one does.
    pub fight: Option<Fight>,
    /// The things, other than enemies, that reach into the lock box.
    #[serde(skip)]
    present: Vec<ThingId>,
}

impl Stage {
    /// Returns with it the nearest place to `arrival` where a hero can stand.
    pub(super) fn new(level: Arc<Level>, memory: &Memory, arrival: Vec2) -> (Self, Vec2) {
        let props = Props::new(&level, memory);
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
            level,
            terrain,
            props,
            lock,
            fight: None,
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

    /// The nearest villager, sign, waystone or unspent shrine within reach of `pos`.
    pub(super) fn usable_from(&self, pos: Vec2) -> Option<ThingId> {
        let usable = self.present().filter(|&(id, thing)| match thing.kind {
            ThingKind::Villager { .. } | ThingKind::Sign { .. } => true,
            ThingKind::Waystone { .. } => self.fight.is_none(),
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
            | ThingKind::Waystone { .. }
            | ThingKind::Shrine { .. } => {}
            _ => return,
        }
        out.emit(Event::Toggled { thing: id, on });
    }

    /// Moves the lock box and the camera after the heroes. The box changes once they all call for the same one.
    pub(super) fn follow(&mut self, heroes: &mut Heroes, out: &mut Outbox) {
        let agreed =
            heroes.heeded().map(|hero| self.lock_for(hero)).reduce(|a, b| if a == b { a } else { self.lock });
        if let Some(lock) = agreed.filter(|&lock| lock != self.lock) {
            self.enter(lock);
            self.camera.begin_slide();
            for hero in heroes.iter_mut() {
                let inwards = self.room().grown(-2.0 * HERO_RADIUS).nearest(hero.pos) - hero.pos;
                hero.push(inwards.normalize_or_zero() * THRESHOLD_PUSH);
            }
            out.emit(Event::RoomEntered(lock));
        }
        self.camera.follow(heroes.centre(), heroes.mean(|hero| hero.aim), self.room());
    }

    /// The lock box that a hero's place calls for.
    fn lock_for(&self, hero: &Hero) -> Option<LockId> {
        match self.lock {
            Some(_) if self.room().contains(hero.pos) => self.lock,
            Some(_) => self.level.lock_at(hero.pos),
            // From open map, a box closes round a hero only once he is wholly in it.
            None => {
                self.level.lock_at(hero.pos).filter(|&lock| self.level.room(Some(lock)).encloses(hero.rect()))
            }
        }
    }

    fn enter(&mut self, lock: Option<LockId>) {
        self.lock = lock;
        let near = self.room().grown(HERO_RADIUS);
        let is_present =
            |thing: &Thing| thing.rect.overlaps(near) && !matches!(thing.kind, ThingKind::Enemy(_));
        self.present = self.level.things().filter(|(_, thing)| is_present(thing)).map(|(id, _)| id).collect();
    }
}
