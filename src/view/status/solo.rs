//! Where each part of the status bar goes for one player.

use glam::IVec2;

use super::gauges::{self, Gauges, small_key, ultimate_charge};
use super::shared;
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::field::Hero;
use crate::input::Action;
use crate::rules::Build;
use crate::view::canvas::SCREEN;
use crate::view::widgets::Ui;

// Where each part of the bar begins.
const HEALTH_X: i32 = 20;
const HEALTH_WIDTH: i32 = 150;
const LEVEL_X: i32 = 176;
const RUNES_X: i32 = 216;
const SKILLS_X: i32 = 516;
const LEAP_X: i32 = 548;
const ULTIMATE_X: i32 = 570;

const ENERGIES_X: [i32; 2] = [HEALTH_X, HEALTH_X + 77];
const ENERGY_WIDTH: i32 = 61;
const POWER_PITCH: i32 = 24;

pub fn draw(ui: &mut Ui, own: &Gauges, hero: &Hero, build: &Build) {
    gauges::face(ui, hero, 1);
    own.health(ui, hero, build, HEALTH_X, HEALTH_WIDTH);
    own.energies(ui, hero, build, ENERGIES_X, ENERGY_WIDTH);
    shared::level(ui, build, LEVEL_X);
    shared::runes(ui, &build.spells, RUNES_X);
    if build.has_onimaru() {
        shared::spells(ui, hero, build, SCREEN.centre().x);
    }
    powers(ui, own, hero, build);
    gauges::skills(ui, hero, SKILLS_X);
    gauges::leap(ui, hero, build, LEAP_X);
    let has_killed = build.level > 1 || build.experience.0 > 0.0;
    if has_killed || hero.character.meters[hero.form()].kills() > 0 || hero.skills.ultimate.is_some() {
        ultimate(ui, hero);
    }
}

/// Each power that the party has, behind its key. They gather toward the skills.
fn powers(ui: &mut Ui, own: &Gauges, hero: &Hero, build: &Build) {
    let loadout = build.loadout();
    let owned = gauges::owned_powers(&loadout);
    let left = SKILLS_X - owned.len() as i32 * POWER_PITCH;
    for (column, power) in (0..).zip(owned) {
        let key = IVec2::new(left + column * POWER_PITCH, 4);
        own.power(ui, hero, &loadout, power, key + IVec2::new(GLYPH, -2), Some(key));
    }
}

fn ultimate(ui: &mut Ui, hero: &Hero) {
    const PIPS: i32 = 5;
    const PITCH: i32 = 8;
    let meter = hero.character.meters[hero.form()];
    let (share, lit) = ultimate_charge(hero);
    let glint = if lit { 0.45 * ui.pulse(36) } else { 0.0 };
    ui.canvas
        .overlay(if lit { Art::Star } else { Art::StarUnlit }, (ULTIMATE_X, -1))
        .flash(palette::WHITE, glint);
    let left = ULTIMATE_X + 17;
    let filled = Rect::new(left, 0, (share * (PIPS * PITCH) as f32).round() as i32, STATUS_HEIGHT);
    for pip in 0..PIPS {
        ui.canvas.overlay(Art::PipEmpty, (left + pip * PITCH, 4));
        ui.canvas.overlay(Art::Pip, (left + pip * PITCH, 4)).flash(palette::WHITE, glint).clip(filled);
    }
    if meter.is_full() {
        small_key(
            ui,
            Prompt::Action(Action::Ultimate),
            IVec2::new(left + PIPS * PITCH + 2, 4),
            palette::GOLD,
        );
    }
}
