//! The values of the options menu. The runner keeps them: only the assists ever reach the game.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::gif_style::GifStyle;
use crate::console::crt::Preset;

/// The options that a player can change. Amounts are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub music: u8,
    pub effects: u8,
    pub full_screen: bool,
    /// Whether the picture is scaled only by whole numbers, rather than to fill the window.
    pub whole_multiples: bool,
    pub crt: bool,
    /// Which tube the CRT is, when it is on.
    pub tube: Preset,
    pub shake: u8,
    pub flashes: bool,
    pub rumble: bool,
    pub dead_zone: u8,
    pub timer: bool,
    pub assists: Assists,
    pub gif: GifStyle,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 80,
            full_screen: false,
            whole_multiples: false,
            crt: false,
            tube: Preset::default(),
            shake: 100,
            flashes: true,
            rumble: true,
            dead_zone: 20,
            timer: false,
            assists: Assists::default(),
            gif: GifStyle::default(),
        }
    }
}

/// What makes the game easier. A recording notes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// The speed of play, in percent. It paces the runner's ticks and changes nothing in them.
    pub speed: u8,
    /// The percentage of each hit that the hero takes.
    pub damage_taken: u8,
    pub auto_fire: bool,
    /// Whether the campaign can be rewound on every difficulty, as it always can on story.
    pub rewind: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self { speed: 100, damage_taken: 100, auto_fire: false, rewind: false }
    }
}

impl Assists {
    /// Each assist as it helps a run of the Unwritten more, here or in `other`. Rewind is no help there.
    pub(crate) fn with_the_help_of(self, other: Self) -> Self {
        Self {
            speed: self.speed.min(other.speed),
            damage_taken: self.damage_taken.min(other.damage_taken),
            auto_fire: self.auto_fire || other.auto_fire,
            rewind: false,
        }
    }
}

/// Whether this system can shake a pad. It decides a row of the options menu, so a recording notes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motors {
    #[default]
    Present,
    Absent,
}

/// One row of the options menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Music,
    Effects,
    FullScreen,
    WholeMultiples,
    Crt,
    Shake,
    Flashes,
    Rumble,
    DeadZone,
    Timer,
    Speed,
    DamageTaken,
    AutoFire,
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Nudge {
    Less,
    More,
    /// Sets it to the step nearest this percentage of the way along its scale.
    To(u8),
}

/// The percentages that a setting may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub least: u8,
    pub most: u8,
    pub step: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Percent(u8, Scale),
    /// The CRT's tube, or none while it is off.
    Tube(Option<Preset>),
}

enum Knob<'a> {
    Switch(&'a mut bool),
    Percent(&'a mut u8, Scale),
    Tube { is_on: &'a mut bool, tube: &'a mut Preset },
}

impl Options {
    /// Any nudge flips a switch. The CRT goes round from off through each tube.
    pub fn adjust(&mut self, setting: Setting, nudge: Nudge) {
        match self.knob(setting) {
            Knob::Switch(on) => *on = !*on,
            Knob::Percent(percent, scale) => {
                let nudged = match nudge {
                    Nudge::Less => percent.saturating_sub(scale.step),
                    Nudge::More => percent.saturating_add(scale.step),
                    Nudge::To(way) => {
                        let steps = f32::from((scale.most - scale.least) / scale.step);
                        scale.least + (steps * f32::from(way.min(100)) / 100.0).round() as u8 * scale.step
                    }
                };
                *percent = nudged.clamp(scale.least, scale.most);
            }
            Knob::Tube { is_on, tube } => {
                let places = Preset::VARIANTS.len() + 1;
                let place = if *is_on { *tube as usize } else { places - 1 };
                let turn = if nudge == Nudge::Less { places - 1 } else { 1 };
                let next = Preset::VARIANTS.get((place + turn) % places);
                (*is_on, *tube) = (next.is_some(), next.copied().unwrap_or(*tube));
            }
        }
    }

    pub(crate) fn value(mut self, setting: Setting) -> Value {
        match self.knob(setting) {
            Knob::Switch(on) => Value::Switch(*on),
            Knob::Percent(percent, scale) => Value::Percent(*percent, scale),
            Knob::Tube { is_on, tube } => Value::Tube(is_on.then_some(*tube)),
        }
    }

    /// The first setting that is off its scale, as one edited by hand may be.
    pub(crate) fn out_of_range(self) -> Option<(Setting, Scale)> {
        Setting::VARIANTS.iter().find_map(|&setting| match self.value(setting) {
            Value::Percent(n, scale) if !(scale.least..=scale.most).contains(&n) => Some((setting, scale)),
            _ => None,
        })
    }

    fn knob(&mut self, setting: Setting) -> Knob<'_> {
        const TENTHS: Scale = Scale { least: 0, most: 100, step: 10 };
        match setting {
            Setting::Music => Knob::Percent(&mut self.music, TENTHS),
            Setting::Effects => Knob::Percent(&mut self.effects, TENTHS),
            Setting::FullScreen => Knob::Switch(&mut self.full_screen),
            Setting::WholeMultiples => Knob::Switch(&mut self.whole_multiples),
            Setting::Crt => Knob::Tube { is_on: &mut self.crt, tube: &mut self.tube },
            Setting::Shake => Knob::Percent(&mut self.shake, TENTHS),
            Setting::Flashes => Knob::Switch(&mut self.flashes),
            Setting::Rumble => Knob::Switch(&mut self.rumble),
            Setting::DeadZone => Knob::Percent(&mut self.dead_zone, Scale { least: 0, most: 50, step: 5 }),
            Setting::Timer => Knob::Switch(&mut self.timer),
            Setting::Speed => Knob::Percent(&mut self.assists.speed, Scale { least: 50, most: 100, step: 5 }),
            Setting::DamageTaken => Knob::Percent(&mut self.assists.damage_taken, TENTHS),
            Setting::AutoFire => Knob::Switch(&mut self.assists.auto_fire),
            Setting::Rewind => Knob::Switch(&mut self.assists.rewind),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn game_speed_stops_at_half() {
        let mut options = Options::default();
        for _ in 0..20 {
            options.adjust(Setting::Speed, Nudge::Less);
        }
        assert_eq!(options.assists.speed, 50);
        assert_eq!(options.out_of_range(), None);
    }

    #[test]
    fn the_crt_goes_round_each_tube_and_off() {
        let mut options = Options::default();
        let shown =
            [Nudge::More, Nudge::More, Nudge::Less, Nudge::Less, Nudge::Less, Nudge::More].map(|nudge| {
                options.adjust(Setting::Crt, nudge);
                options.crt.then_some(options.tube)
            });
        let [monitor, arcade, amber] = [Preset::Monitor, Preset::Arcade, Preset::Amber].map(Some);
        assert_eq!(shown, [monitor, arcade, monitor, None, amber, None]);
    }

    #[test]
    fn each_setting_changes_its_own_value_alone() {
        for &setting in Setting::VARIANTS {
            let mut options = Options::default();
            options.adjust(setting, Nudge::Less);
            let changed = |&&other: &&Setting| options.value(other) != Options::default().value(other);
            assert_eq!(Setting::VARIANTS.iter().filter(changed).collect::<Vec<_>>(), [&setting]);
        }
    }
}
