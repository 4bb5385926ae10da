//! Reads a replay's text.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;

use super::packed::{PACKED, unpack};
use super::steps::{MOST_TICKS, Replay, ReplayStep};
use crate::assets::Source;
use crate::game::{Assists, Motors, Opening, Options, PartyChange, Start};
use crate::input::{Action, Input, Inputs, Pointer, Stick};
use crate::problem::{Problem, excerpt};
use crate::rules::unwritten::Day;
use crate::rules::{Gift, Players};
use crate::storage::{self, Entry, LARGEST_TEXT, Storage};

/// Each is held in memory until its turn.
const MOST_GAMES: usize = 10_000;

pub fn read(storage: &dyn Storage, path: &Path) -> Result<Replay, Problem> {
    let mut replay = replay(&path.display().to_string(), &storage::read_text(storage, path)?)?;
    let Source { folder, map } = &mut replay.source;
    for named in [&mut *folder, map].into_iter().flatten() {
        *named = path.with_file_name("").join(&named);
    }
    // Repainted pages change nothing in play, and the digest tells whether anything else did.
    folder.take_if(|folder| !matches!(storage.entry(folder), Ok(Some(Entry::Folder | Entry::File { .. }))));
    Ok(replay)
}

fn replay(file: &str, text: &str) -> Result<Replay, Problem> {
    let mut parser =
        Parser { replay: Replay { file: file.into(), ..Replay::default() }, ..Parser::default() };
    for (number, line) in (1..).zip(text.lines()) {
        let read = match first_word(without_comment(line)) {
            (word, packed) if word.eq_ignore_ascii_case(PACKED) => parser.packed(packed),
            _ => parser.line(line),
        };
        read.map_err(|cause| Problem::error(file, cause).at_line(number))?;
    }
    Ok(parser.replay)
}

#[derive(Default)]
struct Parser {
    replay: Replay,
    ticks: u64,
    games: usize,
    bytes_unpacked: u64,
}

impl Parser {
    /// A packed line cannot hold another.
    fn packed(&mut self, packed: &str) -> Result<(), String> {
        let lines = unpack(packed, LARGEST_TEXT - self.bytes_unpacked)?;
        self.bytes_unpacked += lines.len() as u64;
        lines.lines().try_for_each(|line| self.line(line))
    }

    fn line(&mut self, line: &str) -> Result<(), String> {
        let line = without_comment(line);
        let (word, rest) = first_word(line);
        match word.to_lowercase().as_str() {
            "" => {}
            "version" => self.replay.version = Some(rest.to_owned()),
            "rules" => self.replay.rules = Some(value(Some(rest), "a number, as in `rules 2`")?),
            "content" => self.replay.digest = Some(digest(rest)?),
            "assets" => self.replay.source.folder = Some(name(rest)?.into()),
            "map" if !rest.is_empty() => self.replay.source.map = Some(name(rest)?.into()),
            "start" => self.start(opening(rest)?)?,
            "seed" => self.starting(word)?.seed = value(Some(rest), "a seed")?,
            "give" => {
                let gifts = words(rest).map(|gift| gift.parse().map_err(|error| format!("{error}")));
                let gifts: Vec<Gift> = gifts.collect::<Result<_, _>>()?;
                Gift::check_together(&gifts).map_err(|error| error.to_string())?;
                self.starting(word)?.gifts = gifts;
            }
            "save" => self.starting(word)?.save = Some(json(rest, "save")?),
            "no_rumble" => self.starting(word)?.motors = Motors::Absent,
            "assists" => match (assists(rest)?, self.starting(word)) {
                (assists, Ok(start)) => start.assists = assists,
                (assists, Err(_)) => self.replay.steps.push(ReplayStep::Assists(assists)),
            },
            "difficulty" => match (value(Some(rest), "story, normal or hard")?, self.starting(word)) {
                (difficulty, Ok(start)) => start.difficulty = Some(difficulty),
                (difficulty, Err(_)) => self.replay.steps.push(ReplayStep::Difficulty(difficulty)),
            },
            "players" => match (value(Some(rest), "1 or 2")?, self.starting(word)) {
                (players, Ok(start)) => start.players = players,
                (Players::One, Err(_)) => self.replay.steps.push(ReplayStep::Party(PartyChange::Leave)),
                (Players::Two, Err(_)) => self.replay.steps.push(ReplayStep::Party(PartyChange::Join)),
            },
            "join" | "leave" | "trade" => {
                let change = value(Some(line), "join, leave or trade alone on its line")?;
                self.replay.steps.push(ReplayStep::Party(change));
            }
            "hash" => self.replay.steps.push(ReplayStep::Hash(digest(rest)?)),
            _ => self.hold(line)?,
        }
        Ok(())
    }

