//! Fang from the side: his pose, scarf and afterimages, the charge that shows on him, and his cuts.

use std::collections::VecDeque;

use glam::{FloatExt, IVec2, Vec2};
use strum::IntoEnumIterator;

use super::strokes::{crescent, shadow, stand};
use crate::assets::looks::{Art, Frame, Glow, Looks, palette};
use crate::console::{Layer, Rect, Rgb};
use crate::duel::hero::Act;
use crate::duel::{Body, Duel, Hero, Side, TrialEnd};
use crate::rules::trial::{
    BLADE_ABOVE, BLADE_BELOW, BLADE_REACH, DASH_TICKS, HERO_HEIGHT, OVERHELD_TICKS, STRIKE_TICKS,
};
use crate::rules::yaku::Charge;
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Pen, Point};
use crate::view::motion::wave;

const KNOTS: usize = 11;
const LINK: f32 = 3.2;
/// What blows the scarf out behind one who faces right, in pixels a tick.
const BREEZE: Vec2 = Vec2::new(-0.9, 0.22);
const GHOSTS: usize = 9;
/// How many ticks a cut's light lasts.
const CUT_TICKS: u32 = 13;
/// The charge gauge is a pixel long for each tick of holding.
const GAUGE: IVec2 = IVec2::new(OVERHELD_TICKS as i32, 4);

pub fn glow(level: Charge) -> Glow {
    match level {
        Charge::Zero => Glow { core: palette::MIST, bright: palette::ASH, deep: palette::STONE },
        Charge::One => Glow::PSI,
        Charge::Two => Glow { core: palette::GOLD, bright: palette::AMBER, deep: palette::EMBER },
        Charge::Three => Glow { core: palette::WHITE, bright: palette::WHITE, deep: palette::GOLD },
    }
}

pub fn chest(hero: &Hero) -> Vec2 {
    hero.body.feet - Vec2::Y * HERO_HEIGHT * 0.56
}

#[derive(Clone, Debug, Default)]
pub struct FangView {
    scarf: Option<[Vec2; KNOTS]>,
    /// His pose, its tick and his body in the last few ticks, where he went at dash speed. The oldest is first.
    ghosts: VecDeque<Option<(Art, u32, Body)>>,
}

impl FangView {
    pub fn follow(&mut self, duel: &Duel, clock: u32) {
        let (hero, (pose, tick)) = (&duel.hero, pose(duel, clock));
        let ahead = Vec2::new(hero.body.facing.sign(), 1.0);
        let neck = hero.body.feet + neck(pose) * ahead;
        let knots = self.scarf.get_or_insert(std::array::from_fn(|knot| neck + BREEZE * LINK * knot as f32));
        knots[0] = neck;
        for knot in 1..KNOTS {
            knots[knot] =
                knots[knot - 1] + (knots[knot] + BREEZE * ahead - knots[knot - 1]).clamp_length_max(LINK);
        }
        let is_swift = hero.carry.is_some() || (hero.is_dashing() && hero.age < DASH_TICKS);
        self.ghosts.push_back(is_swift.then_some((pose, tick, hero.body)));
        if self.ghosts.len() > GHOSTS {
            self.ghosts.pop_front();
        }
    }

