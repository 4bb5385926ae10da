//! Draws the enemies: their bodies and shadows, how they arrive, flinch and die, their wards and health bars.

use glam::{IVec2, Vec2};

use super::figures::Figure;
use super::{bosses, rush, tells};
use crate::console::{Ink, Layer, Rect};
use crate::field::{Enemy, Field, Life, Pose};
use crate::rules::EnemyKind;
use crate::rules::elements::Status;
use crate::view::art::enemies::{GLINT, SPAWN_TEAR, WARD};
use crate::view::art::hazards::STEAM;
use crate::view::art::palette::*;
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::{cycle, hump};

/// How far outside the view an enemy can be with some of it still showing.
const OVERHANG: i32 = 56;
/// The share of a wind-up during which it glints.
const GLINTING: f32 = 0.45;
/// The share of an arrival after which the body shows in the tear.
const EMERGING: f32 = 0.4;
/// A body is lit up while more than this share of its flinch is left.
const BLINK: f32 = 0.7;
/// The ticks between two breaths of a winded enemy.
const PANT: u32 = 24;
const BAR_WIDTH: i32 = 14;
const WARD_BEADS: u32 = 4;

/// With `flashes` off, nothing blinks and hits only redden a body.
pub fn draw(field: &Field, canvas: &mut Canvas, flashes: bool) {
    let view = canvas.in_view().grown(OVERHANG);
    for (_, enemy) in field.crowd.iter().filter(|(_, enemy)| view.contains(enemy.pos.pixel())) {
        // Its place in the map sets it out of step with its neighbours.
        let stagger = enemy.thing.map_or(0, |thing| thing.0 as u32 * 7);
        let clock = Clock { own: enemy.age.0 as u32 + stagger, world: field.world_time as u32 + stagger };
        let mut body = Body::of(enemy, clock, flashes);
        match enemy.life {
            _ if enemy.kind.is_boss() => bosses::stage(canvas, enemy, &mut body, flashes),
            Life::Arriving { left } => arrive(canvas, enemy, &mut body, 1.0 - left / Life::ARRIVAL),
            Life::Dying { .. } if enemy.is_launched() => {
                Brush::ground(AMBER).taper(canvas, (enemy.pos - enemy.velocity * 4.0, 0.5), (enemy.pos, 9.0));
                body.ink = Ink::PLAIN.flashed(GOLD, 0.4);
            }
            Life::Dying { left } => body.ink = body.ink.flashed(VIOLET, 0.7).faded(left / Life::DEATH),
            _ => {}
        }
        body.draw(canvas, enemy);
        if enemy.life == Life::Alive {
            announce(canvas, enemy, &body, clock.world);
            health_bar(canvas, enemy, &body);
        }
        if let Some(spinner) = enemy.ward.and_then(|id| field.crowd.get(id)) {
            ward(canvas, spinner.pos, enemy, clock.world);
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    /// Slows and stops with the enemy.
    own: u32,
    world: u32,
}

/// A figure as it will be drawn this frame. An arrival or a death scene changes it first.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub figure: Figure,
    pub ink: Ink,
    /// How far it has shaken to the side.
    pub tremble: i32,
    pub shown: bool,
}

impl Body {
    fn of(enemy: &Enemy, clock: Clock, flashes: bool) -> Self {
        let mut figure = Figure::of(enemy, clock.own);
        figure.lift += enemy.stance.height;
        let winding = enemy.stance.pose == Pose::WindUp && enemy.kind != EnemyKind::Turret;
        let shakes = winding || (enemy.flinch.is_running() && !enemy.kind.is_boss());
        let tremble = if shakes { tremble(clock.own) } else { 0 };
        Self { figure, ink: ink(enemy, flashes), tremble, shown: true }
    }

    fn feet(&self, enemy: &Enemy) -> Vec2 {
        enemy.pos + Vec2::Y * self.figure.foot.unwrap_or(enemy.radius() + 1.0)
    }

    /// The middle of the picture's top edge.
    fn crown(&self, enemy: &Enemy) -> Vec2 {
        let height = (self.figure.strip.pixels().y as f32).min(enemy.radius() * 3.0);
        self.feet(enemy) - Vec2::Y * (height + self.figure.lift)
    }

    fn draw(&self, canvas: &mut Canvas, enemy: &Enemy) {
        if !self.shown {
            return;
        }
        let Figure { strip, flip, lift, shadow, .. } = self.figure;
        let feet = self.feet(enemy);
        if let Some(shadow) = shadow.filter(|_| !enemy.is_dying() || enemy.kind.is_boss()) {
            canvas.ground(shadow, feet + Vec2::Y * if enemy.flies() { 3.0 } else { -2.0 });
        }
        // Those that fly pass in front of those that walk.
        let forward = if enemy.flies() { 24 } else { 0 };
        canvas
            .sprite(strip, feet)
            .flip(flip)
            .ink(self.ink)
            .nudge(self.tremble, -lift.round() as i32)
            .forward(forward);
    }
}

/// A pixel to either side, in turn.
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
        _ if blinks && sting > BLINK => (GOLD.mix(WHITE, 0.5), 0.85),
        _ if ailments.has(Status::Frozen) => (SKY, 0.5),
        _ if ailments.is_stunned() => (PSI, 0.35),
        Pose::WindUp => (HEX_PINK, 0.35 * enemy.stance.progress * enemy.stance.progress),
        _ if ailments.has(Status::Burning) => (EMBER, 0.25),
        _ if ailments.has(Status::Cursed) => (PLUM, 0.3),
        _ if ailments.has(Status::Wet) => (SKY, 0.3),
        _ if ailments.has(Status::Paralysed) => (GOLD, 0.2),
        _ => (SKY, 0.4 * ailments.chill()),
    };
    let redness = if enemy.kind.is_boss() { 0.25 } else { 0.55 };
    Ink::PLAIN.tinted(WHITE.mix(EMBER, redness * sting)).flashed(colour, amount)
}

