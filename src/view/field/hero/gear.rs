//! What the hero holds and conjures: weapons, charges, shields, decoys, and the signs of active powers.

use glam::{FloatExt, Vec2};

use super::auras;
use super::sabre::{SabreView, Sweep};
use crate::assets::looks::{Art, Glow, palette};
use crate::field::hero::Weapon;
use crate::field::{Area, Aura, Decoy, Field, Hero, Target};
use crate::level::CELL;
use crate::rules::skills::{ENERGY_SHIELD, STORM};
use crate::rules::weapons::{CANNON, SABRE};
use crate::rules::{Build, Form, Orb, Power, Ticks};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::field::{bow_wave, shots};
use crate::view::motion::wave;

/// The offset from the centre of the hero's body to the soles of his picture.
pub const FEET: Vec2 = Vec2::new(0.0, 7.0);
/// The pixels from the hero's centre to the middle of his gun.
const GUN: f32 = 6.0;
/// The pixels from the hero's centre to where his shots and spells appear.
pub const MUZZLE: f32 = 14.0;

/// How he holds the sabre.
#[derive(Clone, Copy, Debug)]
pub struct SabreGrip {
    /// The offset from the ground under him to his fist, if his picture says where that is.
    pub hand: Option<Vec2>,
    pub last_sweep: Option<Sweep>,
    pub next_is_clockwise: bool,
}

pub fn draw(hero: &Hero, grip: SabreGrip, field: &Field, canvas: &mut Canvas) {
    let (build, tick) = (&field.party.build, field.tick);
    field
        .decoys
        .iter()
        .filter(|decoy| decoy.caster == hero.id)
        .for_each(|decoy| draw_decoy(decoy, canvas, tick));
    draw_powers(hero, canvas, tick);
    draw_skills(hero, canvas, tick);
    draw_weapon(hero, grip, build, canvas, tick);
    draw_spell(hero, build, canvas, tick);
}

pub fn draw_reticle(field: &Field, target: Target, held_for: u32, canvas: &mut Canvas) {
    let body = match target {
        Target::Enemy(id) => {
            field.crowd.get(id).map(|enemy| (enemy.pos - Vec2::Y * enemy.stance.height, enemy.radius()))
        }
        Target::Thing(id) => Some((field.level().thing(id).pos(), CELL)),
        _ => None,
    };
    if let Some((centre, radius)) = body {
        auras::reticle(canvas, centre, radius, held_for);
    }
}

fn draw_weapon(hero: &Hero, grip: SabreGrip, build: &Build, canvas: &mut Canvas, tick: u32) {
    let glow =
        if build.orbs.contains(&Orb::Launch) { Glow { core: palette::GOLD, ..Glow::PSI } } else { Glow::PSI };
    let centre = hero.pos.round();
    let sabre = |sweep| SabreView { sweep, centre, hand: grip.hand.map(|hand| centre + FEET + hand), glow };
    let charge = hero.arms.charging().map_or(0.0, |charge| charge.share);
    match (&hero.arms.swing, hero.arms.in_use()) {
        (Some(swing), _) => sabre(Sweep::of(swing)).draw_swing(canvas),
        (None, Some(Weapon::Sabre)) => {
            let area = Area::of(&SABRE.cut(build, charge), hero.pos, hero.aim);
            sabre(Sweep::coming(area, grip.next_is_clockwise)).draw_wind_up(canvas, charge >= 1.0, tick);
        }
        (None, Some(Weapon::Rifle)) => draw_gun(hero, canvas, f32::from(tick % 6 < 2)),
        (None, Some(Weapon::Cannon)) => {
            let radius = CANNON.shot(build, charge).radius;
            let ball = hero.pos + hero.aim * (MUZZLE + radius - 3.0);
            draw_gun(hero, canvas, charge * (tick % 2) as f32);
            canvas.air(canvas.looks[shots::plasma(radius)].looped(tick), ball);
            auras::gathering(canvas, ball, palette::PSI, charge >= 1.0, tick);
        }
        (None, None) => {
            if let Some(sweep) = grip.last_sweep.filter(|_| grip.hand.is_some()) {
                sabre(sweep).draw_sheathing(canvas);
            }
        }
    }
}

fn draw_gun(hero: &Hero, canvas: &mut Canvas, recoil: f32) {
    let gun = canvas.looks[Art::Rifle].toward(hero.aim);
    let held = (hero.aim * (GUN - recoil) + Vec2::Y * 3.0).round().as_ivec2();
    // Aimed up the screen, it is behind him.
    let depth = if hero.aim.y < -0.5 { -1 } else { 1 };
    canvas.sprite(gun, hero.pos + FEET).nudge(held.x, held.y).forward(depth);
}

