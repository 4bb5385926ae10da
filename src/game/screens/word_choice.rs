//! A choice among words, or a bargain: one word, and the curse that comes with it.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::menu::{Button, Context, Decision, Interactive, Menu, layout};
use crate::rules::unwritten::Erratum;
use crate::rules::words::Word;

/// The size of a word's card.
pub const CARD: IVec2 = IVec2::new(152, 192);
const CARDS_TOP: i32 = 56;
/// The card of a bargain's curse. Its word's card is to the left of it.
pub(crate) const CURSE_CARD: Rect = Rect::at(IVec2::new(336, CARDS_TOP), CARD);
pub(crate) const BARGAIN_CARD: Rect = Rect::at(IVec2::new(152, CARDS_TOP), CARD);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum WordChoiceItem {
    Take(Word),
    Refuse,
}

#[derive(Clone, Debug, Serialize)]
pub struct WordChoiceScreen {
    pub menu: Menu<WordChoiceItem>,
    pub curse: Option<Erratum>,
}

impl WordChoiceScreen {
    pub(crate) fn among(words: &[Word]) -> Self {
        let cards = layout::row(CARDS_TOP, CARD, 12, words.iter().copied().map(WordChoiceItem::Take));
        Self { menu: Menu::new(cards).guarded().without_repeats(), curse: None }
    }

    pub(crate) fn bargain(word: Word, curse: Erratum) -> Self {
        let under = |card: Rect| Rect::new(card.min.x, card.max.y + 6, CARD.x, layout::ROW_HEIGHT);
        let buttons = [
            Button::new(WordChoiceItem::Take(word), under(BARGAIN_CARD)),
            Button::new(WordChoiceItem::Refuse, under(CURSE_CARD)),
        ];
        Self { menu: Menu::new(buttons).guarded().without_repeats(), curse: Some(curse) }
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.menu.buttons.iter().filter_map(|button| match button.item {
            WordChoiceItem::Take(word) => Some(word),
            WordChoiceItem::Refuse => None,
        })
    }
}

impl<Any> Interactive<Any> for WordChoiceScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        let Some(item) = self.menu.step(context.controls, context.out) else { return };
        if let WordChoiceItem::Take(word) = item {
            context.decide(Decision::ChooseWord(word, self.curse));
        }
        context.close();
    }
}
