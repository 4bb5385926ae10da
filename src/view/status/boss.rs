//! A boss's name and health, at the foot of the screen.

use glam::{IVec2, Vec2};

use super::recent_loss::RecentLoss;
use crate::assets::looks::{Art, palette};
use crate::console::{Rect, STATUS_HEIGHT};
use crate::field::{Enemy, Field, Life};
use crate::rules::Health;
use crate::rules::enemies::BOSS_PHASES;
use crate::view::canvas::SCREEN;
use crate::view::widgets::{PLAIN, Ui};

const BOSS_BAR: Rect = Rect::new(200, SCREEN.max.y - 14, 240, 4);
const NEAR_BOSS_NAME: Rect = Rect::new(240, SCREEN.max.y - 40, 160, 40);

#[derive(Clone, Debug, Default)]
pub struct BossBar {
    health: RecentLoss,
}

impl BossBar {
    pub(super) fn follow(&mut self, field: &Field) {
        self.health.follow(field.boss().map_or(0.0, |boss| boss.health / boss.max_health), 0.003);
    }

    pub fn draw(&self, ui: &mut Ui, boss: &Enemy, field: &Field) {
        // It fills during the boss's entrance.
        let entered = if let Life::Arriving { left } = boss.life { 1.0 - left / Life::ENTRANCE } else { 1.0 };
        let (corner, width) = (BOSS_BAR.min - 1, BOSS_BAR.size().x);
        ui.wash(BOSS_BAR.grown(2), palette::INK, 1.0);
        ui.fill(Art::BossEmpty, corner, width, 1.0);
        ui.fill(Art::LostFill, corner, width, self.health.shown.min(entered));
        ui.fill(Art::BossFill, corner, width, (boss.health.max(Health::ZERO) / boss.max_health).min(entered));
        for phase in 1..i32::from(BOSS_PHASES) {
            ui.notch(corner, width * phase / i32::from(BOSS_PHASES), palette::INK);
        }
        ui.canvas.overlay(Art::BossEnd, corner + IVec2::new(-8, -1));
        ui.canvas.overlay(Art::BossEnd, corner + IVec2::new(width + 2, -1)).mirror(true);
        // The name gives way to a fight that comes under it.
        let on_screen = |pos: Vec2| pos.as_ivec2() - field.stage.camera.corner() + IVec2::Y * STATUS_HEIGHT;
        if !field
            .party
            .heroes
            .iter()
            .map(|hero| hero.pos)
            .chain([boss.pos])
            .any(|pos| NEAR_BOSS_NAME.contains(on_screen(pos)))
        {
            let name = ui.wording().boss(boss.kind);
            ui.text(name, (BOSS_BAR.centre().x, BOSS_BAR.min.y - 13), PLAIN.outlined().centred());
        }
    }
}
