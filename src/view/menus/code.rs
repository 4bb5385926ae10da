//! The code as far as it has been entered, what is wrong with it, and the keypad.

use glam::IVec2;

use super::parts::{DIM, HINTS, choose_or_back, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::Device;
use crate::game::screens::code::{CodeItem, CodeScreen, PANEL};
use crate::input::Action;
use crate::rules::unwritten::{BadCode, Code};
use crate::view::widgets::{LARGE, PLAIN, QUIET, Ui};

const BOX: IVec2 = IVec2::new(26, 32);
const BOXES_TOP: i32 = PANEL.min.y + 32;
/// The letters of a group, and the pixels between two groups.
const GROUP: i32 = 4;
const GROUP_GAP: i32 = 18;

pub fn draw(ui: &mut Ui, CodeScreen { menu, typed, fault }: &CodeScreen) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::EnterCode);
    let (verdict, colour) = match fault {
        None if typed.len() == Code::LETTERS => (Line::CodeGood, palette::PSI),
        None => (Line::CodeHelp, palette::MIST),
        Some(BadCode::Length(_)) => (Line::CodeShort, palette::EMBER),
        Some(BadCode::Letter(_) | BadCode::Mistyped) => (Line::CodeMistyped, palette::EMBER),
        Some(BadCode::Newer) => (Line::CodeNewer, palette::EMBER),
    };
    boxes(ui, typed);
    let verdict = ui.say(verdict, &[("missing", &(Code::LETTERS - typed.len()))]);
    ui.text(&verdict, (PANEL.centre().x, BOXES_TOP + 48), PLAIN.colour(colour).centred());
    for button in &menu.buttons {
        let CodeItem::Letter(letter) = button.item else { continue };
        let is_focused = menu.is_focused(button);
        ui.frame(if is_focused { Art::ChosenFrame } else { Art::CardFrame }, button.rect);
        let pen = if is_focused { PLAIN } else { QUIET };
        ui.text(&letter.to_string(), button.rect.centre() - IVec2::Y * 7, pen.zoom(2).centred());
    }
    named_buttons(ui, menu, |item| match item {
        CodeItem::Letter(_) => None,
        CodeItem::Erase => Some(Line::CodeErase),
        CodeItem::Begin => Some(Line::Begin),
        CodeItem::Back => Some(Line::Back),
    });
    // On a keyboard the letters type themselves, so none of them can be the way back.
    if ui.hud.device == Device::Keyboard {
        ui.hints(&[(Action::Confirm, Line::Choose), (Action::Pause, Line::Back)], HINTS);
    } else {
        choose_or_back(ui, Line::Choose);
    }
}

fn boxes(ui: &mut Ui, typed: &str) {
    let count = Code::LETTERS as i32;
    let left = |place: i32| place * (BOX.x + 2) + place / GROUP * GROUP_GAP;
    let first = PANEL.centre().x - (left(count - 1) + BOX.x) / 2;
    let mut letters = typed.chars();
    for place in 0..count {
        let area = Rect::at(IVec2::new(first + left(place), BOXES_TOP), BOX);
        ui.frame(if place == typed.len() as i32 { Art::ChosenFrame } else { Art::LessonFrame }, area);
        if let Some(letter) = letters.next() {
            ui.text(&letter.to_string(), area.centre() - IVec2::Y * 7, LARGE);
        }
        if place > 0 && place % GROUP == 0 {
            ui.text("-", (area.min.x - GROUP_GAP / 2, area.centre().y - 4), QUIET.centred());
        }
    }
}
