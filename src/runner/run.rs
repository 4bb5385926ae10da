//! Steps the game with its seat's input, records it, and carries out what it asks for.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::profile_store::ProfileStore;
use super::seat::{Playback, Seat};
use crate::assets::Content;
use crate::game::endless::RunChoice;
use crate::game::{Assists, Binding, CannotStart, Game, Motors, Opening, Request, Save, Start};
use crate::input::{Action, Actions, Input};
use crate::problem::Problem;
use crate::rules::{Difficulty, Gift, SECOND};
use crate::store::replay::{MOST_TICKS, Recorder, ReplayStep};
use crate::store::{Album, Settings};
use crate::view::{SpeechReader, Turning};

/// After a save has failed on leaving, the player has this many ticks in which to leave all the same.
const TICKS_TO_INSIST: u64 = 30 * SECOND as u64;

/// A span of play with one game and one set of rules. No tick of another era can be played again in it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Era {
    /// How many games have taken over from the first.
    pub restarts: u32,
    /// How many live reloads have changed the maps or the script.
    edits: u32,
}

/// It saves when it is dropped, so that a panic or an early return loses no play.
pub struct Runner {
    game: Game,
    content: Content,
    seat: Seat,
    reader: SpeechReader,
    recorder: Option<Recorder>,
    store: ProfileStore,
    /// The seed of the next game begun from the title.
    seed: u64,
    /// The gifts for the next campaign begun from the title.
    gifts: Vec<Gift>,
    /// The difficulty that was asked for, until a campaign is begun from the title.
    difficulty: Option<Difficulty>,
    /// The assists that the game has been given.
    assists: Assists,
    motors: Motors,
    /// The player's own assists, while the replay of a kept run is being watched.
    watching: Option<Assists>,
    ticks: u64,
    restarts: u32,
    edits: u32,
    last_input: Input,
    /// The actions that are still held from a press that the game must not see: one that picked it from a menu,
    /// or one that the reader took.
    stale: Actions,
    /// The binding that awaits a key or button.
    pub listening: Option<Binding>,
    /// The tick on which the player was last told that leaving would lose play.
    warned_at: Option<u64>,
    /// Why the last campaign was left for the title unsaved, if it was.
    abandoned: Option<Problem>,
    has_quit: bool,
    /// Whether a tick has run since the last try at saving.
    has_unsaved_play: bool,
}

impl Runner {
    pub fn new(
        content: Content,
        start: &Start,
        seat: Seat,
        mut store: ProfileStore,
    ) -> Result<Self, CannotStart> {
        if matches!(seat, Seat::Replay(_)) {
            store.never_write();
        }
        match start.opening {
            Opening::Duel => store.read_scores(),
            Opening::Rematch => store.read_times(),
            _ => {}
        }
        store.settings.options.assists = start.assists;
        let has_used_gifts =
            matches!(start.opening, Opening::Campaign | Opening::Level(_) | Opening::Rematch)
                || start.opening.run().is_some();
        let mut runner = Self {
            game: Game::new(Arc::clone(&content.world), start)?,
            content,
            seat,
            reader: SpeechReader::default(),
            recorder: None,
            store,
            seed: start.seed,
            gifts: if has_used_gifts { Vec::new() } else { start.gifts.clone() },
            difficulty: start.difficulty.filter(|_| !has_used_gifts),
            assists: start.assists,
            motors: start.motors,
            watching: None,
            ticks: 0,
            restarts: 0,
            edits: 0,
            last_input: Input::default(),
            stale: Actions::NONE,
            listening: None,
            warned_at: None,
            abandoned: None,
            has_quit: false,
            has_unsaved_play: false,
        };
        runner.mind_lost_map(start);
        runner.keep_any_run(start);
        Ok(runner)
    }

    /// Records from here on. The recorder has been told how this game started.
    pub(crate) fn record(&mut self, recorder: Recorder) {
        self.recorder = Some(recorder);
    }

    /// One tick. `devices` is what the player is doing, which counts if the player is in control.
    pub fn tick(&mut self, devices: Input) {
        self.follow_replay();
        self.stale = self.stale.iter().filter(|&action| devices.held.contains(action)).collect();
        let turning = self.take_reading_press(devices);
        self.last_input = self.seat.input(&self.game, &self.content.story, devices.without(self.stale));
        self.game.step(&[self.last_input]);
        self.reader.follow(&self.game, &self.content.story, turning);
        self.ticks += 1;
        self.has_unsaved_play = true;
        let input = self.last_input;
        self.with_recorder(|recorder| recorder.tick(input));
        self.store.runs.tick(input);
        // What a run that is being watched asks for was done when it was played.
        if !self.is_watching() {
            self.game.requests().to_vec().into_iter().for_each(|request| self.carry_out(request));
        }
        self.follow_replay();
        if self.is_watching() && matches!(&self.seat, Seat::Replay(playback) if playback.is_finished()) {
            self.hand_over();
        }
    }

