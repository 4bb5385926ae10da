//! A blank's sentence, read with the word that the cursor is on, over the words that could be lent to it.

use glam::IVec2;

use super::parts::named_buttons;
use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::Layer;
use crate::game::Game;
use crate::game::screens::blank::{BlankItem, BlankScreen};
use crate::input::Action;
use crate::level::Edit;
use crate::rules::words::WordKind;
use crate::view::field::blank_ink;
use crate::view::strip::Strip;
use crate::view::widgets::{QUIET, Ui};
use crate::view::words;

pub fn draw(ui: &mut Ui, BlankScreen { menu, blank, panel }: &BlankScreen, game: &Game, story: &Story) {
    let Some(field) = game.play().map(|play| &play.field) else { return };
    ui.frame(Art::ClothFrame, *panel);
    let (word, doing) = match menu.focused_item() {
        Some(&BlankItem::Edit(Edit::Lend(word))) => (Some(word), Line::Lend),
        Some(BlankItem::Edit(Edit::TakeBack)) => (field.stage.blanks.word_in(*blank), Line::Choose),
        _ => (None, Line::Choose),
    };
    let says = field.level().things.get(blank.0).and_then(|thing| thing.kind.text());
    if let Some(Ok(line)) = says.and_then(|id| story.get(id)).map(|text| text.gapped()) {
        let strip = Strip { line: &line, word, ink: blank_ink(field, *blank) };
        let middle = IVec2::new(panel.centre().x - strip.lean(), panel.min.y + 21);
        strip.draw(ui.canvas, Layer::Viewport, middle, ui.tick);
    }
    let mut has_words = false;
    for button in &menu.buttons {
        let BlankItem::Edit(Edit::Lend(word)) = button.item else { continue };
        has_words = true;
        words::tile(ui, word.into(), button.rect.min);
        if !button.enabled {
            ui.wash(button.rect, palette::NIGHT, 0.7);
        } else if menu.is_focused(button) {
            words::outline(ui, WordKind::Then, button.rect.min, palette::WHITE, 1.0);
            ui.brackets(button.rect.grown(1));
        }
    }
    if !has_words {
        ui.text(Line::NoWordToLend, IVec2::new(panel.centre().x, panel.min.y + 44), QUIET.centred());
    }
    named_buttons(ui, menu, |item| match item {
        BlankItem::Edit(Edit::Lend(_)) => None,
        BlankItem::Edit(Edit::TakeBack) => Some(Line::TakeWordBack),
        BlankItem::Edit(Edit::StartAgain) => Some(Line::PutThingsBack),
        BlankItem::Back => Some(Line::Back),
    });
    let hints = [(Action::Confirm, doing), (Action::Skill1, Line::Back)];
    ui.hints(&hints, IVec2::new(panel.centre().x, panel.max.y - 19));
}
