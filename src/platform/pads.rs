//! Pads: their buttons, their sticks and their motors. Any pad plays, and the one last touched counts.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder};
use glam::Vec2;

use super::controls::{Control, Stroke};
use crate::input::Stick;
use crate::store::Button;
use crate::view::Rumble;

/// How far a trigger is pulled to press it, and let back to release it.
const TRIGGER_TRAVEL: (f32, f32) = (0.4, 0.3);
/// A tilt that is no drift or knock, so it shows which pad is in hand.
const DELIBERATE_TILT: f32 = 0.5;
/// Worn sticks never reach the very rim.
const FULL_TILT: f32 = 0.95;

#[derive(Default)]
pub struct PadNews {
    pub was_used: bool,
    pub was_lost: bool,
}

pub struct Pads {
    /// With none, the keyboard plays alone.
    gilrs: Option<Gilrs>,
    in_hand: Option<GamepadId>,
    down: Vec<(GamepadId, Button)>,
    /// The motors stop when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    pub fn open() -> Self {
        let (press, release) = TRIGGER_TRAVEL;
        // The default filters include the driver's dead zone, which would add to the player's.
        let gilrs =
            GilrsBuilder::new().with_default_filters(false).set_axis_to_btn(press, release).build().ok();
        Self { gilrs, in_hand: None, down: Vec::new(), rumbling: None }
    }

    pub fn poll(&mut self, strokes: &mut Vec<Stroke>) -> PadNews {
        use gilrs::Filter;
        let mut news = PadNews::default();
        let Some(gilrs) = &mut self.gilrs else { return news };
        while let Some(event) = gilrs.next_event().filter_ev(&gilrs::ev::filter::axis_dpad_to_button, gilrs) {
            let pad = event.id;
            let mut lift = |which: &dyn Fn(Button) -> bool| {
                let lifted = self.down.extract_if(.., |&mut (id, button)| id == pad && which(button));
                strokes.extend(lifted.map(|(_, button)| Stroke::Up(Control::Button(button))));
            };
            match event.event {
                EventType::ButtonPressed(pressed, _) => {
                    (self.in_hand, news.was_used) = (Some(pad), true);
                    self.down.extend(button(pressed).map(|button| (pad, button)));
                    strokes.extend(button(pressed).map(|button| Stroke::Down(Control::Button(button))));
                }
                EventType::ButtonReleased(released, _) => lift(&|down| Some(down) == button(released)),
                EventType::AxisChanged(axis, tilt, _) if is_stick(axis) && tilt.abs() > DELIBERATE_TILT => {
                    (self.in_hand, news.was_used) = (Some(pad), true);
                }
                EventType::AxisChanged(..) => _ = self.in_hand.get_or_insert(pad),
                EventType::Disconnected => {
                    lift(&|_| true);
                    news.was_lost |= self.in_hand.take_if(|id| *id == pad).is_some();
                }
                _ => {}
            }
            // The d-pad's filter makes events of its own, which the pad's state must follow.
            gilrs.update(&event);
        }
        news
    }

    /// The left stick and the right one. `dead_zone` is a percentage of their travel.
    pub fn sticks(&self, dead_zone: u8) -> [Stick; 2] {
        let pad = self.gilrs.as_ref().zip(self.in_hand).and_then(|(gilrs, id)| gilrs.connected_gamepad(id));
        [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)].map(|(x, y)| {
            let tilt = pad.map_or(Vec2::ZERO, |pad| Vec2::new(pad.value(x), -pad.value(y)));
            outside(f32::from(dead_zone) / 100.0, tilt).into()
        })
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        let (Some(gilrs), Some(pad)) = (&mut self.gilrs, self.in_hand) else { return };
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(Ticks::from_ms(rumble.ticks * 1000 / 60)))
            .gamepads(&[pad])
            .finish(gilrs);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

/// A round dead zone, with the rest of the travel stretched to run from 0 to 1 again.
fn outside(dead_zone: f32, tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0)
}

fn is_stick(axis: Axis) -> bool {
    matches!(axis, Axis::LeftStickX | Axis::LeftStickY | Axis::RightStickX | Axis::RightStickY)
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => Button::South,
        Theirs::East => Button::East,
        Theirs::West => Button::West,
        Theirs::North => Button::North,
        Theirs::LeftTrigger => Button::LeftBumper,
        Theirs::RightTrigger => Button::RightBumper,
        Theirs::LeftTrigger2 => Button::LeftTrigger,
        Theirs::RightTrigger2 => Button::RightTrigger,
        Theirs::LeftThumb => Button::LeftStick,
        Theirs::RightThumb => Button::RightStick,
        Theirs::Select => Button::Select,
        Theirs::Start => Button::Start,
        Theirs::DPadUp => Button::Up,
        Theirs::DPadDown => Button::Down,
        Theirs::DPadLeft => Button::Left,
        Theirs::DPadRight => Button::Right,
        Theirs::C | Theirs::Z | Theirs::Mode | Theirs::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dead_zone_is_round_and_keeps_the_direction() {
        assert_eq!(outside(0.2, Vec2::new(0.13, -0.13)), Vec2::ZERO);
        let just_outside = outside(0.2, Vec2::new(0.18, 0.18));
        assert!(just_outside.x == just_outside.y && (0.01..0.1).contains(&just_outside.length()));
        assert!((outside(0.2, Vec2::new(1.0, 1.0)).length() - 1.0).abs() < 1e-6);
    }
}
