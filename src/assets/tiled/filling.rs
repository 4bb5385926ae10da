//! Finds the cells that a shape makes ground: those whose middles it covers. A shape that is thinner than a cell
//! counts as one cell thick, so that a fence has no holes.

use std::f32::consts::TAU;

use glam::{Affine2, IVec2, Vec2};

use super::figure::{ObjectFigure, Shape, bounds};
use crate::level::CELL;

/// The most steps that all the shapes of a map may take. A step is one cell, or one edge in one row of cells.
const MOST_STEPS: u64 = 50_000_000;
/// How many corners stand for an ellipse.
const ELLIPSE_CORNERS: u8 = 32;
/// How far a line is drawn toward the inside, in pixels, so that one on the edge of its tile stays in that tile.
const HAIR: f32 = 1.0 / 32.0;

pub struct Filler {
    /// The map's size in cells.
    size: IVec2,
    steps: u64,
}

impl Filler {
    pub fn new(size: IVec2) -> Self {
        Self { size, steps: 0 }
    }

    /// Hands `fill` each cell of the map that the figure covers, once `frame` has taken it to the map's pixels.
    /// `inside` is the middle of what the figure belongs to. A refusal ends a sentence about the figure's layer.
    pub fn fill(
        &mut self,
        figure: &ObjectFigure,
        frame: Affine2,
        inside: Vec2,
        fill: &mut impl FnMut(IVec2),
    ) -> Result<(), String> {
        let placement = frame * figure.placement();
        self.spend(1 + figure.points().len() as u64)?;
        let points = Vec::from_iter(figure.points().iter().map(|&point| placement.transform_point2(point)));
        match figure.shape {
            Shape::Polyline(_) => {
                self.trace(edges(&points).take(points.len().saturating_sub(1)), inside, fill)
            }
            Shape::Polygon(_) => {
                self.flood(&points, fill)?;
                if thickness(&points) < CELL { self.trace(edges(&points), inside, fill) } else { Ok(()) }
            }
            Shape::Rectangle | Shape::Ellipse | Shape::Point | Shape::Text => {
                let middle = placement.transform_point2(figure.upright().centre());
                let half_axis = |axis: Vec2, length: f32| {
                    axis.normalize_or_zero() * (axis.length() * length.abs()).max(CELL) / 2.0
                };
                let across = half_axis(placement.x_axis, figure.size.x);
                let down = half_axis(placement.y_axis, figure.size.y);
                let corners = match figure.shape {
                    Shape::Ellipse => Vec::from_iter((0..ELLIPSE_CORNERS).map(|corner| {
                        Vec2::from_angle(TAU * f32::from(corner) / f32::from(ELLIPSE_CORNERS))
                    })),
                    _ => vec![Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)],
                };
                let outline = Vec::from_iter(corners.iter().map(|at| middle + across * at.x + down * at.y));
                let mut is_empty = true;
                self.flood(&outline, &mut |cell| {
                    is_empty = false;
                    fill(cell);
                })?;
                self.trace(is_empty.then_some((middle, middle)).into_iter(), inside, fill)
            }
        }
    }

    /// Fills the cells whose middles are inside a polygon.
    fn flood(&mut self, polygon: &[Vec2], fill: &mut impl FnMut(IVec2)) -> Result<(), String> {
        // The first column or row whose middle is at this pixel or past it.
        let first = |pixel: f32, count: i32| ((pixel / CELL - 0.5).ceil() as i32).clamp(0, count);
        let (bounds, mut crossings) = (bounds(polygon.iter().copied()), Vec::new());
        for row in first(bounds.min.y, self.size.y)..first(bounds.max.y, self.size.y) {
            self.spend(polygon.len() as u64)?;
            let y = (row as f32 + 0.5) * CELL;
            let crossing = edges(polygon).filter(|(a, b)| (a.y <= y) != (b.y <= y));
            crossings.clear();
            crossings.extend(
                crossing.map(|(a, b)| first(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), self.size.x)),
            );
            crossings.sort_unstable();
            for &[from, to] in crossings.as_chunks::<2>().0 {
                self.spend((to - from) as u64)?;
                (from..to).for_each(|column| fill(IVec2::new(column, row)));
            }
        }
        Ok(())
    }

    /// Fills the cells that these lines pass through.
    fn trace(
        &mut self,
        lines: impl Iterator<Item = (Vec2, Vec2)>,
        inside: Vec2,
        fill: &mut impl FnMut(IVec2),
    ) -> Result<(), String> {
        for (from, to) in lines {
            let steps = (((to - from).abs().max_element() * 2.0 / CELL).ceil() as u32).max(1);
            self.spend(steps.into())?;
            for step in 0..=steps {
                let point = from + (to - from) * (step as f32 / steps as f32);
                let cell = ((point + (inside - point).signum() * HAIR) / CELL).floor().as_ivec2();
                if cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all() {
                    fill(cell);
                }
            }
        }
        Ok(())
    }

    fn spend(&mut self, steps: u64) -> Result<(), String> {
        self.steps += steps;
        if self.steps > MOST_STEPS {
            return Err("takes the map's shapes over the limit of 50 million cells and edges".into());
        }
        Ok(())
    }
}

/// Each corner with the next, and the last with the first.
fn edges(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// How wide a polygon is, if it is a long strip: twice its area over its perimeter.
fn thickness(polygon: &[Vec2]) -> f32 {
    let first = polygon.first().copied().unwrap_or_default();
    let twice_area: f32 = edges(polygon).map(|(a, b)| (a - first).perp_dot(b - first)).sum();
    twice_area.abs() / edges(polygon).map(|(a, b)| a.distance(b)).sum::<f32>().max(f32::EPSILON)
}
