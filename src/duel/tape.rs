//! All that was held during a duel. With the seed, it plays that duel again.

use serde::{Deserialize, Serialize};

use crate::input::{Action, Actions};

/// It is written as the lines of a replay: `30 right attack`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Tape {
    /// What was held, and the tick before which it ended.
    holds: Vec<(Actions, u32)>,
}

impl Tape {
    /// Adds one tick.
    pub fn push(&mut self, held: Actions) {
        match self.holds.last_mut() {
            Some((last, end)) if *last == held => *end += 1,
            _ => self.holds.push((held, self.ticks() + 1)),
        }
    }

    /// What was held in that tick, counting from 0, unless the tape has run out.
    pub fn at(&self, tick: u32) -> Option<Actions> {
        self.holds.get(self.holds.partition_point(|&(_, end)| end <= tick)).map(|&(held, _)| held)
    }

    fn ticks(&self) -> u32 {
        self.holds.last().map_or(0, |&(_, end)| end)
    }
}

impl From<Tape> for Vec<String> {
    fn from(tape: Tape) -> Self {
        let mut start = 0;
        let line = |(held, end): (Actions, u32)| {
            let ticks = end - std::mem::replace(&mut start, end);
            held.iter().fold(ticks.to_string(), |line, action| format!("{line} {action}"))
        };
        tape.holds.into_iter().map(line).collect()
    }
}

impl TryFrom<Vec<String>> for Tape {
    type Error = String;

    fn try_from(lines: Vec<String>) -> Result<Self, String> {
        let mut tape = Self::default();
        for (number, line) in (1..).zip(lines) {
            let mut words = line.split_whitespace();
            let end = words.next().and_then(|ticks| tape.ticks().checked_add(ticks.parse().ok()?));
            let held = words.map(str::parse::<Action>).collect::<Result<Actions, _>>().ok();
            let unread = || format!("line {number} of a replay is not a number of ticks and actions");
            tape.holds.push(held.zip(end).ok_or_else(unread)?);
        }
        Ok(tape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tape_is_written_as_replay_lines_and_read_back() {
        let (mut tape, both) = (Tape::default(), [Action::Right, Action::Attack].into_iter().collect());
        [Actions::NONE, both, both].into_iter().for_each(|held| tape.push(held));
        let lines: Vec<String> = tape.clone().into();
        assert_eq!(lines, ["1", "2 right attack"]);
        assert_eq!(Tape::try_from(lines).as_ref(), Ok(&tape));
        assert_eq!(
            [0, 1, 2, 3].map(|tick| tape.at(tick)),
            [Some(Actions::NONE), Some(both), Some(both), None]
        );
    }

    #[test]
    fn a_line_that_is_not_ticks_and_actions_is_refused() {
        for lines in [["1", "right"], ["1", "2 sideways"], ["1", "4294967295"]] {
            assert!(Tape::try_from(lines.map(String::from).to_vec()).unwrap_err().starts_with("line 2"));
        }
    }
}
