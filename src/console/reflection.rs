//! What shows in place of the hidden status bar where the map ends just under it: the scenery, mirrored in its top edge.

use glam::IVec2;

use super::ink::Pixel;
use super::scene::Layering;
use super::surface::Surface;
use super::{Rect, STATUS_HEIGHT};

/// The most rows that are filled: the status bar's, and as many again for a shake. A map that begins lower than that is
/// smaller than the screen, and keeps the dark all round it.
const MOST_ROWS: i32 = 2 * STATUS_HEIGHT;

/// Fills what lies above the board in `area` of a surface on which the board's corner is at `origin`.
pub(super) fn fill_above(scene: Layering, backdrop: Pixel, origin: IVec2, area: Rect, surface: &mut Surface) {
    let above = Rect { min: area.min, max: area.max.with_y(origin.y) }.intersect(area);
    if above.is_empty() || origin.y > MOST_ROWS {
        return;
    }
    let size = IVec2::new(above.size().x, origin.y - above.min.y);
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    let mut top = Surface::new(pixels.as_flattened_mut(), size);
    let (corner, all) = (IVec2::new(origin.x - above.min.x, 0), top.bounds());
    scene.draw_under(backdrop, corner, all, &mut top);
    scene.draw_over(corner, all, &mut top);
    for (row, mirrored) in surface.rows(above).zip(pixels.chunks(size.x as usize).rev()) {
        row.copy_from_slice(mirrored);
    }
}
