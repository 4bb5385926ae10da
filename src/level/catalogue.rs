//! Every class of map object, one row each. Maps are read by this table, and the Tiled project is written from it.

use std::sync::LazyLock;

use glam::Vec2;
use strum::IntoEnumIterator;

use super::class::Meaning;
use super::property::PropertyKind::{Choice, Count, Flag, Number, Text};
use super::{
    Breakable, Class, Cycle, Marker, Mechanism, Object, Placement, Property, RoomMark, ThingKind, Villager,
};
use crate::rules::words::Clause;
use crate::rules::words::Word;
use crate::rules::{Difficulty, EnemyKind, Health, Item, Orb, Size, Spell};

pub static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| {
    use ThingKind as Kind;
    let mut classes = vec![
        Class { name: "lock".into(), marker: LOCK, properties: &[TITLE, MUSIC], meaning: Meaning::Lock },
        Class::point("hero", PLACE, &[], |_| Ok(Kind::Hero)),
        Class::point("entry", PLACE, &[], |_| Ok(Kind::Entry)),
        Class::area("passage", PLACE, &[TO], passage),
        Class::point("waystone", PLACE, &[TITLE], |object| Ok(Kind::Waystone { title: title(object) })),
        Class::point("goal", PLACE, &[TITLE, UNTIL], |object| Ok(Kind::Goal { title: title(object) })),
        Class::point("shrine", PLACE, &[TRIAL], |object| Ok(Kind::Shrine { trial: TRIAL.required(object)? })),
        Class::point("villager", TALK, &[WHO, SAYS], |object| {
            Ok(Kind::Villager { who: Villager::named(WHO.required(object)?), says: SAYS.required(object)? })
        }),
        Class::point("sign", TALK, &[SAYS], |object| Ok(Kind::Sign { says: SAYS.required(object)? })),
        Class::area("story", STORY, &[PLAYS, WHEN], |object| {
            Ok(Kind::Story { plays: PLAYS.required(object)? })
        }),
        Class::area("fight", FIGHT, &[WHEN], |_| Ok(Kind::Fight)),
        Class::area("trigger", Marker { is_filled: false, ..SWITCH }, &[], |_| Ok(Kind::Trigger)),
        Class::area("door", SWITCH, &[WHEN], |_| Ok(Kind::Door)),
        Class::area("bridge", SWITCH, &[WHEN], |_| Ok(Kind::Bridge)),
        Class::point("plate", SWITCH, &[HOLD], |object| Ok(Kind::Plate { hold: HOLD.seconds(object)? })),
        Class::point("gem", PICKUP, &[LARGE, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Gem(size(object)?)))
        }),
        Class::point("soul", PICKUP, &[LARGE, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Soul(size(object)?)))
        }),
        Class::point("heart", PICKUP, &[LARGE, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Heart(size(object)?)))
        }),
        Class::point("rune", PICKUP, &[WHEN, ONLY], |_| Ok(Kind::Pickup(Item::Rune))),
        Class::point("dash_item", PICKUP, &[WHEN, ONLY], |_| Ok(Kind::Pickup(Item::DashItem))),
        Class::point("spell", PICKUP, &[SPELL, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Spell(SPELL.required(object)?)))
        }),
        Class::point("orb", PICKUP, &[ORB, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Orb(ORB.required(object)?)))
        }),
        Class::point("word", PICKUP, &[WORD, WHEN, ONLY], |object| {
            Ok(Kind::Pickup(Item::Word(WORD.required(object)?)))
        }),
        Class::point("line", PICKUP, &[WHEN, ONLY], |_| Ok(Kind::Pickup(Item::Line))),
        Class::point("blank", BLANK, &[SAYS], |object| Ok(Kind::Blank { says: SAYS.required(object)? })),
        Class::area("ring", Marker { is_filled: false, ..BLANK }, &[WHEN], ring),
        Class::point("dot", BLANK, &[], |_| Ok(Kind::Dot)),
        Class::point("stem", BLANK, &[], |_| Ok(Kind::Stem)),
        Class::area("laser", HAZARD, &[BEAM, EVERY, JITTER, DELAY, WHEN, UNTIL], |object| {
            cycle(object, BEAM).map(Kind::Laser)
        }),
        Class::area("pylons", HAZARD, &[BEAM, EVERY, UNTIL], |object| cycle(object, BEAM).map(Kind::Pylons)),
        Class::area("fire_floor", HAZARD, &[BURN, EVERY, DELAY], |object| {
            cycle(object, BURN).map(Kind::FireFloor)
        }),
    ];
    classes
        .extend(RoomMark::iter().map(|mark| Class::point(mark, PLACE, &[], move |_| Ok(Kind::Mark(mark)))));
    classes.extend(Mechanism::iter().map(mechanism));
    classes.extend(Mechanism::iter().map(written));
    classes.extend(Breakable::iter().map(breakable));
    classes.extend(EnemyKind::iter().map(enemy));
    classes
});

