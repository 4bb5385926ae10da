//! The last ten seconds of play, kept as a snapshot each second and the inputs since.
//!
//! Going back is stepping a snapshot again. That happens on a copy, with no runner behind it, so a tick that
//! is played twice makes no second sound, save or score.

use std::collections::VecDeque;

use super::run::{Era, Runner};
use super::show::Show;
use crate::assets::Content;
use crate::game::{Assists, Game};
use crate::input::Inputs;
use crate::rules::{self, Difficulty};
use crate::view::View;

const SECOND: usize = rules::SECOND as usize;

/// All that there is of one moment. It shares with other snapshots whatever has not changed.
#[derive(Clone)]
pub struct Snapshot {
    pub game: Game,
    pub view: View,
    pub content: Content,
}

/// What it takes to play one tick again.
#[derive(Clone, Copy)]
pub struct PlayedTick {
    inputs: Inputs,
    /// The assists and the difficulty as that tick left them.
    assists: Assists,
    difficulty: Option<Difficulty>,
}

impl Snapshot {
    pub fn step(&mut self, tick: &PlayedTick) {
        self.game.step(&tick.inputs.0);
        self.game.set_assists(tick.assists);
        tick.difficulty.into_iter().for_each(|difficulty| self.game.set_difficulty(difficulty));
        self.view.observe(&self.game, &self.content);
    }
}

/// A snapshot, and up to a second of what followed.
#[derive(Clone)]
struct Stretch {
    start: Snapshot,
    ticks: Vec<PlayedTick>,
}

#[derive(Default)]
pub struct Timeline {
    stretches: VecDeque<Stretch>,
    era: Era,
    /// While a menu is open, the timeline as it was before that, however long ago.
    before_menus: Option<Box<Timeline>>,
}

impl Timeline {
    /// How many ticks it can go back, once that many have been played.
    pub const REACH: usize = 10 * SECOND;

    /// Call it after every tick, once the show has followed it.
    pub fn note(&mut self, runner: &Runner, show: &Show) {
        if std::mem::replace(&mut self.era, runner.era()) != runner.era() {
            self.stretches.clear();
            self.before_menus = None;
        }
        let before =
            || Box::new(Self { stretches: self.stretches.clone(), era: self.era, before_menus: None });
        self.before_menus = runner.game().screen().map(|_| self.before_menus.take().unwrap_or_else(before));
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.ticks.push(PlayedTick {
                inputs: runner.last_inputs(),
                assists: runner.assists(),
                difficulty: runner.game().difficulty(),
            });
        }
        if self.stretches.back().is_none_or(|stretch| stretch.ticks.len() == SECOND) {
            let start = Snapshot {
                game: runner.game().clone(),
                view: show.view().clone(),
                content: runner.content().clone(),
            };
            self.stretches.push_back(Stretch { start, ticks: Vec::new() });
        }
        if self.stretches.len() > Self::REACH / SECOND + 1 {
            self.stretches.pop_front();
        }
    }

    /// The timeline that ends where the menus that are now open began.
    pub(super) fn before_menus(&self) -> &Self {
        self.before_menus.as_deref().unwrap_or(self)
    }

    /// The moment `ticks` ago, or else the earliest one kept, and the ticks that lead from it to the present.
    pub fn back(&self, ticks: usize) -> Option<(Snapshot, Vec<PlayedTick>)> {
        let kept: usize = self.stretches.iter().map(|stretch| stretch.ticks.len()).sum();
        let skipped = kept.saturating_sub(ticks);
        let mut moment = self.stretches.get(skipped / SECOND)?.start.clone();
        let mut since = self.stretches.range(skipped / SECOND..).flat_map(|stretch| &stretch.ticks);
        since.by_ref().take(skipped % SECOND).for_each(|tick| moment.step(tick));
        Some((moment, since.copied().collect()))
    }
}
