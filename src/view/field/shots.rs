//! What each missile looks like in flight, and what it trails.

use glam::Vec2;

use super::turned;
use crate::field::{Field, Shot};
use crate::rules::attack::{Look, Missile};
use crate::rules::{Rank, Spell};
use crate::view::art::particles::{SHADOW_MEDIUM, TWINKLE};
use crate::view::art::{Strip, attacks, palette, spells};
use crate::view::canvas::Canvas;
use crate::view::effects::{self, Effects, Particle};
use crate::view::glow::Glow;
use crate::view::motion::{cycle, turn};

/// The age, in ticks, from which a trail no longer covers the one who fired.
const CLEAR_OF_HERO: u32 = 5;

pub fn draw_missiles(field: &Field, canvas: &mut Canvas) {
    for shot in field.shots.iter().filter(|shot| !shot.is_hostile()) {
        Flight::of(shot).draw(canvas);
    }
}

pub fn draw_bullets(field: &Field, canvas: &mut Canvas) {
    for shot in field.shots.iter().filter(|shot| shot.is_hostile()) {
        let bullet = attacks::BULLET.looped(shot.age.0 as u32, 6);
        canvas.mark(bullet, shot.pos).opacity(if shot.evaded { 0.4 } else { 1.0 });
    }
}

pub fn trail(field: &Field, effects: &mut Effects) {
    field.shots.iter().for_each(|shot| Flight::of(shot).trail(effects));
}

/// A shot, as much as its picture needs.
#[derive(Clone, Copy, Debug)]
struct Flight {
    look: Look,
    pos: Vec2,
    velocity: Vec2,
    radius: f32,
    homes: bool,
    bounces: u8,
    age: u32,
}

enum Picture {
    Turned(Strip),
    /// With its ticks a frame.
    Looped(Strip, u32),
}

/// The cannon's ball at a radius, while it charges and once it flies.
pub fn plasma(radius: f32) -> Strip {
    match radius {
        ..4.2 => attacks::PLASMA_SMALL,
        ..6.9 => attacks::PLASMA,
        _ => attacks::PLASMA_LARGE,
    }
}

impl Flight {
    fn of(shot: &Shot) -> Self {
        let (&Shot { pos, velocity, bounces, age, .. }, Missile { look, radius, homes, .. }) =
            (shot, shot.missile);
        Self { look, pos, velocity, radius, homes, bounces, age: age.0 as u32 }
    }

    fn picture(self) -> Picture {
        use Picture::{Looped, Turned};
        match self.look {
            Look::Bullet => Looped(attacks::BULLET, 6),
            Look::Reflected => Looped(attacks::RETURNED_BULLET, 3),
            Look::Rifle | Look::Spray => Turned(attacks::PULSE),
            Look::Punch => Turned(attacks::HEAVY_PULSE),
            Look::Cannon => Looped(plasma(self.radius), 3),
            Look::Barrage => Turned(attacks::BARRAGE),
            Look::Flay(_) => Turned(attacks::FLAY),
            Look::Comet(_) => Turned(attacks::COMET),
            Look::Spell(Spell::Slash, Rank(0)) => Turned(spells::SLASH),
            Look::Spell(Spell::Slash, Rank(1)) => Looped(spells::SLASH_SPINNING, 3),
            Look::Spell(Spell::Slash, Rank(2)) => Looped(spells::SLASH_PIERCING, 2),
            Look::Spell(Spell::Slash, _) => Looped(spells::TORNADO, 3),
            Look::Spell(Spell::Flame, Rank(0)) => Turned(spells::FIREBALL),
            Look::Spell(Spell::Flame, _) => Turned(spells::GREAT_FIREBALL),
            Look::Spell(Spell::Hex, _) => Looped(spells::HEX, 5),
            Look::Charged(Spell::Hex, _) => Looped(spells::HEX_CHARGED, 5),
            Look::Spell(Spell::Bounce, _) => Looped(diamond(self.bounces), 1),
            Look::Charged(Spell::Bounce, _) => Looped(diamond(self.bounces + 2), 1),
            Look::Spell(_, Rank(0 | 1)) => Turned(spells::BLAST),
            Look::Spell(..) => Turned(spells::BLAST_FORCEFUL),
            Look::Charged(..) if self.homes => Looped(spells::BLAST_HOMING, 3),
            Look::Charged(..) => Looped(spells::BLAST_CHARGED, 3),
        }
    }

