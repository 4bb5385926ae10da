//! What the four maps hold, and that there is a way to all of it.

use std::collections::BTreeSet;

use glyphbound::level::{Level, Placement, Reach, Thing, ThingKind};
use glyphbound::rules::EnemyKind::{self, *};
use glyphbound::rules::enemies::Stature;
use glyphbound::rules::trial::Course;
use glyphbound::rules::{Build, Difficulty, Item};
use strum::VariantArray;

use crate::{AREAS, CONTENT, areas};

const HALF_A_SCREEN: f32 = 320.0;

#[test]
fn the_way_on_never_needs_something_not_yet_obtainable() {
    let mut build = Build::default();
    for (level, next) in areas().zip(AREAS.into_iter().skip(1).map(Some).chain([None])) {
        let reach = Reach::explore(level, &[level.start()], &mut build);
        let leads_on = |kind: &ThingKind| match kind {
            ThingKind::Passage { area, .. } => Some(area.as_str()) == next,
            ThingKind::Story { plays } => plays.starts_with("plot") || plays == "ending",
            _ => false,
        };
        let steps: Vec<_> = level.things().filter(|(_, thing)| leads_on(&thing.kind)).collect();
        assert!(steps.len() >= 3 && steps.iter().all(|&(id, _)| reach.has(id)), "{}", level.name);
    }
}

#[test]
fn every_pickup_spell_orb_word_and_shrine_can_be_reached_by_going_back_for_it() {
    let mut build = Build::default();
    for level in areas() {
        Reach::explore(level, &[level.start()], &mut build);
    }
    for level in areas() {
        let missed: Vec<_> =
            Reach::explore(level, &[level.start()], &mut build).missed().map(|thing| thing.object).collect();
        assert!(missed.is_empty(), "{}: {missed:?}", level.name);
    }
    assert_eq!(build.words.owned().count(), 18);
}

#[test]
fn the_campaign_holds_nine_spells_to_find_four_orbs_and_thirty_runes_with_its_three_shrines() {
    let count = |wanted: fn(&ThingKind) -> bool| {
        areas().flat_map(|level| &level.things).filter(|thing| wanted(&thing.kind)).count()
    };
    let mut build = Build::default();
    for thing in areas().flat_map(|level| &level.things) {
        if let ThingKind::Pickup(item) = thing.kind {
            build.collect(item);
        }
    }

    assert_eq!(
        (count(|kind| matches!(kind, ThingKind::Pickup(Item::Spell(_)))), build.spells.known().count()),
        (9, 10)
    );
    assert_eq!((count(|kind| matches!(kind, ThingKind::Pickup(Item::Orb(_)))), build.orbs.len()), (4, 4));
    let trials = areas().flat_map(|level| &level.things).filter_map(|thing| match thing.kind {
        ThingKind::Shrine { trial } => Some(trial),
        _ => None,
    });
    assert_eq!(trials.collect::<Vec<_>>(), [Course::Club, Course::Spear, Course::Storm]);
    assert_eq!(build.spells.runes, 27);
}

/// The real enemies that an area has on a difficulty, bosses aside.
fn enemies(level: &Level, difficulty: Difficulty) -> impl Iterator<Item = (&Thing, Placement)> {
    let present = level.things.iter().filter(move |thing| thing.is_there_on(difficulty));
    present.filter_map(|thing| match thing.kind {
        ThingKind::Enemy(placed)
            if placed.kind != Dummy && placed.kind.species().stature != Stature::Boss =>
        {
            Some((thing, placed))
        }
        _ => None,
    })
}

fn kinds(area: &str) -> BTreeSet<EnemyKind> {
    let level = CONTENT.world.level(area).unwrap();
    Difficulty::VARIANTS.iter().flat_map(|&on| enemies(level, on)).map(|(_, placed)| placed.kind).collect()
}

#[test]
fn each_area_has_enemies_of_its_own() {
    let [forest, dungeon, foundry, loom] = AREAS.map(kinds);
    for kind in [Flyer, Charger, Turret] {
        assert!(
            dungeon.contains(&kind) && [&forest, &foundry, &loom].iter().all(|area| !area.contains(&kind))
        );
    }
    assert!(forest.contains(&Rambler) && !foundry.contains(&Rambler) && !loom.contains(&Rambler));
    assert!([Ladle, Bellows, Lodestone, Sort].iter().all(|kind| foundry.contains(kind)));
    assert!([Thimble, Bobbin, Tangle, Ditto].iter().all(|kind| loom.contains(kind)));
}

#[test]
fn no_kind_is_over_a_third_of_an_areas_enemies_but_in_the_forest() {
    for level in areas().skip(1) {
        for &difficulty in Difficulty::VARIANTS {
            let placed: Vec<_> = enemies(level, difficulty).map(|(_, placed)| placed.kind).collect();
            for kind in kinds(&level.name) {
                let count = placed.iter().filter(|&&other| other == kind).count();
                assert!(3 * count <= placed.len(), "{} on {difficulty}: {count} of {kind}", level.name);
            }
        }
    }
}

#[test]
fn every_area_has_a_champion_and_hard_has_more_with_other_waves() {
    for level in areas() {
        let champions = |on| enemies(level, on).filter(|(_, placed)| placed.champion).count();
        assert!((1..champions(Difficulty::Hard)).contains(&champions(Difficulty::Normal)), "{}", level.name);
        let is_replaced = |(thing, _): (&Thing, _)| !thing.is_there_on(Difficulty::Hard);
        assert!(enemies(level, Difficulty::Normal).any(is_replaced), "{}", level.name);
    }
}

#[test]
fn no_enemy_but_a_champion_has_more_health_than_its_kind() {
    for level in areas() {
        assert!(
            enemies(level, Difficulty::Hard).all(|(_, placed)| placed.champion || placed.health.is_none()),
            "{}",
            level.name
        );
    }
}

#[test]
fn a_heart_lies_in_the_room_of_each_sealed_fight_or_beside_it() {
    for level in areas() {
        let is_heart = |thing: &&Thing| matches!(thing.kind, ThingKind::Pickup(Item::Heart(_)));
        let hearts: Vec<_> = level
            .things
            .iter()
            .filter(is_heart)
            .filter(|heart| heart.is_there_on(Difficulty::Normal))
            .collect();
        for fight in level.things.iter().filter(|thing| thing.kind == ThingKind::Fight) {
            let near = level.room(level.lock_at(fight.pos())).grown(HALF_A_SCREEN);
            assert!(
                hearts.iter().any(|heart| near.contains(heart.pos())),
                "{}: {:?}",
                level.name,
                fight.object
            );
        }
    }
}

#[test]
fn every_laser_waits_for_a_trigger_and_most_have_a_random_interval() {
    let lasers = areas().flat_map(|level| &level.things).filter_map(|thing| match thing.kind {
        ThingKind::Laser(cycle) => Some((thing, cycle.jitter.0 > 0.0)),
        _ => None,
    });
    let (lasers, jitters): (Vec<_>, Vec<_>) = lasers.unzip();
    assert!(lasers.iter().all(|laser| !laser.when.terms.is_empty()));
    assert!(2 * jitters.iter().filter(|&&jitters| jitters).count() > lasers.len());
}
