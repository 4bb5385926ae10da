//! Works out what of a map a hero could get to, opening each door and finding each spell as he would.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use glam::Vec2;

use super::{
    Breakable, CELL, Cell, Condition, Corner, Ground, Level, Passability, Puzzle, Rect, Thing, ThingId,
    ThingKind, Ways,
};
use crate::rules::{Build, Element};

/// How far from a thing's edge the hero can touch it or talk to it.
const ARM: f32 = 16.0;

/// What can be reached in one map. It takes no account of time: a timed switch counts as held.
pub struct Reach<'a> {
    level: &'a Level,
    /// For each cell, whether the hero can stand at its corner.
    stands: Vec<bool>,
    /// For each thing, whether he can get to it and change its state.
    done: Vec<bool>,
    /// The things whose `when` a word in a blank can bring about.
    solved: BTreeSet<ThingId>,
}

impl<'a> Reach<'a> {
    /// Explores from `starts`. The build collects all that it reaches.
    pub fn explore(level: &'a Level, starts: &[Vec2], build: &mut Build) -> Self {
        let mut reach = Self {
            level,
            stands: Vec::new(),
            done: vec![false; level.things.len()],
            solved: BTreeSet::new(),
        };
        loop {
            reach.flood(starts, build);
            let mut progressed = false;
            while reach.do_what_can_be_done(build) {
                progressed = true;
            }
            if !progressed && !reach.solve_a_puzzle(build) {
                return reach;
            }
        }
    }

    pub fn has(&self, thing: ThingId) -> bool {
        self.done[thing.0]
    }

