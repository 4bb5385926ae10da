//! The way in, and the score table.

use glam::IVec2;

use crate::assets::looks::Art;
use crate::console::Rect;
use crate::game::Standing;
use crate::game::menu::trial::{HALL_PANEL, TABLE_PANEL, table_row};
use crate::game::menu::{Item, Menu};
use crate::rules::trial::Grade;
use crate::view::canvas::SCREEN;
use crate::view::duel::wording::{self, points};
use crate::view::menus::{baseline, choose_or_back, highlight};
use crate::view::widgets::{BRIGHT, FAINT, LARGE, PLAIN, Ui};

/// The right edge of each column of the score table, from a row's left.
const COLUMNS: [(&str, i32); 6] =
    [("", 20), ("Score", 104), ("Grade", 208), ("Oni", 248), ("Best hit", 332), ("Combo", 388)];

pub fn draw(ui: &mut Ui, menu: &Menu, table: &[Standing]) {
    ui.ribbon(Rect::new(176, 6, 288, 36), 1.0);
    ui.text("THE ONI TRIAL", (SCREEN.centre().x, 12), LARGE.zoom(3));
    ui.frame(Art::ClothFrame, HALL_PANEL);
    let watched =
        menu.focus().and_then(|button| if let Item::Watch(place) = button.item { Some(place) } else { None });
    if !table.is_empty() {
        scores(ui, table, watched);
    }
    choose_or_back(ui, if watched.is_some() { "Watch the replay" } else { "Choose" });
}

/// Its panel is only as long as it needs to be, so that the oni show under it.
fn scores(ui: &mut Ui, table: &[Standing], watched: Option<usize>) {
    let foot = table_row(table.len()).min.y + 6;
    ui.panel(Rect { max: TABLE_PANEL.max.with_y(foot), ..TABLE_PANEL }, "Best scores");
    for (heading, right) in COLUMNS {
        ui.text(heading, table_row(0).min + IVec2::new(right, -10), FAINT.right());
    }
    for (place, &Standing { score, felled, best_hit, best_row }) in table.iter().enumerate() {
        let (row, pen) = (table_row(place), if place == 0 { BRIGHT } else { PLAIN });
        if watched == Some(place) {
            highlight(ui, row);
        }
        let cells = [
            (place + 1).to_string(),
            points(score),
            wording::grade(Grade::of(score)).into(),
            felled.to_string(),
            points(best_hit),
            best_row.to_string(),
        ];
        for (cell, (_, right)) in cells.iter().zip(COLUMNS) {
            ui.text(cell, baseline(row, row.min.x + right), pen.right());
        }
    }
}
