//! The four bosses: a file for each, and some for the rules that all of them share.

mod attacks;
mod big_charger;
mod kiln;
mod lairs;
mod moth_queen;
mod redactor;
mod scenes;

use glam::Vec2;
use glyphbound::field::{Enemy, Event, Life, Pillar, Pose, Shot, ZoneKind};
use glyphbound::rules::Projectile;
use glyphbound::rules::attack::Look;
use glyphbound::rules::enemies::Feat;

use crate::arena::{Arena, Play, START, at};

const BOSSES: [&str; 4] = ["big_charger", "kiln", "moth_queen", "redactor"];

/// A sealed fight with a boss, who starts to the right of the hero.
fn sealed_with(class: &str) -> Arena {
    Arena::new().area("fight", at(-16, -16), at(32, 32)).with(class, at(100, 0))
}

impl Arena {
    /// Plays up to the first moment of a phase of its boss, with a hero whom nothing hurts.
    fn fight(&self, phase: u8) -> Play {
        let mut play = self.play();
        play.assists.damage_taken.0 = 0;
        play.meet_boss();
        for next in 1..=phase {
            play.bring_to_phase(next).meet_boss();
        }
        play
    }
}

impl Play {
    fn boss(&self) -> &Enemy {
        self.field.boss().expect("no boss is up")
    }

    fn set_boss_health(&mut self, share: f32) {
        let kind = self.boss().kind;
        let (id, _) = self.field.crowd.iter().find(|(_, enemy)| enemy.kind == kind).unwrap();
        let boss = &mut self.field.crowd[id];
        boss.health.0 = boss.max_health.0 * share;
    }

    /// Leaves the boss a sliver more than this share of his health, and attacks until `done`.
    fn wear_down_to(&mut self, share: f32, done: impl Fn(&Enemy) -> bool) -> &mut Self {
        self.set_boss_health(share + 0.00001);
        self.assists.auto_fire = true;
        self.until(|play| done(play.boss()));
        self.assists.auto_fire = false;
        self
    }

    fn bring_to_phase(&mut self, phase: u8) -> &mut Self {
        self.wear_down_to(1.0 - f32::from(phase) / 3.0, |boss| matches!(boss.life, Life::Raging { .. }))
    }

    fn fell_boss(&mut self) -> &mut Self {
        self.wear_down_to(0.0, Enemy::is_dying)
    }

    fn await_pose(&mut self, pose: Pose) -> &mut Self {
        self.until(|play| play.boss().stance.pose == pose);
        self
    }

    /// Waits until the boss begins to announce an attack.
    fn await_feat(&mut self, feat: Feat) -> &mut Self {
        self.until(|play| play.boss().stance.feat == Some(feat));
        self
    }

    /// Stands the hero at a point of the world, clear of bullets and able to be hit.
    fn stand_at(&mut self, pos: Vec2) -> &mut Self {
        self.field.shots.clear();
        (self.hero_mut().pos, self.hero_mut().grace.0) = (pos, 0.0);
        self
    }

    /// Stands the hero this far from the boss's edge, toward the middle of the screen, and facing him.
    fn stand_off(&mut self, gap: f32) -> &mut Self {
        let (boss, inward) = (self.boss(), (START - self.boss().pos).normalize_or(Vec2::X));
        self.stand_at(boss.pos + inward * (boss.radius() + gap)).face(-inward)
    }

    /// The damage of the first hit that a tap of attack does to the boss.
    fn tap_damage(&self) -> f32 {
        let (mut play, before) = (self.clone(), self.hits(0).len());
        play.attack().until(|play| play.hits(0).len() > before);
        play.hits(0)[before]
    }

    fn pillars(&self) -> Vec<Pillar> {
        self.field.stage.lair.iter().flat_map(|lair| lair.pillars.clone()).collect()
    }

    /// The middles of the zones of one kind.
    fn zones(&self, kind: ZoneKind) -> Vec<Vec2> {
        let zones = self.field.zones.iter().filter(|zone| zone.kind == kind);
        zones.map(|zone| zone.shape.from.midpoint(zone.shape.to)).collect()
    }

    fn shots_of(&self, projectile: Projectile) -> impl Iterator<Item = &Shot> {
        self.field.shots.iter().filter(move |shot| shot.missile.look == Look::Boss(projectile))
    }

    fn happened(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.field.events().iter().any(wanted)
    }
}
