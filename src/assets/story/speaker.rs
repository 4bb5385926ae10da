//! Tells a speaker's name from the words that follow it, and names the speaker's portrait.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters in a name that is known by its capitals.
const LONGEST_NAME: usize = 20;
/// The most characters in any name.
const LONGEST_MARKED_NAME: usize = 32;
/// The small words that may stand between the capitalised ones of a name.
const PARTICLES: &str = "af al bin da das de degli dei del della dem den der des di do dos du e el et i ibn la las \
    le les los od of the und van von y z ze zu из";
/// The letters with no accent to take off, as a file's name in plain ASCII spells them.
const PLAIN_SPELLINGS: [(char, &str); 9] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('ð', "d"),
    ('ø', "o"),
    ('þ', "th"),
    ('đ', "d"),
    ('ı', "i"),
    ('ł', "l"),
    ('œ', "oe"),
];

/// A name is a few capitalised words before a colon, or whatever stands between `@` and a colon. Any other colon
/// belongs to the sentence.
pub fn split(line: &str) -> (Option<&str>, &str) {
    let named = match line.strip_prefix('@') {
        Some(marked) => split_at_colon(marked),
        None => split_at_colon(line).filter(|&(name, _)| is_name(name)),
    };
    named.map_or((None, line), |(name, words)| (Some(name), words))
}

/// The name and the words of a line that is known to have a speaker.
pub fn split_at_colon(line: &str) -> Option<(&str, &str)> {
    let (name, words) = line.split_once([':', '：'])?;
    let name = name.trim().trim_start_matches('@');
    (1..=LONGEST_MARKED_NAME).contains(&name.chars().count()).then_some((name, words.trim_start()))
}

fn is_name(name: &str) -> bool {
    // Some scripts have no capitals, and `d'Arc` has its own after the apostrophe.
    let is_capitalised = |word: &str| {
        let mut parts = word.split(['\'', '’', '-']);
        parts.any(|part| part.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase()))
    };
    let is_particle = |word: &str| PARTICLES.split_whitespace().any(|particle| particle == word);
    let is_in_names =
        |letter: char| letter.is_alphabetic() || is_combining_mark(letter) || " '’-".contains(letter);
    let mut words = name.split(' ');
    name.chars().count() <= LONGEST_NAME
        && name.chars().all(is_in_names)
        && words.next().into_iter().chain(words.next_back()).all(is_capitalised)
        && words.all(|word| is_capitalised(word) || is_particle(word))
}

/// The id of `Moth Queen` is `moth-queen`, and that of `Żaneta` is `żaneta`.
pub fn id(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

/// The pictures that may be a speaker's portrait, the likelier first: under the id, and under that with no accents.
pub fn portrait_names(id: &str) -> [String; 2] {
    let spelt = |letter: char| match PLAIN_SPELLINGS.iter().find(|&&(odd, _)| odd == letter) {
        Some((_, plain)) => (*plain).to_owned(),
        None => letter.to_string(),
    };
    let plain: String = id.nfd().filter(|&letter| !is_combining_mark(letter)).map(spelt).collect();
    [id, &plain].map(|name| format!("portrait-{name}"))
}
