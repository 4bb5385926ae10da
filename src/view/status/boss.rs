//! A boss's name and health, on one thin line along the foot of the screen.

use glam::{IVec2, Vec2};

use super::name_card::NameCard;
use super::recent_loss::RecentLoss;
use crate::assets::looks::{Art, palette};
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::field::{Enemy, Field, Life};
use crate::rules::Health;
use crate::rules::enemies::BOSS_PHASES;
use crate::view::canvas::SCREEN;
use crate::view::widgets::{PLAIN, Ui};

const LINE: Rect = Rect::new(120, SCREEN.max.y - GLYPH - 2, 400, GLYPH + 2);
/// How many ticks the line takes to fade when someone comes under it, and how much of it is left then.
const FADE_TICKS: u32 = 8;
const FAINTEST: f32 = 0.3;
/// How many ticks the bar takes to fill as the fight begins.
const FILL_TICKS: u32 = 40;
/// Half the size of a hero's picture with the ring under him, and of a boss's for each pixel of its radius.
const HERO_EXTENT: Vec2 = Vec2::splat(22.0);
const BOSS_EXTENT: Vec2 = Vec2::splat(2.0);

#[derive(Clone, Debug, Default)]
pub struct BossBar {
    health: RecentLoss,
    /// Counts up to [`FADE_TICKS`] while a hero or the boss is under the line, and down otherwise.
    in_the_way: u32,
    /// Counts up to [`FILL_TICKS`] between the boss's entrance and its death, which have the screen to themselves.
    fought: u32,
    card: Option<NameCard>,
}

impl BossBar {
    pub(super) fn follow(&mut self, field: &Field) {
        self.health.follow(field.boss().map_or(0.0, |boss| boss.health / boss.max_health), 0.003);
        let Some(boss) = field.boss() else {
            (self.card, self.fought) = (None, 0);
            return;
        };
        self.fought = if field.boss_scene().is_some() { 0 } else { FILL_TICKS.min(self.fought + 1) };
        let on_screen = |pos: Vec2, extent: Vec2| {
            let middle = pos.as_ivec2() - field.stage.camera.corner() + IVec2::Y * STATUS_HEIGHT;
            Rect { min: middle - extent.as_ivec2(), max: middle + extent.as_ivec2() }
        };
        let heroes = field.party.heroes.iter().map(|hero| on_screen(hero.pos, HERO_EXTENT));
        let figures: Vec<_> = heroes.chain([on_screen(boss.pos, BOSS_EXTENT * boss.radius())]).collect();
        let covers = figures.iter().any(|figure| !figure.intersect(LINE).is_empty());
        self.in_the_way =
            if covers { FADE_TICKS.min(self.in_the_way + 1) } else { self.in_the_way.saturating_sub(1) };
        self.card = roared(boss).map(|_| self.card.unwrap_or_else(|| NameCard::clear_of(&figures)));
    }

    pub fn draw(&self, ui: &mut Ui, boss: &Enemy) {
        match (self.card, roared(boss)) {
            (Some(card), Some(progress)) => card.draw(ui, boss.kind, progress),
            _ if self.fought > 0 => self.draw_line(ui, boss),
            _ => {}
        }
    }

    fn draw_line(&self, ui: &mut Ui, boss: &Enemy) {
        let filled = self.fought as f32 / FILL_TICKS as f32;
        let opacity = (1.0 - (1.0 - FAINTEST) * self.in_the_way as f32 / FADE_TICKS as f32).min(filled * 4.0);
        let name = ui.wording().boss(boss.kind);
        let pen = PLAIN.outlined().within(LINE.size().x / 2).opacity(opacity);
        ui.text(name, LINE.min + IVec2::Y, pen);
        let left = LINE.min.x + pen.width(name) + 2 * GLYPH;
        let bar = Rect::new(left, LINE.min.y + 3, LINE.max.x - GLYPH - left, 4);
        let width = bar.size().x;
        ui.wash(bar.grown(1), palette::INK, opacity);
        let health = boss.health.max(Health::ZERO) / boss.max_health;
        let fills = [
            (Art::BossEmpty, 1.0),
            (Art::LostFill, self.health.shown.min(filled)),
            (Art::BossFill, health.min(filled)),
        ];
        for (fill, share) in fills {
            ui.canvas.overlay(fill, bar.min).width((width as f32 * share).ceil() as i32).opacity(opacity);
        }
        for phase in 1..i32::from(BOSS_PHASES) {
            let notch = bar.min + IVec2::X * (width * phase / i32::from(BOSS_PHASES));
            ui.wash(Rect::at(notch, IVec2::new(1, 4)), palette::INK, opacity);
        }
        for (x, mirrored) in [(-GLYPH - 1, false), (width + 1, true)] {
            ui.canvas.overlay(Art::BossEnd, bar.min + IVec2::new(x, -2)).mirror(mirrored).opacity(opacity);
        }
    }
}

/// How far through the roar of its entrance a boss is, from 0 to 1.
fn roared(boss: &Enemy) -> Option<f32> {
    match boss.life {
        Life::Arriving { left } if left <= Life::ROAR => Some(1.0 - left / Life::ROAR),
        _ => None,
    }
}
