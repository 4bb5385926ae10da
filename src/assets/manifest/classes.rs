//! The section `[enemies]`: each row is a class for maps, made from a built-in enemy.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::keys;
use crate::assets::looks::table::TableReader;
use crate::assets::mention::NameKind;
use crate::level::CLASSES;
use crate::name::Name;
use crate::problem::nearest;
use crate::rules::enemies::{Affinity, BOSS_PHASES, Breed, Bullets, Portrayal, Species, Stature};
use crate::rules::{Degrees, Element, EnemyKind, Experience, Health, Ticks};

const MOST_CLASSES: usize = 256;
/// The most characters in a name, and in an epithet.
const LONGEST_NAME: usize = 24;
const LONGEST_EPITHET: usize = 44;
const HEALTH: RangeInclusive<f32> = 1.0..=1_000_000.0;
const DAMAGE: RangeInclusive<f32> = 0.0..=10_000.0;
const EXPERIENCE: RangeInclusive<f32> = 0.0..=10_000.0;
const WEIGHT: RangeInclusive<f32> = 0.1..=1000.0;
/// The width of a hit box, in pixels.
const SIZE: RangeInclusive<f32> = 4.0..=96.0;
/// Speeds are in pixels a second.
const SPEED: RangeInclusive<f32> = 6.0..=360.0;
const BULLET_SPEED: RangeInclusive<f32> = 15.0..=480.0;
const BULLET_COUNT: RangeInclusive<u16> = 1..=64;
const SPREAD: RangeInclusive<f32> = 0.0..=180.0;
const STUN_SECONDS: RangeInclusive<f32> = 0.0..=30.0;
const ELEMENTS: [(&str, Element); 4] = [
    ("fire", Element::Fire),
    ("water", Element::Water),
    ("frost", Element::Frost),
    ("shock", Element::Shock),
];

pub fn read(section: &mut TableReader) -> Vec<EnemyKind> {
    let rows = section.other_rows(MOST_CLASSES, |row, name| breed(name, row));
    let mut classes = Vec::new();
    for (name, breed) in rows {
        if CLASSES.iter().any(|class| class.name == name.as_str()) {
            let fault = "is a built-in class: give yours another name, and say what it is `like`";
            section.reject(name.as_str(), fault);
        } else {
            // An enemy's kind is copied into every event, so its row is never freed. The file is read again only when it
            // has changed, and a row is a few hundred bytes.
            classes.push(EnemyKind::Own(Box::leak(Box::new(breed))));
        }
    }
    classes
}

fn breed(name: Name, row: &mut TableReader) -> Breed {
    let like = like(row);
    let mut species = *like.species();
    read_rank(row, &mut species);
    read_body(row, like, &mut species);
    let (bullets, bullet_look) = row.table("bullets", bullets).unzip();
    if bullets.is_some() && !like.attacks() {
        row.reject("bullets", format!("cannot be fired by one that is like the {like}, which has no attack"));
    }
    read_damage(row, bullets.is_some(), &mut species);
    if let Some(affinities) = row.table("elements", |table| affinities(table, like)) {
        species.affinities = affinities.leak();
    }
    let text = |name: Name| name.to_string();
    let shown = Portrayal {
        name: keys::words(row, "name", LONGEST_NAME).unwrap_or_else(|| in_capitals(name)),
        epithet: keys::words(row, "epithet", LONGEST_EPITHET).unwrap_or_default(),
        look: text(row.mention("look", NameKind::Enemy).unwrap_or(name)),
        bullet_look: bullet_look.flatten().map(text),
        music: row.mention("music", NameKind::Tune).map(text),
    };
    for key in ["epithet", "music"] {
        if row.has(key) && species.stature != Stature::Boss {
            row.warn(key, "is only for a boss: add `boss = true`");
        }
    }
    Breed { name: text(name), like, species, bullets, shown }
}

fn like(row: &mut TableReader) -> EnemyKind {
    let Some(name) = row.value::<String>("like") else { return EnemyKind::Rambler };
    name.trim().parse().unwrap_or_else(|_| {
        let kinds: Vec<_> = EnemyKind::iter().map(|kind| kind.to_string()).collect();
        let nearest = nearest(&name, kinds.iter().map(String::as_str)).unwrap_or_default();
        row.reject(
            "like",
            format!("is \"{name}\", but no built-in enemy has that name; the nearest is {nearest}"),
        );
        EnemyKind::Rambler
    })
}

