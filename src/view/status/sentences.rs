//! The party's sentences, as tags that hang from the status bar: resting, ready or struck out.

use glam::IVec2;

use crate::assets::looks::palette;
use crate::console::{Rect, STATUS_HEIGHT};
use crate::field::{HeroId, Party, PerSeat};
use crate::game::screens::sentences::layout::SMALL_TILE;
use crate::rules::words::MOST_SENTENCES;
use crate::view::canvas::SCREEN;
use crate::view::widgets::Ui;
use crate::view::words::{small_tile, strike_out};

const CORNER: IVec2 = IVec2::new(2, STATUS_HEIGHT);
const PITCH: i32 = 21;
/// The pixels between the sentences and the words that are silenced.
const SILENCED_GAP: i32 = 6;
/// The pixels at the right that the second hero's tags leave for a clock or a run's score.
const CLOCKS_WIDTH: i32 = 104;
/// The ticks for which a tag gleams once its rest is over.
const GLEAM_TICKS: u32 = 12;

#[derive(Clone, Debug, Default)]
pub struct SentenceTags {
    /// For each hero, the ticks of each tag's gleam that are left. It is kept full while the sentence rests.
    gleams: PerSeat<[u32; MOST_SENTENCES]>,
}

impl SentenceTags {
    pub fn follow(&mut self, party: &Party) {
        for (gleams, hero) in self.gleams.iter_mut().zip(party.heroes.iter()) {
            for (line, gleam) in gleams.iter_mut().enumerate() {
                let is_resting = party.voice.readiness(hero.id, line) < 1.0;
                *gleam = if is_resting { GLEAM_TICKS } else { gleam.saturating_sub(1) };
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, party: &Party) {
        let end = self.draw_tags(ui, party, HeroId::LEADER, CORNER);
        for (column, silence) in (0..).zip(party.voice.silences()) {
            let tag = Rect::at(end + IVec2::X * (SILENCED_GAP + PITCH * column), SMALL_TILE);
            small_tile(ui, silence.word, tag.min);
            strike_out(ui, tag);
        }
        if let Some([_, second]) = party.heroes.pair() {
            let right = SCREEN.max.x - CLOCKS_WIDTH - ui.hud.corner_width();
            self.draw_tags(ui, party, second.id, CORNER.with_x(right - (end.x - CORNER.x)));
        }
    }

    /// Draws one hero's tags from `corner`, and returns where the next would go.
    fn draw_tags(&self, ui: &mut Ui, party: &Party, hero: HeroId, mut corner: IVec2) -> IVec2 {
        let (words, voice) = (&party.build.words, &party.voice);
        for (line, &sentence) in words.sentences().iter().enumerate() {
            let Some(then) = sentence.then.filter(|_| sentence.is_whole()) else { continue };
            let (tag, readiness) = (Rect::at(corner, SMALL_TILE), voice.readiness(hero, line));
            let face = tag.grown(-1);
            small_tile(ui, then.into(), corner);
            if !voice.heard(sentence).is_whole() {
                strike_out(ui, tag);
            } else if readiness < 1.0 {
                let shutter = ((1.0 - readiness) * face.size().y as f32).ceil() as i32;
                ui.wash(face, palette::INK, 0.3);
                ui.wash(Rect::at(face.min, face.size().with_y(shutter)), palette::INK, 0.7);
            } else {
                ui.wash(
                    face,
                    palette::WHITE,
                    0.7 * self.gleams[hero.index()][line] as f32 / GLEAM_TICKS as f32,
                );
            }
            corner.x += PITCH;
        }
        corner
    }
}
