//! Looks for what loading lets pass: links between files that lead nowhere, and things out of reach.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use strum::IntoEnumIterator;
use unicode_normalization::UnicodeNormalization;

use super::files::Files;
use super::job::Job;
use super::language::Translation;
use super::tiled::{Map, grouped};
use super::{Content, Loader, MANIFEST_FILE, Source, references};
use crate::console::PageKey;
use crate::game::endless::Marks;
use crate::game::script::{ENDING, TextKind};
use crate::level::{Level, ObjectFault, ObjectId, Played, Reach, Span, Thing, ThingId, ThingKind};
use crate::problem::{Problem, Severity};
use crate::rules::words::Then;
use crate::rules::{Build, Item, Spell};
use crate::storage::Storage;

/// Every problem with the files, in one go.
pub fn check(storage: Arc<dyn Storage>, source: Source) -> Vec<Problem> {
    check_with(&mut Loader::new(storage, source).verifying_everything()).1
}

/// The same with a loader that verifies everything, after as much content as could be read.
pub(super) fn check_with(loader: &mut Loader) -> (Option<Content>, Vec<Problem>) {
    let (content, mut problems) = match Job::new(loader.read()).finish() {
        Ok(read) => read,
        Err(problem) => return (None, vec![problem]),
    };
    let (rooms, areas): (Vec<_>, Vec<_>) = content.maps.values().partition(|map| map.level.is_room());
    problems.extend(rooms.into_iter().flat_map(cut_off));
    for map in areas {
        let faults =
            map.level.things.iter().filter_map(|thing| Some((thing, dangling(thing, &content, loader)?)));
        problems.extend(faults.map(|(thing, message)| thing_problem(map, thing, Severity::Error, message)));
        let faults =
            map.level.things().filter_map(|(id, thing)| Some((thing, miswired(id, &map.level, &content)?)));
        problems.extend(faults.map(|(thing, message)| thing_problem(map, thing, Severity::Error, message)));
        let out_of_reach =
            |thing| thing_problem(map, thing, Severity::Warning, "it cannot be reached".into());
        problems.extend(grouped(never_reached(&map.level).map(out_of_reach).collect()));
        let layers = map.sceneries.layers().iter();
        problems
            .extend(layers.filter_map(|layer| Some(layer.error(missing_text(&layer.style.span, &content)?))));
    }
    for (name, text) in content.world.script.pictures() {
        if content.charset.get(PageKey::picture(&name)).is_none() {
            let message =
                format!("`{}` shows charset/pictures/{name}.png, but there is no such file", text.id);
            problems.extend(content.story.get(&text.id).map(|words| words.error(message)));
        }
    }
    problems.extend(content.maps.values().flat_map(|map| unwritable(map, &content, loader.files())));
    problems.extend(mistranslated(&content, loader.files()));
    problems.extend(untaught(&content, loader.files()));
    problems.extend(references::unplayed(&content, loader.files()));
    problems.extend(unfinishable(&content, loader.files()));
    (Some(content), problems)
}

/// What is wrong with each translation, and how many lines it lacks. A folder that has not touched a built-in
/// language is not asked to translate its own words into it.
fn mistranslated(content: &Content, files: &Files) -> Vec<Problem> {
    const MOST_NAMED: usize = 8;
    let titles: BTreeSet<_> = content.maps.values().flat_map(|map| titles(&map.level)).collect();
    let mut problems = Vec::new();
    for (folder, Translation { wording, problems: faults, missing, is_edited, .. }) in
        content.languages.translations()
    {
        problems.extend_from_slice(faults);
        let titles = titles.iter().filter(|&&title| !wording.titles.contains_key(title));
        let missing: Vec<_> = missing
            .iter()
            .map(|name| format!("`{name}`"))
            .chain(titles.map(|title| format!("\"{title}\"")))
            .collect();
        if !missing.is_empty() && (*is_edited || matches!(files, Files::BuiltIn)) {
            let (count, named) = (missing.len(), missing[..missing.len().min(MOST_NAMED)].join(", "));
            let lines = if count == 1 { "line is" } else { "lines are" };
            let others =
                if count > MOST_NAMED { format!(" and {} more", count - MOST_NAMED) } else { String::new() };
            let message = format!("{count} {lines} missing, so the English shows: {named}{others}");
            problems.push(Problem::warning(&files.name(folder), message));
        }
    }
    problems
}

