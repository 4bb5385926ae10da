//! The title: the logo and its menu, which give way to the game behind when they are left alone.

use glam::IVec2;

use super::parts::{HINTS, named_buttons};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{GLYPH, Rect};
use crate::game::screens::title::{TitleItem, TitleScreen};
use crate::game::{Device, Game, Mode};
use crate::input::Action;
use crate::view::canvas::SCREEN;
use crate::view::company::for_two_tag;
use crate::view::widgets::{FAINT, PLAIN, QUIET, Ui};
use crate::view::{cartridge, masthead};

/// The bars at top and bottom hide the status bar of the game behind, and carry the hints.
const BAR_HEIGHT: i32 = 22;
const LOGO_TOP: i32 = 36;

/// How long the logo takes to make way for the game behind it.
const DOZING_TICKS: f32 = 45.0;

/// How much of the title shows over the game behind it, from 0 to 1. None does in any other mode.
fn presence(game: &Game) -> f32 {
    let Mode::Title(title) = game.mode() else { return 0.0 };
    1.0 - (title.dozed as f32 / DOZING_TICKS).min(1.0)
}

/// Draws the bars that lie under every screen of the title.
pub fn bars(ui: &mut Ui, game: &Game) {
    for top in [0, SCREEN.max.y - BAR_HEIGHT] {
        ui.wash(Rect::new(0, top, SCREEN.max.x, BAR_HEIGHT), palette::INK, presence(game));
    }
}

pub fn draw(ui: &mut Ui, TitleScreen { menu, .. }: &TitleScreen, game: &Game, content: &Content) {
    let (middle, presence) = (SCREEN.centre().x, presence(game));
    ui.dim(0.5 * presence);
    let top = masthead::draw(ui, content, LOGO_TOP, presence) + 8;
    if presence < 1.0 {
        let pen = PLAIN.outlined().centred().opacity((1.0 - presence) * (0.5 + ui.pulse(90)).min(1.0));
        let line = if ui.hud.device == Device::Touch { Line::TouchAnywhere } else { Line::PressAnyKey };
        return ui.text(line, HINTS, pen);
    }
    let manifest = &content.manifest;
    let usual = manifest.start.is_none().then(|| ui.wording().line(Line::Tagline));
    // Words that the large letters leave unsaid go on the ribbon if it is free, and otherwise on the bar above.
    let byline = byline(ui, content);
    let mut lines = manifest
        .tagline
        .as_deref()
        .map(|own| ui.wording().title(own))
        .or(usual)
        .into_iter()
        .chain(byline.as_deref());
    if let Some(line) = lines.next() {
        let half = PLAIN.width(line) / 2;
        ui.ribbon(Rect::new(middle - half, top - 4, 2 * half, 16), 1.0);
        ui.text(line, (middle, top), PLAIN.centred());
    }
    if let Some(line) = lines.next() {
        ui.text(line, (middle, (BAR_HEIGHT - GLYPH) / 2), QUIET.centred());
    }
    if let (Some(first), Some(last)) = (menu.buttons.first(), menu.buttons.last()) {
        let list = Rect { min: first.rect.min, max: last.rect.max };
        let panel = Rect { min: list.min - IVec2::new(24, 14), max: list.max + IVec2::new(24, 14) };
        ui.frame(Art::ClothFrame, panel);
        for_two_tag(ui, panel, game.players());
    }
    named_buttons(ui, menu, name);
    ui.hints(&[(Action::Confirm, Line::Choose)], HINTS);
    ui.text(concat!("v", env!("CARGO_PKG_VERSION")), (SCREEN.max.x - 6, HINTS.y), FAINT.right());
}

/// The author's name, with the title unless that is in the large letters.
fn byline(ui: &Ui, content: &Content) -> Option<String> {
    let title = content.manifest.title.as_ref().filter(|_| masthead::lettered(content).is_none());
    let by = content.manifest.author.as_ref().map(|author| cartridge::by(ui, author));
    match (title, by) {
        (Some(title), Some(by)) if PLAIN.width(title) + PLAIN.width(&by) < SCREEN.max.x - 4 * GLYPH => {
            Some(format!("{title}  {by}"))
        }
        (title, by) => by.or(title.cloned()),
    }
}

fn name(item: &TitleItem) -> Option<Line> {
    Some(match item {
        TitleItem::Continue => Line::Continue,
        TitleItem::NewGame => Line::NewGame,
        TitleItem::Unwritten => Line::Unwritten,
        TitleItem::Rematch => Line::Rematch,
        TitleItem::Trial => Line::OniTrial,
        TitleItem::Cartridges => Line::Cartridges,
        TitleItem::Options => Line::Options,
        TitleItem::Credits => Line::Credits,
        TitleItem::Quit => Line::Quit,
    })
}
