//! The parts of the status bar that are one hero's own: health, L, S, powers, skills and the ultimate.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::recent_loss::RecentLoss;
use crate::assets::looks::{Art, Frame, palette};
use crate::assets::story::Prompt;
use crate::console::{Rect, Rgb, STATUS_HEIGHT};
use crate::field::hero::Powers;
use crate::field::{Event, Hero, HeroEvent, Shortage};
use crate::rules::skills::{DASH, EMP, ENERGY_BLAST_COOLDOWN, ENERGY_SHIELD, ULTIMATE_KILLS, ULTIMATE_TIME};
use crate::rules::vitals::{BAR, L_FLOOR, L_MAX};
use crate::rules::{Build, Form, Loadout, Power};
use crate::view::canvas::Pen;
use crate::view::widgets::{Cap, PAD_FACES, Ui};

pub const SPELL_SLOT: i32 = 12;
pub const LETTERS: Pen = Pen::new(palette::WHITE);
const ALARM_TICKS: u32 = 24;

/// What one hero's gauges remember from tick to tick.
#[derive(Clone, Debug, Default)]
pub struct Gauges {
    health: RecentLoss,
    /// What the last refused press lacked, and for how much longer that is shown.
    alarm: Option<(Shortage, u32)>,
}

impl Gauges {
    pub fn follow(&mut self, hero: &Hero, events: &[Event]) {
        self.health.follow(hero.vitals().health / BAR, 0.03);
        self.alarm = self.alarm.and_then(|(lack, left)| Some((lack, left.checked_sub(1)?)));
        for event in events {
            if let Some(HeroEvent::Refused(lack)) = event.of_hero(hero.id) {
                self.alarm = Some((lack, ALARM_TICKS));
            }
        }
    }

    /// Whether the gauge of what was lacking is lit at this moment of its blinking.
    fn alarms(&self, about: impl Fn(Shortage) -> bool) -> bool {
        self.alarm.is_some_and(|(lack, left)| about(lack) && left % 8 >= 3)
    }

    pub fn health(&self, ui: &mut Ui, hero: &Hero, build: &Build, left: i32, whole: i32) {
        let bars = i32::from(build.loadout().health_bars);
        let (pitch, health) = (whole / bars, hero.vitals().health / BAR);
        let failing = health <= 1.0 && ui.pulse(30) > 0.6;
        for bar in 0..bars {
            let (corner, width) = (IVec2::new(left + bar * pitch, 1), pitch - 3);
            let share = health - bar as f32;
            ui.trough(corner, width);
            ui.fill(Art::MendingFill, corner, width, f32::from(share > 0.0));
            ui.fill(Art::LostFill, corner, width, self.health.shown - bar as f32);
            ui.fill(if failing { Art::GoldFill } else { Art::HealthFill }, corner, width, share);
        }
    }

    /// Both are on one scale, so S can be seen to stop where L does.
    pub fn energies(&self, ui: &mut Ui, hero: &Hero, build: &Build, [l_x, s_x]: [i32; 2], width: i32) {
        let vitals = hero.vitals();
        let gauge = |ui: &mut Ui, x: i32, name: &str, colour, alarmed: bool| {
            ui.text(name, (x, 8), LETTERS.colour(if alarmed { palette::EMBER } else { colour }));
            let corner = IVec2::new(x + 9, 8);
            ui.trough(corner, width);
            ui.fill(Art::HealthFill, corner, width, f32::from(alarmed));
            corner
        };
        let l = gauge(ui, l_x, "L", palette::PSI, self.alarms(|lack| matches!(lack, Shortage::L(_))));
        ui.fill(Art::LFill, l, width, vitals.l() / L_MAX);
        // The floor matters only to one who has a power to spend L on.
        if build.loadout().powers.values().any(Option::is_some) {
            ui.fill(Art::LFloorFill, l, width, L_FLOOR / L_MAX);
            ui.notch(l, (L_FLOOR / L_MAX * width as f32).ceil() as i32, palette::PSI);
        }

        let s = gauge(ui, s_x, "S", palette::BLUSH, self.alarms(|lack| lack == Shortage::S));
        ui.fill(Art::BossEmpty, s, width, vitals.l() / L_MAX);
        ui.fill(Art::SFill, s, width, vitals.s() / L_MAX);
        ui.notch(s, (vitals.l() / L_MAX * width as f32).ceil() as i32, palette::BLUSH);
    }

