//! The ground as it is now: the map's own, as the elements, bridges and solid things have changed it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::Serialize;

use super::shared_list::SharedList;
use super::{Area, Event, GroundChange};
use crate::level::{CELL, Cell, Ground, GroundMap, Rect};
use crate::rules::hazards::{CONDUCTION_RANGE, FROZEN_TIME, GRASS_BURN_TIME, GRASS_SPREAD_TIME};
use crate::rules::{Element, Ticks};

/// How long a boss's ice lasts if he is never beaten, and how long it lingers once he is.
const GLAZE_TIME: Ticks = Ticks::secs(3600.0);
const GLAZE_THAW: Ticks = Ticks::secs(1.0);
/// How many cells share one word of bits.
const WORD: usize = u64::BITS as usize;

/// Where a line meets a wall.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The point of the line just short of the wall.
    pub point: Vec2,
    pub normal: Vec2,
}

/// Snapshots share its large parts until they change. The ground and the solids are left out of the hash, since
/// they follow from the map, the props and the changes.
#[derive(Clone, Debug, Serialize)]
pub struct Terrain {
    #[serde(skip)]
    ground: Arc<GroundMap>,
    /// For each cell, how many solid things fill it.
    #[serde(skip)]
    solids: SharedList<u16, 4096>,
    /// One bit for each cell, set where a wall or a solid thing fills it. Every shot reads this in every tick, and it
    /// is small enough to stay in the processor's cache. No change to the ground makes or removes a wall.
    #[serde(skip)]
    filled: Arc<[u64]>,
    /// Changes that are for good.
    lasting: Arc<BTreeMap<Cell, GroundChange>>,
    /// Changes that will end, each with its time left and the ground that then comes back.
    passing: BTreeMap<Cell, (GroundChange, Ticks, Ground)>,
}

