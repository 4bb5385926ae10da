//! Steps the game with its seats' inputs. The runner's other jobs each have a file beside this one.

use std::sync::Arc;

use super::profile_store::ProfileStore;
use super::seat::{Partner, Seat};
use super::timeline::Timeline;
use crate::assets::{Content, LanguageCode};
use crate::console::crt::Preset;
use crate::field::{HeroId, PerSeat};
use crate::game::{Assists, Binding, CannotStart, Game, Mode, Motors, Opening, Start};
use crate::input::{Action, Actions, Inputs};
use crate::problem::Problem;
use crate::rules::{Difficulty, Gift, Players};
use crate::store::replay::{MOST_TICKS, Recorder};
use crate::store::{Album, Settings};
use crate::view::{SpeechReader, Turning};

/// It saves when it is dropped, so that a panic or an early return loses no play.
pub struct Runner {
    pub(super) game: Game,
    pub(super) content: Content,
    /// The language that has been chosen. It is the content's once it has been read.
    pub(super) wanted_language: LanguageCode,
    /// Who plays the first hero.
    pub(super) seat: Seat,
    /// Who plays the second hero, while there is one.
    pub(super) partner: Partner,
    pub(super) reader: SpeechReader,
    pub(super) recorder: Option<Recorder>,
    pub(super) store: ProfileStore,
    /// The seed of the next game begun from the title.
    pub(super) seed: u64,
    /// The gifts for the next campaign begun from the title.
    pub(super) gifts: Vec<Gift>,
    /// The difficulty that was asked for, until a campaign is begun from the title.
    pub(super) difficulty: Option<Difficulty>,
    /// The assists that the game has been given.
    pub(super) assists: Assists,
    pub(super) motors: Motors,
    /// The players' own assists and number, while the replay of a kept run is being watched.
    pub(super) watching: Option<(Assists, Players)>,
    pub(super) ticks: u64,
    /// How many games have taken over from the first.
    pub(super) restarts: u32,
    pub(super) timeline: Timeline,
    /// The ticks for which a rewind has been going on.
    pub(super) rewound_for: u32,
    /// The game's tick at the last save.
    pub(super) saved_at: u64,
    pub(super) last_inputs: Inputs,
    /// The actions that are still held from a press that the game must not see: one that picked it from a menu,
    /// or one that the reader took.
    pub(super) stale: PerSeat<Actions>,
    /// The binding that awaits a key or button.
    pub listening: Option<Binding>,
    /// The tick on which the player was last told that leaving would lose play.
    pub(super) warned_at: Option<u64>,
    /// Why the last campaign was left for the title unsaved, if it was.
    pub(super) abandoned: Option<Problem>,
    pub(super) has_quit: bool,
    /// Whether a tick has run since the last try at saving.
    pub(super) has_unsaved_play: bool,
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
            wanted_language: content.language.clone(),
            content,
            seat,
            partner: Partner::Player,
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
            timeline: Timeline::default(),
            rewound_for: 0,
            saved_at: 0,
            last_inputs: Inputs::default(),
            stale: PerSeat::default(),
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

    /// One tick. `devices` is what each player is doing, which counts for a seat that a player has.
    pub fn tick(&mut self, devices: impl Into<Inputs>) {
        let devices = devices.into();
        self.learn_language();
        self.follow_replay();
        for (stale, input) in self.stale.iter_mut().zip(devices.0) {
            *stale = stale.iter().filter(|&action| input.held.contains(action)).collect();
        }
        let turning = self.take_reading_press(devices);
        let inputs = self.inputs(devices.without(self.stale));
        let goes_back = self.rewind(inputs);
        self.ticks += 1;
        (self.last_inputs, self.has_unsaved_play) = (inputs, true);
        self.with_recorder(|recorder| recorder.tick(inputs));
        self.store.runs.tick(inputs);
        if !goes_back {
            self.step(inputs, turning);
        }
        self.follow_replay();
        if self.is_watching() && self.replay_is_finished() {
            self.hand_over();
        }
    }

