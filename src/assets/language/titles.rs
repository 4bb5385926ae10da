//! Reads `titles.toml`, which gives a language's words for the titles that maps give in English.

use std::collections::BTreeMap;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::assets::looks::Font;
use crate::assets::reader::FileReader;
use crate::problem::{Problem, line_at};

const FILE: &str = "titles.toml";
const MOST_BYTES: usize = 256 << 10;

/// Each English title with its translation. A folder need not have the file.
pub fn read(folder: &Path, font: &Font, reader: &mut FileReader) -> BTreeMap<String, String> {
    let path = folder.join(FILE);
    if reader.files.size(&path) == 0 {
        return BTreeMap::new();
    }
    let file = reader.files.name(&path);
    let titles = reader.text(&path).and_then(|text| parse(&file, &text));
    let titles = reader.or_report(titles).unwrap_or_default();
    let complaints = titles.iter().filter_map(|(english, title)| Some((english, font.complaint(title)?)));
    reader.problems.extend(
        complaints.map(|(english, complaint)| Problem::warning(&file, format!("\"{english}\": {complaint}"))),
    );
    titles
}

fn parse(file: &str, text: &str) -> Result<BTreeMap<String, String>, Problem> {
    if text.len() > MOST_BYTES {
        return Err(Problem::error(file, format!("the file is over the limit of {} KB", MOST_BYTES >> 10)));
    }
    let titles: BTreeMap<String, String> = toml::from_str(text).map_err(|error| {
        let message = format!("{}: write \"English title\" = \"Yours\"", error.message());
        Problem::error(file, message).at_line(line_at(text, error.span().unwrap_or_default().start))
    })?;
    Ok(titles.into_iter().map(|(english, title)| (english, title.nfc().collect())).collect())
}
