//! The session's part in changing to a game that has been dropped on the window or picked from the shelf.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::Session;
use crate::assets::Loader;
use crate::platform::host::{self, DecodeAhead, Watcher};
use crate::platform::screen::GameWindow;
use crate::platform::toasts::Toasts;
use crate::problem::Problem;
use crate::runner::{ChangerStep, Show};

/// How much of each frame goes to loading another game, or the shelf's labels. The last step may run on past it.
const LOADING_SLICE: Duration = Duration::from_millis(3);

impl Session {
    /// Gives a slice of the frame to the game that has been dropped or picked, or else to the shelf. Says whether
    /// the game has changed, which is work enough for one frame.
    pub(super) fn change_game(&mut self, dropped: Option<PathBuf>) -> bool {
        if let Some(Err(problem)) = dropped.map(|path| self.changer.insert(Some(path), &self.runner)) {
            self.toasts.problem(&problem);
        }
        if self.changer.is_loading() {
            self.put_painter_away();
        }
        let deadline = Instant::now() + LOADING_SLICE;
        while Instant::now() < deadline && !self.runner.has_quit() {
            match self.changer.step(&mut self.runner) {
                ChangerStep::Idle => break,
                ChangerStep::Working => self.stirred_at = Instant::now(),
                ChangerStep::Made(loader, warnings) => {
                    self.follow_new_game(*loader, warnings);
                    return true;
                }
                ChangerStep::Refused(problem) => self.toasts.problem(&problem),
            }
        }
        self.show.hud.shelf = self.changer.shelf(&self.runner);
        false
    }

    /// Drops all that belonged to the game before.
    fn follow_new_game(&mut self, loader: Loader, warnings: Vec<Problem>) {
        let content = self.runner.content();
        self.speakers.set_library(Arc::clone(&content.sounds));
        (self.decode_ahead, self.watcher) = (DecodeAhead::start(content), Watcher::start(loader));
        self.show = Show::new(&self.runner);
        (self.photo_mode, self.toasts) = (None, Toasts::default());
        (self.owes_pause, self.is_held_for_editor) = (false, false);
        warnings.iter().for_each(host::warn);
        self.warnings = Some(warnings);
    }

    pub(super) fn name_window(&mut self, screen: &GameWindow) {
        let title = &self.runner.content().manifest.title;
        if self.title != *title {
            self.title.clone_from(title);
            let own = title.as_ref().map_or(String::new(), |title| format!("{title} - "));
            screen.window().set_title(&format!("{own}Glyphbound"));
        }
    }
}
