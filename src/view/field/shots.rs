//! What each shot looks like in flight, and what it trails.

use glam::Vec2;

use super::words;
use crate::assets::looks::{Art, Frame, Glow, Looks, ProjectileLook, Trail, palette};
use crate::field::{Culprit, Field, Shot};
use crate::rules::Rank;
use crate::rules::attack::Look;
use crate::view::canvas::Canvas;
use crate::view::effects::{self, Effects, Particle};
use crate::view::motion::{cycle, turn};

/// The age, in ticks, from which a trail no longer covers the one who fired.
const CLEAR_OF_HERO: u32 = 5;
/// How many sparks circle a shot that homes, at least.
const HOMING_SATELLITES: u8 = 2;

pub fn draw_missiles(field: &Field, canvas: &mut Canvas) {
    let looks = canvas.looks;
    let missiles = field.shots.iter().filter(|shot| !shot.is_hostile());
    missiles.filter_map(|shot| ShotInFlight::of(shot, looks)).for_each(|missile| missile.draw(canvas));
    let letters = field.shots.iter().filter(|shot| matches!(shot.missile.look, Look::Word(_)));
    (0..).zip(letters).for_each(|(number, shot)| words::draw_letter(shot, number, canvas));
}

pub fn draw_bullets(field: &Field, canvas: &mut Canvas) {
    for shot in field.shots.iter().filter(|shot| shot.is_hostile()) {
        let animation =
            projectile(shot, canvas.looks).map_or(&canvas.looks[Art::Bullet], |row| &row.animation);
        let bullet = animation.looped_toward(shot.age.0 as u32, shot.velocity);
        canvas.mark(bullet, shot.pos).opacity(if shot.evaded { 0.4 } else { 1.0 });
    }
}

/// The row of an enemy's shot, unless it is a plain bullet. A game's own class may give one to all that it fires.
fn projectile<'a>(shot: &Shot, looks: &'a Looks) -> Option<&'a ProjectileLook> {
    let own =
        if let Some(Culprit::Enemy { kind, .. }) = shot.culprit { looks.bullets_of(kind) } else { None };
    match shot.missile.look {
        Look::Bullet => own,
        Look::Boss(projectile) => own.or(Some(looks.projectile(projectile))),
        _ => None,
    }
}

pub fn trail(field: &Field, looks: &Looks, effects: &mut Effects) {
    field.shots.iter().filter_map(|shot| ShotInFlight::of(shot, looks)).for_each(|shot| shot.trail(effects));
}

/// The colours of a shot's muzzle flash, trail and burst.
pub fn glow(look: Look, looks: &Looks) -> Glow {
    match look {
        Look::Bullet => Glow::DANGER,
        Look::Boss(projectile) => looks.projectile(projectile).glow,
        Look::Reflected | Look::Rifle | Look::Cannon | Look::Spray => Glow::PSI,
        Look::Punch | Look::Comet(_) => Glow::GOLD,
        Look::Word(then) => looks.then(then).glow,
        Look::Flay(_) => Glow::BLOOD,
        Look::Barrage => Glow { core: palette::GOLD, bright: palette::EMBER, deep: palette::VIOLET },
        Look::Spell(spell, _) | Look::Charged(spell, _) => looks.spell(spell).glow,
    }
}

/// The cannon's ball at a radius, while it charges and once it flies.
pub fn plasma(radius: f32) -> Art {
    match radius {
        ..4.2 => Art::PlasmaSmall,
        ..6.9 => Art::Plasma,
        _ => Art::PlasmaLarge,
    }
}

/// A shot, and how it looks on this tick.
#[derive(Clone, Copy, Debug)]
struct ShotInFlight<'a> {
    shot: &'a Shot,
    frame: Frame,
    trail: Trail,
    glow: Glow,
    satellites: u8,
}

