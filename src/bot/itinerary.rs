//! How a bot finds its way through a game whose maps are joined in any manner: when a map has nothing left to do, it
//! takes whichever way out it has taken least.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec2;

use super::errand::{Errand, Objective, Task, handicap};
use crate::field::{Event, HeroEvent};
use crate::game::Campaign;
use crate::game::script::ENDING;
use crate::level::{CELL, Level, Rect, ThingKind};

/// How much farther a way out seems for each time that it has been taken, and once more if the map beyond has been
/// seen, in pixels of walking. It is more than a walk across a large map.
const RETREAD: u32 = 6000;
/// The fewest cells of open ground along an edge that make a way through.
const NARROWEST_WAY: usize = 3;

/// A passage, or a stretch of the edge between two maps.
#[derive(Clone, Debug)]
struct WayOut {
    errand: Errand,
    beyond: String,
}

#[derive(Clone, Debug, Default)]
pub struct Itinerary {
    area: String,
    ways: Vec<WayOut>,
    /// The edge that a hero last pushed against.
    edge: Option<Objective>,
    /// How often each way out of each map has been taken.
    taken: BTreeMap<(String, Objective), u32>,
    seen: BTreeSet<String>,
    /// The ways out, and a sign that ends the game, as they now seem.
    errands: Vec<Errand>,
    /// The level that those were found in. A plot or an edit may replace it.
    surveyed: Option<Arc<Level>>,
}

impl Itinerary {
    pub fn errands(&self) -> &[Errand] {
        &self.errands
    }

    /// Takes in the tick that has just been played.
    pub fn follow(&mut self, campaign: &Campaign) {
        let level = campaign.play.field.level();
        if self.surveyed.as_ref().is_none_or(|surveyed| !Arc::ptr_eq(surveyed, level)) {
            if let Some(edge) = self.edge.take().filter(|_| self.area != level.name) {
                self.count(edge);
            }
            self.area.clone_from(&level.name);
            self.seen.insert(level.name.clone());
            (self.ways, self.surveyed) = (ways_out(level, campaign), Some(Arc::clone(level)));
            self.weigh(level);
        }
        for event in campaign.play.field_events().unwrap_or_default() {
            match *event {
                Event::Hero(_, HeroEvent::PassageEntered(passage)) => {
                    self.count(Objective::Thing(passage));
                    self.edge = None;
                    self.weigh(level);
                }
                Event::Hero(_, HeroEvent::EdgeReached { beyond }) => {
                    let edges = self.ways.iter().map(|way| way.errand);
                    let edges = edges.filter(|errand| matches!(errand.objective, Objective::Edge(_)));
                    let nearest = edges.min_by_key(|errand| errand.rect.centre().distance(beyond) as u32);
                    self.edge = nearest.map(|errand| errand.objective);
                }
                _ => {}
            }
        }
    }

    fn count(&mut self, way: Objective) {
        *self.taken.entry((self.area.clone(), way)).or_default() += 1;
    }

    fn weigh(&mut self, level: &Level) {
        let weighed = |WayOut { errand, beyond }: &WayOut| {
            let taken = self.taken.get(&(self.area.clone(), errand.objective)).copied().unwrap_or_default();
            let retreads = taken + u32::from(self.seen.contains(beyond));
            Errand { handicap: handicap::DEPARTURE + RETREAD * retreads, ..*errand }
        };
        let is_last_word =
            |kind: &ThingKind| matches!(kind, ThingKind::Sign { says } if says.eq_ignore_ascii_case(ENDING));
        let signs = level.things().filter(|(_, thing)| is_last_word(&thing.kind));
        self.errands =
            self.ways.iter().map(weighed).chain(signs.map(|(id, sign)| Errand::to_read(id, sign))).collect();
    }
}

fn ways_out(level: &Level, campaign: &Campaign) -> Vec<WayOut> {
    let way = |objective, rect, range, beyond: &Level| WayOut {
        errand: Errand {
            objective,
            task: Task::Enter,
            rect,
            range,
            lock: None,
            handicap: handicap::DEPARTURE,
        },
        beyond: beyond.name.clone(),
    };
    let world = campaign.world();
    let passages = level.things().filter_map(|(id, thing)| {
        let ThingKind::Passage { area, .. } = &thing.kind else { return None };
        Some(way(Objective::Thing(id), thing.rect, 2.0, world.level(area)?))
    });
    let here = level.bounds();
    let neighbours = world.levels.iter().filter(|other| !other.bounds().overlaps(here));
    let neighbours = neighbours.filter(|other| other.bounds().overlaps(here.grown(1.0)));
    let crossings = neighbours
        .filter_map(|other| campaign.level_now(&other.name))
        .flat_map(|other| crossings(level, &other).into_iter().map(move |point| (point, Arc::clone(&other))));
    let edges = (0..).zip(crossings).map(|(number, (point, other))| {
        way(Objective::Edge(number), Rect::around(point, 0.0), 2.5 * CELL, &other)
    });
    passages.chain(edges).collect()
}

/// For each stretch of edge that is open on both sides, a point just beyond its middle.
fn crossings(level: &Level, other: &Level) -> Vec<Vec2> {
    let (here, mut points) = (level.bounds(), Vec::new());
    let (inner, last) = (here.grown(-CELL / 2.0), level.ground.size());
    let sides = [
        (inner.min, Vec2::X, last.x, Vec2::NEG_Y),
        (inner.min, Vec2::Y, last.y, Vec2::NEG_X),
        (inner.max, Vec2::NEG_X, last.x, Vec2::Y),
        (inner.max, Vec2::NEG_Y, last.y, Vec2::X),
    ];
    for (first, along, cells, outwards) in sides {
        let beyond = |cell: i32| {
            let inside = first + along * CELL * cell as f32;
            let beyond = inside + outwards * CELL;
            let is_open = level.ground.at(inside).is_firm() && other.ground.at(beyond).is_firm();
            Some(beyond).filter(|&beyond| is_open && other.bounds().contains(beyond))
        };
        let side: Vec<_> = (0..cells).map(beyond).collect();
        let stretches = side.split(Option::is_none).filter(|stretch| stretch.len() >= NARROWEST_WAY);
        points.extend(stretches.filter_map(|stretch| stretch[stretch.len() / 2]));
    }
    points
}
