//! A boss's name and epithet, set in type on a stroke of ink while it roars.

use glam::{IVec2, Vec2};

use crate::assets::looks::{Glow, palette};
use crate::console::{GLYPH, Layer, Rect, STATUS_HEIGHT};
use crate::rules::EnemyKind;
use crate::view::canvas::{Pen, SCREEN};
use crate::view::motion::{ease_out, noise};
use crate::view::widgets::{PLAIN, Ui};

const SIZE: IVec2 = IVec2::new(416, 54);
/// Where its top edge goes when nobody is in the way.
const USUAL_TOP: i32 = 282;
/// The shares of its time at which the stroke is drawn, the name set, the epithet shown, and the stroke begins to lift.
const STROKED: f32 = 0.1;
const NAMED: f32 = 0.28;
const DESCRIBED: f32 = 0.38;
const LIFTING: f32 = 0.92;
/// The height of one bristle's track, and the most that its ends fall short, in pixels.
const BRISTLE: i32 = 2;
const FRAYING: f32 = 34.0;
const EPITHET_ROOM: i32 = 288;

#[derive(Clone, Copy, Debug)]
pub struct NameCard {
    area: Rect,
}

impl NameCard {
    /// A card where it covers the least of `figures`, which are in the viewport. Each counts alike, whatever its size.
    pub fn clear_of(figures: &[Rect]) -> Self {
        let at = |top: i32| Rect::at(IVec2::new((SCREEN.max.x - SIZE.x) / 2, top), SIZE);
        let pixels = |area: Rect| area.size().max(IVec2::ZERO).element_product();
        let covered = |top| -> i32 {
            figures
                .iter()
                .map(|&figure| 100 * pixels(figure.intersect(at(top))) / pixels(figure).max(1))
                .sum()
        };
        let tops = (STATUS_HEIGHT + 4..SCREEN.max.y - SIZE.y).step_by(2);
        Self {
            area: at(tops.min_by_key(|&top| (covered(top), (top - USUAL_TOP).abs())).unwrap_or(USUAL_TOP)),
        }
    }

    /// Draws it as `progress` goes from 0 to 1.
    pub fn draw(self, ui: &mut Ui, boss: EnemyKind, progress: f32) {
        let between = |from: f32, to: f32| ((progress - from) / (to - from)).clamp(0.0, 1.0);
        let Rect { min, max } = self.area;
        let edge = |share: f32| min.x + (SIZE.x as f32 * ease_out(share)) as i32;
        let inked = Rect {
            min: min.with_x(edge(between(LIFTING, 1.0))),
            max: max.with_x(edge(between(0.0, STROKED))),
        };
        let (glow, wording) = (ui.looks().enemy(boss).glow, ui.wording());
        stroke(ui, inked, glow);
        let (hud, tick) = (ui.hud, ui.tick);
        ui.canvas.clipped(Rect { min: inked.min.with_y(0), ..inked }, |canvas| {
            let (ui, middle) = (&mut Ui { canvas, hud, tick }, self.area.centre().x);
            set_name(ui, wording.boss(boss), IVec2::new(middle, min.y + 8), between(STROKED / 2.0, NAMED));
            let (epithet, shown) = (wording.epithet(boss), between(NAMED, DESCRIBED));
            let pen = PLAIN.centred().within(EPITHET_ROOM).opacity(shown);
            ui.text(epithet, (middle, max.y - 16), pen);
            let (gap, length) = (pen.width(epithet) / 2 + GLYPH, (32.0 * ease_out(shown)) as i32);
            for left in [middle - gap - length, middle + gap] {
                ui.wash(Rect::new(left, max.y - 13, length, 1), glow.bright, 1.0);
            }
        });
    }
}

/// One sweep of a dry brush, edged in the boss's colour.
fn stroke(ui: &mut Ui, area: Rect, glow: Glow) {
    let tracks = SIZE.y / BRISTLE;
    for track in 0..tracks {
        let from_middle = (2.0 * track as f32 / (tracks - 1) as f32 - 1.0).abs();
        let [left, right] = [0, 1]
            .map(|end| (FRAYING * (noise(track as u32, end) * 0.6 + from_middle * from_middle * 0.6)) as i32);
        let top = area.min.y + track * BRISTLE;
        let line = Rect {
            min: IVec2::new(area.min.x + left, top),
            max: IVec2::new(area.max.x - right, top + BRISTLE),
        };
        if !line.is_empty() {
            ui.wash(line, if track == 1 || track == tracks - 2 { glow.deep } else { palette::INK }, 1.0);
        }
    }
}

/// The letters drop into place one by one, white hot, and cool to gold. `top` is the middle of the name's top edge.
fn set_name(ui: &mut Ui, name: &str, top: IVec2, progress: f32) {
    /// How many letters are on their way at once.
    const FALLING: f32 = 3.0;
    let count = name.chars().count() as i32;
    let room = SIZE.x - 2 * FRAYING as i32;
    let zoom = (room / (count.max(1) * GLYPH)).clamp(1, 3);
    let pen = Pen::new(palette::GOLD).zoom(zoom).within(room).fitting(name);
    let side = pen.pitch();
    for (index, letter) in (0..).zip(name.chars()) {
        let landed = (progress * (count as f32 + FALLING) - index as f32) / FALLING;
        if landed > 0.0 {
            let drop = (Vec2::NEG_Y * 16.0 * (1.0 - ease_out(landed))).as_ivec2();
            let (at, letter) =
                (top + IVec2::X * (index * side - count * side / 2) + drop, letter.to_string());
            ui.canvas.letters(Layer::Viewport, &letter, at + IVec2::new(1, 2), pen.colour(palette::WINE));
            ui.canvas.letters(
                Layer::Viewport,
                &letter,
                at,
                pen.colour(palette::WHITE.mix(palette::AMBER, landed)),
            );
            let upper_half = Rect::at(at - IVec2::Y * side, IVec2::new(side, side * 3 / 2));
            let lit = pen.colour(palette::WHITE.mix(palette::GOLD, landed));
            ui.canvas.clipped(upper_half, |canvas| canvas.letters(Layer::Viewport, &letter, at, lit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_covers_neither_the_boss_nor_the_hero() {
        for (boss_top, hero_top) in [(70, 290), (70, 240), (190, 100), (120, 330)] {
            let figures = [Rect::new(250, boss_top, 140, 140), Rect::new(310, hero_top, 20, 20)];
            let card = NameCard::clear_of(&figures).area;
            assert!(figures.iter().all(|figure| figure.intersect(card).is_empty()), "{card:?}");
            assert_eq!(card.intersect(SCREEN), card);
        }
    }
}
