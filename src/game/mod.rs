//! The modes, their screens and the story. Nothing here touches a clock, a file or a device.

mod campaign;
mod controls;
mod credits;
pub mod endless;
mod event;
mod gif_style;
pub mod menu;
mod modes;
mod options;
mod outbox;
mod party_change;
mod play;
pub mod plot;
mod premise;
mod reading;
mod rematch;
mod request;
pub mod screens;
pub mod script;
mod seats;
mod second_seat;
mod slots;
mod speeches;
mod start;
mod state;
mod times;
mod title;
mod trial;

use std::sync::Arc;

use serde::Serialize;

pub use campaign::{Campaign, Collection, Count, Save, Scene};
pub use gif_style::GifStyle;
pub use options::{Motors, Options, Setting};
pub use party_change::PartyChange;
pub use play::{Phase, Play};
pub use premise::Premise;
pub use reading::Reading;
pub use rematch::Rematch;
pub use request::{Binding, BindingPlace, Device, Joiner, Request, Scheme, Tool};
pub use script::Script;
pub use slots::{SaveSlots, Slot, SlotState};
pub use start::{Opening, Start, World};
pub use state::SceneName;
pub use times::{BestTimes, Splits};
pub use trial::{Occasion, Standing, Trial};

pub(crate) use credits::Credits;
pub(crate) use event::Event;
pub(crate) use modes::Modes;
pub(crate) use options::{Assists, Nudge, Value};
pub(crate) use play::{Popup, SLIDE_TICKS};
pub(crate) use slots::Summary;
pub(crate) use start::CannotStart;
pub(crate) use trial::Record;

use crate::field::FieldAssists;
use crate::input::Input;
use crate::rules::{Difficulty, Percent};
use endless::{Endless, Run};
use outbox::Outbox;
use screens::Screen;
use seats::Seats;
use title::Title;

#[derive(Clone, Debug, Serialize)]
pub enum Mode {
    Title(Box<Title>),
    Campaign(Box<Campaign>),
    Rematch(Box<Rematch>),
    Endless(Box<Endless>),
    Trial(Box<Trial>),
}

/// The whole simulation. The same world, start and inputs always give the same game.
#[derive(Clone, Debug, Serialize)]
pub struct Game {
    tick: u64,
    mode: Mode,
    seats: Seats,
    /// The changes to the party since the last tick, which the next one tells of.
    changes: Vec<PartyChange>,
    assists: FieldAssists,
    #[serde(skip)]
    out: Outbox,
}

impl Game {
    pub fn new(world: Arc<World>, start: &Start) -> Result<Self, CannotStart> {
        let endless = |run| Ok(Mode::Endless(Box::new(Endless::new(Arc::clone(&world), run, start)?)));
        let mode = match &start.opening {
            Opening::Title(saves) => {
                Mode::Title(Box::new(Title::new(saves.clone(), start.difficulty.unwrap_or_default(), &world)))
            }
            Opening::Rematch => Mode::Rematch(Box::new(Rematch::new(&world, start)?)),
            Opening::Lobby(lobby) => Mode::Title(Box::new(Title::at_lobby(lobby.clone(), &world))),
            Opening::Unwritten(code) => endless(Run::new(*code))?,
            Opening::Daily(day) => endless(Run::daily(*day))?,
            Opening::Resumed(run) => endless(Run::clone(run))?,
            Opening::Duel => Mode::Trial(Box::new(Trial::contest(start.seed))),
            Opening::Hall(table) => Mode::Trial(Box::new(Trial::hall(table))),
            Opening::Rerun(record) => Mode::Trial(Box::new(Trial::rerun(record))),
            Opening::Campaign | Opening::Level(_) => Mode::Campaign(Box::new(Campaign::new(world, start)?)),
        };
        Ok(Self {
            tick: 0,
            mode,
            seats: Seats::new(start.motors, start.party_size()),
            changes: Vec::new(),
            assists: field_assists(start.assists),
            out: Outbox::default(),
        })
    }

    /// Runs one tick, with one input for each seat. One for a seat that nobody has taken is ignored.
    pub fn step(&mut self, inputs: &[Input]) {
        self.out.clear();
        self.out.events.extend(self.changes.drain(..).map(Event::PartyChanged));
        self.seats.update(inputs);
        match &mut self.mode {
            Mode::Title(title) => title.step(self.seats.either(), &mut self.out),
            Mode::Campaign(campaign) => campaign.step(&mut self.seats, self.assists, &mut self.out),
            Mode::Rematch(rematch) => rematch.step(&mut self.seats, self.assists, &mut self.out),
            Mode::Endless(endless) => endless.step(&mut self.seats, self.assists, &mut self.out),
            Mode::Trial(trial) => {
                let is_contest = matches!(trial.occasion, Occasion::Contest);
                let controls = if is_contest { self.seats.first_comer() } else { self.seats.either() };
                if trial.step(controls, &mut self.out) {
                    self.out.ask(trial.way_out());
                }
            }
        }
        self.tick += 1;
    }

    /// What happened outside the field in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    /// What the last tick asks of the runner, in order.
    pub fn requests(&self) -> &[Request] {
        &self.out.requests
    }

    pub(crate) fn set_assists(&mut self, assists: Assists) {
        self.assists = field_assists(assists);
    }

