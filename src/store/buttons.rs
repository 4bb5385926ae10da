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
pub enum PadButton {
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
    pub holding: Option<PadButton>,
    pub button: PadButton,
}

impl PadChord {
    fn is_on_small_pads(self) -> bool {
        use PadButton::{LeftStick, LeftTrigger, RightStick, RightTrigger};
        let mut buttons = self.holding.into_iter().chain([self.button]);
        !buttons.any(|button| [LeftTrigger, RightTrigger, LeftStick, RightStick].contains(&button))
    }
}

impl From<PadButton> for PadChord {
    fn from(button: PadButton) -> Self {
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
        let shifted = |button| vec![PadChord { holding: Some(PadButton::LeftTrigger), button }];
        Self(enum_map! {
            Action::Up => plain(PadButton::Up),
            Action::Down => plain(PadButton::Down),
            Action::Left => plain(PadButton::Left),
            Action::Right => plain(PadButton::Right),
            Action::Attack => plain(PadButton::RightTrigger),
            Action::Skill1 => plain(PadButton::East),
            Action::Skill2 => plain(PadButton::North),
            Action::Confirm => plain(PadButton::South),
            Action::Switch => plain(PadButton::West),
            Action::Ultimate => plain(PadButton::RightStick),
            Action::PrevSpell => plain(PadButton::LeftBumper),
            Action::NextSpell => plain(PadButton::RightBumper),
            Action::Quick => shifted(PadButton::South),
            Action::Reflect => shifted(PadButton::East),
            Action::Flay => shifted(PadButton::West),
            Action::Time => shifted(PadButton::North),
            Action::Comet => shifted(PadButton::RightBumper),
            Action::Map => plain(PadButton::Select),
            Action::Pause => plain(PadButton::Start),
            Action::Click => Vec::new(),
            Action::Rewind => plain(PadButton::LeftStick),
        })
    }
}

impl Bindings<PadChord> {
    /// The bindings for a small pad. They follow whatever the player has changed in these that it can do.
    pub(super) fn for_small_pads(&self) -> Self {
        let (usual, mut small) = (Self::default(), Self::default());
        let holding = |held, button| vec![PadChord { holding: Some(held), button }];
        small.0.extend([
            (Action::Attack, vec![PadButton::RightBumper.into()]),
            (Action::Quick, holding(PadButton::LeftBumper, PadButton::South)),
            (Action::Reflect, holding(PadButton::LeftBumper, PadButton::East)),
            (Action::Flay, holding(PadButton::LeftBumper, PadButton::West)),
            (Action::Time, holding(PadButton::LeftBumper, PadButton::North)),
            (Action::Comet, holding(PadButton::LeftBumper, PadButton::RightBumper)),
            (Action::PrevSpell, holding(PadButton::Select, PadButton::LeftBumper)),
            (Action::NextSpell, holding(PadButton::Select, PadButton::RightBumper)),
            (Action::Ultimate, holding(PadButton::Select, PadButton::West)),
            (Action::Map, holding(PadButton::Select, PadButton::North)),
            (Action::Rewind, holding(PadButton::Select, PadButton::East)),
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
        full.rebind(Action::Attack, BindingPlace::First, PadButton::North.into());
        let small = full.for_small_pads();
        assert_eq!(small.of(Action::Attack), [PadButton::North.into()]);
        assert_reaches_every_action(&small);
    }
}
