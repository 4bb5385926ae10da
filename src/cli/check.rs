//! `check`: lists every problem with a folder's pages, maps, text and tunes.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::assets::{self, Source};
use crate::platform::native::Disk;
use crate::problem::Problem;

#[derive(Args)]
pub struct CheckArgs {
    /// The folder that holds charset/ and levels/, or a cartridge or a zip [default: the built-in files]
    #[arg(value_name = "PATH")]
    folder: Option<PathBuf>,
}

impl CheckArgs {
    pub fn run(self) -> Outcome {
        let name =
            self.folder.as_ref().map_or("the built-in files".into(), |folder| folder.display().to_string());
        let source = Source { folder: self.folder, map: None };
        // Otherwise a mistaken folder would pass, by falling back on the built-in files.
        source.mistaken_folder(&Disk).map_or(Ok(()), Err)?;
        let problems = ProgressBar::during("Checking", || assets::check(Arc::new(Disk), source));
        let summary = format!("{name}: {}", report(&problems));
        if problems.iter().any(Problem::is_error) {
            return Err(summary.into());
        }
        println!("{summary}");
        Ok(())
    }
}

/// Prints the problems, and says how many of each kind there are.
pub fn report(problems: &[Problem]) -> String {
    for problem in problems {
        eprintln!("{}: {problem}", if problem.is_error() { "error" } else { "warning" });
    }
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    format!("{}, {}", count(errors, "error"), count(problems.len() - errors, "warning"))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
