//! The Oni Trial's yaku, multipliers and rewards.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::parts::{DIM, back_only, named_buttons};
use crate::assets::wording::Line;
use crate::game::screens::scoring::{PANEL, ScoringItem, ScoringScreen};
use crate::rules::trial::{EXTRA_LIVES_AT, LIFE_BONUS, RIICHI_RETURNS_AFTER, SHIELD_RETURNS_AFTER};
use crate::rules::yaku::{Charge, Yaku};
use crate::view::duel::wording::{self, points};
use crate::view::widgets::{BRIGHT, FAINT, LEADING, PLAIN, QUIET, Typeset, Ui};

pub fn draw(ui: &mut Ui, ScoringScreen { menu }: &ScoringScreen) {
    let (corner, right) = (PANEL.min + IVec2::new(22, 28), PANEL.max.x - 22);
    let line = |row: i32| corner.y + row * LEADING;
    ui.dim(DIM / 2.0);
    ui.panel(PANEL, Line::Scoring);
    ui.text(Line::ScoringSum, corner, BRIGHT.within(292));
    for (row, yaku) in (1..).zip(Yaku::iter()) {
        let ((name, when), y) = (wording::yaku(yaku), line(row) + 4);
        ui.entry((name, PLAIN), (&yaku.worth().0.to_string(), BRIGHT), corner.with_y(y), corner.x + 116);
        ui.text(when, (corner.x + 128, y), QUIET.within(164));
    }
    let left = corner.x + 300;
    ui.text(Line::ScoringTimes, (left, corner.y), BRIGHT);
    ui.text(Line::InRiichi, (right, line(1) + 4), FAINT.right());
    for (row, level) in (2..).zip(Charge::iter()) {
        ui.text(
            &ui.say(Line::Level, &[("level", &u8::from(level))]),
            (left, line(row) + 4),
            PLAIN.within(84),
        );
        for (in_riichi, edge) in [(false, left + 116), (true, right)] {
            ui.text(&format!("x{}", level.blow(in_riichi).multiplier), (edge, line(row) + 4), BRIGHT.right());
        }
    }
    ui.paragraph(Line::ScoringKnockBack, IVec2::new(left, line(7) + 4), Typeset::new(27, QUIET).rows(2));
    ui.stitches(corner.x, right, line(10) - 4);
    let [first, second, third] = EXTRA_LIVES_AT.map(|score| points(ui.wording(), score));
    let rewards = [
        (
            Line::ExtraLives,
            ui.say(Line::ExtraLivesWhen, &[("first", &first), ("second", &second), ("third", &third)]),
        ),
        (Line::LifeBonus, ui.say(Line::LifeBonusWhen, &[("points", &points(ui.wording(), LIFE_BONUS))])),
        (
            Line::DashShield,
            ui.say(Line::DashShieldWhen, &[("points", &points(ui.wording(), SHIELD_RETURNS_AFTER))]),
        ),
        (Line::Riichi, ui.say(Line::RiichiWhen, &[("points", &points(ui.wording(), RIICHI_RETURNS_AFTER))])),
        (Line::DashSpeed, ui.say(Line::DashSpeedWhen, &[])),
    ];
    for (row, (name, when)) in (11..).zip(rewards) {
        ui.text(name, (corner.x, line(row) - 6), PLAIN.within(120));
        ui.text(&when, (corner.x + 128, line(row) - 6), QUIET);
    }
    back_only(ui);
    named_buttons(ui, menu, |ScoringItem::Back| Some(Line::Back));
}
