//! Reads one stage direction.

use std::str::{FromStr, SplitWhitespace};

use glam::Vec2;
use strum::VariantNames;

use crate::game::script::{Direction, Facing, Figure, Spot};
use crate::rules::Ticks;

const LONGEST_SECONDS: f32 = 600.0;
const FARTHEST_PIXELS: f32 = 10_000.0;
const MOST_FRAMES: u32 = 64;

/// Reads a line without its `>`.
pub fn direction(line: &str) -> Result<Direction, String> {
    let line = line.to_ascii_lowercase().replace(", ", ",");
    let (verb, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let mut args = Args(rest.split_whitespace());
    let direction = args.direction(verb).map_err(|cause| format!("`{verb}`: {cause}"))?;
    match args.0.next() {
        Some(extra) => Err(format!("`{verb}`: did not expect `{extra}`")),
        None => Ok(direction),
    }
}

/// The words after a verb. Optional clauses are read in the order that the manual gives.
struct Args<'a>(SplitWhitespace<'a>);

impl<'a> Args<'a> {
    fn direction(&mut self, verb: &str) -> Result<Direction, String> {
        Ok(match verb {
            "picture" => self.picture(false)?,
            "prop" => self.picture(true)?,
            "actor" => self.actor()?,
            "move" => Direction::Move { label: self.label()?, to: self.spot()?, ticks: self.over()? },
            "hide" => Direction::Hide { label: self.label()?, ticks: self.over()? },
            "clear" => Direction::Clear { ticks: self.over()? },
            "drift" => Direction::Drift { label: self.label()?, velocity: self.pair()? },
            "sway" => Direction::Sway { label: self.label()?, reach: self.pair()?, ticks: self.over()? },
            "opacity" => {
                let label = self.label()?;
                let percent = number(self.word("a percentage")?, 0.0, 100.0)?;
                Direction::Opacity { label, opacity: percent / 100.0, ticks: self.over()? }
            }
            "face" => Direction::Face { label: self.label()?, facing: self.choice()? },
            "pose" => Direction::Pose { label: self.label()?, pose: self.choice()? },
            "emote" => Direction::Emote { label: self.label()?, emote: self.choice()? },
            "camera" => Direction::Camera { to: self.spot()?, ticks: self.over()? },
            "fade" => {
                let out = self.keyword("out");
                if !out && !self.keyword("in") {
                    return Err("expected `in` or `out`".into());
                }
                Direction::Fade { out, white: self.keyword("white"), ticks: self.over()? }
            }
            "wait" => match self.0.next() {
                Some(seconds) => Direction::Wait { ticks: ticks(seconds)? },
                None => Direction::Settle,
            },
            "shake" => Direction::Shake { ticks: ticks(self.0.next().unwrap_or("0.4"))? },
            "flash" => Direction::Flash,
            "music" => Direction::Music(Some(self.word("a tune")?).filter(|&t| t != "none").map(Into::into)),
            "sound" => Direction::Sound(self.word("an effect")?.into()),
            "grant" if self.keyword("onimaru") => Direction::GrantOnimaru,
            "grant" => return Err("only `onimaru` can be granted".into()),
            _ => return Err("no such stage direction".into()),
        })
    }

    fn picture(&mut self, on_field: bool) -> Result<Direction, String> {
        let name = self.word("a picture")?.to_owned();
        let label = if self.keyword("as") { self.label()? } else { name.clone() };
        let at = if self.keyword("at") { self.pair()? } else { Vec2::ZERO };
        let (mut frames, mut frame_ticks) = (1, 1);
        if self.keyword("frames") {
            frames = number(self.word("a count")?, 1.0, MOST_FRAMES as f32)? as u32;
            if !self.keyword("every") {
                return Err("expected `every SECONDS`".into());
            }
            frame_ticks = ticks(self.word("seconds")?)?.max(1);
        }
        Ok(Direction::Picture { name, label, at, ticks: self.over()?, frames, frame_ticks, on_field })
    }

    fn actor(&mut self) -> Result<Direction, String> {
        let name = self.word("a hero, a villager or an enemy")?;
        let figure =
            name.parse().or_else(|_| name.parse().map(Figure::Own)).map_err(|fault| fault.to_string())?;
        let label = if self.keyword("as") { self.label()? } else { name.to_owned() };
        let at = self.spot()?;
        let facing = if self.keyword("facing") { self.choice()? } else { Facing::default() };
        Ok(Direction::Actor { figure, label, at, facing, ticks: self.over()? })
    }

    fn spot(&mut self) -> Result<Spot, String> {
        match self.word("`at`, `to`, `by` or `beside`")? {
            "at" | "to" => Ok(Spot::At(self.pair()?)),
            "by" => Ok(Spot::By(self.pair()?)),
            "beside" => Ok(Spot::Beside(self.label()?, self.pair()?)),
            other => Err(format!("expected `at`, `to`, `by` or `beside`, not `{other}`")),
        }
    }

    fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("expected {what}"))
    }

    fn label(&mut self) -> Result<String, String> {
        self.word("a label").map(Into::into)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.0.clone().next() == Some(keyword) && self.0.next().is_some()
    }

    fn choice<T: FromStr + VariantNames>(&mut self) -> Result<T, String> {
        let word = self.0.next().unwrap_or_default();
        word.parse().map_err(|_| format!("`{word}` is not one of {}", T::VARIANTS.join(", ")))
    }

    fn pair(&mut self) -> Result<Vec2, String> {
        let word = self.word("X,Y")?;
        let (x, y) = word.split_once(',').ok_or_else(|| format!("expected X,Y, not `{word}`"))?;
        let pixels = |word| number(word, -FARTHEST_PIXELS, FARTHEST_PIXELS);
        Ok(Vec2::new(pixels(x)?, pixels(y)?))
    }

    fn over(&mut self) -> Result<u32, String> {
        if self.keyword("over") { ticks(self.word("seconds")?) } else { Ok(0) }
    }
}

fn number(word: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = word.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("`{word}` is not a number from {least} to {most}"))
}

/// Reads a time in seconds.
pub fn ticks(seconds: &str) -> Result<u32, String> {
    Ok(Ticks::secs(number(seconds, 0.0, LONGEST_SECONDS)?).0.round() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clauses_are_read_in_any_letter_case() {
        let to = Spot::Beside("hero".into(), Vec2::new(24.0, -8.0));
        let expected = Direction::Move { label: "onimaru".into(), to, ticks: 90 };
        assert_eq!(direction("Move Onimaru beside hero 24, -8 over 1.5"), Ok(expected));
    }

    #[test]
    fn an_animated_picture_names_each_frame() {
        let direction = direction("picture moth at 8,8 frames 2 every 0.2").unwrap();
        assert_eq!(direction.pictures().collect::<Vec<_>>(), ["moth-1", "moth-2"]);
    }

    #[test]
    fn a_mistake_says_what_was_expected() {
        let error = |line| direction(line).unwrap_err();
        assert_eq!(error("face hero north"), "`face`: `north` is not one of down, up, left, right");
        assert_eq!(error("wait NaN"), "`wait`: `nan` is not a number from 0 to 600");
        assert_eq!(error("flash twice"), "`flash`: did not expect `twice`");
    }
}
