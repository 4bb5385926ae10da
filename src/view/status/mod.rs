//! The status bar along the top of the screen. It shows the party's leader, and what the party shares.
//! A part appears only once the player has what it shows.

mod boss;
mod name_card;
mod race_clock;
mod recent_loss;
mod run_tracker;
mod sentences;
mod timer;

use glam::IVec2;
use strum::IntoEnumIterator;

pub use race_clock::race_clock;
pub use run_tracker::run_tracker;
pub use timer::timer;

use super::canvas::{Pen, SCREEN};
use super::widgets::{Cap, PAD_FACES, Ui};
use crate::assets::looks::{Art, Frame, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{GLYPH, Layer, Rect, Rgb, STATUS_HEIGHT};
use crate::field::hero::Powers;
use crate::field::{Event, Field, Hero, HeroEvent, Party, Shortage};
use crate::input::Action;
use crate::rules::skills::{DASH, EMP, ENERGY_BLAST_COOLDOWN, ENERGY_SHIELD, ULTIMATE_KILLS, ULTIMATE_TIME};
use crate::rules::vitals::{BAR, L_FLOOR, L_MAX};
use crate::rules::{Build, Form, Power, Spellbook};
use boss::BossBar;
use recent_loss::RecentLoss;
use sentences::SentenceTags;

// Where each part of the bar begins.
const HEALTH_X: i32 = 20;
const HEALTH_WIDTH: i32 = 150;
const LEVEL_X: i32 = 176;
const RUNES_X: i32 = 216;
const SKILLS_X: i32 = 516;
const LEAP_X: i32 = 548;
const ULTIMATE_X: i32 = 570;

const SPELL_SLOT: i32 = 12;
const SPELL_GAP: i32 = 2;
const POWER_PITCH: i32 = 24;
const ALARM_TICKS: u32 = 24;
const LETTERS: Pen = Pen::new(palette::WHITE);

/// What the bars remember from tick to tick.
#[derive(Clone, Debug, Default)]
pub struct StatusBar {
    health: RecentLoss,
    pub boss: BossBar,
    pub sentences: SentenceTags,
    /// What the last refused press lacked, and for how much longer that is shown.
    alarm: Option<(Shortage, u32)>,
}

impl StatusBar {
    pub fn observe(&mut self, field: &Field, events: &[Event]) {
        let hero = field.party.heroes.leader();
        self.health.follow(hero.vitals().health / BAR, 0.03);
        self.boss.follow(field);
        self.sentences.follow(&field.party);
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

    pub fn draw(&self, ui: &mut Ui, party: &Party) {
        let (hero, build) = (party.heroes.leader(), &party.build);
        ui.canvas.tile(Layer::Viewport, Art::StatusBack, Rect::new(0, 0, SCREEN.max.x, GLYPH));
        ui.canvas.tile(Layer::Viewport, Art::StatusEdge, Rect::new(0, GLYPH, SCREEN.max.x, GLYPH));
        let hurt = if hero.flinch.is_running() { 0.5 * ui.pulse(14) } else { 0.0 };
        ui.canvas
            .overlay(&ui.looks().hero(hero.form()).face, (1, 0))
            .flash(palette::CRIMSON, hurt)
            .span(16, STATUS_HEIGHT - 1);
        self.health(ui, hero, build);
        self.energies(ui, hero, build);
        level(ui, build);
        if build.spells.runes > 0 {
            runes(ui, &build.spells);
        }
        if build.has_onimaru() {
            spells(ui, hero, build);
        }
        self.powers(ui, hero, build);
        skills(ui, hero, build);
        let has_killed = build.level > 1 || build.experience.0 > 0.0;
        if has_killed || hero.character.meters[hero.form()].kills() > 0 || hero.skills.ultimate.is_some() {
            ultimate(ui, hero);
        }
    }

    fn health(&self, ui: &mut Ui, hero: &Hero, build: &Build) {
        let bars = i32::from(build.loadout().health_bars);
        let (pitch, health) = (HEALTH_WIDTH / bars, hero.vitals().health / BAR);
        let failing = health <= 1.0 && ui.pulse(30) > 0.6;
        for bar in 0..bars {
            let (corner, width) = (IVec2::new(HEALTH_X + bar * pitch, 1), pitch - 3);
            let share = health - bar as f32;
            ui.trough(corner, width);
            ui.fill(Art::MendingFill, corner, width, f32::from(share > 0.0));
            ui.fill(Art::LostFill, corner, width, self.health.shown - bar as f32);
            ui.fill(if failing { Art::GoldFill } else { Art::HealthFill }, corner, width, share);
        }
    }

    /// Both are on one scale, so S can be seen to stop where L does.
    fn energies(&self, ui: &mut Ui, hero: &Hero, build: &Build) {
        const WIDTH: i32 = 61;
        let vitals = hero.vitals();
        let gauge = |ui: &mut Ui, x: i32, name: &str, colour, alarmed: bool| {
            ui.text(name, (x, 8), LETTERS.colour(if alarmed { palette::EMBER } else { colour }));
            let corner = IVec2::new(x + 9, 8);
            ui.trough(corner, WIDTH);
            ui.fill(Art::HealthFill, corner, WIDTH, f32::from(alarmed));
            corner
        };
        let l = gauge(ui, HEALTH_X, "L", palette::PSI, self.alarms(|lack| matches!(lack, Shortage::L(_))));
        ui.fill(Art::LFill, l, WIDTH, vitals.l() / L_MAX);
        // The floor matters only to one who has a power to spend L on.
        if build.loadout().powers.values().any(Option::is_some) {
            ui.fill(Art::LFloorFill, l, WIDTH, L_FLOOR / L_MAX);
            ui.notch(l, (L_FLOOR / L_MAX * WIDTH as f32).ceil() as i32, palette::PSI);
        }

        let s = gauge(ui, HEALTH_X + 77, "S", palette::BLUSH, self.alarms(|lack| lack == Shortage::S));
        ui.fill(Art::BossEmpty, s, WIDTH, vitals.l() / L_MAX);
        ui.fill(Art::SFill, s, WIDTH, vitals.s() / L_MAX);
        ui.notch(s, (vitals.l() / L_MAX * WIDTH as f32).ceil() as i32, palette::BLUSH);
    }

    /// Each power that the party has, behind its key. They gather toward the skills.
    fn powers(&self, ui: &mut Ui, hero: &Hero, build: &Build) {
        let loadout = build.loadout();
        let owned: Vec<_> = Power::iter().filter(|&power| loadout.powers[power].is_some()).collect();
        let left = SKILLS_X - owned.len() as i32 * POWER_PITCH;
        for (column, power) in (0..).zip(owned) {
            let key = IVec2::new(left + column * POWER_PITCH, 4);
            let slot = key + IVec2::new(GLYPH, -2);
            let active = hero.powers.active[power];
            let is_spent = active.is_none() && !hero.vitals().can_spend_l(power.cost(&loadout));
            let colour = match active {
                _ if self.alarms(|lack| lack == Shortage::L(power)) => palette::EMBER,
                Some(_) => palette::GOLD,
                None if is_spent => palette::STONE,
                None => palette::WHITE,
            };
            small_key(ui, Prompt::Action(Powers::key(power)), key, colour);
            ui.canvas.overlay(Art::SpellSlot, slot);
            let icon = ui.canvas.overlay(&ui.looks().power(power).icon, slot + 2);
            icon.flash(palette::SLATE, if is_spent { 0.75 } else { 0.0 });
            if let Some((rank, left)) = active {
                let width = (left / power.time(rank) * SPELL_SLOT as f32).ceil() as i32;
                ui.wash(Rect::new(slot.x, slot.y + SPELL_SLOT - 2, width, 2), palette::GOLD, 1.0);
            }
        }
    }
}

/// A binding in one glyph: the first letter of a key, or the last button of a chord.
fn small_key(ui: &mut Ui, prompt: Prompt, at: IVec2, colour: Rgb) {
    let label = ui.hud.label(prompt);
    match Cap::all(&label, ui.hud.device).last() {
        Some(Cap::Named(name)) => ui.text(name.get(..1).unwrap_or_default(), at, LETTERS.colour(colour)),
        Some(Cap::Arrow(arrow, flip)) => _ = ui.canvas.overlay(arrow, at).flip(flip).tint(colour),
        Some(Cap::Face(face)) => ui.text(PAD_FACES[face as usize], at, LETTERS.colour(colour)),
        Some(Cap::Touch(_)) | None => {}
    }
}

fn level(ui: &mut Ui, build: &Build) {
    const WIDTH: i32 = 34;
    ui.text(Line::LevelShort, (LEVEL_X, 1), LETTERS.colour(palette::MIST));
    ui.text(&build.level.to_string(), (LEVEL_X + 18, 1), LETTERS);
    let corner = IVec2::new(LEVEL_X, 8);
    ui.trough(corner, WIDTH);
    ui.fill(Art::GoldFill, corner, WIDTH, build.experience / build.level_cost());
}

/// The runes that are kept. They glint while there is a spell to spend them on.
fn runes(ui: &mut Ui, book: &Spellbook) {
    let (glint, colour) =
        if book.can_raise() { (0.5 * ui.pulse(70), palette::PSI) } else { (0.0, palette::ASH) };
    ui.canvas.overlay(Art::RunesKept, (RUNES_X, -1)).flash(palette::PSI, glint);
    ui.text(&book.runes.to_string(), (RUNES_X + 15, 4), LETTERS.colour(colour).advance(7));
}

fn spells(ui: &mut Ui, hero: &Hero, build: &Build) {
    let book = &build.spells;
    let pitch = SPELL_SLOT + SPELL_GAP;
    let left = (SCREEN.max.x - (book.slots().len() as i32 * pitch - SPELL_GAP)) / 2;
    for (column, slot) in (0..).zip(book.slots()) {
        let corner = IVec2::new(left + column * pitch, 2);
        let Some(spell) = *slot else {
            ui.canvas.overlay(Art::EmptySlot, corner + IVec2::new(3, 2));
            continue;
        };
        let chosen = book.chosen() == Some(spell);
        let busy = hero.casting.cooldowns[spell].is_running()
            || hero.casting.held.is_some_and(|held| held.0 == spell);
        ui.canvas.overlay(Art::SpellSlot, corner);
        ui.canvas.overlay(&ui.looks().spell(spell).icon, corner + 2).opacity(if chosen && busy {
            0.4
        } else {
            1.0
        });
        if chosen {
            ui.canvas.overlay(Art::SpellCursor, corner - 1);
        }
    }
}

fn skills(ui: &mut Ui, hero: &Hero, build: &Build) {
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
        skill(ui, icon, IVec2::new(SKILLS_X + column * 16, 1), wait);
    }
    if build.dash_item {
        let shade = if hero.can_leap(build) { 0.0 } else { 0.7 };
        ui.canvas.overlay(Art::DashIcon, (LEAP_X, 0)).flash(palette::NIGHT, shade);
    }
    if hero.form() == Form::Onimaru {
        // The shield's charges stand in for the foot of its frame.
        ui.wash(Rect::new(SKILLS_X, 12, 14, 3), palette::INK, 1.0);
        for charge in 0..ENERGY_SHIELD.charges {
            let colour = if charge < skills.shield.charges { palette::BLUSH } else { palette::SLATE };
            ui.wash(Rect::new(SKILLS_X + i32::from(charge) * 2, 12, 1, 3), colour, 1.0);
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

fn ultimate(ui: &mut Ui, hero: &Hero) {
    const PIPS: i32 = 5;
    const PITCH: i32 = 8;
    let meter = hero.character.meters[hero.form()];
    let share = match &hero.skills.ultimate {
        Some(ultimate) => 1.0 - ultimate.age / ULTIMATE_TIME,
        None => f32::from(meter.kills()) / f32::from(ULTIMATE_KILLS),
    };
    let lit = meter.is_full() || hero.skills.ultimate.is_some();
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
