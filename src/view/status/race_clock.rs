//! Rematch's clock, under the right end of the status bar.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::game::Rematch;
use crate::rules::rematch::BOUTS;
use crate::view::canvas::SCREEN;
use crate::view::widgets::{PLAIN, Ui};
use crate::view::wording::{race_gap, race_time};

const AREA: Rect = Rect::new(SCREEN.max.x - 84, STATUS_HEIGHT, 84, 24);

/// The time so far and a pip for each boss. Once one is beaten, also how the run stands against the best.
pub fn race_clock(ui: &mut Ui, rematch: &Rematch) {
    let area = AREA.moved(IVec2::NEG_X * ui.hud.corner_width());
    let so_far = |splits: [u32; BOUTS]| splits.into_iter().take(rematch.beaten).map(u64::from).sum::<u64>();
    let best = ui.hud.best_times.on(rematch.difficulty(), rematch.players).filter(|_| rematch.beaten > 0);
    let (right, lines) = (area.max.x - 4, if best.is_some() { 11 } else { 0 });
    ui.wash(Rect { max: area.max + IVec2::Y * lines, ..area }, palette::INK, 0.7);
    ui.canvas.overlay(Art::Clock, area.min + 3).tint(palette::MIST);
    ui.text(&race_time(rematch.splits.total()), (right, area.min.y + 3), PLAIN.right());
    for bout in 0..BOUTS {
        let pip = if bout < rematch.beaten { Art::GemIcon } else { Art::EmptySlot };
        ui.canvas.overlay(pip, (right - (BOUTS - bout) as i32 * (GLYPH + 2) + 2, area.min.y + 14));
    }
    if let Some(best) = best {
        let (now, before) = (so_far(rematch.splits.0), so_far(best.0));
        let colour = if now <= before { palette::PSI } else { palette::EMBER };
        ui.text(&race_gap(now, before), (right, area.max.y + 1), PLAIN.colour(colour).right());
    }
}
