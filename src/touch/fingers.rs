//! Follows each finger from landing to lifting, and makes one `Input` a tick of them all.

use std::collections::VecDeque;

use glam::Vec2;

use super::layout::{self, Layout, TouchButton};
use super::stick::ThumbStick;
use super::wheel::{self, WheelItem};
use crate::field::Party;
use crate::field::hero::Powers;
use crate::game::Game;
use crate::input::{Action, Actions, Input};
use crate::rules::{Form, Spell};

/// A finger that stays for this many ticks is holding, and not tapping.
const HOLD_TICKS: u32 = 18;
/// A finger that goes this many pixels from where it landed is sliding, and not tapping.
const SLIDE: f32 = 20.0;
/// A finger on no control rewinds while it is this many pixels to the left of where it landed.
const PULL: f32 = 48.0;
/// When a menu cuts into a fight, the thumb must leave the buttons alone for this many ticks before a
/// touch in their place counts.
const LULL_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Landed,
    Moved,
    Lifted,
    /// The system has taken the finger for a gesture of its own.
    Cancelled,
}

/// What one finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    pub at: Vec2,
}

/// What a finger is for. That is settled by where it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
enum FingerRole {
    Stick(ThumbStick),
    Button(TouchButton),
    /// It picks from the open wheel.
    Wheel,
    /// It is on no control, and means whatever the layout makes of that.
    Loose,
    /// It does nothing more until it lifts.
    Spent,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    role: FingerRole,
    landed: Vec2,
    at: Vec2,
    /// The ticks for which it has been down.
    age: u32,
    has_slid: bool,
}

impl Finger {
    fn is_tapping(&self) -> bool {
        self.age < HOLD_TICKS && !self.has_slid
    }

