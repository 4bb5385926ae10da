//! Gathers Fluent files into one bundle, and remembers where each message was written.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fluent_bundle::{FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};
use unicode_normalization::UnicodeNormalization;

use super::phrasebook::{Bundle, Formatted};
use crate::assets::job::pause;
use crate::assets::language_code::LanguageCode;
use crate::assets::reader::FileReader;
use crate::problem::{Problem, line_at};

const MOST_BYTES: usize = 256 << 10;
/// The most brackets in one message. Fluent's parser goes one call deeper for each that is open.
const MOST_BRACKETS: usize = 100;

pub struct Gathering {
    pub bundle: Bundle,
    /// The file and the line of each message.
    places: BTreeMap<String, (String, usize)>,
}

impl Gathering {
    /// The language decides how plurals are picked. One that Fluent does not know picks them as English does.
    pub fn new(language: &LanguageCode) -> Self {
        let mut bundle = Bundle::new_concurrent(vec![language.to_string().parse().unwrap_or_default()]);
        // The font has no glyphs for the marks that Fluent would put round each variable.
        bundle.set_use_isolating(false);
        // It gives a prompt as the story writes one.
        let key = bundle.add_function("KEY", |arguments, _| match arguments {
            [FluentValue::String(action)] => format!("{{{action}}}").into(),
            _ => FluentValue::Error,
        });
        key.expect("it is the first function");
        Self { bundle, places: BTreeMap::new() }
    }

    pub async fn add_files(&mut self, paths: &[PathBuf], reader: &mut FileReader) {
        for path in paths {
            let added = reader.text(path).and_then(|text| self.add(&reader.files.name(path), text));
            reader.or_report(added);
            pause().await;
        }
    }

    fn add(&mut self, file: &str, text: String) -> Result<(), Problem> {
        check_size(file, &text)?;
        // macOS types an accent apart from its letter.
        let text = if text.is_ascii() { text } else { text.nfc().collect() };
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            Problem::error(file, &errors[0]).at_line(line_at(resource.source(), errors[0].pos.start))
        })?;
        let lines: BTreeMap<_, _> = (1..)
            .zip(resource.source().lines())
            .filter_map(|(number, line)| Some((message_begun_by(line)?, number)))
            .collect();
        for entry in resource.entries() {
            if let Entry::Message(Message { id, .. }) = entry {
                self.places.insert(id.name.into(), (file.into(), lines.get(id.name).copied().unwrap_or(1)));
            }
        }
        self.bundle.add_resource_overriding(resource);
        Ok(())
    }

    /// A problem on the line of a message, or of the message that has that attribute.
    pub fn problem(&self, name: &str, in_file: impl FnOnce(&str) -> Problem) -> Option<Problem> {
        let (file, line) = self.places.get(name.split('.').next().unwrap_or(name))?;
        Some(in_file(file).at_line(*line))
    }

    pub fn format(&self) -> BTreeMap<String, Formatted> {
        let mut formatted = BTreeMap::new();
        for (id, message) in self.places.keys().filter_map(|id| Some((id, self.bundle.get_message(id)?))) {
            let attributes = message.attributes().map(|part| (format!("{id}.{}", part.id()), part.value()));
            for (name, pattern) in
                message.value().map(|value| (id.clone(), value)).into_iter().chain(attributes)
            {
                let mut errors = Vec::new();
                let text = self.bundle.format_pattern(pattern, None, &mut errors).into_owned();
                formatted.insert(
                    name,
                    Formatted { text, wants: errors.iter().map(ToString::to_string).collect() },
                );
            }
        }
        formatted
    }
}

fn check_size(file: &str, text: &str) -> Result<(), Problem> {
    if text.len() > MOST_BYTES {
        return Err(Problem::error(file, format!("the file is over the limit of {} KB", MOST_BYTES >> 10)));
    }
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        brackets =
            line.matches(['{', '(']).count() + if message_begun_by(line).is_some() { 0 } else { brackets };
        if brackets > MOST_BRACKETS {
            return Err(Problem::error(file, format!("a message may open at most {MOST_BRACKETS} brackets"))
                .at_line(number));
        }
    }
    Ok(())
}

fn message_begun_by(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    let is_id =
        !id.is_empty() && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    is_id.then_some(id)
}
