//! What the screen shows that the game does not know: options, bindings, scores and notices.

use enum_map::{EnumMap, enum_map};

use crate::game::script::Prompt;
use crate::game::{Device, Options};
use crate::input::Action;

/// The names of what each action is bound to, the main one first.
///
/// Names are short ASCII: `Z`, `Space`, `Shift`, `RT`, `LT+A`. `Up`, `Down`, `Left` and `Right` are drawn as
/// arrows, and a pad's `A`, `B`, `X` and `Y` as its south, east, west and north buttons.
pub type Labels = EnumMap<Action, Vec<String>>;

#[derive(Clone, Debug)]
pub struct Looks {
    pub options: Options,
    /// The device last used, whose labels prompts show.
    pub device: Device,
    pub labels: EnumMap<Device, Labels>,
    /// The binding for which the runner awaits a key or button.
    pub listening: Option<(Action, Device)>,
    /// The Oni Trial's best scores, highest first.
    pub scores: Vec<u32>,
    /// Shown for as long as it is here.
    pub toast: Option<Toast>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Toast {
    Notice(String),
    Error(String),
}

impl Default for Looks {
    fn default() -> Self {
        let labels = |pick: fn(Action) -> &'static str| enum_map! { action => vec![pick(action).to_owned()] };
        Self {
            options: Options::default(),
            device: Device::Keyboard,
            labels: enum_map! {
                Device::Keyboard => labels(|action| standard_labels(action).0),
                Device::Pad => labels(|action| standard_labels(action).1),
            },
            listening: None,
            scores: Vec::new(),
            toast: None,
        }
    }
}

impl Looks {
    /// What to press for a prompt on the device last used.
    pub fn label(&self, prompt: Prompt) -> String {
        let main = |action: Action| self.labels[self.device][action].first().map_or("-", String::as_str);
        match (prompt, self.device) {
            (Prompt::Action(action), _) => main(action).to_owned(),
            (Prompt::Move, Device::Pad) => "Stick".to_owned(),
            (Prompt::Move, Device::Keyboard) => {
                match [Action::Up, Action::Left, Action::Down, Action::Right].map(main) {
                    ["Up", "Left", "Down", "Right"] => "Arrows".to_owned(),
                    keys => keys.concat(),
                }
            }
        }
    }
}

/// An action's main key and button before any rebinding, for pictures taken with no settings.
fn standard_labels(action: Action) -> (&'static str, &'static str) {
    match action {
        Action::Up => ("Up", "Up"),
        Action::Down => ("Down", "Down"),
        Action::Left => ("Left", "Left"),
        Action::Right => ("Right", "Right"),
        Action::Attack => ("Z", "RT"),
        Action::Skill1 => ("X", "B"),
        Action::Skill2 => ("Shift", "Y"),
        Action::Confirm => ("Space", "A"),
        Action::Switch => ("E", "X"),
        Action::Ultimate => ("G", "RS"),
        Action::PrevSpell => ("1", "LB"),
        Action::NextSpell => ("2", "RB"),
        Action::Quick => ("Q", "LT+A"),
        Action::Reflect => ("R", "LT+B"),
        Action::Flay => ("F", "LT+X"),
        Action::Time => ("T", "LT+Y"),
        Action::Comet => ("C", "LT+RB"),
        Action::Map => ("M", "Select"),
        Action::Pause => ("Esc", "Start"),
        Action::Click => ("Click", "-"),
    }
}
