//! The whole upgrade tree, with the details of the upgrade that the cursor is on.

use glam::IVec2;

use super::parts::{DIM, back_only, change_figures, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Layer, Rect};
use crate::game::Game;
use crate::game::screens::tree::{PANEL, TreeItem, TreeScreen};
use crate::rules::{Build, Loadout, Upgrade};
use crate::view::benefits::{self, Improvement};
use crate::view::emblems;
use crate::view::widgets::{BRIGHT, FAINT, LEADING, PLAIN, QUIET, Ui};

/// The pixels for the name of a figure that an upgrade changes.
const LABEL_ROOM: i32 = 112;

pub fn draw(ui: &mut Ui, TreeScreen { menu }: &TreeScreen, game: &Game) {
    let Some(play) = game.play() else { return };
    let build = play.build();
    ui.dim(DIM);
    ui.panel(PANEL, Line::UpgradeTree);
    let offer = build.offer();
    for button in &menu.buttons {
        let TreeItem::Node(upgrade) = button.item else { continue };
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
        if menu.is_focused(button) {
            ui.brackets(area.grown(2));
            node_details(ui, upgrade, build, open);
        }
    }
    let legend = PANEL.min + IVec2::new(330, 166);
    for (row, (icon, means)) in (0..).zip([(Art::Tick, Line::TreeTaken), (Art::Plus, Line::TreeOfferedKey)]) {
        ui.canvas.overlay(icon, legend + IVec2::Y * row * LEADING);
        ui.text(means, legend + IVec2::new(14, row * LEADING), FAINT);
    }
    named_buttons(ui, menu, |&item| (item == TreeItem::Back).then_some(Line::Back));
    back_only(ui);
}

fn node_details(ui: &mut Ui, upgrade: Upgrade, build: &Build, offered: bool) {
    let corner = PANEL.min + IVec2::new(32, 230);
    let benefit = upgrade.benefit();
    ui.stitches(PANEL.min.x + 20, PANEL.max.x - 20, corner.y - 10);
    ui.canvas.overlay(emblems::benefit(ui.looks(), benefit), corner + IVec2::Y * 2).zoom(2);
    let standing = match upgrade.needs() {
        _ if build.upgrades.contains(&upgrade) => Line::TreeTaken,
        _ if offered => Line::TreeOffered,
        _ if upgrade.is_eligible(&build.upgrades) => Line::TreeWaiting,
        [_] => Line::TreeNeedsAbove,
        _ => Line::TreeNeedsGlyph,
    };
    let text = corner + IVec2::X * 42;
    let (changes, figures) = (benefits::changes(benefit, &Loadout::of(upgrade.needs())), PANEL.max.x - 112);
    let label = QUIET.right().within(LABEL_ROOM);
    // The name is level with the first figure, and the other lines with the rest.
    let room = |beside: &[Improvement]| {
        let widest = beside.iter().map(|change| label.width(ui.wording().line(change.what))).max();
        figures - 12 - widest.unwrap_or(0) - text.x
    };
    let (first, rest) = changes.split_at(changes.len().min(1));
    let [for_name, room] = [first, rest].map(room);
    ui.text(&benefits::name(ui.wording(), benefit), text, BRIGHT.within(for_name));
    ui.text(benefits::blurb(benefit), text + IVec2::Y * LEADING, PLAIN.within(room));
    ui.text(standing, text + IVec2::Y * 2 * LEADING, FAINT.within(room));
    for (row, change) in (0..).zip(&changes) {
        let at = IVec2::new(figures, corner.y + row * 11);
        ui.text(change.what, at - IVec2::X * 8, label);
        change_figures(ui, change, at);
    }
}
