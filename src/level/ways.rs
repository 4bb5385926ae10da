//! The ways across a map, as a graph that can be searched: steps between cell corners, and leaps over gaps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use glam::{IVec2, Vec2};

use super::{CELL, Cell, GroundMap};
use crate::rules::skills::LEAP;
use crate::sparse::Sparse;

const STRAIGHT: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
const DIAGONAL: [IVec2; 4] = [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];
/// The cost of a step along a row or a column. All costs are in pixels of walking.
const STRAIGHT_COST: u32 = 8;
const DIAGONAL_COST: u32 = 11;
const LEAP_COST: u32 = 110;
/// How many cells from its start a search looks for a first place to stand.
const FARTHEST_START: i32 = 2;

/// What a cell is to someone who wants to cross it. Later variants are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passability {
    Open,
    /// It can be crossed after some work, or at some risk, which costs this many pixels of walking.
    Costly(u32),
    /// It can only be leapt.
    Pit,
    Barred,
}

/// A place to stand: the top left corner of a cell. The hero fits there if the four cells round it let him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner(Cell);

impl Corner {
    pub fn nearest(ground: &GroundMap, point: Vec2) -> Self {
        Self(ground.cell_at(point + CELL / 2.0))
    }

    pub fn pos(self, ground: &GroundMap) -> Vec2 {
        ground.rect_of(self.0).min
    }

    pub fn cells(self) -> [Cell; 4] {
        [IVec2::ZERO, IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_ONE].map(|by| self.0.step(by))
    }

    fn step(self, by: IVec2) -> Self {
        Self(self.0.step(by))
    }
}

/// A search outwards from one place, cheapest first.
pub struct Ways<'a, P> {
    ground: &'a GroundMap,
    going: P,
    leaps: bool,
    /// For each corner that has been looked at, what it is.
    known: Sparse<Option<Passability>>,
    /// For each corner that has been reached, its cost and the corner before it.
    reached: Sparse<Option<(u32, Corner)>>,
}

impl<'a, P: Fn(Cell) -> Passability> Ways<'a, P> {
    pub fn new(ground: &'a GroundMap, leaps: bool, going: P) -> Self {
        Self { ground, going, leaps, known: Sparse::default(), reached: Sparse::default() }
    }

    /// Calls `visit` with every corner that can be reached and its cost, in order of cost, until it breaks.
    pub fn search(&mut self, from: Vec2, mut visit: impl FnMut(Corner, u32) -> ControlFlow<()>) {
        let mut open = BinaryHeap::new();
        // The hero is smaller than four cells, so he may stand where the nearest corner is not free.
        let nearest = Corner::nearest(self.ground, from);
        for ring in 1..=FARTHEST_START {
            let square = (-ring..=ring).flat_map(|y| (-ring..=ring).map(move |x| IVec2::new(x, y)));
            for by in square {
                let corner = nearest.step(by);
                if let Some(extra) = self.toll(corner).filter(|_| !self.is_pinched(nearest, by)) {
                    self.offer(
                        &mut open,
                        corner,
                        corner,
                        corner.pos(self.ground).distance(from) as u32 + extra,
                    );
                }
            }
            if !open.is_empty() {
                break;
            }
        }
        while let Some(Reverse((cost, corner))) = open.pop() {
            if self.arrival(corner).is_some_and(|(best, _)| best < cost) {
                continue;
            }
            if visit(corner, cost).is_break() {
                return;
            }
            for by in STRAIGHT {
                if let Some(extra) = self.toll(corner.step(by)) {
                    self.offer(&mut open, corner, corner.step(by), cost + STRAIGHT_COST + extra);
                }
                if let Some(landing) = self.leap(corner, by) {
                    self.offer(&mut open, corner, landing, cost + LEAP_COST);
                }
            }
            for by in DIAGONAL {
                if [by, by.with_x(0), by.with_y(0)]
                    .into_iter()
                    .all(|by| self.at(corner.step(by)) == Passability::Open)
                {
                    self.offer(&mut open, corner, corner.step(by), cost + DIAGONAL_COST);
                }
            }
        }
    }

    /// The corners from the search's start to one that it reached. Two that are not neighbours are a leap.
    pub fn path_to(&self, end: Corner) -> Vec<Corner> {
        let before = |&corner: &Corner| {
            self.arrival(corner).map(|(_, before)| before).filter(|&before| before != corner)
        };
        let mut path: Vec<Corner> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        path
    }

    fn arrival(&self, corner: Corner) -> Option<(u32, Corner)> {
        self.reached.get(self.ground.index(corner.0)?)
    }

    fn offer(&mut self, open: &mut BinaryHeap<Reverse<(u32, Corner)>>, from: Corner, to: Corner, cost: u32) {
        if let Some(index) = self.ground.index(to.0)
            && self.reached.get(index).is_none_or(|(best, _)| cost < best)
        {
            self.reached.replace(index, Some((cost, from)));
            open.push(Reverse((cost, to)));
        }
    }

    fn at(&mut self, corner: Corner) -> Passability {
        let Some(index) = self.ground.index(corner.0) else { return Passability::Barred };
        self.known.get(index).unwrap_or_else(|| {
            let worst = corner.cells().into_iter().map(&self.going).fold(Passability::Open, Ord::max);
            self.known.replace(index, Some(worst));
            worst
        })
    }

    /// Whether a step from an open corner would have to squeeze between two things that stand corner to corner.
    fn is_pinched(&mut self, from: Corner, by: IVec2) -> bool {
        self.at(from) == Passability::Open
            && [by.with_x(0), by.with_y(0)]
                .into_iter()
                .all(|side| self.at(from.step(side)) == Passability::Barred)
    }

    /// What stepping onto a corner costs beyond the step, if it can be done.
    fn toll(&mut self, corner: Corner) -> Option<u32> {
        match self.at(corner) {
            Passability::Open => Some(0),
            Passability::Costly(extra) => Some(extra),
            Passability::Pit | Passability::Barred => None,
        }
    }

    /// Where a leap comes down, if it crosses a pit and ends on open ground.
    fn leap(&mut self, from: Corner, by: IVec2) -> Option<Corner> {
        if !self.leaps || self.at(from) != Passability::Open {
            return None;
        }
        let (mut landing, mut crossed) = (from, false);
        for _ in 0..(LEAP.distance / CELL) as u8 {
            match self.at(landing.step(by)) {
                Passability::Barred => break,
                Passability::Costly(_) => return None,
                going => crossed |= going == Passability::Pit,
            }
            landing = landing.step(by);
        }
        (crossed && self.at(landing) == Passability::Open).then_some(landing)
    }
}
