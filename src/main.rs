//! The `glyphbound` command.

// Windows opens no console for such a program. `run` joins the one that it was started from, if any.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    glyphbound::run()
}