impl<'a> ShotInFlight<'a> {
    fn of(shot: &'a Shot, looks: &Looks) -> Option<Self> {
        let (look, age, heading) = (shot.missile.look, shot.age.0 as u32, shot.velocity);
        let row = projectile(shot, looks);
        let named = |art: Art, trail, satellites| (looks[art].looped_toward(age, heading), trail, satellites);
        let (frame, trail, satellites) = match look {
            Look::Bullet | Look::Boss(_) => match row {
                Some(row) => (row.animation.looped_toward(age, heading), row.trail, 0),
                None => named(Art::Bullet, Trail::None, 0),
            },
            // A letter is drawn from the font.
            Look::Word(_) => return None,
            Look::Reflected => named(Art::ReturnedBullet, Trail::Specks, 0),
            Look::Rifle | Look::Spray => named(Art::RifleShot, Trail::None, 0),
            Look::Punch => named(Art::PunchShot, Trail::None, 0),
            Look::Cannon => named(plasma(shot.missile.radius), Trail::Twinkles, 0),
            Look::Barrage => named(Art::Barrage, Trail::Specks, 0),
            Look::Flay(_) => named(Art::Flay, Trail::None, 0),
            Look::Comet(Rank(rank)) => named(Art::Comet, Trail::Comet, rank),
            Look::Spell(spell, rank) | Look::Charged(spell, rank) => {
                let row = looks.spell(spell).shot(rank, matches!(look, Look::Charged(..)))?;
                let frame = if row.grows {
                    let growth = u32::from(shot.bounces).min(row.animation.frame_count() - 1);
                    row.animation.frame_toward(growth, heading)
                } else {
                    row.animation.looped_toward(age, heading)
                };
                (frame, row.trail, row.satellites)
            }
        };
        let satellites = if shot.missile.homes { satellites.max(HOMING_SATELLITES) } else { satellites };
        Some(Self { shot, frame, trail, glow: row.map_or(glow(look, looks), |row| row.glow), satellites })
    }

    fn draw(self, canvas: &mut Canvas) {
        let (pos, radius, age) = (self.shot.pos, self.shot.missile.radius, self.shot.age.0 as u32);
        if radius > 5.0 {
            canvas.ground(Art::ShadowMedium, pos + Vec2::Y * (radius + 3.0)).opacity(0.6);
        }
        canvas.air(self.frame, pos);
        for satellite in 0..self.satellites {
            let way = turn(cycle(age, 20) + f32::from(satellite) / f32::from(self.satellites));
            canvas.air(Art::Satellite, pos + way * (radius.min(9.0) + 6.0)).tint(palette::GOLD);
        }
    }

    fn trail(self, effects: &mut Effects) {
        let (Self { shot, glow, .. }, age) = (self, self.shot.age.0 as u32);
        let (particle, every) = match self.trail {
            Trail::None => return,
            Trail::Stardust => {
                return effects.emit(effects::TWINKLE.tinted(glow.bright).on_ground(), shot.pos);
            }
            Trail::Specks => (effects::SPECK.tinted(glow.bright), 2),
            Trail::Twinkles => (effects::TWINKLE.tinted(glow.bright), 2),
            Trail::Fumes => (effects::DUST.tinted(glow.bright).rising(0.4), 2),
            Trail::Embers => (effects::EMBER, 2),
            Trail::Flames => (Particle::new(Art::FlameTrail, 16.0).fading(1.0), 2),
            Trail::Grit => (effects::SHARD.tinted(palette::SAND), 3),
            Trail::Afterimages => {
                (Particle::still(self.frame, 7.0).silhouette(glow.deep).on_ground().fading(0.45), 3)
            }
            Trail::Comet => {
                effects.scatter(effects::TWINKLE.tinted(palette::GOLD), shot.pos, 10.0);
                (effects::PLASMA_PUFF, 3)
            }
        };
        if age > CLEAR_OF_HERO && age.is_multiple_of(every) {
            effects.scatter(particle, shot.pos - shot.velocity * 2.0, shot.missile.radius.min(6.0));
        }
    }
}
