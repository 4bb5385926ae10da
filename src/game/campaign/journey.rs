//! Going from place to place: passages, map edges, waystones and the way back from death.

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::{Campaign, Scene};
use crate::field::{Field, FieldAssists};
use crate::game::event::Outbox;
use crate::game::progress::Checkpoint;
use crate::game::{Event, Subject};
use crate::level::{Level, ObjectId, ThingId, ThingKind};
use crate::rules::skills::HERO_RADIUS;

/// Ticks to fade out, and again to fade in.
const FADE: u32 = 10;
/// How long the hero lies before the fade.
const MOURNING: u32 = 75;
/// Where the hero stands on arriving at a waystone, from its middle.
const WAYSTONE_STEP: Vec2 = Vec2::new(0.0, 18.0);

#[derive(Clone, Debug, Serialize)]
pub struct Transit {
    area: String,
    /// With none, the area's start.
    arrival: Option<Vec2>,
    pub after_death: bool,
    /// Ticks until the hero is there.
    left: u32,
}

/// The name of a place, shown for a while on entering it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Banner {
    pub place: String,
    /// Whether the area is named too.
    pub new_area: bool,
    pub left: u32,
}

impl Banner {
    pub(crate) const TICKS: u32 = 170;

    pub(super) fn run(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    pub(super) fn announce_area(&mut self) {
        (self.new_area, self.left) = (true, Self::TICKS);
    }
}

pub(super) fn start_of(area: &str) -> Checkpoint {
    Checkpoint { area: area.into(), ..Checkpoint::default() }
}

/// Nowhere, if the map no longer has that object.
pub(super) fn beside_waystone(level: &Level, waystone: Option<ObjectId>) -> Option<Vec2> {
    Some(level.thing(level.find(waystone?)?).pos() + WAYSTONE_STEP)
}

impl Campaign {
    /// How far the field has faded, from 0 to 1.
    pub fn darkness(&self) -> f32 {
        let ticks = match &self.scene {
            Scene::Transit(transit) => FADE.saturating_sub(transit.left),
            _ => self.dawn,
        };
        ticks as f32 / FADE as f32
    }

    pub(super) fn fade_in(&mut self) {
        self.dawn = FADE;
    }

    fn set_off(&mut self, area: &str, arrival: Option<Vec2>) {
        if self.field.party.heroes.any_alive() {
            self.scene =
                Scene::Transit(Transit { area: area.into(), arrival, after_death: false, left: FADE });
        }
    }

    pub(super) fn take_passage(&mut self, passage: ThingId) {
        let here = Arc::clone(self.field.level());
        if let ThingKind::Passage { area, entry } = &here.thing(passage).kind
            && let Some(level) = self.world.level(area)
        {
            self.set_off(area, level.entry(entry));
        }
    }

    /// Walks on into the map that adjoins this one, if there is one with open ground there.
    pub(super) fn cross_edge(&mut self, beyond: Vec2) {
        let (world, here) = (Arc::clone(&self.world), self.field.level().bounds());
        // A map that is not placed in the world lies at its origin, over others that it does not adjoin.
        let is_open = |level: &&Arc<Level>| {
            !level.bounds().overlaps(here)
                && level.bounds().contains(beyond)
                && level.ground.at(beyond).is_firm()
        };
        if let Some(level) = world.levels.iter().find(is_open) {
            self.set_off(&level.name, Some(level.bounds().grown(-2.0 * HERO_RADIUS).nearest(beyond)));
        }
    }

    pub(super) fn travel(&mut self, level: &Level, waystone: ObjectId, out: &mut Outbox) {
        self.set_off(&level.name, beside_waystone(level, Some(waystone)));
        out.tell(Event::Travelled);
    }

    pub(super) fn touch_waystone(&mut self, waystone: ThingId, out: &mut Outbox) {
        let thing = self.field.level().thing(waystone);
        let ThingKind::Waystone { title } = &thing.kind else { return };
        self.progress.checkpoint =
            Checkpoint { area: self.area().into(), waystone: Some(thing.object), title: title.clone() };
        self.teach("waystone", Some(Subject::Waystone));
        self.ask_to_save(out);
    }

    /// Answers a hero's fall. It is a death once all have fallen, and only one if they fall together.
    pub(super) fn mourn(&mut self) {
        if self.field.party.heroes.any_alive()
            || matches!(&self.scene, Scene::Transit(transit) if transit.after_death)
        {
            return;
        }
        self.progress.deaths = self.progress.deaths.saturating_add(1);
        let Checkpoint { area, waystone, .. } = &self.progress.checkpoint;
        let arrival = self.world.level(area).and_then(|level| beside_waystone(level, *waystone));
        self.scene =
            Scene::Transit(Transit { area: area.clone(), arrival, after_death: true, left: MOURNING + FADE });
    }

    /// One tick of a transit. After a death the field plays on beneath it, with no one at the controls.
    pub(super) fn journey(&mut self, assists: FieldAssists, out: &mut Outbox) {
        let Scene::Transit(transit) = &mut self.scene else { return };
        transit.left -= 1;
        if transit.left == 0 {
            let transit = transit.clone();
            self.arrive(&transit, out);
        } else if transit.after_death {
            self.run_field([], assists);
        }
    }

    fn arrive(&mut self, transit: &Transit, out: &mut Outbox) {
        let roster = if transit.after_death { self.field.roster_for_retry() } else { self.field.roster() };
        self.progress.put_by(&self.field, roster);
        let level = Arc::clone(self.world.level(&transit.area).unwrap_or(self.field.level()));
        let new_area = level.name != self.area();
        if self.progress.checkpoint.waystone.is_none() {
            self.progress.checkpoint = start_of(&level.name);
            if transit.after_death {
                self.progress.restock(&level);
            }
        }
        self.enter(level, transit.arrival);
        if new_area {
            self.banner.announce_area();
        }
        self.scene = Scene::Field;
        self.fade_in();
        self.ask_to_save(out);
        if transit.after_death {
            out.tell(Event::Revived);
        }
    }

    /// Replaces the field with one made from the progress.
    pub(super) fn enter(&mut self, level: Arc<Level>, arrival: Option<Vec2>) {
        let memory = self.progress.visit(&level).memory.clone();
        self.field = Field::new(level, self.progress.roster.clone(), &memory, arrival, self.seed);
        self.seed = self.seed.wrapping_add(1);
        self.look_round();
    }

    /// Puts the present lock box on the map, and names it if it is another place than the last.
    pub(super) fn look_round(&mut self) {
        let level = self.field.level();
        let Some(lock) = self.field.stage.lock.map(|lock| &level.locks[lock.0]) else { return };
        self.progress.visit(level).explored.insert(lock.object);
        if !lock.title.is_empty() && lock.title != self.banner.place {
            self.banner = Banner { place: lock.title.clone(), new_area: false, left: Banner::TICKS };
        }
    }
}
