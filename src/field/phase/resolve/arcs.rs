//! The shocks that jump from a wet enemy whom lightning strikes.

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::Victims;
use crate::field::hit::{Attack, Hit};
use crate::field::outbox::Outbox;
use crate::field::{EnemyId, Event, HitKind, Peril, Target};
use crate::level::Rect;
use crate::rules::elements::SHOCK;

/// Bodies this far apart still count as touching, for lightning.
const ARC_GAP: f32 = 6.0;
/// The most arcs that reach one enemy in a tick. In a heap all touch all, and the hits would grow as the square.
const MOST_ARCS: u8 = 16;

/// How many arcs have reached each enemy in this tick.
#[derive(Default)]
pub struct Arcs(FxHashMap<EnemyId, u8>);

impl Arcs {
    /// Shocks everything that touches a wet enemy, heroes too.
    pub fn conduct(&mut self, hit: &Hit, id: EnemyId, victims: &Victims, out: &mut Outbox) {
        let (from, reach) = (victims.crowd[id].pos, victims.crowd[id].radius() + ARC_GAP);
        let touches = |to: Vec2, radius: f32| from.distance(to) <= reach + radius;
        let enemies = victims
            .crowd
            .near(Rect::around(from, reach))
            .filter(|&(other, enemy)| other != id && touches(enemy.pos, enemy.radius()) && self.admit(other))
            .map(|(other, enemy)| (Target::Enemy(other), enemy.pos));
        let heroes = victims.party.heroes.iter().filter(|hero| touches(hero.pos, hero.radius()));
        for (target, to) in enemies.chain(heroes.map(|hero| (Target::Hero(hero.id), hero.pos))) {
            let shock = Attack::new(SHOCK, HitKind::Burst, hit.attack.credit).blaming(Peril::Shock);
            out.strike(shock, target, Vec2::ZERO);
            out.emit(Event::Shocked { from, to });
        }
    }

    /// Counts one more arc to an enemy, unless it has had its fill.
    fn admit(&mut self, enemy: EnemyId) -> bool {
        let count = self.0.entry(enemy).or_default();
        let has_room = *count < MOST_ARCS;
        *count += u8::from(has_room);
        has_room
    }
}
