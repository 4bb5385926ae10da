//! `play`: the game in a window.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;

use super::outcome::Outcome;
use super::start::{RunKind, StartArgs};
use crate::platform::native;

#[derive(Args)]
pub struct Play {
    /// Turn the CRT on
    #[arg(long)]
    crt: bool,
    /// Write a recording to this file as play goes on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

impl Play {
    pub fn run(self) -> Outcome {
        // Short enough to be read out of a recording and typed.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        let (mut runner, loader) = self.start.open(RunKind::Window { seed }, self.record.as_deref())?;
        if self.crt {
            runner.turn_on_crt();
        }
        native::play(runner, loader)?;
        native::signals::obey();
        Ok(())
    }
}
