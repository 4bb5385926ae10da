//! Shapes of any size and angle, built row by row from solid and dither glyphs.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{IVec2, Vec2};

use crate::assets::looks::{Art, Frame};
use crate::console::{Layer, PixelRun, Rect, Rgb};
use crate::view::canvas::{Canvas, Point, SCREEN};
use crate::view::motion::{floor, turn};

/// The longest straight piece of a curve, in pixels.
const CURVE_STEP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grain {
    Solid,
    Dithered,
    Sparse,
}

impl Grain {
    /// The first pixel from `x` on that this grain lights in row `y`. Patterns are fixed to the world, so that
    /// shapes which overlap or move do not shimmer.
    fn first_lit(self, x: i32, y: i32) -> i32 {
        match self {
            Self::Solid => x,
            Self::Dithered => x + (y - x).rem_euclid(2),
            Self::Sparse => x + (2 * y - x).rem_euclid(4),
        }
    }
}

/// A style of shape: `Brush::air(palette::PSI).dithered().ring(canvas, centre, 20.0, 3.0)`.
#[derive(Clone, Copy, Debug)]
pub struct Brush {
    layer: Layer,
    colour: Rgb,
    grain: Grain,
    /// A picture that is repeated over the shape, in place of the grain.
    pattern: Option<Frame>,
    opacity: f32,
    feet: i32,
}

impl Brush {
    pub const fn new(layer: Layer, colour: Rgb) -> Self {
        Self { layer, colour, grain: Grain::Solid, pattern: None, opacity: 1.0, feet: 0 }
    }

    pub const fn air(colour: Rgb) -> Self {
        Self::new(Layer::Air, colour)
    }

    pub const fn ground(colour: Rgb) -> Self {
        Self::new(Layer::Ground, colour)
    }

    /// A brush whose strokes are sorted among the actors, as one thing that stands on the row `feet`.
    pub fn standing(colour: Rgb, feet: f32) -> Self {
        Self { feet: Vec2::splat(feet).pixel().y, ..Self::new(Layer::Actors, colour) }
    }

