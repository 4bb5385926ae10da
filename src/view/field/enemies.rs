//! Draws the enemies: their bodies and shadows, how they arrive, flinch and die, and their wards.

use glam::{IVec2, Vec2};

use super::appearance::Appearance;
use super::landing::Landings;
use super::rig::Rigs;
use super::{bosses, bow_wave, entrances, figures, guards, labels, tells, words};
use crate::assets::looks::palette::*;
use crate::assets::looks::{Art, Streak};
use crate::console::{Ink, Layer, Rect};
use crate::field::{Enemy, EnemyId, Field, Life, Pose};
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::cycle;

/// How many pixels outside the view an enemy can be with some of it still showing.
const OVERHANG: i32 = 96;
/// The share of a wind-up during which it glints.
const GLINTING: f32 = 0.45;
/// The ticks between two breaths of a winded enemy.
const PANT: u32 = 24;
const WARD_BEADS: u32 = 4;

/// Draws every enemy in view. With `flashes` off, nothing blinks and hits only redden a body.
pub fn draw(field: &Field, rigs: &Rigs, landings: &Landings, canvas: &mut Canvas, flashes: bool) {
    let view = canvas.in_view().grown(OVERHANG);
    for (id, enemy) in field
        .crowd
        .iter()
        .filter(|(_, enemy)| view.contains(enemy.pos.pixel()) || enemy.stance.threat.is_some())
    {
        let enemy = &*landings.as_shown(id, enemy);
        let tick = field.world_time as u32 + enemy.thing.map_or(0, |thing| thing.0 as u32 * 7);
        let mut body = Appearance::of(enemy, canvas.looks.enemy(enemy.kind), rigs.of(id), flashes);
        match enemy.life {
            _ if enemy.kind.is_boss() => bosses::draw_scene(canvas, enemy, &mut body, flashes),
            Life::Arriving { left } => entrances::draw(canvas, enemy, &mut body, 1.0 - left / Life::ARRIVAL),
            Life::Leaving { left, .. } => entrances::draw(canvas, enemy, &mut body, left / Life::ARRIVAL),
            Life::Dying { .. } if enemy.is_launched() => {
                Brush::ground(AMBER).taper(canvas, (enemy.pos - enemy.velocity * 4.0, 0.5), (enemy.pos, 9.0));
                body.ink = Ink::PLAIN.flashed(GOLD, 0.4);
            }
            Life::Dying { left } => body.ink = body.ink.flashed(VIOLET, 0.7).faded(left / Life::DEATH),
            _ => {}
        }
        body.draw(canvas, enemy);
        if enemy.life == Life::Alive {
            announce(canvas, enemy, &body, tick);
            if enemy.kind.is_boss() {
                guards::draw(canvas, enemy, &body, tick);
            }
            labels::draw(canvas, field, enemy, body.crown(enemy));
            words::draw_worn(canvas, field, enemy, body.summit(enemy));
        }
        if let Some(spinner) = enemy.ward.and_then(|id| field.crowd.get(id)) {
            thread(canvas, spinner.pos, enemy.pos, tick);
            ward(canvas, enemy, tick);
        }
        // A boss is warded by all of her cocoons at once.
        if enemy.stance.wards_boss
            && enemy.life == Life::Alive
            && let Some(boss) = field.boss()
        {
            thread(canvas, enemy.pos, boss.pos, tick);
        }
    }
}

/// Draws the champions' names. Call it after the figures of damage, so that none covers a name.
pub fn draw_names(field: &Field, rigs: &Rigs, canvas: &mut Canvas) {
    let crowned = |(id, enemy): (EnemyId, &Enemy)| {
        Appearance::of(enemy, canvas.looks.enemy(enemy.kind), rigs.of(id), false).crown(enemy)
    };
    let champions = field.crowd.active().filter(|(_, enemy)| enemy.champion && enemy.life == Life::Alive);
    let champions = champions.map(|champion| (champion.1, crowned(champion))).collect();
    labels::draw_names(canvas, field, champions);
}

/// Draws the glint and the marked ground before an attack, the rush of a charge, and the panting after it.
fn announce(canvas: &mut Canvas, enemy: &Enemy, body: &Appearance, tick: u32) {
    let stance = enemy.stance;
    match (stance.figure, stance.threat) {
        (Some(figure), _) => figures::draw(canvas, figure, enemy, tick),
        (None, Some(threat)) => tells::threat(canvas, threat, stance.progress),
        (None, None) => {}
    }
    match (stance.pose, body.look.streak) {
        (Pose::WindUp, _) if stance.progress < GLINTING => {
            let at = body.crown(enemy) + Vec2::new(enemy.radius() * 0.7, 2.0);
            canvas.mark(canvas.looks[Art::Glint].played(stance.progress / GLINTING), at);
        }
        (Pose::Dazed, _) => {
            for (side, lag) in [(-1.0, 0), (1.0, PANT / 2)] {
                let risen = cycle(tick + lag, PANT);
                let drift = Vec2::new(side * (enemy.radius() * 0.6 + 4.0 * risen), 4.0 - 8.0 * risen);
                canvas.air(canvas.looks[Art::Wisp].played(risen), body.crown(enemy) + drift);
            }
        }
        (Pose::Attacking, Some(Streak::BowWave)) => {
            bow_wave::draw(canvas, enemy.pos, enemy.facing, tick).zoom(1 + i32::from(enemy.kind.is_boss()));
        }
        (Pose::Attacking, Some(Streak::Thread)) => {
            let tail = enemy.pos - enemy.velocity * 5.0;
            Brush::ground(BLUSH).taper(canvas, (tail, 0.5), (enemy.pos, 3.0));
        }
        _ => {}
    }
}

/// Draws the thread that leads the eye from a warded ally back to the spinner.
fn thread(canvas: &mut Canvas, spinner: Vec2, ally: Vec2, tick: u32) {
    Brush::ground(AMBER).line(canvas, spinner, ally, 1.0);
    for bead in 0..WARD_BEADS {
        let at = spinner.lerp(ally, (bead as f32 + cycle(tick, 24)) / WARD_BEADS as f32);
        canvas.fill(Layer::Ground, Rect::at(at.pixel() - 1, IVec2::splat(2)), GOLD);
    }
}

fn ward(canvas: &mut Canvas, ally: &Enemy, tick: u32) {
    if ally.kind.is_boss() {
        return guards::ward(canvas, ally, tick);
    }
    let cocoon = canvas.looks[Art::Ward].looped(tick);
    let zoom = 1 + (ally.radius() * 2.0) as i32 / cocoon.pixels().x;
    canvas.air(cocoon, ally.pos - Vec2::Y * ally.stance.height).zoom(zoom);
}
