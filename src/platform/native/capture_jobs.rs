//! Encodes screenshots, GIFs and cartridges on other threads, so that play goes on.

use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use super::gif_threads::write_gif;
use crate::assets::Content;
use crate::problem::Problem;
use crate::runner::{Clip, Still, pack};
use crate::store::Album;

type Written = Result<PathBuf, Problem>;

#[derive(Default)]
pub struct CaptureJobs {
    jobs: Vec<JoinHandle<Written>>,
}

impl CaptureJobs {
    pub fn screenshot(&mut self, album: Album, shot: Still) {
        /// An 8K picture takes 130 MB, so they are made one at a time however fast they are taken.
        static TURN: Mutex<()> = Mutex::new(());
        self.jobs.push(thread::spawn(move || {
            let _turn = TURN.lock();
            album.add_png(&shot.picture())
        }));
    }

    pub fn gif(&mut self, album: Album, clip: Clip) {
        /// A GIF takes every core, and hundreds of megabytes on a tube, so they too are made one at a time.
        static TURN: Mutex<()> = Mutex::new(());
        self.jobs.push(thread::spawn(move || {
            let _turn = TURN.lock();
            album.add_gif(write_gif(clip, Vec::new(), |_| Ok(())))
        }));
    }

    pub fn cartridge(&mut self, album: Album, content: Content) {
        self.jobs.push(thread::spawn(move || {
            let (name, files) = content.for_cartridge()?;
            album.add_cartridge(pack(&name, &files)?)
        }));
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// The files written since the last call.
    pub fn finished(&mut self) -> Vec<Written> {
        self.jobs.extract_if(.., |job| job.is_finished()).map(result_of).collect()
    }

    /// Waits for the rest, so that quitting loses no picture.
    pub fn close(&mut self) -> Vec<Written> {
        self.jobs.drain(..).map(result_of).collect()
    }
}

/// A job that has panicked costs its own picture, and the player is told so.
fn result_of(job: JoinHandle<Written>) -> Written {
    job.join()
        .unwrap_or_else(|_| Err(Problem::error("the picture", "a fault in the game kept it from being made")))
}
