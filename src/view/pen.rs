//! A style of text, and how it tightens to fit.

use glam::IVec2;

use crate::assets::looks::Face;
use crate::console::{GLYPH, Rect, Rgb};

/// The fewest pixels from one letter to the next, in the regular face and in the narrow one.
const TIGHTEST_REGULAR: i32 = 7;
const TIGHTEST: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

/// A style of text: `Pen::new(palette::GOLD).outlined().centred()`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub(super) colour: Rgb,
    /// Where copies in ink go, behind the letters.
    pub(super) edge: &'static [(i32, i32)],
    align: Align,
    advance: i32,
    pub(super) zoom: i32,
    pub(super) opacity: f32,
    /// The most pixels that a line may take.
    room: i32,
}

impl Pen {
    pub const fn new(colour: Rgb) -> Self {
        Self {
            colour,
            edge: &[],
            align: Align::Left,
            advance: GLYPH,
            zoom: 1,
            opacity: 1.0,
            room: Rect::EVERYWHERE.max.x,
        }
    }

    pub(crate) const fn colour(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn shadowed(self) -> Self {
        Self { edge: &[(1, 1)], ..self }
    }

    pub(crate) const fn outlined(self) -> Self {
        Self { edge: &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)], ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// Ends the line at the position given.
    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Pixels from one letter to the next, if not 8.
    pub(crate) const fn advance(self, advance: i32) -> Self {
        Self { advance, ..self }
    }

    pub(crate) const fn zoom(self, zoom: i32) -> Self {
        Self { zoom, ..self }
    }

    pub(crate) const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Tightens a line that would be wider than this many pixels.
    pub(crate) const fn within(self, room: i32) -> Self {
        Self { room, ..self }
    }

    /// How wide a line is, in pixels.
    pub fn width(self, text: &str) -> i32 {
        text.chars().count() as i32 * self.fitting(text).pitch()
    }

    /// The pixels from one letter to the next.
    pub(super) const fn pitch(self) -> i32 {
        self.advance * self.zoom
    }

    pub(super) const fn face(self) -> Face {
        if self.advance < TIGHTEST_REGULAR { Face::Narrow } else { Face::Regular }
    }

    /// This pen and then ever tighter ones: closer letters, the narrow face, and the same again at each smaller size.
    fn tightenings(self) -> impl Iterator<Item = Self> {
        let advances =
            move |zoom| (TIGHTEST..=self.advance).rev().map(move |advance| Self { advance, zoom, ..self });
        (1..=self.zoom).rev().flat_map(advances)
    }

    /// The loosest of those that is `enough`, or else the tightest.
    pub(super) fn tightened_until(self, mut is_enough: impl FnMut(Self) -> bool) -> Self {
        let tightest = Self { advance: self.advance.min(TIGHTEST), zoom: 1, ..self };
        self.tightenings().find(|&pen| is_enough(pen)).unwrap_or(tightest)
    }

    /// The pen with which a line fits the room that this one allows.
    pub(super) fn fitting(self, text: &str) -> Self {
        let letters = text.chars().count() as i32;
        self.tightened_until(|pen| letters * pen.pitch() <= self.room)
    }

    /// The part of `outer` that a line placed at `at` may take.
    pub(super) fn room_in(self, outer: Rect, at: IVec2) -> Rect {
        let (before, after) = (at.x - outer.min.x, outer.max.x - at.x);
        let width = self.room.min(match self.align {
            Align::Left => after,
            Align::Centre => 2 * before.min(after),
            Align::Right => before,
        });
        Rect::new(at.x - self.indent(width), outer.min.y, width, outer.size().y)
    }

    /// How far to the left of its place a line of this width begins.
    pub(super) const fn indent(self, width: i32) -> i32 {
        match self.align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        }
    }
}
