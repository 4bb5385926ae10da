//! Reads one text file into sections, noting every problem with its line.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::text_words::{SpeechWords, TextWords};
use super::words::{Prose, TextBox};
use super::{grammar, speaker};
use crate::assets::looks::Font;
use crate::game::Script;
use crate::game::script::{Beat, Direction, HERO_LABEL, Speech, Text, TextKind};
use crate::problem::Problem;

/// The most characters in a title or on a card, in English and in a translation.
const LONGEST_HEADING: usize = 36;
const LONGEST_TRANSLATED_HEADING: usize = 54;

type Parsed = (Vec<(Text, TextWords)>, Vec<Problem>);

pub fn file(file: &str, source: &str, font: &Font) -> Parsed {
    Parser { file, ..Parser::default() }.read(source, font)
}

/// Reads a file that translates texts of the `english` script, which says which of their lines have speakers.
pub fn translation(file: &str, source: &str, font: &Font, english: &Script) -> Parsed {
    Parser { file, english: Some(english), ..Parser::default() }.read(source, font)
}

#[derive(Default)]
struct Parser<'a> {
    file: &'a str,
    /// The script that the file translates, unless it is English itself.
    english: Option<&'a Script>,
    sections: Vec<(Text, TextWords)>,
    problems: Vec<Problem>,
    open: Option<Section>,
    /// Set under a faulty heading, whose lines should not each be a problem of their own.
    is_skipping: bool,
}

impl Parser<'_> {
    fn read(mut self, source: &str, font: &Font) -> Parsed {
        for (number, line) in (1..).zip(source.trim_start_matches('\u{feff}').lines()) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            // An id stays as it is typed, since maps name it. In all else, macOS's loose accents join their letters.
            let is_heading = line.starts_with('[');
            let is_plain = is_heading || line.is_ascii() && !line.contains('\t');
            let line: Cow<str> = if is_plain { line.into() } else { line.replace('\t', " ").nfc().collect() };
            if let Some(complaint) = font.complaint(&line).filter(|_| !is_heading) {
                self.warn(number, complaint);
            }
            if let Err(message) = self.line(&line, number) {
                self.problems.push(Problem::error(self.file, message).at_line(number));
            }
        }
        self.close_section();
        (self.sections, self.problems)
    }

    fn line(&mut self, line: &str, number: usize) -> Result<(), String> {
        if let Some(heading) = line.strip_prefix('[') {
            return self.heading(heading, number);
        }
        let Some(section) = &mut self.open else {
            let stray = "text must follow a heading such as `[dialogue forest.elder]`";
            return if self.is_skipping { Ok(()) } else { Err(stray.into()) };
        };
        if let Some(direction) = line.strip_prefix('>') {
            return section.direct(direction.trim());
        }
        let kind = section.text.kind;
        let (speaker, words) = match self.english.and_then(|english| section.has_speaker_next(english)) {
            _ if is_one_speech(kind) => (None, line),
            Some(true) => speaker::split_at_colon(line)
                .map(|(name, words)| (Some(name), words))
                .ok_or("this speech has a speaker in English, so begin it with a name and a colon")?,
            Some(false) => (None, line),
            None => speaker::split(line),
        };
        let words = Prose::parse(words)?;
        if kind == TextKind::Bark {
            section.check_bark(speaker, &words)?;
        }
        let fits = words.longest_word() <= section.size().columns;
        section.say(speaker, words);
        if !fits {
            self.warn(number, "a word is too long for its box".into());
        }
        Ok(())
    }

    fn heading(&mut self, heading: &str, number: usize) -> Result<(), String> {
        self.close_section();
        self.is_skipping = true;
        let words: Vec<_> = heading.strip_suffix(']').unwrap_or_default().split_whitespace().collect();
        let [kind, id] = words[..] else { return Err("a heading is `[KIND ID]`".into()) };
        let kinds = "dialogue, bark, note, tip, tutorial, plot or credits";
        let kind = kind.parse().map_err(|_| format!("`{kind}` is not a kind of text: use {kinds}"))?;
        self.open = Some(Section {
            text: Text { id: id.to_ascii_lowercase(), kind, beats: Vec::new() },
            words: TextWords { file: self.file.into(), line: number, ..TextWords::default() },
            labels: vec![HERO_LABEL.into()],
            next_ticks: None,
            is_translation: self.english.is_some(),
        });
        Ok(())
    }

    /// Cuts the open section's speeches into boxes, and keeps it.
    fn close_section(&mut self) {
        let Some(section) = self.open.take() else { return };
        let size = section.size();
        let Section { text, mut words, next_ticks, is_translation, .. } = section;
        for speech in &mut words.speeches {
            speech.boxes = speech.boxes.iter().flat_map(|whole| whole.boxes(size)).collect();
        }
        let overflows = |speech: &SpeechWords| text.kind.is_lesson() && speech.boxes.len() > 1;
        let faults = [
            (text.beats.is_empty() && words.title.is_none(), "is empty"),
            (!is_translation && words.speeches.iter().any(overflows), "does not fit one box"),
            (next_ticks.is_some(), "has a `timed` with no speech after it"),
        ];
        for (_, fault) in faults.into_iter().filter(|&(is_so, _)| is_so) {
            self.warn(words.line, format!("`{}` {fault}", text.id));
        }
        self.sections.push((text, words));
    }

    fn warn(&mut self, line: usize, message: String) {
        self.problems.push(Problem::warning(self.file, message).at_line(line));
    }
}

