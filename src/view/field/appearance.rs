//! An enemy's body as it will be drawn this frame: its picture, its colouring and its place above the ground.

use glam::Vec2;

use super::focus::ENEMY_SILHOUETTE;
use super::poses::{Posture, bearing, feet, own_tick, posture};
use super::rig::{Placing, Rig};
use crate::assets::looks::palette::*;
use crate::assets::looks::{Art, EnemyLook, Frame};
use crate::console::{Ink, Layer};
use crate::field::{Enemy, Pose};
use crate::rules::elements::Status;
use crate::view::canvas::Canvas;

/// A body is lit up while more than this share of its flinch is left.
const BLINK: f32 = 0.7;

/// An enemy's body for one frame. An entrance or a death scene changes it before it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Appearance<'a> {
    pub look: &'a EnemyLook,
    rig: Option<&'a Rig>,
    frame: Frame,
    shadow: Option<Art>,
    zoom: i32,
    /// How many pixels it floats above its shadow.
    pub lift: f32,
    pub ink: Ink,
    /// How many pixels it has shaken to the side.
    pub tremble: i32,
    pub shown: bool,
}

impl<'a> Appearance<'a> {
    pub fn of(enemy: &Enemy, look: &'a EnemyLook, rig: Option<&'a Rig>, flashes: bool) -> Self {
        let tick = own_tick(enemy);
        let Posture { frame, lift, shadow, zoom } = posture(enemy, look, tick);
        let winding = enemy.stance.pose == Pose::WindUp && look.trembles;
        let shakes = winding || (enemy.flinch.is_running() && !enemy.kind.is_boss());
        let tremble = if shakes { tremble(tick) } else { 0 };
        Self {
            look,
            rig,
            frame,
            shadow,
            zoom,
            lift: rig.map_or(lift, |rig| rig.lift) + enemy.stance.height,
            ink: ink(enemy, flashes),
            tremble,
            shown: true,
        }
    }

    /// The middle of the picture's top edge. The head of one that has parts is taken to be just above its body.
    pub fn crown(&self, enemy: &Enemy) -> Vec2 {
        if !self.look.parts.is_empty() {
            return enemy.pos - Vec2::Y * (enemy.radius() * 1.4 + enemy.stance.height);
        }
        let height = ((self.frame.pixels().y * self.zoom) as f32).min(enemy.radius() * 3.0);
        self.feet(enemy) - Vec2::Y * (height + self.lift)
    }

    /// The crown, or above it the top of the highest part that is near the middle: a chimney, a mane or a feeler.
    pub fn summit(&self, enemy: &Enemy) -> Vec2 {
        let (crown, base) = (self.crown(enemy), self.feet(enemy).y - self.lift);
        let parts = self.look.parts.iter().filter(|part| part.at.x.abs() <= enemy.radius());
        let tops = parts.filter_map(|part| {
            let look = part.look(bearing(enemy, self.look));
            let half = look.animation.frame(0).pixels().y as f32 / 2.0;
            (!look.is_hidden).then_some(base + part.at.y - half)
        });
        crown.with_y(tops.fold(crown.y, f32::min))
    }

    pub fn draw(&self, canvas: &mut Canvas, enemy: &Enemy) {
        if !self.shown {
            return;
        }
        let feet = self.feet(enemy);
        if let Some(shadow) = self.shadow.filter(|_| !enemy.is_dying() || enemy.kind.is_boss()) {
            canvas.ground(shadow, feet + Vec2::Y * if enemy.flies() { 3.0 } else { -2.0 }).zoom(self.zoom);
        }
        let (depth, shaken) = (self.depth(enemy), feet.round() + Vec2::X * self.tremble as f32);
        let parts = Placing {
            look: self.look,
            rig: self.rig,
            bearing: bearing(enemy, self.look),
            tick: own_tick(enemy),
            ground: feet.round() - Vec2::Y * enemy.stance.height.round(),
            base: shaken - Vec2::Y * self.lift.round(),
            layer: Layer::Actors,
            depth,
            ink: self.ink,
        };
        canvas.essential(|canvas| {
            parts.draw_parts(canvas, true);
            let body = canvas.sprite(self.frame, parts.base).zoom(self.zoom).ink(self.ink);
            body.silhouette(ENEMY_SILHOUETTE).forward((depth - parts.base.y) as i32);
            parts.draw_parts(canvas, false);
        });
    }

    pub fn feet(&self, enemy: &Enemy) -> Vec2 {
        feet(enemy, self.look)
    }

    /// The row by which it is sorted among the actors. Those that fly pass in front of those that walk, but one that
    /// is large enough to have parts goes behind anyone who is not right behind it.
    pub fn depth(&self, enemy: &Enemy) -> f32 {
        match (self.look.parts.is_empty(), enemy.flies()) {
            (true, false) => self.feet(enemy).y,
            (true, true) => self.feet(enemy).y + 24.0,
            (false, false) => enemy.pos.y - enemy.radius() / 2.0,
            (false, true) => enemy.pos.y - enemy.radius() * 3.0,
        }
        .round()
    }
}

/// The sideways offset of a shaking body: a pixel to either side, in turn.
pub fn tremble(tick: u32) -> i32 {
    [1, 0, -1, 0][(tick % 4) as usize]
}

/// A hit flashes gold rather than white, which would look like Fang, and then reddens.
fn ink(enemy: &Enemy, flashes: bool) -> Ink {
    let ailments = &enemy.ailments;
    let sting = enemy.since_wound.map_or(0.0, |since| (1.0 - since / Enemy::FLINCH).max(0.0));
    // A boss is hit so often that flashes would wash its poses out.
    let blinks = flashes && !enemy.kind.is_boss();
    let (colour, amount) = match enemy.stance.pose {
        // A champion is hit nearly as often, and must keep its face.
        _ if blinks && sting > BLINK => (GOLD.mix(WHITE, 0.5), if enemy.champion { 0.3 } else { 0.85 }),
        _ if ailments.has(Status::Frozen) => (SKY, 0.5),
        _ if ailments.is_stunned() => (PSI, 0.35),
        Pose::WindUp => (HEX_PINK, 0.35 * enemy.stance.progress * enemy.stance.progress),
        _ if ailments.has(Status::Burning) => (EMBER, 0.25),
        _ if ailments.has(Status::Cursed) => (PLUM, 0.3),
        _ if ailments.has(Status::Wet) => (SKY, 0.3),
        _ if ailments.has(Status::Paralysed) => (GOLD, 0.2),
        _ => (SKY, 0.4 * ailments.chill()),
    };
    let (redness, share) = match enemy.champion {
        _ if enemy.kind.is_boss() => (0.25, 0.45),
        true => (0.3, 1.0),
        false => (0.55, 1.0),
    };
    Ink::PLAIN.tinted(WHITE.mix(EMBER, redness * sting)).flashed(colour, amount * share)
}
