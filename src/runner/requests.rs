//! Carries out what the game asks for, which is most often that another game begin.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::run::Runner;
use super::seat::{Playback, Seat};
use crate::game::endless::{Endless, RunChoice};
use crate::game::{CannotStart, Game, Nudge, Opening, Request, Save, Start};
use crate::problem::Problem;
use crate::rules::Players;
use crate::store::Settings;
use crate::view::SpeechReader;

impl Runner {
    pub(super) fn carry_out(&mut self, request: Request) {
        let is_named_by_replay = matches!(&self.seat, Seat::Replay(playback) if playback.names_the_outcome());
        match request {
            Request::Save(save) => {
                let saved = self.write(&save);
                self.store.problems.extend(saved.err());
            }
            Request::KeepScore(record) => self.store.keep_score(*record, self.is_players()),
            Request::KeepTime(difficulty, players, run) => {
                self.store.keep_time(difficulty, players, run, self.is_players())
            }
            Request::SaveRun => self.save(),
            Request::KeepRun(run) => self.store.runs.end(*run, self.game.hash(), &mut self.store.problems),
            Request::Adjust(setting, nudge) => {
                self.configure(|settings| settings.options.adjust(setting, nudge))
            }
            Request::GifStyle(nudge) => {
                self.configure(|settings| settings.options.gif.turn(nudge == Nudge::Less))
            }
            Request::Language(nudge) => self.turn_language(nudge),
            Request::Difficulty(difficulty) => self.set_difficulty(difficulty),
            Request::Rebind(binding) => self.listening = self.is_players().then_some(binding),
            Request::ResetBindings => self.configure(Settings::reset_bindings),
            Request::Use(_) | Request::ChangeGame(_) => {}
            _ if is_named_by_replay => {}
            Request::Join(joiner) => self.join(joiner),
            Request::ChangeParty(change) => self.change_party(change),
            Request::Quit => self.quit(),
            Request::Lobby => self.open_lobby(self.game.players()),
            Request::BeginRun(choice) => self.begin_run(choice),
            Request::WatchRun(place) => self.watch_run(place),
            Request::NewGame(slot, difficulty) => {
                let begun = self.store.begin(slot).map(|()| None);
                if begun.is_err() {
                    // The title must show the slots as they now are.
                    self.open_title();
                } else {
                    self.difficulty = Some(difficulty);
                }
                self.begin_campaign(begun);
            }
            Request::Continue(slot) => {
                let resumed = self.store.resume(slot, |_| !self.gifts.is_empty());
                self.begin_campaign(resumed);
            }
            Request::Trial => self.begin_on_next_seed(Opening::Duel),
            Request::Hall => {
                self.store.read_scores();
                self.begin_on_next_seed(Opening::Hall(
                    self.store.scores.iter().map(|record| record.standing).collect(),
                ));
            }
            Request::Watch(place) => {
                if let Some(record) = self.store.scores.get(place) {
                    self.begin_on_next_seed(Opening::Rerun(Box::new(record.clone())));
                }
            }
            Request::Rematch(difficulty) => {
                self.store.read_times();
                self.restart(&Start { difficulty: Some(difficulty), ..self.next_start(Opening::Rematch) });
                self.seed = self.seed.wrapping_add(1);
            }
            Request::Title => self.open_title(),
        }
    }

    /// How the next game starts, unless there is more to say.
    pub(super) fn next_start(&self, opening: Opening) -> Start {
        let (&Self { seed, assists, motors, .. }, players) = (self, self.game.players());
        Start { opening, seed, players, assists, motors, ..Start::default() }
    }

    fn begin_campaign(&mut self, save: Result<Option<Save>, Problem>) {
        let save = match save {
            Ok(save) => save,
            Err(problem) => return self.store.problems.push(problem),
        };
        let (gifts, difficulty) = (std::mem::take(&mut self.gifts), self.difficulty.take());
        self.restart(&Start { gifts, difficulty, save, ..self.next_start(Opening::Campaign) });
        self.seed = self.seed.wrapping_add(1);
    }

    fn begin_on_next_seed(&mut self, opening: Opening) {
        self.restart(&self.next_start(opening));
        self.seed = self.seed.wrapping_add(1);
    }

    pub(super) fn open_lobby(&mut self, players: Players) {
        let lobby = self.store.runs.lobby(&mut self.store.problems);
        self.restart(&Start { players, ..self.next_start(Opening::Lobby(Box::new(lobby))) });
    }

    fn begin_run(&mut self, choice: RunChoice) {
        if let RunChoice::New(errata) = choice {
            self.store.runs.choose_errata(errata, &mut self.store.problems);
        }
        match self.store.choose_run(choice, self.seed) {
            Ok(opening) => self.begin_on_next_seed(opening),
            Err(problem) => self.store.problems.push(problem),
        }
    }

    fn watch_run(&mut self, place: usize) {
        match self.store.runs.replay(place) {
            Some(Ok(mut replay)) => {
                self.store.problems.extend(replay.mismatch(self.content.digest));
                let start = std::mem::take(&mut replay.start);
                self.watching = Some((self.assists, self.game.players()));
                self.seat = Seat::Replay(Playback::new(replay));
                self.restart(&start);
            }
            Some(Err(problem)) => self.store.problems.push(problem),
            None => {}
        }
    }

    /// Keeps the game that has just begun, if it is a run of the Unwritten that is to be kept.
    pub(super) fn keep_any_run(&mut self, start: &Start) {
        let counts =
            self.store.keeps_scores(self.is_players()) && self.game.endless().is_some_and(Endless::counts);
        self.store.runs.begin(start, self.content.digest, counts);
    }

    pub(super) fn open_title(&mut self) {
        let ControlFlow::Continue(unsaved) = self.try_to_leave() else { return };
        self.abandoned = unsaved.or(self.abandoned.take());
        self.store.leave_slot();
        if self.game.campaign().is_some_and(|campaign| campaign.progress.finished) {
            self.store.open_rematch(self.is_players());
        }
        // The bot must not be let loose on the player's slots.
        if matches!(self.seat, Seat::Bot(_)) {
            self.hand_over();
        }
        self.store.turn_to(&self.content);
        let opening = Opening::Title(self.store.save_slots());
        self.restart(&self.next_start(opening));
    }

    /// Says so if the game could not begin where its save was made.
    pub(super) fn mind_lost_map(&mut self, start: &Start) {
        let (Some(save), Some(file)) = (&start.save, self.store.save_file()) else { return };
        let area = save.summary().area;
        if start.opening == Opening::Campaign && self.content.world.level(&area).is_none() {
            let problem = Problem::in_file(&file, CannotStart::UnknownLevel(area));
            self.store.problems.push(problem.survived("play goes on from the last place that it knows"));
        }
    }

    pub(super) fn restart(&mut self, start: &Start) {
        match Game::new(Arc::clone(&self.content.world), start) {
            Ok(game) => self.game = game,
            Err(error) => {
                let file = self.store.save_file().map_or("levels".into(), |file| file.display().to_string());
                self.store.leave_slot();
                return self.store.problems.push(Problem::error(&file, error));
            }
        }
        (self.assists, self.store.settings.options.assists) = (start.assists, start.assists);
        (self.restarts, self.saved_at) = (self.restarts + 1, 0);
        self.timeline.clear();
        self.reader = SpeechReader::default();
        self.mind_lost_map(start);
        self.renew_companion();
        for (stale, last) in self.stale.iter_mut().zip(self.last_inputs.0) {
            *stale = *stale | last.held;
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.transcript.start(start));
        self.keep_any_run(start);
    }
}
