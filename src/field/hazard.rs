//! Laser turrets, pylons and fire floors: each warns, harms and rests in a cycle.

use glam::Vec2;
use serde::Serialize;

use super::dice::Dice;
use super::hit::Attack;
use super::outbox::Outbox;
use super::shape::heading;
use super::{Capsule, Crowd, Event, Heroes, Manner, Stage, Target};
use crate::level::{CELL, Cycle, Thing, ThingId, ThingKind};
use crate::rules::Ticks;
use crate::rules::hazards::{BEAM, BEAM_RADIUS, DOUSED_TIME, FIRE_FLOOR, GROUND_FIRE, WARNING};

/// The six lines that four pylons can fire along, as pairs of corners.
const PYLON_PAIRS: [(u8, u8); 6] = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum HazardPhase {
    /// Not yet triggered, or ended.
    #[default]
    Off,
    Resting,
    /// Unfolding, sparking or glowing.
    Warning,
    Live,
    Doused,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Hazard {
    pub phase: HazardPhase,
    /// The time left in this phase.
    pub left: Ticks,
    /// The time spent in this phase.
    pub spent: Ticks,
    /// Whether it has fired yet, so that a resting laser has something to fold away.
    pub has_fired: bool,
    pair: (u8, u8),
}

impl Hazard {
    /// Where a laser's two turrets or the four pylons stand.
    pub(crate) fn posts(thing: &Thing) -> Vec<Vec2> {
        let inner = thing.rect.grown(-CELL);
        let middle = inner.centre();
        match thing.kind {
            ThingKind::Pylons(_) => inner.corners().to_vec(),
            ThingKind::Laser(_) if inner.size().x >= inner.size().y => {
                vec![middle.with_x(inner.min.x), middle.with_x(inner.max.x)]
            }
            ThingKind::Laser(_) => vec![middle.with_y(inner.min.y), middle.with_y(inner.max.y)],
            _ => Vec::new(),
        }
    }

    /// The line that is being warned of or fired along. A fire floor has none.
    pub fn beam(&self, thing: &Thing) -> Option<Capsule> {
        if !matches!(self.phase, HazardPhase::Warning | HazardPhase::Live) {
            return None;
        }
        let posts = Self::posts(thing);
        let post = |index: u8| posts.get(usize::from(index)).copied();
        Some(Capsule { from: post(self.pair.0)?, to: post(self.pair.1)?, radius: BEAM_RADIUS })
    }

    pub(super) fn douse(&mut self) {
        self.begin(HazardPhase::Doused, DOUSED_TIME);
    }

    fn begin(&mut self, phase: HazardPhase, time: Ticks) {
        (self.phase, self.left, self.spent) = (phase, time, Ticks::ZERO);
    }

    /// Moves through the cycle, and returns the phase that has just begun, if one has.
    fn advance(
        &mut self,
        thing: &Thing,
        cycle: Cycle,
        elapsed: Ticks,
        dice: &mut Dice,
    ) -> Option<HazardPhase> {
        self.spent += elapsed;
        if !self.left.run(elapsed) {
            return None;
        }
        match self.phase {
            HazardPhase::Off => self.begin(HazardPhase::Resting, cycle.delay),
            HazardPhase::Resting | HazardPhase::Doused => {
                let choices = if matches!(thing.kind, ThingKind::Pylons(_)) { PYLON_PAIRS.len() } else { 1 };
                self.pair = dice.pick(&PYLON_PAIRS[..choices])?;
                self.begin(HazardPhase::Warning, WARNING);
            }
            HazardPhase::Warning => {
                self.has_fired = true;
                self.begin(HazardPhase::Live, cycle.active);
            }
            HazardPhase::Live => {
                let period = cycle.every + Ticks(dice.spread(cycle.jitter.0));
                self.begin(HazardPhase::Resting, period - cycle.active - WARNING);
            }
        }
        Some(self.phase)
    }
}

pub fn run(stage: &mut Stage, heroes: &Heroes, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
    for hero in heroes.iter().filter(|hero| stage.terrain.is_burning(hero.pos)) {
        out.strike(Attack::of_world(GROUND_FIRE, Manner::Ground), Target::Hero(hero.id), Vec2::ZERO);
    }
    let cycles = |(id, thing): (ThingId, &Thing)| match thing.kind {
        ThingKind::Laser(cycle) | ThingKind::Pylons(cycle) | ThingKind::FireFloor(cycle) => Some((id, cycle)),
        _ => None,
    };
    let hazards: Vec<_> = stage.present().filter_map(cycles).collect();
    let level = stage.level().clone();
    for (id, cycle) in hazards {
        let thing = level.thing(id);
        let ended = stage.props.has_ended(thing);
        let triggered = stage.props.holds(&thing.when);
        let hazard = &mut stage.props[id].hazard;
        if ended || (hazard.phase == HazardPhase::Off && !triggered) {
            *hazard = Hazard::default();
            continue;
        }
        match hazard.advance(thing, cycle, elapsed, &mut out.dice) {
            Some(HazardPhase::Warning) => out.emit(Event::HazardWarned(id)),
            Some(HazardPhase::Live) => out.emit(Event::HazardFired(id)),
            _ => {}
        }
        if hazard.phase == HazardPhase::Live {
            harm(hazard, thing, heroes, crowd, out);
        }
    }
}

fn harm(hazard: &Hazard, thing: &Thing, heroes: &Heroes, crowd: &Crowd, out: &mut Outbox) {
    if let Some(beam) = hazard.beam(thing) {
        for hero in heroes.iter().filter(|hero| beam.touches(hero.pos, hero.radius())) {
            let away = heading(beam.nearest(hero.pos), hero.pos);
            out.strike(Attack::of_world(BEAM, Manner::Beam), Target::Hero(hero.id), away);
        }
        return;
    }
    for hero in heroes.iter().filter(|hero| thing.rect.contains(hero.pos)) {
        out.strike(Attack::of_world(FIRE_FLOOR, Manner::Ground), Target::Hero(hero.id), Vec2::ZERO);
    }
    for (id, enemy) in crowd.near(thing.rect).filter(|(_, enemy)| thing.rect.contains(enemy.pos)) {
        enemy.stand_in_fire(id, out);
    }
}