    fn move_to(&mut self, at: Vec2) {
        self.at = at;
        self.has_slid |= at.distance(self.landed) > SLIDE;
        if let FingerRole::Stick(stick) = &mut self.role {
            stick.follow(at);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Touches {
    /// What no tick has taken yet, oldest first.
    waiting: VecDeque<Touch>,
    fingers: Vec<Finger>,
    layout: Layout,
    is_wheel_open: bool,
    /// The spell picked from the wheel, until the bar's cursor has been turned to it.
    wanted_spell: Option<Spell>,
    /// The ticks that are left of [`LULL_TICKS`].
    lull: u32,
    last_held: Actions,
}

impl Touches {
    pub fn feed(&mut self, touch: Touch) {
        self.waiting.push_back(touch);
    }

    /// The input of the next tick.
    pub fn take(&mut self, game: &Game) -> Input {
        self.change_to(Layout::of(game));
        self.lull = self.lull.saturating_sub(1);
        self.fingers.iter_mut().for_each(|finger| finger.age = finger.age.saturating_add(1));
        let mut input = Input::default();
        self.take_waiting(game, &mut input);
        self.open_wheel_if_held();
        for finger in &self.fingers {
            self.hold(finger, game, &mut input);
        }
        self.turn_spell_bar(game, &mut input);
        self.last_held = input.held;
        input
    }

    /// Whether no finger is down, and nothing that one did is still to be played.
    pub fn is_idle(&self) -> bool {
        self.fingers.is_empty() && self.waiting.is_empty()
    }

    /// The layout of the last tick.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The stick, while a thumb is on it.
    pub fn stick(&self) -> Option<ThumbStick> {
        self.fingers
            .iter()
            .find_map(|finger| if let FingerRole::Stick(stick) = finger.role { Some(stick) } else { None })
    }

    pub fn is_pressed(&self, button: TouchButton) -> bool {
        button.action().is_some_and(|action| self.last_held.contains(action))
            || self.has(FingerRole::Button(button))
    }

    pub fn is_wheel_open(&self) -> bool {
        self.is_wheel_open
    }

    /// What would be picked from the wheel if the finger lifted now.
    pub fn pointed_item(&self, party: &Party) -> Option<WheelItem> {
        let finger =
            self.fingers.iter().find(|finger| finger.role == FingerRole::Wheel && finger.has_slid)?;
        wheel::item_at(party, finger.at)
    }

    /// Where the finger that is on no control is.
    pub fn loose_finger(&self) -> Option<Vec2> {
        self.fingers.iter().find(|finger| finger.role == FingerRole::Loose).map(|finger| finger.at)
    }

    fn has(&self, role: FingerRole) -> bool {
        self.fingers.iter().any(|finger| finger.role == role)
    }

    /// A finger means nothing in a layout that it did not land in. Only the stick waits, for play to go on.
    fn change_to(&mut self, layout: Layout) {
        let before = std::mem::replace(&mut self.layout, layout);
        if before == layout {
            return;
        }
        let was_fighting = matches!(before, Layout::Field | Layout::Duel);
        let was_asked_for =
            [Action::Pause, Action::Map].iter().any(|&action| self.last_held.contains(action));
        self.lull = if was_fighting && !was_asked_for && matches!(layout, Layout::Menu { .. }) {
            LULL_TICKS
        } else {
            0
        };
        (self.is_wheel_open, self.wanted_spell) = (false, None);
        for finger in self.fingers.iter_mut().filter(|finger| !matches!(finger.role, FingerRole::Stick(_))) {
            finger.role = FingerRole::Spent;
        }
    }

    /// However quick the taps, each is held for a tick and has a tick's release after it.
    fn take_waiting(&mut self, game: &Game, input: &mut Input) {
        let mut has_lifted = false;
        while let Some(&Touch { finger: id, phase, at }) = self.waiting.front() {
            let index = self.fingers.iter().position(|finger| finger.id == id);
            match (phase, index) {
                (TouchPhase::Landed, _) if has_lifted => break,
                (TouchPhase::Lifted, Some(index)) if self.fingers[index].age == 0 => break,
                (TouchPhase::Landed, _) => {
                    // Its id may be that of a finger whose lifting was never told.
                    self.fingers.retain(|finger| finger.id != id);
                    self.land(id, at, game);
                }
                (TouchPhase::Moved, Some(index)) => self.fingers[index].move_to(at),
                (TouchPhase::Lifted, Some(index)) => {
                    self.fingers[index].move_to(at);
                    self.open_wheel_if_held();
                    let finger = self.fingers.remove(index);
                    self.lift(&finger, game, input);
                    has_lifted = true;
                }
                (TouchPhase::Cancelled, Some(index)) => {
                    self.is_wheel_open &= self.fingers.remove(index).role != FingerRole::Wheel
                }
                (_, None) => {}
            }
            self.waiting.pop_front();
        }
    }

    fn land(&mut self, id: u64, at: Vec2, game: &Game) {
        let party = game.play().map(|play| &play.field.party).filter(|_| self.layout == Layout::Field);
        let is_on_spoke =
            self.is_wheel_open && party.is_some_and(|party| wheel::item_at(party, at).is_some());
        let is_mashing = self.lull > 0
            && TouchButton::ALL.iter().any(|&button| button != TouchButton::Corner && button.is_in_reach(at));
        let role = match self.layout.button_at(game, at) {
            _ if is_mashing => {
                self.lull = LULL_TICKS;
                FingerRole::Spent
            }
            _ if is_on_spoke => FingerRole::Wheel,
            Some(TouchButton::Wheel) if self.is_wheel_open => FingerRole::Spent,
            Some(TouchButton::Wheel) if party.is_some_and(|party| !party.build.has_onimaru()) => {
                FingerRole::Wheel
            }
            Some(button) => FingerRole::Button(button),
            None if self.layout.has_stick() && layout::is_on_the_left(at) && self.stick().is_none() => {
                FingerRole::Stick(ThumbStick::at(at))
            }
            None => {
                // The newest finger is the one that means it: an older may be the hand that holds the phone.
                for older in self.fingers.iter_mut().filter(|finger| finger.role == FingerRole::Loose) {
                    older.role = FingerRole::Spent;
                }
                FingerRole::Loose
            }
        };
        self.fingers.push(Finger { id, role, landed: at, at, age: 0, has_slid: is_on_spoke });
        if !matches!(role, FingerRole::Stick(_)) {
            self.is_wheel_open = self.has(FingerRole::Wheel);
        }
    }

    fn open_wheel_if_held(&mut self) {
        let on_button =
            self.fingers.iter_mut().filter(|finger| finger.role == FingerRole::Button(TouchButton::Wheel));
        for finger in on_button.filter(|finger| self.layout == Layout::Field && !finger.is_tapping()) {
            (finger.role, self.is_wheel_open) = (FingerRole::Wheel, true);
        }
    }

    /// Adds what a finger does for as long as it is down.
    fn hold(&self, finger: &Finger, game: &Game, input: &mut Input) {
        match (finger.role, self.layout) {
            (FingerRole::Stick(stick), layout) if layout.has_stick() => input.movement = stick.tilt(),
            (FingerRole::Button(button), layout) => {
                // One thumb can hold a button and slide onto a second: to cast behind the shield, or jump charging.
                let second = layout.buttons(game).filter(|other| other.gap(finger.at) <= 0.0);
                let actions = second.chain([button]).filter_map(TouchButton::action);
                input.held = input.held | actions.collect();
            }
            (FingerRole::Loose, Layout::Menu { .. }) => {
                input.pointer = Some(layout::pointer_at(game, finger.at))
            }
            (FingerRole::Loose, Layout::Dragging | Layout::Scene) => {
                input.pointer = Some(layout::pointer_at(game, finger.at));
                input.held.insert(Action::Click);
            }
            (FingerRole::Loose, Layout::Field) if finger.landed.x - finger.at.x > PULL => {
                input.held.insert(Action::Rewind)
            }
            (FingerRole::Loose, Layout::Rolling) => input.held.insert(Action::Confirm),
            _ => {}
        }
    }

    /// Adds what a finger does in the tick in which it lifts.
    fn lift(&mut self, finger: &Finger, game: &Game, input: &mut Input) {
        let is_free_tap =
            matches!(finger.role, FingerRole::Loose | FingerRole::Stick(_)) && finger.is_tapping();
        match (finger.role, self.layout, game.play()) {
            (FingerRole::Loose, Layout::Menu { .. }, _) => {
                input.pointer = Some(layout::pointer_at(game, finger.at));
                input.held.insert(Action::Click);
            }
            (FingerRole::Loose, Layout::Dragging, _) => {
                input.pointer = Some(layout::pointer_at(game, finger.at))
            }
            (_, Layout::Field, Some(play)) if is_free_tap && play.popups.open().is_some() => {
                input.held.insert(Action::Click)
            }
            (FingerRole::Button(TouchButton::Wheel), Layout::Field, _) => input.held.insert(Action::Switch),
            // Let go on its button, the wheel stays open for a tap.
            (FingerRole::Wheel, _, Some(play)) if finger.has_slid => {
                self.is_wheel_open = false;
                let party = &play.field.party;
                let action = wheel::item_at(party, finger.at).and_then(|item| self.pick(item, party));
                input.held = input.held | action.into_iter().collect();
            }
            _ => {}
        }
    }

    /// Gives the press that an item of the wheel stands for. A spell is picked to be cast, so it brings out Onimaru.
    fn pick(&mut self, item: WheelItem, party: &Party) -> Option<Action> {
        match item {
            WheelItem::Power(power) => Some(Powers::key(power)),
            WheelItem::Ultimate => Some(Action::Ultimate),
            WheelItem::Map => Some(Action::Map),
            WheelItem::Spell(spell) => {
                self.wanted_spell = Some(spell);
                // With two heroes, Switch would only swap their places.
                let is_hidden = party.heroes.pair().is_none() && party.heroes.leader().form() == Form::Fang;
                is_hidden.then_some(Action::Switch)
            }
        }
    }

    /// Presses next or previous on every other tick, until the spell that was picked is the chosen one.
    fn turn_spell_bar(&mut self, game: &Game, input: &mut Input) {
        let Some((wanted, play)) = self.wanted_spell.zip(game.play()) else { return };
        match wheel::turn_toward(&play.build().spells, wanted) {
            Some(turn) if !self.last_held.contains(turn) => input.held.insert(turn),
            Some(_) => {}
            None => self.wanted_spell = None,
        }
    }
}
