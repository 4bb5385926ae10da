//! Writes play down as it goes, and does what a replay says between its ticks.

use super::run::Runner;
use super::seat::Seat;
use crate::problem::Problem;
use crate::store::replay::{Recorder, ReplayStep};

impl Runner {
    /// Records from here on. The recorder has been told how this game started.
    pub(crate) fn record(&mut self, recorder: Recorder) {
        self.recorder = Some(recorder);
    }

    /// Brings the recording up to date, for when no tick will come for a while.
    pub(crate) fn rest(&mut self) {
        self.with_recorder(Recorder::flush);
    }

    /// Does what the replay says before its next tick.
    pub(super) fn follow_replay(&mut self) {
        while let Seat::Replay(playback) = &mut self.seat {
            match playback.next_remark() {
                Some(ReplayStep::Assists(assists)) => self.set_assists(assists),
                Some(ReplayStep::Difficulty(difficulty)) => self.set_difficulty(difficulty),
                Some(ReplayStep::Party(change)) => self.change_party(change),
                Some(ReplayStep::Start(start)) => self.restart(&start),
                Some(ReplayStep::Hash(hash)) if hash != self.game.hash() => {
                    let warning =
                        Problem::warning(&playback.file, "the run went differently from the one recorded");
                    self.store.problems.push(warning);
                }
                Some(_) => {}
                None => return,
            }
        }
    }

    /// A recording that cannot be written is given up, and play goes on.
    pub(super) fn with_recorder(&mut self, write: impl FnOnce(&mut Recorder) -> Result<(), Problem>) {
        if let Some(Err(problem)) = self.recorder.as_mut().map(write) {
            self.store.problems.push(problem);
            self.recorder = None;
        }
    }

    pub(super) fn end_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.store.problems.extend(recorder.finish(self.game.hash()).err());
        }
    }
}
