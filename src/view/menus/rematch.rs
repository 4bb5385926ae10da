//! The way in to Rematch: the four bosses, and under them each difficulty's best run.

use glam::IVec2;

use super::parts::{DIM, baseline, boss_portrait, choose_or_back, difficulty_lines, named_buttons, needle};
use crate::assets::looks::Art;
use crate::assets::wording::Line;
use crate::game::screens::rematch::{PANEL, RematchItem, RematchScreen};
use crate::rules::Players;
use crate::rules::rematch::CARD;
use crate::view::company::for_two_tag;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};
use crate::view::wording::race_time;

/// The middle of the first boss's column, and the pixels from there to the next.
const FIRST_COLUMN: i32 = PANEL.min.x + 144;
const COLUMN_PITCH: i32 = 76;
/// The middle of the column of totals.
const TOTALS: i32 = PANEL.max.x - 82;

pub fn draw(ui: &mut Ui, RematchScreen { menu }: &RematchScreen, players: Players) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Rematch);
    for_two_tag(ui, PANEL, players);
    ui.text(Line::RematchAdvice, (PANEL.centre().x, PANEL.min.y + 23), QUIET.centred());
    let columns = || (0..).map(|column| FIRST_COLUMN + column * COLUMN_PITCH);
    for (x, bout) in columns().zip(&CARD) {
        boss_portrait(ui, bout.boss, IVec2::new(x, PANEL.min.y + 59));
    }
    ui.text(Line::RematchBest, (TOTALS, PANEL.min.y + 66), FAINT.centred());
    for button in &menu.buttons {
        let RematchItem::Begin(difficulty) = button.item else { continue };
        let (card, focused) = (button.rect, menu.is_focused(button));
        ui.frame(if focused { Art::ChosenFrame } else { Art::CardFrame }, card);
        // Faint words would be lost on the chosen card.
        let (name, faint) = if focused { (BRIGHT, QUIET) } else { (PLAIN, FAINT) };
        ui.text(
            difficulty_lines(difficulty).0,
            baseline(card, card.min.x + 16),
            name.within(FIRST_COLUMN - card.min.x - 48),
        );
        match ui.hud.best_times.on(difficulty, players) {
            Some(best) => {
                for (x, split) in columns().zip(best.0) {
                    ui.text(&race_time(split.into()), baseline(card, x), QUIET.centred());
                }
                ui.text(&race_time(best.total()), baseline(card, TOTALS), BRIGHT.centred());
            }
            None => ui.text(Line::RematchUntried, baseline(card, PANEL.centre().x - 14), faint.centred()),
        }
        if focused {
            needle(ui, card);
        }
    }
    named_buttons(ui, menu, |&item| (item == RematchItem::Back).then_some(Line::Back));
    choose_or_back(ui, Line::Begin);
}
