//! The way in to the Oni Trial, and its score table.

use glam::IVec2;

use super::parts::{baseline, choose_or_back, highlight, named_buttons};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::hall::{HallItem, HallScreen, PANEL, TABLE_PANEL, table_row};
use crate::game::{Game, Occasion, Standing};
use crate::rules::trial::Grade;
use crate::view::canvas::SCREEN;
use crate::view::duel::wording::{self, points};
use crate::view::widgets::{BRIGHT, FAINT, LARGE, PLAIN, Ui};

/// The right edge of the places in the score table, from a row's left.
const PLACE: i32 = 20;
/// The heading, the right edge and the width of each column after that.
const COLUMNS: [(Line, i32, i32); 5] = [
    (Line::Score, 104, 78),
    (Line::Grade, 208, 98),
    (Line::OniFelled, 248, 34),
    (Line::BestHit, 332, 78),
    (Line::Combo, 388, 50),
];

pub fn draw(ui: &mut Ui, HallScreen { menu }: &HallScreen, game: &Game) {
    let Some(Occasion::Hall(table)) = game.trial().map(|trial| &trial.occasion) else { return };
    let pen = LARGE.zoom(3).within(SCREEN.max.x);
    let half = pen.width(ui.wording().line(Line::HallHeading)) / 2 - 12;
    ui.ribbon(Rect::new(SCREEN.centre().x - half, 6, 2 * half, 36), 1.0);
    ui.text(Line::HallHeading, (SCREEN.centre().x, 12), pen);
    ui.frame(Art::ClothFrame, PANEL);
    let watched = if let Some(&HallItem::Watch(place)) = menu.focused_item() { Some(place) } else { None };
    if !table.is_empty() {
        scores(ui, table, watched);
    }
    choose_or_back(ui, if watched.is_some() { Line::WatchReplay } else { Line::Choose });
    named_buttons(ui, menu, name);
}

fn name(item: &HallItem) -> Option<Line> {
    Some(match item {
        HallItem::Begin => Line::Begin,
        HallItem::Lesson => Line::HowToPlay,
        HallItem::Back => Line::Back,
        HallItem::Watch(_) => return None,
    })
}

/// Its panel is only as long as it needs to be, so that the oni show under it.
fn scores(ui: &mut Ui, table: &[Standing], watched: Option<usize>) {
    let foot = table_row(table.len()).min.y + 6;
    ui.panel(Rect { max: TABLE_PANEL.max.with_y(foot), ..TABLE_PANEL }, Line::BestScores);
    for (heading, right, width) in COLUMNS {
        ui.text(heading, table_row(0).min + IVec2::new(right, -10), FAINT.right().within(width));
    }
    for (place, &Standing { score, felled, best_hit, best_row }) in table.iter().enumerate() {
        let (row, pen) = (table_row(place), if place == 0 { BRIGHT } else { PLAIN });
        if watched == Some(place) {
            highlight(ui, row);
        }
        ui.text(&(place + 1).to_string(), baseline(row, row.min.x + PLACE), pen.right());
        let cells = [
            points(ui.wording(), score),
            ui.say(wording::grade(Grade::of(score)), &[]),
            felled.to_string(),
            points(ui.wording(), best_hit),
            best_row.to_string(),
        ];
        for (cell, (_, right, width)) in cells.iter().zip(COLUMNS) {
            ui.text(cell, baseline(row, row.min.x + right), pen.right().within(width));
        }
    }
}
