//! A run as plain data: all that it takes to go on in its present room, which is what a save holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::unwritten::numbers::{LOOP_HEALTH, LOOP_WOUNDS};
use crate::rules::unwritten::{Code, Day, Depth, Errata, Erratum, Prize};
use crate::rules::{Build, Difficulty, Health, Percent, Players, Roster};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub code: Code,
    /// The day whose daily run it is, if it is one.
    pub day: Option<Day>,
    /// The prize of each room that has been left, in order.
    pub route: Vec<Prize>,
    /// The prize of the present room.
    pub prize: Prize,
    #[serde(default)]
    pub room: RoomState,
    /// The party as it was when the room came to that state.
    pub roster: Roster,
    /// The errata that bargains have added to the code's.
    pub curses: Errata,
    pub tally: RunTally,
    /// Whether the party has fallen or given up.
    pub is_over: bool,
}

/// How much of the present room is done for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomState {
    #[default]
    Entered,
    /// Its fight is over, and its prize is still owed.
    Won,
    /// Only the doors are left.
    Paid,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunTally {
    /// The score before the errata multiply it.
    pub points: u64,
    /// The ticks in which the field or a trial has run.
    pub ticks: u64,
    pub kills: u32,
    pub bosses: u32,
    /// The health taken from enemies, by the id of what took it.
    pub damage: BTreeMap<String, Health>,
}

impl Run {
    /// Both heroes are there from the start, and can leap.
    pub fn new(code: Code) -> Self {
        let mut build = Build { dash_item: true, ..Build::default() };
        build.wake_onimaru();
        let mut roster = Roster::new(build, []);
        roster.seat(code.players());
        Self {
            code,
            day: None,
            route: Vec::new(),
            prize: Prize::FirstWords,
            room: RoomState::Entered,
            roster,
            curses: Errata::NONE,
            tally: RunTally::default(),
            is_over: false,
        }
    }

    pub fn daily(day: Day) -> Self {
        Self { day: Some(day), ..Self::new(Code::daily(day)) }
    }

    /// A run that a second player has had any part in is one for two from then on, and is scored as one.
    pub(in crate::game) fn admit(&mut self, players: Players) {
        if players == Players::Two {
            self.code = self.code.with_companion();
        }
    }

    pub fn depth(&self) -> Depth {
        Depth(self.route.len() as u32)
    }

    /// The errata that the run began with, and its curses.
    pub fn errata(&self) -> Errata {
        self.code.errata.iter().chain(self.curses.iter()).collect()
    }

    pub fn score(&self) -> u64 {
        self.tally.points.saturating_mul(self.code.errata.multiplier().0.into()) / u64::from(Percent::WHOLE.0)
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        if self.errata().has(Erratum::SecondEdition) { Difficulty::Hard } else { Difficulty::Normal }
    }

    /// The factor on every wound that a hero takes.
    pub(super) fn wounds(&self) -> f32 {
        self.here(self.depth().floor().wounds).factor() * self.by_loop(LOOP_WOUNDS) * self.errata().wounds()
    }

    /// The share of their usual damage that the party's sentences do.
    pub(super) fn emphasis(&self) -> Percent {
        self.here(self.depth().floor().emphasis)
    }

    /// The factor on the health that the floor gives each enemy.
    pub(super) fn enemy_health(&self) -> f32 {
        self.by_loop(LOOP_HEALTH) * self.errata().enemy_health()
    }

    /// The ticks for which this floor's boss can be fought before the heroes bleed.
    pub(super) fn deadline(&self) -> u32 {
        (self.depth().floor().deadline as f32 * self.errata().deadline() * self.code.players().deadline())
            as u32
    }

    /// Adds points that are worth more on each floor.
    pub(super) fn earn_by_floor(&mut self, points: u64) {
        self.earn(points * u64::from(self.depth().floors_behind() + 1));
    }

    pub(super) fn earn(&mut self, points: u64) {
        self.tally.points = self.tally.points.saturating_add(points);
    }

    /// Of a floor's numbers for its ordinary rooms and for the boss's, that of the present room.
    fn here(&self, [ordinary, boss]: [Percent; 2]) -> Percent {
        if self.depth().is_boss() { boss } else { ordinary }
    }

    fn by_loop(&self, step: f32) -> f32 {
        1.0 + step * self.depth().loops_behind() as f32
    }
}
