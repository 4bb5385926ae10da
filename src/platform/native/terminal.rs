//! Where a desktop says what went wrong before there is a window.

use std::fmt::Display;

pub fn warn(warning: impl Display) {
    eprintln!("warning: {warning}");
}
