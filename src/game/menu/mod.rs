//! Menus: pages of buttons, walked alike by keys, stick and pointer.

pub mod layout;
mod spell_order;
pub mod trial;

use glam::IVec2;
use serde::Serialize;

use super::controls::Controls;
use super::event::Outbox;
use super::{Binding, Event, Nudge, Options, Request, Setting, Slot, Value};
use crate::console::Rect;
use crate::input::Action;
use crate::level::ObjectId;
use crate::rules::{Spell, Upgrade};
pub(crate) use spell_order::Carry;

/// How long a choice that interrupts play ignores presses, which were meant for the fight.
pub(crate) const CHOICE_GUARD: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Page {
    Title,
    Load,
    NewGame,
    Overwrite(Slot),
    Pause,
    Leave,
    Options,
    Controls,
    SpellOrder(Option<Carry>),
    Tree,
    /// An area's map. Opened at a waystone, it lets the hero travel.
    Map {
        area: String,
        travel: bool,
    },
    LevelUp,
    Rune,
    Trial(trial::TrialPage),
}

impl Page {
    /// Whether it interrupts play, and stays until something is chosen.
    pub(crate) fn is_choice(&self) -> bool {
        matches!(self, Self::LevelUp | Self::Rune)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Item {
    Continue,
    NewGame,
    Trial,
    Load(Slot),
    /// Begins in a slot, asking first if it holds anything.
    Begin(Slot),
    Overwrite(Slot),
    Resume,
    SpellOrder,
    Tree,
    Map,
    Options,
    Leave,
    ToTitle,
    Quit,
    Back,
    Setting(Setting),
    Controls,
    Binding(Binding),
    ResetBindings,
    SpellSlot(usize),
    /// An upgrade shown in the tree.
    Node(Upgrade),
    Offer(Upgrade),
    Raise(Spell),
    Area(String),
    Waystone(ObjectId),
    /// Begins a trial.
    Fight,
    Lesson,
    /// The table of yaku and multipliers.
    Scoring,
    /// A place in the score table, from 0.
    Watch(usize),
    /// Leaves a trial.
    Withdraw,
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    pub item: Item,
    #[serde(skip)]
    pub rect: Rect,
    pub enabled: bool,
}

impl Button {
    pub fn new(item: Item, rect: Rect) -> Self {
        Self { item, rect, enabled: true }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Menu {
    pub page: Page,
    pub buttons: Vec<Button>,
    cursor: usize,
    /// Ticks since it opened.
    pub age: u32,
}

impl Menu {
    fn new(page: Page, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let cursor = buttons.iter().position(|button| button.enabled).unwrap_or(0);
        Self { page, buttons, cursor, age: 0 }
    }

    /// With the cursor on `item`, if it can be there.
    pub fn at(mut self, item: &Item) -> Self {
        let found = self.buttons.iter().position(|button| button.enabled && button.item == *item);
        self.cursor = found.unwrap_or(self.cursor);
        self
    }

    pub fn focus(&self) -> Option<&Button> {
        self.buttons.get(self.cursor)
    }

    pub(crate) fn is_ready(&self) -> bool {
        let interrupts_a_fight = self.page.is_choice() || self.page == Page::Trial(trial::TrialPage::Results);
        !interrupts_a_fight || self.age >= CHOICE_GUARD
    }

    fn under(&self, pointer: Option<IVec2>) -> Option<usize> {
        self.buttons
            .iter()
            .position(|button| button.enabled && pointer.is_some_and(|at| button.rect.contains(at)))
    }

    fn steer(&mut self, controls: &Controls, out: &mut Outbox) {
        let pointing = controls.pointer_moved() || controls.buttons.pressed(Action::Click);
        // A direction still held from the fight should not run the cursor along the offer.
        let step = controls.step().filter(|_| !self.page.is_choice() || controls.step_is_fresh());
        let next = match (step, self.focus().map(|button| &button.item)) {
            (Some(way), Some(&Item::Setting(setting))) if way.x != 0 => {
                if controls.step_is_fresh() || !is_switch(setting) {
                    out.ask(Request::Adjust(setting, if way.x < 0 { Nudge::Less } else { Nudge::More }));
                    out.tell(Event::CursorMoved);
                }
                None
            }
            (Some(way), _) => self.neighbour(way),
            (None, _) => self.under(controls.pointer()).filter(|_| pointing),
        };
        if let Some(next) = next.filter(|&next| next != self.cursor) {
            self.cursor = next;
            out.tell(Event::CursorMoved);
        }
    }

    /// The nearest button that way; past the last one, the farthest on the other side.
    fn neighbour(&self, way: IVec2) -> Option<usize> {
        const SIDEWAYS_COST: i32 = 3;
        let from = self.focus()?.rect.centre();
        let ranked = self.buttons.iter().enumerate().filter(|(_, button)| button.enabled);
        let ranked = ranked.filter_map(|(index, button)| {
            let to = button.rect.centre() - from;
            let (ahead, aside) = (to.dot(way), to.perp_dot(way).abs());
            (ahead != 0).then_some((ahead < 0, ahead + aside * SIDEWAYS_COST, index))
        });
        ranked.min().map(|(.., index)| index)
    }

    fn pick(&self, controls: &mut Controls, out: &mut Outbox) -> Option<Item> {
        let clicked = self.under(controls.pointer()).is_some() && controls.take(Action::Click);
        let button =
            self.focus().filter(|_| self.is_ready() && (clicked || controls.take(Action::Confirm)))?;
        if let Item::Setting(setting) = button.item {
            let pointer = controls.pointer().filter(|_| clicked);
            let nudge = pointer.map_or(Nudge::More, |at| slide(layout::slider(button.rect), at.x));
            out.ask(Request::Adjust(setting, nudge));
        }
        out.tell(if button.enabled { Event::Picked } else { Event::Refused });
        button.enabled.then(|| button.item.clone())
    }
}

/// A click on a slider sets it there; one to either side moves it a step that way.
fn slide(slider: Rect, x: i32) -> Nudge {
    match (x - slider.min.x) * 100 / slider.size().x {
        ..0 => Nudge::Less,
        way @ 0..=100 => Nudge::To(way as u8),
        _ => Nudge::More,
    }
}

fn is_switch(setting: Setting) -> bool {
    matches!(Options::default().value(setting), Value::Switch(_))
}

/// The open menus, the one in front last.
#[derive(Clone, Debug, Serialize)]
pub struct Menus(Vec<Menu>);

impl Menus {
    pub fn new(first: Menu) -> Self {
        Self(vec![first])
    }

    pub fn front(&self) -> Option<&Menu> {
        self.0.last()
    }

    pub(super) fn front_mut(&mut self) -> Option<&mut Menu> {
        self.0.last_mut()
    }

    pub(super) fn open(&mut self, menu: Menu) {
        self.0.push(menu);
    }

    pub(super) fn close_all(&mut self) {
        self.0.clear();
    }

    /// Works the front menu. What means the same in any scene is done here; any other item picked is returned.
    pub(super) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) -> Option<Item> {
        let menu = self.0.last_mut()?;
        menu.age = menu.age.saturating_add(1);
        menu.steer(controls, out);
        let closes = menu.page != Page::Title && !menu.page.is_choice() && menu.is_ready();
        let map_key = matches!(menu.page, Page::Map { .. }) && controls.take(Action::Map);
        if closes && (map_key || controls.take_back()) {
            self.0.pop();
            out.tell(Event::WentBack);
            return None;
        }
        match menu.pick(controls, out)? {
            Item::Back | Item::Resume => _ = self.0.pop(),
            Item::Options => self.open(layout::options(controls.motors)),
            Item::Controls => self.open(layout::controls()),
            Item::Binding(binding) => out.ask(Request::Rebind(binding)),
            Item::ResetBindings => out.ask(Request::ResetBindings),
            item => return Some(item),
        }
        None
    }
}
