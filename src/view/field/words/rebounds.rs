//! Flying letters that have struck home. They bounce off into a row, so that even those which were in the air for only
//! a tick are seen, one by one.

use glam::Vec2;

use super::lettering::{Lettering, noise_of};
use crate::field::{Event, Field};
use crate::rules::attack::Look;
use crate::rules::words::Then;
use crate::view::canvas::Canvas;
use crate::view::motion::{ease_out, hump};

/// How many ticks a row is seen for after its last letter, and how many a letter takes to reach its place.
const LIFE: u32 = 30;
const FLIGHT: f32 = 12.0;
/// A letter that strikes within this many pixels of where a row began, and this many ticks of its last, joins it.
const GATHERING: (f32, u32) = (32.0, 14);
/// The pixels from one letter of a row to the next, and from the blow down to the row, clear of the figures of damage.
const PITCH: f32 = 10.0;
const DROP: f32 = 22.0;
/// How high a letter hops on its way, in pixels.
const HOP: f32 = 14.0;
/// Bounds on the cost of a frame.
const MOST_ROWS: usize = 8;
const MOST_LETTERS: usize = 7;

#[derive(Clone, Debug, Default)]
pub struct Rebounds(Vec<Cluster>);

#[derive(Clone, Debug)]
struct Cluster {
    blow: Vec2,
    /// The age of each letter, from the left.
    ages: Vec<u32>,
}

impl Cluster {
    fn age(&self) -> u32 {
        self.ages.last().copied().unwrap_or_default()
    }
}

impl Rebounds {
    pub fn follow(&mut self, field: &Field, events: &[Event]) {
        self.0.iter_mut().flat_map(|row| &mut row.ages).for_each(|age| *age += 1);
        self.0.retain(|row| row.age() < LIFE);
        for event in events {
            if let Event::ShotEnded { look: Look::Word(Then::Letters), pos } = *event
                && field.crowd.active().any(|(_, enemy)| enemy.pos.distance(pos) < enemy.radius() + PITCH)
            {
                self.add(pos);
            }
        }
    }

    fn add(&mut self, blow: Vec2) {
        let is_near = |row: &Cluster| row.blow.distance(blow) < GATHERING.0;
        self.0.retain(|row| !is_near(row) || row.age() < GATHERING.1);
        if let Some(row) = self.0.iter_mut().find(|row| is_near(row)) {
            row.ages.extend((row.ages.len() < MOST_LETTERS).then_some(0));
        } else if self.0.len() < MOST_ROWS {
            self.0.push(Cluster { blow, ages: vec![0] });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for row in &self.0 {
            let plain = Lettering::new(canvas.looks.then(Then::Letters).glow.bright);
            let lettering = Lettering { opacity: ((LIFE - row.age()) as f32 / 8.0).min(1.0), ..plain };
            let letters = noise_of(canvas, Then::Letters);
            for ((place, &age), &letter) in (0..).zip(&row.ages).zip(letters.iter().cycle()) {
                let flown = (age as f32 / FLIGHT).min(1.0);
                let across = (place as f32 - 1.0) * PITCH * ease_out(flown * 2.0);
                lettering.letter(
                    canvas,
                    letter,
                    row.blow + Vec2::new(across, DROP * flown - HOP * hump(flown)),
                );
            }
        }
    }
}
