//! What the field keeps of words: marks that wait, bursts that linger, blades, doubles, bubbles, stops and letters.

use std::f32::consts::TAU;

use glam::Vec2;

use super::lettering::{Lettering, noise_of};
use super::style::{Style, letter_glow};
use crate::assets::looks::{Art, Glow, palette};
use crate::console::{Flip, Rect};
use crate::field::{Effect, Field, Shot};
use crate::rules::words::{Guise, How, Then};
use crate::rules::{Form, Ticks};
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::field::tells;
use crate::view::motion::{cycle, ease_out, hump, turn, wave};

/// How long something takes to appear, and to go.
const FADE: Ticks = Ticks(10.0);
/// How many pixels further back a double or a stop is sorted, so that it never stands in front of a hero.
const STEP_BACK: i32 = -12;
/// How long it says its noise for, as it appears.
const GREETING: Ticks = Ticks(40.0);

pub fn draw(effect: &Effect, field: &Field, canvas: &mut Canvas) {
    let style = Style::of(effect.clause, effect.speaker, canvas.looks);
    if effect.is_waiting() {
        if effect.warning.is_running() {
            mark(effect, style, canvas);
        }
        return;
    }
    match effect.guise() {
        Guise::Burst | Guise::Lines => ellipsis(effect, style, canvas),
        Guise::Blades => blades(effect, style, canvas),
        Guise::Double => double(effect, style, field, canvas),
        Guise::Bubble => bubble(effect, style, canvas),
        Guise::Mine => full_stop(effect, style, canvas),
        Guise::Letters => {}
    }
    if effect.clause.has(How::Seeking) {
        let eye = &canvas.looks.word(How::Seeking.into()).emblem;
        let at = effect.pos + Vec2::Y * (wave(field.tick, 40) - 20.0);
        style.dye(canvas.air(eye, at)).opacity(presence(effect));
    }
}

/// How fully it is there, from 0 to 1.
fn presence(effect: &Effect) -> f32 {
    (effect.age / FADE).min((effect.life - effect.age) / FADE).clamp(0.0, 1.0)
}

/// Where something is about to happen. An enemy's mark is like any other warning, and a hero's is a clock.
fn mark(effect: &Effect, style: Style, canvas: &mut Canvas) {
    let (waited, centre) = (1.0 - effect.wait / effect.warning, effect.pos);
    if style.is_hostile {
        effect.shapes().for_each(|shape| tells::threat(canvas, shape, waited));
        let pink = Brush::ground(style.glow.bright).dithered();
        match effect.guise() {
            Guise::Blades => pink.ring(canvas, centre, effect.radius + 1.0, 2.0),
            Guise::Letters => {
                effect.fan().for_each(|way| pink.taper(canvas, (centre, 4.0), (centre + way * 56.0, 1.0)))
            }
            _ => {}
        }
    } else {
        ellipsis(effect, style, canvas);
        let hand = CircleArc { centre, start: -TAU / 4.0, turn: TAU * waited };
        Brush::ground(style.glow.deep).ring(canvas, centre, 16.0, 1.0);
        Brush::ground(style.glow.bright).sweep(canvas, hand, |_| (13.0, 16.0));
    }
    style.dye(canvas.ground(&canvas.looks.word(effect.clause.then.into()).emblem, centre)).opacity(0.85);
}

/// Dots in threes crawl along the edge of what is still to come.
fn ellipsis(effect: &Effect, style: Style, canvas: &mut Canvas) {
    const GAP: f32 = 6.0;
    let crawl = cycle((effect.age.0 + effect.warning.0 - effect.wait.0).max(0.0) as u32, 60) * 5.0;
    for shape in effect.shapes() {
        let length = if shape.is_circle() { TAU * shape.radius } else { shape.from.distance(shape.to) };
        let dots = (length / GAP / 5.0).ceil() as u32 * 5;
        if style.is_hostile {
            Brush::ground(style.glow.bright).sparse().disc(canvas, shape.from, shape.radius);
        }
        for along in
            (0..dots).filter(|dot| dot % 5 < 3).map(|dot| ((dot as f32 + crawl) / dots as f32).fract())
        {
            let at = if shape.is_circle() {
                shape.from + turn(along) * shape.radius
            } else {
                shape.from.lerp(shape.to, along)
            };
            canvas.ground(Art::WordDot, at).tint(style.glow.bright);
        }
    }
}

