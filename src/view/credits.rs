//! The credits, and the last page with the tally of the whole game.

use glam::IVec2;

use super::art::{heroes, palette, ui};
use super::canvas::SCREEN;
use super::widgets::{LARGE, LEADING, PLAIN, QUIET, Typeset, Ui};
use super::wording;
use crate::console::{Layer, Rect};
use crate::game::script::Kind;
use crate::game::{CREDITS_LINE, Campaign, Credits};
use crate::input::Action;

pub fn credits(ui: &mut Ui, credits: &Credits, campaign: &Campaign) {
    ui.dim(1.0);
    ui.canvas.tile(Layer::Viewport, ui::WEAVE, SCREEN);
    threads(ui);
    if credits.have_rolled() {
        return last_page(ui, credits, campaign);
    }
    let Some(text) = &credits.text else { return };
    for beat in 0..text.beats.len() {
        let at = IVec2::new(SCREEN.centre().x, credits.top() + beat as i32 * CREDITS_LINE);
        if let Some(page) = text.page(beat).filter(|_| SCREEN.grown(CREDITS_LINE).contains(at)) {
            ui.words(&page.words, at, Typeset::new(Kind::Credits.text_box().columns, PLAIN).centred());
        }
    }
}

/// The heroes' two threads, twining down each side.
fn threads(ui: &mut Ui) {
    const STEP: i32 = 2;
    for y in (0..SCREEN.max.y).step_by(STEP as usize) {
        let turn = (y as f32 + ui.tick as f32 / 2.0) / 22.0;
        let mut strands = [(1.0, palette::TEAL), (-1.0, palette::CRIMSON)];
        if libm::cosf(turn) < 0.0 {
            strands.reverse();
        }
        for (side, colour) in strands {
            for edge in [40, SCREEN.max.x - 42] {
                let x = edge + (libm::sinf(turn) * side * 12.0) as i32;
                ui.wash(Rect::new(x, y, STEP, STEP), colour, 1.0);
            }
        }
    }
}

fn last_page(ui: &mut Ui, credits: &Credits, campaign: &Campaign) {
    let middle = SCREEN.centre().x;
    let size = ui.canvas.picture_size(ui::LOGO).unwrap_or_default();
    ui.canvas.picture(Layer::Viewport, ui::LOGO, (middle - size.x / 2, 28));
    ui.text("The End", (middle, 150), LARGE.colour(palette::WHITE));
    for (x, hero) in [(-108, heroes::FANG), (76, heroes::ONIMARU)] {
        ui.canvas.overlay(hero.cheer, (middle + x, 140 - ui.bob())).zoom(2);
    }
    let (build, progress) = (&campaign.character().build, &campaign.progress);
    let tally = [
        ("Time", wording::play_time(progress.ticks)),
        ("Level", build.level.to_string()),
        ("Spells", format!("{} of {}", build.spells.known().count(), build.spells.slots().len())),
        ("Orbs", build.orbs.len().to_string()),
        ("Runes", progress.runes_found.to_string()),
        ("Deaths", progress.deaths.to_string()),
    ];
    for (row, (what, figure)) in (0..).zip(tally) {
        let y = 200 + row * (LEADING + 2);
        ui.text(what, (middle - 88, y), QUIET);
        ui.text(&figure, (middle + 88, y), PLAIN.right());
    }
    ui.hints(&[(Action::Confirm, "Title")], IVec2::new(middle, 324));
    ui.dim(1.0 - credits.rested as f32 / 45.0);
}
