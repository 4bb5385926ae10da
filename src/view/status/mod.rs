//! The status bar along the top of the screen. It shows each hero, and what the party shares.
//! A part appears only once the player has what it shows.

mod boss;
mod gauges;
mod name_card;
mod pair;
mod race_clock;
mod recent_loss;
mod run_tracker;
mod sentences;
mod shared;
mod solo;
mod timer;

pub use race_clock::race_clock;
pub use run_tracker::run_tracker;
pub use timer::timer;

use super::canvas::SCREEN;
use super::widgets::Ui;
use crate::assets::looks::Art;
use crate::console::{GLYPH, Layer, Rect};
use crate::field::{Event, Field, Party, PerSeat};
use boss::BossBar;
use gauges::Gauges;
use sentences::SentenceTags;

/// What the bars remember from tick to tick.
#[derive(Clone, Debug, Default)]
pub struct StatusBar {
    gauges: PerSeat<Gauges>,
    pub boss: BossBar,
    pub sentences: SentenceTags,
}

impl StatusBar {
    pub fn observe(&mut self, field: &Field, events: &[Event]) {
        for (gauges, hero) in self.gauges.iter_mut().zip(field.party.heroes.iter()) {
            gauges.follow(hero, events);
        }
        self.boss.follow(field);
        self.sentences.follow(&field.party);
    }

    pub fn draw(&self, ui: &mut Ui, party: &Party) {
        ui.canvas.tile(Layer::Viewport, Art::StatusBack, Rect::new(0, 0, SCREEN.max.x, GLYPH));
        ui.canvas.tile(Layer::Viewport, Art::StatusEdge, Rect::new(0, GLYPH, SCREEN.max.x, GLYPH));
        match party.heroes.pair() {
            Some(pair) => pair::draw(ui, &self.gauges, pair, &party.build),
            None => solo::draw(ui, &self.gauges[0], party.heroes.leader(), &party.build),
        }
    }
}
