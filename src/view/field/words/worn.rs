//! The words that an enemy wears, on a tag over its head.

use glam::{IVec2, Vec2};

use crate::assets::looks::palette::{BLUSH, HEX_PINK, INK};
use crate::console::{GLYPH, Layer, Rect};
use crate::field::{Enemy, Field, Hero};
use crate::rules::Ticks;
use crate::view::canvas::{Canvas, Pen, Point};

const PEN: Pen = Pen::new(HEX_PINK).centred().advance(7);
/// How long before the enemy can speak that its tag lights up.
const KINDLING: Ticks = Ticks::secs(0.6);
/// How solid the tag is while a hero is behind it.
const FAINT: f32 = 0.35;

/// `crown` is the middle of the top of its picture. The tag clears a champion's name.
pub fn draw_worn(canvas: &mut Canvas, field: &Field, enemy: &Enemy, crown: Vec2) {
    let screen = field.stage.screen();
    let Some(worn) = enemy.worn.filter(|_| enemy.is_tangible() && screen.contains(enemy.pos)) else { return };
    let names: Vec<_> = worn.clause.words().map(|word| canvas.wording.word(word).name).collect();
    let text = names.join(" ");
    let half = Vec2::new(PEN.width(&text) as f32 / 2.0 + 3.0, 6.0);
    let wanted = crown - Vec2::Y * if enemy.champion { 23.0 } else { 12.0 };
    let middle = wanted.min(screen.max - half).max(screen.min + half);
    let hides = |hero: &Hero| (hero.pos - middle).abs().cmplt(half + 8.0).all();
    let opacity = if field.party.heroes.iter().any(hides) { FAINT } else { 1.0 };
    let tag = Rect::at((middle - half).pixel(), (2.0 * half).pixel());
    let colour = if worn.rest < KINDLING { BLUSH } else { HEX_PINK };
    canvas.fill(Layer::Marks, tag, INK).opacity(0.8 * opacity);
    canvas.fill(Layer::Marks, Rect::new(tag.min.x, tag.max.y - 1, tag.size().x, 1), colour).opacity(opacity);
    canvas.text_on(
        Layer::Marks,
        &text,
        middle.pixel() - IVec2::Y * GLYPH / 2,
        PEN.colour(colour).opacity(opacity),
    );
}