const LOCK: Marker = Marker { colour: 0xfbf8ee, is_filled: false };
const PLACE: Marker = Marker { colour: 0x62f2dc, is_filled: true };
const TALK: Marker = Marker { colour: 0xf8cfa2, is_filled: true };
const STORY: Marker = Marker { colour: 0x8a4bc4, is_filled: false };
const FIGHT: Marker = Marker { colour: 0xd02546, is_filled: false };
const SWITCH: Marker = Marker { colour: 0x4f8cb4, is_filled: true };
const BLANK: Marker = Marker { colour: 0xdaccb4, is_filled: true };
const BREAKABLE: Marker = Marker { colour: 0xab8b6d, is_filled: true };
const PICKUP: Marker = Marker { colour: 0xffe066, is_filled: true };
const HAZARD: Marker = Marker { colour: 0xff3fb0, is_filled: true };
const ENEMY: Marker = Marker { colour: 0xff5f4d, is_filled: true };

pub(super) const WHEN: Property = Property::new("when", Text("a list of objects' names"));
pub(super) const UNTIL: Property = Property::new("until", Text("a list of objects' names"));
const ONLY: Property = Property::new("only", Text("a list of one or more of story, normal and hard"));
pub(super) const CHAMPION: Property = Property::new("champion", Text("its name, of 24 characters or fewer"));
const WEARS: Property = Property::new("wears", Text("a then word and up to two how words, as flame+twice"));
const TITLE: Property = Property::new("title", Text("a name"));
pub(super) const MUSIC: Property = Property::new("music", Text("the name of a tune, or none"));
const TO: Property = Property::new("to", Text("a map and one of its entries, as in dungeon:from_forest"));
const SAYS: Property = Property::new("says", Text("the id of a text"));
const PLAYS: Property = Property::new("plays", Text("the id of a text"));
const LARGE: Property = Property::new("large", Flag);
const LIT: Property = Property::new("lit", Flag);
const AWAKE: Property = Property::new("awake", Flag);
const HOLD: Property = Property::new("hold", Number { default: 0.0 });
const BEAM: Property = Property::new("beam", Number { default: 1.0 });
const BURN: Property = Property::new("burn", Number { default: 1.0 });
const EVERY: Property = Property::new("every", Number { default: 3.0 });
const JITTER: Property = Property::new("jitter", Number { default: 0.0 });
const DELAY: Property = Property::new("delay", Number { default: 0.0 });
const HEALTH: Property = Property::new("health", Number { default: 0.0 });
const WEIGHT: Property = Property::new("weight", Number { default: 0.0 });
const WAVE: Property = Property::new("wave", Count);
const OVERLAP: Property = Property::new("overlap", Count);
const WHO: Property =
    choice("who", "Villager", || names(Villager::iter().map(|who| who.name().to_owned())), "");
const SPELL: Property = choice("kind", "Spell", || names(Spell::iter()), "");
const ORB: Property = choice("kind", "Orb", || names(Orb::iter()), "");
const WORD: Property = choice("kind", "Word", || names(Word::all()), "");
const TRIAL: Property = choice("trial", "Trial", || names(["club", "spear", "storm"]), "club");
const FACING: Property = choice("facing", "Facing", || names(FACINGS.map(|(name, _)| name)), "");
const HOLDS: Property = choice("holds", "Loot", || names(LOOT.map(|(name, _)| name)), "");

/// The most characters in a champion's name.
const LONGEST_NAME: usize = 24;
/// The widest ring, in pixels: a screen.
const WIDEST_RING: f32 = 640.0;
const FACINGS: [(&str, Vec2); 4] =
    [("up", Vec2::NEG_Y), ("down", Vec2::Y), ("left", Vec2::NEG_X), ("right", Vec2::X)];
type SizedItem = fn(Size) -> Item;
const LOOT: [(&str, SizedItem); 3] = [("gem", Item::Gem), ("soul", Item::Soul), ("heart", Item::Heart)];

const fn choice(
    name: &'static str,
    list_name: &'static str,
    names: fn() -> Vec<String>,
    default: &'static str,
) -> Property {
    Property::new(name, Choice { list_name, names, default })
}