/// The names of a map's places, waystones, goals and champions.
fn titles(level: &Level) -> impl Iterator<Item = &str> {
    let of_things = level.things.iter().filter_map(|thing| match &thing.kind {
        ThingKind::Waystone { title } | ThingKind::Goal { title } => Some(title),
        _ => thing.champion_name.as_ref(),
    });
    level
        .locks
        .iter()
        .map(|lock| &lock.title)
        .chain(of_things)
        .map(String::as_str)
        .filter(|title| !title.is_empty())
}

/// The titles of a map that have letters which the font lacks.
fn unwritable(map: &Map, content: &Content, files: &Files) -> Vec<Problem> {
    let complaint = |title: &str| {
        let complaint = content.looks.font.complaint(&title.nfc().collect::<String>())?;
        Some(format!("the title \"{title}\" in {}: {complaint}", map.level.name))
    };
    let folder = files.name(Path::new("levels"));
    titles(&map.level).filter_map(complaint).map(|message| Problem::warning(&folder, message)).collect()
}

/// Each spell that can be found has a tutorial. Blast comes with Onimaru, and is taught with him.
fn untaught(content: &Content, files: &Files) -> impl Iterator<Item = Problem> {
    let file = files.name(Path::new("levels/text/tutorials.txt"));
    let tutorials =
        Spell::iter().filter(|&spell| spell != Spell::Blast).map(|spell| format!("tutorial.{spell}"));
    let missing = tutorials.filter(|id| content.world.script.get(id).is_none());
    missing
        .map(move |id| Problem::warning(&file, format!("`{id}` is missing, so that spell is never taught")))
}

/// A game of its own is finished when its plot `ending` has played.
fn unfinishable(content: &Content, files: &Files) -> Option<Problem> {
    let plays_it = |thing: &Thing| thing.kind.text().is_some_and(|id| id.eq_ignore_ascii_case(ENDING));
    let is_played = content.world.levels.iter().flat_map(|level| &level.things).any(plays_it);
    let is_plot = content.world.script.get(ENDING).is_none_or(|text| text.kind == TextKind::Plot);
    let advice = match (is_played, is_plot) {
        _ if content.world.level(content.world.premise.start.as_ref()?).is_none() => return None,
        (true, true) => return None,
        (false, _) => "give a map a `story` whose `plays` is ending, and write [plot ending]",
        (true, false) => "make the text `ending` a plot",
    };
    let file = files.name(Path::new(MANIFEST_FILE));
    Some(Problem::warning(&file, format!("the game cannot be finished: {advice}")))
}

/// The things that cannot be reached whenever they are there: at the beginning, or once any one text has played.
fn never_reached(level: &Arc<Level>) -> impl Iterator<Item = &Thing> {
    let texts: BTreeSet<_> = level.spans().flat_map(Span::ends).map(|(_, id)| id).collect();
    let mut is_missed = BTreeMap::<ObjectId, bool>::new();
    for played in texts.into_iter().map(|id| Played::from([id.into()])).chain([Played::new()]) {
        let level = level.after(&played);
        let missed: BTreeSet<_> = explore(&level).missed().map(|thing| thing.object).collect();
        for thing in &level.things {
            *is_missed.entry(thing.object).or_insert(true) &= missed.contains(&thing.object);
        }
    }
    level.things.iter().filter(move |thing| is_missed.get(&thing.object) == Some(&true))
}

/// The marks of a room that a hero with no spell and no leap cannot get to, with some combination of its groups.
fn cut_off(map: &Map) -> Vec<Problem> {
    // A map that is no room has been reported for that, and may have too many groups to combine.
    if Marks::of(&map.level).is_err() {
        return Vec::new();
    }
    let mut faults = BTreeMap::new();
    for groups in map.level.combinations_of_groups() {
        let level = map.level.after(&groups);
        let with =
            if groups.is_empty() { "no `maybe` group".into() } else { Vec::from_iter(groups).join(" and ") };
        for thing in Reach::explore(&level, &[level.start()], &mut Build::default()).missed() {
            let message = format!("with {with}, it cannot be reached on foot");
            faults.entry(thing.object).or_insert_with(|| thing_problem(map, thing, Severity::Error, message));
        }
    }
    faults.into_values().collect()
}

