//! Holds a run's settings, save slot and scores, and decides what may be written to the profile.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::run_store::RunStore;
use crate::assets::Content;
use crate::game::endless::RunChoice;
use crate::game::{BestTimes, Opening, Record, Save, SaveSlots, Slot, Splits};
use crate::problem::Problem;
use crate::rules::yaku::Points;
use crate::rules::{Difficulty, Players};
use crate::store::{Album, Profile, RematchRecords, Scores, Settings, SlotContents, SlotWriter};

/// The most cartridges of the profile's that the title lists.
const MOST_SHELVED: usize = 1000;

/// With no profile, it starts from the defaults and keeps nothing.
#[derive(Default)]
pub struct ProfileStore {
    pub settings: Settings,
    /// Whether the bot's scores count as a player's do.
    pub keeps_bots_scores: bool,
    pub runs: RunStore,
    /// The score table as last read, and what has been scored since.
    pub(super) scores: Vec<Record>,
    /// Rematch's best times as they were when this game began, which are the ones to beat.
    pub(super) times_to_beat: BestTimes,
    rematch: RematchRecords,
    profile: Option<Profile>,
    is_read_only: bool,
    /// The slots as the title last showed them.
    shown: Option<SaveSlots>,
    /// The games that the title last offered, by their paths. The first has none: it is Glyphbound.
    pub(super) shelf: Vec<Option<PathBuf>>,
    /// The other games that have been played since the window opened.
    met: Vec<PathBuf>,
    /// The slot that the campaign came from.
    slot: Option<Slot>,
    /// There is none if the campaign is only a copy of its slot's.
    writer: Option<SlotWriter>,
    /// What went wrong without stopping anything, until it is taken.
    pub(super) problems: Vec<Problem>,
}

impl ProfileStore {
    pub fn open(profile: Profile) -> Self {
        let (settings, problems) = profile.settings().read();
        Self {
            settings,
            problems,
            runs: RunStore::of(profile.clone()),
            profile: Some(profile),
            ..Self::default()
        }
    }

    /// A store for another game, with its saves and these settings. Each of `met` is on its shelf.
    pub(super) fn for_content(&self, content: &Content, met: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut next =
            self.profile.clone().map(|profile| Self::open(profile.for_content(content))).unwrap_or_default();
        // The assists of a replay are not the player's.
        let assists = if self.is_read_only { &next } else { self }.settings.options.assists;
        (next.settings, next.runs.calendar) = (self.settings.clone(), self.runs.calendar);
        next.settings.options.assists = assists;
        // Any mistake in the settings has been told of already.
        next.problems.clear();
        next.met = self.met.iter().cloned().chain(met).collect();
        next
    }

    /// Keeps the saves and scores of this content from now on, if it is another game. No slot or run may be in play.
    pub(super) fn turn_to(&mut self, content: &Content) {
        let Some(profile) = self.profile.as_ref().map(|profile| profile.clone().for_content(content)) else {
            return;
        };
        if self.profile.as_ref().is_some_and(|old| !old.has_saves_of(&profile)) {
            self.runs.turn_to(profile.clone());
            (self.profile, self.scores) = (Some(profile), Vec::new());
        }
    }

    pub(crate) fn never_write(&mut self) {
        (self.is_read_only, self.writer) = (true, None);
        self.runs.never_write();
    }

    pub(super) fn profile_folder(&self) -> Option<&Path> {
        self.profile.as_ref().map(Profile::folder)
    }

    pub(super) fn album(&self) -> Option<Album> {
        self.profile.as_ref().map(Profile::album)
    }

    /// The file that the campaign came from.
    pub(crate) fn save_file(&self) -> Option<PathBuf> {
        Some(self.profile.as_ref()?.saves().file(self.slot?))
    }

    pub fn save_slots(&mut self) -> SaveSlots {
        let (slots, problems) =
            self.profile.as_ref().map(|profile| profile.saves().save_slots()).unwrap_or_default();
        self.problems
            .extend(problems.into_iter().map(|problem| problem.survived("it will not be written over")));
        self.read_times();
        let shelved = self.list_shelf();
        self.shown.insert(SaveSlots { has_seen_credits: self.rematch.open, shelved, ..slots }).clone()
    }

    /// Gives the count of games on the shelf, or 0 if Glyphbound is alone there.
    fn list_shelf(&mut self) -> u16 {
        let kept = self.profile.iter().flat_map(Profile::cartridges).take(MOST_SHELVED);
        let mut seen = BTreeSet::new();
        let others = kept.chain(self.met.iter().cloned()).filter(|path| seen.insert(path.clone()));
        self.shelf = [None].into_iter().chain(others.map(Some)).collect();
        if self.shelf.len() > 1 { u16::try_from(self.shelf.len()).unwrap_or(u16::MAX) } else { 0 }
    }

