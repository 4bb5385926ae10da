//! How a command ends.

use std::error::Error;

/// A failure is one message that names its file, and gives the exit status 1.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;
