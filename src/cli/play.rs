//! `play`: the game in a window.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;

use super::outcome::Outcome;
use super::start::{Product, RunKind, StartArgs, named};
use crate::console::crt::Preset;
use crate::platform::native;

#[derive(Args)]
pub struct PlayArgs {
    /// Turn the CRT on: the options' tube, unless another is named
    #[arg(long, value_name = "TUBE", value_parser = named::<Preset>(), ignore_case = true)]
    #[arg(num_args = 0..=1, require_equals = true)]
    crt: Option<Option<Preset>>,
    /// Write a recording to this file as play goes on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

impl PlayArgs {
    pub fn run(self) -> Outcome {
        // Short enough to be read out of a recording and typed.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        let (mut runner, loader) =
            self.start.open(RunKind::Window { seed }, self.record.as_deref().map(Product::Recording))?;
        if let Some(tube) = self.crt {
            runner.turn_on_crt(tube);
        }
        native::play(runner, loader)?;
        native::signals::obey();
        Ok(())
    }
}
