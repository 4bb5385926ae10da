//! The one loop for the window and for headless runs: who gives input, recording, and carrying out what the
//! game asks for.

mod attract;
mod clip;
mod controller;
mod keeper;
mod photo;
mod show;

use std::sync::Arc;

pub use controller::{Controller, Playback};
pub use keeper::Keeper;
pub use show::Show;

pub(crate) use clip::{Clip, History};
pub(crate) use photo::{Photo, PhotoWish};

use crate::assets::Content;
use crate::game::{Assists, Binding, Game, NoSuchLevel, Opening, Request, Save, Start};
use crate::input::{Actions, Input};
use crate::problem::Problem;
use crate::rules::Gift;
use crate::store::replay::{MOST_TICKS, Recorder, Step};
use crate::store::{Album, Settings};

pub struct Runner {
    game: Game,
    content: Content,
    controller: Controller,
    recorder: Option<Recorder>,
    keeper: Keeper,
    /// For the next game begun from the title.
    seed: u64,
    gifts: Vec<Gift>,
    /// Those that the game has been given.
    assists: Assists,
    ticks: u64,
    /// How many games have taken over from the first.
    restarts: u32,
    last_input: Input,
    /// Held since before this game began. The press that picked it from a menu must not act in it too.
    stale: Actions,
    /// The binding that awaits a key or button.
    pub listening: Option<Binding>,
    has_quit: bool,
}

impl Runner {
    pub fn new(
        content: Content,
        start: &Start,
        controller: Controller,
        mut keeper: Keeper,
    ) -> Result<Self, NoSuchLevel> {
        if matches!(controller, Controller::Replay(_)) {
            keeper.never_write();
        }
        if start.opening == Opening::Duel {
            keeper.read_scores();
        }
        keeper.settings.options.assists = start.assists;
        Ok(Self {
            game: Game::new(Arc::clone(&content.world), start)?,
            content,
            controller,
            recorder: None,
            keeper,
            seed: start.seed,
            gifts: start.gifts.clone(),
            assists: start.assists,
            ticks: 0,
            restarts: 0,
            last_input: Input::default(),
            stale: Actions::NONE,
            listening: None,
            has_quit: false,
        })
    }

    /// Records from here on. The recorder has been told how this game started.
    pub(crate) fn record(&mut self, recorder: Recorder) {
        self.recorder = Some(recorder);
    }

    /// One tick. `devices` is what the player is doing, which counts if the player is in control.
    pub fn tick(&mut self, mut devices: Input) {
        self.follow_replay();
        self.stale = self.stale.iter().filter(|&action| devices.held.contains(action)).collect();
        self.stale.iter().for_each(|action| devices.held.remove(action));
        self.last_input = self.controller.input(&self.game, devices);
        self.game.step(&[self.last_input]);
        self.ticks += 1;
        let input = self.last_input;
        self.with_recorder(|recorder| recorder.tick(input));
        for request in self.game.requests().to_vec() {
            self.carry_out(request);
        }
        self.follow_replay();
    }

    /// Whether a headless run goes on, when it is to last `ticks` or else as long as its controller.
    pub(crate) fn goes_on(&self, ticks: Option<u64>) -> bool {
        let (has_more, outlasts_game) = match &self.controller {
            Controller::Player => (false, false),
            Controller::Bot(_) => (self.ticks < MOST_TICKS, false),
            // A recording made in the window goes on through the credits and the title.
            Controller::Replay(playback) => {
                (!playback.is_finished(), playback.is_recording && !playback.is_finished())
            }
        };
        let is_over = self.has_quit || (self.game.is_over() && !outlasts_game);
        !is_over && ticks.map_or(has_more, |ticks| self.ticks < ticks)
    }

    /// Gives the player control, from a replay or the bot.
    pub(crate) fn hand_over(&mut self) {
        self.controller = Controller::Player;
    }

