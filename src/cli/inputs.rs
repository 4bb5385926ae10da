//! Keeps a command from writing over a file that it reads.

use std::path::Path;

use crate::problem::Problem;

/// Fails if `out` is `input`, however each is spelt. `what` is the input's part in the command, such as "replay".
pub fn spare(what: &str, input: &Path, out: &Path) -> Result<(), Problem> {
    if input.is_file() && input.canonicalize().is_ok_and(|place| out.canonicalize().ok() == Some(place)) {
        return Err(Problem::in_file(out, format!("this would overwrite the {what}: name another file")));
    }
    Ok(())
}
