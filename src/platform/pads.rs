//! Pads: their buttons, their sticks and their motors.

use gilrs::ev::Code;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Event, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};
use glam::Vec2;

use super::controls::{Control, Controller, PadId, Stroke};
use crate::input::Stick;
use crate::store::{PadButton, PadKind};
use crate::view::Rumble;

/// How far a button that is really an axis goes to be pressed, and back to be released. Both are over a half,
/// because that is where such a button rests when it uses only half of its axis.
const PRESS_TRAVEL: f32 = 0.6;
const RELEASE_TRAVEL: f32 = 0.55;
/// A tilt that is no drift or knock, so it shows which pad is in hand.
const DELIBERATE_TILT: f32 = 0.5;
/// Worn sticks never reach the very rim.
const FULL_TILT: f32 = 0.95;

#[derive(Default)]
pub struct PadNews {
    pub strokes: Vec<(Controller, Stroke)>,
    /// The pads on which a stick has been pushed.
    pub tilted: Vec<PadId>,
    pub lost: Vec<PadId>,
    /// The pads that have been plugged in, and have not dropped out since.
    pub found: Vec<PadId>,
}

impl PadNews {
    pub fn was_used(&self) -> bool {
        !self.tilted.is_empty() || self.strokes.iter().any(|(_, stroke)| matches!(stroke, Stroke::Down(_)))
    }
}

pub struct Pads {
    /// The pad library. If it could not start, the keyboard plays alone.
    gilrs: Option<Gilrs>,
    down: Vec<(GamepadId, PadButton)>,
    /// What each pad last played. Its motors stop when that is dropped.
    rumbling: Vec<(PadId, Effect)>,
}

impl Pads {
    pub fn open() -> Self {
        // The default filters include the driver's dead zone, which would add to the player's.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build().ok();
        Self { gilrs, down: Vec::new(), rumbling: Vec::new() }
    }

    pub fn poll(&mut self) -> PadNews {
        let mut news = PadNews::default();
        while let Some(Event { id: pad, event, .. }) = self.next_event() {
            match event {
                EventType::ButtonChanged(changed, value, code) => {
                    let gamepad = self.gilrs.as_ref().map(|gilrs| gilrs.gamepad(pad));
                    let has = |button| gamepad.is_some_and(|pad| pad.button_code(button).is_some());
                    let Some(changed) = button(standing_in_for(changed, has)) else { continue };
                    match self.both_ways(pad, changed, code) {
                        Some([low, high]) => {
                            self.push(pad, low, 1.0 - value, &mut news);
                            self.push(pad, high, value, &mut news);
                        }
                        None => self.push(pad, changed, value, &mut news),
                    }
                }
                EventType::AxisChanged(axis, tilt, _) if is_stick(axis) && tilt.abs() > DELIBERATE_TILT => {
                    news.tilted.push(pad.into());
                }
                EventType::Connected => news.found.push(pad.into()),
                EventType::Disconnected => {
                    news.found.retain(|&found| found != pad.into());
                    let lifted = self.down.extract_if(.., |&mut (id, _)| id == pad);
                    news.strokes.extend(lifted.map(|(pad, button)| stroke(pad, Stroke::Up, button)));
                    news.lost.push(pad.into());
                }
                _ => {}
            }
        }
        news
    }

    /// The release of every button that is down, for when they stop being meant for the game.
    pub fn releases(&self) -> impl Iterator<Item = (Controller, Stroke)> {
        self.down.iter().map(|&(pad, button)| stroke(pad, Stroke::Up, button))
    }

    /// The first of the pads that are plugged in.
    pub fn first(&self) -> Option<PadId> {
        Some(self.gilrs.as_ref()?.gamepads().next()?.0.into())
    }

    /// With no pad, the kind is the usual one.
    pub fn kind(&self, pad: Option<PadId>) -> PadKind {
        let pad = self.connected(pad);
        kind_of(|button| pad.is_none_or(|pad| pad.button_code(button).is_some()))
    }

