//! Which keys and pad buttons do what, under names that a person can write.

use std::fmt;
use std::str::FromStr;

use enum_map::{EnumMap, enum_map};
use strum::{Display, EnumString};

use crate::input::Action;

/// A place on the keyboard, named for what a US keyboard has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

/// The W3C's key codes, less their `Key`, `Digit` and `Arrow`. The function keys are the window's own.
const KEY_NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Up Down Left Right Space Enter Escape Tab Backspace CapsLock Insert Delete Home End PageUp PageDown \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight ContextMenu Pause \
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash \
    IntlBackslash IntlRo IntlYen Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
    Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter";

/// What prompts show for the keys whose names are too long for a key cap.
const KEY_CAPS: [(&str, &str); 25] = [
    ("Escape", "Esc"),
    ("ShiftLeft", "Shift"),
    ("ShiftRight", "RShift"),
    ("ControlLeft", "Ctrl"),
    ("ControlRight", "RCtrl"),
    ("AltLeft", "Alt"),
    ("AltRight", "RAlt"),
    ("CapsLock", "Caps"),
    ("ContextMenu", "Menu"),
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "<"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("NumpadAdd", "Num+"),
    ("NumpadSubtract", "Num-"),
    ("NumpadMultiply", "Num*"),
    ("NumpadDivide", "Num/"),
];

impl Key {
    pub(crate) const ESCAPE: Self = Self("Escape");

    pub(crate) fn label(self) -> String {
        let cap = KEY_CAPS.iter().find(|&&(name, _)| name == self.0);
        cap.map_or(self.0, |&(_, cap)| cap).replace("Numpad", "Num")
    }
}

impl FromStr for Key {
    type Err = String;

    /// Takes a name, a label or a whole W3C code, in any letter case.
    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.trim().to_lowercase();
        let bare =
            ["key", "digit", "arrow"].iter().find_map(|prefix| lower.strip_prefix(prefix)).unwrap_or(&lower);
        (KEY_NAMES.split_whitespace().map(Self))
            .find(|key| key.0.eq_ignore_ascii_case(bare) || key.label().eq_ignore_ascii_case(bare))
            .ok_or_else(|| format!("`{text}` is not a key: try a name like Z, 1, Up, Space or ShiftLeft"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// A place on a pad, named for what an Xbox pad has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Button {
    #[strum(to_string = "A", serialize = "south")]
    South,
    #[strum(to_string = "B", serialize = "east")]
    East,
    #[strum(to_string = "X", serialize = "west")]
    West,
    #[strum(to_string = "Y", serialize = "north")]
    North,
    #[strum(to_string = "LB")]
    LeftBumper,
    #[strum(to_string = "RB")]
    RightBumper,
    #[strum(to_string = "LT")]
    LeftTrigger,
    #[strum(to_string = "RT")]
    RightTrigger,
    #[strum(to_string = "LS")]
    LeftStick,
    #[strum(to_string = "RS")]
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// A button, alone or pressed while another is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub holding: Option<Button>,
    pub button: Button,
}

impl From<Button> for Chord {
    fn from(button: Button) -> Self {
        Self { holding: None, button }
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let button = |name: &str| {
            name.trim().parse().map_err(|_| {
                format!(
                    "`{name}` is not a button: try A, B, X, Y, LB, RB, LT, RT, LS, RS, Select, Start or Up"
                )
            })
        };
        match text.split_once('+') {
            Some((holding, pressed)) => {
                Ok(Self { holding: Some(button(holding)?), button: button(pressed)? })
            }
            None => button(text).map(Self::from),
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.holding {
            Some(holding) => write!(f, "{holding}+{}", self.button),
            None => write!(f, "{}", self.button),
        }
    }
}

/// What sets off each action on one device, the main one first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings<T>(EnumMap<Action, Vec<T>>);

impl<T: Copy + PartialEq> Bindings<T> {
    pub fn of(&self, action: Action) -> &[T] {
        &self.0[action]
    }

    pub fn actions(&self, control: T) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, bound)| bound.contains(&control)).map(|(action, _)| action)
    }