/// A text that is still being read. Its speeches are not yet cut into boxes.
struct Section {
    text: Text,
    words: TextWords,
    /// What a plot has put on stage so far.
    labels: Vec<String>,
    /// The duration that `timed` has stated for the next speech, in ticks.
    next_ticks: Option<u32>,
    is_translation: bool,
}

impl Section {
    /// A translated bark has more room than an English one, which sets its length.
    fn size(&self) -> TextBox {
        match self.text.kind {
            TextKind::Bark if self.is_translation => TextBox::TRANSLATED_BARK,
            kind => TextBox::of(kind),
        }
    }

    /// Whether the speech that comes next has a speaker in English, if the English has such a speech.
    fn has_speaker_next(&self, english: &Script) -> Option<bool> {
        english.get(&self.text.id)?.beats.iter().find_map(|beat| match beat {
            Beat::Say(speech) if speech.number == self.words.speeches.len() => Some(speech.speaker.is_some()),
            _ => None,
        })
    }

    fn heading_that_fits(&self, words: &str) -> Result<String, String> {
        let most = if self.is_translation { LONGEST_TRANSLATED_HEADING } else { LONGEST_HEADING };
        if words.chars().count() > most {
            return Err(format!("`{words}` does not fit: the most is {most} characters"));
        }
        Ok(words.into())
    }

    fn say(&mut self, speaker: Option<&str>, words: Prose) {
        match self.words.speeches.last_mut() {
            Some(speech) if is_one_speech(self.text.kind) => speech.boxes[0].append_line(&words),
            _ => {
                let (number, ticks) = (self.words.speeches.len(), self.next_ticks.take());
                self.text.beats.push(Beat::Say(Speech { number, speaker: speaker.map(speaker::id), ticks }));
                self.words
                    .speeches
                    .push(SpeechWords { speaker: speaker.map(Into::into), boxes: vec![words] });
            }
        }
    }

    /// A bark must be taken in at a glance.
    fn check_bark(&self, speaker: Option<&str>, words: &Prose) -> Result<(), String> {
        let size = self.size();
        if !self.words.speeches.is_empty() {
            Err("a bark is one speech".into())
        } else if speaker.is_none() {
            Err("a bark needs a speaker".into())
        } else if words.boxes(size).len() > 1 {
            Err(format!("a bark must fit one line of {} characters", size.columns))
        } else {
            Ok(())
        }
    }

    /// Reads a line without its `>`.
    fn direct(&mut self, line: &str) -> Result<(), String> {
        let (verb, rest) = line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        match (verb.to_ascii_lowercase().as_str(), self.text.kind) {
            ("timed", TextKind::Plot | TextKind::Credits | TextKind::Bark) => {
                self.next_ticks = Some(grammar::ticks(rest).map_err(|cause| format!("`timed`: {cause}"))?);
            }
            ("card", TextKind::Plot) => {
                let (seconds, words) = rest.split_once(' ').ok_or("write `card SECONDS WORDS`")?;
                let card =
                    Direction::Card { number: self.words.cards.len(), ticks: grammar::ticks(seconds)? };
                self.words.cards.push(self.heading_that_fits(words.trim())?);
                self.text.beats.push(Beat::Direct(card));
            }
            (_, TextKind::Plot) => self.stage(grammar::direction(line)?)?,
            (_, TextKind::Bark) => return Err("a bark takes only `> timed SECONDS`".into()),
            ("title", _) if !rest.is_empty() => self.words.title = Some(self.heading_that_fits(rest)?),
            (_, TextKind::Credits) => return Err("the credits take only `> timed SECONDS`".into()),
            _ => return Err("outside a plot the only direction is `> title WORDS`".into()),
        }
        Ok(())
    }

