//! Runs the real `playtest` command.

#![expect(clippy::disallowed_methods, reason = "the report is read from the file that the command writes")]

use std::process::{Command, Stdio};

use serde_json::Value;

/// The report of that many seeds. `arguments` are parted by spaces.
pub fn report(arguments: &str, seeds: u32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let mut playtest = Command::new(env!("CARGO_BIN_EXE_glyphbound"));
    playtest.args(["playtest", "--seeds", &seeds.to_string(), "--out"]).arg(folder.path());
    assert!(playtest.args(arguments.split(' ')).stdout(Stdio::null()).status().unwrap().success());
    serde_json::from_slice(&std::fs::read(folder.path().join("report.json")).unwrap()).unwrap()
}
