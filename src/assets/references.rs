//! Holds the names that one file uses to those that another defines: tunes, effects, and rows of the looks.

use std::collections::BTreeSet;
use std::path::Path;

use super::files::Files;
use super::mention::{Mention, NameKind};
use super::tiled::Map;
use super::{Content, sounds};
use crate::game::script::{Direction, Figure};
use crate::level::{ObjectFault, ObjectId, ThingKind, Villager};
use crate::name::Name;
use crate::problem::{Problem, Severity, nearest};
use crate::rules::EnemyKind;

/// The name that asks for silence where a tune could be named.
const SILENCE: &str = "none";
/// How many unknown names are given their nearest. A map can hold thousands.
const MOST_HINTS: usize = 100;

/// Every name that nothing defines. One in a map, or a plot's sound, has the severity `of_lesser`, since the game can
/// go on without it.
pub fn undefined(content: &Content, of_lesser: Severity) -> Vec<Problem> {
    // A library that has a fault is empty, and has been reported for that.
    let has_sounds = content.sounds.tune_names().next().is_some();
    let is_unknown = |mention: &&Mention| match mention.kind {
        NameKind::Tune if mention.name.as_str() == SILENCE => false,
        NameKind::Tune | NameKind::Effect if !has_sounds => false,
        kind => defined(content, kind).all(|name| name != mention.name.as_str()),
    };
    let problem = |(index, Mention { kind, name, place }): (usize, &Mention)| {
        let nearest = (index < MOST_HINTS).then(|| nearest(name.as_str(), defined(content, *kind))).flatten();
        let hint = nearest.map_or(String::new(), |nearest| format!("; the nearest is {nearest}"));
        Problem { message: format!("{}, but there is no such {kind}{hint}", place.message), ..place.clone() }
    };
    mentions(content, of_lesser).iter().filter(is_unknown).enumerate().map(problem).collect()
}

/// The rows of the looks that an artist has added and nothing names. Such a row may be a misspelt built-in one.
pub fn unused_rows(content: &Content) -> Vec<Problem> {
    let mut used = used(content);
    used.extend(content.manifest.classes.iter().filter_map(|kind| {
        let EnemyKind::Own(breed) = kind else { return None };
        Some((NameKind::Enemy, breed.shown.look.parse().ok()?))
    }));
    let is_used = |row: &&Mention| {
        used.contains(&(row.kind, row.name))
            || row.kind != NameKind::Projectile && used.contains(&(NameKind::Actor, row.name))
    };
    let warning = |Mention { kind, name, place }: &Mention| {
        let others = defined(content, *kind).filter(|other| *other != name.as_str());
        let nearest = nearest(name.as_str(), others).unwrap_or_default();
        let message = format!("{} is a row that nothing uses; the nearest other is {nearest}", place.message);
        Problem { severity: Severity::Warning, message, ..place.clone() }
    };
    content.looks.added.iter().filter(|row| !is_used(row)).map(warning).collect()
}

/// The tunes and effects that an artist has added and nothing names.
pub fn unplayed(content: &Content, files: &Files) -> Vec<Problem> {
    let (built_in, used) = (sounds::built_in(), used(content));
    let is_used = |kind, name: &str| name.parse().is_ok_and(|name| used.contains(&(kind, name)));
    let warning = |file: &str, message: &str| {
        Problem::warning(&files.name(&Path::new(sounds::FOLDER).join(file)), message)
    };
    let tunes = content.sounds.tune_names().filter(|name| built_in.tune_names().all(|known| known != *name));
    let effects =
        content.sounds.effect_names().filter(|name| built_in.effect_names().all(|known| known != *name));
    let advice = "it is never played: name it in the `music` of a map, a lock box, a boss or a plot";
    let tunes = tunes
        .filter(|name| !is_used(NameKind::Tune, name))
        .map(|name| warning(&format!("{name}.tune"), advice));
    let effects = effects.filter(|name| !is_used(NameKind::Effect, name));
    tunes
        .chain(effects.map(|name| warning("effects.txt", &format!("the effect `{name}` is never played"))))
        .collect()
}

fn used(content: &Content) -> BTreeSet<(NameKind, Name)> {
    mentions(content, Severity::Warning).iter().map(|mention| (mention.kind, mention.name)).collect()
}

fn defined(content: &Content, kind: NameKind) -> Box<dyn Iterator<Item = &str> + '_> {
    match kind {
        NameKind::Tune => Box::new(content.sounds.tune_names()),
        NameKind::Effect => Box::new(content.sounds.effect_names()),
        NameKind::Enemy | NameKind::Villager | NameKind::Projectile => Box::new(content.looks.rows(kind)),
        NameKind::Actor => Box::new(
            content
                .looks
                .rows(NameKind::Villager)
                .chain(content.looks.rows(NameKind::Enemy))
                .chain(["fang", "onimaru"]),
        ),
    }
}

fn mentions(content: &Content, of_lesser: Severity) -> Vec<Mention> {
    let in_files = content.manifest.mentions.iter().chain(&content.looks.mentions).cloned();
    let in_maps = content.maps.values().flat_map(|map| in_map(map, of_lesser));
    in_files.chain(in_maps).chain(in_plots(content, of_lesser)).collect()
}

fn in_map(map: &Map, severity: Severity) -> Vec<Mention> {
    let level = &map.level;
    let of_object = |kind, name, property, object: ObjectId, pos: glam::Vec2| {
        let (message, place) = (format!("`{property}` is \"{name}\""), pos - level.origin().as_vec2());
        Mention { kind, name, place: map.problem(&ObjectFault { severity, object, place, message }) }
    };
    let of_map = level.music.map(|name| {
        let place = Problem { severity, ..map.error(format!("the map's `music` is \"{name}\"")) };
        Mention { kind: NameKind::Tune, name, place }
    });
    let locks = level.locks.iter();
    let tunes = locks
        .filter_map(|lock| Some(of_object(NameKind::Tune, lock.music?, "music", lock.object, lock.rect.min)));
    let villagers = level.things.iter().filter_map(|thing| match thing.kind {
        ThingKind::Villager { who: Villager::Own(name), .. } => {
            Some(of_object(NameKind::Villager, name, "who", thing.object, thing.pos()))
        }
        _ => None,
    });
    of_map.into_iter().chain(tunes).chain(villagers).collect()
}

fn in_plots(content: &Content, of_sounds: Severity) -> impl Iterator<Item = Mention> {
    content.world.script.directions().filter_map(move |(direction, text)| {
        let (kind, name, verb, severity) = match direction {
            Direction::Music(Some(tune)) => (NameKind::Tune, tune.parse().ok()?, "plays", of_sounds),
            Direction::Sound(effect) => (NameKind::Effect, effect.parse().ok()?, "plays", of_sounds),
            Direction::Actor { figure: Figure::Own(name), .. } => {
                (NameKind::Actor, *name, "shows", Severity::Error)
            }
            _ => return None,
        };
        let place = content.story.get(&text.id)?.error(format!("`{}` {verb} `{name}`", text.id));
        Some(Mention { kind, name, place: Problem { severity, ..place } })
    })
}