    /// The left stick and the right one. `dead_zone` is a percentage of their travel.
    pub fn sticks(&self, pad: Option<PadId>, dead_zone: u8) -> [Stick; 2] {
        let pad = self.connected(pad);
        [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)].map(|(x, y)| {
            let tilt = pad.map_or(Vec2::ZERO, |pad| Vec2::new(pad.value(x), -pad.value(y)));
            outside(f32::from(dead_zone) / 100.0, tilt).into()
        })
    }

    pub fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let id = self.connected(Some(pad)).map(|gamepad| gamepad.id());
        let (Some(gilrs), Some(id)) = (&mut self.gilrs, id) else { return };
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(Ticks::from_ms(rumble.ticks * 1000 / 60)))
            .gamepads(&[id])
            .finish(gilrs);
        self.rumbling.retain(|&(other, _)| other != pad);
        self.rumbling.extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (pad, effect)));
    }

    fn connected(&self, pad: Option<PadId>) -> Option<Gamepad<'_>> {
        self.gilrs.as_ref()?.gamepads().find(|&(id, _)| Some(id.into()) == pad).map(|(_, gamepad)| gamepad)
    }

    fn next_event(&mut self) -> Option<Event> {
        let gilrs = self.gilrs.as_mut()?;
        let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
        // The d-pad's filter makes events of its own, which the pad's state must follow.
        gilrs.update(&event);
        Some(event)
    }

    /// A d-pad may be two axes. gilrs then gives each as one of its two buttons, with the whole axis for a
    /// value, and lacks the other. This gives the buttons at the low and the high end of such an axis.
    fn both_ways(&self, pad: GamepadId, changed: PadButton, code: Code) -> Option<[PadButton; 2]> {
        use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
        let (ends, theirs) = match changed {
            PadButton::Left | PadButton::Right => {
                ([PadButton::Left, PadButton::Right], [DPadLeft, DPadRight])
            }
            PadButton::Up | PadButton::Down => ([PadButton::Up, PadButton::Down], [DPadUp, DPadDown]),
            _ => return None,
        };
        let pad = self.gilrs.as_ref()?.gamepad(pad);
        let codes = theirs.map(|button| pad.button_code(button));
        (codes.contains(&Some(code)) && codes.contains(&None)).then_some(ends)
    }

    /// Presses or releases a button, by how far it is now pushed.
    fn push(&mut self, pad: GamepadId, button: PadButton, travel: f32, news: &mut PadNews) {
        match self.down.iter().position(|&down| down == (pad, button)) {
            None if travel >= PRESS_TRAVEL => {
                self.down.push((pad, button));
                news.strokes.push(stroke(pad, Stroke::Down, button));
            }
            Some(place) if travel <= RELEASE_TRAVEL => {
                self.down.remove(place);
                news.strokes.push(stroke(pad, Stroke::Up, button));
            }
            _ => {}
        }
    }
}

impl From<GamepadId> for PadId {
    fn from(id: GamepadId) -> Self {
        Self(id.into())
    }
}

fn stroke(pad: GamepadId, way: fn(Control) -> Stroke, button: PadButton) -> (Controller, Stroke) {
    (Controller::Pad(pad.into()), way(Control::Button(button)))
}

fn kind_of(has: impl Fn(gilrs::Button) -> bool) -> PadKind {
    use gilrs::Button::{LeftTrigger2, RightThumb, RightTrigger2};
    if [LeftTrigger2, RightTrigger2, RightThumb].into_iter().all(has) {
        PadKind::Full
    } else {
        PadKind::Small
    }
}

/// A small pad's layout needs both bumpers and Select. Where it lacks any, its spare buttons count as those.
fn standing_in_for(pressed: gilrs::Button, has: impl Fn(gilrs::Button) -> bool + Copy) -> gilrs::Button {
    use gilrs::Button::{C, LeftTrigger, LeftTrigger2, Mode, RightTrigger, RightTrigger2, Select, Z};
    let spare = [LeftTrigger2, RightTrigger2, C, Z, Mode].into_iter().filter(|&button| has(button));
    let missing = [LeftTrigger, RightTrigger, Select].into_iter().filter(|&button| !has(button));
    let stand_in = spare.zip(missing).find(|&(spare, _)| spare == pressed && kind_of(has) == PadKind::Small);
    stand_in.map_or(pressed, |(_, missing)| missing)
}

/// A round dead zone, with the rest of the travel stretched to run from 0 to 1 again.
fn outside(dead_zone: f32, tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0)
}

fn is_stick(axis: Axis) -> bool {
    matches!(axis, Axis::LeftStickX | Axis::LeftStickY | Axis::RightStickX | Axis::RightStickY)
}

fn button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => PadButton::South,
        Theirs::East => PadButton::East,
        Theirs::West => PadButton::West,
        Theirs::North => PadButton::North,
        Theirs::LeftTrigger => PadButton::LeftBumper,
        Theirs::RightTrigger => PadButton::RightBumper,
        Theirs::LeftTrigger2 => PadButton::LeftTrigger,
        Theirs::RightTrigger2 => PadButton::RightTrigger,
        Theirs::LeftThumb => PadButton::LeftStick,
        Theirs::RightThumb => PadButton::RightStick,
        Theirs::Select => PadButton::Select,
        Theirs::Start => PadButton::Start,
        Theirs::DPadUp => PadButton::Up,
        Theirs::DPadDown => PadButton::Down,
        Theirs::DPadLeft => PadButton::Left,
        Theirs::DPadRight => PadButton::Right,
        Theirs::C | Theirs::Z | Theirs::Mode | Theirs::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_pads_triggers_stand_in_for_the_bumper_and_the_select_that_it_lacks() {
        use gilrs::Button::*;
        let gamecube = |button| ![LeftTrigger, Select, LeftThumb, RightThumb].contains(&button);
        let pressed = [LeftTrigger2, RightTrigger2, RightTrigger, South];
        assert_eq!(
            pressed.map(|button| standing_in_for(button, gamecube)),
            [LeftTrigger, Select, RightTrigger, South]
        );
        assert_eq!(pressed.map(|button| standing_in_for(button, |button| button != Select)), pressed);
    }

    #[test]
    fn the_dead_zone_is_round_and_keeps_the_direction() {
        assert_eq!(outside(0.2, Vec2::new(0.13, -0.13)), Vec2::ZERO);
        let just_outside = outside(0.2, Vec2::new(0.18, 0.18));
        assert!(just_outside.x == just_outside.y && (0.01..0.1).contains(&just_outside.length()));
        assert!((outside(0.2, Vec2::new(1.0, 1.0)).length() - 1.0).abs() < 1e-6);
    }
}