/// Says which end of a span names a text that does not exist, after the name of what has the span.
fn missing_text(span: &Span, content: &Content) -> Option<String> {
    let (end, id) = span.ends().find(|(_, id)| content.world.script.get(id).is_none())?;
    Some(format!("is there only `{end}` \"{id}\", but no file in levels/text/ has that text"))
}

/// What a hero who has every spell, every then and the leap can get to, from the map's start and its entries.
fn explore(level: &Level) -> Reach<'_> {
    let mut build = Build::default();
    let thens = Then::iter().map(|then| Item::Word(then.into()));
    for item in Spell::iter().map(Item::Spell).chain([Item::DashItem]).chain(thens) {
        build.collect(item);
    }
    let entries = level.things.iter().filter(|thing| thing.kind == ThingKind::Entry).map(Thing::pos);
    Reach::explore(level, &entries.chain([level.start()]).collect::<Vec<_>>(), &mut build)
}

/// Says what a thing names that does not exist.
fn dangling(thing: &Thing, content: &Content, loader: &Loader) -> Option<String> {
    if let Some(id) = thing.kind.text().filter(|id| content.world.script.get(id).is_none()) {
        return Some(format!("no file in levels/text/ has the text \"{id}\""));
    }
    if let Some(fault) = missing_text(&thing.span, content) {
        return Some(format!("it {fault}"));
    }
    let ThingKind::Passage { area, entry } = &thing.kind else { return None };
    match content.world.level(area) {
        Some(level) if level.entry(entry).is_some() => None,
        Some(_) => Some(format!("the passage leads to the entry \"{entry}\", which {area} does not have")),
        // A map that could not be read has been reported for that.
        None if loader.knows_of(area) => None,
        None => Some(format!("the passage leads to \"{area}\", but there is no such map")),
    }
}

/// Says what keeps a blank, or a part of its puzzle, from working.
fn miswired(id: ThingId, level: &Level, content: &Content) -> Option<String> {
    let thing = level.thing(id);
    let is_blank = |id| matches!(level.thing(id).kind, ThingKind::Blank { .. });
    let is_ringed = || level.rings().any(|ring| ring.holds(thing.pos()));
    let terms = &thing.when.terms;
    let fault = match &thing.kind {
        ThingKind::Blank { says }
            if let Some(Err(fault)) = content.story.get(says).map(|text| text.gapped()) =>
        {
            return Some(format!("the blank's text \"{says}\" {fault}"));
        }
        ThingKind::Blank { .. } if level.rings().all(|ring| ring.blank != id) => {
            "the blank has no ring: give it a name, and draw a `ring` whose `when` is that name"
        }
        ThingKind::Ring if (thing.rect.size().x - thing.rect.size().y).abs() > 1.0 => {
            "a ring must be a circle, as wide as it is tall"
        }
        ThingKind::Ring if terms.is_empty() || !terms.iter().all(|term| term.on && is_blank(term.thing)) => {
            "a ring's `when` must name its blank, and nothing else"
        }
        ThingKind::Ring
            if terms
                .iter()
                .any(|term| level.lock_at(level.thing(term.thing).pos()) != level.lock_at(thing.pos())) =>
        {
            "a ring must be in the same lock box as its blank"
        }
        ThingKind::Dot if !level.ground.at(thing.pos()).is_firm() => "a dot must start on firm ground",
        ThingKind::Dot | ThingKind::Written { .. } if !is_ringed() => {
            "it is in no ring, so no word can reach it"
        }
        _ => return None,
    };
    Some(fault.into())
}

fn thing_problem(map: &Map, thing: &Thing, severity: Severity, message: String) -> Problem {
    let place = thing.pos() - map.level.origin().as_vec2();
    map.problem(&ObjectFault { severity, object: thing.object, place, message })
}