    /// A power's icon in its slot, and its key at `key` if there is room for that.
    pub fn power(
        &self,
        ui: &mut Ui,
        hero: &Hero,
        loadout: &Loadout,
        power: Power,
        slot: IVec2,
        key: Option<IVec2>,
    ) {
        let active = hero.powers.active[power];
        let is_spent = active.is_none() && !hero.vitals().can_spend_l(power.cost(loadout));
        let colour = match active {
            _ if self.alarms(|lack| lack == Shortage::L(power)) => palette::EMBER,
            Some(_) => palette::GOLD,
            None if is_spent => palette::STONE,
            None => palette::WHITE,
        };
        if let Some(key) = key {
            small_key(ui, Prompt::Action(Powers::key(power)), key, colour);
        }
        ui.canvas.overlay(Art::SpellSlot, slot);
        let icon = ui.canvas.overlay(&ui.looks().power(power).icon, slot + 2);
        icon.flash(palette::SLATE, if is_spent { 0.75 } else { 0.0 });
        if let Some((rank, left)) = active {
            let width = (left / power.time(rank) * SPELL_SLOT as f32).ceil() as i32;
            ui.wash(Rect::new(slot.x, slot.y + SPELL_SLOT - 2, width, 2), palette::GOLD, 1.0);
        }
    }
}

pub fn face(ui: &mut Ui, hero: &Hero, left: i32) {
    let hurt = if hero.flinch.is_running() { 0.5 * ui.pulse(14) } else { 0.0 };
    let face = ui.canvas.overlay(&ui.looks().hero(hero.form()).face, (left, 0));
    face.flash(palette::CRIMSON, hurt).span(16, STATUS_HEIGHT - 1);
}

pub fn skills(ui: &mut Ui, hero: &Hero, left: i32) {
    let skills = &hero.skills;
    let waits = match hero.form() {
        Form::Fang => [skills.dash_cooldown / DASH.cooldown, skills.emp_cooldown / EMP.cooldown],
        Form::Onimaru => {
            [f32::from(skills.shield.charges == 0), skills.blast_cooldown / ENERGY_BLAST_COOLDOWN]
        }
    };
    let looks = ui.looks();
    let icons = [0, 1].map(|skill| looks.hero(hero.form()).skill_icons.frame(skill));
    for (column, (icon, wait)) in (0..).zip(icons.into_iter().zip(waits)) {
        skill(ui, icon, IVec2::new(left + column * 16, 1), wait);
    }
    if hero.form() == Form::Onimaru {
        // The shield's charges stand in for the foot of its frame.
        ui.wash(Rect::new(left, 12, 14, 3), palette::INK, 1.0);
        for charge in 0..ENERGY_SHIELD.charges {
            let colour = if charge < skills.shield.charges { palette::BLUSH } else { palette::SLATE };
            ui.wash(Rect::new(left + i32::from(charge) * 2, 12, 1, 3), colour, 1.0);
        }
    }
}

/// A shutter over the icon lifts as `wait` falls to 0.
fn skill(ui: &mut Ui, icon: Frame, corner: IVec2, wait: f32) {
    const INSIDE: i32 = 12;
    ui.canvas.overlay(Art::SkillSlot, corner).flash(palette::SLATE, if wait > 0.0 { 0.7 } else { 0.0 });
    ui.canvas.overlay(icon, corner + 3);
    ui.wash(
        Rect::at(corner + 1, IVec2::new(INSIDE, (wait * INSIDE as f32).ceil() as i32)),
        palette::INK,
        0.75,
    );
}

pub fn leap(ui: &mut Ui, hero: &Hero, build: &Build, left: i32) {
    if build.dash_item {
        let shade = if hero.can_leap(build) { 0.0 } else { 0.7 };
        ui.canvas.overlay(Art::DashIcon, (left, 0)).flash(palette::NIGHT, shade);
    }
}

/// How much of his ultimate is gathered or left, from 0 to 1, and whether it is ready or under way.
pub fn ultimate_charge(hero: &Hero) -> (f32, bool) {
    let meter = hero.character.meters[hero.form()];
    match &hero.skills.ultimate {
        Some(ultimate) => (1.0 - ultimate.age / ULTIMATE_TIME, true),
        None => (f32::from(meter.kills()) / f32::from(ULTIMATE_KILLS), meter.is_full()),
    }
}

/// The powers that the party has.
pub fn owned_powers(loadout: &Loadout) -> Vec<Power> {
    Power::iter().filter(|&power| loadout.powers[power].is_some()).collect()
}

/// A binding in one glyph: the first letter of a key, or the last button of a chord.
pub fn small_key(ui: &mut Ui, prompt: Prompt, at: IVec2, colour: Rgb) {
    let label = ui.hud.label(prompt);
    match Cap::all(&label, ui.hud.device).last() {
        Some(Cap::Named(name)) => {
            let initial: String = ui.wording().key_cap(name).chars().take(1).collect();
            ui.text(&initial, at, LETTERS.colour(colour));
        }
        Some(Cap::Arrow(arrow, flip)) => _ = ui.canvas.overlay(arrow, at).flip(flip).tint(colour),
        Some(Cap::Face(face)) => ui.text(PAD_FACES[face as usize], at, LETTERS.colour(colour)),
        Some(Cap::Touch(_)) | None => {}
    }
}
