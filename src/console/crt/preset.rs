//! The kinds of tube, and the knobs that each has.

use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// A kind of tube.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Enum,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Preset {
    /// An aperture grille, and a beam that widens with brightness.
    #[default]
    Monitor,
    /// A slot mask, a curved face with rounded corners, and halation.
    Arcade,
    /// A composite signal and a shadow mask.
    Television,
    /// One phosphor, with afterglow.
    Amber,
}

/// A kind of tube, and the strength of each part of its look, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crt {
    pub preset: Preset,
    pub scanlines: f32,
    /// The aperture grille, slot mask or shadow mask.
    pub grille: f32,
    pub glow: f32,
    pub curvature: f32,
    pub vignette: f32,
}

impl Default for Crt {
    fn default() -> Self {
        Self::of(Preset::default())
    }
}

impl Crt {
    /// A screenshot taken in play is 1920x1080 with the CRT.
    pub(crate) const SCREENSHOT_SCALE: u32 = 3;

    /// The tube as it leaves the factory.
    pub const fn of(preset: Preset) -> Self {
        let [scanlines, grille, glow, curvature, vignette] = match preset {
            Preset::Monitor => [0.7, 0.4, 0.4, 0.0, 0.0],
            Preset::Arcade => [0.3, 0.7, 0.5, 0.7, 0.4],
            Preset::Television => [0.3, 0.6, 0.4, 0.0, 0.0],
            Preset::Amber => [0.8, 0.0, 0.5, 0.4, 0.4],
        };
        Self { preset, scanlines, grille, glow, curvature, vignette }
    }

    /// Each strength, by its field's name.
    pub(crate) fn knobs(&mut self) -> [(&'static str, &mut f32); 5] {
        let Self { preset: _, scanlines, grille, glow, curvature, vignette } = self;
        [
            ("scanlines", scanlines),
            ("grille", grille),
            ("glow", glow),
            ("curvature", curvature),
            ("vignette", vignette),
        ]
    }

    /// Turns the knob of that name to `value`, or says why not. A value that is no number is `None`.
    pub(crate) fn turn(&mut self, name: &str, value: Option<f32>) -> Result<(), String> {
        let names = self.knobs().map(|(name, _)| name).join(", ");
        let named = self.knobs().into_iter().find(|(knob, _)| knob.eq_ignore_ascii_case(name));
        let (_, knob) = named.ok_or_else(|| format!("`{name}` is not a knob; the knobs are {names}"))?;
        let value = value.filter(|value| (0.0..=1.0).contains(value));
        *knob = value.ok_or_else(|| format!("`{name}` must be from 0 to 1"))?;
        Ok(())
    }
}

/// One tube of each kind, each with its own knobs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tubes(EnumMap<Preset, Crt>);

impl Default for Tubes {
    fn default() -> Self {
        Self(EnumMap::from_fn(Crt::of))
    }
}

impl Index<Preset> for Tubes {
    type Output = Crt;

    fn index(&self, preset: Preset) -> &Crt {
        &self.0[preset]
    }
}

impl IndexMut<Preset> for Tubes {
    fn index_mut(&mut self, preset: Preset) -> &mut Crt {
        &mut self.0[preset]
    }
}
