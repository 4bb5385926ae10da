//! Keeps the Unwritten's runs: finds the one to play, writes down how it is played, saves it, and scores it.

use crate::game::endless::{Lobby, Run, RunChoice, RunRecord};
use crate::game::{Assists, Opening, PartyChange, Start};
use crate::input::Inputs;
use crate::problem::Problem;
use crate::rules::SECOND;
use crate::rules::unwritten::{Code, Day, Errata, Pool};
use crate::storage::FileLock;
use crate::store::replay::{PackedReplay, Replay, Transcript};
use crate::store::{Profile, RunRecords, UnfinishedRun};
use crate::view::RunNews;

/// The ticks for which a kept replay goes on after its run has ended, to show the end screen.
const TICKS_AFTER_THE_END: u32 = 7 * SECOND;

/// With no profile, every word is in the pool and nothing outlasts the process.
#[derive(Default)]
pub struct RunStore {
    /// Tells the date. Without it, the day is the first of 1970.
    pub calendar: Option<fn() -> Day>,
    /// What the end of the last run changed.
    pub(super) news: Option<RunNews>,
    profile: Option<Profile>,
    is_read_only: bool,
    records: RunRecords,
    /// What is known of the run that [`Self::choose`] found, until it begins.
    chosen: Option<RunLog>,
    playing: Option<RunLog>,
}

/// What is kept of one run besides the run itself.
#[derive(Default)]
struct RunLog {
    /// There is none if the unfinished run's file is another run's, and this one is not saved until it ends.
    claim: Option<Claim>,
    /// The most help that each assist has given.
    assists: Assists,
    replay: PackedReplay,
    /// The lines that are not in `replay` yet.
    transcript: Transcript,
}

/// The right to write the unfinished run's file.
struct Claim {
    _lock: Option<FileLock>,
}

impl RunLog {
    fn saved(&mut self, run: Run) -> UnfinishedRun {
        self.replay.add(&self.transcript.take());
        UnfinishedRun { run, assists: self.assists, replay: self.replay.clone() }
    }
}

impl RunStore {
    pub(super) fn of(profile: Profile) -> Self {
        Self { profile: Some(profile), ..Self::default() }
    }

    /// Forgets all that it knew of another game's runs.
    pub(super) fn turn_to(&mut self, profile: Profile) {
        *self = Self { calendar: self.calendar, is_read_only: self.is_read_only, ..Self::of(profile) };
    }

    pub(crate) fn never_write(&mut self) {
        self.is_read_only = true;
    }

    pub(crate) fn today(&self) -> Day {
        self.calendar.map(|today| today()).unwrap_or_default()
    }

    /// The words that a new run has.
    fn pool(&mut self, problems: &mut Vec<Problem>) -> Pool {
        let Some(profile) = &self.profile else { return Pool::WHOLE };
        match profile.runs().records() {
            Ok(records) => self.records = records,
            Err(problem) => problems.push(problem.survived("it will not be written over")),
        }
        self.records.pool()
    }

    pub(super) fn lobby(&mut self, problems: &mut Vec<Problem>) -> Lobby {
        Lobby {
            pool: self.pool(problems),
            errata: self.records.errata,
            today: self.today(),
            unfinished: self.unfinished(problems).map(|saved| RunRecord::of(&saved.run, saved.assists)),
            best: self.records.best.iter().map(|kept| kept.record.clone()).collect(),
        }
    }

    /// How to open the run that is asked for. With nothing to go on with, it is a new one on `seed`. An unfinished
    /// run is never lost to another: that is played unsaved, unless it is the same one.
    pub(super) fn choose(
        &mut self,
        choice: RunChoice,
        seed: u64,
        problems: &mut Vec<Problem>,
    ) -> Result<Opening, Problem> {
        self.playing = None;
        let claim =
            self.writable().map(|profile| profile.runs().claim().map(|_lock| Claim { _lock })).transpose();
        let (pool, today) = (self.pool(problems), self.today());
        let (code, day) = match choice {
            RunChoice::New(errata) => (Code::new(seed, pool, errata), None),
            RunChoice::Another => (Code::new(seed, pool, self.records.errata.unwrap_or_default()), None),
            RunChoice::Daily(day) => (Code::daily(day), Some(day)),
            RunChoice::Coded(code) => (code, Some(today).filter(|&today| code == Code::daily(today))),
            RunChoice::Continue | RunChoice::GiveUp => (Code::new(seed, pool, Default::default()), None),
        };
        let is_asked_for = |saved: &UnfinishedRun| {
            // A second player's joining changes a run's code, but it is the same run.
            let is_same = saved.run.code.with_companion() == code.with_companion();
            matches!(choice, RunChoice::Continue | RunChoice::GiveUp) || is_same
        };
        let claim =
            match (self.unfinished(problems), claim) {
                (Some(saved), claim) if is_asked_for(&saved) => {
                    let UnfinishedRun { mut run, assists, replay } = saved;
                    self.chosen = Some(RunLog { claim: claim?, assists, replay, ..RunLog::default() });
                    run.is_over |= choice == RunChoice::GiveUp;
                    return Ok(Opening::Resumed(Box::new(run)));
                }
                (None, Ok(claim)) => claim,
                (_, claim) => {
                    let file = self.writable().map(|profile| profile.runs().unfinished_file());
                    let cause =
                        claim.err().or(file.map(|file| Problem::in_file(&file, "another run is unfinished")));
                    problems.extend(cause.map(|cause| {
                        cause.survived("this one is scored, but cannot be left and gone on with")
                    }));
                    None
                }
            };
        self.chosen = Some(RunLog { claim, ..RunLog::default() });
        Ok(day.map_or(Opening::Unwritten(code), Opening::Daily))
    }

