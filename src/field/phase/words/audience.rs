//! All that words can reach, and where their speakers and their quarry stand.

use glam::Vec2;

use crate::field::shape::heading;
use crate::field::{Crowd, Effect, Enemy, Party, Pickups, Shot, Speaker, Stage, Zone};
use crate::rules::words::EARSHOT;

pub struct Audience<'a> {
    pub stage: &'a Stage,
    pub crowd: &'a mut Crowd,
    pub party: &'a mut Party,
    pub shots: &'a mut Vec<Shot>,
    pub zones: &'a mut Vec<Zone>,
    pub pickups: &'a mut Pickups,
}

/// Where a speaker is, and which way he aims.
#[derive(Clone, Copy)]
pub struct SpeakerPlace {
    pub pos: Vec2,
    pub aim: Vec2,
    /// What his body adds to the reach of an effect that stands on him.
    pub bulk: f32,
}

impl Audience<'_> {
    /// How an effect's speaker stands now, if he lives.
    pub fn stand_of(&self, effect: &Effect) -> Option<SpeakerPlace> {
        match effect.speaker {
            Speaker::Hero(id) => {
                let hero = &self.party.heroes[id];
                hero.is_alive().then_some(SpeakerPlace { pos: hero.pos, aim: hero.aim, bulk: 0.0 })
            }
            Speaker::Enemy(id) => {
                self.crowd.get(id).filter(|enemy| !enemy.is_dying()).map(|enemy| SpeakerPlace {
                    pos: enemy.pos,
                    aim: heading(enemy.pos, self.party.heroes.pursued_by(&enemy.quarry, enemy.pos).pos),
                    bulk: enemy.radius(),
                })
            }
            Speaker::World => Some(SpeakerPlace { pos: effect.pos, aim: effect.direction, bulk: 0.0 }),
        }
    }

    /// Where the nearest of those whom an effect is against stands.
    pub fn quarry_of(&self, effect: &Effect) -> Option<Vec2> {
        if effect.is_hostile() {
            return Some(self.party.heroes.nearest(effect.pos).pos);
        }
        let is_seen = |_, enemy: &Enemy| enemy.is_in_sight_from(effect.pos, &self.stage.terrain);
        self.crowd.nearest(effect.pos, EARSHOT, is_seen).map(|(_, enemy)| enemy.pos)
    }

    /// How far a line gets before a wall or the edge of the lock box.
    pub fn short_of_walls(&self, from: Vec2, to: Vec2) -> Vec2 {
        let inside = self.stage.room().grown(-1.0).nearest(to);
        self.stage.terrain.trace(from, inside).map_or(inside, |impact| impact.point)
    }
}