    fn start(&mut self, opening: Opening) -> Result<(), String> {
        self.games += 1;
        if self.games > MOST_GAMES {
            return Err(format!("a replay may hold at most {MOST_GAMES} games"));
        }
        if self.replay.steps.is_empty() {
            (self.replay.start.opening, self.replay.has_start) = (opening, true);
        } else {
            self.replay.steps.push(ReplayStep::Start(Box::new(Start { opening, ..Start::default() })));
        }
        Ok(())
    }

    /// The start of the game that has had no tick yet.
    fn starting(&mut self, word: &str) -> Result<&mut Start, String> {
        match self.replay.steps.last_mut() {
            None => Ok(&mut self.replay.start),
            Some(ReplayStep::Start(start)) => Ok(start),
            Some(_) => Err(format!("`{word}` must come before the game's first tick")),
        }
    }

    fn hold(&mut self, line: &str) -> Result<(), String> {
        let (first, second) = line.split_once('|').unwrap_or((line, ""));
        let mut first = words(first);
        let count = first.next();
        let is_all_digits = count.is_some_and(|count| count.bytes().all(|byte| byte.is_ascii_digit()));
        let ticks = value(count, "a number of ticks, as in `30 right`")
            .or_else(|cause| if is_all_digits { Ok(u32::MAX) } else { Err(cause) })?;
        self.ticks += u64::from(ticks);
        if self.ticks > MOST_TICKS {
            return Err(format!("a replay may last at most 24 hours ({MOST_TICKS} ticks)"));
        }
        let inputs = Inputs([input(first)?, input(words(second))?]);
        match self.replay.steps.last_mut() {
            _ if ticks == 0 => {}
            Some(ReplayStep::Hold { ticks: so_far, inputs: last }) if *last == inputs => *so_far += ticks,
            _ => self.replay.steps.push(ReplayStep::Hold { ticks, inputs }),
        }
        Ok(())
    }
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(code, _)| code).trim()
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Commas and equals signs only part words, so spaces round them do no harm.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || [',', '='].contains(&letter))
        .filter(|word| !word.is_empty())
}

fn input<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Input, String> {
    const TILT: &str = "two tilts from -100 to 100, as in `move=90,-40`";
    const PLACE: &str = "two pixel positions, as in `pointer=320,180`";
    let mut input = Input::default();
    while let Some(word) = words.next() {
        let mut stick =
            || Ok::<_, String>(Stick { x: value(words.next(), TILT)?, y: value(words.next(), TILT)? });
        match word.to_lowercase().as_str() {
            "move" => input.movement = stick()?,
            "aim" => input.aim = stick()?,
            "pointer" => {
                input.pointer =
                    Some(Pointer { x: value(words.next(), PLACE)?, y: value(words.next(), PLACE)? })
            }
            _ => input.held.insert(word.parse().map_err(|_| {
                let actions: Vec<_> = Action::iter().map(|action| action.to_string()).collect();
                expected(format_args!("an action ({})", actions.join(", ")), Some(word))
            })?),
        }
    }
    Ok(input)
}

fn opening(text: &str) -> Result<Opening, String> {
    let (kind, rest) = first_word(text);
    match (kind.to_lowercase().as_str(), rest) {
        ("campaign", "") => Ok(Opening::Campaign),
        ("duel", "") => Ok(Opening::Duel),
        ("rematch", "") => Ok(Opening::Rematch),
        ("unwritten", code) => code.parse().map(Opening::Unwritten).map_err(|fault| format!("{fault}")),
        ("daily", day) => value(Some(day), "the days since 1970").map(|day| Opening::Daily(Day(day))),
        ("resumed", run) => json(run, "run").map(Opening::Resumed),
        ("lobby", lobby) => json(lobby, "start screen").map(Opening::Lobby),
        ("hall", table) => json(table, "score table").map(Opening::Hall),
        ("rerun", record) => json(record, "score").map(Opening::Rerun),
        ("title", "") => Ok(Opening::Title(Default::default())),
        ("title", slots) => json(slots, "list of saves").map(Opening::Title),
        ("level", level) if !level.is_empty() => name(level).map(Opening::Level),
        _ => Err(expected("campaign, duel, rematch, unwritten CODE, title or level NAME", Some(text))),
    }
}

