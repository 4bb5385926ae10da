//! What a tick's phases hand on to later ones: hits, new things and events. It holds the dice too.

use std::collections::VecDeque;

use glam::Vec2;
use serde::Serialize;

use super::dice::Dice;
use super::hit::{self, Attack, Credit, Hit};
use super::{Area, Crowd, Decoy, Event, Pickup, Shot, Side, Stage, Target, Zone};
use crate::rules::Ticks;
use crate::rules::attack::Missile;

#[derive(Clone, Debug, Serialize)]
pub struct Outbox {
    pub dice: Dice,
    pub hits: VecDeque<Hit>,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub decoys: Vec<Decoy>,
    pub drops: Vec<Pickup>,
    /// How long the world holds still for a heavy hit. The hero's input is answered meanwhile.
    pub hit_stop: Ticks,
    /// A level was gained, so the aura is due.
    pub aura: bool,
    /// A boss died, so its bullets go with it.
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
            hit_stop: Ticks::ZERO,
            aura: false,
            truce: false,
            events: Vec::new(),
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn strike(&mut self, attack: Attack, target: Target, direction: Vec2) {
        self.hits.push_back(Hit { attack, target, direction });
    }

    pub fn strike_all(&mut self, attack: Attack, targets: impl Iterator<Item = (Target, Vec2)>) {
        self.hits.extend(targets.map(|(target, direction)| Hit { attack, target, direction }));
    }

    /// Strikes the enemies, the things and the ground in an area.
    pub fn sweep(&mut self, attack: Attack, area: Area, stage: &Stage, crowd: &Crowd) {
        self.strike_all(attack, hit::enemies_in(area, stage, crowd).chain(hit::things_in(area, stage)));
        self.strike(attack, Target::Ground(area), area.direction);
    }

    /// Fires one of the hero's missiles.
    pub fn fire(&mut self, missile: Missile, pos: Vec2, direction: Vec2, credit: Credit) {
        self.shots.push(Shot::new(missile, pos, direction, Side::Hero(credit)));
        self.emit(Event::Fired { look: missile.look, pos, direction });
    }

    pub fn stop_time(&mut self, time: Ticks) {
        self.hit_stop = self.hit_stop.max(time);
    }

    pub fn gain_levels(&mut self, levels: u16) {
        if levels > 0 {
            self.aura = true;
            self.emit(Event::LevelGained);
        }
    }
}
