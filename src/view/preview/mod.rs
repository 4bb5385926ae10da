//! The sentence screen's preview: a real field, stepped with the sentence that is being written, over and over.
//! It belongs to the view, so nothing that happens in it reaches the game or its hash.

mod routine;
mod take;

use glam::IVec2;

use super::Feedback;
use super::canvas::{Canvas, Point};
use super::field::{FieldView, word_cue};
use crate::assets::looks::{Art, Looks};
use crate::console::Rect;
use crate::field::Event;
use crate::game::Game;
use crate::game::screens::Screen;
use crate::game::screens::sentences::Draft;
use take::{MIDDLE, PreviewScript, Take};

pub const SIZE: IVec2 = IVec2::new(200, 136);

/// It holds nothing unless the sentence screen is in front.
#[derive(Clone, Default)]
pub struct Preview(Option<Box<Showing>>);

#[derive(Clone)]
struct Showing {
    script: PreviewScript,
    take: Take,
    view: FieldView,
    /// Only the first take is heard, so that a screen which is left open is quiet.
    is_heard: bool,
}

impl Preview {
    pub fn observe(&mut self, game: &Game, looks: &Looks, feedback: &mut Feedback) {
        let Some(script) = script(game) else { return self.0 = None };
        let begin =
            |is_heard| Showing { script, take: Take::new(script), view: FieldView::default(), is_heard };
        let mut showing =
            self.0.take().filter(|showing| showing.script == script).unwrap_or_else(|| begin(true).into());
        if showing.take.is_over() {
            *showing = begin(false);
        }
        showing.take.step();
        let field = &showing.take.field;
        showing.view.observe(field, field.events(), looks, &mut Feedback::default());
        for event in field.events().iter().filter(|_| showing.is_heard) {
            if let Event::Word(event) = *event {
                word_cue(event, looks).into_iter().for_each(|cue| feedback.play(cue));
            }
        }
        self.0 = Some(showing);
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: IVec2, flashes: bool) {
        canvas.overlay(Art::PreviewFloor, corner);
        if let Some(showing) = &self.0 {
            canvas.inset(Rect::at(corner, SIZE), MIDDLE.pixel() - SIZE / 2, |canvas| {
                showing.view.draw_action(&showing.take.field, canvas, flashes)
            });
        }
    }
}

fn script(game: &Game) -> Option<PreviewScript> {
    let Screen::Sentences(screen) = game.screen()? else { return None };
    let Draft { sentence, sequel, .. } = screen.draft();
    Some(PreviewScript { sentence, sequel })
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::rules::words::{Sentence, Then, When};

    #[test]
    fn every_whens_routine_really_sets_its_sentence_off_within_three_seconds() {
        let is_mute = |&sentence: &Sentence| {
            let mut take = Take::new(PreviewScript { sentence, sequel: None });
            !(0..180).any(|_| {
                take.step();
                take.has_just_spoken()
            })
        };
        // These three thens set the stage in each of the ways that there are.
        let sentences = When::iter().flat_map(|when| {
            [Then::Flame, Then::Erase, Then::Detonate].map(|then| Sentence::new(when, then))
        });
        assert_eq!(
            sentences.filter(is_mute).map(|sentence| sentence.to_string()).collect::<Vec<_>>(),
            [""; 0]
        );
    }
}