    /// How many sparks circle it: the sign of an upgrade that its shape does not show.
    fn satellites(self) -> u8 {
        match self.look {
            Look::Comet(Rank(rank)) => rank,
            Look::Spell(Spell::Flame, Rank::TOP) | Look::Charged(Spell::Hex, Rank::TOP) => 3,
            Look::Spell(Spell::Hex, Rank(2..)) => 2,
            Look::Spell(Spell::Bounce, Rank(rank)) => rank.min(2),
            Look::Charged(Spell::Bounce, _) => 4,
            _ if self.homes => 2,
            _ => 0,
        }
    }

    fn draw(self, canvas: &mut Canvas) {
        if self.radius > 5.0 {
            canvas.ground(SHADOW_MEDIUM, self.pos + Vec2::Y * (self.radius + 3.0)).opacity(0.6);
        }
        match self.picture() {
            Picture::Turned(strip) => turned::draw(canvas, strip, self.pos, self.velocity),
            Picture::Looped(strip, pace) => canvas.air(strip.looped(self.age, pace), self.pos),
        };
        let count = self.satellites();
        for satellite in 0..count {
            let way = turn(cycle(self.age, 20) + f32::from(satellite) / f32::from(count));
            canvas.air(TWINKLE.frame(1), self.pos + way * (self.radius.min(9.0) + 6.0)).tint(palette::GOLD);
        }
    }

    fn trail(self, effects: &mut Effects) {
        let glow = Glow::of_look(self.look);
        let (particle, every) = match self.look {
            Look::Bullet | Look::Rifle | Look::Punch | Look::Spray | Look::Flay(_) => return,
            Look::Comet(_) => {
                effects.scatter(effects::TWINKLE.tinted(palette::GOLD), self.pos, 10.0);
                (effects::PLASMA_PUFF, 3)
            }
            Look::Cannon | Look::Charged(Spell::Blast, _) => (effects::TWINKLE.tinted(glow.bright), 2),
            Look::Spell(Spell::Flame, Rank(0 | 1)) => (effects::EMBER, 2),
            Look::Spell(Spell::Flame, _) => {
                (Particle::new(spells::FIRE_SMALL, 16.0).looping(3).fading(1.0), 2)
            }
            Look::Spell(Spell::Slash, Rank::TOP) => (effects::SHARD.tinted(palette::SAND), 3),
            Look::Spell(Spell::Slash, Rank(2)) => {
                (self.afterimage(spells::SLASH_PIERCING.looped(self.age, 2)), 3)
            }
            Look::Spell(Spell::Bounce, _) | Look::Charged(Spell::Bounce, _) => {
                return effects.emit(effects::TWINKLE.tinted(glow.bright).on_ground(), self.pos);
            }
            Look::Spell(Spell::Hex, _) | Look::Charged(Spell::Hex, _) => {
                (effects::DUST.tinted(glow.bright).rising(0.4), 2)
            }
            _ => (effects::SPECK.tinted(glow.bright), 2),
        };
        if self.age > CLEAR_OF_HERO && self.age.is_multiple_of(every) {
            effects.scatter(particle, self.pos - self.velocity * 2.0, self.radius.min(6.0));
        }
    }

    fn afterimage(self, picture: Strip) -> Particle {
        Particle::new(picture, 7.0).silhouette(Glow::of_look(self.look).deep).on_ground().fading(0.45)
    }
}

fn diamond(bounces: u8) -> Strip {
    spells::DIAMOND.frame(u32::from(bounces).min(spells::DIAMOND.frame_count() - 1))
}
