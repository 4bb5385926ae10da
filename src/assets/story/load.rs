//! Reads every file in `levels/text/`. A text that a folder does not define is the built-in one.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Story, TextWords, parse};
use crate::assets::files::Files;
use crate::assets::job::pause;
use crate::assets::looks::Font;
use crate::assets::reader::FileReader;
use crate::game::Script;
use crate::game::script::Text;
use crate::problem::Problem;

const FOLDER: &str = "levels/text";
/// The most bytes in the story, without its comments. Once it is parsed, a byte of it can take a hundred.
const MOST_BYTES: usize = 1 << 20;

/// Of the built-in texts, only those whose ids `is_wanted` accepts are kept. A folder's copy of one, as `export` writes,
/// is no text of the folder's own, and so gives way to one that is.
pub async fn read(
    files: &Files,
    font: &Font,
    is_wanted: impl Fn(&str) -> bool,
    problems: &mut Vec<Problem>,
) -> Result<(Script, Story), Problem> {
    let (mut script, mut story, mut bytes) = (Script::default(), Story::default(), 0);
    let mut paths = files.list(FOLDER, "txt")?;
    let has_folder = !matches!(files.unpainted(), Files::BuiltIn);
    let mut built_in = BTreeMap::new();
    if has_folder {
        built_in = read_built_in(font).await?;
        // A folder that cannot be listed has been refused above.
        let own = files.list_stored(Path::new(FOLDER)).unwrap_or_default();
        paths.retain(|path| own.contains(path));
    }
    for path in paths {
        pause().await;
        let Ok(text) = FileReader::new(files).text(&path).map_err(|problem| problems.push(problem)) else {
            continue;
        };
        let said = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        bytes += said.map(|line| line.len() + 1).sum::<usize>();
        if bytes > MOST_BYTES {
            problems
                .push(Problem::error(&files.name(&path), "it takes the story over the limit of 1 MB in all"));
            break;
        }
        let is_copy = |text: &Text, words: &TextWords| {
            built_in
                .get(&text.id)
                .is_some_and(|(usual, its_words)| usual == text && words.reads_as(its_words))
        };
        problems.extend(story.add_unless(&mut script, (&files.name(&path), &text), font, is_copy));
    }
    story.fill_in(&mut script, built_in.into_values().filter(|(text, _)| is_wanted(&text.id)));
    Ok((script, story))
}

/// Each built-in text, by its id.
pub(super) async fn read_built_in(font: &Font) -> Result<BTreeMap<String, (Text, TextWords)>, Problem> {
    let mut texts = BTreeMap::new();
    for path in Files::BuiltIn.list(FOLDER, "txt")? {
        pause().await;
        let source = FileReader::new(&Files::BuiltIn).text(&path)?;
        let (sections, _) = parse::file(&Files::BuiltIn.name(&path), &source, font);
        texts.extend(sections.into_iter().map(|section| (section.0.id.clone(), section)));
    }
    Ok(texts)
}
