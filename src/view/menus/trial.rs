//! The Oni Trial's pages: its hall with the score table, how to play, the pause and the results.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::{DIM, HINTS, baseline, choose_or_back, highlight, is_focused, options, pen_for};
use crate::console::{Layer, Rect};
use crate::duel::Outcome;
use crate::game::menu::trial::*;
use crate::game::menu::{Item, Menu, Page};
use crate::game::script::Words;
use crate::game::{Occasion, Standing, Trial};
use crate::input::Action;
use crate::rules::trial::{Course, SCORES_KEPT};
use crate::rules::yaku::{Charge, Yaku};
use crate::view::art::{duel as art, palette};
use crate::view::canvas::SCREEN;
use crate::view::duel::wording::{self, points};
use crate::view::widgets::{BRIGHT, FAINT, LARGE, LEADING, PLAIN, QUIET, Typeset, Ui};

/// Each is set in two lines at most.
const LESSONS: [&str; 7] = [
    "{left} {right} move, {confirm} jumps. {down} twice in the air falls fast.",
    "*Hold* {attack} and let go to strike. Hold too long and it goes off at level 2.",
    "Charge in the air to *hover*. If a level 2 or 3 hits, jump and strike again.",
    "{skill1} or a double tap *dashes*. Jump out of it to keep the speed.",
    "The *shield* saves one dash from harm, and returns after 20,000 points.",
    "{up} bets 5,000 on *Riichi*: for 8 seconds your next hit is worth far more.",
    "*Pink* shows where an oni will strike. His body is harmless: slip behind him.",
];
const LESSON_COLUMNS: usize = 40;
/// The right edge of each column of the score table, from a row's left.
const COLUMNS: [(&str, i32); 5] = [("", 22), ("Score", 116), ("Oni", 172), ("Best hit", 272), ("Combo", 348)];

pub fn trial(ui: &mut Ui, trial: &Trial) {
    let Some(menu) = trial.menu() else { return };
    let page = match menu.page {
        Page::Trial(page) => page,
        _ => {
            ui.dim(DIM);
            return if menu.page == Page::Controls {
                options::controls(ui, menu)
            } else {
                options::options(ui, menu)
            };
        }
    };
    match (page, &trial.occasion) {
        (TrialPage::Hall, Occasion::Hall(table)) => hall(ui, menu, table),
        (TrialPage::Results, _) => results(ui, trial),
        (TrialPage::Pause, _) => {
            ui.dim(DIM);
            ui.panel(PAUSE_PANEL, "Paused");
            choose_or_back(ui, "Choose");
        }
        _ => lesson(ui, trial.duel.course),
    }
    for button in &menu.buttons {
        let name = match (&button.item, page, &trial.occasion) {
            (Item::Fight, TrialPage::Results, _) => "Try again",
            (Item::Fight, ..) => "Begin",
            (Item::Lesson, ..) => "How to play",
            (Item::Withdraw, TrialPage::Pause, _) => "Give up",
            (Item::Withdraw, _, Occasion::Shrine(_)) => "Leave",
            (Item::Withdraw, ..) => "Best scores",
            (Item::Resume, ..) => "Resume",
            (Item::Options, ..) => "Options",
            (Item::Back, ..) => "Back",
            _ => continue,
        };
        if is_focused(menu, button) {
            highlight(ui, button.rect);
        }
        ui.text(name, baseline(button.rect, button.rect.centre().x), pen_for(menu, button).centred());
    }
}

fn hall(ui: &mut Ui, menu: &Menu, table: &[Standing]) {
    ui.dim(0.25);
    ui.text("THE ONI TRIAL", (SCREEN.centre().x, 30), LARGE.zoom(3));
    for (column, &kind) in (0..).zip(Course::Full.oni()) {
        let at = HALL_PANEL.min + IVec2::new(24 + 32 * column, -30);
        art::MASKS.draw(ui.canvas, Layer::Viewport, kind as u32, at.as_vec2());
    }
    ui.frame(crate::view::art::ui::CLOTH_FRAME, HALL_PANEL);
    ui.panel(TABLE_PANEL, "Best scores");
    let first = table_row(0);
    for (heading, right) in COLUMNS {
        ui.text(heading, first.min + IVec2::new(right, -14), FAINT.right());
    }
    let watched =
        menu.focus().and_then(|button| if let Item::Watch(place) = button.item { Some(place) } else { None });
    for place in 0..SCORES_KEPT {
        let (row, rank) = (table_row(place), (place + 1).to_string());
        let (cells, pen) = match table.get(place) {
            Some(&Standing { score, felled, best_hit, best_row }) => (
                vec![rank, points(score), felled.to_string(), points(best_hit), best_row.to_string()],
                if place == 0 { BRIGHT } else { PLAIN },
            ),
            None => (vec![rank, "-".into()], PLAIN.colour(palette::STONE)),
        };
        if watched == Some(place) {
            highlight(ui, row);
        }
        for (cell, (_, right)) in cells.iter().zip(COLUMNS) {
            ui.text(cell, baseline(row, row.min.x + right), pen.right());
        }
    }
    choose_or_back(ui, if watched.is_some() { "Watch the replay" } else { "Choose" });
}

