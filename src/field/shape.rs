//! The shapes that attacks and warnings cover.

use glam::Vec2;
use serde::Serialize;

use crate::level::Rect;
use crate::rules::Degrees;
use crate::rules::attack::Cone;

/// `direction`, turned clockwise on screen.
pub fn turned(direction: Vec2, by: Degrees) -> Vec2 {
    Vec2::from_angle(by.radians()).rotate(direction)
}

/// The unit vector from one point to another. Where they coincide, it points down.
pub fn heading(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::Y)
}

/// All that lies within `radius` of a line. With both ends at one point, it is a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Capsule {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Capsule {
    pub(crate) fn circle(centre: Vec2, radius: f32) -> Self {
        Self { from: centre, to: centre, radius }
    }

    pub fn is_circle(&self) -> bool {
        self.from == self.to
    }

    /// The point of its line that is nearest to `point`.
    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        let line = self.to - self.from;
        let along = (point - self.from).dot(line) / line.length_squared().max(f32::EPSILON);
        self.from + line * along.clamp(0.0, 1.0)
    }

    /// How far `point` is from its edge; inside, that is negative.
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance(point) - self.radius
    }

    pub(crate) fn touches(&self, centre: Vec2, radius: f32) -> bool {
        let reach = self.radius + radius;
        self.nearest(centre).distance_squared(centre) <= reach * reach
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.from.min(self.to) - self.radius, max: self.from.max(self.to) + self.radius }
    }
}

/// A wedge of a circle, up to the whole of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Area {
    pub centre: Vec2,
    pub reach: f32,
    pub direction: Vec2,
    pub arc: Degrees,
}

impl Area {
    pub(crate) fn circle(centre: Vec2, reach: f32) -> Self {
        Self { centre, reach, direction: Vec2::Y, arc: Degrees::FULL_TURN }
    }

    pub fn of(cone: &Cone, tip: Vec2, direction: Vec2) -> Self {
        Self { centre: tip, reach: cone.reach, direction, arc: cone.arc }
    }

    /// Whether any part of a round body is in it.
    pub(crate) fn touches(&self, centre: Vec2, radius: f32) -> bool {
        let offset = centre - self.centre;
        let distance = offset.length();
        if distance > self.reach + radius {
            return false;
        }
        if distance <= radius || self.arc >= Degrees::FULL_TURN {
            return true;
        }
        self.direction.angle_to(offset).abs() <= self.arc.radians() / 2.0 + libm::asinf(radius / distance)
    }

    /// The circle through the tip and the far corners of a wedge narrower than 120°, which holds all of it.
    pub(crate) fn circumcircle(&self) -> Capsule {
        let radius = self.reach / (2.0 * libm::cosf(self.arc.radians() / 2.0));
        Capsule::circle(self.centre + self.direction * radius, radius)
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, self.reach)
    }
}
