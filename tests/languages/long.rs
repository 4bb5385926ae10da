//! A made-up language: the English, with every line 40% longer.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use glyphbound::assets::Content;

use crate::Folder;

const PADDING: [char; 4] = ['é', 'ñ', 'ö', 'ż'];

pub fn content() -> Content {
    let texts = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/text");
    let mut files = vec![("xx/titles.toml".to_owned(), titles(&texts))];
    for path in fs::read_dir(&texts).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
    {
        let stretch = if path.extension().unwrap() == "ftl" { fluent_line } else { story_line };
        let lines = fs::read_to_string(&path).unwrap().lines().map(|line| stretch(line) + "\n").collect();
        files.push((format!("xx/{}", path.file_name().unwrap().display()), lines));
    }
    Folder::with(files).in_language("xx")
}

/// The Spanish file has every English title.
fn titles(texts: &Path) -> String {
    let spanish: BTreeMap<String, String> =
        toml::from_str(&fs::read_to_string(texts.join("es/titles.toml")).unwrap()).unwrap();
    spanish.keys().map(|title| format!("\"{title}\" = \"{}\"\n", longer(title))).collect()
}

fn fluent_line(line: &str) -> String {
    let is_variant = line.trim_start().starts_with(['[', '*']);
    match line.split_once(if is_variant { "] " } else { " = " }) {
        Some((name, words)) if !line.starts_with('#') => {
            format!("{name}{}{}", if is_variant { "] " } else { " = " }, longer(words))
        }
        _ => line.to_owned(),
    }
}

fn story_line(line: &str) -> String {
    match line.strip_prefix("> title ") {
        Some(title) => format!("> title {}", longer(title)),
        None if line.starts_with(['#', '[', '>']) => line.to_owned(),
        None => longer(line),
    }
}

/// Pads the end of each word, until all that is outside braces is 40% longer.
fn longer(text: &str) -> String {
    let (mut stretched, mut depth, mut seen, mut added) = (String::new(), 0, 0_usize, 0);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        stretched.push(letter);
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        seen += usize::from(depth == 0 && letter != '}');
        if depth == 0 && letter.is_alphabetic() && !letters.peek().is_some_and(|next| next.is_alphabetic()) {
            let wanted = (seen * 2).div_ceil(5);
            stretched.extend((added..wanted).map(|index| PADDING[index % PADDING.len()]));
            added = wanted;
        }
    }
    stretched
}

#[test]
fn it_is_two_fifths_longer_and_leaves_no_line_in_english() {
    assert_eq!(longer("Tap { $key } twice"), "Tapéñ { $key } twiceöż");
    let long = content();
    assert_eq!((long.language_problems(), long.untranslated()), (&[][..], &[][..]));
}
