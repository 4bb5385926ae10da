//! Reads one text file into sections, noting every problem with its line.

use super::words::nearest_glyphs;
use super::{Beat, Direction, HERO_LABEL, Place, Problem, Speech, Text, TextKind, Words};

const LONGEST_NAME: usize = 20;
const LONGEST_HEADING: usize = 36;

pub fn file(file: &str, source: &str) -> (Vec<Text>, Vec<Problem>) {
    let mut reader = Reader::default();
    for (index, line) in source.trim_start_matches('\u{feff}').lines().enumerate() {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            let place = Place { file: file.into(), line: index + 1 };
            if let Err(message) = reader.line(line, &place) {
                reader.problems.push(Problem::error(place, message));
            }
        }
    }
    reader.close_section();
    (reader.texts, reader.problems)
}

#[derive(Default)]
struct Reader {
    texts: Vec<Text>,
    problems: Vec<Problem>,
    open: Option<Text>,
    /// What the open plot has put on stage so far.
    labels: Vec<String>,
    /// Set under a faulty heading, whose lines should not each be a problem of their own.
    skipping: bool,
}

impl Reader {
    fn line(&mut self, line: &str, place: &Place) -> Result<(), String> {
        let (line, missing) = nearest_glyphs(line);
        if let Some(letter) = missing.first() {
            let message = format!("the font has nothing like U+{:04X}", u32::from(*letter));
            self.problems.push(Problem::warning(place.clone(), message));
        }
        if let Some(heading) = line.strip_prefix('[') {
            return self.heading(heading, place);
        }
        let Some(text) = &mut self.open else {
            let stray = "text must follow a heading such as `[dialogue forest.elder]`";
            return if self.skipping { Ok(()) } else { Err(stray.into()) };
        };
        if let Some(direction) = line.strip_prefix('>') {
            return direct(text, &mut self.labels, direction.trim());
        }
        let (speaker, words) = match text.kind {
            TextKind::Tutorial | TextKind::Credits => (None, line.as_str()),
            TextKind::Dialogue | TextKind::Note | TextKind::Plot => split_speaker(&line),
        };
        let words = Words::parse(words)?;
        if words.longest_word() > text.kind.text_box().columns {
            self.problems.push(Problem::warning(place.clone(), "a word is too long for its box".into()));
        }
        match text.beats.last_mut() {
            Some(Beat::Say(page)) if text.kind == TextKind::Tutorial => page.words.append_line(&words),
            _ => text.beats.push(Beat::Say(Speech { speaker: speaker.map(Into::into), words })),
        }
        Ok(())
    }

    fn heading(&mut self, heading: &str, place: &Place) -> Result<(), String> {
        self.close_section();
        self.skipping = true;
        let words: Vec<_> = heading.strip_suffix(']').unwrap_or_default().split_whitespace().collect();
        let [kind, id] = words[..] else { return Err("a heading is `[KIND ID]`".into()) };
        let kinds = "dialogue, tutorial, note, plot or credits";
        let kind = kind.parse().map_err(|_| format!("`{kind}` is not a kind of text: use {kinds}"))?;
        let id = id.to_ascii_lowercase();
        self.open = Some(Text { id, kind, title: None, beats: Vec::new(), place: place.clone() });
        self.labels = vec![HERO_LABEL.into()];
        Ok(())
    }

    /// Cuts the open section's speeches into boxes and keeps it.
    fn close_section(&mut self) {
        let Some(mut text) = self.open.take() else { return };
        for beat in std::mem::take(&mut text.beats) {
            match beat {
                Beat::Say(Speech { speaker, words }) => {
                    let pages = words.pages(text.kind.text_box()).into_iter();
                    text.beats
                        .extend(pages.map(|words| Beat::Say(Speech { speaker: speaker.clone(), words })));
                }
                Beat::Direct(_) => text.beats.push(beat),
            }
        }
        let fault = match text.beats.len() {
            0 if text.title.is_none() => Some("is empty"),
            2.. if text.kind == TextKind::Tutorial => Some("does not fit one box"),
            _ => None,
        };
        if let Some(fault) = fault {
            self.problems.push(Problem::warning(text.place.clone(), format!("`{}` {fault}", text.id)));
        }
        self.texts.push(text);
    }
}

