//! Moves square bodies over the terrain, a little at a time, so that no speed passes through a wall.

use glam::{IVec2, Vec2};

use super::Terrain;
use crate::level::{CELL, Lock, Rect};

/// The share of its speed that a thrown or pushed body loses each tick. It travels its first speed over this.
pub const FRICTION: f32 = 0.12;
/// The longest single step: less than any body is wide.
const STRIDE: f32 = 3.0;
/// How far round a corner a body looks for a way past it.
const CORNER_REACH: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// The body stops short of gaps and lava.
    Careful,
    /// The body goes over the edge of a gap or of lava.
    Headlong,
}

/// A body, and where it may go.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub terrain: &'a Terrain,
    /// Half the side of its square, in pixels.
    pub radius: f32,
    pub gait: Gait,
    pub room: Rect,
    /// Other lock boxes that it may cross into.
    pub exits: &'a [Lock],
}

#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub pos: Vec2,
    pub bumped: bool,
}

impl Body<'_> {
    pub fn fits(&self, pos: Vec2) -> bool {
        let rect = Rect::around(pos, self.radius);
        let allowed =
            |corner| self.room.contains(corner) || self.exits.iter().any(|lock| lock.rect.contains(corner));
        (self.room.encloses(rect) || rect.corners().into_iter().all(allowed)) && !self.terrain.blocks(rect)
    }

    /// Moves as far as it can along each axis, and so slides along walls.
    pub(crate) fn slide(&self, pos: Vec2, by: Vec2) -> Moved {
        let steps = (by.abs().max_element() / STRIDE) as u32 + 1;
        let step = by / steps as f32;
        let mut moved = Moved { pos, bumped: false };
        for _ in 0..steps {
            for along in [step.with_y(0.0), step.with_x(0.0)].into_iter().filter(|&along| along != Vec2::ZERO)
            {
                // Shorter tries bring it up close to what stops it.
                let share =
                    [1.0, 0.5, 0.25].into_iter().find(|&share| self.can_step(moved.pos, along * share));
                moved.bumped |= share != Some(1.0);
                moved.pos += along * share.unwrap_or(0.0);
            }
        }
        moved
    }

    /// Slides, and when stopped by a corner that it only just catches, sidesteps round it.
    pub fn walk(&self, pos: Vec2, by: Vec2) -> Moved {
        let moved = self.slide(pos, by);
        if !moved.bumped || moved.pos.distance(pos) > by.length() / 2.0 {
            return moved;
        }
        let ahead = if by.x.abs() >= by.y.abs() { by.with_y(0.0) } else { by.with_x(0.0) }.normalize();
        let opening = (1..=CORNER_REACH)
            .flat_map(|pixels| [ahead.perp(), -ahead.perp()].map(|side| side * f32::from(pixels)))
            .filter(|side| side.dot(by) >= 0.0)
            .find(|&side| self.fits(moved.pos + side) && self.can_step(moved.pos + side, ahead));
        opening.map_or(moved, |side| self.slide(moved.pos, side.clamp_length_max(by.length())))
    }

    /// Whether it could walk straight from one place to another.
    pub(crate) fn has_clear_run(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / self.radius) as u32 + 1;
        let step = (to - from) / steps as f32;
        (0..steps).all(|taken| self.can_step(from + step * taken as f32, step))
    }

    /// The nearest place within `range` of `pos` where it can stand.
    pub(crate) fn footing_near(&self, pos: Vec2, range: f32) -> Option<Vec2> {
        const GRAIN: f32 = CELL / 2.0;
        let stands = |&spot: &Vec2| self.terrain.ground().at(spot).is_firm() && self.fits(spot);
        (0..=(range / GRAIN) as i32).find_map(|ring| {
            let sides = (-ring..=ring)
                .flat_map(|along| [(along, ring), (along, -ring), (ring, along), (-ring, along)]);
            let spots = sides.map(|offset| pos + IVec2::from(offset).as_vec2() * GRAIN).filter(stands);
            spots.min_by(|a, b| a.distance_squared(pos).total_cmp(&b.distance_squared(pos)))
        })
    }

    fn can_step(&self, pos: Vec2, step: Vec2) -> bool {
        let next = pos + step;
        let is_pit = |point| self.terrain.ground().at(point).is_pit();
        let balks = self.gait == Gait::Careful
            && (is_pit(next) || is_pit(next + step.normalize_or_zero() * self.radius));
        !balks && self.fits(next)
    }
}
