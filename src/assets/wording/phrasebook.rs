//! Finds the words for a line, a spell, an enemy, an action or a setting.

use std::collections::BTreeMap;
use std::fmt::Display;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::{IntoEnumIterator, VariantArray};

use super::line::Line;
use crate::field::Peril;
use crate::game::Setting;
use crate::input::Action;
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

pub struct Wording {
    bundle: Bundle,
    /// Each message and attribute, formatted once, under its name: `spell-flame`, `spell-flame.does`.
    formatted: BTreeMap<String, String>,
}

impl Wording {
    pub(super) fn new(bundle: Bundle, formatted: BTreeMap<String, String>) -> Self {
        Self { bundle, formatted }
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
        let words = Word::all().flat_map(|word| WORD_PARTS.map(|part| format!("word-{word}{part}")));
        let noises = Then::iter().map(|then| format!("word-{then}.noise"));
        spells
            .chain(words)
            .chain(noises)
            .chain(dangers)
            .chain(epithets)
            .chain(actions)
            .chain(settings)
            .filter(|name| !self.formatted.contains_key(name))
    }

    /// Each name, with its words.
    pub(in crate::assets) fn all(&self) -> impl Iterator<Item = (&String, &String)> {
        self.formatted.iter()
    }

    /// The words of a line that has no variables.
    pub(crate) fn line(&self, line: Line) -> &str {
        self.named(line.id())
    }

    /// The words of a line, with these for its variables. Fluent can pick a plural by any that is a number.
    pub(crate) fn say(&self, line: Line, variables: &[(&str, &dyn Display)]) -> String {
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

    /// A game's own class has its words in `cart.toml`, unless a line of that name gives others.
    fn named_or<'a>(&'a self, name: &str, own: &'a str) -> &'a str {
        Some(self.named(name)).filter(|words| !words.is_empty()).unwrap_or(own)
    }

    /// Loading has seen to it that no name is missing.
    fn named(&self, name: &str) -> &str {
        self.formatted.get(name).map_or("", String::as_str)
    }
}

fn enemy_id(kind: EnemyKind) -> String {
    format!("{}-{kind}", if kind.is_boss() { "boss" } else { "enemy" })
}
