//! A pad's buttons, under names that a person can write, and what they do at first.

use std::fmt;
use std::str::FromStr;

use enum_map::enum_map;
use strum::{Display, EnumString, IntoEnumIterator};

use super::bindings::Bindings;
use crate::game::BindingPlace;
use crate::input::Action;

/// Each kind of pad has bindings of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Full,
    /// It lacks triggers or sticks, as a Super Nintendo's does.
    Small,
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
pub struct PadChord {
    pub holding: Option<Button>,
    pub button: Button,
}

impl PadChord {
    fn is_on_small_pads(self) -> bool {
        use Button::{LeftStick, LeftTrigger, RightStick, RightTrigger};
        let mut buttons = self.holding.into_iter().chain([self.button]);
        !buttons.any(|button| [LeftTrigger, RightTrigger, LeftStick, RightStick].contains(&button))
    }
}

impl From<Button> for PadChord {
    fn from(button: Button) -> Self {
        Self { holding: None, button }
    }
}

impl FromStr for PadChord {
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

impl fmt::Display for PadChord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.holding {
            Some(holding) => write!(f, "{holding}+{}", self.button),
            None => write!(f, "{}", self.button),
        }
    }
}

impl Default for Bindings<PadChord> {
    fn default() -> Self {
        let plain = |button| vec![PadChord::from(button)];
        let shifted = |button| vec![PadChord { holding: Some(Button::LeftTrigger), button }];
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
            Action::Rewind => plain(Button::LeftStick),
        })
    }
}

impl Bindings<PadChord> {
    /// The bindings for a small pad. They follow whatever the player has changed in these that it can do.
    pub(super) fn for_small_pads(&self) -> Self {
        let (usual, mut small) = (Self::default(), Self::default());
        let holding = |held, button| vec![PadChord { holding: Some(held), button }];
        small.0.extend([
            (Action::Attack, vec![Button::RightBumper.into()]),
            (Action::Quick, holding(Button::LeftBumper, Button::South)),
            (Action::Reflect, holding(Button::LeftBumper, Button::East)),
            (Action::Flay, holding(Button::LeftBumper, Button::West)),
            (Action::Time, holding(Button::LeftBumper, Button::North)),
            (Action::Comet, holding(Button::LeftBumper, Button::RightBumper)),
            (Action::PrevSpell, holding(Button::Select, Button::LeftBumper)),
            (Action::NextSpell, holding(Button::Select, Button::RightBumper)),
            (Action::Ultimate, holding(Button::Select, Button::West)),
            (Action::Map, holding(Button::Select, Button::North)),
            (Action::Rewind, holding(Button::Select, Button::East)),
        ]);
        for action in Action::iter().filter(|&action| self.of(action) != usual.of(action)) {
            if let Some(&chord) = self.of(action).iter().find(|chord| chord.is_on_small_pads()) {
                small.rebind(action, BindingPlace::First, chord);
            }
        }
        small
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_reaches_every_action(small: &Bindings<PadChord>) {
        for action in Action::iter().filter(|&action| action != Action::Click) {
            let chord = small.of(action)[0];
            assert!(chord.is_on_small_pads(), "{action}");
            assert_eq!(small.actions(chord).collect::<Vec<_>>(), [action]);
        }
    }

    #[test]
    fn a_small_pad_reaches_every_action_and_holds_no_button_that_acts_alone() {
        let small = Bindings::<PadChord>::default().for_small_pads();
        assert_reaches_every_action(&small);
        let mut held = Action::iter().filter_map(|action| small.of(action).first()?.holding);
        assert!(held.all(|button| small.actions(button.into()).next().is_none()));
    }

    #[test]
    fn a_small_pad_follows_a_change_that_it_has_the_buttons_for() {
        let mut full = Bindings::<PadChord>::default();
        full.rebind(Action::Attack, BindingPlace::First, Button::North.into());
        let small = full.for_small_pads();
        assert_eq!(small.of(Action::Attack), [Button::North.into()]);
        assert_reaches_every_action(&small);
    }
}
