//! Reordering the spell bar: pick a spell up and put it down, by button or by dragging.

use glam::IVec2;
use serde::Serialize;

use crate::game::Event;
use crate::game::menu::layout::{self, SPELLS_PANEL};
use crate::game::menu::{Button, Context, Decision, Interactive, Menu};
use crate::input::Action;
use crate::rules::Spellbook;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SpellOrderItem {
    /// A place in the spell bar, counted from 0.
    Place(usize),
    Back,
}

/// A spell that has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CarriedSpell {
    /// The place in the bar that the spell was taken from.
    pub from: usize,
    /// Where the spell is in the viewport, if it is being dragged.
    pub pointer: Option<IVec2>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SpellOrderScreen {
    pub menu: Menu<SpellOrderItem>,
    pub carry: Option<CarriedSpell>,
    /// Whether each place in the bar holds a spell.
    filled: Vec<bool>,
}

impl SpellOrderScreen {
    pub(crate) fn new(spells: &Spellbook) -> Self {
        let filled: Vec<_> = spells.slots().iter().map(Option::is_some).collect();
        let places = layout::spell_row((0..filled.len()).map(SpellOrderItem::Place));
        let buttons = [places, layout::foot(SPELLS_PANEL, SpellOrderItem::Back)].concat();
        Self { menu: Menu::new(buttons).backing_out_to(SpellOrderItem::Back), carry: None, filled }
    }

    fn pick_up<Any>(&mut self, Context { controls, out, .. }: &mut Context<Any>) {
        let (from, pointer) = match (place(self.menu.pointed(controls)), place(self.menu.focus())) {
            (Some(pointed), _) if controls.take(Action::Click) => (pointed, controls.pointer()),
            (_, Some(focused)) if controls.take(Action::Confirm) => (focused, None),
            _ => return,
        };
        self.carry = self.filled[from].then_some(CarriedSpell { from, pointer });
        out.tell(if self.carry.is_some() { Event::Picked } else { Event::Refused });
    }

    /// Moves the carried spell with the pointer, or puts it down. Put down on nothing, it goes back.
    fn carry_on<Any>(&mut self, CarriedSpell { from, pointer }: CarriedSpell, context: &mut Context<Any>) {
        let controls = &mut *context.controls;
        let pointed = place(self.menu.pointed(controls));
        let onto = match pointer {
            Some(_) if !controls.buttons.held(Action::Click) => pointed,
            _ if controls.take(Action::Confirm) => place(self.menu.focus()),
            _ if controls.take(Action::Click) => pointed,
            _ if controls.take_back() => None,
            _ => {
                self.carry = Some(CarriedSpell {
                    from,
                    pointer: pointer.map(|last| controls.pointer().unwrap_or(last)),
                });
                return;
            }
        };
        if let Some(onto) = onto {
            self.filled.swap(from, onto);
            context.decide(Decision::SwapSpells(from, onto));
        }
        self.carry = None;
        context.out.tell(Event::Picked);
    }
}

impl<Any> Interactive<Any> for SpellOrderScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.carry {
            Some(carry) => self.carry_on(carry, context),
            None => self.pick_up(context),
        }
        if self.menu.step(context.controls, context.out) == Some(SpellOrderItem::Back) {
            context.close();
        }
    }
}

fn place(button: Option<&Button<SpellOrderItem>>) -> Option<usize> {
    match button?.item {
        SpellOrderItem::Place(place) => Some(place),
        SpellOrderItem::Back => None,
    }
}
