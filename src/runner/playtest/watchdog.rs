//! Says when a run is over. Only something new or a death buys more time, and a map has only so much of the one
//! and a bot only so much patience for the other, so every run ends.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::place::Whereabouts;
use crate::field::Field;
use crate::game::{Game, Play};
use crate::level::{LockId, ThingId, ThingKind};
use crate::rules::SECOND;

/// How many minutes of play with nothing new end a run.
pub const MOST_IDLE_MINUTES: u32 = 10;
/// How many deaths in one lock box end a run.
pub const MOST_DEATHS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The story's ending was reached, or a Rematch won.
    Finished,
    /// The map has no ending and no way on, and every fight on it was won.
    Cleared,
    /// The bot died [`MOST_DEATHS`] times in one lock box.
    GaveUp,
    /// Nothing new happened in [`MOST_IDLE_MINUTES`].
    Stuck,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    Entered(Option<LockId>),
    /// A thing was killed, taken, opened or switched.
    Changed(ThingId),
}

#[derive(Default)]
pub struct Watchdog {
    /// What has happened so far, by area.
    seen: BTreeMap<String, BTreeSet<Novelty>>,
    deaths: BTreeMap<Whereabouts, u32>,
    ticks: u32,
    idle_ticks: u32,
}

impl Watchdog {
    /// Takes in the tick that has just been played, and says how the run ends if it does.
    pub fn check(&mut self, game: &Game) -> Option<Ending> {
        let field = &play(game).field;
        (self.ticks, self.idle_ticks) = (self.ticks + 1, self.idle_ticks + 1);
        if self.ticks.is_multiple_of(SECOND) && self.finds_novelty(field) {
            self.idle_ticks = 0;
        }
        if play(game).last_to_fall().is_some() {
            let deaths = self.deaths.entry(Whereabouts::of(field)).or_default();
            (*deaths, self.idle_ticks) = (*deaths + 1, 0);
            if *deaths >= MOST_DEATHS {
                return Some(Ending::GaveUp);
            }
        }
        if game.is_won() {
            return Some(Ending::Finished);
        }
        let is_out_of_time = self.idle_ticks >= MOST_IDLE_MINUTES * 60 * SECOND;
        is_out_of_time.then(|| if is_cleared(field) { Ending::Cleared } else { Ending::Stuck })
    }

    /// Whether the last tick brought something new, or a death.
    pub fn has_just_got_on(&self) -> bool {
        self.idle_ticks == 0
    }

    /// How many lock boxes have been entered.
    pub fn rooms_entered(&self) -> usize {
        self.seen.values().flatten().filter(|novelty| matches!(novelty, Novelty::Entered(Some(_)))).count()
    }

    fn finds_novelty(&mut self, field: &Field) -> bool {
        let (level, stage) = (field.level(), &field.stage);
        let seen = self.seen.entry(level.name.clone()).or_default();
        let before = seen.len();
        let changed = level.things().filter(|&(id, thing)| stage.props[id].on != thing.kind.starts_on());
        seen.extend(changed.map(|(id, _)| Novelty::Changed(id)));
        seen.insert(Novelty::Entered(stage.lock));
        seen.len() > before
    }
}

pub fn play(game: &Game) -> &Play {
    game.play().expect("a playtest starts a top-down mode, and a game never changes its mode")
}

fn is_cleared(field: &Field) -> bool {
    field.level().things().all(|(id, thing)| match &thing.kind {
        ThingKind::Passage { .. } => false,
        ThingKind::Fight | ThingKind::Story { .. } => field.stage.props[id].on,
        ThingKind::Enemy(placed) if placed.kind.is_boss() => field.stage.props[id].on,
        _ => true,
    })
}
