//! How far it is on foot to the nearest hero, from each place in and around the view.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use super::{Body, Heroes, Stage};
use crate::level::{CELL, Rect};

/// How far outside the view a way may run, in pixels.
const MARGIN: f32 = 128.0;
/// The most steps from a hero that are searched.
const MOST_STEPS: u8 = 90;
/// How many steps along its way a walker looks for a place to make straight for.
const LOOKAHEAD: usize = 6;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// The places are the corners of cells. One is open if the four cells round it are, and so fits any ordinary enemy.
pub struct Paths {
    /// The world position of the top left place.
    origin: Vec2,
    size: IVec2,
    /// How many steps of one cell each place is from a hero, row by row, if there is a way.
    steps: Vec<Option<u8>>,
}

impl Paths {
    pub fn to(heroes: &Heroes, stage: &Stage) -> Self {
        let (terrain, room) = (&stage.terrain, stage.room());
        let region = room.intersection(stage.camera.view().grown(MARGIN));
        let origin = terrain.ground().rect_of(terrain.ground().cell_at(region.min)).min;
        let size = ((region.max - origin) / CELL).as_ivec2() + 1;
        let mut paths = Self { origin, size, steps: vec![None; size.element_product() as usize] };
        let is_open = |pos: Vec2| {
            let square = Rect::around(pos, CELL);
            let mut cells = terrain.ground().cells_under(square);
            room.encloses(square)
                && cells.all(|cell| terrain.ground().get(cell).is_firm() && !terrain.is_solid(cell))
        };
        let starts = heroes.heeded().flat_map(|hero| paths.around(hero.foothold));
        let mut edge: VecDeque<_> = starts.map(|place| (place, 0)).collect();
        while let Some((place, steps)) = edge.pop_front() {
            let Some(index) = paths.index(place).filter(|&index| paths.steps[index].is_none()) else {
                continue;
            };
            if steps <= MOST_STEPS && is_open(paths.pos(place)) {
                paths.steps[index] = Some(steps);
                edge.extend(SIDES.map(|side| (place + side, steps + 1)));
            }
        }
        paths
    }

    /// The farthest place on the way from `pos` to the heroes that `body` can make straight for, if there is a way.
    pub fn waypoint(&self, pos: Vec2, body: Body) -> Option<Vec2> {
        let is_direct = |&place: &IVec2| body.has_clear_run(pos, self.pos(place));
        let first = self.nearest_to_heroes(self.around(pos).filter(is_direct))?;
        let onward = |&place: &IVec2| {
            let next = self.nearest_to_heroes(SIDES.into_iter().map(|side| place + side));
            next.filter(|&next| self.steps_from(next) < self.steps_from(place))
        };
        let way = std::iter::successors(Some(first), onward).take(LOOKAHEAD);
        way.take_while(is_direct).last().map(|place| self.pos(place))
    }

    /// Every place from which there is a way.
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        let all = (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| IVec2::new(x, y)));
        all.filter(|&place| self.steps_from(place).is_some()).map(|place| self.pos(place))
    }

    fn nearest_to_heroes(&self, places: impl Iterator<Item = IVec2>) -> Option<IVec2> {
        let reached = places.filter_map(|place| Some((place, self.steps_from(place)?)));
        reached.min_by_key(|&(_, steps)| steps).map(|(place, _)| place)
    }

    /// The place nearest to `pos`, and the eight round that.
    fn around(&self, pos: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let middle = ((pos - self.origin) / CELL).round().as_ivec2();
        (-1..=1).flat_map(move |y| (-1..=1).map(move |x| middle + IVec2::new(x, y)))
    }

    fn steps_from(&self, place: IVec2) -> Option<u8> {
        self.steps[self.index(place)?]
    }

    fn pos(&self, place: IVec2) -> Vec2 {
        self.origin + place.as_vec2() * CELL
    }

    fn index(&self, place: IVec2) -> Option<usize> {
        let inside = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all();
        inside.then(|| (place.y * self.size.x + place.x) as usize)
    }
}
