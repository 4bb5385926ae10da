//! All that outlasts an area, and goes into a save.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::checkpoint::Checkpoint;
use crate::field::{self, Field, Memory};
use crate::game::play::Untold;
use crate::game::script::ENDING;
use crate::game::{Summary, World};
use crate::level::{Level, ObjectId, Played, Rect, ThingKind};
use crate::rules::{Difficulty, Roster};

/// What is kept of an area that has been visited.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visit {
    pub memory: Memory,
    /// The lock boxes that have been entered.
    pub explored: BTreeSet<ObjectId>,
    /// The finds that have been on screen, taken since or not.
    #[serde(default)]
    pub spotted: BTreeSet<ObjectId>,
}

/// A plot that has been reached but not yet seen to its end. A save keeps it, so quitting loses none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwedPlot {
    pub text: String,
    /// The world point round which it is staged, if not the hero.
    pub origin: Option<Vec2>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The party as it was when a field was last put by. In play, the field has the live one.
    #[serde(rename = "character")]
    pub(super) roster: Roster,
    #[serde(default)]
    pub difficulty: Difficulty,
    pub checkpoint: Checkpoint,
    /// Snapshots share each visit, and the texts seen, until they change.
    pub(super) visits: BTreeMap<String, Arc<Visit>>,
    /// The texts that have played. A plot is among them once it has ended.
    pub(super) seen: Arc<Played>,
    pub(super) owed: VecDeque<OwedPlot>,
    /// The texts that were waiting when the game was saved. In play, the popups have them.
    #[serde(default)]
    pub(super) untold: Vec<Untold>,
    /// The time played up to the ending, in ticks.
    pub ticks: u64,
    pub plots: u32,
    pub bosses: u32,
    pub deaths: u32,
    pub runes_found: u32,
    pub finished: bool,
}

impl Progress {
    /// Brings every value within what play can reach, which those of a save edited by hand may not be.
    pub(super) fn mend(&mut self, levels: &[Arc<Level>]) {
        const MOST: u32 = u32::MAX / 2;
        self.roster.mend();
        self.ticks = self.ticks.min(MOST.into());
        for count in [&mut self.plots, &mut self.bosses, &mut self.deaths, &mut self.runes_found] {
            *count = MOST.min(*count);
        }
        // Earlier versions did not count the ending among the texts seen.
        if self.finished {
            self.see(ENDING);
        }
        // Version 0.1.0 could save a boss as counted but not dead. He will be counted when he is fought again.
        self.bosses = self.bosses.min(self.dead_bosses(levels).unwrap_or(MOST));
    }

    /// How many bosses are remembered as dead, unless a map that was visited is not among `levels`.
    fn dead_bosses(&self, levels: &[Arc<Level>]) -> Option<u32> {
        let dead_in = |(area, visit): (&String, &Arc<Visit>)| {
            let level = levels.iter().find(|level| level.name == *area)?;
            let changed = level.things.iter().filter(|thing| visit.memory.0.contains(&thing.object));
            let bosses = changed
                .filter(|thing| matches!(thing.kind, ThingKind::Enemy(placed) if placed.kind.is_boss()));
            Some(bosses.count() as u32)
        };
        self.visits.iter().map(dead_in).sum()
    }

    /// Takes in all that has happened in a field that will not be played on, and the party that leaves it.
    pub(super) fn put_by(&mut self, field: &Field, roster: Roster) {
        self.roster = roster;
        // A boss is counted as his death scene ends, which it now never will.
        self.bosses = self.bosses.saturating_add(field.dying_bosses().count() as u32);
        self.remember(field);
    }

    /// Counts the bosses that fell in one tick of a field.
    pub(super) fn count_bosses(&mut self, events: &[field::Event]) {
        let felled = events.iter().filter(|event| matches!(event, field::Event::BossDefeated { .. }));
        self.bosses = self.bosses.saturating_add(felled.count() as u32);
    }

    /// Takes in what has changed in a field's map so far. What is not there at this point of the story stays as it was.
    pub(super) fn remember(&mut self, field: &Field) {
        let Memory(changed) = &mut self.visit(field.level()).memory;
        changed.retain(|&id| field.level().find(id).is_none());
        changed.extend(field.memory().0);
    }

    pub(super) fn visit(&mut self, level: &Level) -> &mut Visit {
        Arc::make_mut(self.visits.entry(level.name.clone()).or_default())
    }

    /// Counts a text among those that have played, and says whether it is new to them.
    pub(super) fn see(&mut self, text: &str) -> bool {
        !self.seen.contains(text) && Arc::make_mut(&mut self.seen).insert(text.into())
    }

    pub(crate) fn has_visited(&self, level: &Level) -> bool {
        self.visits.contains_key(&level.name)
    }

    /// The parts of a level that the map screen shows. One with no lock boxes is seen whole.
    pub fn explored<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Rect> + 'a {
        let visit = self.visits.get(&level.name);
        let entered =
            level.locks.iter().filter(move |lock| visit.is_some_and(|v| v.explored.contains(&lock.object)));
        entered.map(|lock| lock.rect).chain(level.locks.is_empty().then(|| level.bounds()))
    }

    /// The waystones of a level that had been touched when it was last put by.
    pub(super) fn waystones(&self, level: &Level) -> Vec<ObjectId> {
        let changed = self.visits.get(&level.name).into_iter().flat_map(|visit| &visit.memory.0);
        let kind = |id| level.find(id).map(|id| &level.thing(id).kind);
        changed.copied().filter(|&id| matches!(kind(id), Some(ThingKind::Waystone { .. }))).collect()
    }

    /// Where to go on from when the checkpoint is gone: a waystone that was touched in the same area, or
    /// else that area's start, or else one in the farthest area that has any.
    pub(super) fn known_waystone(&self, world: &World) -> Option<Checkpoint> {
        let last_in = |level: &Level| {
            let waystone = self.waystones(level).pop()?;
            Some(Checkpoint { area: level.name.clone(), waystone: Some(waystone) })
        };
        match world.level(&self.checkpoint.area) {
            Some(level) => last_in(level).or(Some(Checkpoint::start_of(&level.name))),
            None => world.levels.iter().rev().find_map(|level| last_in(level)),
        }
    }

    /// Brings a level's dead back, all but its bosses.
    pub(super) fn restock(&mut self, level: &Level) {
        let kind = |id| level.find(id).map(|id| &level.thing(id).kind);
        let returns = |id| matches!(kind(id), Some(ThingKind::Enemy(placed)) if !placed.kind.is_boss());
        self.visit(level).memory.0.retain(|&id| !returns(id));
    }

    pub(super) fn summary(&self) -> Summary {
        Summary {
            area: self.checkpoint.area.clone(),
            waystone: self.checkpoint.waystone,
            difficulty: self.difficulty,
            level: self.roster.build.level,
            ticks: self.ticks,
            plots: self.plots,
            finished: self.finished,
        }
    }
}
