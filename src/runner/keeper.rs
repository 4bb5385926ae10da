//! Keeps the settings, the saves and the scores, and decides what may be written.

use std::path::PathBuf;

use crate::game::{Record, Save, Shelf, Slot};
use crate::problem::Problem;
use crate::rules::yaku::Points;
use crate::store::{Album, Found, Profile, Scores, Settings};

/// With no profile, it starts from the defaults and keeps nothing.
#[derive(Default)]
pub struct Keeper {
    pub settings: Settings,
    /// The score table as last read, and what has been scored since.
    pub(super) scores: Vec<Record>,
    profile: Option<Profile>,
    /// The slot being played.
    slot: Option<Slot>,
    read_only: bool,
    /// What `settings.toml` holds, unless it has a typo. Then it is its owner's to mend.
    stored: Option<Settings>,
    /// What went wrong without stopping anything, until it is taken.
    pub(super) problems: Vec<Problem>,
}

impl Keeper {
    pub fn open(profile: Profile) -> Self {
        let mut keeper = Self::default();
        match Settings::read(&profile.settings_file()) {
            Ok(settings) => (keeper.stored, keeper.settings) = (Some(settings.clone()), settings),
            Err(problem) => keeper.warn(problem, "the default settings are used, and changes are not kept"),
        }
        Self { profile: Some(profile), ..keeper }
    }

    pub(super) fn album(&self) -> Option<Album> {
        self.profile.as_ref().map(Profile::album)
    }

    /// Where the slot being played is saved.
    pub(crate) fn save_file(&self) -> Option<PathBuf> {
        Some(self.profile.as_ref()?.saves().last(self.slot?))
    }

    pub(crate) fn shelf(&mut self) -> Shelf {
        let (shelf, problems) =
            self.profile.as_ref().map(|profile| profile.saves().shelf()).unwrap_or_default();
        problems.into_iter().for_each(|problem| self.warn(problem, "it is left as it is"));
        shelf
    }

    /// Plays in `slot` from now on, and gives the save to go on from.
    pub fn resume(&mut self, slot: Slot) -> Result<Option<Save>, Problem> {
        let save = match self.profile.as_ref().map_or(Found::Nothing, |profile| profile.saves().load(slot)) {
            Found::Nothing => None,
            Found::Save(save) => Some(save),
            Found::Previous(save, problem) => {
                self.warn(problem, "it is left as it is, and play goes on from the save before it");
                Some(save)
            }
            Found::Unreadable(problem) => return Err(problem),
        };
        self.slot = Some(slot);
        Ok(save)
    }

    /// Plays a new campaign in `slot` from now on.
    pub(super) fn begin(&mut self, slot: Slot) {
        self.slot = Some(slot);
        self.write(|profile| profile.saves().make_room(slot));
    }

    /// Whether the campaign being played is written anywhere.
    pub(super) fn keeps_saves(&self) -> bool {
        self.profile.is_some() && self.slot.is_some() && !self.read_only
    }

    pub(super) fn leave_slot(&mut self) {
        self.slot = None;
    }

    pub(super) fn never_write(&mut self) {
        self.read_only = true;
    }

    pub(super) fn save(&mut self, save: &Save) {
        if let Some(slot) = self.slot {
            self.write(|profile| profile.saves().write(slot, save));
        }
    }

    /// Says whether the score table could be read. If not, scores last only as long as this run.
    pub(super) fn read_scores(&mut self) -> bool {
        match self.profile.as_ref().map(|profile| profile.scores().read()) {
            Some(Ok(scores)) => self.scores = scores,
            Some(Err(problem)) => {
                self.warn(problem, "it is left as it is, and new scores are not kept");
                return false;
            }
            None => {}
        }
        true
    }

    /// The bot's scores count only in a run that was given a slot to write to.
    pub(super) fn keep_score(&mut self, record: Record, is_players: bool) {
        if record.standing.score == Points::ZERO || !(is_players || self.slot.is_some()) {
            return;
        }
        if self.read_scores() {
            self.write(|profile| profile.scores().add(&record));
        }
        self.scores = Scores::ranked([std::mem::take(&mut self.scores), vec![record]].concat());
    }

    /// Writes the settings, if they have changed.
    pub(super) fn store_settings(&mut self) {
        if self.stored.as_ref().is_some_and(|stored| *stored != self.settings) {
            let settings = self.stored.insert(self.settings.clone()).clone();
            self.write(|profile| settings.write(&profile.settings_file()));
        }
    }

    fn write(&mut self, write: impl FnOnce(&Profile) -> Result<(), Problem>) {
        if let Some(profile) = self.profile.as_ref().filter(|_| !self.read_only) {
            self.problems.extend(write(profile).err());
        }
    }

    fn warn(&mut self, problem: Problem, outcome: &str) {
        let warning = Problem::warning(&problem.file, format!("{}; {outcome}", problem.message));
        self.problems.push(Problem { line: problem.line, ..warning });
    }
}
