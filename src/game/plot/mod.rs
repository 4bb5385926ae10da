//! Plays a plot: its speeches in turn, and the stage directions between them.

mod set;

use std::sync::Arc;

use glam::IVec2;
use serde::Serialize;

use super::Event;
use super::controls::Controls;
use super::outbox::Outbox;
use super::reading::Reading;
use super::screens::ScreenStack;
use super::screens::options::OptionsScreen;
use super::script::{Beat, Direction, ENDING, INTRO, Text};
use crate::console::Rect;
use crate::input::{Action, Input};
use crate::rules::Difficulty;
pub(crate) use set::{EMOTE_TICKS, Piece, PieceLook, Set};

pub const SKIP_BUTTON: Rect = Rect::new(524, 3, 112, 18);
pub const OPTIONS_BUTTON: Rect = Rect::new(4, 3, 144, 18);

/// Presses in this many ticks from the start of a plot were meant for the fight before it.
const GUARD: u32 = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Plot {
    pub reading: Reading,
    pub set: Set,
    /// The time on the set's clock at which the present beat began.
    beat_began: u32,
    /// The options, and the screens that they lead to. The plot stands still behind them.
    pub(crate) screens: ScreenStack,
}

impl Plot {
    pub(super) fn new(text: Arc<Text>, set: Set) -> Self {
        Self { reading: Reading::new(text), set, beat_began: 0, screens: ScreenStack::default() }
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

    /// Whether confirm would end a speech now.
    pub(super) fn heeds_confirm(&self) -> bool {
        self.set.now >= GUARD && self.reading.speech().is_some() && self.screens.is_empty()
    }

    /// Whether a click would go to a button, and not to the speech.
    pub(super) fn is_on_a_button(input: &Input) -> bool {
        is_on(SKIP_BUTTON, input) || is_on(OPTIONS_BUTTON, input)
    }

    /// `difficulty` is the campaign's, which the options show.
    pub(super) fn step(&mut self, controls: &mut Controls, difficulty: Difficulty, out: &mut Outbox) {
        if !self.screens.is_empty() {
            self.screens.step(controls, out);
            return;
        }
        let (clicked, input) = (controls.take(Action::Click), *controls.buttons.input());
        if (controls.take(Action::Map) || (clicked && is_on(OPTIONS_BUTTON, &input))) && self.set.now >= GUARD
        {
            out.tell(Event::MenuOpened);
            return self.screens.open(OptionsScreen::new(controls.motors, Some(difficulty)));
        }
        if controls.take(Action::Pause) || (clicked && is_on(SKIP_BUTTON, &input)) {
            out.tell(Event::Picked);
            self.skip();
        } else if (controls.take(Action::Confirm) || clicked) && self.heeds_confirm() {
            self.finish_beat(out);
            out.tell(Event::SpeechEnded);
        }
        while self.time_left() == Some(0) {
            self.finish_beat(out);
        }
        self.set.now += 1;
    }

    /// The ticks until the present beat ends by itself, if it will.
    fn time_left(&self) -> Option<u32> {
        let ends = match self.reading.text.beats.get(self.reading.beat)? {
            Beat::Say(_) => self.beat_began + self.reading.speech_ticks()?,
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
        self.reading.advance();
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

fn is_on(button: Rect, input: &Input) -> bool {
    input.pointer.is_some_and(|at| button.contains(IVec2::new(at.x.into(), at.y.into())))
}