    pub const fn colour(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    /// Paints every other pixel.
    pub const fn dithered(self) -> Self {
        Self { grain: Grain::Dithered, ..self }
    }

    /// Paints every fourth pixel.
    pub const fn sparse(self) -> Self {
        Self { grain: Grain::Sparse, ..self }
    }

    pub const fn patterned(self, pattern: Frame) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Solid, then dithered, then sparse as `progress` goes from 0 to 1: how light dies without new colours.
    pub fn dissolved(self, progress: f32) -> Self {
        match progress {
            ..0.5 => self,
            ..0.8 => self.dithered(),
            _ => self.sparse(),
        }
    }

    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn line(self, canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32) {
        self.taper(canvas, (from, width), (to, width));
    }

    /// A line with its own width at each end.
    pub fn taper(self, canvas: &mut Canvas, from: (Vec2, f32), to: (Vec2, f32)) {
        self.fill(canvas, line_spans(from, to, self.view(canvas)));
    }

    /// Many lines as one shape, which is far quicker than one each.
    pub fn lines(self, canvas: &mut Canvas, lines: impl Iterator<Item = [Vec2; 2]>, width: f32) {
        let view = self.view(canvas);
        self.fill(canvas, lines.flat_map(|[from, to]| line_spans((from, width), (to, width), view)));
    }

    /// Paints single pixels, for a line too fine to be filled.
    pub fn dots(self, canvas: &mut Canvas, dots: impl Iterator<Item = Vec2>) {
        let pixels = dots.map(Point::pixel);
        self.fill(canvas, pixels.map(|IVec2 { x, y }| (y, x as f32, x as f32 + 1.0)));
    }

    pub fn disc(self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        self.ring(canvas, centre, radius, radius);
    }

    /// The band that reaches `thickness` inward from `radius`.
    pub fn ring(self, canvas: &mut Canvas, centre: Vec2, radius: f32, thickness: f32) {
        self.oval(canvas, centre, Vec2::splat(radius), thickness);
    }

    /// A ring with a radius for each axis.
    pub fn oval(self, canvas: &mut Canvas, centre: Vec2, radii: Vec2, thickness: f32) {
        let half_width = |radii: Vec2, dy: f32| {
            (radii.min_element() > 0.0 && dy.abs() < radii.y)
                .then(|| radii.x * (1.0 - dy * dy / (radii.y * radii.y)).sqrt())
        };
        let centre = centre.round();
        let spans = rows_of(&[centre - radii, centre + radii], self.view(canvas)).flat_map(|y| {
            let dy = y as f32 + 0.5 - centre.y;
            let spans = match (half_width(radii, dy), half_width(radii - thickness, dy)) {
                (Some(outer), Some(inner)) => [(-outer, -inner), (inner, outer)],
                (Some(outer), None) => [(-outer, outer), (0.0, 0.0)],
                (None, _) => [(0.0, 0.0); 2],
            };
            spans.map(|(left, right)| (y, centre.x + left, centre.x + right))
        });
        self.fill(canvas, spans);
    }

    /// A band along `arc`. `radii` gives its inner and outer radius from 0 (the arc's start) to 1 (its end).
    pub fn sweep(self, canvas: &mut Canvas, arc: CircleArc, radii: impl Fn(f32) -> (f32, f32)) {
        let angle = arc.turn.clamp(-TAU, TAU);
        let steps = (angle.abs() * radii(0.5).1 / CURVE_STEP).clamp(2.0, 96.0) as usize;
        let mut outline = vec![Vec2::ZERO; 2 * (steps + 1)];
        for step in 0..=steps {
            let along = step as f32 / steps as f32;
            let ((inner, outer), direction) = (radii(along), turn((arc.start + angle * along) / TAU));
            outline[step] = arc.centre + direction * outer;
            outline[2 * steps + 1 - step] = arc.centre + direction * inner.clamp(0.0, outer.max(0.0));
        }
        self.polygon(canvas, &outline);
    }

    /// Fills the pixels whose centres are inside the closed outline.
    pub fn polygon(self, canvas: &mut Canvas, outline: &[Vec2]) {
        let crossings = crossings(outline, rows_of(outline, self.view(canvas)));
        self.fill(canvas, crossings.as_chunks().0.iter().map(|&[(y, left), (_, right)]| (y, left, right)));
    }

    fn view(self, canvas: &Canvas) -> Rect {
        if self.layer == Layer::Viewport { SCREEN } else { canvas.in_view() }
    }

    /// Paints spans given as a row, a left and a right.
    fn fill(self, canvas: &mut Canvas, spans: impl Iterator<Item = (i32, f32, f32)>) {
        let runs = spans.filter(|(_, left, right)| left < right).filter_map(|(y, left, right)| {
            let (left, right) = (self.grain.first_lit(floor(left + 0.5), y), floor(right + 0.5));
            (left < right).then(|| PixelRun { start: IVec2::new(left, y), length: right - left })
        });
        let shape = canvas.console().shape(runs);
        let sprite = match self.pattern {
            Some(pattern) => canvas.draw(self.layer, pattern, IVec2::ZERO).pattern(shape),
            None => canvas
                .draw(self.layer, canvas.looks[Art::Grains].frame(self.grain as u32), IVec2::ZERO)
                .shape(shape),
        };
        sprite.tint(self.colour).opacity(self.opacity).forward(self.feet);
    }
}

/// Part of a circle, in radians. A positive `turn` is clockwise on screen.
#[derive(Clone, Copy, Debug)]
pub struct CircleArc {
    pub centre: Vec2,
    pub start: f32,
    pub turn: f32,
}

impl CircleArc {
    /// The arc `width` wide whose middle lies toward `heading`.
    pub fn facing(centre: Vec2, heading: Vec2, width: f32) -> Self {
        Self { centre, start: heading.to_angle() - width / 2.0, turn: width }
    }
}

/// The rows of `view` from the highest of some points to the lowest.
fn rows_of(points: &[Vec2], view: Rect) -> Range<i32> {
    let (top, bottom) =
        points.iter().fold((f32::MAX, f32::MIN), |(top, bottom), p| (top.min(p.y), bottom.max(p.y)));
    floor(top).max(view.min.y)..ceiling(bottom).min(view.max.y)
}

/// The row, left and right of each span of a line with a width at each end. It has one to a row, so none need sorting.
fn line_spans(
    (from, start): (Vec2, f32),
    (to, end): (Vec2, f32),
    view: Rect,
) -> impl Iterator<Item = (i32, f32, f32)> {
    let side = (to - from).normalize_or_zero().perp() / 2.0;
    let corners = [from + side * start, to + side * end, to - side * end, from - side * start];
    let edges = [0, 1, 2, 3].map(|corner| Edge::new(corners[(corner + 3) % 4], corners[corner]));
    rows_of(&corners, view).map(move |y| {
        let crossed = edges.iter().filter(|edge| edge.rows.contains(&y)).map(|edge| edge.x_in(y));
        crossed.fold((y, f32::MAX, f32::MIN), |(y, left, right), x| (y, left.min(x), right.max(x)))
    })
}

/// One side of an outline.
struct Edge {
    from: Vec2,
    to: Vec2,
    /// The rows whose middles it crosses.
    rows: Range<i32>,
}

impl Edge {
    fn new(from: Vec2, to: Vec2) -> Self {
        let [a, b] = [from.y, to.y].map(|y| ceiling(y - 0.5));
        Self { from, to, rows: a.min(b)..a.max(b) }
    }

