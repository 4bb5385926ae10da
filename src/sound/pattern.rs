//! The notation inside a part of a tune: bars of notes, bars of drum strokes, and chords.

use super::text::{self, Parsed, at_most, number};

pub(super) const MAX_BARS: usize = 32;
const MAX_TOGETHER: usize = 4;

#[derive(Debug, Clone, Copy)]
pub(super) enum Tone {
    Note(i16),
    /// A degree of whichever chord is sounding; 1 is its root.
    Degree(u8),
    /// A drum stroke, with its force.
    Stroke(f32),
}

/// A tone placed in a pattern, in steps.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placed {
    pub tone: Tone,
    pub at: u16,
    pub length: u16,
    pub glides: bool,
}

/// What one track plays in one part. It repeats to fill the part.
#[derive(Debug, Clone, Default)]
pub(super) struct Pattern {
    pub tones: Vec<Placed>,
    pub steps: u16,
}

impl Pattern {
    /// Appends the bars of a line, checking that each fills exactly `bar_steps`.
    pub fn extend(&mut self, line: &str, bar_steps: u16, is_drum: bool) -> Parsed<()> {
        let mut length = 4;
        let mut previous = "";
        for (index, bar) in line.split('|').map(str::trim).filter(|bar| !bar.is_empty()).enumerate() {
            let bar = if bar == "%" { previous } else { bar };
            let start = self.steps;
            at_most(MAX_BARS, usize::from(start / bar_steps) + 1, "bars in a part")?;
            if is_drum {
                bar.chars().filter(|&mark| mark != ' ').try_for_each(|mark| self.add_stroke(mark))?;
            } else {
                bar.split_whitespace().try_for_each(|word| self.add_word(word, &mut length))?;
            }
            let steps = self.steps - start;
            if steps != bar_steps {
                return Err(format!("bar {} of this line has {steps} steps, not {bar_steps}", index + 1));
            }
            previous = bar;
        }
        Ok(())
    }

    fn add_stroke(&mut self, mark: char) -> Parsed<()> {
        let force = match mark {
            'x' => Some(1.0),
            'o' => Some(0.45),
            '.' => None,
            _ => return Err(format!("a drum plays x (hard), o (soft) or . (rest), not `{mark}`")),
        };
        let at = self.steps;
        self.tones.extend(force.map(|force| Placed {
            tone: Tone::Stroke(force),
            at,
            length: 1,
            glides: false,
        }));
        self.advance(1)
    }

    fn add_word(&mut self, word: &str, length: &mut u16) -> Parsed<()> {
        let (names, new_length) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
        if let Some(steps) = new_length {
            *length = number("a length", steps, 1..=32)?;
        }
        let (at, length) = (self.steps, *length);
        match names {
            "r" => {}
            "-" => {
                let sounding = self.tones.iter_mut().rev().take_while(|tone| tone.at + tone.length == at);
                sounding.for_each(|tone| tone.length += length);
            }
            _ => {
                at_most(MAX_TOGETHER, names.split('+').count(), "notes at once in a track")?;
                for name in names.trim_start_matches('~').split('+') {
                    let tone = if name.starts_with(|first: char| first.is_ascii_digit()) {
                        Tone::Degree(number("a chord degree", name, 1..=22)?)
                    } else {
                        Tone::Note(text::note(name)?)
                    };
                    self.tones.push(Placed { tone, at, length, glides: names.starts_with('~') });
                }
            }
        }
        self.advance(length)
    }

    fn advance(&mut self, steps: u16) -> Parsed<()> {
        self.steps += steps;
        at_most(2048, self.steps.into(), "steps in a part")
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Chord {
    root: i16,
    /// Semitones from the root to degrees 1 to 7. The seventh of a plain triad is its octave.
    degrees: [i16; 7],
}

impl Chord {
    pub fn parse(word: &str) -> Parsed<Self> {
        let unknown =
            || format!("`{word}` is not a chord such as C, F#m, G7, Am7, Bbmaj7, Dsus2, Asus4 or Edim");
        let (root, quality) = text::pitch_class(word).ok_or_else(unknown)?;
        let (third, fifth, seventh) = match quality {
            "" => (4, 7, 12),
            "m" => (3, 7, 12),
            "7" => (4, 7, 10),
            "m7" => (3, 7, 10),
            "maj7" => (4, 7, 11),
            "sus2" => (2, 7, 12),
            "sus4" => (5, 7, 12),
            "dim" => (3, 6, 12),
            _ => return Err(unknown()),
        };
        Ok(Self { root, degrees: [0, 2, third, 5, fifth, 9, seventh] })
    }

    /// The note of a degree, with the root in the octave that starts at `lowest`.
    pub fn note(self, degree: u8, lowest: i16) -> i16 {
        let index = degree - 1;
        let root = lowest + (self.root - lowest).rem_euclid(12);
        root + self.degrees[usize::from(index % 7)] + 12 * i16::from(index / 7)
    }
}
