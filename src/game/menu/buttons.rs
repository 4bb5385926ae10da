//! A screen's buttons, walked alike by keys, stick and pointer.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::controls::Controls;
use crate::game::event::Event;
use crate::game::outbox::Outbox;
use crate::input::Action;

/// The ticks for which a menu that cuts into a fight ignores presses, which were meant for the fight.
pub(crate) const GUARD_TICKS: u32 = 30;

/// One of a screen's items, and where it lies in the viewport.
#[derive(Clone, Debug, Serialize)]
pub struct Button<Item> {
    pub item: Item,
    #[serde(skip)]
    pub rect: Rect,
    pub enabled: bool,
}

impl<Item> Button<Item> {
    pub fn new(item: Item, rect: Rect) -> Self {
        Self { item, rect, enabled: true }
    }
}

/// Buttons and a cursor. `Item` is the screen's own enum of what can be picked.
#[derive(Clone, Debug, Serialize)]
pub struct Menu<Item> {
    pub buttons: Vec<Button<Item>>,
    cursor: usize,
    /// The ticks that the menu has spent in front.
    pub age: u32,
    /// The item that the back key stands for. With none, the menu stays until a button is picked.
    way_back: Option<Item>,
    /// Whether presses are ignored for the first [`GUARD_TICKS`].
    is_guarded: bool,
    /// Whether a held direction moves the cursor over and over.
    repeats: bool,
    /// An item that the cursor passes over when it wraps round.
    aside: Option<Item>,
}

impl<Item: Clone + PartialEq> Menu<Item> {
    pub(crate) fn new(buttons: impl IntoIterator<Item = Button<Item>>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let cursor = buttons.iter().position(|button| button.enabled).unwrap_or(0);
        Self { buttons, cursor, age: 0, way_back: None, is_guarded: false, repeats: true, aside: None }
    }

    /// Lets the back key pick `item`, which need not have a button.
    pub(crate) fn backing_out_to(self, item: Item) -> Self {
        Self { way_back: Some(item), ..self }
    }

    /// Ignores the presses that were meant for the fight before the menu.
    pub(crate) fn guarded(self) -> Self {
        Self { is_guarded: true, ..self }
    }

    /// Keeps a direction that is still held from the fight from running the cursor along the buttons.
    pub(crate) fn without_repeats(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Sets the last item aside, so that Up from the first still leads to the one before it, which is the way out.
    pub(crate) fn wrapping_past(self, item: Item) -> Self {
        Self { aside: Some(item), ..self }
    }

    /// Puts the cursor on `item`, if it can be there.
    pub(crate) fn at(mut self, item: &Item) -> Self {
        self.move_to(item);
        self
    }

    /// Moves the cursor to `item`, if it can be there.
    pub(crate) fn move_to(&mut self, item: &Item) {
        let found = self.buttons.iter().position(|button| button.enabled && button.item == *item);
        self.cursor = found.unwrap_or(self.cursor);
    }

    /// The button that the cursor is on.
    pub fn focus(&self) -> Option<&Button<Item>> {
        self.buttons.get(self.cursor)
    }

    pub fn focused_item(&self) -> Option<&Item> {
        self.focus().map(|button| &button.item)
    }

    pub(crate) fn is_focused(&self, button: &Button<Item>) -> bool {
        self.focused_item() == Some(&button.item)
    }

    /// Where the enabled buttons are.
    pub(crate) fn targets(&self) -> Vec<Rect> {
        self.buttons.iter().filter(|button| button.enabled).map(|button| button.rect).collect()
    }

    pub(crate) fn has_way_back(&self) -> bool {
        self.way_back.is_some()
    }

    /// Whether a press counts by now.
    pub(crate) fn is_ready(&self) -> bool {
        !self.is_guarded || self.age >= GUARD_TICKS
    }

    /// The enabled button that the pointer is over.
    pub(crate) fn pointed(&self, controls: &Controls) -> Option<&Button<Item>> {
        self.under(controls.pointer()).map(|index| &self.buttons[index])
    }

    /// Runs one tick, and returns the item that was picked in it.
    pub(crate) fn step(&mut self, controls: &mut Controls, out: &mut Outbox) -> Option<Item> {
        self.steer(controls, out);
        self.pick(controls, out)
    }

    /// The first half of a tick: moves the cursor.
    pub(crate) fn steer(&mut self, controls: &Controls, out: &mut Outbox) {
        let is_pointing = controls.pointer_moved() || controls.buttons.pressed(Action::Click);
        let next = match controls.step().filter(|_| self.repeats || controls.step_is_fresh()) {
            Some(way) => self.neighbour(way),
            None => self.under(controls.pointer()).filter(|_| is_pointing),
        };
        if let Some(next) = next.filter(|&next| next != self.cursor) {
            self.cursor = next;
            out.tell(Event::CursorMoved);
        }
    }

    /// The second half of a tick: answers confirm, a click or the back key.
    pub(crate) fn pick(&mut self, controls: &mut Controls, out: &mut Outbox) -> Option<Item> {
        self.age = self.age.saturating_add(1);
        if !self.is_ready() {
            return None;
        }
        if self.way_back.is_some() && controls.take_back() {
            out.tell(Event::WentBack);
            return self.way_back.clone();
        }
        let clicked = self.pointed(controls).is_some() && controls.take(Action::Click);
        let button = self.focus().filter(|_| clicked || controls.take(Action::Confirm))?;
        out.tell(if button.enabled { Event::Picked } else { Event::Refused });
        button.enabled.then(|| button.item.clone())
    }

    fn under(&self, pointer: Option<IVec2>) -> Option<usize> {
        let pointer = pointer?;
        self.buttons.iter().position(|button| button.enabled && button.rect.contains(pointer))
    }

    /// The nearest button that way; past the last one, the farthest on the other side.
    fn neighbour(&self, way: IVec2) -> Option<usize> {
        const SIDEWAYS_COST: i32 = 3;
        let from = self.focus()?.rect.centre();
        let ranked = self.buttons.iter().enumerate().filter(|(_, button)| button.enabled);
        let ranked = ranked.filter_map(|(index, button)| {
            let to = button.rect.centre() - from;
            let (ahead, aside) = (to.dot(way), to.perp_dot(way).abs());
            let may_wrap = self.aside.as_ref() != Some(&button.item);
            (ahead > 0 || (ahead < 0 && may_wrap)).then_some((
                ahead < 0,
                ahead + aside * SIDEWAYS_COST,
                index,
            ))
        });
        ranked.min().map(|(.., index)| index)
    }
}
