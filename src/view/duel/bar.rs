//! The trial's status bar, and the oni's health under the stage.

use glam::IVec2;

use super::wording;
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{Anchor, GLYPH, Layer, Rect};
use crate::duel::{Riichi, Tally};
use crate::game::script::Emote;
use crate::game::{Device, Occasion, Trial};
use crate::input::Action;
use crate::rules::trial::{RIICHI_COST, RIICHI_RETURNS_AFTER, RIICHI_TICKS, SHIELD_RETURNS_AFTER};
use crate::rules::yaku::Points;
use crate::rules::{Form, SECOND};
use crate::view::canvas::SCREEN;
use crate::view::emblems;
use crate::view::widgets::{BRIGHT, FAINT, LARGE, PLAIN, QUIET, Ui};

// Where each part of the bar begins.
const LIVES_X: i32 = 20;
const SCORE_X: i32 = 84;
const GOAL_X: i32 = 222;
const SHIELD_X: i32 = 366;
const RIICHI_X: i32 = 490;
const TEXT_Y: i32 = 4;
const GAUGE: i32 = 56;
/// One point of the oni's health.
const PIP: IVec2 = IVec2::new(12, 6);
const FOE_Y: i32 = 333;
/// Where the row of the oni's faces ends. The touch controls have that corner, and send it to the top.
const MASKS: IVec2 = IVec2::new(SCREEN.max.x + 4, FOE_Y + 5);
const MASKS_BY_TOUCH: IVec2 = IVec2::new(612, 35);

pub fn status(ui: &mut Ui, trial: &Trial, score: Points) {
    let (tally, target) = (&trial.duel.tally, trial.duel.course.target());
    ui.canvas.tile(Layer::Viewport, Art::StatusBack, Rect::new(0, 0, SCREEN.max.x, GLYPH));
    ui.canvas.tile(Layer::Viewport, Art::StatusEdge, Rect::new(0, GLYPH, SCREEN.max.x, GLYPH));
    ui.canvas.overlay(&ui.looks().hero(Form::Fang).face, (1, 0));
    for life in 0..tally.lives as i32 {
        ui.canvas.overlay(emblems::emote(Emote::Love), (LIVES_X + life * 9, TEXT_Y));
    }
    ui.text(Line::Score, (SCORE_X, TEXT_Y), QUIET.within(44));
    ui.text(&wording::points(ui.wording(), score), (SCORE_X + 48, TEXT_Y), BRIGHT);
    let goal = match trial.occasion {
        Occasion::Shrine(_) => (target > Points::ZERO).then_some((Line::Goal, target)),
        _ => ui.hud.scores.first().map(|&best| (Line::Best, best)),
    };
    if let Some((name, points)) = goal {
        ui.text(name, (GOAL_X, TEXT_Y), FAINT.within(36));
        ui.text(
            &wording::points(ui.wording(), points),
            (GOAL_X + 40, TEXT_Y),
            if score >= points { BRIGHT } else { QUIET },
        );
    }
    gauge(ui, Line::Shield, SHIELD_X, Art::LFill, paid(tally.shield_owed, SHIELD_RETURNS_AFTER));
    riichi(ui, tally);
}

fn riichi(ui: &mut Ui, tally: &Tally) {
    let after = IVec2::new(RIICHI_X + 58 + GAUGE, TEXT_Y);
    match tally.riichi {
        Riichi::Declared(left) => {
            gauge(ui, Line::Riichi, RIICHI_X, Art::HealthFill, left as f32 / RIICHI_TICKS as f32);
            ui.text(&ui.say(Line::SecondsLeft, &[("seconds", &left.div_ceil(SECOND))]), after, BRIGHT);
        }
        Riichi::Owed(owed) => {
            let share = paid(owed, RIICHI_RETURNS_AFTER).min(paid(RIICHI_COST - tally.score, RIICHI_COST));
            gauge(ui, Line::Riichi, RIICHI_X, Art::GoldFill, share);
            if tally.can_declare() {
                ui.key(&ui.hud.label(Prompt::Action(Action::Up)), ui.hud.device, after);
            }
        }
    }
}

fn paid(owed: Points, of: Points) -> f32 {
    1.0 - owed.0 as f32 / of.0 as f32
}

fn gauge(ui: &mut Ui, name: Line, left: i32, fill: Art, share: f32) {
    let trough = IVec2::new(left + 52, TEXT_Y + 1);
    ui.text(name, (left, TEXT_Y), if share >= 1.0 { PLAIN } else { FAINT }.within(50));
    ui.trough(trough, GAUGE);
    ui.fill(fill, trough, GAUGE, share);
}

/// The oni's name and health, the faces of those to come, and the row.
pub fn foe(ui: &mut Ui, trial: &Trial) {
    let (duel, middle) = (&trial.duel, SCREEN.centre().x);
    let whole = duel.oni.kind.rule().health as i32;
    ui.text(wording::oni(duel.oni.kind).0, (middle, FOE_Y), PLAIN.outlined().centred());
    let bar = Rect::new(middle - whole * PIP.x / 2, FOE_Y + 13, whole * PIP.x - 1, PIP.y);
    ui.wash(bar.grown(1), palette::INK, 1.0);
    for pip in 0..whole {
        let fill = if pip < duel.oni.health as i32 { Art::BossFill } else { Art::BossEmpty };
        ui.canvas.overlay(fill, bar.min + IVec2::new(pip * PIP.x, 1)).width(PIP.x - 1);
    }
    let end = if ui.hud.device == Device::Touch { MASKS_BY_TOUCH } else { MASKS };
    for (round, &kind) in duel.course.oni().iter().enumerate() {
        let at = end - IVec2::X * 28 * (duel.course.oni().len() - round) as i32;
        let mask = ui.canvas.overlay(&ui.looks().oni(kind).mask, at).anchor(Anchor::Centre);
        if round < duel.felled() {
            mask.flash(palette::SLATE, 0.75);
        } else if round > duel.round {
            mask.flash(palette::INK, 0.9);
        }
    }
    if duel.tally.row > 1 {
        ui.text(&duel.tally.row.to_string(), (44, FOE_Y), LARGE.right());
        ui.text(Line::InARow, (50, FOE_Y + 7), PLAIN.outlined());
    }
    if matches!(trial.occasion, Occasion::Rerun(_)) {
        ui.hints(&[(Action::Pause, Line::StopReplay)], IVec2::new(middle, FOE_Y - 15));
    }
}
