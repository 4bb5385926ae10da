//! A hero who has fallen while the other stands: a knot on the thread, and the ring that is sewn shut to revive him.

use glam::Vec2;

use super::focus::hero_colour;
use super::hero::FEET;
use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::console::Anchor;
use crate::field::hero::Motion;
use crate::field::{Field, Hero, HeroEvent, PerSeat};
use crate::rules::Ticks;
use crate::rules::coop::REVIVAL_REACH;
use crate::view::Feedback;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::cue::Cue;
use crate::view::effects::{self as fx, Effects, Motif, Particle, Spray};
use crate::view::motion::{cycle, ease_out, turn, wave};

/// How long he kneels before the thread winds him up, and how long the ring then takes to open.
const WINDING: Ticks = Ticks(22.0);
const OPENING: Ticks = Ticks(16.0);
/// The stitches of the ring. Every other one is heard as it is sewn.
const STITCHES: u32 = 16;
/// How many pixels the knot floats above where he stood.
const FLOAT: f32 = 2.0;
/// How many pixels a knot is brought forward, so that no enemy hides it.
const CLEAR_OF_ENEMIES: i32 = 128;
/// The ring is sewn clockwise from the top. This is that place, in turns from the right.
const TOP: f32 = -0.25;

/// How long he has been a knot, if he is one.
pub fn knotted_for(hero: &Hero, field: &Field) -> Option<Ticks> {
    let Motion::Dead { since } = hero.motion else { return None };
    // One who was a knot stays one when the other falls too.
    let has_outlasted =
        |other: &Hero| !matches!(other.motion, Motion::Dead { since: theirs } if since - theirs < WINDING);
    (since >= WINDING && has_outlasted(field.party.heroes.partner_of(hero.id)?)).then(|| since - WINDING)
}

#[derive(Clone, Debug, Default)]
pub struct Knots {
    /// How many stitches each knot's ring had on the last tick.
    sewn: PerSeat<Option<u32>>,
}

impl Knots {
    pub fn follow(&mut self, field: &Field, looks: &Looks, effects: &mut Effects, feedback: &mut Feedback) {
        for (sewn, hero) in self.sewn.iter_mut().zip(field.party.heroes.iter()) {
            let now = knotted_for(hero, field).map(|_| (hero.revival() * STITCHES as f32) as u32);
            let colour = hero_colour(hero.form(), looks);
            match (std::mem::replace(sewn, now), now) {
                (None, Some(_)) => {
                    let closing = Motif::Ring { from: 26.0, to: 5.0, thickness: 2.0 };
                    effects.flourish(closing, hero.pos, looks.hero(hero.form()).glow, 10);
                    effects.spray(fx::SPECK.tinted(colour), hero.pos, Spray::around(8, 1.4));
                }
                (Some(before), Some(now)) if now > before => {
                    // Each stitch sends a mote in to the knot.
                    let out = turn(TOP + hero.revival()) * REVIVAL_REACH;
                    effects.emit(fx::TWINKLE.tinted(palette::GOLD).moving(out * -0.1), hero.pos + out);
                    if now.is_multiple_of(2) {
                        feedback.play(Cue::Sewn);
                    }
                }
                _ => {}
            }
        }
    }
}

pub fn draw(field: &Field, canvas: &mut Canvas) {
    for hero in field.party.heroes.iter() {
        let Some(age) = knotted_for(hero, field) else { continue };
        if field.party.heroes.any_alive() {
            ring(hero, REVIVAL_REACH * ease_out(age / OPENING), field.tick, canvas);
        }
        knot(hero, field.tick, canvas);
    }
}

/// The knot comes undone, and he stands up out of it.
pub fn show(event: HeroEvent, hero: &Hero, looks: &Looks, effects: &mut Effects) {
    if event != HeroEvent::Revived {
        return;
    }
    let (at, glow, colour) = (hero.pos, looks.hero(hero.form()).glow, hero_colour(hero.form(), looks));
    effects.flourish(Motif::Pillar { width: 26.0 }, at + FEET, glow, 30);
    effects.flourish(
        Motif::Ring { from: REVIVAL_REACH, to: 2.2 * REVIVAL_REACH, thickness: 3.0 },
        at,
        Glow::GOLD,
        22,
    );
    effects.flourish(Motif::Rays { radius: 46.0, count: 12 }, at, glow, 16);
    effects.spray(fx::TWINKLE.tinted(colour).rising(0.5), at, Spray::around(14, 3.2));
    for delay in [6.0, 13.0, 20.0] {
        effects.scatter(
            Particle::new(Art::Heart, 34.0).rising(0.6).fading(1.0).after(delay),
            at - Vec2::Y * 14.0,
            12.0,
        );
    }
    effects.jolt.shake(2.5);
    effects.jolt.flash(palette::GOLD, 0.14);
}

/// Loose stitches mark where to stand. A needle runs round and draws them tight.
fn ring(hero: &Hero, radius: f32, tick: u32, canvas: &mut Canvas) {
    let (centre, sewn, colour) = (hero.pos, hero.revival(), hero_colour(hero.form(), canvas.looks));
    let arc = |from: f32, turns: f32| {
        let whole = std::f32::consts::TAU;
        CircleArc { centre, start: (TOP + from) * whole, turn: turns * whole }
    };
    Brush::ground(colour).opacity(0.1 + 0.04 * wave(tick, 60)).disc(canvas, centre, radius);
    Brush::ground(colour).opacity(0.18).disc(canvas, centre, radius * sewn);
    let pitch = 1.0 / STITCHES as f32;
    for stitch in 0..STITCHES {
        let stitch = arc((stitch as f32 + cycle(tick, 70)) * pitch, 0.55 * pitch);
        Brush::ground(palette::INK).opacity(0.6).sweep(canvas, stitch, |_| (radius - 2.0, radius + 2.0));
        Brush::ground(colour).sweep(canvas, stitch, |_| (radius - 0.9, radius + 0.9));
    }
    if sewn > 0.0 {
        for (colour, half_width) in [(palette::INK, 2.8), (palette::AMBER, 1.8), (palette::GOLD, 0.9)] {
            Brush::ground(colour)
                .sweep(canvas, arc(0.0, sewn), |_| (radius - half_width, radius + half_width));
        }
        let dip = 2.5 * turn(sewn * STITCHES as f32 / 2.0).y;
        canvas.mark(Art::SewingNeedle, centre + turn(TOP + sewn) * radius + Vec2::Y * (dip - 6.0));
    }
}

/// It beats like a heart. As he is revived it loosens, and his shape shows inside it.
fn knot(hero: &Hero, tick: u32, canvas: &mut Canvas) {
    let (looks, revival) = (canvas.looks, hero.revival());
    let (colour, feet) = (hero_colour(hero.form(), looks), hero.pos + FEET);
    let middle = hero.pos - Vec2::Y * (FLOAT + wave(tick, 90));
    canvas.ground(Art::ShadowMedium, feet);
    if revival > 0.0 {
        let ghost = canvas.sprite(looks.hero(hero.form()).stand.toward(Vec2::Y), feet);
        ghost.flash(colour, 1.0 - revival).opacity(revival).forward(CLEAR_OF_ENEMIES + 32);
    }
    let frame = match revival {
        0.0 => looks[Art::HeroKnot].looped(tick),
        _ => looks[Art::HeroKnotLoosening].played(revival),
    };
    let knot = canvas.sprite(frame, middle).anchor(Anchor::Centre).forward(CLEAR_OF_ENEMIES);
    knot.tint(colour.mix(palette::WHITE, revival)).silhouette(colour);
}
