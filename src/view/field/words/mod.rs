//! What words look and sound like in the field, whoever speaks them.

mod bursts;
mod lasting;
mod lettering;
mod rebounds;
mod shows;
mod style;
mod worn;

use glam::Vec2;

pub use lasting::draw_letter;
pub use worn::draw_worn;

use crate::assets::looks::Looks;
use crate::field::{Event, Field, Gain, Speaker, WordEvent};
use crate::rules::words::{Guise, How};
use crate::view::canvas::Canvas;
use crate::view::cue::Cue;
use crate::view::effects::Effects;
use bursts::NoiseBurst;
use rebounds::Rebounds;
use style::Style;

/// A bound on the cost of a frame, however many sentences fire at once.
const MOST_STROKES: usize = 24;

/// The strokes that are still to be seen. The field keeps none, since each is over in a tick.
#[derive(Clone, Debug, Default)]
pub struct WordsView {
    strokes: Vec<NoiseBurst>,
    rebounds: Rebounds,
}

impl WordsView {
    pub fn follow(&mut self, field: &Field, events: &[Event], looks: &Looks, effects: &mut Effects) {
        self.strokes.retain_mut(NoiseBurst::advance);
        self.rebounds.follow(field, events);
        shows::sustain(field, effects);
        for event in events {
            let Event::Word(event) = *event else { continue };
            shows::show(event, field, looks, effects);
            if let WordEvent::Struck { speaker, clause, shape } = event
                && self.strokes.len() < MOST_STROKES
            {
                // A word is spelt out once, however many strokes it makes together.
                let is_spelt = !self.strokes.iter().any(|stroke| stroke.drowns_out(clause.then));
                let stroke =
                    NoiseBurst::new(Style::of(clause, speaker, looks), shape, is_spelt, effects.rng.bits());
                self.strokes.iter_mut().for_each(|older| older.give_way_to(&stroke));
                self.strokes.push(stroke);
            }
        }
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas) {
        for effect in &field.effects {
            if effect.is_hostile() {
                canvas.essential(|canvas| lasting::draw(effect, field, canvas));
            } else {
                lasting::draw(effect, field, canvas);
            }
        }
        self.strokes.iter().for_each(|stroke| stroke.draw(canvas));
        self.rebounds.draw(canvas);
    }
}

pub fn word_cue(event: WordEvent, looks: &Looks) -> Option<Cue> {
    Some(match event {
        WordEvent::Spoken { speaker: Speaker::Enemy(_), .. } => Cue::WordThreat,
        WordEvent::Spoken { clause, .. } if clause.has(How::And) => Cue::WordAnd,
        WordEvent::Spoken { clause, .. } if clause.has(How::Later) => Cue::WordLater,
        WordEvent::Struck { clause, .. } => looks.then(clause.then).stroke,
        WordEvent::Began { clause, .. } if clause.then.row().guise != Guise::Burst => {
            looks.then(clause.then).sound
        }
        WordEvent::Detonated { .. } => Cue::Explosion,
        WordEvent::Drew { gain: Gain::Health, .. } => Cue::WordFed,
        WordEvent::Paid { .. } => Cue::WordPaid,
        WordEvent::Silenced(_) => Cue::WordSilenced,
        WordEvent::Restored(_) => Cue::WordRestored,
        // These are heard through the stroke that comes with them.
        WordEvent::Spoken { .. }
        | WordEvent::Began { .. }
        | WordEvent::Ended { .. }
        | WordEvent::Erased { .. }
        | WordEvent::Drew { gain: Gain::S, .. } => return None,
    })
}

/// Where an event's sound comes from, if not from the party.
pub fn word_source(event: WordEvent) -> Option<Vec2> {
    match event {
        WordEvent::Struck { shape, .. } => Some(shape.from),
        WordEvent::Spoken { pos, .. } | WordEvent::Began { pos, .. } | WordEvent::Detonated { pos, .. } => {
            Some(pos)
        }
        _ => None,
    }
}
