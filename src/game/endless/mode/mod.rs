//! A run being played: each room's fight, its prize and its doors, until the party falls.

mod deadline;
mod prizes;
mod saving;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::lots::{self, Question};
use super::paying::{self, Payment};
use super::{Door, ReadyRoom, RoomState, Run, doors, scoring};
use crate::field::{Event as FieldEvent, Field, FieldAssists, Hero, HeroEvent, HeroId, Memory};
use crate::game::menu::Decision;
use crate::game::outbox::Outbox;
use crate::game::play::{Play, Report};
use crate::game::screens::give_up::GiveUpScreen;
use crate::game::screens::options::OptionsScreen;
use crate::game::screens::pause::PauseItem;
use crate::game::screens::run_end::RunEndScreen;
use crate::game::seats::Seats;
use crate::game::{CannotStart, Event, Phase, Request, Start, Trial, World};
use crate::level::{ThingId, ThingKind};
use crate::rules::unwritten::Prize;
use crate::rules::unwritten::numbers::{EARLY_POINTS, FLOORS, ROOM_POINTS, SENTENCE_DEPTHS, UNHURT_POINTS};
use crate::rules::{Health, Percent, SECOND};

/// How long a prize takes to appear and a door to open, in ticks. Until then neither answers a hero.
const APPEARING: u32 = 40;
/// The ticks after the last payment for which the doors wait, so that they are dealt to the party as it has become.
const SETTLING: u32 = 20;

/// How far the present room has got.
#[derive(Clone, Debug, Serialize)]
pub enum RoomAct {
    Fight,
    /// The prize waits on its mark.
    Prize,
    /// It has been touched, and is being handed over.
    Paying,
    Doors(Vec<Door>),
    /// The party is going through a door to this prize.
    Leaving(Vec<Door>, Prize),
}

/// The mode that players know as the Unwritten.
#[derive(Clone, Debug, Serialize)]
pub struct Endless {
    pub play: Play,
    /// The run as it stands, though its roster is brought up to date only on leaving a room or at the end.
    pub run: Run,
    pub act: RoomAct,
    /// The ticks of the field since the act began.
    pub act_age: u32,
    /// The trial of a shrine. The field stands still meanwhile.
    pub trial: Option<Box<Trial>>,
    /// What is gone back to if the run is left in a fight, or while a prize is being handed over.
    checkpoint: Arc<Run>,
    owed: VecDeque<Payment>,
    /// The ticks for which the room's boss has been fought.
    boss_ticks: u32,
    is_unhurt: bool,
    /// Whether the run is saved and scored, which one that began with gifts is not.
    counts: bool,
    #[serde(skip)]
    room: ReadyRoom,
    #[serde(skip)]
    world: Arc<World>,
}

impl Endless {
    pub(in crate::game) fn new(world: Arc<World>, mut run: Run, start: &Start) -> Result<Self, CannotStart> {
        let lacks_rooms =
            |area| [false, true].into_iter().any(|boss| world.rooms.of_area(area, boss).is_empty());
        if let Some(floor) = FLOORS.iter().find(|floor| lacks_rooms(floor.area)) {
            return Err(CannotStart::TooFewRooms(floor.area));
        }
        run.roster.mend();
        if !run.is_over {
            run.admit(start.party_size());
        }
        run.roster.seat(start.party_size());
        run.roster.receive(&start.gifts);
        // A hero who was down when the run was left comes back on his feet, but only just.
        run.roster
            .characters_mut()
            .iter_mut()
            .for_each(|hero| hero.vitals.health = hero.vitals.health.max(Health(1.0)));
        let room =
            ReadyRoom::of(&run, &world.rooms).ok_or(CannotStart::TooFewRooms(run.depth().floor().area))?;
        Ok(Self::in_room(world, run, room, start.gifts.is_empty()))
    }