fn draw_spell(hero: &Hero, build: &Build, canvas: &mut Canvas, tick: u32) {
    if let Some(((spell, _), charge)) = hero.casting.held.zip(hero.charge(build)) {
        let look = canvas.looks.spell(spell);
        let (glow, hands) = (look.glow, hero.pos + hero.aim * MUZZLE);
        let radius = 2.0.lerp(6.0, charge) + 0.5 * wave(tick, 6);
        if look.charge_ball {
            for (colour, share) in [(glow.deep, 1.0), (glow.bright, 0.8), (glow.core, 0.5)] {
                Brush::air(colour).disc(canvas, hands, radius * share);
            }
        }
        auras::circle(canvas, hero.pos + FEET, 8.0.lerp(16.0, charge), glow, tick);
        auras::gathering(canvas, hands, glow.bright, charge >= 1.0, tick);
    }
    if let Some(bubble) = hero.casting.bubble {
        auras::bubble(canvas, hero.pos, bubble.rank, tick);
        auras::gauge(canvas, hero.pos - Vec2::Y * 22.0, bubble.health / bubble.spell.health);
    }
}

fn draw_skills(hero: &Hero, canvas: &mut Canvas, tick: u32) {
    let shield = &hero.skills.shield;
    if let Some(raised) = shield.raised {
        auras::hex_shield(
            canvas,
            hero.pos,
            shield.direction,
            raised / ENERGY_SHIELD.growth,
            shield.charges,
            tick,
        );
    }
    if let Some(dome) = &hero.skills.emp {
        auras::dome(canvas, hero.pos, dome.radius(), tick);
    }
    if let Some(ultimate) = hero.skills.ultimate {
        auras::circle(canvas, hero.pos + FEET, 26.0, canvas.looks.hero(ultimate.form).glow, tick * 2);
        if ultimate.form == Form::Fang {
            auras::storm_edge(canvas, hero.pos, STORM.radius, tick);
        }
    }
}

fn draw_powers(hero: &Hero, canvas: &mut Canvas, tick: u32) {
    /// A power's sign blinks for this long before it ends.
    const LAST_CALL: Ticks = Ticks::secs(1.0);
    for (power, (rank, left)) in
        hero.powers.active.iter().filter_map(|(power, active)| Some((power, (*active)?)))
    {
        let blinks = left < LAST_CALL && (tick / 5).is_multiple_of(2);
        match power {
            Power::Time => auras::clock(canvas, hero.pos, left / power.time(rank), rank),
            Power::Flay => {
                auras::circle(canvas, hero.pos + FEET, 18.0, canvas.looks.power(power).glow, tick * 4)
            }
            Power::Reflect if !blinks => auras::mirrors(canvas, hero.pos, hero.powers.reflections, tick),
            Power::Quick if !blinks && hero.powers.momentum > 0.0 => {
                bow_wave::draw(canvas, hero.pos, hero.velocity, tick)
                    .tint(palette::GOLD)
                    .opacity(hero.powers.momentum);
            }
            _ => {}
        }
    }
}

fn draw_decoy(decoy: &Decoy, canvas: &mut Canvas, tick: u32) {
    let feet = decoy.pos + FEET;
    canvas.ground(canvas.looks[Art::Sigil].looped(tick), feet - Vec2::Y * 2.0);
    auras::compass(canvas, feet - Vec2::Y * 2.0, decoy.facing, decoy.rank);
    if decoy.standing {
        let hologram = canvas.looks[Art::Hologram].looped_toward(tick, decoy.facing);
        let glitch = i32::from(tick % 47 < 2);
        canvas.sprite(hologram, feet).nudge(glitch, -1).opacity(0.95 + 0.05 * wave(tick, 20));
        auras::gauge(canvas, decoy.pos - Vec2::Y * 14.0, decoy.health / decoy.hologram.health);
    }
}

pub fn draw_level_aura(Aura { centre, radius }: Aura, canvas: &mut Canvas) {
    Brush::air(palette::AMBER).sparse().ring(canvas, centre, radius, 56.0);
    Brush::air(palette::GOLD).dithered().ring(canvas, centre, radius, 24.0);
    Brush::air(palette::GOLD).ring(canvas, centre, radius, 9.0);
    Brush::air(palette::WHITE).ring(canvas, centre, radius, 4.0);
}
