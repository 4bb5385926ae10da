//! Pickups appear, fly to a hero who comes near, and are collected or fade.

use crate::field::outbox::Outbox;
use crate::field::{Gait, Hero, HeroEvent, HeroId, Party, Pickup, Pickups, Stage};
use crate::rules::Ticks;
use crate::rules::pickups::{MAGNET, REACH};

/// How fast a drop flies to a hero, in pixels a tick.
const MAGNET_SPEED: f32 = 3.0;
/// How fast a drop that a sentence pulls flies.
const PULLED_SPEED: f32 = 5.0;
/// How long a drop lies before it can fly to a hero, so that it is seen.
const SETTLING: Ticks = Ticks(18.0);
/// How long a gift hangs where it appeared, and how much faster it then flies with each tick, in pixels a tick.
const GIFT_PAUSE: Ticks = Ticks::secs(1.0);
const GIFT_HASTE: f32 = 0.12;
/// How far a drop that fell on a wall or a gap is moved to firm ground.
const ROLLING_RANGE: f32 = 48.0;

pub fn run(pickups: &mut Pickups, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
    pickups.reveal(stage);
    for drop in out.drops.drain(..) {
        let footing = stage.hero_body(Gait::Careful).footing_near(drop.pos, ROLLING_RANGE);
        pickups.lying.extend(footing.map(|pos| Pickup { pos, ..drop }));
    }
    pickups.lying.retain_mut(|pickup| {
        pickup.age += Ticks::ONE;
        if let Some(place) = pickup.drawn_to {
            pickup.pos = pickup.pos.move_towards(place, PULLED_SPEED);
            pickup.drawn_to.take_if(|place| *place == pickup.pos);
        }
        if pickup.thing.is_some_and(|id| stage.level().thing(id).gift().is_some()) {
            let hero = party.heroes.nearest(pickup.pos);
            pickup.pos = pickup.pos.move_towards(hero.pos, GIFT_HASTE * (pickup.age - GIFT_PAUSE).0.max(0.0));
            if pickup.age < GIFT_PAUSE {
                return true;
            }
        }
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

/// The nearest living hero who wants a pickup, and is close enough to draw it to him.
fn claimant<'a>(pickup: &Pickup, stage: &Stage, party: &'a Party) -> Option<&'a Hero> {
    let distance = |hero: &Hero| pickup.pos.distance(hero.pos);
    let claims = |hero: &&Hero| {
        distance(hero) <= MAGNET
            && hero.is_alive()
            && pickup.is_wanted_by(hero.vitals(), &party.build)
            && stage.terrain.sees(hero.pos, pickup.pos)
    };
    party.heroes.iter().filter(claims).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn collect(pickup: &Pickup, finder: HeroId, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
    let hero = &mut party.heroes[finder];
    out.report(finder, HeroEvent::Collected { item: pickup.item, pos: pickup.pos });
    hero.character.vitals.collect(pickup.item, &party.build.loadout());
    out.gain_levels(party.build.collect(pickup.item), finder, hero.pos);
    if let Some(thing) = pickup.thing {
        stage.switch(thing, true, out);
    }
}
