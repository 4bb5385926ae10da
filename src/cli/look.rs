//! The flags that say how a picture looks and how large it is, for `screenshot`, `clip` and `crt` alike.

use clap::Args;
use glam::UVec2;

use super::start::named;
use crate::console::LARGEST_SIZE;
use crate::console::crt::{Crt, Preset};
use crate::store::Settings;

const LARGEST_SCALE: i64 = 16;

#[derive(Args)]
pub struct LookArgs {
    /// Draw it as on a CRT: the profile's tube or the monitor, unless another is named
    #[arg(long, value_name = "TUBE", value_parser = named::<Preset>(), ignore_case = true)]
    #[arg(num_args = 0..=1, require_equals = true)]
    crt: Option<Option<Preset>>,
    /// Turn the CRT's scanlines, grille, glow, curvature or vignette, from 0 to 1; may be repeated
    #[arg(long = "knob", value_name = "NAME=VALUE", value_parser = knob, value_delimiter = ',')]
    knobs: Vec<(String, f32)>,
    /// Make it this many times as large [default: 1, or 3 on a CRT]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=LARGEST_SCALE))]
    scale: Option<u32>,
    /// Make it this many pixels, up to 8192x4320, with black bars if its shape differs
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with = "scale")]
    size: Option<UVec2>,
}

impl LookArgs {
    /// The same flags with `--crt` among them.
    pub fn on_a_crt(self) -> Self {
        Self { crt: Some(self.crt.flatten()), ..self }
    }

    /// The tube, if one is asked for or a knob is turned. Where the flags are silent, it is as in `settings`.
    pub fn crt(&self, settings: &Settings) -> Option<Crt> {
        let mut crt = settings.tubes[self.crt.flatten().unwrap_or(settings.options.tube)];
        for (name, value) in &self.knobs {
            crt.turn(name, Some(*value)).expect("knobs are tried as they are read");
        }
        (self.crt.is_some() || !self.knobs.is_empty()).then_some(crt)
    }

    /// The size of the picture that is made from one of the size `source`.
    pub fn size(&self, source: UVec2, settings: &Settings) -> UVec2 {
        let usual = if self.crt(settings).is_some() { Crt::SCREENSHOT_SCALE } else { 1 };
        self.size.unwrap_or(source * self.scale.unwrap_or(usual))
    }
}

fn knob(text: &str) -> Result<(String, f32), String> {
    let (name, value) = text.split_once('=').ok_or("write a knob and its value, such as scanlines=0.5")?;
    let (name, value) = (name.trim(), value.trim().parse().ok());
    Crt::default().turn(name, value)?;
    Ok((name.into(), value.unwrap_or_default()))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse::<u128>().ok().filter(|&side| side > 0);
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = sides.ok_or("write a width and a height in pixels, such as 1600x900")?;
    // A picture may stand on its end.
    if width.max(height) > LARGEST_SIZE.x.into() || width.min(height) > LARGEST_SIZE.y.into() {
        return Err(format!("it is too large: the limit is 8K, {}x{}", LARGEST_SIZE.x, LARGEST_SIZE.y));
    }
    Ok(UVec2::new(width as u32, height as u32))
}