    /// Whether a headless run goes on, when it is to last `ticks` or else as long as its seat.
    pub(crate) fn goes_on(&self, ticks: Option<u64>) -> bool {
        let (has_more, outlasts_game) = match &self.seat {
            Seat::Player => (false, false),
            Seat::Bot(_) => (self.ticks < MOST_TICKS, false),
            // A recording made in the window goes on through the credits and the title.
            Seat::Replay(playback) => {
                (!playback.is_finished(), playback.is_recording && !playback.is_finished())
            }
        };
        let is_over = self.has_quit || (self.game.is_over() && !outlasts_game);
        !is_over && ticks.map_or(has_more, |ticks| self.ticks < ticks)
    }

    /// Gives the player control, from a replay or the bot. From a kept run's replay, that is on the start screen.
    pub fn hand_over(&mut self) {
        self.seat = Seat::Player;
        if let Some(own) = self.watching.take() {
            (self.assists, self.stale) = (own, self.stale | Action::Pause.into());
            self.open_lobby();
        }
    }

    /// Changes the settings, passes on the assists, and keeps them all for the next run.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.configure(change);
        self.set_assists(self.store.settings.options.assists);
    }

    fn set_assists(&mut self, assists: Assists) {
        if assists != self.assists {
            (self.assists, self.store.settings.options.assists) = (assists, assists);
            self.game.set_assists(assists);
            self.recorder.iter_mut().for_each(|recorder| recorder.transcript.assists(assists));
            self.store.runs.assists(assists);
        }
    }

    /// Turns the CRT on without writing that to the settings.
    pub(crate) fn turn_on_crt(&mut self) {
        self.store.settings.options.crt = true;
    }

    /// Swaps in reloaded content. That ends a recording, which could not repeat it.
    pub(crate) fn reload(&mut self, content: Content) {
        if let Some(recorder) = &self.recorder {
            let file = recorder.path().display().to_string();
            self.store.problems.push(Problem::warning(&file, "the recording ends here, at a live reload"));
        }
        self.end_recording();
        // A map's titles are not in the digest, but the field is made again for them too.
        let is_edited =
            content.digest != self.content.digest || content.world.levels != self.content.world.levels;
        self.edits += u32::from(is_edited);
        self.game.swap_world(Arc::clone(&content.world));
        self.content = content;
    }

    /// Brings the recording up to date, for when no tick will come for a while.
    pub(crate) fn rest(&mut self) {
        self.with_recorder(Recorder::flush);
    }

    /// Saves the campaign or the run as it stands, if one is being played that is kept.
    pub(crate) fn save(&mut self) {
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

    /// What has gone wrong since the last call. An error means that something could not be written.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.store.problems)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn album(&self) -> Option<Album> {
        self.store.album()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.store.settings
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(super) fn era(&self) -> Era {
        Era { restarts: self.restarts, edits: self.edits }
    }

    pub(super) fn reader(&self) -> &SpeechReader {
        &self.reader
    }

    pub(super) fn last_input(&self) -> Input {
        self.last_input
    }

    pub(super) fn assists(&self) -> Assists {
        self.assists
    }

    pub(super) fn store(&self) -> &ProfileStore {
        &self.store
    }

    pub(crate) fn is_players(&self) -> bool {
        matches!(self.seat, Seat::Player)
    }

    /// Whether the replay of a kept run is playing.
    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }

    pub(crate) fn replay_is_finished(&self) -> bool {
        matches!(&self.seat, Seat::Replay(playback) if playback.is_finished())
    }

    /// Whether anything would be lost if the process ended with no call to [`Self::close`].
    pub(crate) fn has_work_to_keep(&self) -> bool {
        self.store.keeps_saves() || self.recorder.is_some()
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Keeps from the game a player's press that only finishes a box's typing or turns the box.
    fn take_reading_press(&mut self, devices: Input) -> Turning {
        if !self.is_players() {
            return Turning::ByItself;
        }
        let is_for_speech = self.game.would_end_speech(&devices.without(self.stale));
        if !is_for_speech || !self.reader.has_more(&self.game, &self.content.story) {
            return Turning::Waiting;
        }
        let presses =
            [Action::Confirm, Action::Click].into_iter().filter(|&action| devices.held.contains(action));
        self.stale = self.stale | presses.collect();
        Turning::Pressed
    }

    fn carry_out(&mut self, request: Request) {
        let is_named_by_replay = matches!(&self.seat, Seat::Replay(playback) if playback.is_about_to_start());
        match request {
            Request::Save(save) => {
                let saved = self.write(&save);
                self.store.problems.extend(saved.err());
            }
            Request::KeepScore(record) => self.store.keep_score(*record, self.is_players()),
            Request::KeepTime(difficulty, run) => self.store.keep_time(difficulty, run, self.is_players()),
            Request::SaveRun => self.save(),
            Request::KeepRun(run) => self.store.runs.end(*run, self.game.hash(), &mut self.store.problems),
            Request::Adjust(setting, nudge) => {
                self.configure(|settings| settings.options.adjust(setting, nudge))
            }
            Request::Difficulty(difficulty) => self.set_difficulty(difficulty),
            Request::Rebind(binding) => self.listening = self.is_players().then_some(binding),
            Request::ResetBindings => self.configure(Settings::reset_bindings),
            Request::Use(_) => {}
            _ if is_named_by_replay => {}
            Request::Quit => self.quit(),
            Request::Lobby => self.open_lobby(),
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

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        if self.game.difficulty() != Some(difficulty) {
            self.game.set_difficulty(difficulty);
            self.recorder.iter_mut().for_each(|recorder| recorder.transcript.difficulty(difficulty));
        }
    }

    fn try_to_save(&mut self) -> Result<(), Problem> {
        if let Some(run) = self.game.saved_run() {
            self.has_unsaved_play = false;
            return self.store.runs.save(run, &mut self.store.problems);
        }
        self.game.save().map_or(Ok(()), |save| self.write(&save))
    }

    fn write(&mut self, save: &Save) -> Result<(), Problem> {
        self.has_unsaved_play = false;
        self.store.save(save)
    }

    /// Saves before the game is left. The first failure holds the player back. If they insist, leaving goes on,
    /// with what went wrong.
    fn try_to_leave(&mut self) -> ControlFlow<(), Option<Problem>> {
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

    /// How the next game starts, unless there is more to say.
    fn next_start(&self, opening: Opening) -> Start {
        Start { opening, seed: self.seed, assists: self.assists, motors: self.motors, ..Start::default() }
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

    fn open_lobby(&mut self) {
        let lobby = self.store.runs.lobby(&mut self.store.problems);
        self.restart(&self.next_start(Opening::Lobby(Box::new(lobby))));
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
                (self.watching, self.seat) = (Some(self.assists), Seat::Replay(Playback::new(replay)));
                self.restart(&start);
            }
            Some(Err(problem)) => self.store.problems.push(problem),
            None => {}
        }
    }

    /// Keeps the game that has just begun, if it is a run of the Unwritten that is to be kept.
    fn keep_any_run(&mut self, start: &Start) {
        let is_players =
            self.is_players() || self.store.keeps_bots_scores && matches!(self.seat, Seat::Bot(_));
        let counts = is_players && self.game.endless().is_some_and(|endless| endless.counts());
        self.store.runs.begin(start, self.content.digest, counts);
    }

    fn open_title(&mut self) {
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
        let opening = Opening::Title(self.store.save_slots());
        self.restart(&self.next_start(opening));
    }

    /// Says so if the game could not begin where its save was made.
    fn mind_lost_map(&mut self, start: &Start) {
        let (Some(save), Some(file)) = (&start.save, self.store.save_file()) else { return };
        let area = save.summary().area;
        if start.opening == Opening::Campaign && self.content.world.level(&area).is_none() {
            let problem = Problem::in_file(&file, CannotStart::UnknownLevel(area));
            self.store.problems.push(problem.survived("play goes on from the last place that it knows"));
        }
    }

    fn restart(&mut self, start: &Start) {
        match Game::new(Arc::clone(&self.content.world), start) {
            Ok(game) => self.game = game,
            Err(error) => {
                let file = self.store.save_file().map_or("levels".into(), |file| file.display().to_string());
                self.store.leave_slot();
                return self.store.problems.push(Problem::error(&file, error));
            }
        }
        (self.assists, self.store.settings.options.assists) = (start.assists, start.assists);
        self.restarts += 1;
        self.reader = SpeechReader::default();
        self.mind_lost_map(start);
        self.stale = self.stale | self.last_input.held;
        self.recorder.iter_mut().for_each(|recorder| recorder.transcript.start(start));
        self.keep_any_run(start);
    }

    /// Does what the replay says before its next tick.
    fn follow_replay(&mut self) {
        while let Seat::Replay(playback) = &mut self.seat {
            match playback.next_remark() {
                Some(ReplayStep::Assists(assists)) => self.set_assists(assists),
                Some(ReplayStep::Difficulty(difficulty)) => self.set_difficulty(difficulty),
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
    fn with_recorder(&mut self, write: impl FnOnce(&mut Recorder) -> Result<(), Problem>) {
        if let Some(Err(problem)) = self.recorder.as_mut().map(write) {
            self.store.problems.push(problem);
            self.recorder = None;
        }
    }

    fn end_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.store.problems.extend(recorder.finish(self.game.hash()).err());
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
