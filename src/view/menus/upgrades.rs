//! The level-up's cards, and the whole upgrade tree.

use glam::IVec2;

use super::{HINTS, back_only, is_focused, plain_buttons};
use crate::assets::looks::{Art, palette};
use crate::console::{Anchor, Layer, Rect};
use crate::field::hero::Powers;
use crate::game::menu::layout::TREE_PANEL;
use crate::game::menu::{CHOICE_GUARD, Item, Menu};
use crate::game::script::Prompt;
use crate::input::Action;
use crate::rules::tree::Benefit;
use crate::rules::{Build, Loadout, Upgrade};
use crate::view::canvas::SCREEN;
use crate::view::emblems;
use crate::view::widgets::{BRIGHT, FAINT, LARGE, LEADING, PLAIN, QUIET, Typeset, Ui, key_width};
use crate::view::wording::{self, Change};

const CARD_COLUMNS: usize = 13;

pub fn level_up(ui: &mut Ui, menu: &Menu, build: &Build) {
    let middle = SCREEN.centre().x;
    let level = build.level.saturating_sub(build.choices.saturating_sub(1));
    ui.text(&format!("Level {level}"), (middle, 36), LARGE.zoom(3));
    let more = match build.choices {
        0 | 1 => "Choose one".into(),
        choices => format!("Choose one ({} more to come)", choices - 1),
    };
    ui.text(&more, (middle, 68), PLAIN.outlined().centred());
    for (index, button) in (0..).zip(&menu.buttons) {
        let Item::Offer(upgrade) = button.item else { continue };
        // The cards are dealt one by one, and the last lands as the choice opens.
        let dealt = (menu.age as f32 - 3.0 * index as f32) / (CHOICE_GUARD as f32 - 12.0);
        let drop = libm::powf(1.0 - dealt.clamp(0.0, 1.0), 3.0) * SCREEN.max.y as f32;
        let focused = is_focused(menu, button) && menu.is_ready();
        let area = button.rect.moved(IVec2::Y * (drop as i32 - if focused { 6 } else { 0 }));
        card(ui, area, upgrade.benefit(), &build.loadout(), focused);
    }
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, "Take it")], HINTS - IVec2::Y * 16);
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
    let name = wording::benefit_name(benefit);
    ui.paragraph(&name, at(if name.len() > CARD_COLUMNS { 55 } else { 61 }), tight(BRIGHT));
    ui.paragraph(wording::benefit_blurb(benefit), at(78), tight(if focused { PLAIN } else { QUIET }));
    ui.stitches(area.min.x + 10, area.max.x - 8, at(112).y);

    let changes = wording::changes(benefit, loadout);
    let count = changes.len() as i32;
    let pitch = if count > 3 { 22 } else { 28 };
    let top = 164 - count * pitch / 2;
    for (row, change) in (0..).zip(&changes) {
        ui.text(change.what, at(top + row * pitch), QUIET.centred());
        figures(ui, change, at(top + row * pitch + 10) - IVec2::X * PLAIN.width(&change.figures()) / 2);
    }
    if let Benefit::Power(power, _) = benefit {
        let (label, device) = (ui.hud.label(Prompt::Action(Powers::key(power))), ui.hud.device);
        let cost = format!("{:.0} L", power.cost(loadout).0);
        let width = key_width(&label, device) + 6 + PLAIN.width(&cost);
        let tag = Rect::new(area.centre().x - width / 2 - 7, area.max.y - 9, width + 14, 20);
        ui.frame(Art::LessonFrame, tag);
        ui.key(&label, device, tag.min + IVec2::new(7, 6));
        ui.text(&cost, (tag.max.x - 7, tag.min.y + 6), PLAIN.colour(palette::PSI).right());
    }
}

/// The old number, an arrow, and the new one.
fn figures(ui: &mut Ui, change: &Change, at: IVec2) {
    if let Some(before) = &change.before {
        ui.text(before, at, PLAIN);
        ui.canvas.overlay(Art::ArrowRight, at + IVec2::X * (PLAIN.width(before) + 8)).tint(palette::ASH);
    }
    let end = at + IVec2::X * PLAIN.width(&change.figures());
    ui.text(&change.after, end, PLAIN.colour(palette::PSI).right());
}

pub fn tree(ui: &mut Ui, menu: &Menu, build: &Build) {
    ui.panel(TREE_PANEL, "Upgrade tree");
    let offer = build.offer();
    for button in &menu.buttons {
        let Item::Node(upgrade) = button.item else { continue };
        let (area, taken) = (button.rect, build.upgrades.contains(&upgrade));
        if upgrade.needs().len() == 1 {
            let thread = Rect::new(area.centre().x - 1, area.min.y - 8, 2, 8);
            ui.canvas.fill(Layer::Viewport, thread, if taken { palette::GOLD } else { palette::STONE });
        }
        let open = offer.contains(&upgrade);
        let frame = [(taken, Art::ChosenFrame), (open, Art::LessonFrame)].into_iter().find(|&(is, _)| is);
        ui.frame(frame.map_or(Art::CardFrame, |(_, frame)| frame), area);
        let emblem = ui.canvas.overlay(emblems::benefit(ui.looks(), upgrade.benefit()), area.centre() - 8);
        emblem.flash(palette::NIGHT, if taken || open { 0.0 } else { 0.65 });
        if taken || open {
            ui.canvas.overlay(if taken { Art::Tick } else { Art::Plus }, area.max - 7);
        }
        if is_focused(menu, button) {
            ui.brackets(area.grown(2));
            node_details(ui, upgrade, build, open);
        }
    }
    let legend = TREE_PANEL.min + IVec2::new(330, 166);
    for (row, (icon, means)) in (0..).zip([(Art::Tick, "Taken"), (Art::Plus, "Offered next level")]) {
        ui.canvas.overlay(icon, legend + IVec2::Y * row * LEADING);
        ui.text(means, legend + IVec2::new(14, row * LEADING), FAINT);
    }
    plain_buttons(ui, menu);
    back_only(ui);
}

fn node_details(ui: &mut Ui, upgrade: Upgrade, build: &Build, offered: bool) {
    let corner = TREE_PANEL.min + IVec2::new(32, 230);
    let benefit = upgrade.benefit();
    ui.stitches(TREE_PANEL.min.x + 20, TREE_PANEL.max.x - 20, corner.y - 10);
    ui.canvas.overlay(emblems::benefit(ui.looks(), benefit), corner + IVec2::Y * 2).zoom(2);
    let standing = match upgrade.needs() {
        _ if build.upgrades.contains(&upgrade) => "Taken",
        _ if offered => "Offered at the next level",
        _ if upgrade.is_eligible(&build.upgrades) => "Offered once others are taken",
        [_] => "Needs the one above it",
        _ => "Needs any glyph",
    };
    let text = corner + IVec2::X * 42;
    ui.text(&wording::benefit_name(benefit), text, BRIGHT);
    ui.text(wording::benefit_blurb(benefit), text + IVec2::Y * LEADING, PLAIN);
    ui.text(standing, text + IVec2::Y * 2 * LEADING, FAINT);
    let changes = wording::changes(benefit, &Loadout::of(upgrade.needs()));
    for (row, change) in (0..).zip(&changes) {
        let at = IVec2::new(TREE_PANEL.max.x - 112, corner.y + row * 11);
        ui.text(change.what, at - IVec2::X * 8, QUIET.right());
        figures(ui, change, at);
    }
}