    fn step(&mut self, inputs: Inputs, turning: Turning) {
        self.game.step(&inputs.0);
        self.reader.follow(&self.game, &self.content.story, turning);
        // What a run that is being watched asks for was done when it was played.
        if !self.is_watching() {
            self.game.requests().to_vec().into_iter().for_each(|request| self.carry_out(request));
        }
        self.note_moment(inputs);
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

    /// How many ticks a headless run will have lasted at most, if that is known.
    pub(crate) fn expected_ticks(&self, ticks: Option<u64>) -> Option<u64> {
        match &self.seat {
            Seat::Replay(playback) => ticks.or_else(|| Some(self.ticks + playback.ticks_left())),
            Seat::Player | Seat::Bot(_) => ticks,
        }
    }

    /// Has the timeline keep at least so many ticks from now on.
    pub(crate) fn remember(&mut self, ticks: usize) {
        self.timeline.extra_reach = ticks.saturating_sub(Timeline::REACH);
    }

    /// Gives the player control, from a replay or the bot. From a kept run's replay, that is on the start screen.
    pub fn hand_over(&mut self) {
        if !matches!(std::mem::replace(&mut self.seat, Seat::Player), Seat::Player) {
            self.renew_companion();
        }
        if let Some((assists, players)) = self.watching.take() {
            self.assists = assists;
            self.stale.iter_mut().for_each(|stale| stale.insert(Action::Pause));
            self.open_lobby(players);
        }
    }

    /// Changes the settings, passes on the assists, and keeps them all for the next run.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.configure(change);
        self.set_assists(self.store.settings.options.assists);
    }

    pub(super) fn set_assists(&mut self, assists: Assists) {
        if assists != self.assists {
            (self.assists, self.store.settings.options.assists) = (assists, assists);
            self.game.set_assists(assists);
            self.timeline.cut();
            self.recorder.iter_mut().for_each(|recorder| recorder.transcript.assists(assists));
            self.store.runs.assists(assists);
        }
    }

    /// Turns the CRT on, as `tube` if one is named, without writing that to the settings.
    pub(crate) fn turn_on_crt(&mut self, tube: Option<Preset>) {
        let options = &mut self.store.settings.options;
        (options.crt, options.tube) = (true, tube.unwrap_or(options.tube));
    }

    /// Swaps in reloaded content. That ends a recording, which could not repeat it.
    pub fn reload(&mut self, content: Content) {
        if let Some(recorder) = &self.recorder {
            let file = recorder.path().display().to_string();
            self.store.problems.push(Problem::warning(&file, "the recording ends here, at a live reload"));
        }
        self.end_recording();
        // A map's titles are not in the digest, but the field is made again for them too.
        if content.digest != self.content.digest || content.world.levels != self.content.world.levels {
            self.timeline.clear();
        }
        self.timeline.cut();
        // An edit to `cart.toml` can make another game of the folder, which must not be played into this one's saves.
        let [was, is] = [&self.content, &content].map(|content| content.manifest.game_id());
        let is_other_game =
            was.is_some() != is.is_some() || was != is && matches!(self.game.mode(), Mode::Title(_));
        if !is_other_game {
            self.game.swap_world(Arc::clone(&content.world));
        }
        self.content = content;
        self.speak(&self.wanted_language.clone());
        if is_other_game {
            self.open_title();
        }
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// What has gone wrong since the last call. An error means that something could not be written.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.store.problems)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn content(&self) -> &Content {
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

    pub(super) fn reader(&self) -> &SpeechReader {
        &self.reader
    }

    pub fn last_inputs(&self) -> Inputs {
        self.last_inputs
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

    pub fn replay_is_finished(&self) -> bool {
        matches!(&self.seat, Seat::Replay(playback) if playback.is_finished())
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Keeps from the game a player's press that only finishes a box's typing or turns the box.
    fn take_reading_press(&mut self, devices: Inputs) -> Turning {
        if !self.is_players() {
            return Turning::ByItself;
        }
        let mut turning = Turning::Waiting;
        for ((seat, input), stale) in HeroId::ALL.into_iter().zip(devices.0).zip(&mut self.stale) {
            let is_for_speech = self.game.would_end_speech(seat, &input.without(*stale));
            if is_for_speech && self.reader.has_more(&self.game, &self.content.story) {
                let presses = [Action::Confirm, Action::Click]
                    .into_iter()
                    .filter(|&action| input.held.contains(action));
                (*stale, turning) = (*stale | presses.collect(), Turning::Pressed);
            }
        }
        turning
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        if self.game.difficulty() != Some(difficulty) {
            self.game.set_difficulty(difficulty);
            self.timeline.cut();
            self.recorder.iter_mut().for_each(|recorder| recorder.transcript.difficulty(difficulty));
        }
    }
}