    /// Makes `control` the action's main one. An action that had nothing else gets the old main one in
    /// exchange, so that no menu can be put out of reach.
    pub(crate) fn rebind(&mut self, action: Action, control: T) {
        let bound = &mut self.0[action];
        if let Some(place) = bound.iter().position(|&other| other == control) {
            return bound.swap(0, place);
        }
        let old = (!bound.is_empty()).then(|| bound.remove(0));
        for bound in self.0.values_mut().filter(|bound| bound.contains(&control)) {
            bound.retain(|&other| other != control);
            if bound.is_empty() {
                bound.extend(old);
            }
        }
        self.0[action].insert(0, control);
    }

    /// These bindings with some stated outright. The others give up whatever those use.
    pub(super) fn with(mut self, stated: Vec<(Action, Vec<T>)>) -> Self {
        for bound in self.0.values_mut() {
            bound.retain(|control| !stated.iter().any(|(_, controls)| controls.contains(control)));
        }
        self.0.extend(stated);
        self
    }
}

impl Default for Bindings<Key> {
    fn default() -> Self {
        let names = |action| match action {
            Action::Up => "Up W",
            Action::Down => "Down S",
            Action::Left => "Left A",
            Action::Right => "Right D",
            Action::Attack => "Z J",
            Action::Skill1 => "X K",
            Action::Skill2 => "ShiftLeft L",
            Action::Confirm => "Space Enter",
            Action::Switch => "E",
            Action::Ultimate => "G I",
            Action::PrevSpell => "1 U",
            Action::NextSpell => "2 O",
            Action::Quick => "Q",
            Action::Reflect => "R",
            Action::Flay => "F",
            Action::Time => "T",
            Action::Comet => "C",
            Action::Map => "M",
            Action::Pause => "Escape",
            Action::Click => "",
        };
        Self(enum_map! { action => names(action).split_whitespace().map(Key).collect() })
    }
}

impl Default for Bindings<Chord> {
    fn default() -> Self {
        let plain = |button| vec![Chord::from(button)];
        let shifted = |button| vec![Chord { holding: Some(Button::LeftTrigger), button }];
        Self(enum_map! {
            Action::Up => plain(Button::Up),
            Action::Down => plain(Button::Down),
            Action::Left => plain(Button::Left),
            Action::Right => plain(Button::Right),
            Action::Attack => plain(Button::RightTrigger),
            Action::Skill1 => plain(Button::East),
            Action::Skill2 => plain(Button::North),
            Action::Confirm => plain(Button::South),
            Action::Switch => plain(Button::West),
            Action::Ultimate => plain(Button::RightStick),
            Action::PrevSpell => plain(Button::LeftBumper),
            Action::NextSpell => plain(Button::RightBumper),
            Action::Quick => shifted(Button::South),
            Action::Reflect => shifted(Button::East),
            Action::Flay => shifted(Button::West),
            Action::Time => shifted(Button::North),
            Action::Comet => shifted(Button::RightBumper),
            Action::Map => plain(Button::Select),
            Action::Pause => plain(Button::Start),
            Action::Click => Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_known_by_its_name_its_label_and_its_code() {
        for key in KEY_NAMES.split_whitespace().map(Key) {
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
            assert_eq!(key.label().parse(), Ok(key));
        }
        assert_eq!(["KeyZ", "Digit1", "ArrowUp"].map(str::parse), ["Z", "1", "Up"].map(|name| Ok(Key(name))));
        assert!("F2".parse::<Key>().is_err());
    }

    #[test]
    fn taking_an_actions_only_key_gives_it_another() {
        let mut keys = Bindings::<Key>::default();
        keys.rebind(Action::Attack, Key::ESCAPE);
        assert_eq!(keys.of(Action::Attack), [Key::ESCAPE, Key("J")]);
        assert_eq!(keys.of(Action::Pause), [Key("Z")]);
    }

    #[test]
    fn a_rebound_key_does_one_thing() {
        let mut keys = Bindings::<Key>::default();
        keys.rebind(Action::Switch, Key("W"));
        assert_eq!(keys.actions(Key("W")).collect::<Vec<_>>(), [Action::Switch]);
        assert_eq!(keys.of(Action::Up), [Key("Up")]);
    }
}
