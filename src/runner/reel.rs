//! Moments of the timeline with the views that they had, so that any of them can be drawn again on any thread.

use super::timeline::Stretch;
use crate::assets::Content;
use crate::game::Game;
use crate::view::View;

/// All that there is of one moment.
#[derive(Clone)]
pub struct Snapshot {
    pub game: Game,
    pub view: View,
}

/// Which of the last ten seconds a reel has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footage {
    /// Whatever was on screen.
    Everything,
    /// The last ten seconds of play, with no menu or lesson among them.
    Play,
}

#[derive(Clone)]
pub struct Reel {
    /// Each stretch, with the view of its first moment.
    stretches: Vec<(Stretch, View)>,
    content: Content,
    /// How many moments of the first stretch are too old to count.
    skipped: usize,
    /// The moment last sought, with the index of its stretch and its place in that.
    current: Option<(usize, usize, Snapshot)>,
}

impl Reel {
    /// A reel of the last `moments` of those stretches.
    pub(super) fn new(stretches: Vec<(Stretch, View)>, moments: usize, content: Content) -> Self {
        let all: usize = stretches.iter().map(|(stretch, _)| stretch.moments()).sum();
        Self { stretches, content, skipped: all.saturating_sub(moments), current: None }
    }

    pub fn moments(&self) -> usize {
        self.stretches.iter().map(|(stretch, _)| stretch.moments()).sum::<usize>() - self.skipped
    }

    /// The moment of that index, counted from the oldest, and the content to draw it with. Going forward by one
    /// takes one step.
    pub fn seek(&mut self, index: usize) -> Option<(&mut Snapshot, &Content)> {
        let mut place = index + self.skipped;
        let which = self.stretches.iter().position(|(stretch, _)| {
            place.checked_sub(stretch.moments()).map(|beyond| place = beyond).is_none()
        })?;
        let (stretch, view) = &self.stretches[which];
        let on_the_way =
            self.current.take().filter(|&(index, reached, _)| index == which && reached <= place);
        let (_, reached, mut moment) = on_the_way
            .unwrap_or_else(|| (which, 0, Snapshot { game: stretch.start.clone(), view: view.clone() }));
        for inputs in &stretch.inputs[reached..place] {
            moment.game.step(&inputs.0);
            moment.view.observe(&moment.game, &self.content);
        }
        Some((&mut self.current.insert((which, place, moment)).2, &self.content))
    }
}