    pub fn draw(&self, duel: &Duel, clock: u32, canvas: &mut Canvas) {
        let (hero, frame) = (&duel.hero, frame(duel, clock, canvas.looks));
        let (feet, mirrored) = (hero.body.feet, hero.body.facing == Side::Left);
        shadow(canvas, feet, 11.0);
        let trail = if duel.tally.has_shield() { palette::PSI } else { palette::STONE };
        for (age, ghost) in self.ghosts.iter().enumerate().step_by(3) {
            let Some((pose, tick, body)) = *ghost else { continue };
            let ghost =
                stand(canvas, canvas.looks[pose].looped(tick), body.feet).mirror(body.facing == Side::Left);
            ghost.flash(trail, 1.0).opacity(0.16 + 0.05 * age as f32);
        }
        let is_charged = hero.charge().filter(|&level| level >= Charge::Two).map(|level| glow(level).deep);
        if let Some(aura) = is_charged.or(duel.tally.in_riichi().then_some(palette::GOLD)) {
            for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                stand(canvas, frame, feet + side).mirror(mirrored).flash(aura, 1.0);
            }
        }
        if let Some([cloth, light]) = canvas.scarf_colours() {
            self.scarf(canvas, clock, [palette::INK, cloth, light]);
        }
        let is_faint = hero.mercy % 8 >= 4 && hero.act == Act::Free && duel.outcome.is_none();
        stand(canvas, frame, feet).mirror(mirrored).opacity(if is_faint { 0.45 } else { 1.0 });
        let level = match hero.act {
            Act::Strike { level, .. } => Some(level),
            _ => hero.charge(),
        };
        stand(canvas, blade(frame, canvas.looks), feet)
            .mirror(mirrored)
            .tint(level.map_or(palette::PSI, |level| glow(level).bright));
        match hero.act {
            Act::Charge => charge(hero, canvas),
            Act::Strike { level, .. } if hero.age < CUT_TICKS => cut(hero, level, canvas),
            Act::Dash { shielded } if shielded || duel.tally.has_shield() => ward(hero, shielded, canvas),
            _ => {}
        }
    }

    /// Draws all of him in one colour.
    pub fn silhouette(&self, duel: &Duel, colour: Rgb, canvas: &mut Canvas) {
        let Body { feet, facing, .. } = duel.hero.body;
        if canvas.scarf_colours().is_some() {
            self.scarf(canvas, duel.tick, [colour; 3]);
        }
        let body = frame(duel, 0, canvas.looks);
        for frame in [body, blade(body, canvas.looks)] {
            stand(canvas, frame, feet).mirror(facing == Side::Left).flash(colour, 1.0);
        }
    }

    /// Draws the scarf. `colours` are those of its outline, its cloth and its highlight.
    fn scarf(&self, canvas: &mut Canvas, clock: u32, colours: [Rgb; 3]) {
        let Some(knots) = self.scarf else { return };
        let rippled = |knot: usize| {
            let ripple = wave(clock.wrapping_add((KNOTS - knot) as u32 * 4), 28);
            knots[knot] + Vec2::Y * ripple * (knot as f32 * 0.4).min(2.4)
        };
        for (colour, (width, lift)) in colours.into_iter().zip([(6.0, 0.0), (4.0, 0.0), (1.4, 1.2)]) {
            for knot in 1..KNOTS {
                let (from, to) = (rippled(knot - 1) - Vec2::Y * lift, rippled(knot) - Vec2::Y * lift);
                let overlap = (to - from).normalize_or_zero() * width / 5.0;
                Brush::ground(colour).line(canvas, from - overlap, to + overlap, width);
            }
        }
    }
}

fn frame(duel: &Duel, clock: u32, looks: &Looks) -> Frame {
    let (pose, tick) = pose(duel, clock);
    looks[pose].looped(tick)
}

/// His blade, which has a picture of its own so that it can be tinted.
fn blade(body: Frame, looks: &Looks) -> Frame {
    body.on_page_of(looks[Art::TrialBlade].frame(0))
}

/// His animation, and the tick to play it by. At rest he keeps to `clock`, which runs on behind menus.
fn pose(duel: &Duel, clock: u32) -> (Art, u32) {
    let hero = &duel.hero;
    let (airborne, velocity) = (hero.body.is_airborne(), hero.body.velocity);
    let pose = match hero.act {
        _ if duel.outcome == Some(TrialEnd::Won) => Art::TrialCheer,
        Act::Free if airborne && velocity.y < 0.0 => Art::TrialRise,
        Act::Free if airborne => Art::TrialFall,
        Act::Free if velocity.x != 0.0 && hero.carry.is_some() => Art::TrialSprint,
        Act::Free if velocity.x != 0.0 => Art::TrialRun,
        Act::Free => Art::TrialIdle,
        Act::Dash { .. } if hero.age < DASH_TICKS => Art::TrialDash,
        Act::Dash { .. } => Art::TrialSkid,
        Act::Charge if airborne => Art::TrialAirCharge,
        Act::Charge => Art::TrialCharge,
        Act::Strike { .. } if airborne => Art::TrialAirCut,
        Act::Strike { .. } if hero.age < 2 * STRIKE_TICKS => Art::TrialCut,
        Act::Strike { .. } => Art::TrialFollowThrough,
        Act::Fallen if !airborne && hero.age > 0 => Art::TrialFallen,
        Act::Reel | Act::Fallen => Art::TrialReel,
    };
    (pose, if pose == Art::TrialIdle { clock } else { duel.tick })
}

