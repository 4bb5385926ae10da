//! Turns a map's objects into lock boxes and things, by their classes, and links the things by name.

use std::collections::BTreeMap;

use glam::Vec2;

use super::catalogue::{CHAMPION, CLASSES, MUSIC, UNTIL, WHEN, enemy, only, title};
use super::class::Meaning;
use super::{
    CELL, Condition, Lock, Object, ObjectFault, Property, Rect, Span, Thing, ThingId, ThingKind,
    unknown_properties,
};
use crate::name::Name;
use crate::problem::nearest;
use crate::rules::{Difficulty, EnemyKind};

/// The most pixels from a map's corner to an object. No map reaches this far, and positions beyond it are coarse.
const FARTHEST: f32 = 1_000_000.0;
/// The least width and height of a lock box: room for a hero to stand.
const SMALLEST_LOCK: f32 = 2.0 * CELL;

/// A thing whose conditions have yet to be linked.
struct Unlinked<'a> {
    object: &'a Object,
    kind: ThingKind,
    only: Vec<Difficulty>,
    span: Span,
    /// Its area, in pixels from the map's corner.
    rect: Rect,
}

/// `origin` is the world position of the map's corner, and `own` are the kinds of enemy that the game adds.
pub fn populate(
    objects: &[Object],
    origin: Vec2,
    own: &[EnemyKind],
) -> (Vec<Lock>, Vec<Thing>, Vec<ObjectFault>) {
    let own: Vec<_> = own.iter().copied().map(enemy).collect();
    let mut sorted: Vec<&Object> = objects.iter().collect();
    sorted.sort_by_key(|object| object.id);
    let (mut locks, mut things, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    let (mut strays, mut hints) = (Vec::new(), BTreeMap::new());
    for object in sorted {
        let mut report = |message| faults.push(ObjectFault::warning(object, message));
        let (name, least_side) = (Name::spelling(&object.class), object.rect.size().min_element());
        let Ok(span) =
            Span::read(&object.properties, &Span::ALWAYS).map_err(|fault| report(format!("it {fault}")))
        else {
            continue;
        };
        let class = CLASSES.iter().chain(&own).find(|class| class.name == name);
        if let Some(class) = class.filter(|_| !object.properties.is_empty()) {
            let known = Vec::from_iter(class.offered().map(|property| property.name));
            strays.extend(
                unknown_properties(&object.properties, &known)
                    .map(|fault| ObjectFault::warning(object, format!("{name}: it {fault}"))),
            );
        }
        match class.map(|class| (class, &class.meaning)) {
            _ if name.is_empty() => report("it has no class (or type)".into()),
            _ if !Rect::around(Vec2::ZERO, FARTHEST).encloses(object.rect) => {
                report("its position or size is out of range".into());
            }
            None => {
                let hint = hints.entry(name).or_insert_with_key(|name| {
                    nearest(name, CLASSES.iter().chain(&own).map(|class| class.name.as_str()))
                        .unwrap_or_default()
                });
                report(format!("unknown class \"{:.60}\"; the nearest known one is `{hint}`", object.class));
            }
            Some((_, Meaning::Lock)) if least_side < SMALLEST_LOCK => {
                report(format!("a lock must be a rectangle of {SMALLEST_LOCK} px or more each way"));
            }
            Some((_, Meaning::Lock)) if !span.is_always() => {
                report("a lock is always there, so it can have no `after` or `before`".into());
            }
            Some((_, Meaning::Lock)) => {
                let rect =
                    Rect { min: object.rect.min.round(), max: object.rect.max.round() }.shifted(origin);
                let music = MUSIC.optional(object).map_err(report);
                locks.push(Lock {
                    object: object.id,
                    rect,
                    title: title(object),
                    music: music.unwrap_or_default(),
                });
            }
            Some((class, meaning @ (Meaning::Point(read) | Meaning::Area(read)))) => {
                let is_area = matches!(meaning, Meaning::Area(_)) && least_side > 0.0;
                let rect = if is_area { object.rect } else { Rect::around(object.rect.centre(), CELL) };
                match read(object).and_then(|kind| Ok((kind, only(object, class)?))) {
                    Ok((kind, only)) => things.push(Unlinked { object, kind, only, span, rect }),
                    Err(message) => report(format!("{name}: {message}")),
                }
            }
        }
    }
    // These come second, since a fault that leaves an object out matters more.
    faults.append(&mut strays);
    let things = link(things, origin, &mut faults);
    (locks, things, faults)
}

/// Gives each thing its conditions, now that all the names are known.
fn link(things: Vec<Unlinked>, origin: Vec2, faults: &mut Vec<ObjectFault>) -> Vec<Thing> {
    let mut named = BTreeMap::<String, Vec<ThingId>>::new();
    for (index, thing) in things.iter().enumerate() {
        named.entry(thing.object.name.trim().to_lowercase()).or_default().push(ThingId(index));
    }
    let thing = |Unlinked { object, kind, only, span, rect }| {
        let mut condition = |property: Property| {
            let (condition, dangling) = Condition::parse(property.text(object)?, &named);
            faults.extend(dangling.iter().map(|name| {
                let message = format!("`{}` names \"{name}\", but no object has that name", property.name);
                ObjectFault::warning(object, message)
            }));
            Some(condition).filter(|condition| !condition.is_empty())
        };
        let is_champion = matches!(kind, ThingKind::Enemy(placed) if placed.champion);
        Thing {
            object: object.id,
            name: object.name.trim().into(),
            rect: rect.shifted(origin),
            when: condition(WHEN).unwrap_or_default(),
            until: condition(UNTIL),
            only,
            span,
            champion_name: CHAMPION.text(object).filter(|_| is_champion).map(String::from),
            kind,
        }
    };
    things.into_iter().map(thing).collect()
}
