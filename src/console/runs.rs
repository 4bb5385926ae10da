//! A frame's rings, sweeps and beams, kept as lines one pixel high. One sprite draws all the lines of a shape.

use glam::IVec2;

/// The most runs in a frame. It is far more than can be told apart, and bounds the memory that a map full of bosses takes.
const MAX_RUNS: usize = 500_000;

/// A line of `length` pixels from `start` to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRun {
    pub start: IVec2,
    pub length: i32,
}

/// The runs of one shape, among all those of this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunList {
    start: u32,
    end: u32,
}

#[derive(Default, PartialEq, Eq)]
pub(super) struct Runs(Vec<PixelRun>);

impl Runs {
    /// Once there is no more room, `runs` are not even worked out.
    pub fn add(&mut self, runs: impl Iterator<Item = PixelRun>) -> RunList {
        let start = self.0.len();
        runs.take(MAX_RUNS - start).for_each(|run| self.0.push(run));
        RunList { start: start as u32, end: self.0.len() as u32 }
    }

    pub fn of(&self, shape: RunList) -> &[PixelRun] {
        &self.0[shape.start as usize..shape.end as usize]
    }

    /// Becomes a copy of `other`, in the room that it has.
    pub fn copy(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_stop_when_the_frame_is_full() {
        let (mut runs, run) = (Runs::default(), PixelRun { start: IVec2::ZERO, length: 1 });
        let shapes = [3, usize::MAX, 1].map(|count| runs.add(std::iter::repeat_n(run, count)));
        assert_eq!(shapes.map(|shape| runs.of(shape).len()), [3, MAX_RUNS - 3, 0]);
    }
}