    /// Changes the settings, passes on the assists, and keeps them all for the next run.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.keeper.settings);
        self.keeper.store_settings();
        let assists = self.keeper.settings.options.assists;
        if assists != self.assists {
            self.assists = assists;
            self.game.set_assists(assists);
            self.recorder.iter_mut().for_each(|recorder| recorder.assists(assists));
        }
    }

    /// Turns the CRT on without writing that to the settings.
    pub(crate) fn turn_on_crt(&mut self) {
        self.keeper.settings.options.crt = true;
    }

    /// Swaps in reloaded content. That ends a recording, which could not repeat it.
    pub(crate) fn reload(&mut self, content: Content) {
        if let Some(recorder) = &self.recorder {
            let file = recorder.path().display().to_string();
            self.keeper.problems.push(Problem::warning(&file, "the recording ends here, at a live reload"));
        }
        self.end_recording();
        if content.digest != self.content.digest {
            self.game.swap_world(Arc::clone(&content.world));
        }
        self.content = content;
    }

    /// Brings the recording up to date, for when no tick will come for a while.
    pub(crate) fn rest(&mut self) {
        self.with_recorder(Recorder::flush);
    }

    /// Saves, and ends the recording.
    pub(crate) fn close(&mut self) {
        if let Some(save) = self.game.save() {
            self.keeper.save(&save);
        }
        self.end_recording();
    }

    /// What has gone wrong since the last call. An error means that something could not be written.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.keeper.problems)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn album(&self) -> Option<Album> {
        self.keeper.album()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.keeper.settings
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn is_players(&self) -> bool {
        matches!(self.controller, Controller::Player)
    }

    pub(crate) fn replay_is_finished(&self) -> bool {
        matches!(&self.controller, Controller::Replay(playback) if playback.is_finished())
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn carry_out(&mut self, request: Request) {
        let is_named_by_replay =
            matches!(&self.controller, Controller::Replay(playback) if playback.is_about_to_start());
        match request {
            Request::Save(save) => self.keeper.save(&save),
            Request::KeepScore(record) => self.keeper.keep_score(*record, self.is_players()),
            Request::Quit => self.has_quit = true,
            Request::Adjust(setting, nudge) => {
                self.configure(|settings| settings.options.adjust(setting, nudge))
            }
            Request::Rebind(binding) => self.listening = self.is_players().then_some(binding),
            Request::ResetBindings => {
                self.configure(|settings| (settings.keys, settings.pad) = Default::default())
            }
            _ if is_named_by_replay => {}
            Request::NewGame(slot) => {
                self.keeper.begin(slot);
                self.begin(Opening::Campaign, None);
            }
            Request::Continue(slot) => match self.keeper.resume(slot) {
                Ok(save) => self.begin(Opening::Campaign, save),
                Err(problem) => self.keeper.problems.push(problem),
            },
            Request::Trial => self.begin_trial(Opening::Duel),
            Request::Hall => {
                self.keeper.read_scores();
                self.begin_trial(Opening::Hall(
                    self.keeper.scores.iter().map(|record| record.standing).collect(),
                ));
            }
            Request::Watch(place) => {
                if let Some(record) = self.keeper.scores.get(place) {
                    self.begin_trial(Opening::Rerun(Box::new(record.clone())));
                }
            }
            Request::Title => self.open_title(),
        }
    }

    fn begin(&mut self, opening: Opening, save: Option<Save>) {
        let gifts = std::mem::take(&mut self.gifts);
        self.restart(&Start {
            opening,
            seed: self.seed,
            gifts,
            save,
            assists: self.assists,
            ..Start::default()
        });
        self.seed = self.seed.wrapping_add(1);
    }

    /// The gifts are left for the next campaign.
    fn begin_trial(&mut self, opening: Opening) {
        self.restart(&Start { opening, seed: self.seed, assists: self.assists, ..Start::default() });
        self.seed = self.seed.wrapping_add(1);
    }

    fn open_title(&mut self) {
        if let Some(save) = self.game.save() {
            self.keeper.save(&save);
        }
        self.keeper.leave_slot();
        // The bot must not be let loose on the player's slots.
        if matches!(self.controller, Controller::Bot(_)) {
            self.hand_over();
        }
        let opening = Opening::Title(self.keeper.shelf());
        self.restart(&Start { opening, seed: self.seed, assists: self.assists, ..Start::default() });
    }

    fn restart(&mut self, start: &Start) {
        match Game::new(Arc::clone(&self.content.world), start) {
            Ok(game) => self.game = game,
            Err(error) => {
                let file = self.keeper.save_file().map_or("levels".into(), |file| file.display().to_string());
                self.keeper.leave_slot();
                return self.keeper.problems.push(Problem::error(&file, error));
            }
        }
        (self.assists, self.keeper.settings.options.assists) = (start.assists, start.assists);
        self.restarts += 1;
        self.stale = self.stale | self.last_input.held;
        self.recorder.iter_mut().for_each(|recorder| recorder.start(start));
    }

    /// Does what the replay says before its next tick.
    fn follow_replay(&mut self) {
        while let Controller::Replay(playback) = &mut self.controller {
            match playback.next_remark() {
                Some(Step::Assists(assists)) => self.configure(|settings| settings.options.assists = assists),
                Some(Step::Start(start)) => self.restart(&start),
                Some(Step::Hash(hash)) if hash != self.game.hash() => {
                    let warning =
                        Problem::warning(&playback.file, "the run went differently from the one recorded");
                    self.keeper.problems.push(warning);
                }
                Some(_) => {}
                None => return,
            }
        }
    }

    /// A recording that cannot be written is given up, and play goes on.
    fn with_recorder(&mut self, write: impl FnOnce(&mut Recorder) -> Result<(), Problem>) {
        if let Some(Err(problem)) = self.recorder.as_mut().map(write) {
            self.keeper.problems.push(problem);
            self.recorder = None;
        }
    }

    fn end_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.keeper.problems.extend(recorder.finish(self.game.hash()).err());
        }
    }
}
