//! Rematch: the four bosses in a row, each in his own room, against the clock.

mod venue;

use std::sync::Arc;

use serde::Serialize;

use super::menu::Decision;
use super::outbox::Outbox;
use super::play::{Play, Report};
use super::screens::options::OptionsScreen;
use super::screens::pause::PauseItem;
use super::screens::splits::SplitsScreen;
use super::seats::Seats;
use super::{CannotStart, Request, Splits, Start, World};
use crate::field::{Enemy, Field, FieldAssists};
use crate::rules::rematch::{BOUTS, CARD};
use crate::rules::{Difficulty, EnemyKind, Experience, Form, Gift, Players, Roster};
use venue::Venue;

#[derive(Clone, Debug, Serialize)]
pub struct Rematch {
    pub play: Play,
    /// The time on the clock for each boss so far.
    pub splits: Splits,
    /// The deaths at each boss.
    pub deaths: [u32; BOUTS],
    /// How many bosses have been beaten.
    pub beaten: usize,
    /// Which bout's room the party is in, counted from 0.
    pub bout: usize,
    /// The most who have played at any time. The time is kept among theirs.
    pub players: Players,
    /// What each party is given beyond its own.
    gifts: Vec<Gift>,
    /// The seed of the present field.
    seed: u64,
    #[serde(skip)]
    venues: Arc<[Venue]>,
}

impl Rematch {
    pub(super) fn new(world: &World, start: &Start) -> Result<Self, CannotStart> {
        let venues = venues(world)?;
        let party = party(0, start.players, Form::Fang, &start.gifts);
        let field = field(&venues, 0, party, start.difficulty.unwrap_or_default(), start.seed);
        Ok(Self {
            play: Play::new(field, PauseItem::StartOver),
            splits: Splits::default(),
            deaths: [0; BOUTS],
            beaten: 0,
            bout: 0,
            players: start.players,
            gifts: start.gifts.clone(),
            seed: start.seed,
            venues,
        })
    }

    pub(super) fn step(&mut self, seats: &mut Seats, assists: FieldAssists, out: &mut Outbox) {
        self.play.begin_tick();
        let is_timed = self.play.field.boss().is_some_and(Enemy::is_fighting);
        let report = self.play.step(seats, assists, out);
        if self.play.field_events().is_some() {
            self.beaten = self.bout + usize::from(self.is_bout_won());
            self.splits.0[self.bout] = self.splits.0[self.bout].saturating_add(is_timed.into());
            self.withhold_growth();
        }
        match report {
            Some(Report::Played { party_fell: true }) => self.deaths[self.bout] += 1,
            Some(Report::Played { .. }) if self.is_finished() => self.finish(out),
            Some(Report::Played { .. }) if self.beaten > self.bout => self.play.leave(),
            Some(Report::Left | Report::Mourned) if self.is_finished() => {
                self.play.resume();
                self.finish(out);
            }
            Some(Report::Left | Report::Mourned) => self.begin_bout(),
            Some(Report::Menu(Some(decision))) => self.carry_out(&decision, out),
            Some(Report::Played { .. } | Report::Menu(None)) | None => {}
        }
        self.play.end_tick(seats);
    }

    /// Whether the boss is dead and his room has opened.
    fn is_bout_won(&self) -> bool {
        let stage = &self.play.field.stage;
        stage.props[self.venues[self.bout].boss].on && stage.fight.is_none()
    }

    /// The party is the same for everyone, so nothing that it kills makes it stronger.
    fn withhold_growth(&mut self) {
        let field = &mut self.play.field;
        let build = &mut field.party.build;
        (build.level, build.experience, build.choices) = (CARD[self.bout].level, Experience::ZERO, 0);
        field.aura = None;
    }

    /// Brings a fresh party to the first boss that is not beaten.
    fn begin_bout(&mut self) {
        (self.bout, self.seed) = (self.beaten, self.seed.wrapping_add(1));
        let heroes = &self.play.field.party.heroes;
        let leader = heroes.pair().map_or(Form::Fang, |[leader, _]| leader.form());
        let party = party(self.bout, self.play.field.party.players(), leader, &self.gifts);
        self.play.field = field(&self.venues, self.bout, party, self.difficulty(), self.seed);
        self.play.resume();
    }

    fn finish(&mut self, out: &mut Outbox) {
        if self.counts() {
            out.ask(Request::KeepTime(self.difficulty(), self.players, self.splits));
        }
        self.play.open(SplitsScreen::new(), out);
    }

    fn carry_out(&mut self, decision: &Decision, out: &mut Outbox) {
        match *decision {
            Decision::ShowOptions(motors) => self.play.open(OptionsScreen::new(motors, None), out),
            Decision::StartOver => out.ask(Request::Rematch(self.difficulty())),
            // The rest have been carried out, or like the map, have no part in a Rematch.
            _ => {}
        }
    }

    /// Goes on in edited maps, unless they have lost a boss. A room that has changed is begun again.
    pub(super) fn swap_world(&mut self, world: &World) {
        let Ok(venues) = venues(world) else { return };
        self.venues = venues;
        if self.venues[self.bout].level != *self.play.field.level() && !self.is_finished() {
            self.begin_bout();
        }
    }

    /// The boss of the present room.
    pub fn boss(&self) -> EnemyKind {
        CARD[self.bout].boss
    }

    pub fn difficulty(&self) -> Difficulty {
        self.play.field.stage.difficulty
    }

    pub fn is_finished(&self) -> bool {
        self.beaten >= BOUTS
    }

    /// Whether the run can set a best time, which one that began with gifts cannot.
    pub(crate) fn counts(&self) -> bool {
        self.gifts.is_empty()
    }
}

fn venues(world: &World) -> Result<Arc<[Venue]>, CannotStart> {
    CARD.iter().map(|bout| Venue::of(bout.boss, world).ok_or(CannotStart::MissingBoss(bout.boss))).collect()
}

/// A bout's party, with the first player as `leader`.
fn party(bout: usize, players: Players, leader: Form, gifts: &[Gift]) -> Roster {
    let mut party = CARD[bout].party();
    party.characters_mut()[0].form = leader;
    party.seat(players);
    party.receive(gifts);
    party
}

fn field(venues: &[Venue], bout: usize, party: Roster, difficulty: Difficulty, seed: u64) -> Field {
    let Venue { level, memory, arrival, .. } = &venues[bout];
    let mut field = Field::new(Arc::clone(level), party, difficulty, memory, Some(*arrival), seed);
    // The players have met him before, so his entrance is the short one.
    field.recall_boss(Some(CARD[bout].boss));
    field
}
