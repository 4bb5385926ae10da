//! What a brain has to think with: its senses, its clock, and the moves that several brains share.

use glam::Vec2;
use serde::Serialize;

use super::Deed;
use crate::field::dice::{Dice, Seconds};
use crate::field::shape::heading;
use crate::field::{Capsule, Enemy, Stage, Zone, ZoneKind, turned};
use crate::rules::enemies::{BOSS_PHASES, Scatter};
use crate::rules::{Degrees, Ticks};

pub struct Senses<'a> {
    pub me: &'a Enemy,
    /// Where the hero whom it is after is, or the decoy that it takes for him.
    pub prey: Vec2,
    pub stage: &'a Stage,
    /// How many real opponents are active, itself included.
    pub company: usize,
    pub pack: Pack,
    /// Whether few enough enemies are attacking for it to join them.
    pub may_attack: bool,
    /// How much of its own time passes in this tick.
    pub elapsed: Ticks,
}

/// The active enemies of one kind, as one of them knows them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pack {
    pub size: u16,
    /// Its own place among them, from 0.
    pub place: u16,
    /// Whether any of them is announcing an attack.
    pub is_winding_up: bool,
}

/// Times the present state, and counts rounds of attack and the guards that a boss has put up.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Clock {
    spent: Ticks,
    length: Ticks,
    rounds: u8,
    guards: u16,
}

impl Clock {
    pub fn new(length: Ticks) -> Self {
        Self { spent: Ticks::ZERO, length, rounds: 0, guards: 0 }
    }

    pub fn forget_rounds(&mut self) {
        self.rounds = 0;
    }

    pub fn start(&mut self, length: Ticks) {
        (self.spent, self.length) = (Ticks::ZERO, length);
    }
}

pub struct Turn<'a> {
    pub me: &'a Enemy,
    pub prey: Vec2,
    pub stage: &'a Stage,
    pub company: usize,
    pub pack: Pack,
    pub elapsed: Ticks,
    pub dice: &'a mut Dice,
    /// Whether it has been given leave to attack in this tick.
    pub(super) has_leave: bool,
    may_attack: bool,
    clock: &'a mut Clock,
}

impl<'a> Turn<'a> {
    pub fn new(senses: Senses<'a>, clock: &'a mut Clock, dice: &'a mut Dice) -> Self {
        let Senses { me, prey, stage, company, pack, may_attack, elapsed } = senses;
        clock.spent += elapsed;
        Self { me, prey, stage, company, pack, elapsed, dice, has_leave: false, may_attack, clock }
    }

    /// Starts the clock for a new state, and hands the state back.
    pub fn begin<S>(&mut self, state: S, length: Ticks) -> S {
        self.clock.start(length);
        state
    }

    /// Starts the clock for a new state that lasts a random time, and hands the state back.
    pub fn linger<S>(&mut self, state: S, length: Seconds) -> S {
        let length = self.dice.time(length);
        self.begin(state, length)
    }

    /// Whether the present state's time is up.
    pub fn is_due(&self) -> bool {
        self.clock.spent >= self.clock.length
    }

