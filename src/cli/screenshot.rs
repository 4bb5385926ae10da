//! `screenshot`: runs with no window and writes the last frame as a PNG.

use std::path::{Path, PathBuf};

use clap::Args;
use image::RgbaImage;

use super::Outcome;
use super::headless::Length;
use super::start::{StartArgs, Venue};
use crate::platform::native::Disk;
use crate::runner::Show;
use crate::store;

pub const CRT_SCALE: u32 = 3;
pub const LARGEST_SCALE: i64 = 16;
/// The whole board four times over, which is half a gigabyte.
const MOST_PIXELS: u64 = 16_000 * 8_064;

#[derive(Args)]
pub struct Screenshot {
    /// The PNG to write
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    #[command(flatten)]
    length: Length,
    /// Draw it as on a CRT
    #[arg(long)]
    crt: bool,
    /// Make it this many times as large [default: 1, or 3 with --crt]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=LARGEST_SCALE))]
    scale: Option<u32>,
    /// Draw the whole framebuffer, with the map's corner at pixel (0, 16)
    #[arg(long)]
    board: bool,
    /// Draw tile layers only
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    start: StartArgs,
}

impl Screenshot {
    pub fn run(self) -> Outcome {
        let (mut runner, _) = self.start.open(Venue::Picture, None)?;
        let mut show = Show::new(&runner);
        self.length.run(&mut runner, |runner| {
            show.follow(runner);
            Ok(())
        })?;
        show.draw(&runner);
        let console = show.console();
        if self.bare {
            console.clear_sprites();
            (console.fade, console.camera.lock) = (0.0, None);
        }
        let frame = if self.board { console.board_picture() } else { console.picture() };

        let scale = self.scale.unwrap_or(if self.crt { CRT_SCALE } else { 1 });
        check_size(&self.out, &frame, scale)?;
        let picture = match (self.crt, scale) {
            (true, _) => runner.settings().crt.apply(&frame, scale),
            (false, 1) => frame,
            (false, _) => RgbaImage::from_fn(frame.width() * scale, frame.height() * scale, |x, y| {
                frame[(x / scale, y / scale)]
            }),
        };
        Ok(store::write_png(&Disk, &self.out, &picture)?)
    }
}

pub fn check_size(out: &Path, source: &RgbaImage, scale: u32) -> Outcome {
    let [width, height] = [source.width(), source.height()].map(|side| u64::from(side) * u64::from(scale));
    if width * height > MOST_PIXELS {
        Err(format!("{}: {width}x{height} pixels is too large: use a smaller --scale", out.display()))?;
    }
    Ok(())
}
