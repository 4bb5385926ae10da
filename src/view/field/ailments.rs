//! The marks of each status on a body. Each has a shape of its own, so that none is told by colour alone.

use glam::Vec2;
use slotmap::Key;

use crate::assets::looks::{Art, palette};
use crate::field::Field;
use crate::rules::elements::{Ailments, Status};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, noise, scramble, turn, wave};

/// The radius above which a body takes the larger pictures.
const LARGE: f32 = 11.0;

pub fn draw(field: &Field, canvas: &mut Canvas) {
    let shown = field.crowd.near(field.stage.camera.view()).filter(|(_, enemy)| enemy.is_tangible());
    for (id, enemy) in shown {
        // Each body has a clock of its own, so that a crowd does not flicker in step.
        let tick = field.tick + scramble(id.data().as_ffi() as u32, 0) % 256;
        // One with parts is marked low down, clear of its face.
        let is_large = !canvas.looks.enemy(enemy.kind).parts.is_empty();
        let lowered = if is_large { enemy.radius() / 2.0 } else { 0.0 };
        let centre = enemy.pos + Vec2::Y * (lowered - enemy.stance.height);
        mark(canvas, &enemy.ailments, centre, enemy.radius() - lowered, tick);
    }
}

fn mark(canvas: &mut Canvas, ailments: &Ailments, centre: Vec2, radius: f32, tick: u32) {
    let (crown, feet) = (centre - Vec2::Y * (radius + 4.0), centre + Vec2::Y * radius);
    let somewhere = |period: u32, salt: u32| {
        let beat = tick / period;
        centre + Vec2::new(noise(beat, salt) - 0.5, noise(salt, beat) - 0.5) * radius * 2.0
    };
    // A curse can stand beside any other status, so its mark has the other shoulder.
    let shoulder = |side: f32| crown + Vec2::new(side * radius, wave(tick, 50) * 1.5 - 5.0);
    for status in ailments.statuses() {
        match status {
            Status::Burning => {
                let fierce = radius > LARGE || ailments.contagion().is_some();
                let flame = if fierce { Art::BurningLarge } else { Art::Burning };
                canvas.air(canvas.looks[flame].looped(tick), crown);
                for (side, lag) in [(-0.9, 5), (0.9, 10)] {
                    canvas.air(
                        canvas.looks[Art::BurningSmall].looped(tick + lag),
                        centre + Vec2::new(side, side * 0.3) * radius,
                    );
                }
            }
            Status::Wet => {
                canvas.mark(Art::WetMark, shoulder(-0.5));
                canvas.ground(canvas.looks[Art::WetRipple].looped(tick), feet);
                for (side, lag) in [(-1.0, 0), (0.2, 9), (1.0, 19)] {
                    let fallen = cycle(tick + lag, 28);
                    let at = crown.lerp(feet, fallen * fallen) + Vec2::X * side * radius;
                    canvas.air(canvas.looks[Art::Droplet].frame(u32::from(fallen > 0.6)), at);
                }
            }
            Status::Frozen => {
                _ = canvas.air(Art::IceCasing, centre - Vec2::Y * 2.0).zoom(1 + i32::from(radius > LARGE))
            }
            Status::Paralysed => {
                canvas.mark(Art::ParalysisMark, shoulder(-0.5));
                for salt in 0..3 {
                    canvas
                        .air(canvas.looks[Art::Crackle].frame(scramble(tick / 3, salt)), somewhere(4, salt));
                }
            }
            Status::Cursed => {
                for stacked in 0..ailments.curses() {
                    let at = shoulder(0.7) + Vec2::new(7.0, 2.0) * f32::from(stacked);
                    canvas.mark(canvas.looks[Art::CurseMark].looped(tick), at);
                }
            }
        }
    }
    if !ailments.has(Status::Frozen) {
        for flake in 0..(ailments.chill() * 4.0).ceil() as u32 {
            canvas.air(canvas.looks[Art::Snowflake].frame(1 + flake % 2), somewhere(20, flake));
        }
    }
    if ailments.is_stunned() {
        canvas.air(canvas.looks[Art::Twinkle].played(cycle(tick, 12)), somewhere(12, 3)).tint(palette::PSI);
        for star in 0..3 {
            let way = turn(cycle(tick, 42) + star as f32 / 3.0);
            let at = crown + way * Vec2::new(radius + 1.0, 2.5);
            canvas.air(canvas.looks[Art::StunStar].frame(u32::from(way.y < 0.0)), at);
        }
    }
}
