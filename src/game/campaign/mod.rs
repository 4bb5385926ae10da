//! A game in progress: the field, the scene that is over it, and the flow from one scene to the next.

mod journey;
mod pause;
mod shrine;
mod story;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::credits::Credits;
use super::event::Outbox;
use super::menu::{Menus, layout};
use super::plot::{INTRO, Plot};
use super::progress::{Owed, Progress};
use super::script::Kind;
use super::seats::Seats;
use super::{NoSuchLevel, Opening, Popups, Request, Save, Start, Trial, World};
use crate::field::{self, Field, FieldAssists, Hero, HeroEvent};
use crate::input::{Action, Buttons};
use crate::level::{ThingId, ThingKind};
use crate::rules::Build;
pub use journey::{Banner, Transit};

/// The map on which a new campaign begins.
const FIRST_AREA: &str = "forest";

#[derive(Clone, Debug, Serialize)]
pub enum Scene {
    Field,
    /// The field fades, and the party will be somewhere else.
    Transit(Transit),
    Menu(Menus),
    Plot(Box<Plot>),
    Credits(Credits),
    Trial(Box<Trial>),
}

#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    #[serde(skip)]
    world: Arc<World>,
    pub scene: Scene,
    pub field: Field,
    pub progress: Progress,
    pub popups: Popups,
    pub banner: Banner,
    /// Ticks of fading in that are left.
    dawn: u32,
    /// The seed of the next field.
    seed: u64,
    /// Whether it teaches what is not a find, as the campaign does and a single map does not.
    guided: bool,
    field_ran: bool,
}

impl Campaign {
    pub(super) fn new(world: Arc<World>, start: &Start) -> Result<Self, NoSuchLevel> {
        let mut progress = start.save.as_ref().map(|save| save.progress.clone()).unwrap_or_default();
        progress.mend(&world.levels);
        progress.roster.receive(&start.gifts);
        match &start.opening {
            Opening::Level(name) if *name != progress.checkpoint.area => {
                progress.checkpoint = journey::start_of(name);
            }
            Opening::Campaign if start.save.is_none() => {
                progress.checkpoint = journey::start_of(FIRST_AREA);
                progress.owed.push_back(Owed { text: INTRO.into(), origin: None });
            }
            _ => {}
        }
        if start.opening == Opening::Campaign && !progress.checkpoint.is_in(&world) {
            progress.checkpoint = progress.known_waystone(&world).unwrap_or(journey::start_of(FIRST_AREA));
        }
        let area = &progress.checkpoint.area;
        let level = world.level(area).ok_or_else(|| NoSuchLevel(area.clone()))?;
        let arrival = journey::beside_waystone(level, progress.checkpoint.waystone);
        let memory = progress.visit(level).memory.clone();
        let mut campaign = Self {
            field: Field::new(Arc::clone(level), progress.roster.clone(), &memory, arrival, start.seed),
            scene: Scene::Field,
            popups: Popups::default(),
            banner: Banner::default(),
            dawn: 0,
            seed: start.seed.wrapping_add(1),
            guided: start.opening == Opening::Campaign,
            field_ran: false,
            progress,
            world,
        };
        campaign.look_round();
        campaign.begin_owed_plot();
        if campaign.guided {
            campaign.banner.announce_area();
            if campaign.is_playing() {
                campaign.teach("opening", None);
            }
        }
        Ok(campaign)
    }

    pub(super) fn step(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        self.field_ran = false;
        self.dawn = self.dawn.saturating_sub(1);
        self.progress.ticks = self.progress.ticks.saturating_add(u64::from(!self.progress.finished));
        match &mut self.scene {
            Scene::Field => self.play(seats, assists, out),
            Scene::Transit(_) => self.journey(assists, out),
            Scene::Menu(_) => self.work_menus(seats.leader(), out),
            Scene::Trial(_) => self.stand_trial(seats.leader(), out),
            Scene::Plot(plot) => {
                plot.step(seats.leader(), out);
                if plot.reading.is_over() {
                    self.end_plot(out);
                }
            }
            Scene::Credits(credits) => {
                if credits.step(seats.leader()) {
                    out.ask(Request::Title);
                }
            }
        }
        if !self.field_ran {
            seats.buttons().for_each(Buttons::forget);
        }
    }

    fn play(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        if seats.leader().take(Action::Pause) {
            return self.open_menu(layout::pause(&self.build().spells), out);
        }
        if seats.leader().take(Action::Map) {
            let map = self.map(self.field.level().clone(), false);
            return self.open_menu(map, out);
        }
        let confirmed = self.field.party.heroes.iter().any(|hero| {
            let for_text = self.popups.stops_time()
                || (self.popups.open().is_some() && !self.field.leap_comes_first(hero));
            let controls = seats.of(hero.id);
            for_text && (controls.take(Action::Confirm) || controls.take(Action::Click))
        });
        self.popups.step(confirmed, out);
        if self.popups.stops_time() {
            return;
        }
        self.banner.run();
        self.run_field(seats.buttons(), assists);
        for index in 0..self.field.events().len() {
            match self.field.events()[index] {
                field::Event::Hero(_, event) => self.answer(event, out),
                field::Event::RoomEntered(_) => self.look_round(),
                _ => {}
            }
        }
        self.interrupt(out);
    }

