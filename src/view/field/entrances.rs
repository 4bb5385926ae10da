//! The ways in which an enemy comes into view.

use glam::Vec2;

use super::appearance::{Appearance, tremble};
use crate::assets::looks::palette::{BLUSH, INK, NIGHT, VIOLET};
use crate::assets::looks::{Art, Entrance};
use crate::console::Ink;
use crate::field::Enemy;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{ease_out, hump, turn};

/// The share of an entrance after which the body shows in its tear.
const EMERGING: f32 = 0.4;
/// How many pixels above its place a descent starts.
const DESCENT: f32 = 320.0;

/// Draws what surrounds the entrance as `progress` goes from 0 to 1, and changes the body to suit.
pub fn draw(canvas: &mut Canvas, enemy: &Enemy, body: &mut Appearance, progress: f32) {
    match body.look.entrance {
        Entrance::Tear => {
            canvas.ground(canvas.looks[Art::SpawnTear].played(progress), enemy.pos - Vec2::Y * 3.0);
            let emerged = (progress - EMERGING) / (1.0 - EMERGING);
            body.shown = emerged > 0.0;
            body.ink = Ink::PLAIN.flashed(VIOLET, 1.0 - emerged * emerged).faded(emerged * 2.0);
        }
        Entrance::Hop => body.lift += 10.0 * hump(progress),
        Entrance::Wake => {
            body.ink = Ink::PLAIN.flashed(NIGHT, 0.45 * (1.0 - progress * 2.0).max(0.0));
            body.tremble = tremble(enemy.age.0 as u32 / 2);
        }
        Entrance::Descent => body.lift += DESCENT * (1.0 - ease_out(progress)),
        Entrance::Rift => {
            rift(canvas, enemy.pos, enemy.radius(), progress);
            let emerged = (progress - EMERGING) / (1.0 - EMERGING);
            body.shown = emerged > 0.0;
            body.ink = Ink::PLAIN.flashed(INK, 1.3 - 2.0 * emerged).faded(emerged * 6.0);
        }
    }
}

/// A rip in the cloth that runs up and down, gapes, and shuts again.
fn rift(canvas: &mut Canvas, centre: Vec2, radius: f32, progress: f32) {
    const TEETH: u32 = 44;
    let reach = Vec2::new(2.7 * hump(progress), 3.5 * ease_out(progress * 3.0)) * radius;
    for (colour, margin) in [(VIOLET, 4.0), (BLUSH, 2.0), (INK, 0.0)] {
        let tooth = |index: u32| {
            let way = turn(index as f32 / TEETH as f32);
            let pointed = way.with_x(way.x * way.x.abs() * (0.75 + 0.25 * (index % 2) as f32));
            centre + pointed * reach + way * margin
        };
        Brush::ground(colour).polygon(canvas, &(0..TEETH).map(tooth).collect::<Vec<_>>());
    }
}
