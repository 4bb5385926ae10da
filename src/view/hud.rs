//! What the screen shows that the game does not know: options, bindings, scores and notices.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use enum_map::{EnumMap, enum_map};

use super::touch::marks;
use crate::assets::cartridge::Label;
use crate::assets::story::Prompt;
use crate::field::{HeroId, PerSeat};
use crate::game::screens::Screen;
use crate::game::{BestTimes, Binding, Device, Options, Scheme};
use crate::input::Action;
use crate::rules::words::Word;
use crate::rules::yaku::Points;
use crate::store::{Bindings, Key, PadKind, Settings};

/// The names of what each action is bound to, the main one first.
///
/// Names are short ASCII: `Z`, `Space`, `Shift`, `RT`, `LT+A`. `Up`, `Down`, `Left` and `Right` are drawn as
/// arrows, and a pad's `A`, `B`, `X` and `Y` as its south, east, west and north buttons. On a touch screen,
/// a name that is a `TouchMark` is drawn as that.
pub type Labels = EnumMap<Action, Vec<String>>;

/// What is known of the keyboard and the pads in the players' hands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hardware {
    /// What each key types in the keyboard's layout. A key that is not here is labelled as on a US keyboard.
    pub(crate) legends: BTreeMap<Key, char>,
    pub pads: PerSeat<PadKind>,
}

/// What is known of who is playing, besides how many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Company {
    pub second: SecondPlayer,
    /// The seat whose pad has dropped out.
    pub dropped: Option<HeroId>,
    /// How far someone has got with holding Start to join, from 0 to 1.
    pub joining: Option<f32>,
    /// The seat that pressed something last.
    pub last_seat: HeroId,
}

/// What plays the second hero, while there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SecondPlayer {
    /// No device has taken him, or there is no such hero.
    #[default]
    Awaited,
    Pad,
    Keyboard,
    RightHalf,
    Bot,
}

