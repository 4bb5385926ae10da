//! Plays a plot: its speeches in turn, and the stage directions between them.

mod set;

use std::sync::Arc;

use serde::Serialize;

use super::Event;
use super::controls::Controls;
use super::outbox::Outbox;
use super::reading::Reading;
use super::script::{Beat, Direction, Text};
use crate::console::Rect;
use crate::input::Action;
pub(crate) use set::{EMOTE_TICKS, Guise, Piece, Set};

pub(crate) const INTRO: &str = "intro";
pub(crate) const ENDING: &str = "ending";
pub const SKIP_BUTTON: Rect = Rect::new(524, 3, 112, 18);

/// A speech in the intro stays for this long, and a little longer for each letter.
const GLANCE: u32 = 70;
const TICKS_A_LETTER: u32 = 3;
/// Presses this early in a plot were meant for the fight before it.
const GUARD: u32 = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Plot {
    pub reading: Reading,
    pub set: Set,
    /// The time on the set's clock at which the present beat began.
    beat_began: u32,
}

impl Plot {
    pub(super) fn new(text: Arc<Text>, set: Set) -> Self {
        Self { reading: Reading::new(text), set, beat_began: 0 }
    }

    pub(crate) fn is_intro(&self) -> bool {
        self.reading.text.id == INTRO
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.reading.text.id == ENDING
    }

    pub(super) fn grants_onimaru(&self) -> bool {
        self.reading.text.beats.contains(&Beat::Direct(Direction::GrantOnimaru))
    }

    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let clicked = controls.take(Action::Click);
        let on_skip = controls.pointer().is_some_and(|at| SKIP_BUTTON.contains(at));
        if controls.take(Action::Pause) || (clicked && on_skip) {
            out.tell(Event::Picked);
            self.skip();
        } else if (controls.take(Action::Confirm) || clicked) && self.set.now >= GUARD {
            self.press(out);
        }
        while self.time_left() == Some(0) {
            self.finish_beat(out);
        }
        self.reading.type_on(out);
        self.set.now += 1;
    }

    fn press(&mut self, out: &mut Outbox) {
        if self.reading.page().is_some() {
            if self.reading.is_typed() {
                self.beat_began = self.set.now;
            }
            self.reading.press(out);
        }
    }

    /// Ticks until the present beat ends by itself, if it will.
    fn time_left(&self) -> Option<u32> {
        let ends = match self.reading.text.beats.get(self.reading.beat)? {
            Beat::Say(page) if self.is_intro() => {
                self.beat_began + GLANCE + TICKS_A_LETTER * page.words.marks().len() as u32
            }
            Beat::Say(_) => return None,
            Beat::Direct(Direction::Wait { ticks }) => self.beat_began + ticks,
            Beat::Direct(Direction::Settle) => self.set.still_at(),
            Beat::Direct(_) => 0,
        };
        Some(ends.saturating_sub(self.set.now))
    }

    fn finish_beat(&mut self, out: &mut Outbox) {
        match self.reading.text.beats.get(self.reading.beat) {
            Some(Beat::Direct(Direction::Sound(name))) => out.tell(Event::SoundCalled(name.clone())),
            Some(Beat::Direct(direction)) => self.set.follow(direction),
            _ => {}
        }
        self.reading.turn();
        self.beat_began = self.set.now;
    }

    /// Runs in silence to the intro's last speech, or from there, as in any other plot, to the end.
    fn skip(&mut self) {
        let beats = &self.reading.text.beats;
        let last_speech = beats.iter().rposition(|beat| matches!(beat, Beat::Say(_)));
        let stop =
            last_speech.filter(|&last| self.is_intro() && last > self.reading.beat).unwrap_or(beats.len());
        while self.reading.beat < stop {
            self.set.now = self.set.now.saturating_add(self.time_left().unwrap_or(0));
            self.finish_beat(&mut Outbox::default());
        }
    }
}