fn names(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn mechanism(kind: Mechanism) -> Class {
    let properties: &[_] = if kind == Mechanism::Brazier { &[LIT, HOLD] } else { &[HOLD] };
    Class::point(kind, SWITCH, properties, move |object| {
        Ok(ThingKind::Mechanism { kind, starts_on: LIT.flag(object)?, hold: HOLD.seconds(object)? })
    })
}

fn written(kind: Mechanism) -> Class {
    let properties: &[_] = if kind == Mechanism::Brazier { &[LIT] } else { &[] };
    Class::point(format!("written_{kind}"), BLANK, properties, move |object| {
        Ok(ThingKind::Written { kind, starts_on: kind == Mechanism::Brazier && LIT.flag(object)? })
    })
}

fn ring(object: &Object) -> Result<ThingKind, String> {
    if object.rect.size().max_element() > WIDEST_RING {
        return Err(format!("it must be {WIDEST_RING} px across or less"));
    }
    Ok(ThingKind::Ring)
}

fn breakable(kind: Breakable) -> Class {
    let read = move |object: &Object| {
        let holds = HOLDS.chosen(object, &LOOT)?.map(|item| size(object).map(item)).transpose()?;
        Ok(ThingKind::Breakable { kind, holds })
    };
    match kind {
        Breakable::Pot | Breakable::Crate => Class::point(kind, BREAKABLE, &[HOLDS], read),
        Breakable::CrackedWall | Breakable::Bramble | Breakable::IceBlock | Breakable::Blaze => {
            Class::area(kind, BREAKABLE, &[], read)
        }
    }
}

/// The class of a built-in enemy, or of one that a game adds.
pub fn enemy(kind: EnemyKind) -> Class {
    let properties: &[_] = match kind.like() {
        _ if kind.is_boss() => &[HEALTH, WEIGHT, AWAKE, WAVE, WEARS],
        EnemyKind::Turret if kind.is_quarry() => {
            &[HEALTH, WEIGHT, AWAKE, WAVE, OVERLAP, ONLY, CHAMPION, FACING, WEARS]
        }
        EnemyKind::Turret => &[HEALTH, WEIGHT, AWAKE, WAVE, ONLY, FACING, WEARS],
        _ if kind.is_quarry() => &[HEALTH, WEIGHT, AWAKE, WAVE, OVERLAP, ONLY, CHAMPION, WEARS],
        _ => &[HEALTH, WEIGHT, AWAKE, WAVE, ONLY, WEARS],
    };
    Class::point(kind, ENEMY, properties, move |object| {
        Ok(ThingKind::Enemy(Placement {
            kind,
            health: HEALTH.number(object)?.map(Health),
            weight: WEIGHT.number(object)?,
            awake: AWAKE.flag(object)?,
            wave: WAVE.optional(object)?.unwrap_or(0),
            overlap: OVERLAP.optional(object)?.unwrap_or(0),
            champion: is_champion(object, kind)?,
            facing: FACING.chosen(object, &FACINGS)?,
            wears: worn(object)?,
        }))
    })
}

fn worn(object: &Object) -> Result<Option<Clause>, String> {
    let Some(text) = WEARS.text(object) else { return Ok(None) };
    match text.parse::<Clause>() {
        Ok(clause) if clause.can_be_worn() => Ok(Some(clause)),
        Ok(_) => Err(format!("`wears` is \"{text}\", but not all of those words can be turned on a hero")),
        Err(why) => Err(format!("`wears` is \"{text}\": {why}")),
    }
}

fn is_champion(object: &Object, kind: EnemyKind) -> Result<bool, String> {
    let is_name =
        |text: &str| text.chars().count() <= LONGEST_NAME && text.to_lowercase().parse::<bool>().is_err();
    let is_named = CHAMPION.read(object, |text| is_name(text).then_some(()))?.is_some();
    if is_named && (kind.is_boss() || !kind.is_quarry()) {
        return Err("`champion` is only for an enemy that can be fought and is no boss".into());
    }
    Ok(is_named)
}

/// The difficulties that an object of `class` is limited to, if it lists any.
pub(super) fn only(object: &Object, class: &Class) -> Result<Vec<Difficulty>, String> {
    if ONLY.text(object).is_some() && class.properties.iter().all(|property| property.name != ONLY.name) {
        return Err("`only` is for pickups, and for enemies other than bosses".into());
    }
    let read = |list: &str| list.split(',').map(|name| name.trim().parse().ok()).collect();
    Ok(ONLY.read(object, read)?.unwrap_or_default())
}

fn passage(object: &Object) -> Result<ThingKind, String> {
    let read = |to: &str| {
        let (area, entry) = to.split_once(':')?;
        Some(ThingKind::Passage { area: area.trim().into(), entry: entry.trim().into() })
    };
    TO.read(object, read)?.ok_or_else(|| TO.missing())
}

/// `active` is the property that says how long the hazard is harmful.
fn cycle(object: &Object, active: Property) -> Result<Cycle, String> {
    let ticks = |property: Property| property.seconds(object).map(Option::unwrap_or_default);
    Ok(Cycle { active: ticks(active)?, every: ticks(EVERY)?, jitter: ticks(JITTER)?, delay: ticks(DELAY)? })
}

fn size(object: &Object) -> Result<Size, String> {
    Ok(if LARGE.flag(object)? { Size::Large } else { Size::Small })
}

pub(super) fn title(object: &Object) -> String {
    TITLE.text(object).unwrap_or_default().into()
}
