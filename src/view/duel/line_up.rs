//! The hall's picture: the five oni, drawn up against Fang.

use glam::Vec2;

use super::strokes::{shadow, stand};
use crate::duel::FLOOR;
use crate::rules::trial::Course;
use crate::view::canvas::Canvas;

const FIRST: Vec2 = Vec2::new(304.0, FLOOR);
const PITCH: f32 = 72.0;
/// The oni take turns of this many ticks, and each roars at the start of his own.
const TURN_TICKS: u32 = 150;
const ROAR_TICKS: u32 = 50;

pub fn line_up(clock: u32, canvas: &mut Canvas) {
    let all = Course::Full.oni();
    for (place, &kind) in all.iter().enumerate().rev() {
        let feet = FIRST + Vec2::X * PITCH * place as f32;
        let roars = (clock / TURN_TICKS) as usize % all.len() == place && clock % TURN_TICKS < ROAR_TICKS;
        let look = canvas.looks.oni(kind);
        let frame = if roars { &look.roar } else { &look.idle }.looped(clock.wrapping_add(7 * place as u32));
        shadow(canvas, feet, kind.rule().width * 0.7);
        stand(canvas, frame, feet).mirror(true);
    }
}
