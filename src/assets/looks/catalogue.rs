//! The whole of the looks file, with every name resolved, so that drawing only indexes.

use std::ops::Index;

use enum_map::EnumMap;
use rustc_hash::FxHashSet;
use strum::IntoEnumIterator;
use toml::de::DeTable;

use super::animation::Animation;
use super::art::Art;
use super::cue::Music;
use super::cutter::{Cutter, PageSupply};
use super::enemies::EnemyLook;
use super::font::Font;
use super::frame::Sequence;
use super::heroes::{HeroLook, PowerLook};
use super::oni::OniLook;
use super::projectiles::ProjectileLook;
use super::props::{PropLook, PropLooks, VillagerLook};
use super::rows::OpenRows;
use super::spells::SpellLook;
use super::table::{LineIndex, TableReader};
use super::words::{ThenLook, WordLook};
use crate::assets::flipbook::Flipbook;
use crate::assets::job::in_a_step;
use crate::assets::mention::{Mention, NameKind};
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
    enemies: OpenRows<EnemyLook>,
    projectiles: OpenRows<ProjectileLook>,
    villagers: OpenRows<VillagerLook>,
    props: PropLooks,
    oni: Vec<OniLook>,
    pages: FxHashSet<PageKey>,
    /// The rows that are not built in, and where each is.
    pub(in crate::assets) added: Vec<Mention>,
    /// The tunes and effects that the rows name.
    pub(in crate::assets) mentions: Vec<Mention>,
    sequences: Vec<Sequence>,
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
        let own = if let EnemyKind::Own(breed) = kind { self.enemy_named(&breed.shown.look) } else { None };
        own.unwrap_or_else(|| self.enemies.built_in(kind.index()))
    }

    pub fn enemy_named(&self, row: &str) -> Option<&EnemyLook> {
        self.enemies.named(row)
    }

    /// The look of all that an enemy fires, if its class gives one.
    pub fn bullets_of(&self, kind: EnemyKind) -> Option<&ProjectileLook> {
        let EnemyKind::Own(breed) = kind else { return None };
        self.projectiles.named(breed.shown.bullet_look.as_ref()?)
    }

    /// The tune of a boss's fight.
    pub fn music_of(&self, boss: EnemyKind) -> Music {
        let own = if let EnemyKind::Own(breed) = boss { breed.shown.music.as_ref() } else { None };
        own.and_then(|name| name.parse().ok()).map_or(self.enemy(boss).music, Music::named)
    }

    pub fn projectile(&self, projectile: Projectile) -> &ProjectileLook {
        self.projectiles.built_in(projectile as usize)
    }

    /// One who has no row, which loading has warned of, looks like the first who has.
    pub fn villager(&self, who: Villager) -> &VillagerLook {
        self.villager_named(who.name()).unwrap_or(self.villagers.built_in(0))
    }

    pub fn villager_named(&self, row: &str) -> Option<&VillagerLook> {
        self.villagers.named(row)
    }

    /// The names of the rows of one of the sections that an artist can add to.
    pub(in crate::assets) fn rows(&self, kind: NameKind) -> impl Iterator<Item = &str> {
        let names = match kind {
            NameKind::Enemy => self.enemies.names(),
            NameKind::Villager => self.villagers.names(),
            NameKind::Projectile => self.projectiles.names(),
            NameKind::Tune | NameKind::Effect | NameKind::Actor => Vec::new(),
        };
        names.into_iter()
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

    /// The animations that are cut from this page or picture.
    pub(in crate::assets) fn flipbooks(&self, page: PageKey) -> Vec<Flipbook> {
        self.sequences.iter().filter_map(|sequence| sequence.flipbook(page)).collect()
    }

    /// Keeps the built-in poses off any hero whose own pages are among the `repainted`.
    pub(in crate::assets) fn drop_stale_moves(&mut self, repainted: &FxHashSet<PageKey>) {
        for hero in self.heroes.values_mut() {
            hero.drop_stale_moves(|page| repainted.contains(&page));
        }
    }

    /// The longest sections take a step each.
    async fn read_sections(root: &mut TableReader<'_>, cutter: Cutter<'_>) -> Self {
        let mut added = Vec::new();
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
            enemies: in_a_step(|| {
                root.section("enemies", |section| {
                    let names = EnemyKind::iter().map(|kind| kind.to_string());
                    OpenRows::read(section, names, (NameKind::Enemy, &mut added), |row| {
                        EnemyLook::read(row, cutter)
                    })
                })
            })
            .await,
            projectiles: root.section("projectiles", |section| {
                let names = Projectile::iter().map(|projectile| projectile.to_string());
                OpenRows::read(section, names, (NameKind::Projectile, &mut added), |row| {
                    ProjectileLook::read(row, cutter)
                })
            }),
            villagers: root.section("villagers", |section| {
                let names = Villager::iter().map(|who| who.name().to_owned());
                OpenRows::read(section, names, (NameKind::Villager, &mut added), |row| {
                    VillagerLook::read(row, cutter)
                })
            }),
            props: root.section("props", |section| PropLooks::read(section, cutter)),
            oni: root.section_of("oni", |row, kind| OniLook::read(row, cutter, kind)),
            font: root.section("font", |section| Font::read(section, cutter)),
            animations: in_a_step(|| {
                root.section_of("animations", |row, art: Art| {
                    Animation::read(row, cutter).of_at_least(art.fewest_frames(), row)
                })
            })
            .await,
            pages: cutter.supply.named.take(),
            added,
            mentions: Vec::new(),
            sequences: cutter.supply.sequences.take(),
        }
    }
}

/// The looks file as TOML, with no name resolved yet. Any row that it lacks is the built-in one.
pub(in crate::assets) struct LooksFile<'t> {
    lines: LineIndex<'t>,
    own: DeTable<'t>,
    built_in: DeTable<'t>,
}

impl<'t> LooksFile<'t> {
    /// Parses `text`, which messages call `file`.
    pub fn parse(file: &'t str, text: &'t str, problems: &mut Vec<Problem>) -> Self {
        Self::parse_over(if text == BUILT_IN { "" } else { BUILT_IN }, file, text, problems)
    }

    pub(super) fn parse_over(
        built_in: &'t str,
        file: &'t str,
        text: &'t str,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let lines = LineIndex::new(file, text);
        let own = parse(text, &lines).map_err(|problem| problems.push(problem)).unwrap_or_default();
        Self { built_in: parse(built_in, &lines).unwrap_or_default(), lines, own }
    }

    /// Unless `is_charset_whole`, some page could not be read, and so a row that names no page is not blamed.
    pub async fn resolve(
        self,
        charset: &Charset,
        is_charset_whole: bool,
        problems: &mut Vec<Problem>,
    ) -> Looks {
        let supply = PageSupply::new(charset, is_charset_whole);
        let mut root = TableReader::root(&self.lines, &self.own, &self.built_in);
        let looks = Looks::read_sections(&mut root, Cutter::new(&supply)).await;
        problems.extend(root.finish());
        Looks { mentions: self.lines.take_mentions(), ..looks }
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
