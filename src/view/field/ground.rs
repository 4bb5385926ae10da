//! Ground that the elements have changed: ash, flames, ice, meltwater and crust.

use std::sync::Arc;

use enum_map::{Enum, EnumMap};
use glam::{IVec2, Vec2};

use super::contour::Mounds;
use crate::assets::looks::{Art, Frame, palette};
use crate::console::{Layer, PixelRun, Sprite};
use crate::field::{GroundChange, Terrain};
use crate::rules::Ticks;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::{scramble, wave};

/// Ground that will give way shows its cracks this long before.
const WARNING: Ticks = Ticks::secs(1.5);
/// The last of a burn, in which the flames are low.
const EMBERS: Ticks = Ticks(20.0);
/// The heights of [`Mounds`] at which a sheet's edge begins and ends. A lone cell still has a middle.
const EDGE: std::ops::Range<f32> = 0.2..0.36;
/// How many pixels of a sheet's side show under its southern edges.
const THICKNESS: i32 = 2;
/// How far a sheet's colours go toward the dark in a sealed fight.
const SHADE: f32 = 0.42;

/// What lies over changed cells, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
enum Coat {
    Ash,
    Meltwater,
    Crust,
    CrustCracks,
    /// A boss's ice. It is darker than frozen water, since a fight must be read on it.
    Glaze,
    Ice,
    IceCracks,
}

impl Coat {
    /// A changed cell's coat, and its cracks if it can give way. A bridge draws itself.
    fn of(change: GroundChange, is_glazed: bool) -> Option<(Self, Option<Self>)> {
        match change {
            GroundChange::Burning | GroundChange::Burnt => Some((Self::Ash, None)),
            GroundChange::Melted => Some((Self::Meltwater, None)),
            GroundChange::Frozen if is_glazed => Some((Self::Glaze, Some(Self::IceCracks))),
            GroundChange::Frozen => Some((Self::Ice, Some(Self::IceCracks))),
            GroundChange::Cooled => Some((Self::Crust, Some(Self::CrustCracks))),
            GroundChange::Bridged => None,
        }
    }

    /// Its pattern, and its edge if it is more than cracks in another coat.
    fn art(self) -> (Art, Option<Art>) {
        match self {
            Self::Ash => (Art::Ash, Some(Art::AshEdge)),
            Self::Meltwater => (Art::Meltwater, Some(Art::MeltwaterEdge)),
            Self::Crust => (Art::Crust, Some(Art::CrustEdge)),
            Self::CrustCracks => (Art::CrustCracks, None),
            Self::Glaze => (Art::Glaze, Some(Art::GlazeEdge)),
            Self::Ice => (Art::Ice, Some(Art::IceEdge)),
            Self::IceCracks => (Art::IceCracks, None),
        }
    }
}

/// The cells in view that have one coat, and the smooth shape that they make.
#[derive(Default)]
struct CoatSheet {
    cells: Vec<IVec2>,
    edge: Vec<PixelRun>,
    middle: Vec<PixelRun>,
}

impl CoatSheet {
    fn over(cells: Vec<IVec2>) -> Self {
        let mounds = Mounds::of(&cells);
        Self { cells, edge: mounds.runs(EDGE), middle: mounds.runs(EDGE.end..f32::INFINITY) }
    }
}

/// Keeps each coat's shape for as long as its cells stay the same.
#[derive(Clone, Default)]
pub struct GroundView {
    sheets: EnumMap<Coat, Arc<CoatSheet>>,
}

impl GroundView {
    /// The sheets step back with the scenery, by its `dimness`. Their cracks are a warning, and stay bright.
    pub fn draw(&mut self, terrain: &Terrain, canvas: &mut Canvas, tick: u32, dimness: f32) {
        let (view, ground) = (canvas.in_view().grown(24), terrain.ground());
        let mut coated = EnumMap::<Coat, Vec<IVec2>>::default();
        for (cell, change, left) in terrain.changes() {
            let (centre, place) = (ground.centre_of(cell), IVec2::new(cell.col, cell.row));
            if !view.contains(centre.pixel()) {
                continue;
            }
            let is_glazed = change == GroundChange::Frozen && terrain.is_glazed(cell);
            let Some((coat, cracks)) = Coat::of(change, is_glazed) else { continue };
            coated[coat].push(place);
            if let Some(cracks) = cracks.filter(|_| left.is_some_and(|left| left < WARNING)) {
                coated[cracks].push(place);
            }
            if change == GroundChange::Burning {
                flame(canvas, centre, scramble(place.x as u32, place.y as u32) >> 8, left, tick);
            }
        }
        for (coat, cells) in coated.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            if self.sheets[coat].cells != cells {
                self.sheets[coat] = Arc::new(CoatSheet::over(cells));
            }
            draw_sheet(canvas, &self.sheets[coat], coat, ground.origin(), tick, SHADE * dimness);
        }
    }
}

fn draw_sheet(canvas: &mut Canvas, sheet: &CoatSheet, coat: Coat, origin: IVec2, tick: u32, shade: f32) {
    let (looks, (pattern, edge)) = (canvas.looks, coat.art());
    let pattern = looks[pattern].looped(tick);
    let Some(edge) = edge else {
        spread(canvas, pattern, &sheet.middle, origin).opacity(0.7 + 0.3 * wave(tick, 24));
        return;
    };
    let (side, rim) = (looks[edge].frame(1), looks[edge].frame(0));
    for (frame, runs, drop) in
        [(side, &sheet.edge, THICKNESS), (rim, &sheet.edge, 0), (pattern, &sheet.middle, 0)]
    {
        spread(canvas, frame, runs, origin + IVec2::Y * drop).flash(palette::NIGHT, shade);
    }
}

fn spread<'c>(canvas: &'c mut Canvas, pattern: Frame, runs: &[PixelRun], origin: IVec2) -> &'c mut Sprite {
    let shape = canvas.console().shape(runs.iter().copied());
    canvas.draw(Layer::Ground, pattern, origin).pattern(shape)
}

fn flame(canvas: &mut Canvas, centre: Vec2, variant: u32, left: Option<Ticks>, tick: u32) {
    let low = left.is_some_and(|left| left < EMBERS) || variant.is_multiple_of(3);
    let flame = if low { Art::FireSmall } else { Art::Fire };
    let feet = centre + Vec2::new((variant % 5) as f32 - 2.0, 1.0 + (variant % 4) as f32);
    canvas.sprite(canvas.looks[flame].looped(tick.wrapping_add(variant)), feet);
}
