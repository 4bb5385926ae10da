//! Where a desktop says what it is doing and what went wrong, while there is no window.

#[cfg(windows)]
mod windows;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// The length of the status line that is showing, in characters.
static STATUS_LENGTH: Mutex<usize> = Mutex::new(0);

/// Lets the program print to the terminal that started it. Only on Windows does that take any doing.
pub fn join() {
    #[cfg(windows)]
    windows::join_parents_console();
}

pub fn warn(warning: impl Display) {
    without_status(|| eprintln!("warning: {warning}"));
}

/// Shows a line on stderr in place of the last one. An empty line rubs it out.
pub fn show_status(line: &str) {
    replace_status(&mut STATUS_LENGTH.lock().unwrap_or_else(PoisonError::into_inner), line);
}

/// Keeps the status line out of the way while something is printed.
pub fn without_status<T>(print: impl FnOnce() -> T) -> T {
    let mut length = STATUS_LENGTH.lock().unwrap_or_else(PoisonError::into_inner);
    replace_status(&mut length, "");
    print()
}

fn replace_status(length: &mut usize, line: &str) {
    if *length > 0 || !line.is_empty() {
        // A terminal that has gone away is no reason to stop the work.
        _ = io::stderr().write_all(format!("\r{line:0$}\r", *length).as_bytes());
        *length = line.chars().count();
    }
}

/// Says why play has failed. On Windows, a player who has no terminal gets a message box, and this waits for it.
pub fn tell_player(error: impl Display) {
    eprintln!("error: {error}");
    #[cfg(windows)]
    if windows::is_unheard() {
        windows::show_error(&error.to_string());
    }
}
