//! The dice from which a run is made. Each question about each room has dice of its own, so that nothing a player
//! does in one room changes what a later one holds.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::field::Dice;
use crate::rules::unwritten::{Code, Depth};

/// What a set of dice decides. A new one goes last, or every run would change.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Lexicon,
    RoomOrder,
    Groups,
    Waves,
    Spawns,
    Worn,
    Doors,
    Offer,
    Field,
}

pub(super) struct Lots(Dice);

pub(super) fn seed(code: Code, depth: Depth, question: Question) -> u64 {
    let asked = u64::from(depth.0) << u8::BITS | question as u64;
    xxh3_64_with_seed(&asked.to_le_bytes(), code.seed())
}

impl Lots {
    pub fn new(code: Code, depth: Depth, question: Question) -> Self {
        Self(Dice::new(seed(code, depth, question)))
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.chance(probability)
    }

    pub fn pick<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.0.pick(&Vec::from_iter(items))
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        self.by_weight(items.into_iter().map(|item| (item, 1.0)))
    }

    /// The items in the order of drawing them from a bag, each as likely to come next as its weight says.
    pub fn by_weight<T>(&mut self, items: impl IntoIterator<Item = (T, f32)>) -> Vec<T> {
        // Each waits a time from an exponential distribution, whose rate is its weight.
        let timed = items.into_iter().map(|(item, weight)| (-libm::logf(1.0 - self.0.unit()) / weight, item));
        let mut timed: Vec<_> = timed.collect();
        timed.sort_by(|a, b| a.0.total_cmp(&b.0));
        timed.into_iter().map(|(_, item)| item).collect()
    }
}
