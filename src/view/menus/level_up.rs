//! The level-up's cards.

use glam::IVec2;

use super::parts::{HINTS, change_figures, dim_for_choice};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{Anchor, Rect};
use crate::field::hero::Powers;
use crate::game::Game;
use crate::game::menu::GUARD_TICKS;
use crate::game::screens::level_up::LevelUpScreen;
use crate::input::Action;
use crate::rules::Loadout;
use crate::rules::tree::Benefit;
use crate::view::benefits;
use crate::view::canvas::SCREEN;
use crate::view::emblems;
use crate::view::widgets::{BRIGHT, LARGE, PLAIN, QUIET, Typeset, Ui};

const CARD_COLUMNS: usize = 13;

pub fn draw(ui: &mut Ui, LevelUpScreen { menu }: &LevelUpScreen, game: &Game) {
    let Some(play) = game.play() else { return };
    let (build, middle) = (play.build(), SCREEN.centre().x);
    dim_for_choice(ui, menu.age);
    let level = build.level.saturating_sub(build.choices.saturating_sub(1));
    ui.text(&ui.say(Line::Level, &[("level", &level)]), (middle, 36), LARGE.zoom(3));
    let more = match build.choices {
        0 | 1 => ui.say(Line::ChooseOne, &[]),
        choices => ui.say(Line::ChooseOneOfSeveral, &[("more", &(choices - 1))]),
    };
    ui.text(&more, (middle, 68), PLAIN.outlined().centred());
    for (index, button) in (0..).zip(&menu.buttons) {
        // The cards are dealt one by one, and the last lands as the choice opens.
        let dealt = (menu.age as f32 - 3.0 * index as f32) / (GUARD_TICKS as f32 - 12.0);
        let drop = libm::powf(1.0 - dealt.clamp(0.0, 1.0), 3.0) * SCREEN.max.y as f32;
        let focused = menu.is_focused(button) && menu.is_ready();
        let area = button.rect.moved(IVec2::Y * (drop as i32 - if focused { 6 } else { 0 }));
        card(ui, area, button.item.benefit(), &build.loadout(), focused);
    }
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, Line::TakeIt)], HINTS - IVec2::Y * 16);
    }
}

fn card(ui: &mut Ui, area: Rect, benefit: Benefit, loadout: &Loadout, focused: bool) {
    let at = |y: i32| IVec2::new(area.centre().x, area.min.y + y);
    let tight = |pen| Typeset { leading: 10, ..Typeset::new(CARD_COLUMNS, pen).centred() };
    ui.frame(if focused { Art::ChosenFrame } else { Art::ClothFrame }, area);
    if focused {
        let halo = ui.canvas.overlay(ui.looks()[Art::Halo].looped(ui.tick), at(32));
        halo.anchor(Anchor::Centre).zoom(2).tint(palette::VIOLET).clip(area.grown(-3));
    }
    ui.canvas.overlay(emblems::benefit(ui.looks(), benefit), at(32)).anchor(Anchor::Centre).zoom(2);
    let name = benefits::name(ui.wording(), benefit);
    let (top, rows) =
        if name.chars().count() > CARD_COLUMNS && name.contains(' ') { (55, 2) } else { (61, 1) };
    ui.paragraph(&name, at(top), tight(BRIGHT).rows(rows));
    ui.paragraph(benefits::blurb(benefit), at(78), tight(if focused { PLAIN } else { QUIET }).rows(3));
    ui.stitches(area.min.x + 10, area.max.x - 8, at(112).y);

    let changes = benefits::changes(benefit, loadout);
    let count = changes.len() as i32;
    let pitch = if count > 3 { 22 } else { 28 };
    let top = 164 - count * pitch / 2;
    for (row, change) in (0..).zip(&changes) {
        ui.text(change.what, at(top + row * pitch), QUIET.centred());
        change_figures(
            ui,
            change,
            at(top + row * pitch + 10) - IVec2::X * PLAIN.width(&change.figures()) / 2,
        );
    }
    if let Benefit::Power(power, _) = benefit {
        let (label, device) = (ui.hud.label(Prompt::Action(Powers::key(power))), ui.hud.device);
        let cost = format!("{:.0} L", power.cost(loadout).0);
        let width = ui.key_width(&label, device) + 6 + PLAIN.width(&cost);
        let tag = Rect::new(area.centre().x - width / 2 - 7, area.max.y - 9, width + 14, 20);
        ui.frame(Art::LessonFrame, tag);
        ui.key(&label, device, tag.min + IVec2::new(7, 6));
        ui.text(&cost, (tag.max.x - 7, tag.min.y + 6), PLAIN.colour(palette::PSI).right());
    }
}
