//! Things on the ground that a hero collects by walking over them.

use glam::Vec2;
use serde::Serialize;

use super::outbox::Outbox;
use super::{Gait, Hero, HeroEvent, HeroId, Party, Stage};
use crate::level::{ThingId, ThingKind};
use crate::rules::pickups::{DROP_LIFE, MAGNET, REACH};
use crate::rules::{Build, Item, Ticks};

const MAGNET_SPEED: f32 = 3.0;
/// How long a drop lies before it can fly to a hero, so that it is seen.
const SETTLING: Ticks = Ticks(18.0);
/// How far a drop that fell on a wall or a gap is moved to firm ground.
const ROLLING_RANGE: f32 = 48.0;

#[derive(Clone, Debug, Serialize)]
pub struct Pickup {
    pub item: Item,
    pub pos: Vec2,
    /// The map's thing that it is, unless it was dropped.
    pub thing: Option<ThingId>,
    pub age: Ticks,
}

impl Pickup {
    pub(super) fn dropped(item: Item, pos: Vec2) -> Self {
        Self { item, pos, thing: None, age: Ticks::ZERO }
    }

    /// How long until it fades, if it will.
    pub(crate) fn time_left(&self) -> Option<Ticks> {
        self.thing.is_none().then(|| DROP_LIFE - self.age)
    }

    /// A heart that the map placed waits for a hero who needs it.
    pub(crate) fn is_wanted_by(&self, hero: &Hero, build: &Build) -> bool {
        let unhurt = hero.vitals().health >= build.loadout().max_health();
        !(unhurt && self.thing.is_some() && matches!(self.item, Item::Heart(_)))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Pickups {
    lying: Vec<Pickup>,
    /// Placed pickups whose `when` has not held yet.
    waiting: Vec<Pickup>,
}

impl Pickups {
    pub(super) fn new(stage: &Stage) -> Self {
        let untaken = stage.level().things().filter(|&(id, _)| !stage.props[id].on);
        let placed = untaken.filter_map(|(id, thing)| match thing.kind {
            ThingKind::Pickup(item) => Some(Pickup { thing: Some(id), ..Pickup::dropped(item, thing.pos()) }),
            _ => None,
        });
        let mut pickups = Self { lying: Vec::new(), waiting: placed.collect() };
        pickups.reveal(stage);
        pickups
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pickup> {
        self.lying.iter()
    }

    pub(super) fn run(&mut self, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
        self.reveal(stage);
        for drop in out.drops.drain(..) {
            let footing = stage.hero_body(Gait::Careful).footing_near(drop.pos, ROLLING_RANGE);
            self.lying.extend(footing.map(|pos| Pickup { pos, ..drop }));
        }
        self.lying.retain_mut(|pickup| {
            pickup.age += Ticks::ONE;
            if let Some(hero) = claimant(pickup, stage, party) {
                if pickup.pos.distance(hero.pos) <= REACH {
                    collect(pickup, hero.id, stage, party, out);
                    return false;
                }
                if pickup.thing.is_none() && pickup.age >= SETTLING {
                    pickup.pos = pickup.pos.move_towards(hero.pos, MAGNET_SPEED);
                }
            }
            pickup.time_left().is_none_or(Ticks::is_running)
        });
    }

    fn reveal(&mut self, stage: &Stage) {
        let is_due = |pickup: &mut Pickup| {
            pickup.thing.is_none_or(|id| stage.props.holds(&stage.level().thing(id).when))
        };
        self.lying.extend(self.waiting.extract_if(.., is_due));
    }
}

/// The nearest living hero who wants a pickup, and is close enough to draw it to him.
fn claimant<'a>(pickup: &Pickup, stage: &Stage, party: &'a Party) -> Option<&'a Hero> {
    let distance = |hero: &Hero| pickup.pos.distance(hero.pos);
    let claims = |hero: &&Hero| {
        distance(hero) <= MAGNET
            && hero.is_alive()
            && pickup.is_wanted_by(hero, &party.build)
            && stage.terrain.sees(hero.pos, pickup.pos)
    };
    party.heroes.iter().filter(claims).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn collect(pickup: &Pickup, finder: HeroId, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
    let hero = &mut party.heroes[finder];
    out.report(finder, HeroEvent::Collected { item: pickup.item, pos: pickup.pos });
    hero.character.vitals.collect(pickup.item, &party.build.loadout());
    out.gain_levels(party.build.collect(pickup.item), hero);
    if let Some(thing) = pickup.thing {
        stage.switch(thing, true, out);
    }
}
