//! The object classes: turns a map's objects into lock boxes and things.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{
    Breakable, CELL, Condition, Cycle, Lock, Object, Placement, Problem, Rect, Thing, ThingId, ThingKind,
};
use crate::problem::Severity;
use crate::rules::trial::Course;
use crate::rules::{EnemyKind, Health, Item, Size, Ticks};

/// No map reaches this far, and positions beyond it lose their precision.
const FARTHEST: f32 = 1_000_000.0;
/// The least width and height of a lock box: room for the hero to stand.
const SMALLEST_LOCK: f32 = 2.0 * CELL;

pub fn read(objects: &[Object], origin: Vec2) -> (Vec<Lock>, Vec<Thing>, Vec<Problem>) {
    let mut sorted: Vec<&Object> = objects.iter().collect();
    sorted.sort_by_key(|object| object.id);
    let (mut locks, mut kinds, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for object in sorted {
        let mut report = |severity, message| problems.push(Problem::new(severity, object, message));
        match object.class.trim().to_lowercase().as_str() {
            "" => report(Severity::Warning, "it has no class (or type), so it is left out".into()),
            _ if !Rect::around(Vec2::ZERO, FARTHEST).encloses(object.rect) => {
                report(Severity::Error, "its position or size is out of range".into());
            }
            "lock" if object.rect.size().min_element() < SMALLEST_LOCK => {
                report(
                    Severity::Error,
                    format!("a lock must be a rectangle of {SMALLEST_LOCK} px or more each way"),
                );
            }
            "lock" => locks.push(Lock {
                object: object.id,
                rect: Rect { min: object.rect.min.round(), max: object.rect.max.round() }.shifted(origin),
                title: object.text("title").unwrap_or_default().into(),
            }),
            class => match kind_of(class, object) {
                Ok(Some(kind)) => kinds.push((object, kind)),
                Ok(None) => report(Severity::Warning, format!("unknown class \"{}\"", object.class)),
                Err(message) => report(Severity::Error, format!("{class}: {message}")),
            },
        }
    }
    let things = link(kinds, origin, &mut problems);
    (locks, things, problems)
}

/// Gives each thing its place and its conditions, now that all the names are known.
fn link(kinds: Vec<(&Object, ThingKind)>, origin: Vec2, problems: &mut Vec<Problem>) -> Vec<Thing> {
    let mut named = BTreeMap::<String, Vec<ThingId>>::new();
    for (index, (object, _)) in kinds.iter().enumerate() {
        named.entry(object.name.trim().to_lowercase()).or_default().push(ThingId(index));
    }
    let thing = |(object, kind): (&Object, ThingKind)| {
        let mut condition = |property| {
            let (condition, dangling) = Condition::parse(object.text(property)?, &named);
            problems.extend(dangling.iter().map(|name| {
                let message = format!("`{property}` names \"{name}\", but no object has that name");
                Problem::new(Severity::Warning, object, message)
            }));
            Some(condition).filter(|condition| !condition.is_empty())
        };
        let is_area = covers_an_area(&kind) && object.rect.size().min_element() > 0.0;
        let rect = if is_area { object.rect } else { Rect::around(object.rect.centre(), CELL) };
        Thing {
            object: object.id,
            name: object.name.trim().into(),
            rect: rect.shifted(origin),
            when: condition("when").unwrap_or_default(),
            until: condition("until"),
            kind,
        }
    };
    kinds.into_iter().map(thing).collect()
}

fn covers_an_area(kind: &ThingKind) -> bool {
    use ThingKind::*;
    match kind {
        Breakable { kind, .. } => !matches!(kind, super::Breakable::Pot | super::Breakable::Crate),
        Passage { .. }
        | Story { .. }
        | Fight
        | Trigger
        | Door
        | Bridge
        | Laser(_)
        | Pylons(_)
        | FireFloor(_) => true,
        _ => false,
    }
}

fn kind_of(class: &str, object: &Object) -> Result<Option<ThingKind>, String> {
    let title = || object.text("title").unwrap_or_default().to_owned();
    let text_id = |property| object.required(property, "the id of a text");
    Ok(Some(match class {
        "hero" => ThingKind::Hero,
        "entry" => ThingKind::Entry,
        "passage" => passage(object)?,
        "waystone" => ThingKind::Waystone { title: title() },
        "villager" => ThingKind::Villager {
            who: object.required("who", "elder, smith, child, weaver, fisher, scribe, founder or tsumugi")?,
            says: text_id("says")?,
        },
        "sign" => ThingKind::Sign { says: text_id("says")? },
        "story" => ThingKind::Story { plays: text_id("plays")? },
        "goal" => ThingKind::Goal { title: title() },
        "shrine" => ThingKind::Shrine {
            trial: object.optional("trial", "club, spear or storm")?.unwrap_or(Course::Club),
        },
        "fight" => ThingKind::Fight,
        "trigger" => ThingKind::Trigger,
        "door" => ThingKind::Door,
        "bridge" => ThingKind::Bridge,
        "plate" => ThingKind::Plate { hold: object.seconds("hold")? },
        "laser" => ThingKind::Laser(cycle(object, "beam")?),
        "pylons" => ThingKind::Pylons(cycle(object, "beam")?),
        "fire_floor" => ThingKind::FireFloor(cycle(object, "burn")?),
        _ if let Ok(kind) = class.parse() => {
            ThingKind::Mechanism { kind, starts_on: object.flag("lit")?, hold: object.seconds("hold")? }
        }
        _ if let Ok(kind) = class.parse() => breakable(kind, object)?,
        _ if let Ok(kind) = class.parse() => ThingKind::Enemy(placement(kind, object)?),
        _ => return Ok(item(class, object)?.map(ThingKind::Pickup)),
    }))
}

fn passage(object: &Object) -> Result<ThingKind, String> {
    const WANTED: &str = "a map and one of its entries, as in dungeon:from_forest";
    let to: String = object.required("to", WANTED)?;
    let (area, entry) =
        to.split_once(':').ok_or_else(|| format!("`to` is \"{to}\", but must be {WANTED}"))?;
    Ok(ThingKind::Passage { area: area.trim().into(), entry: entry.trim().into() })
}

fn cycle(object: &Object, active: &str) -> Result<Cycle, String> {
    Ok(Cycle {
        active: object.seconds(active)?.unwrap_or(Ticks::secs(1.0)),
        every: object.seconds("every")?.unwrap_or(Ticks::secs(3.0)),
        jitter: object.seconds("jitter")?.unwrap_or_default(),
        delay: object.seconds("delay")?.unwrap_or_default(),
    })
}

fn breakable(kind: Breakable, object: &Object) -> Result<ThingKind, String> {
    let holds = match object.text("holds").map(str::to_lowercase).as_deref() {
        None => None,
        Some(class @ ("gem" | "soul" | "heart")) => item(class, object)?,
        Some(other) => return Err(format!("`holds` is \"{other}\", but must be gem, soul or heart")),
    };
    Ok(ThingKind::Breakable { kind, holds })
}

fn item(class: &str, object: &Object) -> Result<Option<Item>, String> {
    let size = || object.flag("large").map(|large| if large { Size::Large } else { Size::Small });
    Ok(Some(match class {
        "gem" => Item::Gem(size()?),
        "soul" => Item::Soul(size()?),
        "heart" => Item::Heart(size()?),
        "rune" => Item::Rune,
        "dash_item" => Item::DashItem,
        "spell" => Item::Spell(object.required("kind", "the name of a spell")?),
        "orb" => Item::Orb(object.required("kind", "launch, seek, reach or punch")?),
        _ => return Ok(None),
    }))
}

fn placement(kind: EnemyKind, object: &Object) -> Result<Placement, String> {
    let facing = match object.text("facing").map(str::to_lowercase).as_deref() {
        None => None,
        Some("up") => Some(Vec2::NEG_Y),
        Some("down") => Some(Vec2::Y),
        Some("left") => Some(Vec2::NEG_X),
        Some("right") => Some(Vec2::X),
        Some(other) => return Err(format!("`facing` is \"{other}\", but must be up, down, left or right")),
    };
    Ok(Placement {
        kind,
        health: object.amount("health")?.map(Health),
        weight: object.amount("weight")?,
        awake: object.flag("awake")?,
        wave: object.optional("wave", "a whole number from 0 to 255")?.unwrap_or(0),
        facing,
    })
}
