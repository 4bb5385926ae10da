//! The show that a boss puts on: its scenes, its projectiles, what it does to its room, and its sheer weight.

use glam::Vec2;

use crate::assets::looks::{Art, Defeat, Glow, Looks, palette};
use crate::field::{Enemy, Event, Field, Life, Pose, ZoneKind};
use crate::rules::attack::Look;
use crate::view::cue::Cue;
use crate::view::effects::{self as fx, Effects, Motif, Particle, Spray};
use crate::view::{Feedback, Rumble};

/// How many ticks cracks and rubble stay on the floor.
const SCAR_TICKS: f32 = 600.0;
/// How many grains a crash shakes from the roof, and how far they fall, in pixels.
const ROOF_GRAINS: u32 = 26;
const ROOF_HEIGHT: f32 = 90.0;
/// The ticks between two bursts on a dying boss.
const BURST_TICKS: u32 = 22;
/// The ticks between two steps of one who is about to collapse.
const STAGGER_TICKS: u32 = 30;
const CLOUD: Particle = Particle::new(Art::Smoke, 26.0).tinted(palette::SAND).on_ground().fading(0.8);

pub fn show(event: &Event, field: &Field, looks: &Looks, effects: &mut Effects) {
    match *event {
        Event::BossRoared { kind, pos } => {
            if field.boss().is_some_and(|boss| !boss.flies()) {
                scar(effects, Art::FloorCracks, pos + Vec2::Y * kind.species().radius);
                shake_roof(field, effects);
            }
            effects.spray(CLOUD, pos, Spray::around(16, 9.0));
            effects.jolt.shake(8.0);
        }
        Event::BossEnraged { kind, pos, .. } => {
            effects.flourish(Motif::Ring { from: 16.0, to: 170.0, thickness: 6.0 }, pos, Glow::BLOOD, 30);
            let chip = fx::SHARD.tinted(looks.enemy(kind).glow.bright);
            effects.spray(chip, pos, Spray::around(20, 5.0));
            effects.jolt.shake(8.0);
            effects.jolt.flash(palette::EMBER, 0.25);
        }
        Event::BossBroke { pos } => {
            let Some(boss) = field.dying_bosses().find(|boss| boss.pos == pos) else { return };
            let (look, feet) = (looks.enemy(boss.kind), pos + Vec2::Y * boss.radius());
            match look.defeat {
                Defeat::Burst => {
                    effects.flourish(Motif::Rays { radius: 190.0, count: 22 }, pos, look.glow, 22);
                    effects.spray(fx::puff(look.glow), pos, Spray::around(18, 11.0));
                    effects.jolt.flash(look.glow.core, 0.7);
                }
                Defeat::Collapse => {
                    scar(effects, Art::FloorCracks, feet);
                    effects.spray(CLOUD, feet, Spray::around(26, 7.0));
                    effects.spray(CLOUD.after(8.0), feet, Spray::around(12, 3.5));
                    effects.shatter(feet, palette::ASH, 10);
                    shake_roof(field, effects);
                }
            }
            effects.jolt.shake(10.0);
        }
        Event::BossDefeated { kind, pos } if looks.enemy(kind).defeat == Defeat::Burst => {
            effects.unravel(pos, kind.species().radius)
        }
        Event::EnemyCrashed { kind, pos } if kind.is_boss() => {
            scar(effects, Art::FloorCracks, pos + Vec2::Y * kind.species().radius / 2.0);
            effects.spray(CLOUD, pos, Spray::around(10, 4.0));
            shake_roof(field, effects);
        }

        Event::ShotEnded { look: Look::Boss(projectile), pos } => {
            effects.emit(Particle::new(Art::BulletImpact, 10.0), pos);
            effects.spray(
                fx::SPECK.tinted(looks.projectile(projectile).glow.bright),
                pos,
                Spray::around(3, 1.6),
            );
        }
        Event::ShotSplit { projectile, pos } => {
            let glow = looks.projectile(projectile).glow;
            effects.flourish(Motif::Ring { from: 6.0, to: 22.0, thickness: 2.0 }, pos, glow, 12);
            effects.shatter(pos, glow.bright, 5);
            effects.jolt.shake(1.5);
        }

        Event::PillarSet { pos, .. } => {
            effects.spray(CLOUD, pos + Vec2::Y * 8.0, Spray::around(8, 2.6));
            effects.jolt.shake(4.0);
        }
        Event::PillarBroke { pos, .. } => {
            scar(effects, Art::Rubble, pos + Vec2::Y * 4.0);
            for variant in 0..3 {
                let chunk = Particle::variant(Art::Rock, variant, 36.0).tossed(2.2).tumbling().fading(1.0);
                let way = effects.rng.direction();
                effects.emit(chunk.moving(way * 2.6).at_height(10.0 * variant as f32), pos);
            }
            effects.shatter(pos, palette::MIST, 12);
            effects.spray(CLOUD, pos, Spray::around(10, 3.4));
            effects.jolt.shake(6.0);
        }
        Event::ZoneStruck { kind: ZoneKind::Rock, pos } => {
            scar(effects, Art::Rubble, pos);
            effects.shatter(pos, palette::MIST, 8);
            effects.spray(CLOUD, pos, Spray::around(6, 2.4));
            effects.jolt.shake(3.0);
        }
        Event::ZoneStruck { kind: ZoneKind::Spike, pos } => {
            effects.shatter(pos, palette::ASH, 3);
            effects.jolt.shake(2.0);
        }
        Event::ZoneStruck { kind: ZoneKind::Margin, .. } => effects.jolt.shake(5.0),
        Event::ZoneStruck { kind: ZoneKind::Slam, pos } if is_walking_boss_at(field, pos) => {
            scar(effects, Art::FloorCracks, pos + Vec2::Y * 20.0);
        }
        Event::ZoneCleared { kind: kind @ (ZoneKind::Slag | ZoneKind::Web), shape } => {
            let puff = if kind == ZoneKind::Slag { fx::STEAM } else { fx::EMBER };
            for wisp in 0..12 {
                effects.scatter(puff.after(2.0 * wisp as f32), shape.from, shape.radius);
            }
        }
        _ => {}
    }
}

