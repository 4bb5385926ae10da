//! Reads a key whose value is shown to the player.

use unicode_normalization::UnicodeNormalization;

use crate::assets::looks::table::TableReader;

/// One line of at most `longest` characters. An empty one counts as not given.
pub fn words(table: &mut TableReader, key: &str, longest: usize) -> Option<String> {
    let words: String = table.value::<String>(key)?.trim().nfc().collect();
    let count = words.chars().count();
    if count > longest {
        table.reject(key, format!("has {count} characters, but may have at most {longest}"));
        return None;
    }
    if words.chars().any(char::is_control) {
        table.reject(key, "must be one line, with no control characters");
        return None;
    }
    Some(words).filter(|words| !words.is_empty())
}