/// Makes a boss of it, if the row says so.
fn read_rank(row: &mut TableReader, species: &mut Species) {
    match (row.value("boss"), species.stature) {
        (Some(false), Stature::Boss) => row.reject("boss", "cannot be false for one that is like a boss"),
        (Some(true), Stature::Small | Stature::Large | Stature::Invulnerable) => {
            let weight = EnemyKind::BigCharger.species().weight;
            *species = Species { stature: Stature::Boss, for_practice: false, weight, ..*species };
        }
        _ => {}
    }
}

fn read_body(row: &mut TableReader, like: EnemyKind, species: &mut Species) {
    if let Some(health) = row.number("health", HEALTH) {
        species.health = Health(health);
        if species.stature == Stature::Invulnerable {
            species.stature = Stature::Large;
        }
    }
    match row.number("speed", SPEED) {
        Some(_) if species.speed == 0.0 => {
            row.warn("speed", format!("does nothing, since the {like} never moves"))
        }
        Some(speed) => species.speed = speed / Ticks::PER_SECOND,
        None => {}
    }
    species.weight = row.number("weight", WEIGHT).unwrap_or(species.weight);
    species.radius = row.number("size", SIZE).map_or(species.radius, |size| size / 2.0);
    species.experience = row.number("experience", EXPERIENCE).map_or(species.experience, Experience);
}

fn read_damage(row: &mut TableReader, has_bullets: bool, species: &mut Species) {
    let Species { touch, blow, bullet, .. } = species;
    if has_bullets && *bullet == Health::ZERO {
        *bullet = if *touch == Health::ZERO { *blow } else { *touch };
    }
    if row.is_table("damage") {
        row.table("damage", |table| {
            for (key, damage) in [("touch", touch), ("blow", blow), ("bullet", bullet)] {
                *damage = table.number(key, DAMAGE).map_or(*damage, Health);
            }
        });
    } else if let Some(hardest) = row.number("damage", DAMAGE).map(Health) {
        let usual = touch.max(*blow).max(*bullet);
        if usual == Health::ZERO {
            *touch = hardest;
        } else {
            [touch, blow, bullet].into_iter().for_each(|damage| *damage = hardest * (*damage / usual));
        }
    }
}

/// The bullets, and the name of their look.
fn bullets(table: &mut TableReader) -> (Bullets, Option<Name>) {
    let bullets = Bullets {
        counts: counts(table),
        spread: table.number("spread", SPREAD).map(Degrees),
        speed: table.number("speed", BULLET_SPEED).map(|speed| speed / Ticks::PER_SECOND),
    };
    (bullets, table.mention("look", NameKind::Projectile))
}

fn counts(table: &mut TableReader) -> Option<[u16; BOSS_PHASES as usize]> {
    if !table.is_list("count") {
        return table.number("count", BULLET_COUNT).map(|count| [count; BOSS_PHASES as usize]);
    }
    let counts: Vec<u16> = table.value("count")?;
    let counts = Some(counts).filter(|counts| counts.iter().all(|count| BULLET_COUNT.contains(count)));
    let counts = counts.and_then(|counts| counts.try_into().ok());
    if counts.is_none() {
        let (least, most) = BULLET_COUNT.into_inner();
        table.reject("count", format!("must be one number or {BOSS_PHASES}, each from {least} to {most}"));
    }
    counts
}

fn affinities(table: &mut TableReader, like: EnemyKind) -> Vec<(Element, Affinity)> {
    let read = |(key, element)| {
        let given = affinity(table, key);
        Some((element, if table.has(key) { given } else { like.affinity(element) }?))
    };
    ELEMENTS.into_iter().filter_map(read).collect()
}

fn affinity(table: &mut TableReader, key: &str) -> Option<Affinity> {
    if table.is_table(key) {
        return table.table(key, |both| {
            let harm = Health(both.number("harm", DAMAGE).unwrap_or_default());
            let stun = both.number("stun", STUN_SECONDS).filter(|&seconds| seconds > 0.0);
            stun.map_or(Affinity::Harm(harm), |seconds| Affinity::Disable(harm, Ticks::secs(seconds)))
        });
    }
    if !table.is_text(key) {
        return table.number(key, DAMAGE).map(|harm| Affinity::Harm(Health(harm)));
    }
    match table.value::<String>(key)?.to_lowercase().as_str() {
        "immune" => return Some(Affinity::Immune),
        "usual" => {}
        _ => table.reject(key, "must be \"immune\", \"usual\", a damage, or { harm = 40, stun = 2 }"),
    }
    None
}

/// `pumpkin_king` is called Pumpkin King.
fn in_capitals(name: Name) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words = Vec::from_iter(name.as_str().split(['_', '-', ' ']).map(capitalised)).join(" ");
    words.chars().take(LONGEST_NAME).collect()
}
