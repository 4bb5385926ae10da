//! The small round pictures by which prompts name the touch controls.

use strum::EnumString;

use crate::input::Action;
use crate::touch::TouchButton;

/// The picture that a prompt shows for a touch control, in the order of the frames of `touch_marks`. A label names
/// one as it is spelt here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum TouchMark {
    Attack,
    Skill1,
    Skill2,
    Confirm,
    Wheel,
    Pause,
    Back,
    Skip,
    Tap,
    Stick,
    Up,
    Down,
    Left,
    Right,
}

impl TouchMark {
    /// The mark that a button wears while a text may be naming it.
    pub fn of(button: TouchButton) -> Option<Self> {
        match button {
            TouchButton::Attack => Some(Self::Attack),
            TouchButton::Skill1 => Some(Self::Skill1),
            TouchButton::Skill2 => Some(Self::Skill2),
            TouchButton::Confirm => Some(Self::Confirm),
            TouchButton::Wheel => Some(Self::Wheel),
            TouchButton::Corner => None,
        }
    }
}

/// The label of an action in play.
pub fn in_play(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::Attack => "Attack",
        Action::Skill1 => "Skill1",
        Action::Skill2 => "Skill2",
        Action::Confirm => "Confirm",
        Action::Switch => "Wheel",
        Action::Pause => "Pause",
        Action::Click => "Tap",
        Action::Rewind => "Slide+Left",
        // Texts name the two together, and so spell out the whole gesture.
        Action::NextSpell => "Slide",
        Action::PrevSpell
        | Action::Ultimate
        | Action::Quick
        | Action::Reflect
        | Action::Flay
        | Action::Time
        | Action::Comet
        | Action::Map => "Hold+Wheel",
    }
}

/// The label of an action in a menu or a scene. The directions have none, since a finger goes straight to its item.
/// Nor has going back: its hint would look like a button, and the real one is in the corner.
pub fn in_menus(action: Action) -> Option<&'static str> {
    match action {
        Action::Confirm => Some("Tap"),
        Action::Pause => Some("Skip"),
        _ => None,
    }
}