    /// The things that a player is meant to get to, and cannot.
    pub fn missed(&self) -> impl Iterator<Item = &'a Thing> {
        let missed = self.level.things().filter(|&(id, thing)| thing.kind.must_be_reached() && !self.has(id));
        missed.map(|(_, thing)| thing)
    }

    fn do_what_can_be_done(&mut self, build: &mut Build) -> bool {
        let mut progressed = false;
        for (id, thing) in self.level.things() {
            let is_due = self.solved.contains(&id) || self.can_hold(&thing.when);
            if !self.has(id) && is_due && self.can_do(thing, build) {
                self.finish(id, build);
                progressed = true;
            }
        }
        progressed
    }

    fn finish(&mut self, id: ThingId, build: &mut Build) {
        self.done[id.0] = true;
        if let ThingKind::Pickup(item) = self.level.thing(id).kind {
            build.collect(item);
        }
    }

    /// Wins one thing with the build's words at the blanks that can be reached, and says whether it could.
    fn solve_a_puzzle(&mut self, build: &mut Build) -> bool {
        let (level, words) = (self.level, Vec::from_iter(build.words.thens()));
        let is_on = |id| match &level.thing(id).kind {
            kind if kind.answers_words_alone() => kind.starts_on(),
            kind => kind.starts_on() != (self.has(id) || self.solved.contains(&id)),
        };
        let answer = Puzzle::all(level).find_map(|(_, puzzle)| {
            let from = level.thing(puzzle.blanks().find(|&blank| self.has(blank))?).pos();
            puzzle.solve(&puzzle.at_rest(is_on), from, &words, build.dash_item)
        });
        let Some(prize) = answer.map(|answer| answer.prize) else { return false };
        if level.thing(prize).when.is_empty() {
            self.finish(prize, build);
        }
        self.solved.insert(prize)
    }

    fn can_hold(&self, condition: &Condition) -> bool {
        condition.terms.iter().all(|term| {
            let kind = &self.level.thing(term.thing).kind;
            (self.has(term.thing) && !kind.answers_words_alone()) || kind.starts_on() == term.on
        })
    }

    fn can_do(&self, thing: &Thing, build: &Build) -> bool {
        let within = |range: f32| {
            self.stands_in(thing.rect.grown(range + CELL)).any(|pos| self.can_strike(pos, thing, range))
        };
        let by_element = |works: &dyn Fn(Element) -> bool| {
            build.spells.known().any(|spell| {
                spell.element().is_some_and(works) && within(spell.reach(build.spells.rank(spell)))
            })
        };
        match thing.kind {
            ThingKind::Door | ThingKind::Bridge => true,
            ThingKind::Pickup(_) if thing.gift().is_some() => true,
            ThingKind::Written { .. } | ThingKind::Dot | ThingKind::Stem => false,
            ThingKind::Mechanism { kind, starts_on, .. } => {
                by_element(&|element| kind.answer(element) == Some(!starts_on))
            }
            ThingKind::Breakable {
                kind: Breakable::Pot | Breakable::Crate | Breakable::CrackedWall, ..
            } => within(4.0 * CELL),
            ThingKind::Breakable { kind, .. } => by_element(&|element| kind.yields_to_element(element)),
            ThingKind::Enemy(_) => {
                self.stands_in(self.level.room(self.level.lock_at(thing.pos()))).next().is_some()
            }
            ThingKind::Villager { .. }
            | ThingKind::Sign { .. }
            | ThingKind::Shrine { .. }
            | ThingKind::Waystone { .. } => within(ARM),
            _ => self.stands_in(thing.rect.grown(CELL / 2.0)).next().is_some(),
        }
    }

    /// Whether a thing is within range of `pos`, in the same lock box, with no wall between.
    fn can_strike(&self, pos: Vec2, thing: &Thing, range: f32) -> bool {
        let mark = thing.rect.nearest(pos);
        let steps = (pos.distance(mark) / (CELL / 2.0)) as u16;
        let is_wall =
            |step| self.level.ground.at(pos.lerp(mark, f32::from(step) / f32::from(steps))) == Ground::Wall;
        pos.distance(mark) <= range
            && self.level.room(self.level.lock_at(pos)).grown(CELL).contains(mark)
            && !(0..steps).any(is_wall)
    }

    fn stands_in(&self, rect: Rect) -> impl Iterator<Item = Vec2> {
        let ground = &self.level.ground;
        let cells = ground
            .cells_under(rect)
            .filter(|&cell| ground.index(cell).is_some_and(|index| self.stands[index]));
        cells.map(|cell| ground.rect_of(cell).min).filter(move |&pos| rect.contains(pos))
    }

    fn flood(&mut self, starts: &[Vec2], build: &Build) {
        let ground = &self.level.ground;
        let goings = self.goings(starts, build);
        self.stands = vec![false; goings.len()];
        let mut ways = Ways::new(ground, build.dash_item, |cell| {
            ground.index(cell).map_or(Passability::Barred, |index| goings[index])
        });
        for &start in starts {
            ways.search(start, |corner: Corner, _| {
                if let Some(index) = ground.index(corner.cells()[0]) {
                    self.stands[index] = true;
                }
                ControlFlow::Continue(())
            });
        }
    }

    /// What each cell is to the hero, with what has been done so far.
    fn goings(&self, starts: &[Vec2], build: &Build) -> Vec<Passability> {
        let (level, ground) = (self.level, &self.level.ground);
        let natural = |cell: Cell| match ground.get(cell) {
            kind if kind.is_firm() => Passability::Open,
            kind if build
                .spells
                .known()
                .filter_map(|spell| spell.element())
                .any(|element| kind.is_firmed_by(element)) =>
            {
                Passability::Open
            }
            kind if kind.is_pit() => Passability::Pit,
            _ => Passability::Barred,
        };
        let mut goings = vec![Passability::Barred; ground.size().element_product() as usize];
        let mut paint = |rect: Rect, going: &dyn Fn(Cell) -> Passability| {
            for (cell, index) in
                ground.cells_filled_by(rect).filter_map(|cell| Some((cell, ground.index(cell)?)))
            {
                goings[index] = going(cell);
            }
        };
        // A hero who starts in a lock box can only ever cross into others.
        if starts.iter().all(|&start| level.lock_at(start).is_some()) {
            level.locks.iter().for_each(|lock| paint(lock.rect, &natural));
        } else {
            paint(level.bounds(), &natural);
        }
        for (_, bridge) in
            level.things().filter(|&(id, thing)| thing.kind == ThingKind::Bridge && self.has(id))
        {
            paint(bridge.rect, &|cell| {
                if ground.get(cell) == Ground::Wall { Passability::Barred } else { Passability::Open }
            });
        }
        for (_, solid) in level.things().filter(|&(id, thing)| thing.kind.is_solid(self.has(id))) {
            paint(solid.rect, &|_| Passability::Barred);
        }
        goings
    }
}
