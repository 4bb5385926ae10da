//! Leaves one game for another, as when a cartridge is dropped on the window.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::run::Runner;
use super::seat::{Partner, Seat};
use crate::assets::{Content, LanguageCode};
use crate::bot::Bot;
use crate::game::{Opening, Start};
use crate::problem::Problem;

impl Runner {
    /// The games that the title last offered. The first has no path: it is Glyphbound.
    pub fn shelf(&self) -> &[Option<PathBuf>] {
        &self.store.shelf
    }

    /// Saves, and opens the title of `content` with that game's own saves; a bot goes straight into its story. Each
    /// of `met` is on the shelf from now on. Says whether it did, which it does not if the save failed.
    pub fn change_game(&mut self, content: Content, met: impl IntoIterator<Item = PathBuf>) -> bool {
        let ControlFlow::Continue(unsaved) = self.try_to_leave() else { return false };
        let mut store = self.store.for_content(&content, met);
        let (seat, opening) = match &self.seat {
            Seat::Bot(bot) => (Seat::Bot(Box::new(Bot::new(bot.persona(), self.seed))), Opening::Campaign),
            _ => (Seat::Player, Opening::Title(store.save_slots())),
        };
        let (assists, players) =
            self.watching.unwrap_or((store.settings.options.assists, self.game.players()));
        let start = Start { assists, players, ..self.next_start(opening) };
        let mut next = match Self::new(content, &start, seat, store) {
            Ok(next) => next,
            Err(error) => {
                self.store.problems.push(Problem::error("levels", error));
                return false;
            }
        };
        // The game that is being left may lack the language that the player chose in another.
        let chosen = next.store.settings.language.as_deref().map(LanguageCode::new);
        let shown = Some(self.wanted_language.clone()).filter(|shown| *shown != LanguageCode::default());
        let language = shown.into_iter().chain(chosen).find_map(|wish| next.content.languages.nearest(&wish));
        next.speak(&language.unwrap_or_default());
        self.end_recording();
        next.store.problems.append(&mut self.store.problems);
        next.abandoned = unsaved.or(self.abandoned.take());
        (next.stale, next.ticks) = (self.stale, self.ticks);
        if let Partner::Bot(bot) = &self.partner {
            next.partner =
                if next.is_players() { Partner::companion() } else { Partner::bot(bot.persona(), self.seed) };
        }
        *self = next;
        true
    }
}
