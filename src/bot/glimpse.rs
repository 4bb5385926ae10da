//! What was on the screen in one tick, and where a person who sees it late takes it all to be by now.

use glam::Vec2;

use crate::field::{Effect, Enemy, EnemyId, Field, Hazard, HazardPhase, Life, Shot, Zone};
use crate::level::ThingId;
use crate::rules::Ticks;

/// The things on the screen that move or change too fast to be known beforehand.
#[derive(Clone, Debug, Default)]
pub struct Glimpse {
    pub enemies: Vec<(EnemyId, Enemy)>,
    /// The enemies' shots.
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    /// The enemies' effects.
    pub effects: Vec<Effect>,
    /// The hazards that are warning or live.
    pub hazards: Vec<(ThingId, Hazard)>,
}

impl Glimpse {
    /// What the screen shows of `field` to the hero at `viewer`.
    pub fn of(field: &Field, viewer: Vec2) -> Self {
        let (stage, screen) = (&field.stage, field.stage.screen());
        let enemies = field.crowd.active().filter(|(_, enemy)| {
            enemy.life != Life::Dormant && screen.grown(enemy.radius()).contains(enemy.pos)
        });
        let shots = field.shots.iter().filter(|shot| shot.is_hostile() && screen.contains(shot.pos));
        let zones = field.zones.iter().filter(|zone| screen.contains(zone.shape.nearest(viewer)));
        let effects =
            field.effects.iter().filter(|effect| effect.is_hostile() && screen.contains(effect.pos));
        let hazards = stage.present().filter_map(|(id, thing)| {
            let hazard = &stage.props[id].hazard;
            let nearest =
                || hazard.beam(thing).map_or(thing.rect.nearest(viewer), |beam| beam.nearest(viewer));
            let shows = matches!(hazard.phase, HazardPhase::Warning | HazardPhase::Live);
            (shows && screen.contains(nearest())).then(|| (id, hazard.clone()))
        });
        Self {
            enemies: enemies.map(|(id, enemy)| (id, enemy.clone())).collect(),
            shots: shots.cloned().collect(),
            zones: zones.copied().collect(),
            effects: effects.cloned().collect(),
            hazards: hazards.collect(),
        }
    }

    /// Moves everything on by `elapsed`, as if nothing had turned, stopped or begun since. It then puts enemies
    /// and shots `stretch` times as far from `viewer` as that makes them.
    pub fn guess(mut self, elapsed: Ticks, stretch: f32, viewer: Vec2, field: &Field) -> Self {
        let guess = |pos: Vec2, velocity: Vec2| viewer + (pos + velocity * elapsed.0 - viewer) * stretch;
        let stage = &field.stage;
        for (_, enemy) in &mut self.enemies {
            let pos = guess(enemy.pos, enemy.velocity);
            // No one expects an enemy to have gone through a wall.
            if stage.room().contains(pos) && stage.terrain.trace(enemy.pos, pos).is_none() {
                enemy.pos = pos;
            }
        }
        self.shots.iter_mut().for_each(|shot| shot.pos = guess(shot.pos, shot.velocity));
        self.zones.iter_mut().for_each(|zone| zone.age += elapsed);
        for effect in &mut self.effects {
            effect.age += (elapsed - effect.wait).max(Ticks::ZERO);
            effect.wait.run(elapsed);
        }
        self.hazards.iter_mut().for_each(|(_, hazard)| _ = hazard.left.run(elapsed));
        self
    }
}
