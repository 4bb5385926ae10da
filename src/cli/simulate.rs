//! `simulate`: runs with no window and prints the state as JSON.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use clap::Args;

use super::headless::{self, Length};
use super::outcome::Outcome;
use super::start::{Product, RunKind, StartArgs};
use crate::platform::native::terminal;
use crate::runner::Runner;

#[derive(Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    length: Length,
    /// Also print the state every N ticks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    every: Option<u64>,
    /// Write a recording to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

impl SimulateArgs {
    pub fn run(self) -> Outcome {
        let mut runner =
            headless::open(&self.start, RunKind::Headless, self.record.as_deref().map(Product::Recording))?;
        let is_due = |ticks: u64| ticks > 0 && self.every.is_some_and(|every| ticks.is_multiple_of(every));
        let mut outcome = self
            .length
            .run(&mut runner, |runner| if is_due(runner.ticks()) { print(runner) } else { Ok(()) });
        if outcome.is_ok() && !is_due(runner.ticks()) {
            outcome = print(&runner);
        }
        // A reader such as `head` may stop listening once it has enough.
        match outcome {
            Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => Ok(()),
            outcome => outcome,
        }
    }
}

fn print(runner: &Runner) -> Outcome {
    let state = serde_json::to_string(&runner.game().state())?;
    Ok(terminal::without_status(|| writeln!(io::stdout(), "{state}"))?)
}
