//! The command line: its arguments, and one file a command.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "commands read and write the files that they are given"
)]

mod check;
mod clip;
mod crt;
mod draft;
mod export;
mod headless;
mod inputs;
mod look;
mod new;
mod outcome;
mod pack;
mod picture;
mod play;
mod playtest;
mod progress;
mod screenshot;
mod simulate;
mod slips;
mod start;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::platform::native::terminal;

/// Two souls, one body, and a world coming unwoven. With no command, plays.
#[derive(Parser)]
#[command(name = "glyphbound", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window
    Play(play::PlayArgs),
    /// Run with no window and print the state as JSON
    Simulate(simulate::SimulateArgs),
    /// Run with no window and write the last frame as a PNG
    Screenshot(screenshot::ScreenshotArgs),
    /// Run with no window and write the last seconds as a GIF
    Clip(clip::ClipArgs),
    /// Let a bot play over several seeds, and report on each fight
    Playtest(playtest::PlaytestArgs),
    /// Show any PNG as on the CRT
    Crt(crt::CrtArgs),
    /// Write the built-in charset/ and levels/ to a folder, to edit
    Export(export::ExportArgs),
    /// List every problem with a folder, a cartridge or a zip
    Check(check::CheckArgs),
    /// Start a small game of your own, to edit
    New(new::NewArgs),
    /// Make a game into a cartridge: one PNG to share
    Pack(pack::PackArgs),
}

/// Runs the command on the process's command line. Bad usage exits at once, with the status 2.
pub fn run() -> ExitCode {
    terminal::join();
    if let Some(advice) = slips::forgotten_equals(&Vec::from_iter(std::env::args_os())) {
        Arguments::command().error(ErrorKind::NoEquals, advice).exit();
    }
    let Arguments { command, play } = Arguments::parse();
    let command = command.unwrap_or(Command::Play(play));
    let has_player = matches!(command, Command::Play(_));
    let outcome = match command {
        Command::Play(command) => command.run(),
        Command::Simulate(command) => command.run(),
        Command::Screenshot(command) => command.run(),
        Command::Clip(command) => command.run(),
        Command::Playtest(command) => command.run(),
        Command::Crt(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Pack(command) => command.run(),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if has_player => terminal::tell_player(error),
        Err(error) => eprintln!("error: {error}"),
    }
    ExitCode::FAILURE
}
