//! Reads `levels/text/` into the script.

use xxhash_rust::xxh3::Xxh3;

use super::files::Files;
use super::job::pause;
use super::reader::Reader;
use crate::game::Script;
use crate::problem::Problem;

/// The most bytes in the story, without its comments. Once it is parsed, a byte of it can take a hundred.
const MOST_BYTES: usize = 1 << 20;

pub async fn read(files: &Files, digest: &mut Xxh3, problems: &mut Vec<Problem>) -> Result<Script, Problem> {
    let (mut script, mut bytes) = (Script::default(), 0);
    for path in files.list("levels/text", "txt")? {
        pause().await;
        let Ok(text) = Reader::new(files).text(&path).map_err(|problem| problems.push(problem)) else {
            continue;
        };
        let said = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        bytes += said.map(|line| line.len() + 1).sum::<usize>();
        if bytes > MOST_BYTES {
            problems
                .push(Problem::error(&files.name(&path), "it takes the story over the limit of 1 MB in all"));
            break;
        }
        text.lines().for_each(|line| digest.update(line.as_bytes()));
        problems.extend(script.add(&files.name(&path), &text).into_iter().map(|problem| Problem {
            severity: problem.severity,
            file: problem.place.file,
            line: Some(problem.place.line),
            message: problem.message,
        }));
    }
    Ok(script)
}
