//! The heroes of a field, and the build that they share. Solo play is a party of one.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use serde::Serialize;

use super::{Hero, HeroId, Quarry, Stage, Thread, Voice, thread};
use crate::rules::{Build, Character, Element, Health, Percent, Players, Roster, Spell, Ticks, Upgrade};

#[derive(Clone, Debug, Serialize)]
pub struct Party {
    pub build: Build,
    pub heroes: Heroes,
    /// The share of their usual damage that its sentences do.
    pub emphasis: Percent,
    pub voice: Voice,
    /// It joins the heroes while there are two.
    pub thread: Thread,
}

impl Party {
    pub(super) fn new(roster: Roster, pos: Vec2, stage: &Stage) -> Self {
        let seated = (0..).map(HeroId).zip(roster.characters());
        let all = seated.map(|(id, &character)| Hero::new(id, character, pos)).collect();
        let mut heroes = Heroes { all, players: roster.players() };
        if let Some((companion, leader)) = heroes.with_partner(HeroId::COMPANION) {
            thread::set_beside(companion, leader, stage);
            // One who had fallen arrives on his feet.
            for hero in [companion, leader].into_iter().filter(|hero| hero.vitals().health == Health::ZERO) {
                hero.character.revive(&roster.build.loadout());
            }
        }
        let (voice, thread) = Default::default();
        Self { emphasis: Percent::WHOLE, build: roster.build, heroes, voice, thread }
    }

    pub fn players(&self) -> Players {
        self.heroes.players
    }

    /// The element that the thread carries: that of Onimaru's chosen spell.
    pub fn thread_element(&self) -> Option<Element> {
        self.build.spells.chosen().and_then(Spell::element)
    }

    /// Lets the leader's other half loose beside him. One who left in this field comes back as hurt as he was.
    pub(super) fn join(&mut self, stage: &Stage) {
        let Hero { character, pos, .. } = *self.heroes.leader();
        if self.heroes.all.len() == 1 {
            self.heroes.all.push(Hero::new(HeroId::COMPANION, character, pos));
        }
        (self.heroes.players, self.thread.pulls) = (Players::Two, Default::default());
        self.build.rouse_onimaru();
        if let Some((companion, leader)) = self.heroes.with_partner(HeroId::COMPANION) {
            companion.character = Character { vitals: companion.character.vitals, ..character.other_half() };
            [&mut *companion, &mut *leader].into_iter().for_each(Hero::break_off);
            thread::set_beside(companion, leader, stage);
        }
    }

    /// Makes the two heroes one again. If the leader is not on his own feet, he takes over the other's body.
    pub(super) fn part(&mut self) {
        self.build.rest_onimaru();
        if let Some((leader, companion)) = self.heroes.with_partner(HeroId::LEADER) {
            if !leader.is_alive() || leader.is_towed {
                std::mem::swap(leader, companion);
                std::mem::swap(&mut leader.id, &mut companion.id);
            }
            leader.character.rejoin(&companion.character, &self.build);
            [leader, companion].into_iter().for_each(Hero::break_off);
        }
        self.heroes.players = Players::One;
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
pub struct Heroes {
    /// A hero whose player has left stays here unseen, since his shots and his credits still name him.
    all: Vec<Hero>,
    players: Players,
}

impl Heroes {
    pub fn get(&self, id: HeroId) -> Option<&Hero> {
        self.iter().nth(id.index())
    }

    /// Both heroes, if there are two.
    pub fn pair(&self) -> Option<[&Hero; 2]> {
        Some([self.leader(), self.get(HeroId::COMPANION)?])
    }

    pub fn partner_of(&self, id: HeroId) -> Option<&Hero> {
        self.pair()?.into_iter().find(|hero| hero.id != id)
    }

    /// A hero and his partner, if he has one.
    pub(super) fn with_partner(&mut self, id: HeroId) -> Option<(&mut Hero, &mut Hero)> {
        let [leader, companion] = &mut self.all[..self.players.count()] else { return None };
        Some(if id == HeroId::LEADER { (leader, companion) } else { (companion, leader) })
    }

    /// How much of the thread's slack is taken up, from 0 to 1.
    pub fn tautness(&self) -> f32 {
        self.pair().map_or(0.0, |[first, second]| Thread::tautness_between(first.pos, second.pos))
    }

    /// The hero whom an enemy at `pos` is after: its quarry while he stands, or else the nearest.
    pub fn pursued_by(&self, quarry: &Quarry, pos: Vec2) -> &Hero {
        let chosen = quarry.hero.and_then(|id| self.get(id)).filter(|hero| hero.is_alive());
        chosen.unwrap_or_else(|| self.nearest(pos))
    }

    pub fn leader(&self) -> &Hero {
        &self[HeroId::LEADER]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Hero> + Clone {
        self.all[..self.players.count()].iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Hero> {
        self.all[..self.players.count()].iter_mut()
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
        &self.all[id.index()]
    }
}

impl IndexMut<HeroId> for Heroes {
    fn index_mut(&mut self, id: HeroId) -> &mut Hero {
        &mut self.all[id.index()]
    }
}