/// What goes on from tick to tick: the dust and the tremor of a charge, and the quaking and bursts of a scene.
pub fn sustain(field: &Field, looks: &Looks, effects: &mut Effects, feedback: &mut Feedback) {
    let Some(boss) = field.boss() else { return };
    let tremor = match (boss.life, boss.stance.pose) {
        (Life::Arriving { left }, _) if left > Life::ROAR * 0.5 => 1.2,
        (Life::Dying { left }, _)
            if left > Life::BOSS_RUIN && looks.enemy(boss.kind).defeat == Defeat::Collapse =>
        {
            if field.tick.is_multiple_of(STAGGER_TICKS) {
                effects.spray(CLOUD, boss.pos + Vec2::Y * boss.radius(), Spray::around(6, 2.6));
                effects.jolt.shake(2.5);
                feedback.play(Cue::Footfall);
            }
            return;
        }
        (Life::Dying { left }, _) if left > Life::BOSS_RUIN => {
            if field.tick.is_multiple_of(BURST_TICKS) {
                let at = boss.pos + effects.rng.direction() * boss.radius() * effects.rng.between(0.6, 1.5);
                effects.explosion(at, looks.enemy(boss.kind).glow, 8.0 + boss.radius() / 3.0);
                feedback.play(Cue::Explosion);
            }
            1.6
        }
        (Life::Alive, Pose::Attacking) if !boss.flies() && boss.velocity != Vec2::ZERO => {
            kick_up_dust(effects, boss, field.tick, 1);
            2.0
        }
        (Life::Alive, Pose::WindUp) if !boss.flies() => return kick_up_dust(effects, boss, field.tick, 6),
        _ => return,
    };
    effects.jolt.shake(tremor);
    feedback.shake_pad(Rumble { strength: tremor / 6.0, ticks: 2 });
}

fn kick_up_dust(effects: &mut Effects, boss: &Enemy, tick: u32, every: u32) {
    if tick.is_multiple_of(every) {
        let heels = boss.pos + (Vec2::Y * 0.8 - boss.facing * 0.6) * boss.radius();
        effects.spray(CLOUD, heels, Spray::along(1, boss.facing * -2.4, 2.0));
        effects.spray(
            fx::SPECK.tinted(palette::SAND).tossed(1.6),
            heels,
            Spray::along(1, boss.facing * -2.0, 1.4),
        );
    }
}

fn is_walking_boss_at(field: &Field, pos: Vec2) -> bool {
    field.boss().is_some_and(|boss| !boss.flies() && boss.pos.distance(pos) < boss.radius())
}

fn scar(effects: &mut Effects, art: Art, at: Vec2) {
    let variant = effects.rng.bits();
    effects.emit(Particle::variant(art, variant, SCAR_TICKS).on_ground().fading(0.8), at);
}

fn shake_roof(field: &Field, effects: &mut Effects) {
    let view = field.stage.camera.view();
    for grain in 0..ROOF_GRAINS {
        let at =
            view.min + view.size() * Vec2::new(effects.rng.between(0.0, 1.0), effects.rng.between(0.0, 1.0));
        let dust = Particle::new(Art::Speck, 44.0).tinted(palette::ASH).tossed(0.0).at_height(ROOF_HEIGHT);
        effects.emit(dust.after(grain as f32), at);
    }
}
