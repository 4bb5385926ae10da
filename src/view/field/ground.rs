//! Ground that the elements have changed: ash, flames, ice, meltwater and crust.

use glam::Vec2;

use crate::assets::looks::Art;
use crate::field::{Change, Terrain};
use crate::level::Cell;
use crate::rules::Ticks;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::scramble;

/// A patch that will give way starts to flicker this long before.
const WARNING: Ticks = Ticks::secs(1.5);
/// The last of a burn, in which the flames are low.
const EMBERS: Ticks = Ticks(20.0);

struct GroundPatch {
    change: Change,
    centre: Vec2,
    variant: u32,
    left: Option<Ticks>,
}

/// A patch's rim and its top. A bridge draws itself.
fn pictures(change: Change) -> Option<[Art; 2]> {
    match change {
        Change::Burning | Change::Burnt => Some([Art::AshRim, Art::Ash]),
        Change::Melted => Some([Art::MeltwaterRim, Art::Meltwater]),
        Change::Frozen => Some([Art::IceRim, Art::Ice]),
        Change::Cooled => Some([Art::CrustRim, Art::Crust]),
        Change::Bridged => None,
    }
}

pub fn draw(terrain: &Terrain, canvas: &mut Canvas, tick: u32) {
    let view = canvas.in_view().grown(16);
    let patch = |(cell, change, left): (Cell, Change, Option<Ticks>)| GroundPatch {
        change,
        centre: terrain.ground().centre_of(cell),
        variant: scramble(cell.col as u32, cell.row as u32) >> 8,
        left,
    };
    let (lasting, passing): (Vec<_>, Vec<_>) = (terrain.changes().map(patch))
        .filter(|patch| view.contains(patch.centre.pixel()))
        .partition(|patch| patch.left.is_none() || patch.change == Change::Burning);
    for patches in [&lasting, &passing] {
        // Every rim goes down before any top, so that rims show only round the outside of a group of patches.
        for coat in 0..2 {
            patches.iter().for_each(|patch| patch.draw_coat(canvas, coat, tick));
        }
    }
    for patch in lasting.iter().filter(|patch| patch.change == Change::Burning) {
        let low = patch.left.is_some_and(|left| left < EMBERS) || patch.variant.is_multiple_of(3);
        let flame = if low { Art::FireSmall } else { Art::Fire };
        let feet =
            patch.centre + Vec2::new((patch.variant % 5) as f32 - 2.0, 1.0 + (patch.variant % 4) as f32);
        canvas.sprite(canvas.looks[flame].looped(tick.wrapping_add(patch.variant)), feet);
    }
}

impl GroundPatch {
    fn draw_coat(&self, canvas: &mut Canvas, coat: usize, tick: u32) {
        let Some(pictures) = pictures(self.change) else { return };
        let failing = self.change != Change::Burning && self.left.is_some_and(|left| left < WARNING);
        if !(failing && (tick / 6).wrapping_add(self.variant).is_multiple_of(3)) {
            let variant = canvas.looks[pictures[coat]].frame(self.variant);
            canvas.ground(variant, self.centre).opacity(if failing { 0.7 } else { 1.0 });
        }
    }
}
