//! Reads a tune file and lays its parts out as one list of timed notes.

use std::collections::{BTreeMap, BTreeSet};

use super::patch::{Patch, Patches};
use super::pattern::{Chord, MAX_BARS, Pattern, Placed, Tone};
use super::text::{self, Parsed, at_most, number};
use crate::problem::Problem;

const MAX_TRACKS: usize = 16;
const MAX_PARTS: usize = 32;
const MAX_PARTS_PLAYED: usize = 128;
const MAX_NOTES: usize = 50_000;
const STEPS_PER_BEAT: f64 = 4.0;
const MIDDLE_C: i16 = 60;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Tune {
    pub tracks: Vec<Track>,
    /// The notes, in order of their start.
    pub notes: Vec<Note>,
    pub step_seconds: f64,
    pub loop_step: u32,
    pub steps: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Track {
    pub name: String,
    pub patch: Patch,
    pub is_drum: bool,
    pub level: f32,
    pub pan: f32,
    shift: i16,
    /// The lowest note that a chord's root may take.
    lowest: i16,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Note {
    pub track: usize,
    pub step: u32,
    pub length: u16,
    pub pitch: i16,
    pub glide_from: Option<i16>,
    pub force: f32,
}

#[derive(Debug, Clone, Default)]
struct TunePart {
    /// The chords of each bar, which share it equally.
    chords: Vec<Vec<Chord>>,
    patterns: BTreeMap<usize, Pattern>,
}

impl TunePart {
    fn chord_at(&self, step: u16, bar_steps: u16) -> Chord {
        let chords = &self.chords[usize::from(step / bar_steps)];
        chords[usize::from(step % bar_steps) * chords.len() / usize::from(bar_steps)]
    }
}

/// A tune as far as it has been read.
struct TuneParser<'a> {
    instruments: &'a Patches,
    tune: Tune,
    bar_steps: u16,
    parts: Vec<(String, TunePart)>,
    /// The rows written in the current part: another line adds to these, but replaces an inherited one.
    written: BTreeSet<String>,
    looped: bool,
}

impl Tune {
    pub fn parse(file: &str, source: &str, instruments: &Patches) -> Result<Self, Problem> {
        let tune =
            Self { tracks: Vec::new(), notes: Vec::new(), step_seconds: 0.125, loop_step: 0, steps: 0 };
        let mut reader = TuneParser {
            instruments,
            tune,
            bar_steps: 16,
            parts: Vec::new(),
            written: BTreeSet::new(),
            looped: false,
        };
        // Each line builds on those before it, so later faults may only be echoes of the first.
        let mut is_sound = true;
        let mut faults = text::read_lines(file, source, |line| {
            if is_sound { reader.read(line).inspect_err(|_| is_sound = false) } else { Ok(()) }
        });
        faults.pop().map_or(Ok(()), Err)?;
        if !reader.looped {
            let cause = "a tune ends with `loop` and the parts to repeat";
            return Err(Problem::error(file, cause).at_line(source.lines().count().max(1)));
        }
        reader.tune.notes.sort_by_key(|note| note.step);
        Ok(reader.tune)
    }
}

impl TuneParser<'_> {
    fn read(&mut self, line: &str) -> Parsed<()> {
        if self.looped {
            return Err("nothing may follow the `loop` line".to_owned());
        }
        if let Some(heading) = line.strip_prefix('[') {
            return self.open_part(heading.strip_suffix(']').ok_or("a part's heading ends with `]`")?);
        }
        if let Some((row, bars)) = line.split_once(':') {
            return self.read_row(row.trim(), bars.trim());
        }
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["tempo", beats] => {
                self.tune.step_seconds = 60.0 / number("tempo", beats, 30.0..=400.0)? / STEPS_PER_BEAT;
            }
            ["bar", _] if !self.parts.is_empty() => {
                return Err("`bar` comes before the first part".to_owned());
            }
            ["bar", steps] => self.bar_steps = number("bar", steps, 4..=32)?,
            [kind @ ("track" | "drum"), name, instrument, ref settings @ ..] => {
                self.add_track(name, instrument, kind == "drum", settings)?;
            }
            ["intro", ref parts @ ..] => self.lay_out(parts)?,
            ["loop", ref parts @ ..] => {
                self.tune.loop_step = self.tune.steps;
                self.looped = true;
                self.lay_out(parts)?;
            }
            _ => {
                return Err("expected `tempo N`, `bar N`, `track NAME INSTRUMENT`, `drum NAME INSTRUMENT`, \
                    `[PART]`, `NAME: bars`, `intro PARTS` or `loop PARTS`"
                    .to_owned());
            }
        }
        Ok(())
    }

    fn add_track(&mut self, name: &str, instrument: &str, is_drum: bool, settings: &[&str]) -> Parsed<()> {
        if name == "chords" || self.track(name).is_ok() {
            return Err(format!("the name `{name}` is taken"));
        }
        let patch =
            self.instruments.get(instrument).ok_or(format!("there is no instrument `{instrument}`"))?;
        let (name, patch) = (name.to_owned(), patch.clone());
        let mut track = Track { name, patch, is_drum, level: 1.0, pan: 0.0, shift: 0, lowest: MIDDLE_C - 12 };
        for word in settings {
            match text::setting(word)? {
                ("level", value) => track.level = number("level", value, 0.0..=2.0)?,
                ("pan", value) => track.pan = number("pan", value, -1.0..=1.0)?,
                ("shift", value) => track.shift = number("shift", value, -48..=48)?,
                ("root", value) => track.lowest = text::note(value)?,
                (key, _) => return Err(format!("a track has level, pan, shift and root, not `{key}`")),
            }
        }
        self.tune.tracks.push(track);
        at_most(MAX_TRACKS, self.tune.tracks.len(), "tracks")
    }

    fn track(&self, name: &str) -> Parsed<usize> {
        let found = self.tune.tracks.iter().position(|track| track.name == name);
        found.ok_or_else(|| format!("there is no track `{name}` above this line"))
    }

    fn part(&self, name: &str) -> Parsed<&TunePart> {
        let found = self.parts.iter().find(|(known, _)| known == name);
        found.map(|(_, part)| part).ok_or_else(|| format!("there is no part `{name}` above this line"))
    }

    fn open_part(&mut self, heading: &str) -> Parsed<()> {
        let (name, part) = match heading.split_whitespace().collect::<Vec<_>>()[..] {
            [name] => (name, TunePart::default()),
            [name, "from", other] => (name, self.part(other)?.clone()),
            _ => return Err("a part opens with `[name]` or `[name from other]`".to_owned()),
        };
        if self.part(name).is_ok() {
            return Err(format!("there is already a part `{name}`"));
        }
        self.parts.push((name.to_owned(), part));
        self.written.clear();
        at_most(MAX_PARTS, self.parts.len(), "parts")
    }

    fn read_row(&mut self, row: &str, bars: &str) -> Parsed<()> {
        let track = (row != "chords").then(|| self.track(row)).transpose()?;
        let doubled = bars.strip_prefix("as ").map(|other| self.track(other)).transpose()?;
        let (_, part) = self.parts.last_mut().ok_or("music goes under a heading such as `[verse]`")?;
        let replaces = self.written.insert(row.to_owned());
        let Some(track) = track else {
            if replaces {
                part.chords.clear();
            }
            for bar in bars.split_whitespace().filter(|&word| word != "|") {
                at_most(4, bar.split(',').count(), "chords in a bar")?;
                part.chords.push(bar.split(',').map(Chord::parse).collect::<Parsed<_>>()?);
            }
            return at_most(MAX_BARS, part.chords.len(), "bars in a part");
        };
        if let Some(other) = doubled {
            let pattern = part.patterns.get(&other).ok_or("that track plays nothing in this part yet")?;
            part.patterns.insert(track, pattern.clone());
        } else if bars == "off" {
            part.patterns.remove(&track);
        } else {
            if replaces {
                part.patterns.remove(&track);
            }
            let pattern = part.patterns.entry(track).or_default();
            pattern.extend(bars, self.bar_steps, self.tune.tracks[track].is_drum)?;
        }
        Ok(())
    }

    /// Appends parts to the tune, each a name with an optional change of key such as `verse+2`.
    fn lay_out(&mut self, words: &[&str]) -> Parsed<()> {
        if words.is_empty() {
            return Err("name at least one part to play".to_owned());
        }
        at_most(MAX_PARTS_PLAYED, words.len(), "parts on a line")?;
        for word in words {
            let sign = word.rfind(['+', '-']).filter(|_| self.part(word).is_err());
            let (name, key) = sign.map_or((*word, "0"), |sign| word.split_at(sign));
            let part = self.part(name)?;
            let steps = part.chords.len() as u16 * self.bar_steps;
            if steps == 0 {
                return Err(format!("part `{name}` needs a `chords:` line, which sets its length"));
            }
            let key = number("a change of key", key, -24..=24)?;
            let mut notes = Vec::new();
            for (&track, pattern) in &part.patterns {
                if !steps.is_multiple_of(pattern.steps) {
                    let (row, bars) = (&self.tune.tracks[track].name, pattern.steps / self.bar_steps);
                    let whole = part.chords.len();
                    return Err(format!(
                        "`{row}` has {bars} bars, which do not divide the {whole} of part `{name}`"
                    ));
                }
                let mut previous = None;
                for start in (0..steps).step_by(pattern.steps.into()) {
                    for placed in &pattern.tones {
                        let mut note =
                            self.place(part, track, Placed { at: start + placed.at, ..*placed }, key);
                        note.glide_from = previous.replace(note.pitch).filter(|_| placed.glides);
                        notes.push(note);
                    }
                }
            }
            self.tune.notes.append(&mut notes);
            self.tune.steps += u32::from(steps);
            at_most(MAX_NOTES, self.tune.notes.len(), "notes in a tune")?;
        }
        Ok(())
    }

    fn place(&self, part: &TunePart, track: usize, placed: Placed, key: i16) -> Note {
        let Track { shift, lowest, .. } = self.tune.tracks[track];
        let (pitch, force) = match placed.tone {
            Tone::Note(note) => (note + key, 1.0),
            Tone::Degree(degree) => {
                (part.chord_at(placed.at, self.bar_steps).note(degree, lowest - key) + key, 1.0)
            }
            Tone::Stroke(force) => (MIDDLE_C, force),
        };
        let step = self.tune.steps + u32::from(placed.at);
        Note { track, step, length: placed.length, pitch: pitch + shift, glide_from: None, force }
    }
}
