//! The numbers that pop out of a hit. Quick hits on one spot add up, so that a stream stays readable.

use glam::Vec2;

use crate::assets::looks::{Art, palette};
use crate::console::{Layer, Rgb};
use crate::view::canvas::{Canvas, Pen};
use crate::view::motion::ease_out;

/// How many ticks a number shows.
const LIFE: u32 = 34;
/// A hit within this many ticks of another, and within `MERGE_DISTANCE` pixels, joins its number.
const MERGE_TICKS: u32 = 14;
const MERGE_DISTANCE: f32 = 14.0;
/// The most numbers on screen at once.
const MOST: usize = 48;
/// More large figures than this would hide the fight.
const MOST_LARGE: usize = 2;
const DIGIT_ADVANCE: f32 = 4.0;
/// Numbers nearer than this on both axes would run into one another.
const ELBOW_ROOM: Vec2 = Vec2::new(24.0, 9.0);
/// How many rows a number may climb to clear its neighbours.
const MOST_ROWS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    Light,
    Heavy,
    Hurt,
}

impl Emphasis {
    fn colour(self) -> Rgb {
        match self {
            Self::Light => palette::WHITE,
            Self::Heavy => palette::GOLD,
            Self::Hurt => palette::EMBER,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Number {
    amount: f32,
    emphasis: Emphasis,
    at: Vec2,
    /// How many rows above `at` it stands.
    row: u8,
    age: u32,
    large: bool,
}

impl Number {
    fn start(&self) -> Vec2 {
        self.at - Vec2::Y * ELBOW_ROOM.y * f32::from(self.row)
    }

    fn crowds(&self, other: &Self) -> bool {
        (self.start() - other.start()).abs().cmplt(ELBOW_ROOM).all()
    }

    fn gives_way(&self) -> bool {
        self.age >= MERGE_TICKS && self.emphasis != Emphasis::Hurt
    }
}

#[derive(Clone, Debug, Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn add(&mut self, amount: f32, emphasis: Emphasis, at: Vec2) {
        if amount <= 0.0 {
            return;
        }
        let mut new = Number { amount, emphasis, at, row: 0, age: 0, large: false };
        self.0.retain(|old| !(old.gives_way() && old.crowds(&new)));
        let room = self.0.iter().filter(|old| old.large).count() < MOST_LARGE;
        new.large = emphasis == Emphasis::Hurt || (emphasis == Emphasis::Heavy && room);
        let joins = |old: &&mut Number| {
            (old.emphasis == Emphasis::Hurt) == (emphasis == Emphasis::Hurt)
                && old.age < MERGE_TICKS
                && old.at.distance(at) < MERGE_DISTANCE
        };
        if let Some(old) = self.0.iter_mut().find(joins) {
            let (emphasis, large) = (old.emphasis.max(emphasis), old.large || new.large);
            *old = Number { amount: old.amount + amount, emphasis, large, at, age: old.age.min(5), ..*old };
        } else if self.0.len() < MOST {
            while new.row < MOST_ROWS && self.0.iter().any(|old| old.crowds(&new)) {
                new.row += 1;
            }
            self.0.push(new);
        }
    }

    pub fn advance(&mut self) {
        self.0.retain_mut(|number| {
            number.age += 1;
            number.age < LIFE
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for number in self.0.iter().filter(|number| number.amount >= 0.5) {
            let at = number.start() - Vec2::Y * 9.0 * ease_out(number.age as f32 / 16.0);
            let text = format!("{:.0}", number.amount);
            let colour = number.emphasis.colour();
            if number.large {
                canvas.text_on(
                    Layer::Marks,
                    &text,
                    at - Vec2::Y * 5.0,
                    Pen::new(colour).outlined().centred(),
                );
            } else {
                small(canvas, &text, at, colour);
            }
        }
    }
}

fn small(canvas: &mut Canvas, text: &str, centre: Vec2, colour: Rgb) {
    for (place, digit) in text.bytes().enumerate() {
        let across = (place as f32 - (text.len() - 1) as f32 / 2.0) * DIGIT_ADVANCE;
        let digit = canvas.looks[Art::Digits].frame(u32::from(digit - b'0'));
        canvas.mark(digit, centre + Vec2::X * across).tint(colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_on_one_target_adds_up_to_one_number() {
        let mut numbers = Numbers::default();
        for tick in 0..60 {
            if tick % 6 == 0 {
                numbers.add(4.0, Emphasis::Light, Vec2::ZERO);
            }
            numbers.advance();
        }
        numbers.add(4.0, Emphasis::Light, Vec2::splat(50.0));
        assert_eq!(numbers.0.iter().map(|number| number.amount).collect::<Vec<_>>(), [40.0, 4.0]);
    }

    #[test]
    fn a_new_number_replaces_a_stale_one_and_climbs_over_a_fresh_neighbour() {
        let mut numbers = Numbers::default();
        numbers.add(36.0, Emphasis::Heavy, Vec2::ZERO);
        (0..MERGE_TICKS).for_each(|_| numbers.advance());
        numbers.add(42.0, Emphasis::Heavy, Vec2::ZERO);
        numbers.add(50.0, Emphasis::Heavy, Vec2::X * 16.0);
        let shown: Vec<_> = numbers.0.iter().map(|number| (number.amount, number.row)).collect();
        assert_eq!(shown, [(42.0, 0), (50.0, 1)]);
    }
}