fn assists(text: &str) -> Result<Assists, String> {
    let (mut assists, mut words) = (Assists::default(), words(text));
    while let Some(word) = words.next() {
        match word.to_lowercase().as_str() {
            "speed" => assists.speed = value(words.next(), "a percentage")?,
            "damage_taken" => assists.damage_taken = value(words.next(), "a percentage")?,
            "auto_fire" => assists.auto_fire = value(words.next(), "true or false")?,
            "rewind" => assists.rewind = value(words.next(), "true or false")?,
            _ => return Err(expected("speed, damage_taken, auto_fire or rewind", Some(word))),
        }
    }
    match (Options { assists, ..Options::default() }).out_of_range() {
        Some((setting, scale)) => Err(format!("`{setting}` must be from {} to {}", scale.least, scale.most)),
        None => Ok(assists),
    }
}

/// The text itself, or in quotes a JSON string.
fn name(text: &str) -> Result<String, String> {
    if text.starts_with('"') { json(text, "name") } else { Ok(text.to_owned()) }
}

fn json<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| format!("the {what} cannot be read: {error}"))
}

fn digest(text: &str) -> Result<u64, String> {
    u64::from_str_radix(text, 16).map_err(|_| expected("16 hexadecimal digits", Some(text)))
}

fn value<T: FromStr>(word: Option<&str>, what: &str) -> Result<T, String> {
    word.and_then(|word| word.to_lowercase().parse().ok()).ok_or_else(|| expected(what, word))
}

fn expected(what: impl Display, found: Option<&str>) -> String {
    match found {
        Some(word) => format!("found `{}`, but expected {what}", excerpt(word).escape_debug()),
        None => format!("the line ends, but expected {what}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(text: &str) -> Vec<(u32, Inputs)> {
        let holds = replay("test", text).unwrap().steps.into_iter().map(|step| match step {
            ReplayStep::Hold { ticks, inputs } => (ticks, inputs),
            other => panic!("{other:?}"),
        });
        holds.collect()
    }

    #[test]
    fn a_line_is_ticks_and_what_is_held() {
        let aimed = Input { movement: Stick { x: 90, y: -40 }, ..Input::holding([Action::Attack]) };
        let expected = [(30, Input::holding([Action::Right])), (12, aimed), (60, Input::default())];
        let expected = expected.map(|(ticks, input)| (ticks, input.into()));
        assert_eq!(holds("30 right\n12 attack move=90,-40\n60"), expected);
        assert_eq!(
            holds("# go\r\n\r\n\t30\tRIGHT # east\n12 Attack, Move = 90, -40\n0 up\n20\n40\n"),
            expected
        );
    }

    #[test]
    fn the_second_players_input_follows_a_bar() {
        let [left, right] = [Action::Left, Action::Right].map(|action| Input::holding([action]));
        let expected =
            [(30, Inputs([right, left])), (5, Inputs([Input::default(), left])), (2, right.into())];
        assert_eq!(holds("30 right | left\n5|left\n2 right |"), expected);
    }

    #[test]
    fn each_kind_of_mistake_is_named_with_its_line() {
        for (line, named) in [
            ("30 rihgt", "rihgt"),
            ("right 30", "number of ticks"),
            ("-3 up", "-3"),
            ("1.5 up", "1.5"),
            ("1 move=300,0", "300"),
            ("1 aim=3", "line ends"),
            ("5184000", "24 hours"),
            ("99999999999999999999999", "24 hours"),
            ("1 up | up | up", "`|`"),
            ("players 3", "1 or 2"),
            ("seed 4", "first tick"),
            ("assists speed=0", "from 50 to 100"),
            ("start moon", "moon"),
            ("packed AAAA", "packed lines are damaged"),
            ("difficulty easy", "story, normal or hard"),
        ] {
            let problem = replay("test", &format!("1 up\n{line}\n")).unwrap_err();
            assert!(problem.line == Some(2) && problem.message.contains(named), "{line}: {problem}");
        }
    }
}