    /// The difficulty of whichever mode has one.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.play().map(|play| play.field.stage.difficulty)
    }

    /// Changes a campaign's difficulty. The other modes keep the one that they began on.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        if let Mode::Campaign(campaign) = &mut self.mode {
            campaign.set_difficulty(difficulty);
        }
    }

    /// Goes on in edited content. Progress is kept by object id, and the party stays where it is.
    pub fn swap_world(&mut self, world: Arc<World>) {
        match &mut self.mode {
            Mode::Campaign(campaign) => campaign.swap_world(world),
            Mode::Rematch(rematch) => rematch.swap_world(&world),
            Mode::Endless(endless) => endless.swap_world(world),
            Mode::Title(_) | Mode::Trial(_) => {}
        }
    }

    /// The ticks that have been run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        match &self.mode {
            Mode::Campaign(campaign) => Some(campaign),
            Mode::Title(_) | Mode::Rematch(_) | Mode::Endless(_) | Mode::Trial(_) => None,
        }
    }

    pub fn rematch(&self) -> Option<&Rematch> {
        let Mode::Rematch(rematch) = &self.mode else { return None };
        Some(rematch)
    }

    pub fn endless(&self) -> Option<&Endless> {
        let Mode::Endless(endless) = &self.mode else { return None };
        Some(endless)
    }

    /// The top-down play of whichever mode has any.
    pub fn play(&self) -> Option<&Play> {
        match &self.mode {
            Mode::Campaign(campaign) => Some(&campaign.play),
            Mode::Rematch(rematch) => Some(&rematch.play),
            Mode::Endless(endless) => Some(&endless.play),
            Mode::Title(_) | Mode::Trial(_) => None,
        }
    }

    /// The screen in front, if any is open.
    pub fn screen(&self) -> Option<&Screen> {
        match (&self.mode, self.trial()) {
            (Mode::Title(title), _) => title.screen(),
            (_, Some(trial)) => trial.screen(),
            _ => self.plot().and_then(|plot| plot.screens.front()).or(self.play()?.screen()),
        }
    }

    /// Whether the pause menu's tools are in front. Their pictures show the game behind the menus.
    pub fn is_at_tools(&self) -> bool {
        matches!(self.screen(), Some(Screen::Tools(_)))
    }

    /// Whether the pause menu is in front, or its tools.
    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.screen(), Some(Screen::Pause(_) | Screen::TrialPause(_) | Screen::Tools(_)))
    }

    /// The Oni Trial, whether it is played for itself or at a shrine.
    pub fn trial(&self) -> Option<&Trial> {
        match (&self.mode, self.campaign().map(|campaign| &campaign.scene)) {
            (Mode::Trial(trial), _) | (_, Some(Scene::Trial(trial))) => Some(trial),
            (Mode::Endless(endless), _) => endless.trial.as_deref(),
            _ => None,
        }
    }

    /// A save of this moment, if a campaign is being played.
    pub fn save(&self) -> Option<Save> {
        self.campaign().map(Campaign::save)
    }

    /// The run of the Unwritten as it would go on if it were left now, unless it is over or does not count.
    pub fn saved_run(&self) -> Option<Run> {
        self.endless()?.save()
    }

    /// Whether time is running, so that the pause action would stop it.
    pub fn is_playing(&self) -> bool {
        self.running_field().is_some() || self.trial().is_some_and(Trial::is_playing)
    }

    /// The top-down play, while its field runs under the players' control with nothing over it but text.
    pub(crate) fn running_field(&self) -> Option<&Play> {
        let is_in_front = self.trial().is_none() && self.campaign().is_none_or(Campaign::is_playing);
        self.play().filter(|play| play.is_running() && is_in_front)
    }

    /// Whether the game stands still behind a menu or a lesson.
    pub fn is_waiting(&self) -> bool {
        let is_lesson = self.campaign().is_some_and(Campaign::is_in_the_field)
            && self.play().is_some_and(|play| play.popups.stops_time());
        self.screen().is_some() || is_lesson
    }

    /// Whether the last hero has just fallen.
    pub(crate) fn is_mourning(&self) -> bool {
        self.play().is_some_and(|play| matches!(play.phase, Phase::Mourning { .. }))
    }

    /// Whether a player with these assists may rewind from this moment. No mode that keeps a score lets him.
    pub(crate) fn can_be_rewound(&self, assists: Assists) -> bool {
        let is_granted = assists.rewind || self.difficulty().is_some_and(Difficulty::grants_rewind);
        is_granted && self.campaign().is_some_and(Campaign::is_in_the_field) && !self.is_waiting()
    }

    /// Whether the story's ending has been seen, or the fourth boss of a Rematch or a run has fallen.
    pub(crate) fn is_won(&self) -> bool {
        self.campaign().is_some_and(|campaign| campaign.progress.finished)
            || self.rematch().is_some_and(Rematch::is_finished)
            || self.endless().is_some_and(Endless::is_won)
    }

    /// Whether the story's credits have rolled, or a Rematch, a run or a trial played for itself has ended.
    pub fn is_over(&self) -> bool {
        match &self.mode {
            Mode::Title(_) => false,
            Mode::Campaign(campaign) => matches!(&campaign.scene, Scene::Credits(c) if c.have_rolled()),
            Mode::Rematch(rematch) => rematch.is_finished() && rematch.play.screen().is_some(),
            Mode::Endless(endless) => endless.run.is_over && endless.play.screen().is_some(),
            Mode::Trial(trial) => trial.duel.outcome.is_some(),
        }
    }

    /// A digest of the whole simulation.
    pub fn hash(&self) -> u64 {
        let bytes = postcard::to_allocvec(self).expect("every sequence in the game knows its length");
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }
}

fn field_assists(assists: Assists) -> FieldAssists {
    FieldAssists { damage_taken: Percent(assists.damage_taken.into()), auto_fire: assists.auto_fire }
}
