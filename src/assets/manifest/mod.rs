//! Reads `cart.toml`, which makes a folder a game of its own and adds classes of enemy.

mod classes;
mod keys;

use std::path::Path;
use std::sync::Arc;

use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use super::files::{Files, stem};
use super::looks::table::{LineIndex, TableReader};
use super::mention::Mention;
use super::reader::FileReader;
use crate::problem::{Problem, Severity};
use crate::rules::{EnemyKind, Gift};

/// Where the file is among the assets.
pub const FILE: &str = "cart.toml";
const MOST_BYTES: u64 = 256 << 10;
/// The most characters in a title or an author's name, and in a tagline.
pub const LONGEST_TITLE: usize = 40;
const LONGEST_TAGLINE: usize = 60;
const MOST_GIFTS: usize = 100;
/// The shortest id is longer than any name that Windows keeps for a device.
const ID_LENGTH: std::ops::RangeInclusive<usize> = 8..=64;

/// The default is that of a folder with no such file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    /// With a `start`, there is always one: the folder's name, if the file gives none.
    pub title: Option<String>,
    pub author: Option<String>,
    pub tagline: Option<String>,
    /// The map on which a new game begins. With one, the folder is a game of its own.
    pub start: Option<String>,
    pub id: Option<String>,
    pub gifts: Vec<Gift>,
    /// The classes of enemy that it adds.
    pub classes: Arc<[EnemyKind]>,
    /// What it names in other files.
    pub(super) mentions: Vec<Mention>,
    /// The line on which `start` is given.
    pub(super) start_line: Option<usize>,
}

impl Manifest {
    /// The name of the folder that keeps the saves of a game of its own. It is safe on every system.
    pub fn game_id(&self) -> Option<String> {
        self.start.as_ref()?;
        let [title, author] = [&self.title, &self.author].map(|text| text.as_deref().unwrap_or_default());
        Some(self.id.clone().unwrap_or_else(|| id_for(title, author)))
    }

    /// The folder's file, whose faults are left with `reader`.
    pub(super) fn read(reader: &mut FileReader) -> Self {
        let path = Path::new(FILE);
        let (file, size) = (reader.files.name(path), reader.files.size(path));
        // It is asked for even if it is missing, so that its coming is noticed.
        let text = match reader.text(path) {
            Err(_) if reader.files.entry(path).is_none() => return Self::default(),
            _ if size > MOST_BYTES => {
                Err(Problem::error(&file, format!("the file is over the limit of {} KB", MOST_BYTES >> 10)))
            }
            text => text,
        };
        let Some(text) = reader.or_report(text) else { return Self::default() };
        let (mut manifest, problems) = Self::parse(&file, &text);
        reader.problems.extend(problems);
        if manifest.start.is_some() && manifest.title.is_none() {
            manifest.title = Some(folder_name(&reader.files));
        }
        manifest
    }

    /// Reads `text`, which messages call `file`. Whatever is faulty is left out.
    pub fn parse(file: &str, text: &str) -> (Self, Vec<Problem>) {
        let (lines, nothing) =
            (LineIndex::new(file, text).with_unknown_keys(Severity::Warning), DeTable::new());
        let table = match DeTable::parse(text) {
            Ok(table) => table,
            Err(error) => {
                return (
                    Self::default(),
                    vec![lines.error(error.span().map(|span| span.start), error.message())],
                );
            }
        };
        let mut root = TableReader::root(&lines, table.get_ref(), &nothing);
        let manifest = Self::read_keys(&mut root);
        (Self { mentions: lines.take_mentions(), ..manifest }, root.finish())
    }

    fn read_keys(root: &mut TableReader) -> Self {
        Self {
            title: keys::words(root, "title", LONGEST_TITLE),
            author: keys::words(root, "author", LONGEST_TITLE),
            tagline: keys::words(root, "tagline", LONGEST_TAGLINE),
            start: root.value::<String>("start").map(|start| map_name(&start).into()),
            id: id(root),
            gifts: gifts(root),
            classes: root.table("enemies", classes::read).unwrap_or_default().into(),
            mentions: Vec::new(),
            start_line: root.place_of("start").line,
        }
    }

    /// All that it says, beyond the maps, that can change how a replay plays.
    pub(super) fn digest(&self) -> Option<u64> {
        let says_any = self.start.is_some() || !self.gifts.is_empty();
        says_any.then(|| xxh3_64(format!("{:?} {:?}", self.start, self.gifts).as_bytes()))
    }
}

/// The name of the folder, or of the file that stands for one, as a title.
fn folder_name(files: &Files) -> String {
    let Some((storage, top)) = files.stored(Path::new("")) else { return String::new() };
    let name = match storage.canonical(&top) {
        Ok(folder) => folder.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        Err(_) => stem(&top),
    };
    name.nfc().filter(|letter| !letter.is_control()).take(LONGEST_TITLE).collect::<String>().trim().into()
}

/// People write a map's file where its name is wanted.
fn map_name(start: &str) -> &str {
    let name = start.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let is_extension =
        |extension: &str| ["tmx", "tmj"].iter().any(|known| known.eq_ignore_ascii_case(extension));
    name.rsplit_once('.').filter(|(_, extension)| is_extension(extension)).map_or(name, |(stem, _)| stem)
}

fn id(root: &mut TableReader) -> Option<String> {
    let id = root.value::<String>("id")?.to_ascii_lowercase();
    if !ID_LENGTH.contains(&id.len())
        || !id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    {
        root.reject("id", format!("must be {} to {} of a-z, 0-9 and -", ID_LENGTH.start(), ID_LENGTH.end()));
        return None;
    }
    Some(id)
}

/// The title, as far as plain letters can spell it, and a digest that tells it from any other game's.
fn id_for(title: &str, author: &str) -> String {
    const MOST_LETTERS: usize = 32;
    let plain: String = title.to_lowercase().nfd().filter(char::is_ascii).take(MOST_LETTERS).collect();
    let digest = format!("{:012x}", xxh3_64(format!("{title}\n{author}").as_bytes()) >> 16);
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words.chain([digest.as_str()])).join("-")
}

fn gifts(root: &mut TableReader) -> Vec<Gift> {
    let names: Vec<String> = root.value("give").unwrap_or_default();
    if names.len() > MOST_GIFTS {
        root.reject("give", format!("has more than the limit of {MOST_GIFTS} items"));
        return Vec::new();
    }
    let gifts: Result<Vec<Gift>, _> = names.iter().map(|name| name.parse()).collect();
    let gifts = gifts.and_then(|gifts| Gift::check_together(&gifts).map(|()| gifts));
    gifts.map_err(|fault| root.reject("give", format!("is wrong: {fault}"))).unwrap_or_default()
}
