//! Has screenshots and GIFs made, and tells the player what has become of them.

use std::path::PathBuf;

use super::Session;
use crate::assets::wording::Line;
use crate::problem::Problem;
use crate::runner::{Clip, Footage, Still};
use crate::studio::photo::PictureSize;

impl Session {
    /// Waits for the pictures that are still being made.
    pub fn finish_pictures(&mut self) {
        self.save_photo();
        let written = self.captures.close();
        self.report(written);
    }

    /// Saves the frame with no message over it. In photo mode, that is the picture that has been framed.
    pub(super) fn shoot(&mut self) {
        if let Some(mode) = &mut self.photo_mode {
            return mode.shoot();
        }
        let Some(album) = self.runner.album() else { return };
        (self.show.hud.toast, self.show.hud.hides_menus) = (None, self.runner.game().is_at_tools());
        let mut canvas = self.show.draw(&self.runner);
        self.painter.touch_up(canvas.console());
        let (mut frame, crt) = (canvas.console().picture(), self.style().crt);
        self.afterglow.add_again_to(&mut frame, crt);
        self.captures.screenshot(album, Still { frame, crt, size: PictureSize::usual(crt) });
    }

    pub(super) fn make_gif(&mut self) {
        let footage = if self.runner.game().is_at_tools() { Footage::Play } else { Footage::Everything };
        if let Some((album, clip)) = self.runner.album().zip(Clip::of(&self.runner, &self.show, footage)) {
            self.captures.gif(album, clip);
            self.tell(Line::MakingGif);
        }
    }

    /// Shows where each picture has been `written`, and whatever has gone wrong with any file.
    pub(super) fn report(&mut self, written: Vec<Result<PathBuf, Problem>>) {
        for outcome in written {
            match outcome {
                Ok(path) => self.toasts.notice(
                    self.runner.content().wording.say(Line::PictureSaved, &[("file", &path.display())]),
                ),
                Err(problem) => self.toasts.problem(&problem),
            }
        }
        self.runner.take_problems().iter().for_each(|problem| self.toasts.problem(problem));
    }
}
