//! Reads every file in `levels/text/`. A text that a folder does not define is the built-in one.

use std::path::Path;

use super::Story;
use crate::assets::files::Files;
use crate::assets::job::pause;
use crate::assets::looks::Font;
use crate::assets::reader::FileReader;
use crate::game::Script;
use crate::problem::Problem;

const FOLDER: &str = "levels/text";
/// The most bytes in the story, without its comments. Once it is parsed, a byte of it can take a hundred.
const MOST_BYTES: usize = 1 << 20;

pub async fn read(
    files: &Files,
    font: &Font,
    problems: &mut Vec<Problem>,
) -> Result<(Script, Story), Problem> {
    let (mut script, mut story, mut bytes) = (Script::default(), Story::default(), 0);
    let mut paths = files.list(FOLDER, "txt")?;
    let has_folder = !matches!(files, Files::BuiltIn);
    if has_folder {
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
        problems.extend(story.add(&mut script, &files.name(&path), &text, font));
    }
    if has_folder {
        for path in Files::BuiltIn.list(FOLDER, "txt")? {
            pause().await;
            let text = FileReader::new(&Files::BuiltIn).text(&path)?;
            story.fill_in(&mut script, &Files::BuiltIn.name(&path), &text, font);
        }
    }
    Ok((script, story))
}
