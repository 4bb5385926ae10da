//! Finds the words for a line, a spell, an enemy, an action or a setting.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::{IntoEnumIterator, VariantArray};

use super::line::Line;
use crate::assets::looks::Font;
use crate::console::PageKey;
use crate::console::crt::Preset;
use crate::field::Peril;
use crate::game::Setting;
use crate::input::Action;
use crate::problem::Problem;
use crate::rules::words::{Then, Word};
use crate::rules::{EnemyKind, Spell};

pub type Bundle = FluentBundle<FluentResource>;

/// The attributes of a spell's message: what it does at each rank.
const SPELL_RANKS: [&str; 4] = ["does", "first-rune", "second-rune", "third-rune"];

/// What follows a word's id in the names of its message and its attributes.
const WORD_PARTS: [&str; 4] = ["", ".phrase", ".does", ".joke"];

/// What is written of a word that sentences are made of.
#[derive(Clone, Copy, Debug)]
pub struct WordText<'a> {
    pub name: &'a str,
    /// How it reads in a sentence.
    pub phrase: &'a str,
    pub does: &'a str,
    pub joke: &'a str,
}

/// A message or an attribute, formatted with no variables.
#[derive(Clone, PartialEq, Eq)]
pub struct Formatted {
    pub text: String,
    /// What it names that was not there, in Fluent's words. For a built-in message, these are its variables.
    pub wants: Vec<String>,
}

pub struct Wording {
    bundle: Bundle,
    /// Each message and attribute under its name: `spell-flame`, `spell-flame.does`.
    pub(super) lines: BTreeMap<String, Formatted>,
    /// The names of the lines that a folder has changed.
    pub(super) reworded: BTreeSet<String>,
    /// What a translation falls back on.
    english: Option<Arc<Wording>>,
    /// A translation's words for the titles in maps, by their English.
    pub(in crate::assets) titles: BTreeMap<String, String>,
    /// A translation's versions of the pictures that have words in them, by the English picture's name.
    pub(in crate::assets) pictures: BTreeMap<String, PageKey>,
}

impl Wording {
    pub(super) fn new(bundle: Bundle, lines: BTreeMap<String, Formatted>) -> Self {
        let (reworded, english, titles, pictures) = Default::default();
        Self { bundle, lines, reworded, english, titles, pictures }
    }

    pub(super) fn translating(
        english: Arc<Self>,
        bundle: Bundle,
        lines: BTreeMap<String, Formatted>,
    ) -> Self {
        Self { english: Some(english), ..Self::new(bundle, lines) }
    }

    /// Takes the words of these lines. Each that was there before keeps the variables that the game gives it.
    pub(super) fn reword(&mut self, lines: BTreeMap<String, Formatted>) {
        for (name, new) in lines {
            let old = self.lines.entry(name.clone()).or_insert_with(|| new.clone());
            if old.text != new.text {
                old.text = new.text;
                self.reworded.insert(name);
            }
        }
    }

    /// The names of the lines that a translation leaves in English.
    pub(in crate::assets) fn untranslated(&self) -> impl Iterator<Item = String> {
        let names = self.english.iter().flat_map(|english| english.lines.keys());
        names.filter(|&name| !self.lines.contains_key(name)).cloned()
    }

    /// A warning for each line that has letters which the font lacks.
    pub(in crate::assets) fn unwritable(&self, font: &Font, folder: &str) -> Vec<Problem> {
        let complaints =
            self.lines.iter().filter_map(|(name, line)| Some((name, font.complaint(&line.text)?)));
        complaints
            .map(|(name, complaint)| Problem::warning(folder, format!("`{name}`: {complaint}")))
            .collect()
    }

    /// The names that the rules need words for and that no file has.
    pub(super) fn missing(&self) -> impl Iterator<Item = String> {
        let spells = Spell::iter().flat_map(|spell| {
            SPELL_RANKS
                .map(|rank| format!("spell-{spell}.{rank}"))
                .into_iter()
                .chain([format!("spell-{spell}")])
        });
        let dangers =
            EnemyKind::iter().map(enemy_id).chain(Peril::iter().map(|peril| format!("peril-{peril}")));
        let epithets =
            EnemyKind::iter().filter(|kind| kind.is_boss()).map(|boss| format!("boss-{boss}.epithet"));
        let actions = Action::iter().map(|action| format!("action-{action}"));
        let settings =
            Setting::VARIANTS.iter().flat_map(|id| [format!("setting-{id}"), format!("setting-{id}.help")]);
        let tubes = Preset::VARIANTS.iter().flat_map(|id| [format!("tube-{id}"), format!("tube-{id}.help")]);
        let words = Word::all().flat_map(|word| WORD_PARTS.map(|part| format!("word-{word}{part}")));
        let noises = Then::iter().map(|then| format!("word-{then}.noise"));
        spells
            .chain(words)
            .chain(noises)
            .chain(dangers)
            .chain(epithets)
            .chain(actions)
            .chain(settings)
            .chain(tubes)
            .filter(|name| !self.lines.contains_key(name))
    }

