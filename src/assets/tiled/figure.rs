//! The shape of an object, or of a tile's collision, and where it lies.

use std::sync::Arc;

use glam::{Affine2, IVec2, Mat2, Vec2};

use super::xml::{LARGEST_NUMBER, XmlElement};
use crate::console::Flip;
use crate::level::Rect;
use crate::problem::Problem;

#[derive(Clone, Default)]
pub enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Point,
    /// Its corners, from the figure's position.
    Polygon(Arc<[Vec2]>),
    Polyline(Arc<[Vec2]>),
    Text,
}

#[derive(Clone, Default)]
pub struct ObjectFigure {
    pub position: Vec2,
    pub size: Vec2,
    /// The point that the position gives, as a fraction of the size.
    pub anchor: Vec2,
    pub degrees: f32,
    pub shape: Shape,
}

impl ObjectFigure {
    /// Lays what an `<object>` says over what it inherits.
    pub fn amend(&mut self, object: XmlElement) -> Result<(), Problem> {
        self.position = object.pair(["x", "y"], Vec2::ZERO)?;
        self.size = object.pair(["width", "height"], self.size)?;
        self.degrees = object.number("rotation")?.unwrap_or(self.degrees);
        for child in object.elements() {
            self.shape = match child.tag() {
                "ellipse" => Shape::Ellipse,
                "point" => Shape::Point,
                "text" => Shape::Text,
                "polygon" => Shape::Polygon(self.take_outline(child)?),
                "polyline" => Shape::Polyline(self.take_outline(child)?),
                _ => continue,
            };
        }
        Ok(())
    }

    /// The figure's own rectangle: from its position, and before it is turned.
    pub fn upright(&self) -> Rect {
        Rect::new(-self.anchor * self.size, self.size)
    }

    /// The upright rectangle round the figure, which Tiled rotates about its position.
    pub fn rect(&self) -> Rect {
        let turn = self.turn();
        bounds(self.upright().corners().map(|corner| turn.rotate(corner))).shifted(self.position)
    }

    /// Takes a point that is measured from the figure's position to where it lies.
    pub fn placement(&self) -> Affine2 {
        let turn = self.turn();
        Affine2::from_mat2_translation(Mat2::from_cols(turn, turn.perp()), self.position)
    }

    /// The corners of a polygon or a polyline. Other shapes have none.
    pub fn points(&self) -> &[Vec2] {
        if let Shape::Polygon(points) | Shape::Polyline(points) = &self.shape { points } else { &[] }
    }

    fn turn(&self) -> Vec2 {
        let turn = Vec2::from_angle(self.degrees.to_radians());
        // Quarter turns must leave whole numbers whole.
        if self.degrees % 90.0 == 0.0 { turn.round() } else { turn }
    }

    fn take_outline(&mut self, outline: XmlElement) -> Result<Arc<[Vec2]>, Problem> {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            let point = Vec2::new(x.parse().ok()?, y.parse().ok()?);
            point.abs().cmple(Vec2::splat(LARGEST_NUMBER)).all().then_some(point)
        };
        let points: Option<Arc<[Vec2]>> =
            outline.text("points").unwrap_or_default().split_whitespace().map(point).collect();
        let points = points.ok_or_else(|| outline.error("the outline's points are not pairs of numbers"))?;
        let bounds = bounds(points.iter().copied());
        self.size = bounds.size();
        self.anchor = -bounds.min / self.size.max(Vec2::splat(f32::EPSILON));
        Ok(points)
    }
}

pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
    points.into_iter().map(|point| Rect::new(point, Vec2::ZERO)).reduce(join).unwrap_or_default()
}

/// Takes a point of a tile of `size` pixels to where it is once the tile is flipped.
pub fn flipping(flip: Flip, size: IVec2) -> Affine2 {
    let swap = if flip.has(Flip::DIAGONAL) { Mat2::from_cols(Vec2::Y, Vec2::X) } else { Mat2::IDENTITY };
    let mirrored = Vec2::new(flip.has(Flip::X).into(), flip.has(Flip::Y).into());
    let mirror = Mat2::from_diagonal(1.0 - 2.0 * mirrored);
    Affine2::from_mat2_translation(mirror * swap, mirrored * flip.size(size).as_vec2())
}
