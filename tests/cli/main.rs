//! Runs the `glyphbound` command as a user would.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the commands are tried on real files"
)]

mod cartridge;
mod clip;
mod commands;
mod damage;
mod limits;
mod own_games;
mod playtest;
mod quitting;
mod released;
mod rematch;
mod replays;
mod saves;
mod scores;
mod settings;
mod tutorial;
mod two_players;
mod unwritten;
mod wording;

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const GLYPHBOUND: &str = env!("CARGO_BIN_EXE_glyphbound");

/// An empty screen with the hero at (100, 100) and a dummy far from him.
const ARENA: &str = r#"<map version="1.10" orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8">
 <objectgroup id="1" name="things">
  <object id="1" type="hero" x="100" y="100"><point/></object>
  <object id="2" type="dummy" x="500" y="300"><point/></object>
 </objectgroup>
</map>"#;

/// A folder to run in, which is also the user's home. It holds `arena.tmx`.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("arena.tmx", ARENA);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != ".locks");
        names.sort();
        names
    }

    /// A line of shell, with no display, in which `$G` is the game.
    fn command(&self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&self.0).env("G", GLYPHBOUND).env("HOME", self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_DATA_HOME"] {
            shell.env_remove(name);
        }
        shell
    }

    fn shell(&self, line: &str) -> Run {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: status.code(), out, err }
    }

    fn run(&self, arguments: &str) -> Run {
        self.shell(&format!(r#"exec "$G" {arguments}"#))
    }

    /// Starts the bot on a run that would last for hours, and comes back once it is playing.
    fn start_playing(&self, arguments: &str) -> Playing {
        self.start(&format!(r#"exec "$G" simulate --bot --level arena.tmx --every 1 {arguments}"#))
    }

    fn start(&self, line: &str) -> Playing {
        let mut game = self.command(line).stdout(Stdio::piped()).spawn().unwrap();
        let mut states = BufReader::new(game.stdout.take().unwrap()).lines();
        states.next().expect("it should play").unwrap();
        Playing { game, states }
    }

    fn simulate(&self, arguments: &str) -> Value {
        self.run(&format!("simulate {arguments}")).state()
    }
}

/// A game that goes no further than its states are read.
struct Playing {
    game: Child,
    states: Lines<BufReader<ChildStdout>>,
}

impl Playing {
    /// Sends it the signal, and gives its last state and how it ended.
    fn stop(mut self, signal: &str) -> (Value, ExitStatus) {
        let kill = format!("kill -s {signal} {}", self.game.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let last = self.states.filter_map(|line| serde_json::from_str(&line.unwrap()).ok()).last();
        (last.unwrap_or_default(), self.game.wait().unwrap())
    }
}

#[derive(Debug)]
struct Run {
    /// None if it was killed.
    status: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    #[track_caller]
    fn states(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn state(&self) -> Value {
        self.states().pop().unwrap()
    }

    /// Asserts the exit status 1, and one error that has these words.
    #[track_caller]
    fn is_refused_with(&self, words: &[&str]) {
        let errors: Vec<_> = self.err.lines().filter(|line| !line.starts_with("warning: ")).collect();
        assert!(self.status == Some(1) && errors.len() == 1, "{self:?}");
        assert!(words.iter().all(|word| errors[0].contains(word)), "{self:?}");
    }
}
