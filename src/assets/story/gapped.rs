//! The sentence of a blank: one line of a text, with a gap in it.

use super::text_words::TextWords;
use super::words::Mark;

/// How a writer marks the gap.
const GAP: &str = "___";
/// The most letters that a strip of paper holds, besides its gap.
const LONGEST: usize = 40;

/// The words on each side of the gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GappedLine {
    pub before: String,
    pub after: String,
}

impl TextWords {
    /// The text as a blank shows it, or why it cannot be one's.
    pub fn gapped(&self) -> Result<GappedLine, String> {
        let boxes: Vec<_> = self.speeches.iter().flat_map(|speech| &speech.boxes).collect();
        let one_line = || "must be one line, with no speaker and no keys".to_owned();
        let ([words], false) = (&boxes[..], self.speeches.iter().any(|speech| speech.speaker.is_some()))
        else {
            return Err(one_line());
        };
        let letter = |mark: &Mark| match *mark {
            Mark::Letter { letter, .. } => Some(letter),
            Mark::Space => Some(' '),
            Mark::Prompt(_) | Mark::Break => None,
        };
        let line: String = words.marks().iter().map(letter).collect::<Option<_>>().ok_or_else(one_line)?;
        let sides =
            line.split_once(GAP).map(|(before, after)| (before.trim(), after.trim_start_matches('_').trim()));
        match sides {
            Some((before, after)) if before.chars().chain(after.chars()).count() > LONGEST => {
                Err(format!("must have {LONGEST} letters or fewer, besides its gap"))
            }
            Some((before, after)) if !after.contains(GAP) => {
                Ok(GappedLine { before: before.into(), after: after.into() })
            }
            _ => Err(format!("must have {GAP} once, where the word goes")),
        }
    }
}
