//! Runs with no window, as fast as they can go.

use clap::Args;

use super::outcome::Outcome;
use crate::input::Input;
use crate::platform::native::signals;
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
        while runner.goes_on(self.ticks) && !signals::has_come() {
            runner.tick(Input::default());
            after_tick(runner)?;
            report(runner)?;
        }
        let closed = runner.close();
        report(runner)?;
        closed?;
        signals::obey();
        Ok(())
    }
}

/// Prints the runner's warnings, and fails on its first error.
pub fn report(runner: &mut Runner) -> Outcome {
    for problem in runner.take_problems() {
        if problem.is_error() {
            return Err(problem.into());
        }
        eprintln!("warning: {problem}");
    }
    Ok(())
}
