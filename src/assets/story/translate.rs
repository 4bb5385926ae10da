//! Lays a language's texts over the English ones. Only words are taken from it, so it can never change the script.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::text_words::TextWords;
use super::{Story, load, parse};
use crate::assets::files::{Files, has_extension};
use crate::assets::job::pause;
use crate::assets::language_code::LanguageCode;
use crate::assets::looks::Font;
use crate::assets::reader::FileReader;
use crate::game::Script;
use crate::game::script::{Beat, Direction, Text};
use crate::problem::Problem;

/// The most bytes in a language's texts.
const MOST_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
pub struct English<'a> {
    pub script: &'a Script,
    pub story: &'a Story,
}

type Sections = BTreeMap<String, (Text, TextWords)>;

/// The story in that language, and the ids of the texts that are left in English. `edited` are a folder's own files.
///
/// A built-in translation is used only while the English is still what it was made from.
pub async fn translate(
    english: English<'_>,
    code: &LanguageCode,
    edited: &[PathBuf],
    font: &Font,
    reader: &mut FileReader,
) -> (Story, Vec<String>) {
    let built_in = Files::BuiltIn.list(&code.built_in_folder().to_string_lossy(), "txt").unwrap_or_default();
    let sections = if matches!(reader.files.unpainted(), Files::BuiltIn) {
        read(&built_in, english.script, &Sections::new(), font, reader).await
    } else {
        let (stock, mut script) = (load::read_built_in(font).await.unwrap_or_default(), Script::default());
        stock.values().for_each(|(text, _)| script.insert(text.clone()));
        let mut sections =
            read(&built_in, &script, &Sections::new(), font, &mut FileReader::new(&Files::BuiltIn)).await;
        let own = read(edited, english.script, &sections, font, reader).await;
        sections.retain(|id, _| {
            let now = english.script.get(id).zip(english.story.get(id));
            stock.get(id).zip(now).is_some_and(|((text, words), (text_now, words_now))| {
                text.kind == text_now.kind && words.reads_as(words_now)
            })
        });
        sections.extend(own);
        sections
    };
    let mut texts = BTreeMap::new();
    for (id, (text, words)) in sections {
        let Some((original, its_words)) = english.script.get(&id).zip(english.story.get(&id)) else {
            reader.problems.push(words.warning(format!("`{id}` is not a text that the game has")));
            continue;
        };
        let own = staging(&text);
        if !own.is_empty() && own != staging(original) {
            let message = format!("`{id}` has other stage directions than the English, whose are followed");
            reader.problems.push(words.warning(message));
        }
        match misfit((&text, &words), (original, its_words)) {
            Some(fault) => reader.problems.push(words.error(format!("`{id}` {fault}"))),
            None => _ = texts.insert(id, words),
        }
    }
    let mut missing = Vec::new();
    for (id, original) in &english.story.texts {
        let is_whole = texts.get_mut(id).is_some_and(|words| fill_in(words, original));
        if !is_whole && !original.reads_as(&TextWords::default()) {
            missing.push(id.clone());
        }
        texts.entry(id.clone()).or_insert_with(|| original.clone());
    }
    (Story { texts }, missing)
}

/// Passes over copies of the `built_in` texts, since an edited file may be an exported one in which most are as they were.
async fn read(
    paths: &[PathBuf],
    script: &Script,
    built_in: &Sections,
    font: &Font,
    reader: &mut FileReader,
) -> Sections {
    let (mut sections, mut bytes) = (Sections::new(), 0);
    for path in paths.iter().filter(|path| has_extension(path, "txt")) {
        pause().await;
        let (file, source) = (reader.files.name(path), reader.text(path));
        let Some(source) = reader.or_report(source) else { continue };
        bytes += source.len();
        if bytes > MOST_BYTES {
            reader
                .problems
                .push(Problem::error(&file, "it takes the language over the limit of 2 MB in all"));
            break;
        }
        let (found, problems) = parse::translation(&file, &source, font, script);
        reader.problems.extend(problems);
        for (text, words) in found {
            if built_in.get(&text.id).is_some_and(|(_, ours)| ours.reads_as(&words)) {
                continue;
            }
            if let Some((_, first)) = sections.get(&text.id) {
                let message = format!("`{}` is already defined at {}:{}", text.id, first.file, first.line);
                reader.problems.push(words.error(message));
            } else {
                sections.insert(text.id.clone(), (text, words));
            }
        }
    }
    sections
}

/// A text's stage directions, less its cards, which a translation has even if it leaves the rest out.
fn staging(text: &Text) -> Vec<&Beat> {
    let is_staging = |beat: &&Beat| !matches!(beat, Beat::Say(_) | Beat::Direct(Direction::Card { .. }));
    text.beats.iter().filter(is_staging).collect()
}

/// Says why a translated text cannot stand in for the English one, if it cannot.
fn misfit((text, words): (&Text, &TextWords), (original, its_words): (&Text, &TextWords)) -> Option<String> {
    let (speeches, wanted) = (words.speeches.len(), its_words.speeches.len());
    if text.kind != original.kind {
        Some(format!("is a {} in English", format!("{:?}", original.kind).to_lowercase()))
    } else if speeches != wanted {
        Some(format!("must have as many speeches as the English, which has {wanted}, but it has {speeches}"))
    } else {
        words.gapped().err().filter(|_| its_words.gapped().is_ok())
    }
}

/// Gives the words the English title and cards that they lack, and says whether they lacked none.
fn fill_in(words: &mut TextWords, original: &TextWords) -> bool {
    let is_whole =
        words.title.is_some() >= original.title.is_some() && words.cards.len() >= original.cards.len();
    words.title = words.title.take().or_else(|| original.title.clone());
    words.cards.extend(original.cards.iter().skip(words.cards.len()).cloned());
    is_whole
}
