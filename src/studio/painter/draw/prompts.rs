//! What the painter asks: which thing to paint, and what is to become of unsaved work.

use glam::IVec2;

use super::parts::{ACT, BACK, ButtonState, NEXT, button, hints, outline};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::game::menu::layout::QUESTION_PANEL;
use crate::studio::painter::controls::BUTTONS;
use crate::studio::painter::folio::Folio;
use crate::studio::painter::layout::{self, HINTS, WAY_OUT};
use crate::studio::painter::picking::Picking;
use crate::view::canvas::SCREEN;
use crate::view::widgets::{PLAIN, QUIET, Typeset, Ui};

#[derive(Clone, Copy)]
pub enum Answer {
    Save,
    Discard,
    Stay,
}

pub const ANSWERS: [(Answer, Line); 3] = [
    (Answer::Save, Line::PainterAnswerSave),
    (Answer::Discard, Line::PainterAnswerDiscard),
    (Answer::Stay, Line::PainterAnswerStay),
];

/// The band along the foot of the screen that holds the hints.
const FOOT: Rect = Rect { min: IVec2::new(0, HINTS.y - 13), max: SCREEN.max };

pub fn picking(ui: &mut Ui, picking: &Picking) {
    let Some(point) = picking.point else { return };
    // The words keep out of the way of what is pointed at.
    if !FOOT.contains(point) || WAY_OUT.contains(point) {
        ui.wash(FOOT, palette::INK, 0.85);
        let behind = (picking.sightings.len() > 1).then_some((NEXT, Line::PainterHintBehind));
        let all = [Some((ACT, Line::PainterHintOpen)), behind, Some((BACK, Line::Back))];
        hints(ui, &all.into_iter().flatten().collect::<Vec<_>>());
    }
    let top = if point.y < 4 * STATUS_HEIGHT { FOOT.min.y - 26 } else { STATUS_HEIGHT + 6 };
    ui.label(ui.wording().line(Line::PainterPrompt), IVec2::new(SCREEN.centre().x, top), SCREEN.max.x);
    button(ui, BUTTONS.len() - 1, WAY_OUT, ButtonState::Ready);
    if WAY_OUT.contains(point) {
        return ui.brackets(WAY_OUT);
    }
    if let Some(sighting) = picking.sighting() {
        let place = sighting.place.intersect(SCREEN);
        outline(ui, place.grown(1), palette::INK, 0.6);
        ui.brackets(place.grown(4));
        tag(ui, sighting.page.file.rsplit(['/', '\\']).next().unwrap_or_default(), point, place);
    }
    for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        let line = Rect { min: point + (arm * 2).min(arm * 4), max: point + (arm * 2).max(arm * 4) + 1 };
        ui.wash(line.grown(1), palette::INK, 0.7);
        ui.wash(line, palette::WHITE, 1.0);
    }
}

/// A file's name on a card, under the thing if that is small, and else under the point.
fn tag(ui: &mut Ui, name: &str, point: IVec2, thing: Rect) {
    let thing = if thing.size().y > 8 * GLYPH { Rect::at(point, IVec2::ONE) } else { thing };
    let size = IVec2::new(PLAIN.width(name) + 14, 18);
    let top =
        if thing.max.y + 10 + size.y < FOOT.min.y { thing.max.y + 10 } else { thing.min.y - 10 - size.y };
    let corner = IVec2::new((point.x - size.x / 2).min(SCREEN.max.x - size.x).max(0), top);
    ui.frame(Art::CardFrame, Rect::at(corner, size));
    ui.text(name, corner + IVec2::new(7, 5), PLAIN);
}

pub fn question(ui: &mut Ui, folio: &Folio, in_focus: usize) {
    let unsaved: Vec<_> = folio.unsaved().map(|document| format!("{:.30}", document.title())).collect();
    let first = unsaved.first().map_or("", String::as_str);
    let words = ui.say(Line::PainterQuestion, &[("count", &unsaved.len()), ("file", &first)]);
    ui.dim(0.72);
    ui.wash(Rect { min: FOOT.min + IVec2::Y * 6, ..FOOT }, palette::INK, 1.0);
    ui.panel(QUESTION_PANEL, Line::ToolPainter);
    let top = IVec2::new(QUESTION_PANEL.centre().x, QUESTION_PANEL.min.y + 26);
    ui.paragraph(&words, top, Typeset::new(40, PLAIN).centred().rows(3));
    for (index, (_, name)) in ANSWERS.into_iter().enumerate() {
        let row = layout::answer(index);
        if index == in_focus {
            ui.frame(Art::RowFrame, row);
            ui.canvas.overlay(Art::MenuCursor, (row.min.x - 14 + ui.bob(), row.centre().y - 6));
        }
        ui.text(name, row.centre() - IVec2::Y * 4, if index == in_focus { PLAIN } else { QUIET }.centred());
    }
    hints(ui, &[(ACT, Line::Choose), (BACK, Line::Back)]);
}
