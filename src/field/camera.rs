//! The viewport: it eases after the heroes, leads their aim, and stays inside the lock box.

use glam::{IVec2, Vec2};
use serde::Serialize;

use crate::level::{CELL, Rect};
use crate::rules::Ticks;

/// The part of the board that shows under the status bar.
pub const VIEW_SIZE: Vec2 = Vec2::new(640.0, 344.0);
/// How far ahead of the aim the viewport looks, in pixels.
const LEAD: Vec2 = Vec2::new(28.0, 18.0);
/// The share of the way to its new lead, and to its goal, that the viewport goes in a tick.
const LEAD_EASE: f32 = 0.04;
const EASE: f32 = 0.14;
/// The most that it moves in a tick to keep both of two heroes in view, in pixels.
const HASTE: f32 = 24.0;
/// How long a slide to another lock box takes.
const SLIDE: Ticks = Ticks(20.0);

#[derive(Clone, Debug, Serialize)]
pub struct Camera {
    /// The viewport's corner before it is rounded to the `shown` pixel.
    exact: Vec2,
    shown: Vec2,
    lead: Vec2,
    /// The corner from which it is sliding to another lock box, and the time left, if it is sliding.
    slide: Option<(Vec2, Ticks)>,
}

impl Camera {
    pub(super) fn new(focus: Vec2, room: Rect) -> Self {
        let corner = confine(focus - VIEW_SIZE / 2.0, room).round();
        Self { exact: corner, shown: corner, lead: Vec2::ZERO, slide: None }
    }

    /// The world pixel at the top left, under the status bar.
    pub fn corner(&self) -> IVec2 {
        self.shown.as_ivec2()
    }

    pub fn view(&self) -> Rect {
        Rect::new(self.shown, VIEW_SIZE)
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }

    pub(super) fn begin_slide(&mut self) {
        self.slide = Some((self.exact, SLIDE));
    }

    pub(super) fn follow(&mut self, focus: Vec2, aim: Vec2, room: Rect) {
        self.lead = self.lead.lerp(aim * LEAD, LEAD_EASE);
        let goal = confine(focus + self.lead - VIEW_SIZE / 2.0, room);
        if let Some((from, left)) = &mut self.slide {
            let done = left.run(Ticks::ONE);
            let share = 1.0 - *left / SLIDE;
            self.exact = from.lerp(goal, share * share * (3.0 - 2.0 * share));
            self.shown = self.exact.round();
            self.slide.take_if(|_| done);
            return;
        }
        let before = self.exact;
        self.exact = self.exact.lerp(goal, EASE);
        // Rounding the distance from the focus, not the position, keeps a hero steady on screen as he walks.
        let locked = focus.round() + (self.exact - focus).round();
        for axis in 0..2 {
            let drift = self.exact[axis] - before[axis];
            let wanted = if drift.abs() < 0.5 { self.exact[axis].round() } else { locked[axis] };
            // It never steps against its own drift, which is what jitter is.
            if (wanted - self.shown[axis]) * drift > 0.0 {
                self.shown[axis] = wanted;
            }
        }
        self.shown = confine(self.shown, room).round();
    }

    /// Moves as little as will bring `rect` into view, unless it is sliding.
    pub(super) fn keep_in_view(&mut self, rect: Rect, room: Rect) {
        let wanted = confine(self.shown.max(rect.max - VIEW_SIZE).min(rect.min), room).round();
        let shift = (wanted - self.shown).clamp(Vec2::splat(-HASTE), Vec2::splat(HASTE));
        if !self.is_sliding() {
            self.exact += shift;
            self.shown += shift;
        }
    }
}

/// Keeps a viewport's corner in a room. Along an axis with a cell or less to spare, it is centred.
pub fn confine(corner: Vec2, room: Rect) -> Vec2 {
    let spare = room.size() - VIEW_SIZE;
    let inside = corner.max(room.min).min(room.min + spare);
    Vec2::select(spare.cmple(Vec2::splat(CELL)), (room.min + spare / 2.0).round(), inside)
}
