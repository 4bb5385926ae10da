//! What every top-down mode shares: a field, the texts over it, the pause, level-ups, fades and death.
//!
//! A mode owns a [`Play`] and steps it. What follows from a tick beyond the field, such as where a passage
//! leads or where the party comes back from death, is reported to the mode to decide.

mod barks;
mod menus;
mod popups;
mod turns;

use serde::Serialize;

pub(crate) use popups::{Popup, SLIDE_TICKS};
pub(super) use popups::{PopupSource, Untold};

use super::menu::Decision;
use super::outbox::Outbox;
use super::screens::ScreenStack;
use super::screens::pause::PauseItem;
use super::seats::Seats;
use crate::field::{self, Field, FieldAssists, Hero, HeroId};
use crate::input::{Action, Buttons};
use crate::rules::Build;
use popups::Popups;

/// The ticks that it takes to fade out, and again to fade in.
const FADE_TICKS: u32 = 10;
/// The ticks for which the fallen lie before the fade.
const MOURNING_TICKS: u32 = 98;

#[derive(Clone, Debug, Serialize)]
pub enum Phase {
    /// The players are in control, though a tutorial may have stopped time.
    Running,
    /// The field stands still behind these screens.
    Menu(ScreenStack),
    /// The field fades out, and the party will be somewhere else.
    Leaving { ticks_left: u32 },
    /// Every hero has fallen. The field creeps on with no one at the controls, and then fades out.
    Mourning { ticks_left: u32 },
}

/// What a tick of play leaves for its mode to answer.
pub(super) enum Report {
    /// The field ran under the players' control, and has events to be answered.
    Played { party_fell: bool },
    /// A menu was worked or asked for. Whatever part of the decision every mode shares has been carried out.
    Menu(Option<Decision>),
    /// The field has faded out after [`Play::leave`]. The mode must [`Play::resume`].
    Left,
    /// The field has faded out after a death. The mode must [`Play::resume`], or end.
    Mourned,
}

#[derive(Clone, Debug, Serialize)]
pub struct Play {
    pub field: Field,
    pub popups: Popups,
    pub phase: Phase,
    /// The ticks of fading in that are left.
    fading_in: u32,
    field_ran: bool,
    /// The item of the pause menu that is the mode's own.
    own_item: PauseItem,
    /// Whether a find has made it worth asking what to do with the runes.
    owes_rune_choice: bool,
    /// The hero who last used a blank, a waystone or a shrine.
    pub(super) user: HeroId,
}

impl Play {
    pub(super) fn new(field: Field, own_item: PauseItem) -> Self {
        let mut play = Self {
            field,
            popups: Popups::default(),
            phase: Phase::Running,
            fading_in: 0,
            field_ran: false,
            own_item,
            owes_rune_choice: false,
            user: HeroId::LEADER,
        };
        play.hush_for_fight();
        play
    }

    /// A mode calls this first in every tick, even one in which it shows something else.
    pub(super) fn begin_tick(&mut self) {
        self.field_ran = false;
        self.fading_in = self.fading_in.saturating_sub(1);
    }

    /// A mode calls this last in every tick, so that presses made while the field stands still never reach it.
    pub(super) fn end_tick(&self, seats: &mut Seats) {
        if !self.field_ran {
            seats.buttons().for_each(Buttons::forget);
        }
    }

    pub(super) fn step(
        &mut self,
        seats: &mut Seats,
        assists: FieldAssists,
        out: &mut Outbox,
    ) -> Option<Report> {
        match &mut self.phase {
            Phase::Running => self.run(seats, assists, out),
            Phase::Menu(_) => {
                let controls = match self.seat_in_charge() {
                    Some(seat) => seats.of(seat),
                    None => seats.either(),
                };
                Some(Report::Menu(self.work_screens(controls, out)))
            }
            Phase::Leaving { ticks_left } => count_down(ticks_left).then_some(Report::Left),
            Phase::Mourning { ticks_left } => {
                if count_down(ticks_left) {
                    return Some(Report::Mourned);
                }
                self.run_field([], assists);
                None
            }
        }
    }

    fn run(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) -> Option<Report> {
        if seats.take_from_either(Action::Pause) {
            self.open(self.pause_screen(), out);
            return None;
        }
        if seats.take_from_either(Action::Map) {
            return Some(Report::Menu(Some(Decision::ShowMap)));
        }
        let mut confirmed = false;
        for hero in self.field.party.heroes.iter().filter(|hero| self.confirm_is_for_text(hero)) {
            let controls = seats.of(hero.id);
            confirmed |= controls.take(Action::Confirm) || controls.take(Action::Click);
        }
        self.popups.step(confirmed, out);
        if self.popups.stops_time() {
            return None;
        }
        self.run_field(seats.buttons(), assists);
        self.popups.rest();
        self.hush_for_fight();
        let party_fell = !self.field.party.heroes.any_alive();
        if party_fell {
            self.popups.clear_for_death();
            self.phase = Phase::Mourning { ticks_left: MOURNING_TICKS + FADE_TICKS };
        }
        Some(Report::Played { party_fell })
    }

    fn run_field<'a>(&mut self, buttons: impl IntoIterator<Item = &'a mut Buttons>, assists: FieldAssists) {
        self.field.step(buttons, assists);
        self.field_ran = true;
    }

    fn hush_for_fight(&mut self) {
        self.popups.hold_barks(self.field.boss_scene().is_some());
        if !self.field.is_at_rest() {
            self.popups.interrupt();
        }
    }

    /// Begins to fade out, unless the party has fallen.
    pub(super) fn leave(&mut self) {
        if self.field.party.heroes.any_alive() {
            self.phase = Phase::Leaving { ticks_left: FADE_TICKS };
        }
    }

    /// Fades in on the field, and gives the players control.
    pub(super) fn resume(&mut self) {
        (self.phase, self.fading_in) = (Phase::Running, FADE_TICKS);
        self.hush_for_fight();
    }

    /// Whether that hero's confirm goes to an open text. Facing a gap it is a leap, unless time has stopped.
    pub(crate) fn confirm_is_for_text(&self, hero: &Hero) -> bool {
        self.popups.stops_time() || (self.popups.open().is_some() && !self.field.leap_comes_first(hero))
    }

    /// Whether the field is running under the players' control, with nothing over it but text.
    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running) && !self.popups.stops_time()
    }

    /// How far the field has faded, from 0 to 1.
    pub fn darkness(&self) -> f32 {
        let ticks = match self.phase {
            Phase::Leaving { ticks_left } | Phase::Mourning { ticks_left } => {
                FADE_TICKS.saturating_sub(ticks_left)
            }
            Phase::Running | Phase::Menu(_) => self.fading_in,
        };
        ticks as f32 / FADE_TICKS as f32
    }

    /// What happened in the field in the last tick, if it ran.
    pub fn field_events(&self) -> Option<&[field::Event]> {
        self.field_ran.then(|| self.field.events())
    }

    /// The hero whose fall in the last tick left none standing, if there was one.
    pub fn last_to_fall(&self) -> Option<HeroId> {
        self.field.last_to_fall().filter(|_| self.field_ran)
    }

    /// What the party has earned and found.
    pub fn build(&self) -> &Build {
        &self.field.party.build
    }
}

/// Takes a tick off, and says whether it was the last.
fn count_down(ticks_left: &mut u32) -> bool {
    *ticks_left = ticks_left.saturating_sub(1);
    *ticks_left == 0
}