fn direct(text: &mut Text, labels: &mut Vec<String>, line: &str) -> Result<(), String> {
    if text.kind != TextKind::Plot {
        return match line.split_once(' ') {
            Some((verb, title)) if verb.eq_ignore_ascii_case("title") => {
                text.title = Some(heading_that_fits(title.trim())?.into());
                Ok(())
            }
            _ => Err("outside a plot the only direction is `> title WORDS`".into()),
        };
    }
    let direction = Direction::parse(line)?;
    if let Direction::Card { words, .. } = &direction {
        heading_that_fits(words)?;
    }
    if let Some(unknown) = direction.refers_to().find(|label| !labels.contains(label)) {
        return Err(format!("nothing called `{unknown}` has been put on stage"));
    }
    labels.extend(direction.introduces().map(String::from));
    text.beats.push(Beat::Direct(direction));
    Ok(())
}

fn heading_that_fits(words: &str) -> Result<&str, String> {
    if words.len() > LONGEST_HEADING {
        return Err(format!("`{words}` does not fit: the most is {LONGEST_HEADING} characters"));
    }
    Ok(words)
}

/// A name is a few capitalised words before a colon. Any other colon belongs to the sentence.
fn split_speaker(line: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| {
        name.len() <= LONGEST_NAME
            && name.chars().all(|letter| letter.is_ascii_alphabetic() || letter == ' ')
            && name.split(' ').all(|word| word.starts_with(|letter: char| letter.is_ascii_uppercase()))
    };
    match line.split_once(':') {
        Some((name, words)) if is_name(name) => (Some(name), words.trim_start()),
        _ => (None, line),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Script;
    use super::*;

    fn problems(source: &str) -> Vec<String> {
        Script::default().add("a.txt", source).iter().map(ToString::to_string).collect()
    }

    fn beats(source: &str) -> Vec<Beat> {
        let (mut texts, problems) = file("a.txt", source);
        assert_eq!(problems, []);
        texts.remove(0).beats
    }

    #[test]
    fn a_byte_order_mark_crlf_and_letter_case_change_nothing() {
        let plain = beats("[plot a]\n> wait 1\nFang: Tap {attack}.\n");
        assert_eq!(beats("\u{feff}[PLOT A]\r\n\r\n> WAIT 1\r\nFang: Tap {Attack}.\r\n"), plain);
    }

    #[test]
    fn a_long_speech_turns_through_boxes_of_the_same_speaker() {
        let beats = beats(&format!("[dialogue a]\nMoth Queen: {}", "hungry ".repeat(30)));
        assert_eq!(beats.len(), 2);
        for beat in beats {
            let Beat::Say(page) = beat else { panic!("not a speech") };
            assert_eq!(page.portrait().as_deref(), Some("portrait-moth-queen"));
        }
    }

    #[test]
    fn a_colon_in_a_sentence_names_no_speaker() {
        assert_eq!(split_speaker("It began so: once."), (None, "It began so: once."));
    }

    #[test]
    fn every_problem_is_reported_with_its_file_and_line() {
        let source = "[song a]\nla\n[plot b]\n> hide moon\nFang: {jump}\nFang: \u{e000}\n[note B]\nHi";
        let expected = [
            "a.txt:1: `song` is not a kind of text: use dialogue, tutorial, note, plot or credits",
            "a.txt:4: nothing called `moon` has been put on stage",
            "a.txt:5: `{jump}` is not a control",
            "a.txt:6: the font has nothing like U+E000",
            "a.txt:7: `b` is already defined at a.txt:3",
        ];
        assert_eq!(problems(source), expected);
    }

    proptest! {
        #[test]
        fn any_problem_is_on_a_line_of_the_file(
            source in "(\\[plot a\\]\n|> (move|card|picture|actor) |hero |over |[{}*:,\n]|\\PC{0,6}){0,40}",
        ) {
            for problem in Script::default().add("a.txt", &source) {
                prop_assert!((1..=source.lines().count()).contains(&problem.place.line));
            }
        }
    }
}
