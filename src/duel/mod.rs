//! The side-view simulation of the Oni Trial. It takes held actions, and gives state and events.
//! Positions are pixels of the one screen that it fills.

mod controls;
mod event;
pub mod hero;
pub mod oni;
mod presses;
mod shot;
mod space;
mod tally;
mod tape;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::SeedableRng;
use serde::Serialize;

pub use controls::DuelControls;
pub use event::{Event, TrialEnd};
pub use oni::Oni;
pub use shot::Shot;
pub use space::{Body, FLOOR, MIDDLE, WALLS};
pub use tally::Hit;

pub(crate) use hero::Hero;
pub(crate) use space::Side;
pub(crate) use tally::{Riichi, Tally};
pub(crate) use tape::Tape;

use crate::input::Actions;
use crate::rules::trial::{BLADE_REACH, Course};
use crate::rules::yaku::{Charge, Moment};
use presses::Presses;

/// How long an oni or the hero lies before the trial moves on.
pub const LYING_TICKS: u32 = 110;
/// How long time stands still for a blow.
pub(crate) const PERFECT_STOP: u32 = 54;
const WOUND_STOP: u32 = 14;
const SHIELD_STOP: u32 = 8;
const FELLING_STOP: u32 = 24;

#[derive(Clone, Debug, Serialize)]
pub struct Duel {
    pub course: Course,
    pub tick: u32,
    pub hero: Hero,
    pub oni: Oni,
    /// Which of the course's oni he is, from 0.
    pub round: usize,
    pub shots: Vec<Shot>,
    pub tally: Tally,
    /// Ticks for which time still stands.
    pub stop: u32,
    pub outcome: Option<TrialEnd>,
    presses: Presses,
    dice: Pcg32,
    #[serde(skip)]
    events: Vec<Event>,
}

impl Duel {
    pub fn new(course: Course, seed: u64) -> Self {
        let hero = Hero::default();
        Self {
            course,
            tick: 0,
            oni: Oni::entering(course.oni()[0], &hero.body),
            hero,
            round: 0,
            shots: Vec::new(),
            tally: Tally::default(),
            stop: 0,
            outcome: None,
            presses: Presses::default(),
            dice: Pcg32::seed_from_u64(seed),
            events: Vec::new(),
        }
    }

    /// The same moment with other luck to come: a future that can be guessed at without knowing the dice.
    pub fn imagined(&self, seed: u64) -> Self {
        Self { dice: Pcg32::seed_from_u64(seed), ..self.clone() }
    }

    pub fn step(&mut self, held: Actions) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        self.tick += 1;
        self.presses.hear(held);
        if self.stop > 0 {
            self.stop -= 1;
            return;
        }
        self.run_riichi();
        self.hero.step(&mut self.presses, &mut self.events);
        self.oni.step(&self.hero.body, &mut self.dice, &mut self.shots, &mut self.events);
        self.shots.retain_mut(Shot::fly);
        self.resolve_strike();
        self.resolve_harm();
        self.move_on();
        self.presses.age();
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many oni have fallen.
    pub fn felled(&self) -> usize {
        self.round + usize::from(self.oni.health == 0)
    }

    fn run_riichi(&mut self) {
        self.tally.run_riichi(&mut self.events);
        if self.presses.take_declaration() && self.hero.is_standing() && self.tally.declare(&mut self.events)
        {
            self.hero.drop_charge();
        }
    }

    fn resolve_strike(&mut self) {
        if self.hero.has_just_missed() {
            self.tally.miss(&mut self.events);
        }
        let Some((level, blade)) = self.hero.blade() else { return };
        let (hero, target) = (self.hero.body, self.oni.rect());
        if !self.oni.can_be_hit() || !blade.overlaps(target) {
            return;
        }
        let contact = blade.intersection(target).nearest(self.hero.rect().centre());
        let moment = Moment {
            hero_airborne: hero.is_airborne(),
            along_blade: (contact.x - hero.feet.x).abs() / BLADE_REACH,
            oni_faces_away: !self.oni.body.faces(&hero),
            oni_moving: self.oni.body.is_moving(),
            oni_attacking: self.oni.is_attacking(),
            ..Moment::default()
        };
        let blow = level.blow(self.tally.in_riichi());
        self.hero.connect();
        let is_perfect = self.tally.hit(self.tick, level, moment, &mut self.events).is_perfect();
        self.events.push(Event::Hit { at: contact });
        self.oni.suffer(blow, hero.facing, &mut self.events);
        self.stop = if is_perfect { PERFECT_STOP } else { hit_stop(level) };
        if self.oni.health == 0 {
            self.stop = self.stop.max(FELLING_STOP);
            self.shots.clear();
        }
    }

    fn resolve_harm(&mut self) {
        if !self.hero.can_be_hurt() {
            return;
        }
        let body = self.hero.rect();
        let source = if self.oni.harm().is_some_and(|harm| harm.overlaps(body)) {
            self.oni.spend_attack();
            self.oni.body.feet
        } else if let Some(index) = self.shots.iter().position(|shot| shot.rect().overlaps(body)) {
            self.shots.remove(index).pos
        } else {
            return;
        };
        if self.hero.is_dashing() && self.tally.has_shield() {
            self.tally.break_shield(&mut self.events);
            self.hero.shield_dash();
            self.stop = self.stop.max(SHIELD_STOP);
        } else {
            self.tally.wound(&mut self.events);
            self.hero.reel(Side::toward(source.x, body.centre().x), self.tally.lives == 0);
            self.stop = self.stop.max(WOUND_STOP);
        }
    }

    fn move_on(&mut self) {
        if self.hero.act == hero::Act::Fallen && self.hero.age >= LYING_TICKS {
            self.finish(TrialEnd::Lost);
        } else if self.oni.act == oni::Act::Fallen && self.oni.age >= LYING_TICKS {
            match self.course.oni().get(self.round + 1) {
                Some(&next) => {
                    (self.round, self.oni) = (self.round + 1, Oni::entering(next, &self.hero.body))
                }
                // He takes his bow on the floor.
                None if self.hero.act != hero::Act::Free || self.hero.body.is_airborne() => {}
                None if self.tally.score < self.course.target() => self.finish(TrialEnd::FellShort),
                None => self.finish(TrialEnd::Won),
            }
        }
    }

    fn finish(&mut self, outcome: TrialEnd) {
        self.tally.end_riichi(&mut self.events);
        if self.course == Course::Full {
            self.tally.add_life_bonus();
        }
        self.outcome = Some(outcome);
        self.events.push(Event::Finished(outcome));
    }
}

fn hit_stop(level: Charge) -> u32 {
    match level {
        Charge::Zero => 0,
        Charge::One => 3,
        Charge::Two => 7,
        Charge::Three => 13,
    }
}
