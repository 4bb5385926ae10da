//! The pause menu, with the heroes' standing beside it.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::parts::{DIM, choose_or_back, named_buttons, run_place};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::GLYPH;
use crate::game::endless::Endless;
use crate::game::screens::pause::{PANEL, PauseItem, PauseScreen};
use crate::game::{Campaign, Device, Game, Play};
use crate::rules::rematch::BOUTS;
use crate::rules::vitals::L_MAX;
use crate::rules::{Build, Orb, Vitals};
use crate::view::emblems;
use crate::view::field::hero_colour;
use crate::view::widgets::{BRIGHT, FAINT, LEADING, PLAIN, QUIET, Typeset, Ui};
use crate::view::{prizes, titles, wording};

const SHEET: IVec2 = IVec2::new(PANEL.min.x + 184, PANEL.min.y + 24);
const SHEET_RIGHT: i32 = PANEL.max.x - 24;
/// The middle of the top of a run's errata and curses.
const ERRATA: IVec2 = IVec2::new((PANEL.min.x + PANEL.max.x) / 2, PANEL.min.y - 34);
/// No table of controls lists these, since they cannot be rebound.
const PICTURE_KEYS: [(&str, Line); 4] =
    [("F2", Line::KeyCrt), ("F9", Line::KeyPhoto), ("F10", Line::KeyGif), ("F12", Line::KeyScreenshot)];

pub fn draw(ui: &mut Ui, PauseScreen { menu }: &PauseScreen, game: &Game, story: &Story) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Paused);
    named_buttons(ui, menu, name);
    if let Some(Campaign { play, progress, .. }) = game.campaign() {
        standing(ui, play, wording::play_time(progress.ticks), deaths(progress.deaths));
        let goal = titles::goal(&play.field).map(|(goal, _)| ui.wording().title(goal));
        foot(ui, &wording::area_name(story, &play.field.level().name), goal);
    } else if let Some(rematch) = game.rematch() {
        standing(
            ui,
            &rematch.play,
            wording::race_time(rematch.splits.total()),
            deaths(rematch.deaths.iter().sum()),
        );
        let bout = ui.say(Line::RematchBout, &[("bout", &(rematch.bout + 1)), ("bouts", &BOUTS)]);
        foot(ui, &bout, Some(ui.wording().boss(rematch.boss())));
    } else if let Some(Endless { play, run, .. }) = game.endless() {
        standing(
            ui,
            play,
            wording::play_time(run.tally.ticks),
            (Line::Score, wording::grouped(ui.wording(), run.score())),
        );
        let errata = prizes::errata(ui.wording(), run.errata());
        foot(ui, &run_place(ui, run.depth(), story), Some(&ui.say(Line::RunCode, &[("code", &run.code)])));
        ui.paragraph(&errata, ERRATA, Typeset { leading: 10, ..Typeset::new(60, QUIET).centred().rows(2) });
    }
    if ui.hud.device == Device::Keyboard {
        ui.key_hints(&PICTURE_KEYS, IVec2::new(PANEL.centre().x, PANEL.max.y + 10));
    }
    if menu.buttons.iter().any(|button| button.item == PauseItem::Sentences && !button.enabled) {
        ui.text(Line::SentencesRefused, (PANEL.centre().x, PANEL.max.y + 30), BRIGHT.centred());
    }
    choose_or_back(ui, Line::Choose);
}

fn name(item: &PauseItem) -> Option<Line> {
    Some(match item {
        PauseItem::Resume => Line::Resume,
        PauseItem::Sentences => Line::Sentences,
        PauseItem::Runes => Line::SpendRunes,
        PauseItem::StartOver => Line::StartOver,
        PauseItem::GiveUp => Line::GiveUp,
        PauseItem::SpellOrder => Line::SpellOrder,
        PauseItem::Tree => Line::UpgradeTree,
        PauseItem::TwoPlayers => Line::TwoPlayers,
        PauseItem::Map => Line::Map,
        PauseItem::Options => Line::Options,
        PauseItem::Leave => Line::Quit,
        PauseItem::Tools => Line::Tools,
    })
}

fn deaths(count: u32) -> (Line, String) {
    (Line::Deaths, count.to_string())
}

