//! The boxes and the lines of text on one frame. Text keeps inside the box that it is drawn on, and tests read the
//! log to see that it has.

use glam::IVec2;

use crate::console::{Rect, VIEWPORT};

/// One line of text in the viewport.
#[derive(Clone, Debug)]
pub struct WrittenLine {
    pub text: String,
    pub area: Rect,
    /// What it was meant to keep inside.
    pub room: Rect,
    /// Whether it was set more tightly than usual, to fit.
    pub is_squeezed: bool,
}

#[derive(Default)]
pub struct TextLog {
    /// Each box, and the part of it that text may take, from the back to the front.
    boxes: Vec<(Rect, Rect)>,
    /// The lines that nothing has covered.
    pub lines: Vec<WrittenLine>,
}

impl TextLog {
    /// Notes a box that has been drawn over all else. Text keeps `margin` pixels from its sides.
    pub fn enclose(&mut self, area: Rect, margin: i32) {
        self.lines.retain(|line| line.area.intersect(area) != line.area);
        self.boxes
            .push((area, Rect { min: area.min + IVec2::X * margin, max: area.max - IVec2::X * margin }));
    }

    /// The inside of the frontmost box at a point, or else the screen.
    pub fn room_at(&self, point: IVec2) -> Rect {
        let front = self.boxes.iter().rev().find(|(area, _)| area.contains(point));
        front.map_or(Rect::at(IVec2::ZERO, VIEWPORT), |&(_, inside)| inside)
    }
}
