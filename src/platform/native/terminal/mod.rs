//! Where a desktop says what went wrong while there is no window.

#[cfg(windows)]
mod windows;

use std::fmt::Display;

/// Lets the program print to the terminal that started it. Only on Windows does that take any doing.
pub fn join() {
    #[cfg(windows)]
    windows::join_parents_console();
}

pub fn warn(warning: impl Display) {
    eprintln!("warning: {warning}");
}

/// Says why play has failed. On Windows, a player who has no terminal gets a message box, and this waits for it.
pub fn tell_player(error: impl Display) {
    eprintln!("error: {error}");
    #[cfg(windows)]
    if windows::is_unheard() {
        windows::show_error(&error.to_string());
    }
}
