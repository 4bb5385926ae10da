//! The errata, each with what it does and what it is worth.

use super::parts::{DIM, baseline, choose_or_back, highlight, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::game::screens::errata::{ErrataItem, ErrataScreen, PANEL};
use crate::view::prizes;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};

pub fn draw(ui: &mut Ui, ErrataScreen { menu, chosen }: &ErrataScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Errata);
    ui.text(Line::ErrataHelp, (PANEL.centre().x, PANEL.min.y + 23), QUIET.centred());
    for button in &menu.buttons {
        let ErrataItem::Toggle(erratum) = button.item else { continue };
        let (row, is_on, (name, help)) = (button.rect, chosen.has(erratum), prizes::erratum(erratum));
        if menu.is_focused(button) {
            highlight(ui, row);
        }
        ui.canvas
            .overlay(Art::ErratumEmblem, (row.min.x + 6, row.min.y))
            .flash(palette::SLATE, f32::from(!is_on));
        ui.text(name, baseline(row, row.min.x + 28), if is_on { BRIGHT } else { PLAIN }.within(124));
        let factor = format!("x{}", prizes::factor(erratum.multiplier()));
        let (pen, its_pen) = if is_on { (PLAIN, BRIGHT) } else { (QUIET, FAINT) };
        ui.entry((help, pen), (&factor, its_pen), baseline(row, row.min.x + 160), row.max.x - 8);
    }
    ui.stitches(PANEL.min.x + 24, PANEL.max.x - 24, PANEL.max.y - 70);
    let whole = ui.say(Line::ErrataMultiplier, &[("factor", &prizes::factor(chosen.multiplier()))]);
    ui.text(&whole, (PANEL.centre().x, PANEL.max.y - 62), BRIGHT.centred());
    named_buttons(ui, menu, |item| match item {
        ErrataItem::Toggle(_) => None,
        ErrataItem::Begin => Some(Line::Begin),
        ErrataItem::Back => Some(Line::Back),
    });
    let is_on_erratum = matches!(menu.focused_item(), Some(ErrataItem::Toggle(_)));
    choose_or_back(ui, if is_on_erratum { Line::Toggle } else { Line::Choose });
}
