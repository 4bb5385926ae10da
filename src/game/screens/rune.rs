//! The choice of a spell to spend a rune on.

use serde::Serialize;

use crate::game::menu::{Context, Decision, Interactive, Menu, layout};
use crate::rules::{Spell, Spellbook};

#[derive(Clone, Debug, Serialize)]
pub struct RuneScreen {
    pub menu: Menu<Spell>,
}

impl RuneScreen {
    pub(crate) fn new(spells: &Spellbook) -> Self {
        let mut buttons = layout::spell_row(spells.known());
        for button in &mut buttons {
            button.enabled = spells.raisable().any(|spell| spell == button.item);
        }
        Self { menu: Menu::new(buttons).guarded().without_repeats() }
    }
}

impl<Any> Interactive<Any> for RuneScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        if let Some(spell) = self.menu.step(context.controls, context.out) {
            context.decide(Decision::RaiseSpell(spell));
            context.close();
        }
    }
}
