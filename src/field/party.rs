//! The heroes of a field, and the build that they share. Solo play is a party of one.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use serde::Serialize;

use super::{Hero, HeroId, Voice};
use crate::rules::{Build, Percent, Roster, Ticks, Upgrade};

#[derive(Clone, Debug, Serialize)]
pub struct Party {
    pub build: Build,
    pub heroes: Heroes,
    /// The share of their usual damage that its sentences do.
    pub emphasis: Percent,
    pub voice: Voice,
}

impl Party {
    pub(super) fn new(roster: Roster, pos: Vec2) -> Self {
        let seated = (0..).map(HeroId).zip(roster.characters());
        let heroes = Heroes(seated.map(|(id, &character)| Hero::new(id, character, pos)).collect());
        Self { emphasis: Percent::WHOLE, build: roster.build, heroes, voice: Voice::default() }
    }

    /// Spends a level's choice on an upgrade.
    pub fn choose(&mut self, upgrade: Upgrade) {
        self.build.spend_choice();
        let (gained, loadout) = (self.build.take(upgrade), self.build.loadout());
        for hero in self.heroes.iter_mut().filter(|hero| hero.is_alive()) {
            hero.character.vitals.heal(gained, loadout.max_health());
        }
    }

    pub(super) fn roster(&self) -> Roster {
        Roster::new(self.build.clone(), self.heroes.iter().map(|hero| hero.character))
    }
}

/// The heroes in the order of their seats. There is always at least one.
#[derive(Clone, Debug, Serialize)]
pub struct Heroes(Vec<Hero>);

impl Heroes {
    pub fn get(&self, id: HeroId) -> Option<&Hero> {
        self.0.get(id.index())
    }

    pub fn leader(&self) -> &Hero {
        &self[HeroId::LEADER]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Hero> + Clone {
        self.0.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Hero> {
        self.0.iter_mut()
    }

    pub fn any_alive(&self) -> bool {
        self.iter().any(Hero::is_alive)
    }

    /// The heroes whom the camera and the enemies heed: the living, or once all have fallen, all of them.
    pub(crate) fn heeded(&self) -> impl Iterator<Item = &Hero> + Clone {
        let all_fallen = !self.any_alive();
        self.iter().filter(move |hero| all_fallen || hero.is_alive())
    }

    /// The heeded hero who is nearest to `pos`.
    pub fn nearest(&self, pos: Vec2) -> &Hero {
        let distance = |hero: &Hero| hero.pos.distance_squared(pos);
        self.heeded().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a party is never empty")
    }

    /// The middle of the heeded heroes.
    pub fn centre(&self) -> Vec2 {
        self.mean(|hero| hero.pos)
    }

    /// The average of a value over the heeded heroes.
    pub(super) fn mean(&self, value: impl Fn(&Hero) -> Vec2) -> Vec2 {
        self.heeded().map(value).sum::<Vec2>() / self.heeded().count() as f32
    }

    /// How much of a tick passes for everything but the heroes. The strongest slowing of any hero counts, and
    /// the world all but stops once the last of them has fallen.
    pub(crate) fn world_pace(&self) -> Ticks {
        const AFTER_DEATH: Ticks = Ticks(0.125);
        let unslowed = if self.any_alive() { Ticks::ONE } else { AFTER_DEATH };
        self.iter().map(|hero| hero.powers.world_pace()).fold(unslowed, Ticks::min)
    }
}

impl Index<HeroId> for Heroes {
    type Output = Hero;

    fn index(&self, id: HeroId) -> &Hero {
        &self.0[id.index()]
    }
}

impl IndexMut<HeroId> for Heroes {
    fn index_mut(&mut self, id: HeroId) -> &mut Hero {
        &mut self.0[id.index()]
    }
}
