//! The choice of an upgrade that each level brings.

use glam::IVec2;
use serde::Serialize;

use crate::game::menu::{Context, Decision, Interactive, Menu, layout};
use crate::rules::Upgrade;

#[derive(Clone, Debug, Serialize)]
pub struct LevelUpScreen {
    pub menu: Menu<Upgrade>,
}

impl LevelUpScreen {
    pub(crate) fn new(offer: Vec<Upgrade>) -> Self {
        let cards = layout::row(92, IVec2::new(120, 216), 4, offer);
        Self { menu: Menu::new(cards).guarded().without_repeats() }
    }
}

impl<Any> Interactive<Any> for LevelUpScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        if let Some(upgrade) = self.menu.step(context.controls, context.out) {
            context.decide(Decision::TakeUpgrade(upgrade));
            context.close();
        }
    }
}
