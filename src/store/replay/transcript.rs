//! Writes play down as the lines of a replay.

use serde::Serialize;

use super::steps::{RULES, VERSION};
use crate::game::{Assists, Motors, Opening, PartyChange, Start};
use crate::input::{Input, Inputs, Stick};
use crate::rules::{Difficulty, Players};

/// The lines gather in memory until they are taken.
#[derive(Default)]
pub struct Transcript {
    lines: String,
    /// The inputs of the line to come, and its ticks so far.
    holding: (Inputs, u32),
}

impl Transcript {
    /// Begins with what a replay of content with that `digest` was made under.
    pub fn headed(digest: u64) -> Self {
        let lines =
            format!("# A Glyphbound recording\nversion {VERSION}\nrules {RULES}\ncontent {digest:016x}\n");
        Self { lines, ..Self::default() }
    }

    /// Names a file that it was played with.
    pub(super) fn source(&mut self, word: &str, path: &str) {
        self.line(format!("{word} {}", json(&path)));
    }

    pub fn start(&mut self, start: &Start) {
        self.line(match &start.opening {
            Opening::Title(slots) => format!("start title {}", json(slots)),
            Opening::Campaign => "start campaign".to_owned(),
            Opening::Level(name) => format!("start level {}", json(name)),
            Opening::Duel => "start duel".to_owned(),
            Opening::Rematch => "start rematch".to_owned(),
            Opening::Unwritten(code) => format!("start unwritten {code}"),
            Opening::Daily(day) => format!("start daily {}", day.0),
            Opening::Resumed(run) => format!("start resumed {}", json(run)),
            Opening::Lobby(lobby) => format!("start lobby {}", json(lobby)),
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
        if start.players != Players::One {
            self.line(format!("players {}", start.players));
        }
        if start.motors == Motors::Absent {
            self.line("no_rumble".into());
        }
        self.assists(start.assists);
    }

    pub fn assists(&mut self, Assists { speed, damage_taken, auto_fire, rewind }: Assists) {
        let rewind = if rewind { " rewind=true" } else { "" };
        self.line(format!("assists speed={speed} damage_taken={damage_taken} auto_fire={auto_fire}{rewind}"));
    }

    pub fn difficulty(&mut self, difficulty: Difficulty) {
        self.line(format!("difficulty {difficulty}"));
    }

    pub fn party(&mut self, change: PartyChange) {
        self.line(change.to_string());
    }

    pub fn tick(&mut self, inputs: Inputs) {
        if inputs != self.holding.0 {
            self.end_hold();
        }
        self.holding = (inputs, self.holding.1 + 1);
    }

    /// Notes the game's hash, by which playback can tell that it went the same way.
    pub fn hash(&mut self, hash: u64) {
        self.line(format!("hash {hash:016x}"));
    }

    /// The lines since the last were taken, up to the last tick.
    pub fn take(&mut self) -> String {
        self.end_hold();
        std::mem::take(&mut self.lines)
    }

    fn line(&mut self, line: String) {
        self.end_hold();
        self.lines += &(line + "\n");
    }

    fn end_hold(&mut self) {
        let (Inputs([first, second]), ticks) = std::mem::take(&mut self.holding);
        if ticks == 0 {
            return;
        }
        let mut words = vec![ticks.to_string()];
        write_input(first, &mut words);
        if second != Input::default() {
            words.push("|".into());
            write_input(second, &mut words);
        }
        self.lines += &(words.join(" ") + "\n");
    }
}

fn write_input(input: Input, words: &mut Vec<String>) {
    words.extend(input.held.iter().map(|action| action.to_string()));
    let sticks = [("move", input.movement), ("aim", input.aim)];
    let tilted = sticks.into_iter().filter(|&(_, stick)| stick != Stick::CENTRED);
    words.extend(tilted.map(|(name, Stick { x, y })| format!("{name}={x},{y}")));
    words.extend(input.pointer.map(|pointer| format!("pointer={},{}", pointer.x, pointer.y)));
}

/// With no `#`, which would start a comment.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("names and saves are plain data").replace('#', "\\u0023")
}
