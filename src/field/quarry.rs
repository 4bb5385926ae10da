//! Which of two heroes an enemy is after.

use glam::Vec2;
use serde::Serialize;

use super::{Hero, HeroId, PerSeat};
use crate::rules::{Health, Ticks};

/// The pixels that are added to every distance, so that a step or two makes no difference at close quarters.
const ARMS_LENGTH: f32 = 60.0;
/// How much nearer a hero seems who has done all the harm that it remembers.
const SPITE: f32 = 0.6;
/// The damage that it shrugs off before it minds who did it.
const THICK_SKIN: Health = Health(5.0);
/// The share of a grudge that it forgets in a tick.
const FORGETTING: f32 = 0.005;
/// How much nearer the hero whom it is after seems, so that it does not dither.
const STICKINESS: f32 = 0.8;
/// The least time for which a boss keeps to one hero, and the most, so that each has attacks aimed at him.
const BOSS_RESOLVE: Ticks = Ticks::secs(4.0);
const BOSS_PATIENCE: Ticks = Ticks::secs(10.0);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Quarry {
    /// It is after nobody in particular until it has had two to choose from.
    pub hero: Option<HeroId>,
    /// How long it has been after him.
    time: Ticks,
    /// The damage that it remembers each hero doing to it.
    grudges: PerSeat<Health>,
}

impl Quarry {
    pub(super) fn resent(&mut self, hero: HeroId, damage: Health) {
        self.grudges[hero.index()] += damage;
    }

    pub(super) fn run(&mut self, elapsed: Ticks) {
        self.time += elapsed;
        self.grudges = self.grudges.map(|grudge| grudge * (1.0 - FORGETTING * elapsed.0));
    }

    /// Chooses among `heroes`, for an enemy at `pos`.
    pub(super) fn choose<'a>(&mut self, heroes: impl Iterator<Item = &'a Hero>, pos: Vec2, is_boss: bool) {
        let harm = self.grudges.into_iter().fold(THICK_SKIN, |sum, grudge| sum + grudge);
        let stickiness = match self.time {
            time if is_boss && time < BOSS_RESOLVE => 0.0,
            time if is_boss && time > BOSS_PATIENCE => f32::INFINITY,
            _ => STICKINESS,
        };
        let remoteness = |hero: &&Hero| {
            let habit = if self.hero == Some(hero.id) { stickiness } else { 1.0 };
            let spite = 1.0 - SPITE * (self.grudges[hero.id.index()] / harm);
            (hero.pos.distance(pos) + ARMS_LENGTH) * spite * habit
        };
        let chosen = heroes.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b))).map(|hero| hero.id);
        if chosen != self.hero {
            (self.hero, self.time) = (chosen, Ticks::ZERO);
        }
    }
}