/// `last_figure` is the mode's own.
fn standing(ui: &mut Ui, play: &Play, time: String, last_figure: (Line, String)) {
    let (heroes, build) = (&play.field.party.heroes, play.build());
    match heroes.pair() {
        Some(pair) => {
            for (place, hero) in (0..).zip(pair) {
                let (face, colour) =
                    (&ui.looks().hero(hero.form()).face, hero_colour(hero.form(), ui.looks()));
                ui.canvas.overlay(face, SHEET + IVec2::new(18, 14) * place).rim(colour, 1.0);
            }
        }
        None => _ = ui.canvas.overlay(&ui.looks().hero(heroes.leader().form()).face, SHEET).zoom(2),
    }
    let name = if build.has_onimaru() || heroes.pair().is_some() { Line::BothHeroes } else { Line::OneHero };
    let level = ui.say(Line::Level, &[("level", &build.level)]);
    ui.entry((name, PLAIN), (&level, BRIGHT), SHEET + IVec2::new(42, 4), SHEET_RIGHT);
    let (bar, width) = (SHEET + IVec2::new(42, 20), SHEET_RIGHT - SHEET.x - 44);
    ui.trough(bar, width);
    ui.fill(Art::GoldFill, bar, width, build.experience / build.level_cost());

    let row = |index: i32| SHEET + IVec2::Y * (42 + index * 12);
    let (mut right, is_pair) = (SHEET_RIGHT, heroes.pair().is_some());
    // Each of two heroes has a column in his own colour, with the second player's at the right.
    let columns: Vec<_> = heroes.iter().collect();
    for hero in columns.into_iter().rev() {
        let pen = if is_pair { PLAIN.colour(hero_colour(hero.form(), ui.looks())) } else { PLAIN };
        let figures = own_figures(&hero.character.vitals, build, if is_pair { "/" } else { " / " });
        for (index, figure) in (0..).zip(&figures) {
            ui.text(figure, row(index).with_x(right), pen.right());
        }
        right -= figures.iter().map(|figure| pen.width(figure)).max().unwrap_or(0) + 2 * GLYPH;
    }
    for (index, what) in (0..).zip([Line::Health, Line::LEnergy, Line::DamageDealt]) {
        ui.text(what, row(index), QUIET.within(right + GLYPH - SHEET.x));
    }
    for (index, (what, figure)) in (3..).zip([(Line::TimePlayed, time), last_figure]) {
        ui.entry((what, QUIET), (&figure, PLAIN), row(index), SHEET_RIGHT);
    }
    treasures(ui, build, SHEET + IVec2::Y * 108);
}

/// One hero's health, L and damage dealt. `out_of` stands between what he has and the most that he can have.
fn own_figures(vitals: &Vitals, build: &Build, out_of: &str) -> [String; 3] {
    let loadout = build.loadout();
    [
        format!("{:.0}{out_of}{:.0}", vitals.health.0.ceil(), loadout.max_health().0),
        format!("{:.0}{out_of}{:.0}", vitals.l().0, L_MAX.0),
        format!("{:.0}%", vitals.might() * f32::from(loadout.damage_dealt.0)),
    ]
}

/// Where the party is, and what it is to do next.
fn foot(ui: &mut Ui, place: &str, goal: Option<&str>) {
    let foot = SHEET + IVec2::Y * 142;
    ui.stitches(SHEET.x, SHEET_RIGHT, foot.y - 9);
    ui.text(place, foot, FAINT.within(SHEET_RIGHT - SHEET.x));
    if let Some(goal) = goal {
        ui.canvas.overlay(Art::Star, foot + IVec2::new(-2, LEADING - 5));
        ui.paragraph(
            goal,
            foot + IVec2::new(18, LEADING),
            Typeset { leading: 10, ..Typeset::new(34, BRIGHT).rows(2) },
        );
    }
}

/// What has been found, and the shapes of what has not.
fn treasures(ui: &mut Ui, build: &Build, corner: IVec2) {
    let orbs = Orb::iter().map(|orb| (emblems::orb(orb), build.orbs.contains(&orb)));
    for (column, (emblem, found)) in (0..).zip([(Art::DashItem, build.dash_item)].into_iter().chain(orbs)) {
        ui.canvas.overlay(emblem, corner + IVec2::X * column * 22).flash(palette::SLATE, f32::from(!found));
    }
    let kept = ui.say(Line::RunesKept, &[("runes", &build.spells.runes)]);
    let pen = QUIET.right().within(SHEET_RIGHT - corner.x - 132);
    ui.text(&kept, (SHEET_RIGHT, corner.y + 4), pen);
    ui.canvas.overlay(Art::Rune, (SHEET_RIGHT - pen.width(&kept) - 20, corner.y));
}
