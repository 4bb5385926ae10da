//! Draws the words that enemies have taken, dangling from them by a thread.

use glam::Vec2;

use super::pickups;
use crate::assets::looks::{Art, palette};
use crate::field::{Field, Until};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::wave;

/// How far under its thief's edge a word hangs, and how far it swings, in pixels.
const DROP: f32 = 14.0;
const SWING: f32 = 3.0;

/// A boss keeps his out of sight, where they cannot be taken for his shots.
pub fn draw(field: &Field, canvas: &mut Canvas) {
    for silence in field.party.voice.silences() {
        if let Until::Death(thief) = silence.until
            && let Some(thief) = field.crowd.get(thief).filter(|thief| !thief.kind.is_boss())
        {
            let at = thief.pos + Vec2::new(SWING * wave(field.tick, 50), thief.radius() + DROP);
            Brush::air(palette::MIST).line(canvas, thief.pos, at, 1.0);
            canvas.air(Art::WordScrap, at);
            pickups::name(canvas, silence.word, at + Vec2::Y * 9.0);
        }
    }
}