fn arrive(canvas: &mut Canvas, enemy: &Enemy, body: &mut Body, progress: f32) {
    if enemy.kind == EnemyKind::Blotlet {
        body.figure.lift += 10.0 * hump(progress);
        return;
    }
    canvas.ground(SPAWN_TEAR.played(progress), enemy.pos - Vec2::Y * 3.0);
    let emerged = (progress - EMERGING) / (1.0 - EMERGING);
    body.shown = emerged > 0.0;
    body.ink = Ink::PLAIN.flashed(VIOLET, 1.0 - emerged * emerged).faded(emerged * 2.0);
}

/// The glint and the marked ground before an attack, the rush of a charge, and the panting after it.
fn announce(canvas: &mut Canvas, enemy: &Enemy, body: &Body, tick: u32) {
    let stance = enemy.stance;
    if let Some(threat) = stance.threat {
        tells::threat(canvas, threat, stance.progress);
    }
    match (stance.pose, enemy.kind) {
        (Pose::WindUp, _) if stance.progress < GLINTING => {
            let at = body.crown(enemy) + Vec2::new(enemy.radius() * 0.7, 2.0);
            canvas.mark(GLINT.played(stance.progress / GLINTING), at);
        }
        (Pose::Dazed, _) => {
            for (side, lag) in [(-1.0, 0), (1.0, PANT / 2)] {
                let risen = cycle(tick + lag, PANT);
                let drift = Vec2::new(side * (enemy.radius() * 0.6 + 4.0 * risen), 4.0 - 8.0 * risen);
                canvas.air(STEAM.played(risen), body.crown(enemy) + drift);
            }
        }
        (Pose::Attacking, EnemyKind::Charger | EnemyKind::BigCharger) => {
            rush::draw(canvas, enemy.pos, enemy.facing, tick).zoom(1 + i32::from(enemy.kind.is_boss()));
        }
        (Pose::Attacking, EnemyKind::Needle | EnemyKind::Shear) => {
            let tail = enemy.pos - enemy.velocity * 5.0;
            Brush::ground(BLUSH).taper(canvas, (tail, 0.5), (enemy.pos, 3.0));
        }
        _ => {}
    }
}

/// Over a wounded enemy. A boss has its own, at the foot of the screen.
fn health_bar(canvas: &mut Canvas, enemy: &Enemy, body: &Body) {
    if enemy.health >= enemy.max_health
        || !enemy.kind.is_quarry()
        || enemy.kind.is_boss()
        || !enemy.is_tangible()
    {
        return;
    }
    let corner = body.crown(enemy).pixel() - IVec2::new(BAR_WIDTH / 2, 3);
    let bar = |width| Rect::at(corner, IVec2::new(width, 1));
    canvas.fill(Layer::Air, bar(BAR_WIDTH).grown(1), INK);
    canvas.fill(Layer::Air, bar(BAR_WIDTH), WINE);
    canvas.fill(Layer::Air, bar((enemy.health / enemy.max_health * BAR_WIDTH as f32).ceil() as i32), EMBER);
}

/// The cocoon, and the thread that leads the eye back to the spinner.
fn ward(canvas: &mut Canvas, spinner: Vec2, ally: &Enemy, tick: u32) {
    Brush::ground(AMBER).line(canvas, spinner, ally.pos, 1.0);
    for bead in 0..WARD_BEADS {
        let at = spinner.lerp(ally.pos, (bead as f32 + cycle(tick, 24)) / WARD_BEADS as f32);
        canvas.fill(Layer::Ground, Rect::at(at.pixel() - 1, IVec2::splat(2)), GOLD);
    }
    let zoom = 1 + (ally.radius() * 2.0) as i32 / WARD.pixels().x;
    canvas.air(WARD.looped(tick, 6), ally.pos - Vec2::Y * ally.stance.height).zoom(zoom);
}
