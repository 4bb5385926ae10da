//! A boss's portrait, as Rematch's screens show it.

use glam::IVec2;

use crate::assets::looks::Art;
use crate::console::{Layer, Rect};
use crate::rules::EnemyKind;
use crate::view::emblems;
use crate::view::widgets::Ui;

pub fn boss_portrait(ui: &mut Ui, boss: EnemyKind, centre: IVec2) {
    let place = Rect::at(centre - 16, IVec2::splat(32));
    ui.frame(Art::CardFrame, place.grown(3));
    ui.canvas.picture(Layer::Viewport, &emblems::boss_portrait(boss), place.min).clip(place);
}