    fn run_field<'a>(&mut self, buttons: impl IntoIterator<Item = &'a mut Buttons>, assists: FieldAssists) {
        self.field.step(buttons, assists);
        self.field_ran = true;
        let felled =
            self.field.events().iter().filter(|event| matches!(event, field::Event::BossDefeated { .. }));
        self.progress.bosses = self.progress.bosses.saturating_add(felled.count() as u32);
    }

    /// Does what a hero's event means beyond its own area.
    fn answer(&mut self, event: HeroEvent, out: &mut Outbox) {
        match event {
            HeroEvent::WaystoneTouched(waystone) => self.touch_waystone(waystone, out),
            HeroEvent::PassageEntered(passage) => self.take_passage(passage),
            HeroEvent::EdgeReached { beyond } => self.cross_edge(beyond),
            HeroEvent::Died => self.mourn(),
            HeroEvent::StoryReached(story) => self.tell(story),
            HeroEvent::Used(thing) => self.make_use_of(thing, out),
            HeroEvent::Collected { item, .. } => self.find(item, out),
            HeroEvent::UltimateReady(_) if self.guided => self.teach("ultimate", None),
            _ => {}
        }
    }

    fn make_use_of(&mut self, thing: ThingId, out: &mut Outbox) {
        match self.field.level().thing(thing).kind {
            ThingKind::Waystone { .. } if self.is_playing() => {
                let map = self.map(self.field.level().clone(), true);
                self.open_menu(map, out);
            }
            ThingKind::Shrine { trial } if self.is_playing() => self.enter_shrine(thing, trial, out),
            _ => self.tell(thing),
        }
    }

    /// Stops play for what is due: a level's upgrade, then a plot, then a rune.
    fn interrupt(&mut self, out: &mut Outbox) {
        if !matches!(self.scene, Scene::Field) {
            return;
        }
        let build = self.build();
        let being_taught = self.popups.open().is_some_and(|popup| popup.kind() == Kind::Tutorial);
        if self.field.owes_choice() {
            match build.offer() {
                offer if offer.is_empty() => self.field.party.build.spend_choice(),
                offer => self.open_menu(layout::level_up(&offer), out),
            }
        } else if build.choices > 0 || !self.field.party.heroes.heeded().all(Hero::is_on_foot) {
            // The aura is still spreading, or a hero is in the air.
        } else if !self.progress.owed.is_empty() {
            self.begin_owed_plot();
        } else if build.spells.can_raise() && !being_taught {
            self.open_menu(layout::rune(&build.spells), out);
        }
    }

    /// A save of this moment. It goes on from the last waystone.
    pub(super) fn save(&self) -> Save {
        let mut progress = self.progress.clone();
        progress.put_by(&self.field, self.field.roster_for_retry());
        Save { version: Save::VERSION, progress }
    }

    fn ask_to_save(&self, out: &mut Outbox) {
        out.ask(Request::Save(Box::new(self.save())));
    }

    pub(super) fn swap_world(&mut self, world: Arc<World>) {
        self.world = world;
        self.popups.reload(&self.world.script);
        if let Scene::Plot(plot) = &mut self.scene {
            plot.reading.reload(&self.world.script);
        }
        if let Some(level) = self.world.level(self.area()).filter(|&level| level != self.field.level()) {
            let (level, pos) = (Arc::clone(level), self.field.party.heroes.leader().pos);
            self.progress.put_by(&self.field, self.field.roster());
            self.enter(level, Some(pos));
        }
    }

    /// Whether the field is running, with nothing over it but text.
    pub fn is_playing(&self) -> bool {
        matches!(self.scene, Scene::Field) && !self.popups.stops_time()
    }

    /// What happened in the field in the last tick, if it ran.
    pub fn field_events(&self) -> Option<&[field::Event]> {
        self.field_ran.then(|| self.field.events())
    }

    /// What the party has earned and found.
    pub fn build(&self) -> &Build {
        &self.field.party.build
    }

    pub fn area(&self) -> &str {
        &self.field.level().name
    }

    /// The next goal's title and place.
    pub(crate) fn goal(&self) -> Option<(&str, Vec2)> {
        let goal = self.field.goal()?;
        let ThingKind::Goal { title } = &goal.kind else { return None };
        Some((title, goal.pos()))
    }
}