impl Hardware {
    pub(crate) fn label(&self, key: Key) -> String {
        // A keyboard for another alphabet has the US letters printed on it too.
        let is_latin = |legend: char| legend.is_ascii_graphic() || ('À'..='ž').contains(&legend);
        match self.legends.get(&key).filter(|&&legend| is_latin(legend) && key.varies_by_layout()) {
            // Its capital is two letters.
            Some('ß') => "ß".into(),
            Some(legend) => legend.to_uppercase().collect(),
            None => key.label(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hud {
    pub options: Options,
    /// The device that the first player used last, whose labels prompts show.
    pub device: Device,
    pub labels: EnumMap<Device, Labels>,
    pub pad: PadKind,
    pub company: Company,
    /// The labels of every set of bindings, in use or not.
    pub schemes: Arc<EnumMap<Scheme, Labels>>,
    pub second_pad: PadKind,
    /// The first player's device, while `device` is the second's.
    pub first_device: Option<Device>,
    /// The binding for which the runner awaits a key or button.
    pub listening: Option<Binding>,
    /// Whether the campaign or the run is being saved.
    pub is_saved: bool,
    /// The Oni Trial's best scores, highest first.
    pub scores: Vec<Points>,
    /// Rematch's best times, as they were before the run that is on.
    pub best_times: BestTimes,
    /// What the run of the Unwritten that has just ended has changed.
    pub run_news: Option<RunNews>,
    /// Whether the replay of a kept run is playing.
    pub is_watching: bool,
    pub shelf: Shelf,
    /// Shown for as long as it is here.
    pub toast: Option<Toast>,
    /// Whether the frame is to show the game with no menu over it, for a picture.
    pub hides_menus: bool,
    /// Whether no frame will follow this one, so that figures which count up must show where they end.
    pub is_last_frame: bool,
}

/// What is known of the games that are in sight on the title's shelf, by their places.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub labels: BTreeMap<u16, Label>,
    pub playing: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct RunNews {
    /// Its place among the best, from 0.
    pub place: Option<usize>,
    pub unlocked: Vec<Word>,
    pub opens_errata: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Toast {
    Notice(String),
    Error(String),
}

impl Default for Hud {
    fn default() -> Self {
        let settings = Settings::default();
        let schemes = Arc::new(schemes(&settings, &Hardware::default()));
        Self {
            options: settings.options,
            device: Device::Keyboard,
            labels: labels(&schemes),
            pad: PadKind::Full,
            company: Company::default(),
            schemes,
            second_pad: PadKind::Full,
            first_device: None,
            listening: None,
            is_saved: false,
            scores: Vec::new(),
            best_times: BestTimes::default(),
            run_news: None,
            is_watching: false,
            shelf: Shelf::default(),
            toast: None,
            hides_menus: false,
            is_last_frame: false,
        }
    }
}

impl Hud {
    /// Takes on the options and the bindings.
    pub(crate) fn adopt(&mut self, settings: &Settings, hardware: &Hardware) {
        self.schemes = Arc::new(schemes(settings, hardware));
        (self.options, self.labels) = (settings.options, labels(&self.schemes));
        [self.pad, self.second_pad] = hardware.pads;
    }

    /// The same, with prompts that name that player's own buttons. A seat with no device has the first player's.
    pub(super) fn for_seat(&self, seat: HeroId) -> Cow<'_, Self> {
        let scheme = match (seat, self.company.second) {
            (HeroId::COMPANION, _) if self.company.dropped == Some(seat) => return Cow::Borrowed(self),
            (HeroId::LEADER, SecondPlayer::RightHalf) => Scheme::LeftKeys,
            (HeroId::LEADER, _) | (_, SecondPlayer::Awaited | SecondPlayer::Bot) => {
                return Cow::Borrowed(self);
            }
            (_, SecondPlayer::Pad) => Scheme::SecondPad,
            (_, SecondPlayer::Keyboard) => Scheme::Keys,
            (_, SecondPlayer::RightHalf) => Scheme::RightKeys,
        };
        let mut hud = self.clone();
        hud.labels[scheme.device()].clone_from(&self.schemes[scheme]);
        if seat != HeroId::LEADER {
            (hud.device, hud.pad, hud.first_device) =
                (scheme.device(), self.second_pad, Some(self.first_device()));
        }
        Cow::Owned(hud)
    }

    pub(super) fn first_device(&self) -> Device {
        self.first_device.unwrap_or(self.device)
    }

    /// The pixels under the right end of the status bar that the touch controls' pause button takes.
    pub(super) fn corner_width(&self) -> i32 {
        if self.device == Device::Touch { 40 } else { 0 }
    }

    /// The screen in front, unless menus are hidden.
    pub(super) fn shown<'a>(&self, screen: Option<&'a Screen>) -> Option<&'a Screen> {
        screen.filter(|_| !self.hides_menus)
    }

    /// What to press for an action in a menu or a text's box, unless the device last used has no need of it there.
    pub(super) fn menu_label(&self, action: Action) -> Option<String> {
        match self.device {
            Device::Touch => marks::in_menus(action).map(str::to_owned),
            Device::Keyboard | Device::Pad => Some(self.label(Prompt::Action(action))),
        }
    }

    /// What to press for a prompt on the device last used.
    pub(crate) fn label(&self, prompt: Prompt) -> String {
        let main = |action: Action| self.labels[self.device][action].first().map_or("-", String::as_str);
        match (prompt, self.device) {
            (Prompt::Action(action), _) => main(action).to_owned(),
            (Prompt::Move, Device::Pad) if self.pad == PadKind::Small => "D-pad".to_owned(),
            (Prompt::Move, Device::Pad | Device::Touch) => "Stick".to_owned(),
            (Prompt::Move, Device::Keyboard) => {
                match [Action::Up, Action::Left, Action::Down, Action::Right].map(main) {
                    ["Up", "Left", "Down", "Right"] => "Arrows".to_owned(),
                    keys => keys.concat(),
                }
            }
        }
    }
}

fn schemes(settings: &Settings, hardware: &Hardware) -> EnumMap<Scheme, Labels> {
    let of_keys = |keys: &Bindings<Key>| {
        enum_map! { action => keys.of(action).iter().map(|&key| hardware.label(key)).collect() }
    };
    EnumMap::from_fn(|scheme: Scheme| match (scheme, scheme.seat()) {
        (Scheme::Keys, _) => of_keys(&settings.keys),
        (Scheme::LeftKeys | Scheme::RightKeys, seat) => of_keys(settings.halves.of(seat)),
        (Scheme::Pad | Scheme::SecondPad, seat) => {
            let pad = settings.pad(seat, hardware.pads[seat.index()]);
            enum_map! { action => pad.of(action).iter().map(ToString::to_string).collect() }
        }
    })
}

/// The labels for a player who is alone.
fn labels(schemes: &EnumMap<Scheme, Labels>) -> EnumMap<Device, Labels> {
    enum_map! {
        Device::Keyboard => schemes[Scheme::Keys].clone(),
        Device::Pad => schemes[Scheme::Pad].clone(),
        Device::Touch => enum_map! { action => vec![marks::in_play(action).into()] },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_labelled_with_the_latin_letter_that_it_types() {
        let key: Key = "Semicolon".parse().unwrap();
        let label = |legend| Hardware { legends: [(key, legend)].into(), ..Hardware::default() }.label(key);
        assert_eq!(['m', 'ñ', 'ß', 'ж'].map(label), ["M", "Ñ", "ß", ";"]);
    }
}