/// Each blade is a comma, with its tail behind it.
fn blades(effect: &Effect, style: Style, canvas: &mut Canvas) {
    let (Glow { core, bright, deep }, presence) = (style.glow, presence(effect));
    for blade in effect.shapes() {
        let (out, tail) = (blade.from - effect.pos, 34.0 / effect.radius * presence);
        let arc = CircleArc { centre: effect.pos, start: out.to_angle() - tail, turn: tail };
        for (brush, width) in
            [(Brush::air(deep).dithered(), 5.5), (Brush::air(bright), 3.0), (Brush::air(core), 1.0)]
        {
            brush.sweep(canvas, arc, |along| {
                (effect.radius + 3.0 - 2.0 * width * along * along, effect.radius + 3.5)
            });
        }
        let comma = canvas.air(Art::WordBlade, blade.from).tint(bright).opacity(presence);
        for _ in 0..(out.to_angle() / TAU * 4.0).round().rem_euclid(4.0) as u32 {
            comma.flip(Flip::new(true, false, true));
        }
    }
    greet(effect, style, effect.radius + 10.0, canvas);
}

/// Fang in wet ink, who rises out of a puddle and sinks back into it.
fn double(effect: &Effect, style: Style, field: &Field, canvas: &mut Canvas) {
    const HEIGHT: f32 = 16.0;
    let (feet, risen) = (effect.pos + Vec2::Y * 8.0, ease_out(presence(effect)));
    for (colour, radius) in [(style.glow.bright, 12.0), (palette::INK, 10.0)] {
        Brush::ground(colour).oval(canvas, feet - Vec2::Y, Vec2::new(1.0, 0.45) * radius * risen, radius);
    }
    let look = canvas.looks.hero(Form::Fang);
    let pose = if cycle(effect.age.0 as u32, 30) < 0.3 { &look.strike } else { &look.wind_up };
    let frame = pose.looped_toward(field.tick, effect.direction);
    let sunk = (HEIGHT * (1.0 - risen)) as i32;
    let shown = Rect::new(0, 0, frame.pixels().x, frame.pixels().y - sunk);
    for (x, y) in [(-1, 0), (1, 0), (0, -1)] {
        canvas
            .sprite(frame, feet)
            .forward(STEP_BACK)
            .nudge(x, y + sunk)
            .crop(shown)
            .flash(style.glow.core, 1.0);
    }
    canvas
        .sprite(frame, feet)
        .forward(STEP_BACK)
        .nudge(0, sunk)
        .crop(shown)
        .tint(style.glow.bright)
        .flash(style.glow.deep, 0.35);
    greet(effect, style, 28.0, canvas);
}

/// A clock's face, whose hand goes round once in the bubble's life.
fn bubble(effect: &Effect, style: Style, canvas: &mut Canvas) {
    let (Glow { core, bright, deep }, centre) = (style.glow, effect.pos);
    let (radius, spent) = (effect.radius * ease_out(presence(effect)), effect.age / effect.life);
    let left = CircleArc { centre, start: TAU * (spent - 0.25), turn: TAU * (1.0 - spent) };
    Brush::ground(deep).opacity(0.3).sweep(canvas, left, |_| (0.0, radius));
    Brush::ground(deep).dithered().ring(canvas, centre, radius, 4.0);
    Brush::ground(bright).ring(canvas, centre, radius, 1.2);
    for hour in 0..12 {
        let (way, length) = (turn(hour as f32 / 12.0), if hour % 3 == 0 { 0.8 } else { 0.88 });
        Brush::ground(bright).line(canvas, centre + way * radius * length, centre + way * radius, 2.0);
    }
    Brush::ground(bright).taper(canvas, (centre, 3.0), (centre + turn(spent - 0.25) * radius * 0.8, 1.0));
    let gleam = CircleArc::facing(centre, Vec2::NEG_ONE, 0.7);
    Brush::air(core)
        .opacity(0.6)
        .sweep(canvas, gleam, |along| (radius * 0.76 - 3.0 * hump(along), radius * 0.76));
    let lettering =
        Lettering { opacity: presence(effect) * (3.0 - 6.0 * spent).min(1.0), ..Lettering::new(style.ink()) };
    if lettering.opacity > 0.0 {
        lettering.spell(canvas, Then::Slow, |_, across| {
            centre + turn(0.75).rotate_angle(across * (9.0 + 14.0 * spent) / effect.radius) * (radius + 7.0)
        });
    }
}

