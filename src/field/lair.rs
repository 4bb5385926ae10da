//! What a boss makes of the room that he fights in. He brings it with him, so it suits any room, and goes when he does.

use std::collections::{BTreeMap, BTreeSet};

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
        let (mut open, mut edge) =
            (BTreeSet::new(), vec![ground.cell_at(bounds.grown(-CELL).nearest(start))]);
        while let Some(cell) = edge.pop() {
            if bounds.contains(ground.centre_of(cell)) && !terrain.is_blocked(cell) && open.insert(cell) {
                edge.extend(cell.neighbours());
            }
        }
        let wide = |counts: &BTreeMap<i32, u16>, line: i32| {
            f32::from(counts[&line]) >= OPEN_SHARE * f32::from(counts.values().copied().max().unwrap_or(0))
        };
        let (mut columns, mut rows) = (BTreeMap::new(), BTreeMap::new());
        for cell in &open {
            *columns.entry(cell.col).or_insert(0) += 1;
            *rows.entry(cell.row).or_insert(0) += 1;
        }
        let floor = (open.iter().filter(|cell| wide(&columns, cell.col) && wide(&rows, cell.row)))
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
