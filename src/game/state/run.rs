//! The part of the state that a run of the Unwritten adds.

use glam::Vec2;
use serde::Serialize;

use crate::game::endless::{Endless, RoomAct};
use crate::game::screens::Screen;
use crate::rules::unwritten::{Code, Errata, Prize};
use crate::rules::words::Word;

/// Floors, rooms and loops are counted from 1.
#[derive(Debug, Serialize)]
pub(super) struct RunState<'a> {
    code: Code,
    floor: u32,
    room: u32,
    r#loop: u32,
    bosses: u32,
    score: u64,
    over: bool,
    map: &'a str,
    errata: Errata,
    prize: &'static str,
    /// Where the prize waits to be touched, while it does.
    prize_pos: Option<Vec2>,
    offer: Vec<Word>,
    doors: Vec<DoorState>,
    /// The ticks until a boss's deadline.
    deadline: Option<u32>,
}

#[derive(Debug, Serialize)]
struct DoorState {
    pos: Vec2,
    /// There is none on a smudged door.
    prize: Option<&'static str>,
}

impl<'a> RunState<'a> {
    pub(super) fn of(endless: &'a Endless) -> Self {
        let (run, depth, level) = (&endless.run, endless.run.depth(), endless.play.field.level());
        let doors = endless
            .doors()
            .iter()
            .map(|door| DoorState { pos: level.thing(door.exit).pos(), prize: door.shown().map(Prize::id) });
        Self {
            code: run.code,
            floor: depth.floor_in_loop() + 1,
            room: depth.room() + 1,
            r#loop: depth.loops_behind() + 1,
            bosses: run.tally.bosses,
            score: run.score(),
            over: run.is_over,
            map: &level.name,
            errata: run.errata(),
            prize: run.prize.id(),
            prize_pos: matches!(endless.act, RoomAct::Prize).then(|| level.thing(endless.reward()).pos()),
            offer: match endless.play.screen() {
                Some(Screen::WordChoice(screen)) => screen.words().collect(),
                _ => Vec::new(),
            },
            doors: doors.collect(),
            deadline: endless.ticks_to_deadline(),
        }
    }
}