    /// Begins the run's present room.
    fn in_room(world: Arc<World>, run: Run, room: ReadyRoom, counts: bool) -> Self {
        let (level, seed) = (Arc::clone(&room.level), lots::seed(run.code, run.depth(), Question::Field));
        let mut field =
            Field::new(level, run.roster.clone(), run.difficulty(), &Memory::default(), None, seed);
        field.party.emphasis = run.emphasis();
        // After the first loop the players have met each boss, so his entrance is the short one.
        field.recall_boss((run.depth().loops_behind() > 0).then_some(run.depth().floor().boss));
        Self {
            play: Play::new(field, PauseItem::GiveUp),
            checkpoint: Arc::new(run.clone()),
            act: match run.room {
                RoomState::Entered => RoomAct::Fight,
                RoomState::Won => RoomAct::Prize,
                RoomState::Paid => RoomAct::Paying,
            },
            run,
            act_age: 0,
            trial: None,
            owed: VecDeque::new(),
            boss_ticks: 0,
            is_unhurt: true,
            counts,
            room,
            world,
        }
    }

    pub(in crate::game) fn step(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        self.play.begin_tick();
        if self.trial.is_some() {
            self.stand_trial(seats.of(self.play.user), out);
        } else if self.run.is_over && matches!(self.play.phase, Phase::Running) {
            // The run was given up on the start screen, and is opened only to be ended.
            self.give_up(out);
        } else {
            let damage_taken =
                Percent((f32::from(assists.damage_taken.0) * self.run.wounds()).round() as u16);
            let report = self.play.step(seats, FieldAssists { damage_taken, ..assists }, out);
            report.into_iter().for_each(|report| self.answer(report, out));
        }
        self.play.end_tick(seats);
    }

    fn answer(&mut self, report: Report, out: &mut Outbox) {
        match report {
            Report::Played { party_fell } => {
                self.answer_field();
                if party_fell { self.end(out) } else { self.go_on(out) }
            }
            Report::Menu(Some(decision)) => self.carry_out(&decision, out),
            Report::Menu(None) => {}
            Report::Left => self.enter_next_room(out),
            Report::Mourned => {
                self.play.resume();
                self.play.open(RunEndScreen::new(self.run.code), out);
            }
        }
        self.interrupt(out);
    }

    fn answer_field(&mut self) {
        scoring::count(&mut self.run, self.play.field.events(), self.play.field.party.players());
        for index in 0..self.play.field.events().len() {
            match self.play.field.events()[index] {
                FieldEvent::Hero(_, HeroEvent::Hurt { .. }) => self.is_unhurt = false,
                FieldEvent::Hero(_, HeroEvent::Collected { item, .. }) => self.find(item),
                _ => {}
            }
        }
        self.count_toward_deadline();
    }

    /// Moves the room on to its next act, if that is due.
    fn go_on(&mut self, out: &mut Outbox) {
        self.act_age = self.act_age.saturating_add(1);
        let next = match &self.act {
            RoomAct::Fight if self.is_cleared() => {
                self.score_room();
                self.reach(RoomState::Won, out);
                out.tell(Event::PrizeAppeared);
                RoomAct::Prize
            }
            RoomAct::Prize if self.is_touched(self.reward()) => {
                self.play.user = self.toucher(self.reward()).unwrap_or_default();
                self.checkpoint = Arc::new(self.as_it_stands());
                self.owed = paying::payments(&self.run, self.play.build()).into();
                RoomAct::Paying
            }
            RoomAct::Paying if self.owed.is_empty() && self.act_age >= SETTLING => {
                self.reach(RoomState::Paid, out);
                out.tell(Event::DoorsOpened);
                RoomAct::Doors(doors::deal(&self.run, self.play.build(), &self.room.marks))
            }
            RoomAct::Doors(doors) => {
                let Some(door) = doors.iter().find(|door| self.is_touched(door.exit)) else { return };
                out.tell(Event::Travelled);
                self.play.leave();
                RoomAct::Leaving(doors.clone(), door.prize)
            }
            RoomAct::Fight | RoomAct::Prize | RoomAct::Paying | RoomAct::Leaving(..) => return,
        };
        (self.act, self.act_age) = (next, 0);
    }

    fn reach(&mut self, state: RoomState, out: &mut Outbox) {
        self.run.room = state;
        self.ask_to_save(out);
    }

