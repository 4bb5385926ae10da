//! What a tick's phases hand on to later ones: hits, new things and events. It holds the dice too.

use std::collections::VecDeque;

use glam::Vec2;
use serde::Serialize;

use super::dice::Dice;
use super::hit::{Attack, Credit, Hit};
use super::lair::LairWork;
use super::{
    Decoy, Effect, Event, HeroEvent, HeroId, Pickup, Shot, ShotSide, Speaker, Target, WordEvent, Zone,
};
use crate::rules::Ticks;
use crate::rules::attack::Missile;
use crate::rules::words::{Clause, When};

#[derive(Clone, Debug, Serialize)]
pub struct Outbox {
    pub dice: Dice,
    pub hits: VecDeque<Hit>,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub decoys: Vec<Decoy>,
    pub drops: Vec<Pickup>,
    pub works: Vec<LairWork>,
    /// What has come to pass that may set off a hero's sentences.
    pub prompts: Vec<(HeroId, When)>,
    /// The clauses that have been spoken, each still one effect that stands on its speaker.
    pub spoken: Vec<Effect>,
    /// How long the world holds still for a heavy hit. The heroes' input is answered meanwhile.
    pub hit_stop: Ticks,
    /// A level was gained, so an aura is due from this point.
    pub aura: Option<Vec2>,
    /// A boss entered, changed phase or died, so every bullet and passing zone goes.
    pub truce: bool,
    #[serde(skip)]
    pub events: Vec<Event>,
}

impl Outbox {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            hits: VecDeque::new(),
            shots: Vec::new(),
            zones: Vec::new(),
            decoys: Vec::new(),
            drops: Vec::new(),
            works: Vec::new(),
            prompts: Vec::new(),
            spoken: Vec::new(),
            hit_stop: Ticks::ZERO,
            aura: None,
            truce: false,
            events: Vec::new(),
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Emits what a hero did, or what befell him.
    pub fn report(&mut self, hero: HeroId, event: HeroEvent) {
        self.prompts.extend(event.when().map(|when| (hero, when)));
        self.emit(Event::Hero(hero, event));
    }

    /// Tells the hero whom an attack counts for what has come of it, unless it was the doing of words.
    pub fn prompt(&mut self, credit: Credit, when: When) {
        self.prompts.extend(credit.hero.filter(|_| !credit.worded).map(|hero| (hero, when)));
    }

    /// Has an effect laid out once its wait is over. `sentence` is its place among the party's, if it has one.
    pub fn speak(&mut self, effect: Effect, sentence: Option<u8>) {
        let Effect { speaker, clause, pos, .. } = effect;
        self.emit(Event::Word(WordEvent::Spoken { speaker, sentence, clause, pos }));
        self.spoken.push(effect);
    }

    pub fn strike(&mut self, attack: Attack, target: Target, direction: Vec2) {
        self.hits.push_back(Hit { attack, target, direction });
    }

    pub fn strike_all(&mut self, attack: Attack, targets: impl Iterator<Item = (Target, Vec2)>) {
        self.hits.extend(targets.map(|(target, direction)| Hit { attack, target, direction }));
    }

    /// Fires a missile for the hero whom `credit` names.
    pub fn fire(&mut self, missile: Missile, pos: Vec2, direction: Vec2, credit: Credit) {
        self.shots.push(Shot::new(missile, pos, direction, ShotSide::Hero(credit)));
        let fired = HeroEvent::Fired { look: missile.look, pos, direction };
        self.events.extend(credit.hero.map(|hero| Event::Hero(hero, fired)));
    }

    /// Makes a clause happen at a place, for nobody. It cannot hurt a hero.
    pub fn utter(&mut self, clause: impl Into<Clause>, pos: Vec2, direction: Vec2) {
        let credit = Credit { worded: true, ..Credit::WORLD };
        let direction = direction.normalize_or(Vec2::Y);
        self.speak(Effect::new(clause.into(), Speaker::World, credit, pos, direction), None);
    }

    pub fn stop_time(&mut self, time: Ticks) {
        self.hit_stop = self.hit_stop.max(time);
    }

    /// Sets the aura off from the `hero` at `pos`, if he has earned the party any `levels`.
    pub fn gain_levels(&mut self, levels: u16, hero: HeroId, pos: Vec2) {
        if levels > 0 {
            self.aura = Some(pos);
            self.report(hero, HeroEvent::LevelGained);
        }
    }
}