    fn stage(&mut self, direction: Direction) -> Result<(), String> {
        if let Some(unknown) = direction.refers_to().find(|label| !self.labels.contains(label)) {
            return Err(format!("nothing called `{unknown}` has been put on stage"));
        }
        self.labels.extend(direction.introduces().map(String::from));
        self.text.beats.push(Beat::Direct(direction));
        Ok(())
    }
}

/// Whether all the lines of such a text make one speech, which has no speaker.
fn is_one_speech(kind: TextKind) -> bool {
    kind.is_lesson() || kind == TextKind::Credits
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;

    use super::*;
    use crate::assets::Content;
    use crate::assets::story::Story;
    use crate::game::Script;

    static FONT: LazyLock<Font> = LazyLock::new(|| Content::built_in().looks.font.clone());

    fn problems(source: &str) -> Vec<Problem> {
        Story::default().add(&mut Script::default(), "a.txt", source, &FONT)
    }

    fn section(source: &str) -> (Text, TextWords) {
        let (mut sections, problems) = file("a.txt", source, &FONT);
        assert_eq!(problems, []);
        sections.remove(0)
    }

    #[test]
    fn a_byte_order_mark_crlf_and_letter_case_change_nothing() {
        let plain = section("[plot a]\n> wait 1\nFang: Tap {attack}.\n");
        assert_eq!(section("\u{feff}[PLOT A]\r\n\r\n> WAIT 1\r\nFang: Tap {Attack}.\r\n"), plain);
    }

    #[test]
    fn a_long_speech_is_one_beat_in_several_boxes() {
        let (text, words) = section(&format!("[dialogue a]\nMoth Queen: {}", "hungry ".repeat(30)));
        assert_eq!(
            text.beats,
            [Beat::Say(Speech { number: 0, speaker: Some("moth-queen".into()), ticks: None })]
        );
        assert_eq!(
            (words.speeches[0].speaker.as_deref(), words.speeches[0].boxes.len()),
            (Some("Moth Queen"), 2)
        );
    }

    #[test]
    fn a_colon_in_a_sentence_names_no_speaker() {
        assert_eq!(speaker::split("It began so: once."), (None, "It began so: once."));
    }

    #[test]
    fn every_problem_is_reported_with_its_file_and_line() {
        let source = "[song a]\nla\n[plot b]\n> hide moon\nFang: {jump}\nFang: \u{e000}\n[note B]\nHi\n\
            [plot c]\nHi\n> timed soon\n> timed 2";
        let expected = [
            "a.txt:1: `song` is not a kind of text: use dialogue, bark, note, tip, tutorial, plot or credits",
            "a.txt:4: nothing called `moon` has been put on stage",
            "a.txt:5: `{jump}` is not a control",
            "a.txt:6: the font has no glyph for `\\u{e000}` (U+E000), so a box shows",
            "a.txt:7: `b` is already defined at a.txt:3",
            "a.txt:9: `c` has a `timed` with no speech after it",
            "a.txt:11: `timed`: `soon` is not a number from 0 to 600",
        ];
        assert_eq!(problems(source).iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_bark_is_held_to_one_short_speech_by_a_speaker() {
        let faults = |lines: &str| -> Vec<_> {
            problems(&format!("[bark a]\n{lines}")).iter().map(ToString::to_string).collect()
        };
        assert_eq!(faults(&format!("> timed 2\nFang: {}now", "Run ".repeat(11))), [""; 0]);
        assert_eq!(faults("Fang: Run.\nOnimaru: No."), ["a.txt:3: a bark is one speech"]);
        assert_eq!(faults("Run.")[1], "a.txt:2: a bark needs a speaker");
        let long = faults(&format!("Fang: {}now", "Run ".repeat(12)));
        assert_eq!(long[1], "a.txt:2: a bark must fit one line of 48 characters");
    }

    proptest! {
        #[test]
        fn any_problem_is_on_a_line_of_the_file(
            source in "(\\[plot a\\]\n|> (move|card|picture|actor|timed) |hero |over |[{}*:,\n]|\\PC{0,6}){0,40}",
        ) {
            for problem in problems(&source) {
                prop_assert!(problem.line.is_some_and(|line| (1..=source.lines().count()).contains(&line)));
            }
        }
    }
}
