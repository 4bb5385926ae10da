//! Reads the built-in Fluent files, and then a folder's over them, message by message.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fluent_bundle::{FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};

use super::phrasebook::{Bundle, Wording};
use crate::assets::files::Files;
use crate::assets::reader::FileReader;
use crate::problem::Problem;

const FOLDER: &str = "levels/text";
const MOST_BYTES: usize = 256 << 10;
/// The most brackets in one message. Fluent's parser goes one call deeper for each that is open.
const MOST_BRACKETS: usize = 100;

pub fn list(files: &Files) -> Result<Vec<PathBuf>, Problem> {
    files.list(FOLDER, "ftl")
}

pub fn read(paths: &[PathBuf], reader: &mut FileReader) -> Wording {
    let mut draft = Gathering::new();
    let mut built_in = FileReader::new(&Files::BuiltIn);
    draft.add_files(&list(&Files::BuiltIn).unwrap_or_default(), &mut built_in);
    let usual = draft.format();
    draft.add_files(&edited(paths, reader, &mut built_in), reader);
    let formatted = draft.format();
    for (name, Formatted { wants, .. }) in &formatted {
        let Some((file, line)) = draft.places.get(name.split('.').next().unwrap_or(name)) else { continue };
        let problem = match usual.get(name) {
            None => Some(Problem::warning(file, format!("`{name}` is not a line that the game shows"))),
            Some(usual) => wants
                .iter()
                .find(|want| !usual.wants.contains(want))
                .map(|want| Problem::error(file, format!("`{name}`: {want}"))),
        };
        reader.problems.extend(problem.map(|problem| problem.at_line(*line)));
    }
    // A message that is replaced with no attributes keeps the built-in ones.
    let texts = usual.into_iter().chain(formatted).map(|(name, formatted)| (name, formatted.text));
    let wording = Wording::new(draft.bundle, texts.collect());
    let file = reader.files.name(&PathBuf::from(FOLDER).join("rules.ftl"));
    reader
        .problems
        .extend(wording.missing().map(|name| Problem::error(&file, format!("`{name}` is missing"))));
    wording
}

/// The files that are not just the built-in ones. Those of the writer's own naming come last, to outrank the rest.
fn edited(paths: &[PathBuf], reader: &mut FileReader, built_in: &mut FileReader) -> Vec<PathBuf> {
    let is_edited = |path: &&PathBuf| !reader.text(path).is_ok_and(|text| built_in.text(path) == Ok(text));
    let mut edited: Vec<_> = paths.iter().filter(is_edited).cloned().collect();
    edited.sort_by_key(|path| Files::BuiltIn.size(path) == 0);
    edited
}

/// A message or an attribute, formatted with no variables.
struct Formatted {
    text: String,
    /// What it names that was not there, in Fluent's words. For a built-in message, these are its variables.
    wants: Vec<String>,
}

struct Gathering {
    bundle: Bundle,
    /// The file and the line of each message.
    places: BTreeMap<String, (String, usize)>,
}

impl Gathering {
    fn new() -> Self {
        let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("English is a language")]);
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

    fn add_files(&mut self, paths: &[PathBuf], reader: &mut FileReader) {
        for path in paths {
            let added = reader.text(path).and_then(|text| self.add(&reader.files.name(path), text));
            reader.or_report(added);
        }
    }

    fn add(&mut self, file: &str, text: String) -> Result<(), Problem> {
        check_size(file, &text)?;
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

    fn format(&self) -> BTreeMap<String, Formatted> {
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

fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}
