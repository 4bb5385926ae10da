//! Who gives a hero his input: a player, a replay or the bot.

use std::collections::VecDeque;

use crate::assets::story::Story;
use crate::bot::Bot;
use crate::game::Game;
use crate::input::Input;
use crate::store::replay::{Replay, ReplayStep};

pub enum Seat {
    /// Whoever is at the devices. In a headless run that is nobody.
    Player,
    Replay(Playback),
    Bot(Box<Bot>),
}

impl Seat {
    pub(super) fn input(&mut self, game: &Game, story: &Story, devices: Input) -> Input {
        match self {
            Self::Player => devices,
            Self::Replay(playback) => playback.next_input().unwrap_or(devices),
            Self::Bot(bot) => bot.input(game, story),
        }
    }
}

/// What is left of a replay.
pub struct Playback {
    pub(super) file: String,
    pub(super) is_recording: bool,
    steps: VecDeque<ReplayStep>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { file: replay.file, is_recording: replay.has_start, steps: replay.steps.into() }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.steps.is_empty()
    }

    /// Whether the replay itself names the next game before its next tick.
    pub(super) fn is_about_to_start(&self) -> bool {
        let between_ticks = self.steps.iter().take_while(|step| !matches!(step, ReplayStep::Hold { .. }));
        { between_ticks }.any(|step| matches!(step, ReplayStep::Start(_)))
    }

    /// The next step, unless it takes a tick.
    pub(super) fn next_remark(&mut self) -> Option<ReplayStep> {
        self.steps.pop_front_if(|step| !matches!(step, ReplayStep::Hold { .. }))
    }

    fn next_input(&mut self) -> Option<Input> {
        let ReplayStep::Hold { ticks, input } = self.steps.front_mut()? else { return None };
        let input = *input;
        *ticks -= 1;
        if *ticks == 0 {
            self.steps.pop_front();
        }
        Some(input)
    }
}