    fn x_in(&self, row: i32) -> f32 {
        let Self { from, to, .. } = *self;
        from.x + (row as f32 + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x)
    }
}

/// Where the outline crosses the middle of each of `rows`, as a row and an x, in reading order.
fn crossings(outline: &[Vec2], rows: Range<i32>) -> Vec<(i32, f32)> {
    let before = outline.last().into_iter().chain(outline);
    let edges: Vec<_> = before.zip(outline).map(|(&from, &to)| Edge::new(from, to)).collect();
    let crossed = |edge: &Edge| edge.rows.start.max(rows.start)..edge.rows.end.min(rows.end);
    let index = |y: i32| (y - rows.start) as usize;
    // Each row is given its room first, so that only its own few crossings need sorting.
    let (mut next_free, mut count) = (vec![0; rows.len()], 0);
    edges.iter().flat_map(crossed).for_each(|y| next_free[index(y)] += 1);
    for place in &mut next_free {
        (*place, count) = (count, count + *place);
    }
    let mut crossings = vec![(0, 0.0); count];
    for edge in &edges {
        for y in crossed(edge) {
            crossings[next_free[index(y)]] = (y, edge.x_in(y));
            next_free[index(y)] += 1;
        }
    }
    crossings
        .chunk_by_mut(|a, b| a.0 == b.0)
        .for_each(|row| row.sort_unstable_by(|a, b| a.1.total_cmp(&b.1)));
    crossings
}

fn ceiling(number: f32) -> i32 {
    floor(-number).saturating_neg()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_through_a_notch_crosses_the_outline_four_times() {
        let notched = [(0.0, 0.0), (4.0, 4.0), (8.0, 0.0), (8.0, 8.0), (0.0, 8.0)].map(Vec2::from);
        assert_eq!(crossings(&notched, 2..3), [0.0, 2.5, 5.5, 8.0].map(|x| (2, x)));
    }

    #[test]
    fn a_line_covers_just_what_its_outline_does() {
        let (from, view) = (Vec2::new(20.3, 20.6), Rect::new(0, 8, 40, 24));
        for step in 0..64 {
            let to = from + turn(step as f32 / 64.0) * 15.0;
            let side = (to - from).normalize().perp() / 2.0;
            let outline = [from + side * 5.0, to + side, to - side, from - side * 5.0];
            let spans = line_spans((from, 5.0), (to, 1.0), view).filter(|(_, left, right)| left <= right);
            let ends: Vec<_> = spans.flat_map(|(y, left, right)| [(y, left), (y, right)]).collect();
            assert_eq!(ends, crossings(&outline, rows_of(&outline, view)));
        }
    }

    #[test]
    fn dither_keeps_to_one_chequerboard_wherever_a_run_starts() {
        for (x, y) in [(-3, -3), (-2, 5), (0, 1), (7, 2)] {
            let lit = Grain::Dithered.first_lit(x, y);
            assert!((lit + y) % 2 == 0 && (x..x + 2).contains(&lit));
        }
    }
}
