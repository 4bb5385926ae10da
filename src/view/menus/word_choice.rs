//! The cards of a choice of words or a bargain, and under them the sentences as they would then be.

use glam::IVec2;

use super::parts::{HINTS, dim_for_choice, named_buttons, sentence_rows};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Anchor, Rect};
use crate::game::Game;
use crate::game::menu::GUARD_TICKS;
use crate::game::screens::sentences::TILE;
use crate::game::screens::word_choice::{BARGAIN_CARD, CURSE_CARD, WordChoiceItem, WordChoiceScreen};
use crate::input::Action;
use crate::rules::unwritten::{Erratum, Prize};
use crate::rules::words::{Word, WordKind};
use crate::view::canvas::SCREEN;
use crate::view::motion::ease_out;
use crate::view::widgets::{FAINT, LARGE, PLAIN, QUIET, Typeset, Ui};
use crate::view::{prizes, words};

/// How far a card falls as it is dealt, in pixels, and how long that takes, in ticks.
const DROP: f32 = 300.0;
const DEALING: u32 = 16;
const SENTENCES_TOP: i32 = 256;

pub fn draw(ui: &mut Ui, screen: &WordChoiceScreen, game: &Game) {
    let (Some(endless), menu) = (game.endless(), &screen.menu) else { return };
    dim_for_choice(ui, menu.age);
    let heading = match (screen.curse, endless.run.prize, screen.words().next().map(Word::kind)) {
        (Some(_), ..) => Line::Bargain,
        (_, Prize::FirstWords, Some(WordKind::When)) => Line::ChooseWhen,
        (_, Prize::FirstWords, _) => Line::ChooseThen,
        _ => Line::ChooseWord,
    };
    let is_first = matches!(heading, Line::ChooseWhen | Line::ChooseThen);
    ui.text(heading, (SCREEN.centre().x, if is_first { 19 } else { 24 }), LARGE);
    if is_first {
        ui.text(Line::SentencesExplained, (SCREEN.centre().x, 39), PLAIN.outlined().centred());
    }
    // The cards are dealt one by one, and the last lands as the choice opens.
    let last = menu.buttons.len() as u32 - 1;
    let dealt = |card: Rect, index: u32| {
        let since = menu.age.saturating_sub((GUARD_TICKS - DEALING) * index / last.max(1));
        card.moved(IVec2::Y * (DROP * (1.0 - ease_out(since as f32 / DEALING as f32))) as i32)
    };
    let mut after = endless.play.build().words.clone();
    if let Some(&WordChoiceItem::Take(word)) = menu.focused_item() {
        after.adopt(word);
    }
    if menu.is_ready() && screen.curse.is_none() {
        sentence_rows(ui, after.sentences(), IVec2::new(SCREEN.centre().x - 2 * TILE.x, SENTENCES_TOP));
    }
    if menu.is_ready() {
        let hint = if screen.curse.is_some() { Line::Choose } else { Line::TakeIt };
        ui.hints(&[(Action::Confirm, hint)], HINTS);
    }
    for (index, button) in (0..).zip(&menu.buttons) {
        let is_focused = menu.is_focused(button);
        match (button.item, screen.curse) {
            (WordChoiceItem::Take(word), None) => words::card(
                ui,
                dealt(button.rect, index).moved(IVec2::Y * if is_focused { -6 } else { 0 }),
                word,
                is_focused,
            ),
            (WordChoiceItem::Take(word), Some(_)) => {
                words::card(ui, dealt(BARGAIN_CARD, index), word, is_focused)
            }
            (WordChoiceItem::Refuse, curse) => {
                curse.into_iter().for_each(|curse| small_print(ui, dealt(CURSE_CARD, index), curse))
            }
        }
    }
    if screen.curse.is_some() && menu.is_ready() {
        ui.text("+", ((BARGAIN_CARD.max.x + CURSE_CARD.min.x) / 2, CURSE_CARD.centre().y - 8), LARGE);
        named_buttons(ui, menu, |item| match item {
            WordChoiceItem::Take(_) => Some(Line::BargainTake),
            WordChoiceItem::Refuse => Some(Line::BargainRefuse),
        });
    }
}

fn small_print(ui: &mut Ui, card: Rect, curse: Erratum) {
    let at = |y: i32| IVec2::new(card.centre().x, card.min.y + y);
    let (name, help) = prizes::erratum(curse);
    let tight = |pen| Typeset { leading: 10, ..Typeset::new(16, pen).centred() };
    ui.frame(Art::ClothFrame, card);
    ui.text(Line::BargainCurse, at(14), FAINT.centred());
    ui.canvas.overlay(Art::ErratumEmblem, at(48)).anchor(Anchor::Centre).zoom(2);
    ui.text(name, at(75), PLAIN.colour(palette::EMBER).centred());
    ui.paragraph(help, at(91), tight(PLAIN).rows(4));
    ui.stitches(card.min.x + 10, card.max.x - 8, at(136).y);
    ui.paragraph(Line::BargainLasts, at(146), tight(QUIET));
}