/// It drops from above, and blinks faster as its time runs out.
fn full_stop(effect: &Effect, style: Style, canvas: &mut Canvas) {
    let (age, fallen) = (effect.age.0 as u32, (effect.age / FADE).min(1.0));
    let period = if effect.life - effect.age < Ticks::secs(1.0) { 10 } else { 44 };
    let swell = cycle(age, period);
    Brush::ground(style.glow.bright).dissolved(swell).ring(
        canvas,
        effect.pos,
        8.0 + (effect.tread() - 8.0).max(6.0) * ease_out(swell),
        1.0,
    );
    Brush::ground(style.glow.bright).sparse().ring(canvas, effect.pos, effect.radius * fallen, 1.5);
    Brush::ground(style.glow.core).opacity(fallen).oval(
        canvas,
        effect.pos + Vec2::Y * 3.0,
        Vec2::new(11.0, 8.0),
        8.0,
    );
    canvas.ground(Art::ShadowMedium, effect.pos + Vec2::Y * 5.0);
    let stop = canvas.sprite(&canvas.looks.word(Then::Stop.into()).emblem, effect.pos + Vec2::Y * 7.0);
    style.dye(stop).forward(STEP_BACK).nudge(0, (-40.0 * (1.0 - fallen * fallen)) as i32);
}

fn greet(effect: &Effect, style: Style, height: f32, canvas: &mut Canvas) {
    let said = effect.age / GREETING;
    if said < 1.0 {
        let lettering = Lettering { opacity: (4.0 - 4.0 * said).min(1.0), ..Lettering::new(style.ink()) };
        let middle = effect.pos - Vec2::Y * (height + 6.0 * ease_out(said));
        lettering.spell(canvas, effect.clause.then, |_, across| middle + Vec2::X * across * 8.0);
    }
}

/// A flying letter. It turns over through the letters of its noise, from the one that `number` picks.
pub fn draw_letter(shot: &Shot, number: u32, canvas: &mut Canvas) {
    let letters = noise_of(canvas, Then::Letters);
    let letter = letters.get((number + shot.age.0 as u32 / 12) as usize % letters.len().max(1)).copied();
    let tail = shot.pos - shot.velocity * shot.age.0.min(5.0);
    if shot.is_hostile() {
        // It is drawn as any bullet is, and the letter trails behind.
        return Lettering::new(palette::HEX_PINK).letter(canvas, letter.unwrap_or('?'), tail);
    }
    let glow = letter_glow(shot.missile.payload, canvas.looks);
    // Letters that home on one enemy would lie on one another, so each keeps to its own side of the shot.
    let head = shot.pos + turn(number as f32 / 4.0 + 0.125) * (3.0 * shot.age.0).min(12.0);
    Brush::air(glow.deep).dithered().taper(canvas, (tail, 1.0), (head, 9.0));
    Brush::air(glow.bright).taper(canvas, (tail, 0.5), (head, 3.0));
    // It is small until it is clear of the hero.
    let zoom = 1 + i32::from(shot.age > Ticks(4.0));
    Lettering { zoom, ..Lettering::new(glow.bright) }.letter(canvas, letter.unwrap_or('?'), head);
}
