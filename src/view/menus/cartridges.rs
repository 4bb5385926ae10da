//! The shelf: a row of cartridges, each with its label.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::cartridge::{Label, THUMBNAIL};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Layer, Rect};
use crate::game::screens::cartridges::{CartridgesItem, CartridgesScreen, PANEL};
use crate::view::cartridge::{by, wrapped};
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};

const SHELL: &str = "cartridge-small";
/// Where the picture is on it.
const SCREEN: IVec2 = IVec2::new(16, 30);
/// The middle of the space for its title, and the letters that fit across that.
const TITLE: IVec2 = IVec2::new(64, 107);
const TITLE_COLUMNS: usize = 13;
/// How far the cartridge under the cursor stands above the others, in pixels.
const LIFT: i32 = 6;

/// The pictures for games that have none, side by side in this order.
const STOCK: &str = "cartridge-labels";

enum StockLabel {
    Glyphbound,
    Zip,
    Static,
}

pub fn draw(ui: &mut Ui, CartridgesScreen { menu, shown, count }: &CartridgesScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::Cartridges);
    ui.stitches(PANEL.min.x + 22, PANEL.max.x - 20, PANEL.min.y + 181);
    for button in &menu.buttons {
        let (area, is_focused) = (button.rect, menu.is_focused(button));
        match button.item {
            CartridgesItem::Game(place) => {
                let label = ui.hud.shelf.labels.get(&place).cloned();
                let area = area.moved(IVec2::NEG_Y * if is_focused { LIFT } else { 0 });
                cartridge(ui, area.min, place, label.as_ref(), is_focused);
                if is_focused {
                    ui.brackets(area.grown(2));
                    caption(ui, place, label.as_ref());
                }
            }
            CartridgesItem::Earlier | CartridgesItem::Later => {
                let colour = if is_focused { palette::WHITE } else { palette::GOLD };
                let arrow = ui.canvas.overlay(Art::ArrowRight, area.centre() - 8);
                arrow.mirror(button.item == CartridgesItem::Earlier).zoom(2).tint(colour);
            }
            CartridgesItem::Back => {}
        }
    }
    if shown.len() < usize::from(*count) {
        let places = ui.say(Line::CartridgesShown, &[("last", &shown.end), ("count", count)]);
        ui.text(&places, PANEL.max - IVec2::new(20, 22), FAINT.right());
    }
    named_buttons(ui, menu, |&item| (item == CartridgesItem::Back).then_some(Line::Back));
    choose_or_back(ui, Line::PlayCartridge);
}

/// It has no label until its file has been read.
fn cartridge(ui: &mut Ui, corner: IVec2, place: u16, label: Option<&Label>, is_focused: bool) {
    let shade = if is_focused { 0.0 } else { 0.3 };
    let screen = Rect::at(corner + SCREEN, THUMBNAIL);
    let stock = |ui: &mut Ui, stock: StockLabel| {
        let corner = screen.min - IVec2::X * THUMBNAIL.x * stock as i32;
        ui.canvas.picture(Layer::Viewport, STOCK, corner).clip(screen);
    };
    match label {
        _ if place == 0 => stock(ui, StockLabel::Glyphbound),
        None | Some(Label { is_refused: true, .. }) => stock(ui, StockLabel::Static),
        Some(Label { picture: Some(picture), .. }) => _ = ui.canvas.miniature(picture, screen.min),
        Some(_) => stock(ui, StockLabel::Zip),
    }
    ui.canvas.picture(Layer::Viewport, SHELL, corner).flash(palette::NIGHT, shade);
    let lines = wrapped(title(ui, place, label), TITLE_COLUMNS);
    let lines = &lines[..lines.len().min(2)];
    for (row, line) in (0..).zip(lines) {
        let at = corner + TITLE + IVec2::Y * (11 * row + 1 - 11 * lines.len() as i32 / 2);
        ui.text(line, at, if is_focused { BRIGHT } else { QUIET }.centred());
    }
}

fn title<'a, 'c: 'a>(ui: &Ui<'_, 'c>, place: u16, label: Option<&'a Label>) -> &'a str {
    if place == 0 { ui.wording().line(Line::BuiltInGame) } else { label.map_or("", |label| &label.title) }
}

fn caption(ui: &mut Ui, place: u16, label: Option<&Label>) {
    let at = IVec2::new(PANEL.centre().x, PANEL.min.y + 194);
    let title: String = title(ui, place, label).chars().take(64).collect();
    ui.text(&title, at, BRIGHT.centred());
    let (about, pen) = match label {
        _ if ui.hud.shelf.playing == Some(place) => {
            (ui.say(Line::CartridgePlaying, &[]), PLAIN.colour(palette::PSI))
        }
        Some(Label { is_refused: true, .. }) => {
            (ui.say(Line::CartridgeRefused, &[]), PLAIN.colour(palette::EMBER))
        }
        Some(Label { author: Some(author), .. }) => (by(ui, author), QUIET),
        _ => return,
    };
    ui.text(&about, at + IVec2::Y * 14, pen.centred());
}
