//! The Oni Trial as a scene: a duel, the menus round it, and the reason it is being played.

mod record;

use serde::Serialize;

pub use record::{Record, Standing};

use super::controls::Controls;
use super::menu::Decision;
use super::outbox::Outbox;
use super::screens::hall::HallScreen;
use super::screens::lesson::LessonScreen;
use super::screens::results::ResultsScreen;
use super::screens::trial_pause::TrialPauseScreen;
use super::screens::{Screen, ScreenStack};
use super::{Event, Request};
use crate::duel::{self, Duel, DuelControls, Tape, TrialEnd};
use crate::input::Action;
use crate::level::ObjectId;
use crate::rules::trial::Course;

#[derive(Clone, Debug, Serialize)]
pub enum Occasion {
    /// Nobody fights: the score table is shown, and the way in.
    Hall(Vec<Standing>),
    /// A full trial, for a place in the table.
    Contest,
    /// A trial from the table, played again by its tape.
    Rerun(Tape),
    /// A short trial for a rune. The shrine is known by its object id, which a live reload does not move.
    Shrine(ObjectId),
}

#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    pub duel: Duel,
    pub occasion: Occasion,
    /// The duel stands still while any of these is open.
    screens: ScreenStack,
    seed: u64,
    duel_controls: DuelControls,
    tape: Tape,
    duel_ran: bool,
}

impl Trial {
    fn new(occasion: Occasion, course: Course, seed: u64, screens: ScreenStack) -> Self {
        Self {
            duel: Duel::new(course, seed),
            occasion,
            screens,
            seed,
            duel_controls: DuelControls::default(),
            tape: Tape::default(),
            duel_ran: false,
        }
    }

    pub(super) fn hall(table: &[Standing]) -> Self {
        Self::new(
            Occasion::Hall(table.into()),
            Course::Full,
            0,
            ScreenStack::of(HallScreen::new(table.len())),
        )
    }

    pub(super) fn contest(seed: u64) -> Self {
        Self::new(Occasion::Contest, Course::Full, seed, ScreenStack::default())
    }

    pub(super) fn rerun(record: &Record) -> Self {
        Self::new(Occasion::Rerun(record.replay.clone()), Course::Full, record.seed, ScreenStack::default())
    }

    pub(super) fn at_shrine(shrine: ObjectId, course: Course, seed: u64) -> Self {
        Self::new(Occasion::Shrine(shrine), course, seed, ScreenStack::of(LessonScreen::before_a_trial()))
    }

    /// Runs one tick, and says whether the player has left the trial.
    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) -> bool {
        self.duel_ran = false;
        if !self.screens.is_empty() {
            return self.work_screens(controls, out);
        }
        let held = match &self.occasion {
            Occasion::Rerun(tape) => match tape.at(self.duel.tick) {
                Some(held) if !controls.take_back() => held,
                _ => return true,
            },
            _ if controls.take(Action::Pause) => {
                self.screens.open(TrialPauseScreen::new());
                out.tell(Event::MenuOpened);
                return false;
            }
            _ => self.duel_controls.read(controls.buttons.input()),
        };
        self.tape.push(held);
        self.duel.step(held);
        self.duel_ran = true;
        if self.duel.outcome.is_some() {
            self.finish(out);
        }
        false
    }

    fn finish(&mut self, out: &mut Outbox) {
        let may_retry = match self.occasion {
            Occasion::Contest => {
                let record = Record { standing: self.standing(), seed: self.seed, replay: self.tape.clone() };
                out.ask(Request::KeepScore(Box::new(record)));
                true
            }
            Occasion::Shrine(_) => !self.is_won(),
            Occasion::Hall(_) | Occasion::Rerun(_) => false,
        };
        self.screens.open(ResultsScreen::new(may_retry));
    }

    /// Runs one tick of the screens, and says whether the player has left the trial.
    fn work_screens(&mut self, controls: &mut Controls, out: &mut Outbox) -> bool {
        let was_paused = matches!(self.screen(), Some(Screen::TrialPause(_)));
        let decision = self.screens.step(controls, out);
        if decision == Some(Decision::BeginTrial) {
            self.begin_afresh(out);
            return false;
        }
        let is_back_in_play = self.screens.is_empty() && was_paused;
        if is_back_in_play {
            self.duel_controls.leave_menu();
        }
        decision == Some(Decision::LeaveTrial) || (self.screens.is_empty() && !is_back_in_play)
    }

    /// A shrine's trial begins within its campaign. Any other is a new game, which the runner must start.
    fn begin_afresh(&mut self, out: &mut Outbox) {
        let Occasion::Shrine(_) = self.occasion else { return out.ask(Request::Trial) };
        *self = Self::new(
            self.occasion.clone(),
            self.duel.course,
            self.seed.wrapping_add(1),
            ScreenStack::default(),
        );
        self.duel_controls.leave_menu();
    }

    /// Where the player goes on leaving a trial that is a game of its own.
    pub(super) fn way_out(&self) -> Request {
        if matches!(self.occasion, Occasion::Hall(_)) { Request::Title } else { Request::Hall }
    }

    /// The screen in front, if any is open.
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.front()
    }

    pub fn is_playing(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.duel.outcome == Some(TrialEnd::Won)
    }

    /// What happened in the duel in the last tick, if it ran.
    pub(crate) fn duel_events(&self) -> Option<&[duel::Event]> {
        self.duel_ran.then(|| self.duel.events())
    }

    pub fn standing(&self) -> Standing {
        let duel::Tally { score, best_hit, best_row, .. } = self.duel.tally;
        Standing { score, felled: self.duel.felled(), best_hit, best_row }
    }
}
