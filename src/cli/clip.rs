//! `clip`: runs with no window and writes the last seconds as a GIF.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use image::ImageFormat;

use super::draft;
use super::headless::{self, Length};
use super::look::LookArgs;
use super::outcome::Outcome;
use super::progress::ProgressBar;
use super::slips;
use super::start::{Product, RunKind, StartArgs};
use crate::console::VIEWPORT;
use crate::console::crt::Afterglow;
use crate::platform::native::{signals, write_gif};
use crate::problem::Problem;
use crate::rules::SECOND;
use crate::runner::{Clip, Footage, Show};
use crate::store::gif::GifLook;

/// The longest clip, in seconds. The timeline holds three snapshots of the game for each.
const LONGEST: f64 = 60.0;

#[derive(Args)]
pub struct ClipArgs {
    /// The GIF to write
    #[arg(value_name = "OUT.gif", value_parser = slips::name_for(ImageFormat::Gif))]
    out: PathBuf,
    #[command(flatten)]
    length: Length,
    /// Show this many seconds up to the end, such as 2.5; at most 60
    #[arg(long = "seconds", value_name = "S", default_value = "10", value_parser = ticks_in)]
    #[arg(allow_negative_numbers = true)]
    shown_ticks: usize,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    start: StartArgs,
}

impl ClipArgs {
    pub fn run(self) -> Outcome {
        // A file that cannot be written should not cost the wait.
        draft::rehearse(&self.out).map_err(|error| Problem::unwritable(&self.out, error))?;
        let clip = self.play()?;
        signals::catch();
        let written = draft::write(&self.out, |file| encode(clip, file));
        Ok(written.map_err(|error| Problem::unwritable(&self.out, error))?)
    }

    fn play(&self) -> Outcome<Clip> {
        let mut runner = headless::open(&self.start, RunKind::Looking, Some(Product::Picture(&self.out)))?;
        runner.remember(self.shown_ticks + Afterglow::TICKS);
        let mut show = Show::new(&runner);
        self.length.run(&mut runner, |runner| {
            show.follow(runner);
            Ok(())
        })?;
        show.hud.is_last_frame = runner.game().is_over();
        // Drawing is what brings the HUD up to date.
        show.draw(&runner);
        let nothing = "nothing was played, so there is nothing to show: give --bot, --replay or --ticks";
        let mut clip = Clip::of(&runner, &show, Footage::Everything)
            .ok_or_else(|| Problem::in_file(&self.out, nothing))?;
        let settings = runner.settings();
        clip.look =
            GifLook { crt: self.look.crt(settings), size: self.look.size(VIEWPORT.as_uvec2(), settings) };
        Ok(clip.lasting(self.shown_ticks))
    }
}

fn encode(clip: Clip, file: impl Write) -> Outcome {
    let (bar, frames) = (ProgressBar::new("Picking colours"), clip.frame_count());
    let go_on = |written| {
        bar.show(written as f32 / frames as f32, &format!("{written} of {frames} frames"));
        draft::go_on()
    };
    Ok(write_gif(clip, BufWriter::new(file), go_on)?.flush()?)
}

/// The ticks in a number of seconds.
fn ticks_in(seconds: &str) -> Result<usize, String> {
    match seconds.trim().parse::<f64>() {
        Ok(seconds) if seconds > LONGEST => Err(format!("it is too long: the limit is {LONGEST} seconds")),
        Ok(seconds) if seconds > 0.0 => Ok(((seconds * f64::from(SECOND)).round() as usize).max(1)),
        _ => Err("write a number of seconds above 0, such as 10 or 2.5".into()),
    }
}
