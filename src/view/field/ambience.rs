//! What drifts in each area's air. A mote is a function of its place and the time, so any camera sees them.

use glam::{IVec2, Vec2};

use crate::assets::looks::{Art, palette};
use crate::console::{Layer, Rect};
use crate::level::{AreaStyle, Ground, Level};
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, hump, noise, scramble, turn};

/// The world is cut into squares this many pixels wide, each with one mote at a time.
const SQUARE: i32 = 80;
/// How many ticks a mote lives.
const LIFE: u32 = 300;
/// Ice within this many pixels of a foundry mote turns it to snow.
const CHILL_RANGE: f32 = 56.0;

struct Mote {
    home: Vec2,
    seed: u32,
    /// How much of its life has passed, from 0 to 1.
    age: f32,
    tick: u32,
}

pub fn draw(canvas: &mut Canvas, level: &Level, tick: u32) {
    let draw_mote = match level.style {
        AreaStyle::Forest | AreaStyle::Yard => woodland,
        AreaStyle::Dungeon => flooded,
        AreaStyle::Foundry => foundry,
        AreaStyle::Loom => void,
        AreaStyle::Plain => return,
    };
    let view = canvas.in_view().grown(SQUARE);
    let squares = Rect { min: view.min.div_euclid(IVec2::splat(SQUARE)), max: view.max / SQUARE + 1 };
    for square in squares.points() {
        let place = scramble(square.x as u32, square.y as u32);
        let tick = tick.wrapping_add(place % LIFE);
        let seed = scramble(place, tick / LIFE);
        let home = (square.as_vec2() + Vec2::new(noise(seed, 1), noise(seed, 2))) * SQUARE as f32;
        draw_mote(canvas, level, &Mote { home, seed, age: cycle(tick, LIFE), tick });
    }
}

impl Mote {
    /// Where it has got to, drifting `by` in its life and wandering this far to the sides.
    fn drifted(&self, by: Vec2, wander: f32) -> Vec2 {
        let phase = noise(self.seed, 3);
        let sway = Vec2::new(turn(self.age * 2.0 + phase).x, turn(self.age * 1.3 + phase * 3.0).y * 0.6);
        self.home + by * (self.age - 0.5) + sway * wander
    }

    fn presence(&self) -> f32 {
        (hump(self.age) * 2.5).min(1.0)
    }
}

fn woodland(canvas: &mut Canvas, _: &Level, mote: &Mote) {
    if mote.seed.is_multiple_of(5) {
        let at = mote.drifted(Vec2::new(-70.0, 60.0), 6.0);
        canvas.mark(canvas.looks[Art::Leaf].looped(mote.tick), at).opacity(mote.presence());
    } else {
        let brightness = hump(mote.age) * (0.7 + 0.3 * turn(mote.age * 4.0).x);
        canvas
            .mark(canvas.looks[Art::Firefly].played(brightness), mote.drifted(Vec2::NEG_Y * 14.0, 9.0))
            .opacity(mote.presence());
    }
}

fn flooded(canvas: &mut Canvas, level: &Level, mote: &Mote) {
    const LANDS: f32 = 0.09;
    const SETTLES: f32 = 0.2;
    let ground = level.ground.at(mote.home);
    if mote.age < LANDS && ground != Ground::Wall {
        let fallen = mote.age / LANDS;
        canvas
            .air(canvas.looks[Art::Droplet].frame(1), mote.home - Vec2::Y * 70.0 * (1.0 - fallen * fallen))
            .opacity(fallen * 2.0);
    } else if mote.age < SETTLES && !matches!(ground, Ground::Wall | Ground::Gap) {
        canvas
            .ground(canvas.looks[Art::Ripple].played((mote.age - LANDS) / (SETTLES - LANDS)), mote.home)
            .opacity(0.55);
    }
    let at = mote.drifted(Vec2::new(16.0, -10.0), 5.0) + SQUARE as f32 / 2.0;
    canvas.air(canvas.looks[Art::Speck].frame(2), at).tint(palette::MIST).opacity(hump(mote.age) * 0.6);
}

fn foundry(canvas: &mut Canvas, level: &Level, mote: &Mote) {
    let mut around = (0..6).map(|side| mote.home + turn(side as f32 / 6.0) * CHILL_RANGE).chain([mote.home]);
    if around.any(|point| level.ground.at(point) == Ground::Ice) {
        for (flake, shift) in [(0, Vec2::new(31.0, -23.0)), (1, Vec2::ZERO), (2, Vec2::new(-19.0, 35.0))] {
            let at = mote.drifted(Vec2::new(-24.0, 60.0 + 20.0 * flake as f32), 5.0) + shift;
            canvas.mark(canvas.looks[Art::Snow].frame(flake), at).opacity(mote.presence() * 0.8);
        }
    } else {
        canvas
            .mark(canvas.looks[Art::Ember].played(mote.age), mote.drifted(Vec2::new(20.0, -110.0), 7.0))
            .opacity(mote.presence());
    }
}

fn void(canvas: &mut Canvas, _: &Level, mote: &Mote) {
    let at = mote.drifted(Vec2::new(8.0, -44.0), 5.0).as_ivec2();
    let (frame, colour) = match mote.seed % 3 {
        0 => (canvas.looks[Art::Speck].frame(2), palette::BLUSH),
        _ => (canvas.looks[Art::Letters].frame(mote.seed >> 8), palette::VIOLET),
    };
    canvas.draw(Layer::Air, frame, at).tint(colour).opacity(hump(mote.age) * 0.8);
}
