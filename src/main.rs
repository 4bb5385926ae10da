//! The `glyphbound` command.

fn main() -> std::process::ExitCode {
    glyphbound::cli::run()
}