fn lesson(ui: &mut Ui, course: Course) {
    let (name, task) = wording::course(course);
    let (corner, right) = (LESSON_PANEL.min + IVec2::new(18, 50), LESSON_PANEL.max.x - 18);
    ui.dim(DIM / 2.0);
    ui.panel(LESSON_PANEL, name);
    ui.text(&task, (LESSON_PANEL.centre().x, LESSON_PANEL.min.y + 22), BRIGHT.centred());
    ui.stitches(corner.x, right, corner.y - 12);
    for (row, lesson) in (0..).zip(LESSONS) {
        let words = Words::parse(lesson).expect("the lessons name real controls");
        ui.words(&words, corner + IVec2::Y * row * (2 * LEADING + 7), Typeset::new(LESSON_COLUMNS, PLAIN));
    }
    let left = corner.x + 336;
    ui.wash(Rect::new(left - 8, corner.y - 4, right - left + 14, 240), palette::INK, 0.45);
    let line = |row: i32| corner.y + 2 + row * LEADING;
    ui.text("A hit scores its yaku...", (left, line(0)), BRIGHT);
    for (row, yaku) in (1..).zip(Yaku::iter()) {
        let (name, when) = wording::yaku(yaku);
        ui.text(name, (left, line(row)), PLAIN);
        ui.text(&yaku.worth().0.to_string(), (left + 108, line(row)), BRIGHT.right());
        ui.text(when, (left + 116, line(row)), QUIET);
    }
    ui.text("...times its charge", (left, line(10)), BRIGHT);
    ui.text("in Riichi", (right, line(11)), FAINT.right());
    for (row, level) in (12..).zip(Charge::iter()) {
        ui.text(&format!("Level {}", u8::from(level)), (left, line(row)), PLAIN);
        for (in_riichi, edge) in [(false, left + 108), (true, right)] {
            ui.text(&format!("x{}", level.blow(in_riichi).multiplier), (edge, line(row)), PLAIN.right());
        }
    }
}

fn results(ui: &mut Ui, trial: &Trial) {
    let (duel, tally) = (&trial.duel, &trial.duel.tally);
    let (corner, right) = (RESULTS_PANEL.min + IVec2::splat(28), RESULTS_PANEL.max.x - 28);
    ui.panel(RESULTS_PANEL, if trial.is_won() { "Trial passed" } else { "Trial failed" });
    let last = match duel.course {
        Course::Full => ("Life bonus", points(tally.life_bonus)),
        _ => ("Lives left", tally.lives.to_string()),
    };
    let figures = [
        ("Oni felled", format!("{} of {}", duel.felled(), duel.course.oni().len())),
        ("Best hit", points(tally.best_hit)),
        ("Longest combo", tally.best_row.to_string()),
        last,
    ];
    for (row, (what, figure)) in (0..).zip(figures) {
        ui.text(what, corner + IVec2::Y * row * LEADING, QUIET);
        ui.text(&figure, (right, corner.y + row * LEADING), PLAIN.right());
    }
    let middle = RESULTS_PANEL.centre().x;
    ui.stitches(corner.x, right, corner.y + 62);
    ui.text(&points(tally.score), (middle, corner.y + 74), LARGE.zoom(3));
    let place = ui.looks.scores.iter().position(|&score| score == tally.score.0);
    let verdict = match (&trial.occasion, duel.outcome, place) {
        (Occasion::Shrine(_), Some(Outcome::Won), _) => "The shrine gives up its rune.".into(),
        (Occasion::Shrine(_), Some(Outcome::FellShort), _) => {
            format!("The shrine asks for {}.", points(duel.course.target()))
        }
        (Occasion::Shrine(_), ..) => "Nothing is lost.".into(),
        (Occasion::Contest, _, Some(0)) => "A new best score!".into(),
        (_, _, Some(place)) => format!("Number {} in the table", place + 1),
        _ => String::new(),
    };
    ui.text(&verdict, (middle, corner.y + 110), BRIGHT.centred());
    ui.hints(&[(Action::Confirm, "Choose")], HINTS);
}