    /// How far through the present state it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.clock.spent / self.clock.length).min(1.0)
    }

    /// The number of the beat, from 0, if one falls now: on the state's first tick, and every `interval` after.
    pub fn beat(&self, interval: Ticks) -> Option<u16> {
        let beats = |spent: Ticks| (spent / interval).ceil() as u16;
        let so_far = beats(self.clock.spent - self.elapsed);
        (beats(self.clock.spent) > so_far).then_some(so_far)
    }

    pub fn rounds(&self) -> u8 {
        self.clock.rounds
    }

    /// Counts a round, and returns how many came before it.
    pub fn next_round(&mut self) -> u8 {
        let before = self.clock.rounds;
        self.clock.rounds = before.wrapping_add(1);
        before
    }

    /// How many guards a boss has put up. Neither an interruption nor a new phase resets this.
    pub fn guards(&self) -> u16 {
        self.clock.guards
    }

    /// Counts a guard, and returns how many came before it.
    pub fn next_guard(&mut self) -> u16 {
        let before = self.clock.guards;
        self.clock.guards = before.saturating_add(1);
        before
    }

    /// A boss's value for its present phase.
    pub fn by_phase<T: Copy>(&self, values: [T; BOSS_PHASES as usize]) -> T {
        values[usize::from(self.me.phase())]
    }

    pub fn toward(&self) -> Vec2 {
        heading(self.me.pos, self.prey)
    }

    pub fn distance(&self) -> f32 {
        self.me.pos.distance(self.prey)
    }

    pub fn speed(&self) -> f32 {
        self.me.species().speed
    }

    /// Whether it may begin an attack: it is on screen, and its prey is in sight within `range`.
    /// A yes counts it among the attackers, so a brain asks this last.
    pub fn can_attack(&mut self, range: f32) -> bool {
        self.distance() <= range
            && self.me.is_in_sight_from(self.prey, &self.stage.terrain)
            && self.can_attack_over_walls(range)
    }

    /// As `can_attack`, but its prey need not be in sight.
    pub fn can_attack_over_walls(&mut self, range: f32) -> bool {
        let can = self.may_attack && self.me.is_announced() && self.distance() <= range;
        self.has_leave |= can;
        can
    }

    /// A walking velocity that holds `range` from the prey, circling it when there.
    pub fn keep_at(&self, range: f32) -> Vec2 {
        const SLACK: f32 = 24.0;
        let closing = ((self.distance() - range) / SLACK).clamp(-1.0, 1.0);
        let side = if self.rounds().is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.toward() * closing + self.toward().perp() * side * 0.6).normalize_or_zero() * self.speed()
    }

    /// A velocity that takes it round its prey at `range`, until it stands in the direction `post` from him.
    pub fn flank(&self, post: Vec2, range: f32) -> Vec2 {
        /// How far round it looks for its next step, which keeps it from cutting across the prey.
        const STRIDE: Degrees = Degrees(35.0);
        let bearing = (-self.toward()).rotate_towards(post, STRIDE.radians());
        self.approach(self.prey + bearing * range, self.speed())
    }

    /// The direction from the prey in which it should stand if its pack is to surround him evenly.
    pub fn post(&self) -> Vec2 {
        turned(Vec2::X, Degrees::FULL_TURN * (f32::from(self.pack.place) / f32::from(self.pack.size.max(1))))
    }

    /// A velocity that reaches `point` without overshooting it.
    pub fn approach(&self, point: Vec2, speed: f32) -> Vec2 {
        ((point - self.me.pos) / self.elapsed.0).clamp_length_max(speed)
    }

    /// The ground that its body would sweep in going `length` along `direction`.
    pub fn lane(&self, direction: Vec2, length: f32) -> Capsule {
        let (from, far) = (self.me.pos, self.me.pos + direction * length);
        let wall = self.stage.terrain.trace(from, far).filter(|_| !self.me.flies());
        Capsule { from, to: wall.map_or(far, |impact| impact.point), radius: self.me.radius() }
    }

    /// `count` bullets, `gap` apart, centred on `direction`.
    pub fn fan(
        &self,
        direction: Vec2,
        count: u16,
        gap: Degrees,
        speed: f32,
    ) -> impl Iterator<Item = Deed> + use<> {
        self.fire(direction, Scatter::fan(count, gap), speed)
    }

    /// `count` bullets evenly all round, one of them along `direction`.
    pub fn ring(&self, direction: Vec2, count: u16, speed: f32) -> impl Iterator<Item = Deed> + use<> {
        self.fire(direction, Scatter::ring(count), speed)
    }

    /// A volley round `direction`, as its class has it if that is a game's own.
    pub fn fire(&self, direction: Vec2, usual: Scatter, speed: f32) -> impl Iterator<Item = Deed> + use<> {
        let (from, bullets) = (self.me.pos, self.me.kind.bullets());
        let (angles, speed) =
            (bullets.reshape(usual, self.me.phase()).angles(), bullets.speed.unwrap_or(speed));
        angles.map(move |angle| Deed::Fire { from, direction: turned(direction, angle), speed })
    }

    /// A zone that does the damage of its blow.
    pub fn zone(&self, kind: ZoneKind, shape: Capsule) -> Deed {
        Deed::Lay(Zone::new(kind, shape, self.me.species().blow))
    }

    /// As `zone`, for one that is thrown or spreads from `origin`.
    pub fn zone_from(&self, origin: Vec2, kind: ZoneKind, shape: Capsule) -> Deed {
        Deed::Lay(Zone { origin, ..Zone::new(kind, shape, self.me.species().blow) })
    }

    /// A zone that does only the damage of its touch.
    pub fn trail(&self, kind: ZoneKind, shape: Capsule) -> Deed {
        Deed::Lay(Zone::new(kind, shape, self.me.species().touch))
    }
}
