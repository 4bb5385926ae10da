//! Going from place to place: passages, map edges, waystones and the way back from death.

use std::sync::Arc;

use glam::Vec2;

use super::Campaign;
use super::checkpoint::{Checkpoint, Destination};
use crate::field::Field;
use crate::game::Event;
use crate::game::outbox::Outbox;
use crate::game::screens::map::{KnownArea, MapScreen};
use crate::level::{Level, ObjectId, ThingId, ThingKind};
use crate::rules::Roster;
use crate::rules::skills::HERO_RADIUS;

impl Campaign {
    fn set_off(&mut self, destination: Destination) {
        self.destination = destination;
        self.play.leave();
    }

    pub(super) fn take_passage(&mut self, passage: ThingId) {
        if let ThingKind::Passage { area, entry } = &self.play.field.level().thing(passage).kind
            && let Some(level) = self.world.level(area)
        {
            self.set_off(Destination { area: area.clone(), arrival: level.entry(entry) });
        }
    }

    /// Walks on into the map that adjoins this one, if there is one with open ground there.
    pub(super) fn cross_edge(&mut self, beyond: Vec2) {
        let here = self.play.field.level().bounds();
        // A map that is not placed in the world lies at its origin, over others that it does not adjoin.
        let is_open = |level: &&Arc<Level>| {
            !level.bounds().overlaps(here)
                && level.bounds().contains(beyond)
                && level.after(&self.progress.seen).ground.at(beyond).is_firm()
        };
        if let Some(level) = self.world.levels.iter().find(is_open) {
            let arrival = level.bounds().grown(-2.0 * HERO_RADIUS).nearest(beyond);
            self.set_off(Destination { area: level.name.clone(), arrival: Some(arrival) });
        }
    }

    /// Opens the map of the present area. For travel, its cursor starts on the last waystone touched.
    pub(super) fn show_map(&mut self, may_travel: bool, out: &mut Outbox) {
        self.progress.remember(&self.play.field);
        let visited = self.world.levels.iter().filter(|level| self.progress.has_visited(level));
        let mut known: Vec<_> = visited
            .map(|level| level.after(&self.progress.seen))
            .map(|level| KnownArea { waystones: self.progress.waystones(&level), level })
            .collect();
        known.sort_by_key(|known| known.level.origin().to_array());
        let (map, checkpoint) = (MapScreen::new(known, self.area(), may_travel), &self.progress.checkpoint);
        let map = match checkpoint.waystone {
            Some(here) if may_travel && checkpoint.area == self.area() => map.at(here),
            _ => map,
        };
        self.play.open(map, out);
    }

    pub(super) fn travel(&mut self, area: &str, waystone: ObjectId, out: &mut Outbox) {
        self.set_off(Destination::at_waystone(&self.world, area, Some(waystone)));
        out.tell(Event::Travelled);
    }

    pub(super) fn touch_waystone(&mut self, waystone: ThingId, out: &mut Outbox) {
        let waystone = Some(self.play.field.level().thing(waystone).object);
        self.progress.checkpoint = Checkpoint { area: self.area().into(), waystone };
        self.teach("waystone");
        self.ask_to_save(out);
    }

    /// Ends a journey that the party set off on.
    pub(super) fn arrive(&mut self, out: &mut Outbox) {
        if self.destination.area != self.area() {
            self.play.popups.leave_place();
        }
        let level = self.leave_field(self.play.field.roster());
        self.fade_in_on(level, out);
    }

    /// Brings the party back at the checkpoint. With no waystone touched yet, the area's dead come back too.
    pub(super) fn revive(&mut self, out: &mut Outbox) {
        self.destination = self.progress.checkpoint.destination(&self.world);
        // This is for a text that was reached on the very tick of the fall.
        self.play.popups.leave_place();
        let victor = self.play.field.boss().map(|boss| boss.kind);
        let level = self.leave_field(self.play.field.roster_for_retry());
        if self.progress.checkpoint.waystone.is_none() {
            self.progress.restock(&level);
        }
        self.fade_in_on(level, out);
        self.play.field.recall_boss(victor);
        out.tell(Event::Revived);
    }

    /// Puts the field by, and returns the map of the destination.
    fn leave_field(&mut self, roster: Roster) -> Arc<Level> {
        self.progress.put_by(&self.play.field, roster);
        self.level_now(&self.destination.area).unwrap_or_else(|| Arc::clone(self.play.field.level()))
    }

    /// A map as it is at this point of the story.
    pub(crate) fn level_now(&self, area: &str) -> Option<Arc<Level>> {
        Some(self.world.level(area)?.after(&self.progress.seen))
    }

    /// Sets the field up again round the party, if a plot or an edit has changed its map.
    pub(super) fn renew_field(&mut self) {
        let field = &self.play.field;
        if let Some(level) = self.level_now(self.area()).filter(|level| level != field.level()) {
            let pos = field.party.heroes.heeded().next().map(|hero| hero.pos);
            self.progress.put_by(field, field.roster());
            self.enter(level, pos);
        }
    }

    fn fade_in_on(&mut self, level: Arc<Level>, out: &mut Outbox) {
        if self.progress.checkpoint.waystone.is_none() {
            self.progress.checkpoint = Checkpoint::start_of(&level.name);
        }
        self.enter(level, self.destination.arrival);
        self.play.resume();
        self.ask_to_save(out);
    }

    /// Replaces the field with one made from the progress.
    fn enter(&mut self, level: Arc<Level>, arrival: Option<Vec2>) {
        let memory = self.progress.visit(&level).memory.clone();
        let (roster, difficulty) = (self.progress.roster.clone(), self.progress.difficulty);
        self.play.field = Field::new(level, roster, difficulty, &memory, arrival, self.seed);
        self.seed = self.seed.wrapping_add(1);
        self.explore();
    }

    /// Puts the present lock box on the map screen.
    pub(super) fn explore(&mut self) {
        let (level, lock) = (self.play.field.level(), self.play.field.stage.lock);
        self.progress.visit(level).explored.extend(lock.map(|lock| level.locks[lock.0].object));
    }
}
