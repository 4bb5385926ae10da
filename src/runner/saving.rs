//! Saves the game that is being played, and holds back a player whose leaving would lose it.

use std::ops::ControlFlow;

use super::run::Runner;
use crate::game::Save;
use crate::problem::Problem;
use crate::rules::SECOND;

/// After a save has failed on leaving, the player has this many ticks in which to leave all the same.
const TICKS_TO_INSIST: u64 = 30 * SECOND as u64;

impl Runner {
    /// Saves the campaign or the run as it stands, if one is being played that is kept.
    pub fn save(&mut self) {
        let saved = self.try_to_save();
        self.store.problems.extend(saved.err());
    }

    /// Saves and quits. If the save fails, the player is told and play goes on, unless they insist.
    pub(crate) fn quit(&mut self) {
        self.has_quit = self.has_quit || self.try_to_leave().is_continue();
    }

    /// Ends the run: saves, and ends the recording. It fails if any play has been left unsaved.
    pub(crate) fn close(&mut self) -> Result<(), Problem> {
        let saved = self.try_to_save();
        self.end_recording();
        saved.and(self.abandoned.take().map_or(Ok(()), Err))
    }

    /// Whether anything would be lost if the process ended with no call to [`Self::close`].
    pub(crate) fn has_work_to_keep(&self) -> bool {
        self.store.keeps_saves() || self.recorder.is_some()
    }

    fn try_to_save(&mut self) -> Result<(), Problem> {
        if let Some(run) = self.game.saved_run() {
            self.has_unsaved_play = false;
            return self.store.runs.save(run, &mut self.store.problems);
        }
        self.game.save().map_or(Ok(()), |save| self.write(&save))
    }

    pub(super) fn write(&mut self, save: &Save) -> Result<(), Problem> {
        (self.has_unsaved_play, self.saved_at) = (false, self.game.tick());
        self.store.save(save)
    }

    /// Saves before the game is left. The first failure holds the player back. If they insist, leaving goes on,
    /// with what went wrong.
    pub(super) fn try_to_leave(&mut self) -> ControlFlow<(), Option<Problem>> {
        let insists = self.warned_at.is_some_and(|tick| self.ticks <= tick + TICKS_TO_INSIST);
        match self.try_to_save() {
            Err(problem) if !insists => {
                self.warned_at = Some(self.ticks);
                // Played back, the recording would leave here.
                self.end_recording();
                let message = format!("{}. Quit again to leave without saving", problem.message);
                self.store.problems.push(Problem { message, ..problem });
                ControlFlow::Break(())
            }
            saved => ControlFlow::Continue(saved.err()),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if self.has_unsaved_play {
            self.save();
        }
        // A panic may have come in the middle of a tick, so the hash would be of no use.
        self.rest();
    }
}