    fn is_cleared(&self) -> bool {
        let stage = &self.play.field.stage;
        stage.present().all(|(id, thing)| thing.kind != ThingKind::Fight || stage.props[id].on)
    }

    fn is_touched(&self, mark: ThingId) -> bool {
        self.toucher(mark).is_some()
    }

    fn toucher(&self, mark: ThingId) -> Option<HeroId> {
        let touches =
            |hero: &&Hero| hero.is_on_foot() && self.room.level.thing(mark).rect.overlaps(hero.rect());
        let hero = self.play.field.party.heroes.heeded().find(touches)?;
        (self.act_age >= APPEARING).then_some(hero.id)
    }

    fn score_room(&mut self) {
        if self.run.prize != Prize::FirstWords {
            self.run.earn_by_floor(ROOM_POINTS + if self.is_unhurt { UNHURT_POINTS } else { 0 });
        }
        let seconds_early = self.ticks_to_deadline().unwrap_or_default() / SECOND;
        self.run.earn(EARLY_POINTS * u64::from(seconds_early));
    }

    fn carry_out(&mut self, decision: &Decision, out: &mut Outbox) {
        match *decision {
            Decision::ChooseWord(word, curse) => {
                self.learn(word, out);
                self.run.curses = curse.into_iter().chain(self.run.curses.iter()).collect();
            }
            Decision::ShowOptions(motors) => self.play.open(OptionsScreen::new(motors, None), out),
            Decision::AskToGiveUp => self.play.open(GiveUpScreen::new(), out),
            Decision::GiveUp => self.give_up(out),
            // The rest have been carried out, or like the map, have no part in a run.
            _ => {}
        }
    }

    fn enter_next_room(&mut self, out: &mut Outbox) {
        let RoomAct::Leaving(_, prize) = self.act else { return };
        let mut run = Run { prize, room: RoomState::Entered, ..self.as_it_stands() };
        run.route.push(self.run.prize);
        if SENTENCE_DEPTHS.contains(&run.depth().0) && run.roster.build.words.add_room() {
            out.tell(Event::SentenceGained);
        }
        self.begin_room(run);
        self.ask_to_save(out);
    }

    /// If edits have left the floor with no map that can be read, the run ends where it is.
    fn begin_room(&mut self, run: Run) {
        match ReadyRoom::of(&run, &self.world.rooms) {
            Some(room) => *self = Self::in_room(Arc::clone(&self.world), run, room, self.counts),
            None => self.run.is_over = true,
        }
        self.play.resume();
    }

    fn give_up(&mut self, out: &mut Outbox) {
        self.end(out);
        self.play.resume();
        self.play.open(RunEndScreen::new(self.run.code), out);
    }

    fn end(&mut self, out: &mut Outbox) {
        (self.run.is_over, self.run.roster) = (true, self.play.field.roster());
        if self.counts {
            out.ask(Request::KeepRun(Box::new(self.run.clone())));
        }
    }

    /// Goes on in edited maps. A room that has changed is begun again.
    pub(in crate::game) fn swap_world(&mut self, world: Arc<World>) {
        let is_edited = world.rooms.level(&self.room.map.name).is_none_or(|map| map != self.room.map);
        self.world = world;
        self.play.popups.reload(&self.world.script);
        if is_edited && !self.run.is_over {
            self.begin_room(self.to_go_on_from());
        }
    }

    /// The mark on which the room's prize appears.
    pub fn reward(&self) -> ThingId {
        self.room.marks.reward
    }

    /// The doors that are open.
    pub fn doors(&self) -> &[Door] {
        match &self.act {
            RoomAct::Doors(doors) | RoomAct::Leaving(doors, _) => doors,
            RoomAct::Fight | RoomAct::Prize | RoomAct::Paying => &[],
        }
    }

    /// Whether the fourth boss has fallen. The run goes on all the same.
    pub fn is_won(&self) -> bool {
        self.run.tally.bosses >= FLOORS.len() as u32
    }

    pub(crate) fn counts(&self) -> bool {
        self.counts
    }
}
