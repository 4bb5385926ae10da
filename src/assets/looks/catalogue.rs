//! The whole of the looks file, with every name resolved, so that drawing only indexes.

use std::ops::Index;

use enum_map::EnumMap;
use rustc_hash::FxHashSet;
use toml::de::DeTable;

use super::animation::Animation;
use super::art::Art;
use super::cutter::{Cutter, PageSupply};
use super::enemies::EnemyLook;
use super::font::Font;
use super::heroes::{HeroLook, PowerLook};
use super::oni::OniLook;
use super::projectiles::ProjectileLook;
use super::props::{PropLook, PropLooks, VillagerLook};
use super::spells::SpellLook;
use super::table::{LineIndex, TableReader};
use super::words::{ThenLook, WordLook};
use crate::console::{Charset, PageKey};
use crate::level::{ThingKind, Villager};
use crate::problem::Problem;
use crate::rules::oni::OniKind;
use crate::rules::words::{Then, Word};
use crate::rules::{EnemyKind, Form, Power, Projectile, Spell};

/// Where the file is among the assets.
pub const FILE: &str = "charset/looks.toml";
pub(super) const BUILT_IN: &str = include_str!("../../../charset/looks.toml");
/// Twenty times the built-in file. Parsed, a byte of it can take a hundred.
const MOST_BYTES: usize = 1 << 20;

/// How everything looks and sounds. Each list has a row for every variant of its enum, in their order.
#[derive(Clone, Debug)]
pub struct Looks {
    pub font: Font,
    animations: Vec<Animation>,
    heroes: EnumMap<Form, HeroLook>,
    powers: Vec<PowerLook>,
    spells: Vec<SpellLook>,
    words: EnumMap<Word, WordLook>,
    thens: Vec<ThenLook>,
    enemies: Vec<EnemyLook>,
    projectiles: Vec<ProjectileLook>,
    villagers: Vec<VillagerLook>,
    props: PropLooks,
    oni: Vec<OniLook>,
    pages: FxHashSet<PageKey>,
}

impl Looks {
    pub fn hero(&self, form: Form) -> &HeroLook {
        &self.heroes[form]
    }

    pub fn power(&self, power: Power) -> &PowerLook {
        &self.powers[power as usize]
    }

    pub fn spell(&self, spell: Spell) -> &SpellLook {
        &self.spells[spell as usize]
    }

    pub fn word(&self, word: Word) -> &WordLook {
        &self.words[word]
    }

    pub fn then(&self, then: Then) -> &ThenLook {
        &self.thens[then as usize]
    }

    pub fn enemy(&self, kind: EnemyKind) -> &EnemyLook {
        &self.enemies[kind as usize]
    }

    pub fn projectile(&self, projectile: Projectile) -> &ProjectileLook {
        &self.projectiles[projectile as usize]
    }

    pub fn villager(&self, who: Villager) -> &VillagerLook {
        &self.villagers[who as usize]
    }

    /// The look of a thing in a map, if it is a prop.
    pub fn prop(&self, kind: &ThingKind) -> Option<PropLook<'_>> {
        self.props.of(kind)
    }

    pub fn oni(&self, kind: OniKind) -> &OniLook {
        &self.oni[kind as usize]
    }

    /// Whether any row names this page or picture.
    pub fn draws_from(&self, page: PageKey) -> bool {
        self.pages.contains(&page)
    }

    /// Keeps the built-in poses off any hero whose own pages are among the `repainted`.
    pub(in crate::assets) fn drop_stale_moves(&mut self, repainted: &FxHashSet<PageKey>) {
        for hero in self.heroes.values_mut() {
            hero.drop_stale_moves(|page| repainted.contains(&page));
        }
    }

    /// Reads `text`, which messages call `file`. Any row that it lacks is the built-in one.
    ///
    /// Unless `is_charset_whole`, some page could not be read, and so a row that names no page is not blamed.
    pub(in crate::assets) fn read(
        file: &str,
        text: &str,
        charset: &Charset,
        is_charset_whole: bool,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let built_in = if text == BUILT_IN { "" } else { BUILT_IN };
        Self::read_over(
            built_in,
            file,
            text,
            Cutter::new(&PageSupply::new(charset, is_charset_whole)),
            problems,
        )
    }

    pub(super) fn read_over(
        built_in: &str,
        file: &str,
        text: &str,
        cutter: Cutter,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let lines = LineIndex::new(file, text);
        let own = parse(text, &lines).map_err(|problem| problems.push(problem)).unwrap_or_default();
        let built_in = parse(built_in, &lines).unwrap_or_default();
        let mut root = TableReader::root(&lines, &own, &built_in);
        let looks = Self::read_sections(&mut root, cutter);
        problems.extend(root.finish());
        looks
    }

    fn read_sections(root: &mut TableReader, cutter: Cutter) -> Self {
        Self {
            heroes: root.section("heroes", |section| {
                EnumMap::from_fn(|form: Form| {
                    section.row(&form.to_string(), |row| HeroLook::read(row, cutter))
                })
            }),
            powers: root.section_of("powers", |row, _: Power| PowerLook::read(row, cutter)),
            spells: root.section_of("spells", |row, spell| SpellLook::read(row, cutter, spell)),
            words: root.section("words", |section| {
                EnumMap::from_fn(|word: Word| {
                    section.row(&word.to_string(), |row| WordLook::read(row, cutter))
                })
            }),
            thens: root.section_of("thens", |row, _: Then| ThenLook::read(row)),
            enemies: root.section_of("enemies", |row, _: EnemyKind| EnemyLook::read(row, cutter)),
            projectiles: root
                .section_of("projectiles", |row, _: Projectile| ProjectileLook::read(row, cutter)),
            villagers: root.section_of("villagers", |row, _: Villager| VillagerLook::read(row, cutter)),
            props: root.section("props", |section| PropLooks::read(section, cutter)),
            oni: root.section_of("oni", |row, kind| OniLook::read(row, cutter, kind)),
            font: root.section("font", |section| Font::read(section, cutter)),
            animations: root.section_of("animations", |row, art: Art| {
                Animation::read(row, cutter).of_at_least(art.fewest_frames(), row)
            }),
            pages: cutter.supply.named.take(),
        }
    }
}

impl Index<Art> for Looks {
    type Output = Animation;

    fn index(&self, art: Art) -> &Animation {
        &self.animations[art as usize]
    }
}

fn parse<'t>(text: &'t str, lines: &LineIndex) -> Result<DeTable<'t>, Problem> {
    if text.len() > MOST_BYTES {
        return Err(lines.error(None, format!("the file is over the limit of {} MB", MOST_BYTES >> 20)));
    }
    let parsed = DeTable::parse(text).map(toml::Spanned::into_inner);
    parsed.map_err(|error| lines.error(error.span().map(|span| span.start), error.message()))
}