    /// Gives the slot's save to go on from, and saves to the slot from now on. If the start `alters` that
    /// save, by a gift or by another map, only a copy of it is played.
    pub fn resume(
        &mut self,
        slot: Slot,
        alters: impl FnOnce(&Save) -> bool,
    ) -> Result<Option<Save>, Problem> {
        self.leave_slot();
        // The slot is claimed before it is read, so that no other game can save to it in between.
        let claim = self.claim(slot);
        let (save, fault) =
            match self.profile.as_ref().map_or(SlotContents::Nothing, |profile| profile.saves().load(slot)) {
                SlotContents::Nothing => (None, None),
                SlotContents::Save(save) => (Some(save), None),
                SlotContents::Previous(save, problem) => (Some(save), Some(problem)),
                SlotContents::Unreadable(problem) => return Err(problem),
            };
        let is_copy = !self.is_read_only && save.as_ref().is_some_and(alters);
        self.writer = if is_copy { None } else { claim? };
        self.slot = Some(slot);
        self.problems.extend(fault.map(|problem| problem.survived("play goes on from the save before it")));
        if let Some(writer) = &self.writer {
            let made_safe = writer.make_safe(&mut self.problems);
            self.problems.extend(made_safe.err());
        }
        if let Some(file) = self.save_file().filter(|_| is_copy) {
            let problem = Problem::in_file(&file, "--level and --give do not change a save");
            self.problems.push(problem.survived("this is a copy of it, and nothing is saved"));
        }
        Ok(save)
    }

    /// Saves a new campaign to `slot` from now on. It fails if the slot is not as the title showed it, since the
    /// player has then not agreed to lose what it holds.
    pub(super) fn begin(&mut self, slot: Slot) -> Result<(), Problem> {
        self.leave_slot();
        let writer = self.claim(slot)?;
        if let (Some(profile), Some(shown)) = (self.writable(), &self.shown)
            && profile.saves().save_slots().0.slots[slot.index()] != shown.slots[slot.index()]
        {
            return Err(Problem::in_file(
                &profile.saves().file(slot),
                "another game has saved to this slot: choose again",
            ));
        }
        // The save that is about to be erased may be all that shows that the story was finished.
        if self.shown.as_ref().is_some_and(SaveSlots::opens_rematch) {
            self.open_rematch(true);
        }
        (self.writer, self.slot) = (writer, Some(slot));
        Ok(())
    }

    /// Whether the campaign or the run being played is written anywhere.
    pub(super) fn keeps_saves(&self) -> bool {
        self.writer.is_some() || self.runs.saves()
    }

    /// How to open that run of the Unwritten, which is kept once it has begun. A new one is on `seed`.
    pub fn choose_run(&mut self, choice: RunChoice, seed: u64) -> Result<Opening, Problem> {
        self.runs.choose(choice, seed, &mut self.problems)
    }

    /// Lets another game have the slot.
    pub(super) fn leave_slot(&mut self) {
        (self.slot, self.writer) = (None, None);
    }

    pub(super) fn save(&mut self, save: &Save) -> Result<(), Problem> {
        self.writer.as_mut().map_or(Ok(()), |writer| writer.write(save, &mut self.problems))
    }

    pub(super) fn read_scores(&mut self) {
        match self.profile.as_ref().map(|profile| profile.scores().read()) {
            Some(Ok(scores)) => self.scores = scores,
            Some(Err(problem)) => self.problems.push(problem.survived("it will not be written over")),
            None => {}
        }
    }

    /// Whether the scores, times and runs of whoever is playing are kept: a player's always are.
    pub(super) fn keeps_scores(&self, is_players: bool) -> bool {
        is_players || self.keeps_bots_scores
    }

    pub(super) fn keep_score(&mut self, record: Record, is_players: bool) {
        if record.standing.score == Points::ZERO || !self.keeps_scores(is_players) {
            return;
        }
        match self.writable().map(|profile| profile.scores().add(&record, &mut self.problems)) {
            Some(Ok(table)) => return self.scores = table,
            Some(Err(problem)) => self.problems.push(problem),
            None => {}
        }
        self.scores = Scores::ranked([std::mem::take(&mut self.scores), vec![record]].concat());
    }

    pub(super) fn read_times(&mut self) {
        match self.profile.as_ref().map(|profile| profile.rematch().read()) {
            Some(Ok(records)) => self.rematch = records,
            Some(Err(problem)) => self.problems.push(problem.survived("it will not be written over")),
            None => {}
        }
        self.times_to_beat = self.rematch.best;
    }

    pub(super) fn keep_time(
        &mut self,
        difficulty: Difficulty,
        players: Players,
        run: Splits,
        is_players: bool,
    ) {
        self.change_rematch(is_players, |records| records.best.enter(difficulty, players, run));
    }

    /// Remembers for good that the credits have been seen.
    pub(super) fn open_rematch(&mut self, is_players: bool) {
        if !self.rematch.open {
            self.change_rematch(is_players, |records| records.open = true);
        }
    }

    fn change_rematch(&mut self, is_players: bool, change: impl Fn(&mut RematchRecords)) {
        if !self.keeps_scores(is_players) {
            return;
        }
        match self.writable().map(|profile| profile.rematch().change(&change, &mut self.problems)) {
            Some(Ok(records)) => return self.rematch = records,
            Some(Err(problem)) => self.problems.push(problem),
            None => {}
        }
        change(&mut self.rematch);
    }

    /// Changes the settings, and writes whichever values that changes.
    pub(super) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if let Some(profile) = self.writable().filter(|_| before != self.settings) {
            self.problems.extend(profile.settings().change(&before, &self.settings).err());
        }
    }

    fn claim(&self, slot: Slot) -> Result<Option<SlotWriter>, Problem> {
        self.writable().map(|profile| profile.saves().claim(slot)).transpose()
    }

    fn writable(&self) -> Option<Profile> {
        self.profile.clone().filter(|_| !self.is_read_only)
    }
}
