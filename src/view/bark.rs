//! A bark: one line with no box, along whichever edge of the field is clear of the fight.

use glam::IVec2;

use super::canvas::SCREEN;
use super::reader::TypedBox;
use super::text::voice;
use super::widgets::{PLAIN, QUIET, Typeset, Ui};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::game::{Device, Play};

/// The top of the line when it runs under the status bar, and when it runs above a boss's bar.
const HIGH: i32 = STATUS_HEIGHT + 7;
const LOW: i32 = SCREEN.max.y - 34;
/// The top of the line when it gives way on a touch screen, whose controls have the foot.
const ABOVE_CONTROLS: i32 = HIGH + 88;
/// How far from the line a hero or a boss is kept, in pixels.
const CLEARANCE: i32 = 32;
/// The ticks that the line takes to come and to go.
const FADE_TICKS: f32 = 8.0;
/// How many pixels below a hero he is told why a sign is silent.
const UNDERFOOT: i32 = 20;

pub fn draw(ui: &mut Ui, Play { field, popups, .. }: &Play, story: &Story) {
    let Some(reading) = popups.bark() else { return };
    let Some(TypedBox { speech, words, .. }) = TypedBox::last(reading, story) else { return };
    let name = speech.speaker.as_deref().unwrap_or_default();
    let indent = PLAIN.width(name) + GLYPH * 3 / 2;
    let columns = ((SCREEN.max.x - indent) / GLYPH - 2).max(1) as usize;
    let typeset = ui.fitted(words, Typeset::new(columns, PLAIN.outlined()).rows(1));
    let size = IVec2::new(indent + ui.width(words.marks(), typeset.pen), GLYPH);
    let line_at = |top| Rect::at(IVec2::new((SCREEN.max.x - size.x) / 2, top), size);
    let mut actors = field.party.heroes.iter().map(|hero| hero.pos).chain(field.boss().map(|boss| boss.pos));
    let is_crowded = actors.any(|pos| line_at(HIGH).grown(CLEARANCE).contains(ui.canvas.to_viewport(pos)));
    let low = if ui.hud.device == Device::Touch { ABOVE_CONTROLS } else { LOW };
    let line = line_at(if is_crowded { low } else { HIGH });

    let (shown, left) = popups.bark_ticks();
    let opacity = (shown.min(left) as f32 / FADE_TICKS).min(1.0);
    let pen = PLAIN.outlined().opacity(opacity);
    ui.ribbon(line.grown(4), 0.5 * opacity);
    ui.text(name, line.min, pen.colour(voice(reading.speaker())));
    ui.words(words, line.min + IVec2::X * indent, Typeset { pen: typeset.pen.opacity(opacity), ..typeset });
}

/// Tells a hero who has asked a sign or a villager in a fight, and still stands there, why there is no answer.
pub fn draw_excuse(ui: &mut Ui, Play { field, popups, .. }: &Play) {
    if !popups.owes_answer() || field.is_at_rest() {
        return;
    }
    let words = ui.wording().line(Line::EnemiesNear);
    let margin = IVec2::new(QUIET.width(words) / 2 + 2, 2 * GLYPH);
    for hero in field.party.heroes.iter().filter(|hero| field.usable(hero).is_some()) {
        let at = ui.canvas.to_viewport(hero.pos) + IVec2::Y * UNDERFOOT;
        ui.text(words, at.max(margin).min(SCREEN.max - margin), QUIET.outlined().centred());
    }
}
