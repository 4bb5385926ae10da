//! What is shown over an enemy's head: its health, a champion's name, and the face of the hero whom it resists.

use glam::{IVec2, Vec2};

use crate::assets::looks::Art;
use crate::assets::looks::palette::{EMBER, GOLD, INK, WHITE, WINE};
use crate::console::{Layer, Rect};
use crate::field::{Enemy, Field, Hero};
use crate::rules::Form;
use crate::view::canvas::{Canvas, Pen, Point};
use crate::view::titles;

const BAR: IVec2 = IVec2::new(14, 1);
const CHAMPION_BAR: IVec2 = IVec2::new(40, 2);
const NAME: Pen = Pen::new(GOLD).outlined().centred().advance(7);
/// How many pixels a champion's name keeps from the edges of the screen.
const NAME_MARGIN: f32 = 3.0;
/// The pixels from one name to the next, when they are stacked.
const NAME_LEADING: i32 = 10;
/// How solid a name is while a hero is behind it, and the resisted hero's face while nobody is that hero.
const FAINT: f32 = 0.35;

/// `crown` is the middle of the top of its picture. A boss has a bar of his own, at the foot of the screen.
pub fn draw(canvas: &mut Canvas, field: &Field, enemy: &Enemy, crown: Vec2) {
    if !is_labelled(enemy) {
        return;
    }
    let size = if enemy.champion { CHAMPION_BAR } else { BAR };
    if enemy.champion || enemy.health < enemy.max_health {
        health_bar(canvas, Rect::at(crown.pixel() - IVec2::new(size.x / 2, 2 + size.y), size), enemy);
    }
    if let Some(form) = enemy.resisted_form() {
        let is_met = field.party.heroes.heeded().any(|hero| hero.form() == form);
        // Beside the bar, where the figures of damage do not cover it.
        let at = crown + Vec2::new(size.x as f32 / 2.0 + 14.0, 1.0);
        let opacity = if is_met { 1.0 } else { FAINT };
        canvas.mark(Art::ResistedBadge, at).opacity(opacity);
        let face = canvas.mark(struck_out(form), at).opacity(opacity);
        if is_met && enemy.flinch.is_running() {
            face.nudge(0, -1).flash(WHITE, 0.3);
        }
    }
}

fn is_labelled(enemy: &Enemy) -> bool {
    enemy.kind.is_quarry() && !enemy.kind.is_boss() && enemy.is_tangible()
}

/// Draws the name of each champion over its crown. One that would run into another moves up, or at the top down.
pub fn draw_names(canvas: &mut Canvas, field: &Field, mut champions: Vec<(&Enemy, Vec2)>) {
    let screen = field.stage.screen();
    champions.retain(|(enemy, _)| is_labelled(enemy) && screen.contains(enemy.pos));
    champions.sort_by(|(_, a), (_, b)| b.y.total_cmp(&a.y));
    let (top, mut taken) = ((screen.min.y + NAME_MARGIN) as i32, Vec::<Rect>::new());
    for (enemy, crown) in champions {
        let Some(name) = titles::champion(field.level(), enemy) else { continue };
        let name = canvas.wording.title(name);
        let half = NAME.width(name) as f32 / 2.0 + NAME_MARGIN;
        let usual =
            Vec2::new(crown.x.min(screen.max.x - half).max(screen.min.x + half), crown.y - 15.0).pixel();
        let line_at = |y| Rect::new(usual.x - half as i32, y, 2 * half as i32, NAME_LEADING);
        let is_free = |line: &Rect| taken.iter().all(|other| other.intersect(*line).is_empty());
        let heights = (top..=usual.y).rev().chain(usual.y.max(top)..screen.max.y as i32);
        let Some(line) = heights.map(line_at).find(is_free) else { continue };
        taken.push(line);
        let at = usual.with_y(line.min.y).as_vec2();
        let hides = |hero: &Hero| (hero.pos - at).abs().cmplt(Vec2::new(half + 6.0, 16.0)).all();
        let opacity = if field.party.heroes.iter().any(hides) { FAINT } else { 1.0 };
        canvas.text_on(Layer::Marks, name, at, NAME.opacity(opacity));
    }
}

/// A hero's face with a cross on it.
pub fn struck_out(form: Form) -> Art {
    match form {
        Form::Fang => Art::ResistsFang,
        Form::Onimaru => Art::ResistsOnimaru,
    }
}

fn health_bar(canvas: &mut Canvas, bar: Rect, enemy: &Enemy) {
    let left = (enemy.health / enemy.max_health * bar.size().x as f32).ceil() as i32;
    canvas.fill(Layer::Air, bar.grown(1), INK);
    canvas.fill(Layer::Air, bar, WINE);
    canvas.fill(Layer::Air, Rect::at(bar.min, bar.size().with_x(left)), EMBER);
}
