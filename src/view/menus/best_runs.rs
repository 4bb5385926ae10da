//! The table of best runs, and under it the sentences and the assists of the one that the cursor is on.

use glam::IVec2;

use super::parts::{
    DIM, assists_used, baseline, choose_or_back, highlight, named_buttons, run_place, sentence_rows,
};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::Assists;
use crate::game::endless::RunRecord;
use crate::game::screens::best_runs::{BestRunsItem, BestRunsScreen, PANEL};
use crate::rules::Players;
use crate::view::prizes;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};
use crate::view::wording::{grouped, play_time};

/// The right edge of the places, from a row's left, and then the heading, right edge and width of each other column.
const PLACE: i32 = 20;
const COLUMNS: [(Line, i32, i32); 4] = [
    (Line::Score, 84, 60),
    (Line::RunReached, 344, 252),
    (Line::RunTime, 408, 58),
    (Line::RunCodeHeading, 528, 114),
];
const DETAILS: IVec2 = IVec2::new(PANEL.min.x + 24, PANEL.min.y + 186);

pub fn draw(ui: &mut Ui, BestRunsScreen { menu, runs }: &BestRunsScreen, story: &Story) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::BestRuns);
    for (heading, right, width) in COLUMNS {
        ui.text(heading, (DETAILS.x + right, PANEL.min.y + 22), FAINT.right().within(width));
    }
    ui.stitches(DETAILS.x, PANEL.max.x - 24, DETAILS.y - 6);
    for (place, (button, run)) in (1..).zip(menu.buttons.iter().zip(runs)) {
        if menu.is_focused(button) {
            highlight(ui, button.rect);
            details(ui, run);
        }
        row(ui, button.rect, place, run, story);
    }
    named_buttons(ui, menu, |&item| (item == BestRunsItem::Back).then_some(Line::Back));
    let is_on_run = matches!(menu.focused_item(), Some(BestRunsItem::Watch(_)));
    choose_or_back(ui, if is_on_run { Line::WatchReplay } else { Line::Choose });
}

fn row(ui: &mut Ui, row: Rect, place: u32, run: &RunRecord, story: &Story) {
    let pen = if run.is_win() { BRIGHT } else { PLAIN };
    ui.text(&place.to_string(), baseline(row, row.min.x + PLACE), pen.right());
    let reached = run_place(ui, run.depth, story);
    for (cell, (_, right, width)) in
        [grouped(ui.wording(), run.score), reached, play_time(run.ticks), run.code.to_string()]
            .iter()
            .zip(COLUMNS)
    {
        ui.text(cell, baseline(row, row.min.x + right), pen.right().within(width));
    }
    if run.code.players() == Players::Two {
        ui.text(Line::ForTwo, baseline(row, row.min.x + COLUMNS[0].1 + 6), PLAIN.colour(palette::LILAC));
    }
    if run.assists != Assists::default() {
        ui.canvas.overlay(Art::Plus, baseline(row, row.max.x - 12)).tint(palette::PSI);
    }
}

fn details(ui: &mut Ui, run: &RunRecord) {
    sentence_rows(ui, &run.sentences, DETAILS);
    let right = PANEL.max.x - 24;
    let day = run.day.map(|day| day.to_string());
    let factor = prizes::factor(run.code.errata.multiplier());
    let errata =
        run.code.errata.iter().next().map(|_| ui.say(Line::ErrataMultiplier, &[("factor", &factor)]));
    for (row, line) in (0..).zip(day.into_iter().chain(errata)) {
        ui.text(&line, (right, DETAILS.y + 6 + 14 * row), QUIET.right());
    }
    ui.text(&assists_used(ui, run.assists), (PANEL.centre().x, PANEL.max.y - 38), FAINT.centred());
}
