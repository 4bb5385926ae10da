//! The last ten seconds, kept as short stretches: a snapshot of the game, and the inputs that followed it.
//!
//! Going back is stepping a snapshot again. That happens on a copy, with no runner behind it, so a tick that
//! is played twice makes no second sound, save or score.

use std::collections::VecDeque;

use crate::game::Game;
use crate::input::Inputs;
use crate::rules::SECOND;

/// The most moments in a stretch, and so the most steps that it takes to come to any moment.
const LONGEST_STRETCH: usize = SECOND as usize / 3;

/// What tells a stretch from every other that a runner has kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct StretchId(u64);

/// Some moments in a row. A moment is the game as a tick left it.
#[derive(Clone)]
pub(super) struct Stretch {
    pub id: StretchId,
    /// The first moment. It shares with other snapshots whatever has not changed.
    pub start: Game,
    /// What leads to each of the others.
    pub inputs: Vec<Inputs>,
    /// Whether the game stood still in all of them, behind a menu or a lesson. Otherwise it did in none.
    pub is_waiting: bool,
}

impl Stretch {
    pub fn moments(&self) -> usize {
        1 + self.inputs.len()
    }
}

#[derive(Default)]
pub struct Timeline {
    stretches: VecDeque<Stretch>,
    next_id: StretchId,
    /// Whether the game has been changed from outside since the last moment, so that no input leads on from that.
    is_cut: bool,
    /// How many of the latest moments of play a rewind may end on.
    loose: usize,
    /// How many ticks it keeps beyond its usual reach, for a long clip. No rewind goes so far.
    pub(super) extra_reach: usize,
}

impl Timeline {
    /// How many ticks it can go back, once that many have been played.
    pub const REACH: usize = 10 * SECOND as usize;

    pub(super) fn reach(&self) -> usize {
        Self::REACH + self.extra_reach
    }

    /// Adds the moment that `inputs` have led to.
    pub(super) fn note(&mut self, game: &Game, inputs: Inputs) {
        let (is_waiting, is_cut) = (game.is_waiting(), std::mem::take(&mut self.is_cut));
        self.loose = (self.loose + usize::from(!is_waiting)).min(Self::REACH + 1);
        match self.stretches.back_mut() {
            Some(last) if !is_cut && last.is_waiting == is_waiting && last.moments() < LONGEST_STRETCH => {
                last.inputs.push(inputs)
            }
            _ => {
                let id = self.next_id;
                self.next_id.0 += 1;
                self.stretches.push_back(Stretch { id, start: game.clone(), inputs: Vec::new(), is_waiting });
                self.forget_the_old();
            }
        }
    }

    /// Call it when anything but a tick has changed the game.
    pub(super) fn cut(&mut self) {
        self.is_cut = true;
    }

    /// Keeps any rewind from going back to a moment that has been noted so far.
    pub(super) fn tie_off(&mut self) {
        self.loose = 0;
    }

    /// Forgets every moment, as when another game or other maps take over.
    pub(super) fn clear(&mut self) {
        *self = Self { next_id: self.next_id, extra_reach: self.extra_reach, ..Self::default() };
    }

    /// How many ticks of play a rewind could undo.
    pub fn slack(&self) -> usize {
        self.loose.saturating_sub(1)
    }

    /// Forgets as many of the last `ticks` of play as it may, with any menus among them, and gives the game as it
    /// was before them.
    pub(super) fn unpick(&mut self, ticks: usize) -> Option<Game> {
        let ticks = Some(ticks.min(self.slack())).filter(|&ticks| ticks > 0)?;
        self.loose -= ticks;
        for _ in 0..ticks {
            if self.stretches.back_mut()?.inputs.pop().is_none() {
                self.stretches.pop_back();
            }
            while self.stretches.pop_back_if(|last| last.is_waiting).is_some() {}
        }
        let last = self.stretches.back()?;
        let mut game = last.start.clone();
        last.inputs.iter().for_each(|inputs| game.step(&inputs.0));
        Some(game)
    }

    /// The stretches, oldest first. Where menus have been open for long, there is a gap among them.
    pub(super) fn stretches(&self) -> impl DoubleEndedIterator<Item = &Stretch> {
        self.stretches.iter()
    }

    /// Keeps the last ten seconds, and the last ten seconds of play however long ago they were.
    fn forget_the_old(&mut self) {
        let mut since: usize = self.stretches.iter().map(Stretch::moments).sum();
        let mut played_since: usize =
            self.stretches.iter().filter(|stretch| !stretch.is_waiting).map(Stretch::moments).sum();
        let reach = self.reach();
        self.stretches.retain(|stretch| {
            since -= stretch.moments();
            played_since -= if stretch.is_waiting { 0 } else { stretch.moments() };
            (if stretch.is_waiting { since } else { played_since }) <= reach
        });
    }
}
