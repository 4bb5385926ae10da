//! The story mode: play across the world's maps, with plots, shrines and saves.

mod barks;
mod checkpoint;
mod finds;
mod gifts;
mod journey;
mod meeting;
mod progress;
mod save;
mod shrine;
mod story;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

pub use finds::{Collection, Count};
pub use save::Save;

use super::menu::Decision;
use super::outbox::Outbox;
use super::play::{Play, Report};
use super::plot::Plot;
use super::screens::blank::BlankScreen;
use super::screens::options::OptionsScreen;
use super::screens::pause::PauseItem;
use super::script::INTRO;
use super::seats::Seats;
use super::{CannotStart, Credits, Opening, Request, Start, Trial, World};
use crate::field::{self, Field, FieldAssists, HeroEvent, HeroId, WordEvent};
use crate::level::{ThingId, ThingKind};
use crate::rules::Difficulty;
use checkpoint::{Checkpoint, Destination};
use meeting::Meeting;
use progress::{OwedPlot, Progress};

/// What a campaign is showing. The field stands still in all but play.
#[derive(Clone, Debug, Serialize)]
pub enum Scene {
    Play,
    Plot(Box<Plot>),
    Credits(Credits),
    Trial(Box<Trial>),
}

#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    #[serde(skip)]
    world: Arc<World>,
    pub scene: Scene,
    pub play: Play,
    pub progress: Progress,
    /// Where the party is bound, or last arrived.
    destination: Destination,
    /// The seed of the next field.
    seed: u64,
    /// What has been looked up for a bark since the game was opened.
    met: BTreeSet<Meeting>,
    /// Whether the player is led in and taught more than finds, as in the whole story but not on a single map.
    pub(crate) is_guided: bool,
}

impl Campaign {
    pub(super) fn new(world: Arc<World>, start: &Start) -> Result<Self, CannotStart> {
        let mut progress = progress_at(start, &world);
        let gifts = progress.claim_gifts(&world);
        gifts.iter().for_each(|&item| _ = progress.roster.build.collect(item));
        let destination = progress.checkpoint.destination(&world);
        let level = world
            .level(&destination.area)
            .ok_or_else(|| CannotStart::UnknownLevel(destination.area.clone()))?;
        let memory = progress.visit(level).memory.clone();
        let field = Field::new(
            level.after(&progress.seen),
            progress.roster.clone(),
            progress.difficulty,
            &memory,
            destination.arrival,
            start.seed,
        );
        let mut campaign = Self {
            world,
            scene: Scene::Play,
            play: Play::new(field, PauseItem::Map),
            progress,
            destination,
            seed: start.seed.wrapping_add(1),
            met: BTreeSet::new(),
            is_guided: start.opening == Opening::Campaign,
        };
        campaign.play.popups.restore(std::mem::take(&mut campaign.progress.untold), &campaign.world.script);
        campaign.explore();
        campaign.begin_owed_plot();
        if campaign.is_guided && campaign.is_playing() {
            campaign.teach("opening");
        }
        if !gifts.is_empty() {
            campaign.teach_sentence();
            campaign.teach("owed_words");
        }
        Ok(campaign)
    }

    pub(super) fn step(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        self.play.begin_tick();
        self.progress.ticks = self.progress.ticks.saturating_add(u64::from(!self.progress.finished));
        match &mut self.scene {
            Scene::Play => self.step_play(seats, assists, out),
            Scene::Trial(_) => self.stand_trial(seats.of(self.play.user), out),
            Scene::Plot(plot) => {
                plot.step(seats.either(), self.progress.difficulty, out);
                if plot.reading.is_over() {
                    self.end_plot(out);
                }
            }
            Scene::Credits(credits) => {
                if credits.step(seats.either()) {
                    out.ask(Request::Title);
                }
            }
        }
        self.play.end_tick(seats);
    }

    fn step_play(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        let report = self.play.step(seats, assists, out);
        self.progress.count_bosses(self.play.field_events().unwrap_or_default());
        match report {
            Some(Report::Played { party_fell }) => {
                self.progress.deaths = self.progress.deaths.saturating_add(party_fell.into());
                self.answer_field(out);
                self.interrupt(out);
            }
            Some(Report::Menu(decision)) => {
                decision.into_iter().for_each(|decision| self.carry_out(decision, out));
                self.interrupt(out);
            }
            Some(Report::Left) => self.arrive(out),
            Some(Report::Mourned) => self.revive(out),
            None => {}
        }
    }

    fn answer_field(&mut self, out: &mut Outbox) {
        self.keep_lines_in_order();
        self.progress.spot_finds(&self.play.field);
        for index in 0..self.play.field.events().len() {
            match self.play.field.events()[index] {
                field::Event::Hero(hero, event) => self.answer_hero(hero, event, out),
                field::Event::RoomEntered(_) => self.explore(),
                field::Event::Word(WordEvent::Silenced(word)) if self.is_guided => self.bark_at_thief(word),
                _ => {}
            }
        }
        if self.is_guided {
            self.bark_at_strangers();
        }
    }

