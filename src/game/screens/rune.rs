//! The choice of a spell to spend a rune on, or of keeping it.

use serde::Serialize;

use crate::game::menu::layout::{self, SPELLS_PANEL};
use crate::game::menu::{Context, Decision, Interactive, Menu};
use crate::rules::{Spell, Spellbook};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RuneItem {
    Raise(Spell),
    Keep,
}

#[derive(Clone, Debug, Serialize)]
pub struct RuneScreen {
    pub menu: Menu<RuneItem>,
}

impl RuneScreen {
    /// The screen as the pause menu opens it.
    pub(crate) fn new(spells: &Spellbook) -> Self {
        let mut row = layout::spell_row(spells.known().map(RuneItem::Raise));
        for button in &mut row {
            button.enabled = spells.raisable().any(|spell| RuneItem::Raise(spell) == button.item);
        }
        let keep = layout::list(SPELLS_PANEL.max.y - 30, 144, [RuneItem::Keep]);
        Self { menu: Menu::new([row, keep].concat()).backing_out_to(RuneItem::Keep).without_repeats() }
    }

    /// The screen as it comes up by itself, when the player may be pressing for something else.
    pub(crate) fn unasked(spells: &Spellbook) -> Self {
        Self { menu: Self::new(spells).menu.guarded() }
    }
}

impl<Any> Interactive<Any> for RuneScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        let Some(item) = self.menu.step(context.controls, context.out) else { return };
        if let RuneItem::Raise(spell) = item {
            context.decide(Decision::RaiseSpell(spell));
        }
        context.close();
    }
}