impl Terrain {
    pub(super) fn new(ground: &GroundMap) -> Self {
        let solids = vec![0; ground.cells().len()].into();
        let walls = |cells: &[Ground]| {
            cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == Ground::Wall))
        };
        let filled = ground.cells().chunks(WORD).map(walls).collect();
        Self {
            ground: Arc::new(ground.clone()),
            solids,
            filled,
            lasting: Arc::default(),
            passing: BTreeMap::new(),
        }
    }

    pub fn ground(&self) -> &GroundMap {
        &self.ground
    }

    /// Whether a wall or a solid thing fills the cell. These stop shots and sight.
    #[inline]
    pub(crate) fn is_solid(&self, cell: Cell) -> bool {
        self.ground.index(cell).is_none_or(|index| self.filled[index / WORD] >> (index % WORD) & 1 == 1)
    }

    /// Whether a body cannot enter the cell.
    #[inline]
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        self.ground.get(cell).is_barrier() || self.is_solid(cell)
    }

    /// Whether a body cannot enter some cell that a rectangle overlaps.
    pub(super) fn blocks(&self, rect: Rect) -> bool {
        let (first, last) = self.ground.corner_cells(rect);
        let is_row_blocked = |row| (first.col..last.col + 1).any(|col| self.is_blocked(Cell { row, col }));
        (first.row..last.row + 1).any(is_row_blocked)
    }

    /// Whether a body can stand in the cell, and will still be able to later.
    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        let later = self.passing.get(&cell).map_or(Ground::Floor, |&(_, _, original)| original);
        self.ground.get(cell).is_firm() && later.is_firm()
    }

    /// Whether a body stands wholly on ice that is there only because he does.
    pub(super) fn maroons(&self, body: Rect) -> bool {
        let is_overdue = |cell| self.passing.get(&cell).is_some_and(|(_, left, _)| !left.is_running());
        self.ground.cells_under(body).all(is_overdue)
    }

    pub(crate) fn is_burning(&self, point: Vec2) -> bool {
        matches!(self.passing.get(&self.ground.cell_at(point)), Some((GroundChange::Burning, ..)))
    }

    /// Whether the cell is plain floor under a boss's ice.
    pub(crate) fn is_glazed(&self, cell: Cell) -> bool {
        matches!(self.passing.get(&cell), Some((GroundChange::Frozen, _, Ground::Floor)))
    }

    /// Every changed cell, with the time left if the change will end. Later ones lie over earlier ones.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Cell, GroundChange, Option<Ticks>)> {
        let lasting = self.lasting.iter().map(|(&cell, &change)| (cell, change, None));
        lasting.chain(self.passing.iter().map(|(&cell, &(change, left, _))| (cell, change, Some(left))))
    }

    /// The first solid cell that a line enters. It visits every cell on the way, so no speed slips through.
    pub(crate) fn trace(&self, from: Vec2, to: Vec2) -> Option<Impact> {
        let (first, last) = (self.ground.cell_at(from), self.ground.cell_at(to));
        // Nearly every line is one tick of a shot in the open, which can enter no cells but these three.
        let is_short = first.col.abs_diff(last.col).max(first.row.abs_diff(last.row)) <= 1;
        let [across, down] = [Cell { col: last.col, ..first }, Cell { row: last.row, ..first }];
        if is_short && !(self.is_solid(last) || self.is_solid(across) || self.is_solid(down)) {
            return None;
        }
        self.follow_line((from, first), (to, last))
    }

    /// [`Self::trace`] cell by cell, given the cell of each end.
    fn follow_line(&self, (from, mut cell): (Vec2, Cell), (to, last): (Vec2, Cell)) -> Option<Impact> {
        const STAND_OFF: f32 = 0.25;
        let line = to - from;
        let step = IVec2::new((last.col - cell.col).signum(), (last.row - cell.row).signum());
        let rect = self.ground.rect_of(cell);
        // As shares of the line: where it next crosses a column and a row, and how far apart those lie.
        let mut crossing = (Vec2::select(line.cmpgt(Vec2::ZERO), rect.max, rect.min) - from) / line;
        let stride = CELL / line.abs();
        while cell != last {
            let sideways = cell.row == last.row || (cell.col != last.col && crossing.x < crossing.y);
            let (axis, side) = if sideways { (0, step.with_y(0)) } else { (1, step.with_x(0)) };
            cell = cell.step(side);
            if self.is_solid(cell) {
                let distance = (line.length() * crossing[axis] - STAND_OFF).max(0.0);
                return Some(Impact { point: from + line.normalize() * distance, normal: -side.as_vec2() });
            }
            crossing[axis] += stride[axis];
        }
        None
    }

    pub(crate) fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.trace(from, to).is_none()
    }

    /// Whether a point of a thing is in sight, given that the thing's own cells are solid.
    pub(crate) fn sees_thing(&self, from: Vec2, point: Vec2, thing: Rect) -> bool {
        self.trace(from, point).is_none_or(|impact| thing.grown(CELL / 2.0 + 1.0).contains(impact.point))
    }

    /// The shallow water that is joined to `start`, as far as lightning runs.
    pub(super) fn pool(&self, start: Vec2) -> BTreeSet<Cell> {
        let (mut pool, mut edge) = (BTreeSet::new(), vec![self.ground.cell_at(start)]);
        while let Some(cell) = edge.pop() {
            let near = self.ground.centre_of(cell).distance(start) <= CONDUCTION_RANGE;
            if near && self.ground.get(cell) == Ground::Water && pool.insert(cell) {
                edge.extend(cell.neighbours());
            }
        }
        pool
    }

    pub(super) fn set_solid(&mut self, rect: Rect, solid: bool) {
        for index in self.ground.cells_filled_by(rect).filter_map(|cell| self.ground.index(cell)) {
            self.solids[index] = self.solids[index].saturating_add_signed(if solid { 1 } else { -1 });
            let is_filled = self.solids[index] > 0 || self.ground.cells()[index] == Ground::Wall;
            let word = &mut Arc::make_mut(&mut self.filled)[index / WORD];
            *word = *word & !(1 << (index % WORD)) | u64::from(is_filled) << (index % WORD);
        }
    }

    pub(super) fn bridge(&mut self, rect: Rect) {
        for cell in self.ground.cells_filled_by(rect) {
            if !self.is_safe(cell) && self.ground.get(cell) != Ground::Wall {
                self.change(cell, GroundChange::Bridged);
            }
        }
    }

    /// Ices over the plain floor in a circle, until [`Self::thaw_glaze`] or Flame ends that.
    pub(super) fn glaze(&mut self, centre: Vec2, radius: f32) {
        for cell in self.ground.cells_under(Rect::around(centre, radius)) {
            let is_plain = self.ground.get(cell) == Ground::Floor && !self.passing.contains_key(&cell);
            if is_plain && !self.is_solid(cell) && self.ground.centre_of(cell).distance(centre) <= radius {
                self.passing.insert(cell, (GroundChange::Frozen, GLAZE_TIME, Ground::Floor));
                Arc::make_mut(&mut self.ground).set(cell, Ground::Ice);
            }
        }
    }

    pub(super) fn thaw_glaze(&mut self) {
        for (_, left, _) in self.passing.values_mut().filter(|(_, left, _)| *left > FROZEN_TIME) {
            *left = GLAZE_THAW;
        }
    }

    /// Ends at once all the ice and the crust that Frost and Splash have made.
    pub(super) fn thaw(&mut self) {
        for (change, left, _) in self.passing.values_mut() {
            if matches!(change, GroundChange::Frozen | GroundChange::Cooled) && *left <= FROZEN_TIME {
                *left = Ticks::ZERO;
            }
        }
    }

    /// Lets an element act on the ground in an area.
    pub(super) fn touch(&mut self, area: &Area, element: Element, events: &mut Vec<Event>) {
        use Element::{Fire, Frost, Water};
        for cell in self.ground.cells_under(area.bounds()) {
            let passing = self.passing.get(&cell).map(|&(change, ..)| change);
            let change = match (element, self.ground.get(cell), passing) {
                (Fire, Ground::Grass, _) => GroundChange::Burning,
                (Fire, Ground::Ice, _) => GroundChange::Melted,
                (Water | Frost, _, Some(GroundChange::Burning)) => GroundChange::Burnt,
                (Water | Frost, Ground::Lava, _) | (Water | Frost, _, Some(GroundChange::Cooled)) => {
                    GroundChange::Cooled
                }
                (Frost, Ground::Water | Ground::Deep, _) | (Frost, _, Some(GroundChange::Frozen)) => {
                    GroundChange::Frozen
                }
                _ => continue,
            };
            let centre = self.ground.centre_of(cell);
            if !area.touches(centre, CELL * 0.75) || !self.sees(area.centre, centre) {
                continue;
            }
            match self.passing.get_mut(&cell) {
                // Ice that Frost made goes back to the water that it was, shallow or deep.
                Some((GroundChange::Frozen, left, _)) if change == GroundChange::Melted => {
                    *left = Ticks::ZERO
                }
                _ => self.change(cell, change),
            }
            if passing != Some(change) {
                events.push(Event::GroundChanged { cell, change });
            }
        }
    }

    /// Spreads fire and ends passing changes. Deep water does not come back under any of the `bodies`.
    pub(super) fn run(
        &mut self,
        elapsed: Ticks,
        bodies: impl Iterator<Item = Rect> + Clone,
        events: &mut Vec<Event>,
    ) {
        let spreads_at = GRASS_BURN_TIME - GRASS_SPREAD_TIME;
        let (mut caught, mut ended) = (Vec::new(), Vec::new());
        for (&cell, (change, left, original)) in &mut self.passing {
            let before = *left;
            if left.run(elapsed)
                && !(original.is_barrier()
                    && bodies.clone().any(|body| self.ground.rect_of(cell).overlaps(body)))
            {
                ended.push((cell, *change, *original));
            }
            if *change == GroundChange::Burning && before > spreads_at && *left <= spreads_at {
                caught.extend(cell.neighbours());
            }
        }
        for (cell, change, original) in ended {
            if change == GroundChange::Burning {
                self.change(cell, GroundChange::Burnt);
            } else {
                self.passing.remove(&cell);
                Arc::make_mut(&mut self.ground).set(cell, original);
            }
        }
        for cell in caught {
            if self.ground.get(cell) == Ground::Grass {
                self.change(cell, GroundChange::Burning);
                events.push(Event::GroundChanged { cell, change: GroundChange::Burning });
            }
        }
    }

    fn change(&mut self, cell: Cell, change: GroundChange) {
        let original = self.passing.remove(&cell).map_or(self.ground.get(cell), |(_, _, original)| original);
        match change.time() {
            Some(time) => _ = self.passing.insert(cell, (change, time, original)),
            None => _ = Arc::make_mut(&mut self.lasting).insert(cell, change),
        }
        Arc::make_mut(&mut self.ground).set(cell, change.ground());
    }
}