    /// Keeps what the player has picked on the errata screen for later runs.
    pub(super) fn choose_errata(&mut self, chosen: Errata, problems: &mut Vec<Problem>) {
        if let Some(profile) =
            self.writable().filter(|_| self.records.errata.is_some_and(|last| last != chosen))
        {
            let written = profile.runs().choose_errata(chosen, problems);
            problems.extend(written.err());
        }
    }

    /// Takes note that a game has begun, on content with that `digest`. If it is the chosen run and `counts`, it is
    /// kept from here on.
    pub(super) fn begin(&mut self, start: &Start, digest: u64, counts: bool) {
        (self.playing, self.news) = (self.chosen.take().filter(|_| counts), None);
        if let Some(log) = &mut self.playing {
            if log.replay.bytes().is_empty() {
                log.transcript = Transcript::headed(digest);
            }
            log.transcript.start(start);
            log.assists = log.assists.with_the_help_of(start.assists);
        }
    }

    pub(super) fn tick(&mut self, inputs: Inputs) {
        self.playing.iter_mut().for_each(|log| log.transcript.tick(inputs));
    }

    pub(super) fn party(&mut self, change: PartyChange) {
        self.playing.iter_mut().for_each(|log| log.transcript.party(change));
    }

    pub(super) fn assists(&mut self, assists: Assists) {
        if let Some(log) = &mut self.playing {
            log.transcript.assists(assists);
            log.assists = log.assists.with_the_help_of(assists);
        }
    }

    /// Whether the run being played can be left and gone on with.
    pub(super) fn saves(&self) -> bool {
        self.playing.as_ref().is_some_and(|log| log.claim.is_some())
    }

    pub(super) fn save(&mut self, run: Run, problems: &mut Vec<Problem>) -> Result<(), Problem> {
        let log = self.playing.as_mut().filter(|log| log.claim.is_some());
        let Some((log, profile)) = log.zip(self.profile.as_ref()) else { return Ok(()) };
        profile.runs().put_by(Some(log.saved(run)), problems)
    }

    /// Scores a run that has ended, in a game whose hash is now `hash`. The end is saved first, and the run forgotten
    /// last, so that a kill between two writes neither undoes the death nor loses the score.
    pub(super) fn end(&mut self, run: Run, hash: u64, problems: &mut Vec<Problem>) {
        let saved = self.save(run.clone(), problems);
        problems.extend(saved.err());
        let Some(mut log) = self.playing.take() else { return };
        log.transcript.hash(hash);
        (0..TICKS_AFTER_THE_END).for_each(|_| log.transcript.tick(Inputs::default()));
        let UnfinishedRun { run, assists, replay } = log.saved(run);
        let (record, before) = (RunRecord::of(&run, assists), self.records.clone());
        let entered = self.writable().map(|profile| {
            let records = profile.runs().enter(&record, &replay, problems)?;
            log.claim.iter().try_for_each(|_| profile.runs().put_by(None, problems)).map(|()| records)
        });
        match entered {
            Some(Ok(records)) => self.records = records,
            Some(Err(problem)) => return problems.push(problem),
            None => return,
        }
        self.news = Some(RunNews {
            place: self.records.place_of(&record),
            unlocked: self.records.pool().words().filter(|&word| !before.pool().has(word)).collect(),
            opens_errata: before.errata.is_none() && self.records.errata.is_some(),
        });
    }

    /// The replay of that place in the table, from 0.
    pub(super) fn replay(&self, place: usize) -> Option<Result<Replay, Problem>> {
        Some(self.profile.as_ref()?.runs().replay(self.records.best.get(place)?))
    }

    fn unfinished(&self, problems: &mut Vec<Problem>) -> Option<UnfinishedRun> {
        let read = self.profile.as_ref()?.runs().unfinished();
        read.map_err(|problem| problems.push(problem.survived("it will not be written over"))).ok()?
    }

    fn writable(&self) -> Option<&Profile> {
        self.profile.as_ref().filter(|_| !self.is_read_only)
    }
}