    /// Does what a hero's event means beyond its own area.
    fn answer_hero(&mut self, hero: HeroId, event: HeroEvent, out: &mut Outbox) {
        match event {
            HeroEvent::WaystoneTouched(waystone) => self.touch_waystone(waystone, out),
            HeroEvent::PassageEntered(passage) => self.take_passage(passage),
            HeroEvent::EdgeReached { beyond } => self.cross_edge(beyond),
            HeroEvent::StoryReached(story) => self.tell(story),
            HeroEvent::Used(thing) => self.make_use_of(hero, thing, out),
            HeroEvent::Collected { item, .. } => self.find(item, out),
            HeroEvent::UltimateReady(_) if self.is_guided => self.teach("ultimate"),
            _ => {}
        }
    }

    fn make_use_of(&mut self, hero: HeroId, thing: ThingId, out: &mut Outbox) {
        if self.is_playing() {
            self.play.user = hero;
        }
        match self.play.field.level().thing(thing).kind {
            ThingKind::Waystone { .. } if self.is_playing() => self.show_map(true, out),
            ThingKind::Shrine { trial } if self.is_playing() => self.enter_shrine(thing, trial, out),
            ThingKind::Blank { .. } if self.is_playing() => {
                self.play.open(BlankScreen::new(&self.play.field, thing), out)
            }
            ThingKind::Blank { .. } => {}
            _ => self.tell(thing),
        }
    }

    /// Does the campaign's part of what was decided on a screen.
    fn carry_out(&mut self, decision: Decision, out: &mut Outbox) {
        match decision {
            Decision::ShowMap => self.show_map(false, out),
            Decision::ShowOptions(motors) => {
                self.play.open(OptionsScreen::new(motors, Some(self.progress.difficulty)), out)
            }
            Decision::Travel { area, waystone } => self.travel(&area, waystone, out),
            Decision::TakeUpgrade(upgrade) => self.explain(upgrade),
            Decision::EditBlank(..) => self.teach("blank"),
            Decision::RaiseSpell(_)
            | Decision::SwapSpells(..)
            | Decision::PlaceWord(..)
            | Decision::TakeWord(_)
            | Decision::ShowSentences
            | Decision::ShowRunes
            | Decision::ShowSpellOrder
            | Decision::StartOver
            | Decision::ShowCredits
            | Decision::ChooseWord(..)
            | Decision::AskToGiveUp
            | Decision::GiveUp
            | Decision::BeginTrial
            | Decision::LeaveTrial => {}
        }
    }

    /// Stops play for what is due: a level's upgrade, then a plot, then a rune.
    fn interrupt(&mut self, out: &mut Outbox) {
        match self.scene {
            Scene::Play if self.play.owes_upgrade() => {
                self.play.offer_upgrade(out).into_iter().for_each(|upgrade| self.explain(upgrade))
            }
            Scene::Play if self.play.is_at_ease() && !self.progress.owed.is_empty() => self.begin_owed_plot(),
            Scene::Play if self.play.is_at_ease() => self.play.offer_rune(out),
            _ => {}
        }
    }

    /// A save of this moment. It goes on from the last waystone.
    pub(super) fn save(&self) -> Save {
        let mut progress = self.progress.clone();
        progress.put_by(&self.play.field, self.play.field.roster_for_retry());
        progress.untold = self.play.popups.untold();
        Save { version: Save::VERSION, progress }
    }

    fn ask_to_save(&self, out: &mut Outbox) {
        out.ask(Request::Save(Box::new(self.save())));
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.progress.difficulty = difficulty;
        self.play.field.stage.difficulty = difficulty;
    }

    pub(super) fn swap_world(&mut self, world: Arc<World>) {
        self.world = world;
        self.play.popups.reload(&self.world.script);
        if let Scene::Plot(plot) = &mut self.scene {
            plot.reading.reload(&self.world.script);
        }
        self.renew_field();
    }

    /// Whether the field is running, with nothing over it but text.
    pub fn is_playing(&self) -> bool {
        matches!(self.scene, Scene::Play) && self.play.is_running()
    }

    /// Whether it shows the field, and not a plot, a shrine's trial or the credits.
    pub(crate) fn is_in_the_field(&self) -> bool {
        matches!(self.scene, Scene::Play)
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// The name of the map that the party is on.
    pub fn area(&self) -> &str {
        &self.play.field.level().name
    }
}

/// The progress that a campaign begins with: the save's, or a new game's, moved to the map that is asked for.
fn progress_at(start: &Start, world: &World) -> Progress {
    let mut progress = start.save.as_ref().map(|save| save.progress.clone()).unwrap_or_default();
    progress.mend(&world.levels);
    progress.roster.seat(start.players);
    if start.save.is_none() {
        progress.roster.receive(&world.premise.gifts);
    }
    progress.roster.receive(&start.gifts);
    progress.difficulty = start.difficulty.unwrap_or(progress.difficulty);
    match &start.opening {
        Opening::Level(name) if *name != progress.checkpoint.area => {
            progress.checkpoint = Checkpoint::start_of(name)
        }
        Opening::Campaign if start.save.is_none() => {
            progress.checkpoint = Checkpoint::start_of(world.premise.first_area());
            progress.owed.push_back(OwedPlot { text: INTRO.into(), origin: None });
        }
        Opening::Campaign if !progress.checkpoint.is_in(world) => {
            progress.checkpoint =
                progress.known_waystone(world).unwrap_or(Checkpoint::start_of(world.premise.first_area()));
        }
        _ => {}
    }
    progress
}
