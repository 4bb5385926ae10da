//! `screenshot`: runs with no window and writes the last frame as a PNG.

use std::path::PathBuf;

use clap::Args;
use image::ImageFormat;

use super::headless::{self, Length};
use super::look::LookArgs;
use super::outcome::Outcome;
use super::picture;
use super::slips;
use super::start::{Product, RunKind, StartArgs};
use crate::runner::Show;

#[derive(Args)]
pub struct ScreenshotArgs {
    /// The PNG to write
    #[arg(value_name = "OUT.png", value_parser = slips::name_for(ImageFormat::Png))]
    out: PathBuf,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    look: LookArgs,
    /// Draw the whole framebuffer, with the map's corner at pixel (0, 16)
    #[arg(long)]
    board: bool,
    /// Draw the map's scenery only
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    start: StartArgs,
}

impl ScreenshotArgs {
    pub fn run(self) -> Outcome {
        let mut runner = headless::open(&self.start, RunKind::Looking, Some(Product::Picture(&self.out)))?;
        let mut show = Show::new(&runner);
        self.length.run(&mut runner, |runner| {
            show.follow(runner);
            Ok(())
        })?;
        show.hud.is_last_frame = runner.game().is_over();
        show.console().is_seen_whole = self.board;
        show.draw(&runner);
        let console = show.console();
        if self.bare || self.board {
            console.framebuffer_mut().dim(0.0);
        }
        if self.bare {
            console.clear_sprites();
            (console.fade, console.camera.lock) = (0.0, None);
            console.hide_status_rows = !self.board;
        }
        let mut frame = if self.board { console.board_picture() } else { console.picture() };
        let crt = self.look.crt(runner.settings());
        if !self.bare && !self.board {
            show.add_afterglow(&mut frame, &runner, crt);
        }
        let size = self.look.size(frame.dimensions().into(), runner.settings());
        Ok(picture::write(&self.out, &frame, crt, size)?)
    }
}
