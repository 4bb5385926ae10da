//! The keyboard's keys, under names that a person can write, and what they do at first.

use std::fmt;
use std::str::FromStr;

use enum_map::enum_map;

use super::bindings::Bindings;
use crate::input::Action;

/// A place on the keyboard, named for what a US keyboard has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(&'static str);

/// The W3C's key codes, less their `Key`, `Digit` and `Arrow`. The function keys are the window's own.
const KEY_NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Up Down Left Right Space Enter Escape Tab Backspace CapsLock Insert Delete Home End PageUp PageDown \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight ContextMenu Pause \
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash \
    IntlBackslash IntlRo IntlYen Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
    Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter";

/// What prompts show for the keys whose names are too long for a key cap.
const KEY_CAPS: [(&str, &str); 26] = [
    ("Escape", "Esc"),
    ("Backspace", "Bksp"),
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

    /// The keys whose exact names these are, with spaces between them.
    pub(super) fn all_named(names: &'static str) -> Vec<Self> {
        names.split_whitespace().map(Self).collect()
    }

    /// Whether it types a letter or a sign, which differs from one layout to another.
    pub(crate) fn varies_by_layout(self) -> bool {
        matches!(self.label().as_bytes(), [sign] if !sign.is_ascii_digit())
    }

    /// What a prompt shows for it on a US keyboard.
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
            Action::Rewind => "Backspace",
        };
        Self(enum_map! { action => Key::all_named(names(action)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::BindingPlace::{First, Second};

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
        keys.rebind(Action::Attack, First, Key::ESCAPE);
        assert_eq!(keys.of(Action::Attack), [Key::ESCAPE, Key("J")]);
        assert_eq!(keys.of(Action::Pause), [Key("Z")]);
    }

    #[test]
    fn a_rebound_key_does_one_thing() {
        let mut keys = Bindings::<Key>::default();
        keys.rebind(Action::Switch, First, Key("W"));
        assert_eq!(keys.actions(Key("W")).collect::<Vec<_>>(), [Action::Switch]);
        assert_eq!(keys.of(Action::Up), [Key("Up")]);
    }

    #[test]
    fn either_key_of_an_action_can_be_changed_alone() {
        let mut keys = Bindings::<Key>::default();
        keys.rebind(Action::Attack, Second, Key("P"));
        assert_eq!(keys.of(Action::Attack), [Key("Z"), Key("P")]);
        keys.rebind(Action::Switch, Second, Key("V"));
        assert_eq!(keys.of(Action::Switch), [Key("E"), Key("V")]);
        keys.rebind(Action::Attack, Second, Key("Z"));
        assert_eq!(keys.of(Action::Attack), [Key("P"), Key("Z")]);
    }

    #[test]
    fn a_second_key_never_leaves_another_action_with_none() {
        let mut keys = Bindings::<Key>::default();
        keys.rebind(Action::Switch, Second, Key("M"));
        assert_eq!((keys.of(Action::Switch), keys.of(Action::Map)), (&[Key("M")][..], &[Key("E")][..]));
    }
}