/// Where the scarf is tied, from his feet.
fn neck(pose: Art) -> Vec2 {
    match pose {
        Art::TrialDash => Vec2::new(4.0, -17.0),
        Art::TrialCharge | Art::TrialCut | Art::TrialFollowThrough | Art::TrialSkid => Vec2::new(0.0, -20.0),
        Art::TrialFallen => Vec2::new(-9.0, -5.0),
        _ => Vec2::new(-1.0, -24.0),
    }
}

/// A gauge and a figure over his head, and a ring that closes on him as level 3 comes.
fn charge(hero: &Hero, canvas: &mut Canvas) {
    let (level, best) = (Charge::after(hero.age), Charge::Three.ticks());
    if (Charge::One.ticks()..best).contains(&hero.age) {
        let closing = hero.age as f32 / best as f32;
        let ring = Brush::air(glow(level).bright).opacity(0.25 + 0.75 * closing);
        ring.ring(canvas, chest(hero), 78.0.lerp(22.0, closing), 1.0 + closing);
    } else if level == Charge::Three {
        Brush::air(palette::GOLD).ring(canvas, chest(hero), 24.0, 3.0);
        Brush::air(palette::WHITE).ring(canvas, chest(hero), 23.0, 1.0);
    }
    let gauge = Rect::at(hero.body.feet.pixel() - IVec2::new(GAUGE.x / 2 - 5, 54), GAUGE);
    canvas.fill(Layer::Marks, gauge.grown(1), palette::INK);
    let ends = Charge::iter().skip(1).map(Charge::ticks).chain([OVERHELD_TICKS + 1]);
    for (step, end) in Charge::iter().zip(ends) {
        let part = |end: u32| {
            Rect::new(
                gauge.min.x + step.ticks() as i32,
                gauge.min.y,
                end as i32 - step.ticks() as i32,
                GAUGE.y,
            )
        };
        canvas.fill(Layer::Marks, part(end - 1), glow(step).deep).opacity(0.35);
        if step <= level {
            canvas.fill(Layer::Marks, part(hero.age.min(end - 1)), glow(step).bright);
        }
    }
    let pen =
        Pen::new(glow(level).bright).outlined().right().zoom(if level == Charge::Three { 2 } else { 1 });
    let figure = u8::from(level).to_string();
    canvas.text_on(Layer::Marks, &figure, gauge.min + IVec2::new(-2, 2 - pen.width(&figure) / 2), pen);
}

/// A crescent whose tip is just where the blade's reach ends.
fn cut(hero: &Hero, level: Charge, canvas: &mut Canvas) {
    let (glow, age) = (glow(level), hero.age as f32 / CUT_TICKS as f32);
    let centre = hero.body.feet - Vec2::Y * (BLADE_ABOVE - BLADE_BELOW) / 2.0;
    let radii = Vec2::new(BLADE_REACH * hero.body.facing.sign(), (BLADE_ABOVE + BLADE_BELOW) / 2.0 + 2.0);
    let thickness = (0.1 + 0.1 * f32::from(u8::from(level))) * (1.0 - 0.7 * age);
    let bands = [
        (Brush::air(glow.deep).dithered(), 1.6),
        (Brush::air(glow.deep), 1.0),
        (Brush::air(glow.bright), 0.7),
        (Brush::air(glow.core), 0.3),
    ];
    for (brush, share) in bands {
        crescent(canvas, brush.dissolved(age), centre, radii, thickness * share);
    }
}

/// The dash shield: a bow wave while it is whole, and a bubble for the rest of the dash that breaks it.
fn ward(hero: &Hero, is_spent: bool, canvas: &mut Canvas) {
    if is_spent {
        Brush::air(palette::PSI).dithered().ring(canvas, chest(hero), 24.0, 3.0);
    } else {
        let radii = Vec2::new(24.0 * hero.body.facing.sign(), 21.0);
        crescent(canvas, Brush::air(palette::PSI).opacity(0.8), chest(hero), radii, 0.16);
    }
}
