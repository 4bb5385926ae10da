//! The Oni Trial as a scene: a duel, the menus round it, and the reason it is being played.

use serde::{Deserialize, Serialize};

use super::controls::Controls;
use super::event::Outbox;
use super::menu::trial::{self as pages, TrialPage};
use super::menu::{Item, Menu, Menus, Page};
use super::{Event, Request, SceneName};
use crate::duel::{self, Duel, DuelControls, Outcome, Tape};
use crate::input::Action;
use crate::level::ObjectId;
use crate::rules::trial::Course;
use crate::rules::yaku::Points;

/// A row of the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: Points,
    /// How many oni fell.
    pub felled: usize,
    pub best_hit: Points,
    pub best_row: u32,
}

/// A finished trial, with all that it takes to watch it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub standing: Standing,
    pub seed: u64,
    pub replay: Tape,
}

#[derive(Clone, Debug, Serialize)]
pub enum Occasion {
    /// Nobody fights: the score table is shown, and the way in.
    Hall(Vec<Standing>),
    /// A full trial, for a place in the table.
    Contest,
    /// A trial from the table, played again by its tape.
    Rerun(Tape),
    /// By its object, which a live reload does not move.
    Shrine(ObjectId),
}

#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    pub duel: Duel,
    pub occasion: Occasion,
    menus: Option<Menus>,
    seed: u64,
    duel_controls: DuelControls,
    tape: Tape,
    duel_ran: bool,
}

impl Trial {
    fn new(occasion: Occasion, course: Course, seed: u64, menu: Option<Menu>) -> Self {
        Self {
            duel: Duel::new(course, seed),
            occasion,
            menus: menu.map(Menus::new),
            seed,
            duel_controls: DuelControls::default(),
            tape: Tape::default(),
            duel_ran: false,
        }
    }

    pub(super) fn hall(table: &[Standing]) -> Self {
        Self::new(Occasion::Hall(table.into()), Course::Full, 0, Some(pages::hall(table.len())))
    }

    pub(super) fn contest(seed: u64) -> Self {
        Self::new(Occasion::Contest, Course::Full, seed, None)
    }

    pub(super) fn rerun(record: &Record) -> Self {
        Self::new(Occasion::Rerun(record.replay.clone()), Course::Full, record.seed, None)
    }

    pub(super) fn at_shrine(shrine: ObjectId, course: Course, seed: u64) -> Self {
        Self::new(Occasion::Shrine(shrine), course, seed, Some(pages::lesson(true)))
    }

    /// Says whether the player has left it.
    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) -> bool {
        self.duel_ran = false;
        if self.menus.is_some() {
            return self.work_menus(controls, out);
        }
        let held = match &self.occasion {
            Occasion::Rerun(tape) => match tape.at(self.duel.tick) {
                Some(held) if !controls.take_back() => held,
                _ => return true,
            },
            _ if controls.take(Action::Pause) => {
                self.menus = Some(Menus::new(pages::pause()));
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
        self.menus = Some(Menus::new(pages::results(may_retry)));
    }

    fn work_menus(&mut self, controls: &mut Controls, out: &mut Outbox) -> bool {
        let Some(menus) = &mut self.menus else { return false };
        let was_paused = menus.front().is_some_and(|menu| menu.page == Page::Trial(TrialPage::Pause));
        match (menus.step(controls, out), &self.occasion) {
            (Some(Item::Lesson), _) => menus.open(pages::lesson(!was_paused)),
            (Some(Item::Scoring), _) => menus.open(pages::scoring()),
            (Some(Item::Watch(place)), _) => out.ask(Request::Watch(place)),
            (Some(Item::Fight), Occasion::Shrine(_)) => {
                *self = Self::new(self.occasion.clone(), self.duel.course, self.seed.wrapping_add(1), None);
                self.duel_controls.leave_menu();
            }
            (Some(Item::Fight), _) => out.ask(Request::Trial),
            (Some(Item::Withdraw), _) => return true,
            _ if menus.front().is_some() => {}
            _ if was_paused => {
                self.menus = None;
                self.duel_controls.leave_menu();
            }
            _ => return true,
        }
        false
    }

    /// Where the player goes on leaving a trial that is a game of its own.
    pub(super) fn way_out(&self) -> Request {
        if matches!(self.occasion, Occasion::Hall(_)) { Request::Title } else { Request::Hall }
    }

    pub(super) fn scene(&self) -> SceneName {
        match self.menu() {
            None => SceneName::Duel,
            Some(_) if self.duel.outcome.is_some() => SceneName::Duel,
            Some(_) if self.duel.tick == 0 && !matches!(self.occasion, Occasion::Contest) => SceneName::Hall,
            Some(_) => SceneName::Pause,
        }
    }

    pub fn menu(&self) -> Option<&Menu> {
        self.menus.as_ref()?.front()
    }

    pub fn is_playing(&self) -> bool {
        self.menus.is_none()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.duel.outcome == Some(Outcome::Won)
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