    /// The words of a line that has no variables.
    pub(crate) fn line(&self, line: Line) -> &str {
        self.named(line.id())
    }

    /// The words of a line, with these for its variables. Fluent can pick a plural by any that is a number.
    pub(crate) fn say(&self, line: Line, variables: &[(&str, &dyn Display)]) -> String {
        if let Some(english) = self.english.as_ref().filter(|_| !self.lines.contains_key(line.id())) {
            return english.say(line, variables);
        }
        let values: Vec<_> = variables.iter().map(|&(name, value)| (name, value.to_string())).collect();
        let arguments: FluentArgs =
            values.iter().map(|(name, value)| (*name, FluentValue::try_number(value))).collect();
        let pattern = self.bundle.get_message(line.id()).and_then(|message| message.value());
        let said =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()));
        said.unwrap_or_default().into_owned()
    }

    pub fn spell(&self, spell: Spell) -> &str {
        self.named(&format!("spell-{spell}"))
    }

    /// What the spell does, then what each rune adds.
    pub fn spell_ranks(&self, spell: Spell) -> [&str; 4] {
        SPELL_RANKS.map(|rank| self.named(&format!("spell-{spell}.{rank}")))
    }

    pub fn word(&self, word: Word) -> WordText<'_> {
        let [name, phrase, does, joke] = WORD_PARTS.map(|part| self.named(&format!("word-{word}{part}")));
        WordText { name, phrase, does, joke }
    }

    /// What a then spells out as it happens.
    pub fn noise(&self, then: Then) -> &str {
        self.named(&format!("word-{then}.noise"))
    }

    pub fn boss(&self, boss: EnemyKind) -> &str {
        self.enemy(boss)
    }

    /// What a boss is known as, under its name.
    pub fn epithet(&self, boss: EnemyKind) -> &str {
        let own = if let EnemyKind::Own(breed) = boss { breed.shown.epithet.as_str() } else { "" };
        self.named_or(&format!("boss-{boss}.epithet"), own)
    }

    /// What one enemy of a kind is called, or a boss's own name.
    pub fn enemy(&self, kind: EnemyKind) -> &str {
        let own = if let EnemyKind::Own(breed) = kind { breed.shown.name.as_str() } else { "" };
        self.named_or(&enemy_id(kind), own)
    }

    pub fn peril(&self, peril: Peril) -> &str {
        self.named(&format!("peril-{peril}"))
    }

    pub fn action(&self, action: Action) -> &str {
        self.named(&format!("action-{action}"))
    }

    /// A setting's name, and a line on what it does.
    pub fn setting(&self, setting: Setting) -> (&str, &str) {
        (self.named(&format!("setting-{setting}")), self.named(&format!("setting-{setting}.help")))
    }

    /// A tube's name, and a line on how it looks.
    pub fn tube(&self, tube: Preset) -> (&str, &str) {
        (self.named(&format!("tube-{tube}")), self.named(&format!("tube-{tube}.help")))
    }

    /// A game's own class has its words in `cart.toml`, unless a line of that name gives others.
    fn named_or<'a>(&'a self, name: &str, own: &'a str) -> &'a str {
        Some(self.named(name)).filter(|words| !words.is_empty()).unwrap_or(self.title(own))
    }

    /// A title that a map gives to a place, a waystone, a goal or a champion.
    pub fn title<'a>(&'a self, english: &'a str) -> &'a str {
        self.titles.get(english).map_or(english, String::as_str)
    }

    /// The picture of that name, or this language's version of it.
    pub(crate) fn picture(&self, name: &str) -> PageKey {
        self.pictures.get(name).copied().unwrap_or(PageKey::picture(name))
    }

    /// What is printed on the cap of the key or button with that label.
    pub(crate) fn key_cap<'a>(&'a self, label: &'a str) -> &'a str {
        self.find(&format!("cap-{}", label.to_ascii_lowercase())).unwrap_or(label)
    }

    pub(crate) fn knob(&self, id: &str) -> &str {
        self.named(&format!("knob-{id}"))
    }

    /// Loading has seen to it that no name is missing.
    fn named(&self, name: &str) -> &str {
        self.find(name).unwrap_or_default()
    }

    fn find(&self, name: &str) -> Option<&str> {
        self.lines.get(name).map(|line| line.text.as_str()).or_else(|| self.english.as_ref()?.find(name))
    }
}

fn enemy_id(kind: EnemyKind) -> String {
    format!("{}-{kind}", if kind.is_boss() { "boss" } else { "enemy" })
}
