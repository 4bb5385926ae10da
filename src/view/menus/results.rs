//! How a trial went: its figures one by one, the score rolling up, and what that earned.

use glam::{IVec2, Vec2};

use super::parts::{DIM, HINTS, named_buttons};
use crate::assets::looks::palette;
use crate::assets::wording::{Line, Wording};
use crate::console::{Anchor, Rect};
use crate::duel::TrialEnd;
use crate::game::screens::results::{PANEL, ResultsItem, ResultsScreen};
use crate::game::{Game, Occasion, Trial};
use crate::input::Action;
use crate::rules::trial::{Course, Grade};
use crate::rules::yaku::Points;
use crate::view::duel::wording::{self, points};
use crate::view::motion::ease_out;
use crate::view::widgets::{BRIGHT, LARGE, LEADING, PLAIN, QUIET, Ui};

const TICKS_A_FIGURE: u32 = 8;
const ROLLING_TICKS: u32 = 50;
const MASK_PITCH: f32 = 40.0;

pub fn draw(ui: &mut Ui, ResultsScreen { menu }: &ResultsScreen, game: &Game) {
    let Some(trial) = game.trial() else { return };
    let (duel, tally, age) = (&trial.duel, &trial.duel.tally, menu.age);
    let (corner, right) = (PANEL.min + IVec2::new(28, 60), PANEL.max.x - 28);
    let middle = PANEL.centre().x;
    if duel.outcome == Some(TrialEnd::Lost) {
        ui.dim(DIM * ease_out(age as f32 / ROLLING_TICKS as f32));
    }
    ui.panel(PANEL, if trial.is_won() { Line::TrialPassed } else { Line::TrialFailed });
    masks(ui, trial);
    let last = match duel.course {
        Course::Full => (Line::LifeBonus, points(ui.wording(), tally.life_bonus)),
        _ => (Line::LivesLeft, tally.lives.to_string()),
    };
    let figures = [
        (Line::BestHit, points(ui.wording(), tally.best_hit)),
        (Line::LongestCombo, tally.best_row.to_string()),
        last,
    ];
    for (row, (what, figure)) in (0..).zip(figures).take((age / TICKS_A_FIGURE) as usize) {
        ui.entry((what, QUIET), (&figure, PLAIN), corner + IVec2::Y * row * LEADING, right);
    }
    ui.stitches(corner.x, right, corner.y + 45);
    let rolled = f64::from(tally.score.0) * f64::from(ease_out(age as f32 / ROLLING_TICKS as f32));
    ui.text(&points(ui.wording(), Points(rolled as u32)), (middle, corner.y + 54), LARGE.zoom(3));
    if age >= ROLLING_TICKS {
        let [verdict, aside] = verdict(ui.wording(), trial, &ui.hud.scores);
        ui.text(&verdict, (middle, corner.y + 88), BRIGHT.centred());
        ui.text(&aside, (middle, corner.y + 88 + LEADING), QUIET.centred());
    }
    ui.hints(&[(Action::Confirm, Line::Choose)], HINTS);
    let leads_to_scores = !matches!(trial.occasion, Occasion::Shrine(_)) && !ui.hud.scores.is_empty();
    named_buttons(ui, menu, |item| match item {
        ResultsItem::Retry => Some(Line::TryAgain),
        ResultsItem::Leave if leads_to_scores => Some(Line::BestScores),
        ResultsItem::Leave => Some(Line::LeaveTrial),
    });
}

/// The course's oni, those who fell with their masks cut in two.
fn masks(ui: &mut Ui, trial: &Trial) {
    let all = trial.duel.course.oni();
    for (round, &kind) in all.iter().enumerate() {
        let aside = (round as f32 - (all.len() - 1) as f32 / 2.0) * MASK_PITCH;
        let at = Vec2::new(PANEL.centre().x as f32 + aside, PANEL.min.y as f32 + 35.0);
        if round >= trial.duel.felled() {
            ui.canvas
                .overlay(&ui.looks().oni(kind).mask, at)
                .anchor(Anchor::Centre)
                .flash(palette::INK, 0.75);
            continue;
        }
        for (half, slide) in
            [(Rect::new(0, 0, 32, 24), Vec2::new(2.0, -1.0)), (Rect::new(0, 24, 32, 16), Vec2::NEG_X)]
        {
            ui.canvas.overlay(&ui.looks().oni(kind).mask, at + slide).anchor(Anchor::Centre).crop(half);
        }
        ui.wash(Rect::at(at.as_ivec2() + IVec2::new(-17, 3), IVec2::new(34, 1)), palette::GOLD, 1.0);
    }
}

/// What the score earned, and what more would.
fn verdict(words: &Wording, trial: &Trial, table: &[Points]) -> [String; 2] {
    let score = trial.duel.tally.score;
    if matches!(trial.occasion, Occasion::Shrine(_)) {
        let nothing_lost = words.say(Line::NothingLost, &[]);
        return match trial.duel.outcome {
            Some(TrialEnd::Won) => [words.say(Line::ShrineWon, &[]), String::new()],
            Some(TrialEnd::FellShort) => [
                words.say(Line::ShrineAsks, &[("target", &points(words, trial.duel.course.target()))]),
                nothing_lost,
            ],
            _ => [words.say(Line::ShrineWaits, &[]), nothing_lost],
        };
    }
    let grade = Grade::of(score);
    let name = words.line(wording::grade(grade));
    let earned = match (&trial.occasion, table.iter().position(|&kept| kept == score)) {
        (Occasion::Contest, Some(0)) => words.say(Line::NewBest, &[("grade", &name)]),
        (_, Some(place)) => words.say(Line::InTheTable, &[("grade", &name), ("place", &(place + 1))]),
        (_, None) => name.into(),
    };
    let aim = match grade.next() {
        Some(next) => words.say(
            Line::NextGrade,
            &[("grade", &words.line(wording::grade(next))), ("points", &points(words, next.score()))],
        ),
        None => words.say(Line::HighestGrade, &[]),
    };
    [earned, aim]
}
