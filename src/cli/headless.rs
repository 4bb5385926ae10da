//! Runs with no window, as fast as they can go.

use clap::Args;

use super::outcome::Outcome;
use super::progress::ProgressBar;
use super::start::{Product, RunKind, StartArgs};
use crate::input::Input;
use crate::platform::native::{signals, terminal};
use crate::rules::SECOND;
use crate::runner::Runner;
use crate::store::replay::MOST_TICKS;

#[derive(Args)]
pub struct Length {
    /// Stop after this many ticks (60 a second) [default: at the end of the replay or the bot's game]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_TICKS))]
    ticks: Option<u64>,
}

impl Length {
    /// Runs to the end, with `after_tick` after each tick. A save or recording that cannot be written stops
    /// it, and so does a signal.
    pub fn run(&self, runner: &mut Runner, mut after_tick: impl FnMut(&Runner) -> Outcome) -> Outcome {
        if runner.has_work_to_keep() {
            signals::catch();
        }
        let (bar, expected) = (ProgressBar::new("Playing"), runner.expected_ticks(self.ticks));
        while runner.goes_on(self.ticks) && !signals::has_come() {
            runner.tick(Input::default());
            after_tick(runner)?;
            report(runner)?;
            if runner.ticks().is_multiple_of(SECOND.into()) {
                let (share, seconds) = (
                    expected.map(|all| runner.ticks() as f32 / all as f32),
                    runner.ticks() / u64::from(SECOND),
                );
                bar.show(share, &format!("{}:{:02} played", seconds / 60, seconds % 60));
            }
        }
        drop(bar);
        let closed = runner.close();
        report(runner)?;
        closed?;
        signals::obey();
        Ok(())
    }
}

/// Loads the game that `start` names.
pub fn open(start: &StartArgs, kind: RunKind, product: Option<Product>) -> Outcome<Runner> {
    ProgressBar::during("Loading", || start.open(kind, product)).map(|(runner, _)| runner)
}

/// Prints the runner's warnings, and fails on its first error.
pub fn report(runner: &mut Runner) -> Outcome {
    for problem in runner.take_problems() {
        if problem.is_error() {
            return Err(problem.into());
        }
        terminal::warn(problem);
    }
    Ok(())
}
