//! What a boss makes of the room that he fights in. He brings it with him, so it suits any room, and goes when he does.

use glam::Vec2;
use serde::Serialize;

use super::{Capsule, Terrain, ZoneKind};
use crate::level::{CELL, Rect};
use crate::rules::Ticks;

/// A row or a column is part of the floor if it is open for this share of the most open one, which leaves doorways out.
const OPEN_SHARE: f32 = 0.45;

/// One thing that a boss brings. Its place runs from -1 to 1 across the floor each way.
#[derive(Clone, Copy, Debug)]
pub enum LairPiece {
    Pillar(PillarKind, Vec2),
    /// A lasting zone, and its radius as a share of the floor's shorter side.
    Patch(ZoneKind, Vec2, f32),
    /// A sheet of ice, and its radius as a share of the floor's shorter side.
    Ice(Vec2, f32),
    /// Ink along the side that lies this way, and the share of the floor that it takes.
    Margin(Vec2, f32),
}

/// Something that a boss does to his lair.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum LairWork {
    /// He brings back those of this phase's pieces that have gone.
    Refurnish,
    /// He breaks the pillar that stands here.
    Topple(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PillarKind {
    /// It rises out of the floor.
    Column,
    /// It falls from the roof, and hurts whoever is under it.
    Block,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pillar {
    pub kind: PillarKind,
    pub rect: Rect,
    pub age: Ticks,
}

impl Pillar {
    /// Half its side, in pixels.
    pub(super) const RADIUS: f32 = 12.0;

    /// How far it has risen or fallen, from 0 to 1. It is solid at 1.
    pub fn risen(&self) -> f32 {
        (self.age / ZoneKind::Rock.warning()).min(1.0)
    }

    pub fn stands(&self) -> bool {
        self.risen() == 1.0
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Lair {
    /// The open floor that he fights on.
    pub floor: Rect,
    pub pillars: Vec<Pillar>,
    /// The phase whose pieces it has.
    pub(super) phase: u8,
    /// The sheets of ice that are still spreading, each with its age.
    pub(super) sheets: Vec<(Capsule, Ticks)>,
}

impl Lair {
    /// A bare lair on the floor that can be walked to from `start` without leaving `bounds`.
    pub(super) fn survey(terrain: &Terrain, bounds: Rect, start: Vec2, phase: u8) -> Self {
        let ground = terrain.ground();
        let (mut open, mut is_reached) = (Vec::new(), vec![false; ground.cells().len()]);
        let mut edge = vec![ground.cell_at(bounds.grown(-CELL).nearest(start))];
        while let Some(cell) = edge.pop() {
            let is_new =
                ground.index(cell).is_some_and(|index| !std::mem::replace(&mut is_reached[index], true));
            if is_new && bounds.contains(ground.centre_of(cell)) && !terrain.is_blocked(cell) {
                open.push(cell);
                edge.extend(cell.neighbours());
            }
        }
        let columns = are_wide(ground.size().x, open.iter().map(|cell| cell.col));
        let rows = are_wide(ground.size().y, open.iter().map(|cell| cell.row));
        let floor = (open.iter().filter(|cell| columns[cell.col as usize] && rows[cell.row as usize]))
            .map(|&cell| ground.rect_of(cell))
            .reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) });
        Self { floor: floor.unwrap_or(bounds), pillars: Vec::new(), phase, sheets: Vec::new() }
    }

    /// The point of the floor at a place that runs from -1 to 1 each way.
    pub(super) fn point(&self, place: Vec2) -> Vec2 {
        (self.floor.centre() + place * self.floor.size() / 2.0).round()
    }

    /// The standing pillar that a round body touches, if it touches one.
    pub(super) fn pillar_at(&self, pos: Vec2, radius: f32) -> Option<&Pillar> {
        self.pillars.iter().find(|pillar| pillar.stands() && pillar.rect.overlaps(Rect::around(pos, radius)))
    }
}

/// Whether each of `count` rows or columns is part of the floor, given the one that each open cell is in.
fn are_wide(count: i32, open: impl Iterator<Item = i32>) -> Vec<bool> {
    let mut widths = vec![0_u16; count as usize];
    open.for_each(|line| widths[line as usize] += 1);
    let least = OPEN_SHARE * f32::from(widths.iter().copied().max().unwrap_or(0));
    widths.into_iter().map(|width| f32::from(width) >= least).collect()
}
