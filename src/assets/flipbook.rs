//! An animation as an artist sees it: rectangles of one picture, shown in turn.

use crate::console::Rect;

/// Each frame's pixels, and the ticks for which it shows. There is at least one.
pub struct Flipbook(Vec<(Rect, u32)>);

impl Flipbook {
    pub(super) fn new(frames: impl Iterator<Item = (Rect, u32)>) -> Option<Self> {
        let frames: Vec<_> = frames.map(|(frame, ticks)| (frame, ticks.clamp(1, u16::MAX.into()))).collect();
        (!frames.is_empty()).then_some(Self(frames))
    }

    pub fn frames(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|&(frame, _)| frame)
    }

    pub fn frame_at(&self, tick: u32) -> Rect {
        let mut left = u64::from(tick) % self.0.iter().map(|&(_, ticks)| u64::from(ticks)).sum::<u64>();
        for &(frame, ticks) in &self.0 {
            let Some(rest) = left.checked_sub(ticks.into()) else { return frame };
            left = rest;
        }
        self.0[0].0
    }
}
