//! Where each part of the status bar goes for two players: each hero at his own end, and what they share between.

use glam::IVec2;

use super::gauges::{self, Gauges, SPELL_SLOT, small_key};
use super::shared;
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::field::{Hero, HeroId, PerSeat};
use crate::input::Action;
use crate::rules::{Build, Form};
use crate::view::canvas::SCREEN;
use crate::view::company::request_for_device;
use crate::view::field::hero_colour;
use crate::view::widgets::{BRIGHT, Ui};

/// A part of one hero's end of the bar: the pixels from the screen's edge to it, and its width.
#[derive(Clone, Copy)]
struct BarPart(i32, i32);

const FACE: BarPart = BarPart(1, 16);
const VITALS: BarPart = BarPart(19, 83);
const SKILLS: BarPart = BarPart(104, 30);
const ULTIMATE: BarPart = BarPart(135, 16);
const LEAP: BarPart = BarPart(149, 16);
const POWERS: BarPart = BarPart(163, 56);
/// While nobody can use the four parts above, their room asks for a device.
const REQUEST: BarPart = BarPart(SKILLS.0 + 2, POWERS.0 + POWERS.1 - SKILLS.0 - 2);
/// The width of the gauges of L and S, and the pixels from one to the other.
const ENERGY_WIDTH: i32 = 29;
const ENERGY_PITCH: i32 = 43;
// Where each of the shared parts begins, or for the spells, its middle.
const LEVEL_X: i32 = 221;
const SPELLS_X: i32 = 328;
const RUNES_X: i32 = 395;

impl BarPart {
    /// The second player's end is the first's in a mirror.
    fn left(self, seat: HeroId) -> i32 {
        if seat == HeroId::LEADER { self.0 } else { SCREEN.max.x - self.0 - self.1 }
    }
}

pub fn draw(ui: &mut Ui, own: &PerSeat<Gauges>, pair: [&Hero; 2], build: &Build) {
    shared::level(ui, build, LEVEL_X);
    shared::runes(ui, &build.spells, RUNES_X);
    for (own, hero) in own.iter().zip(pair) {
        if hero.form() == Form::Onimaru {
            shared::spells(ui, hero, build, SPELLS_X);
        }
        ui.for_seat(hero.id, |ui| end(ui, own, hero, build));
    }
}

fn end(ui: &mut Ui, own: &Gauges, hero: &Hero, build: &Build) {
    let (left, colour) = (|part: BarPart| part.left(hero.id), hero_colour(hero.form(), ui.looks()));
    // The bar's hem takes the colour of the ring under his feet.
    let hem = BarPart(0, ULTIMATE.0 + ULTIMATE.1);
    ui.wash(Rect::new(left(hem), STATUS_HEIGHT - 1, hem.1, 1), colour, 1.0);
    own.energies(ui, hero, build, [left(VITALS), left(VITALS) + ENERGY_PITCH], ENERGY_WIDTH);
    if let Some(request) = request_for_device(ui.hud, hero.id) {
        let pen = BRIGHT.centred().within(REQUEST.1).opacity((0.5 + ui.pulse(90)).min(1.0));
        ui.text(request, (left(REQUEST) + REQUEST.1 / 2, 4), pen);
    } else {
        gauges::skills(ui, hero, left(SKILLS));
        ultimate(ui, hero, left(ULTIMATE));
        gauges::leap(ui, hero, build, left(LEAP));
        powers(ui, own, hero, build);
    }
    if hero.is_alive() {
        gauges::face(ui, hero, left(FACE));
        return own.health(ui, hero, build, left(VITALS), VITALS.1 + 1);
    }
    let idle = BarPart(VITALS.0, POWERS.0 + POWERS.1 - VITALS.0);
    ui.wash(Rect::new(left(idle), 0, idle.1, STATUS_HEIGHT - 1), palette::NIGHT, 0.7);
    let beat = 0.4 * ui.pulse(60);
    ui.canvas.overlay(Art::KnotIcon, (left(FACE), 0)).tint(colour).flash(palette::WHITE, beat);
    let (corner, width) = (IVec2::new(left(VITALS), 1), VITALS.1 - 2);
    ui.trough(corner, width);
    ui.fill(Art::GoldFill, corner, width, hero.revival());
}

/// A star that fills from its foot. Once it is full, it takes turns with its key.
fn ultimate(ui: &mut Ui, hero: &Hero, left: i32) {
    let (share, is_lit) = gauges::ultimate_charge(hero);
    if hero.character.meters[hero.form()].is_full() && ui.tick % 120 >= 80 {
        ui.canvas.overlay(Art::SkillSlot, (left, 1));
        return small_key(ui, Prompt::Action(Action::Ultimate), IVec2::new(left + 3, 4), palette::GOLD);
    }
    let (glint, filled) = (if is_lit { 0.45 * ui.pulse(36) } else { 0.0 }, (share * 13.0).ceil() as i32);
    ui.canvas.overlay(Art::StarUnlit, (left, -1));
    let star = ui.canvas.overlay(Art::Star, (left, -1)).flash(palette::WHITE, glint);
    star.clip(Rect::new(left, 14 - filled, ULTIMATE.1, filled + 1));
}

/// Each has its key while there is room for that.
fn powers(ui: &mut Ui, own: &Gauges, hero: &Hero, build: &Build) {
    let loadout = build.loadout();
    let owned = gauges::owned_powers(&loadout);
    let first = if build.dash_item { POWERS.0 } else { LEAP.0 + 4 };
    let (count, room) = (owned.len() as i32, POWERS.0 + POWERS.1 - first);
    let key_room = if count * (SPELL_SLOT + GLYPH + 2) <= room { GLYPH + 2 } else { 0 };
    // Slots with no key between them share a border.
    let pitch = if key_room > 0 { SPELL_SLOT + key_room } else { SPELL_SLOT - 1 };
    let left = BarPart(first, count * pitch + 1).left(hero.id);
    for (column, power) in (0..).zip(owned) {
        let slot = IVec2::new(left + column * pitch + key_room, 2);
        own.power(ui, hero, &loadout, power, slot, (key_room > 0).then_some(slot + IVec2::new(-GLYPH, 2)));
    }
}
