//! The `glyphbound` command.

fn main() -> std::process::ExitCode {
    glyphbound::run()
}
