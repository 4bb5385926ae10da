//! Writes a recording as play goes on.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::steps::{MOST_TICKS, RULES, VERSION};
use crate::assets::Source;
use crate::game::{Assists, Motors, Opening, Start};
use crate::input::{Input, Stick};
use crate::problem::Problem;
use crate::rules::Difficulty;
use crate::storage::{LARGEST_TEXT, Storage};

/// Ticks between writes: under a second even at half speed.
const TICKS_BEHIND: u64 = 25;

/// Lines gather in memory and go to the file whole, so a kill leaves a recording that still plays.
pub struct Recorder {
    path: PathBuf,
    file: Box<dyn Write + Send>,
    unwritten: String,
    /// The input of the line to come, and its ticks so far.
    holding: (Input, u32),
    ticks: u64,
    bytes: u64,
}

impl Recorder {
    /// `digest` is that of the content read from `source`.
    pub fn create(storage: &dyn Storage, path: &Path, source: &Source, digest: u64) -> Result<Self, Problem> {
        let file = storage.stream(path).map_err(|error| Problem::unwritable(path, error))?;
        let unwritten =
            format!("# A Glyphbound recording\nversion {VERSION}\nrules {RULES}\ncontent {digest:016x}\n");
        let mut recorder =
            Self { path: path.into(), file, unwritten, holding: Default::default(), ticks: 0, bytes: 0 };
        for (word, named) in [("assets", &source.folder), ("map", &source.map)] {
            if let Some(named) = named {
                recorder.line(format!("{word} {}", json(&seen_from(storage, path, named).to_string_lossy())));
            }
        }
        Ok(recorder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn start(&mut self, start: &Start) {
        self.line(match &start.opening {
            Opening::Title(slots) => format!("start title {}", json(slots)),
            Opening::Campaign => "start campaign".to_owned(),
            Opening::Level(name) => format!("start level {}", json(name)),
            Opening::Duel => "start duel".to_owned(),
            Opening::Rematch => "start rematch".to_owned(),
            Opening::Hall(table) => format!("start hall {}", json(table)),
            Opening::Rerun(record) => format!("start rerun {}", json(record)),
        });
        self.line(format!("seed {}", start.seed));
        if !start.gifts.is_empty() {
            let gifts: Vec<_> = start.gifts.iter().map(ToString::to_string).collect();
            self.line(format!("give {}", gifts.join(",")));
        }
        if let Some(save) = &start.save {
            self.line(format!("save {}", json(save)));
        }
        start.difficulty.into_iter().for_each(|difficulty| self.difficulty(difficulty));
        if start.motors == Motors::Absent {
            self.line("no_rumble".into());
        }
        self.assists(start.assists);
    }

    pub(crate) fn assists(&mut self, Assists { speed, damage_taken, auto_fire }: Assists) {
        self.line(format!("assists speed={speed} damage_taken={damage_taken} auto_fire={auto_fire}"));
    }

    pub(crate) fn difficulty(&mut self, difficulty: Difficulty) {
        self.line(format!("difficulty {difficulty}"));
    }

    pub fn tick(&mut self, input: Input) -> Result<(), Problem> {
        if input != self.holding.0 {
            self.end_hold();
        }
        self.holding = (input, self.holding.1 + 1);
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_BEHIND) { self.flush() } else { Ok(()) }
    }

    /// Fails rather than make a file too long to be played.
    pub(crate) fn flush(&mut self) -> Result<(), Problem> {
        self.end_hold();
        let text = std::mem::take(&mut self.unwritten);
        self.bytes += text.len() as u64;
        if self.bytes > LARGEST_TEXT || self.ticks > MOST_TICKS {
            return Err(Problem::in_file(
                &self.path,
                "the recording ends here: it may hold at most 16 MB and 24 hours",
            ));
        }
        self.file.write_all(text.as_bytes()).map_err(|error| Problem::unwritable(&self.path, error))
    }

    /// Ends with the game's hash, by which playback can tell that it went the same way.
    pub(crate) fn finish(mut self, hash: u64) -> Result<(), Problem> {
        self.line(format!("hash {hash:016x}"));
        self.flush()
    }

    fn line(&mut self, line: String) {
        self.end_hold();
        self.unwritten += &(line + "\n");
    }

    fn end_hold(&mut self) {
        let (input, ticks) = std::mem::take(&mut self.holding);
        if ticks == 0 {
            return;
        }
        let mut words = vec![ticks.to_string()];
        words.extend(input.held.iter().map(|action| action.to_string()));
        let sticks = [("move", input.movement), ("aim", input.aim)];
        let tilted = sticks.into_iter().filter(|&(_, stick)| stick != Stick::CENTRED);
        words.extend(tilted.map(|(name, Stick { x, y })| format!("{name}={x},{y}")));
        words.extend(input.pointer.map(|pointer| format!("pointer={},{}", pointer.x, pointer.y)));
        self.unwritten += &(words.join(" ") + "\n");
    }
}

/// With no `#`, which would start a comment.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("names and saves are plain data").replace('#', "\\u0023")
}

/// Relative if it lies in the recording's folder, so that the two can travel together.
fn seen_from(storage: &dyn Storage, recording: &Path, named: &Path) -> PathBuf {
    let [recording, named] =
        [recording, named].map(|path| storage.canonical(path).unwrap_or_else(|_| path.into()));
    match recording.parent().and_then(|folder| named.strip_prefix(folder).ok()) {
        Some(within) => Path::new(".").join(within),
        None => named,
    }
}
