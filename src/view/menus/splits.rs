//! How a Rematch went: each boss's time against the best run's, and the whole.

use glam::IVec2;

use super::parts::{HINTS, boss_portrait, difficulty_lines, dim_for_choice, named_buttons};
use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::game::screens::splits::{PANEL, SplitsItem, SplitsScreen};
use crate::game::{Game, Rematch, Splits};
use crate::input::Action;
use crate::rules::rematch::CARD;
use crate::view::company::for_two_tag;
use crate::view::motion::ease_out;
use crate::view::widgets::{BRIGHT, FAINT, LARGE, PLAIN, QUIET, Ui};
use crate::view::wording::{race_gap, race_time};

const TICKS_A_BOSS: u32 = 8;
const ROLLING_TICKS: u32 = 50;
/// The middle of the first boss's column, and the pixels from there to the next.
const FIRST_COLUMN: i32 = PANEL.min.x + 74;
const COLUMN_PITCH: i32 = 100;

pub fn draw(ui: &mut Ui, SplitsScreen { menu }: &SplitsScreen, game: &Game) {
    let Some(rematch) = game.rematch() else { return };
    let (middle, top) = (PANEL.centre().x, PANEL.min.y);
    let best = ui.hud.best_times.on(rematch.difficulty(), rematch.players);
    let age = if ui.hud.is_last_frame { ROLLING_TICKS } else { menu.age };
    dim_for_choice(ui, age);
    ui.panel(PANEL, Line::RematchWon);
    for_two_tag(ui, PANEL, rematch.players);
    ui.text(difficulty_lines(rematch.difficulty()).0, (middle, top + 23), QUIET.centred());
    (0..CARD.len()).take((age / TICKS_A_BOSS) as usize).for_each(|bout| column(ui, rematch, bout, best));
    ui.stitches(PANEL.min.x + 28, PANEL.max.x - 28, top + 138);
    let rolled = rematch.splits.total() as f32 * ease_out(age as f32 / ROLLING_TICKS as f32);
    let shown = if age < ROLLING_TICKS { rolled as u64 } else { rematch.splits.total() };
    ui.text(&race_time(shown), (middle, top + 152), LARGE.zoom(3));
    if age >= ROLLING_TICKS {
        verdict(ui, rematch, best, IVec2::new(middle, top + 188));
    }
    named_buttons(ui, menu, |item| match item {
        SplitsItem::Again => Some(Line::TryAgain),
        SplitsItem::ToTitle => Some(Line::LeaveToTitle),
    });
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, Line::Choose)], HINTS);
    }
}

fn column(ui: &mut Ui, rematch: &Rematch, bout: usize, best: Option<Splits>) {
    let at = |y| IVec2::new(FIRST_COLUMN + bout as i32 * COLUMN_PITCH, PANEL.min.y + y);
    let split = u64::from(rematch.splits.0[bout]);
    boss_portrait(ui, CARD[bout].boss, at(61));
    ui.text(&race_time(split), at(88), PLAIN.centred());
    ui.text(
        &ui.say(Line::RematchDeaths, &[("deaths", &rematch.deaths[bout])]),
        at(102),
        FAINT.centred().within(COLUMN_PITCH - 4),
    );
    if let Some(before) = best.map(|best| u64::from(best.0[bout])) {
        let colour = if split <= before { palette::PSI } else { palette::EMBER };
        ui.text(&race_gap(split, before), at(116), PLAIN.colour(colour).centred());
    }
}

fn verdict(ui: &mut Ui, rematch: &Rematch, best: Option<Splits>, at: IVec2) {
    let total = rematch.splits.total();
    let (words, pen) = match best.map(Splits::total) {
        _ if !rematch.counts() => (ui.say(Line::RematchGifted, &[]), QUIET),
        None => (ui.say(Line::RematchFirst, &[]), BRIGHT),
        Some(best) if total < best => (ui.say(Line::RematchBeaten, &[("time", &race_time(best))]), BRIGHT),
        Some(best) => (ui.say(Line::RematchStands, &[("time", &race_time(best))]), QUIET),
    };
    ui.text(&words, at, pen.centred());
}
