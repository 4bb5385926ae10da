//! What an upgrade changes, as the level-up and the tree both show it.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::view::benefits::Improvement;
use crate::view::widgets::{PLAIN, Ui};

/// The old number, an arrow, and the new one.
pub fn change_figures(ui: &mut Ui, change: &Improvement, at: IVec2) {
    if let Some(before) = &change.before {
        ui.text(before, at, PLAIN);
        ui.canvas.overlay(Art::ArrowRight, at + IVec2::X * (PLAIN.width(before) + 8)).tint(palette::ASH);
    }
    let end = at + IVec2::X * PLAIN.width(&change.figures());
    ui.text(&change.after, end, PLAIN.colour(palette::PSI).right());
}
