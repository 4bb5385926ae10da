//! Who gives a hero his input: a player, a replay or the bot.

use std::collections::VecDeque;

use crate::assets::story::Story;
use crate::bot::{Bot, Persona};
use crate::field::HeroId;
use crate::game::Game;
use crate::input::Inputs;
use crate::store::replay::{Replay, ReplayStep};

/// Who plays the first hero. A replay plays both.
pub enum Seat {
    /// Whoever is at the devices. In a headless run that is nobody.
    Player,
    Replay(Playback),
    Bot(Box<Bot>),
}

/// Who plays the second hero.
pub enum Partner {
    /// Whoever is at the second player's devices, or the replay in the first seat.
    Player,
    Bot(Box<Bot>),
}

impl Partner {
    /// The bot that plays beside another, on a game with that seed.
    pub(crate) fn bot(persona: Persona, seed: u64) -> Self {
        Self::Bot(Box::new(Bot::new(persona, seed).seated(HeroId::COMPANION)))
    }

    /// The bot that plays beside a player.
    pub(super) fn companion() -> Self {
        Self::Bot(Box::new(Bot::default().seated(HeroId::COMPANION).following()))
    }
}

impl Seat {
    pub(super) fn inputs(&mut self, game: &Game, story: &Story, devices: Inputs) -> Inputs {
        match self {
            Self::Player => devices,
            Self::Replay(playback) => playback.next_inputs().unwrap_or(devices),
            Self::Bot(bot) => Inputs([bot.input(game, story), devices.0[1]]),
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

    pub(super) fn ticks_left(&self) -> u64 {
        let ticks =
            |step: &ReplayStep| if let ReplayStep::Hold { ticks, .. } = *step { u64::from(ticks) } else { 0 };
        self.steps.iter().map(ticks).sum()
    }

    /// Whether the replay itself names the next game, or a change of party, before its next tick.
    pub(super) fn names_the_outcome(&self) -> bool {
        let between_ticks = self.steps.iter().take_while(|step| !matches!(step, ReplayStep::Hold { .. }));
        { between_ticks }.any(|step| matches!(step, ReplayStep::Start(_) | ReplayStep::Party(_)))
    }

    /// The next step, unless it takes a tick.
    pub(super) fn next_remark(&mut self) -> Option<ReplayStep> {
        self.steps.pop_front_if(|step| !matches!(step, ReplayStep::Hold { .. }))
    }

    fn next_inputs(&mut self) -> Option<Inputs> {
        let ReplayStep::Hold { ticks, inputs } = self.steps.front_mut()? else { return None };
        let inputs = *inputs;
        *ticks -= 1;
        if *ticks == 0 {
            self.steps.pop_front();
        }
        Some(inputs)
    }
}
