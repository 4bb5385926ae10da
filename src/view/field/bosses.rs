//! The four bosses: their poses, and the scenes of their entrance, rage and death.

use glam::Vec2;

use super::enemies::{Body, tremble};
use super::figures::Figure;
use crate::console::Ink;
use crate::field::{Casing, Enemy, Life, Pose};
use crate::rules::EnemyKind;
use crate::rules::enemies::{BOSS_PHASES, Shell};
use crate::view::art::Strip;
use crate::view::art::bosses::*;
use crate::view::art::hazards::FLOOR_FLAME;
use crate::view::art::palette::*;
use crate::view::art::particles::{FIRE_PUFF, INK_PUFF, LETTERS, SHADOW_HUGE, SHADOW_LARGE};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out, hump, noise, turn, wave};

/// The share of an entrance after which the boss roars.
const ROAR: f32 = 1.0 - Life::ROAR.0 / Life::ENTRANCE.0;
/// The share of a death scene after which the boss lies broken.
const BREAK: f32 = 1.0 - Life::BOSS_RUIN.0 / Life::BOSS_DEATH.0;
/// How far above her place the Moth Queen starts her descent.
const DESCENT: f32 = 220.0;
const ROAR_REACH: f32 = 130.0;
const DEATH_RAYS: u32 = 9;
const DEATH_BURSTS: u32 = 14;
const LOOSED_LETTERS: u32 = 22;
const SHELL_PIECES: u32 = 8;

/// A boss's pictures for the moments that every boss has.
struct Repertoire {
    at_ease: Strip,
    ready: Strip,
    attack: Strip,
    dazed: Strip,
    broken: Strip,
}

impl Repertoire {
    fn pick(&self, boss: &Enemy) -> Strip {
        match (boss.life, boss.stance.pose) {
            (Life::Dying { left }, _) if 1.0 - left / Life::BOSS_DEATH >= BREAK => self.broken,
            (Life::Arriving { left }, _) if 1.0 - left / Life::ENTRANCE >= ROAR => self.attack,
            (Life::Dying { .. }, _) | (Life::Alive, Pose::Dazed) => self.dazed,
            (Life::Raging { .. }, _) | (Life::Alive, Pose::Firing | Pose::Attacking) => self.attack,
            (Life::Alive, Pose::WindUp) => self.ready,
            _ => self.at_ease,
        }
    }
}

pub fn big_charger(boss: &Enemy, tick: u32) -> Figure {
    let charges = boss.life == Life::Alive && boss.stance.pose == Pose::Attacking;
    let sideways = charges && boss.facing.x.abs() > boss.facing.y.abs() * 0.5;
    let charge = if sideways { BIG_CHARGER_CHARGE_RIGHT } else { BIG_CHARGER_CHARGE };
    let repertoire = Repertoire {
        at_ease: BIG_CHARGER_IDLE.looped(tick, 18),
        ready: BIG_CHARGER_READY.looped(tick, 6),
        attack: if charges { charge.looped(tick, 4) } else { BIG_CHARGER_FIRE },
        dazed: BIG_CHARGER_DAZED,
        broken: BIG_CHARGER_BROKEN,
    };
    Figure::new(repertoire.pick(boss)).mirrored(sideways && boss.facing.x < 0.0).over(SHADOW_HUGE)
}

pub fn kiln(boss: &Enemy, tick: u32) -> Figure {
    let open = KILN_OPEN.looped(tick, 10);
    let [walk, ready, attack] = match boss.casing.map(|casing| casing.shell) {
        Some(Shell::Hot) => [KILN_HOT_WALK, KILN_HOT_READY, KILN_HOT_ATTACK],
        Some(Shell::Ice) => [KILN_ICE_WALK, KILN_ICE_READY, KILN_ICE_ATTACK],
        None => [open; 3],
    };
    // It stands cold until its fight begins.
    let at_ease = if boss.life == Life::Dormant { KILN_BROKEN } else { walk.looped(tick, 18) };
    let repertoire = Repertoire { at_ease, ready, attack, dazed: open, broken: KILN_BROKEN };
    Figure::new(repertoire.pick(boss)).over(SHADOW_HUGE)
}

pub fn moth_queen(boss: &Enemy, tick: u32) -> Figure {
    const BEAT: [Strip; 4] =
        [MOTH_QUEEN_WINGS_UP, MOTH_QUEEN_WINGS_LEVEL, MOTH_QUEEN_WINGS_DOWN, MOTH_QUEEN_WINGS_LEVEL];
    let beat = |ticks: u32| BEAT[(tick / ticks) as usize % BEAT.len()];
    let dives = boss.life == Life::Alive && boss.stance.pose == Pose::Attacking;
    let repertoire = Repertoire {
        at_ease: beat(7),
        ready: MOTH_QUEEN_READY,
        attack: if dives { MOTH_QUEEN_DIVE } else { beat(4) },
        dazed: MOTH_QUEEN_DAZED,
        broken: MOTH_QUEEN_BROKEN,
    };
    hovering(repertoire.pick(boss), boss, wave(tick, 28))
}

pub fn redactor(boss: &Enemy, tick: u32) -> Figure {
    const MASKS: [[Strip; 3]; BOSS_PHASES as usize] = [
        [REDACTOR_WHOLE_IDLE, REDACTOR_WHOLE_READY, REDACTOR_WHOLE_ATTACK],
        [REDACTOR_CRACKED_IDLE, REDACTOR_CRACKED_READY, REDACTOR_CRACKED_ATTACK],
        [REDACTOR_SHATTERED_IDLE, REDACTOR_SHATTERED_READY, REDACTOR_SHATTERED_ATTACK],
    ];
    let [idle, ready, attack] = MASKS[usize::from(boss.phase())];
    let repertoire = Repertoire {
        at_ease: idle.looped(tick, 20),
        ready,
        attack,
        dazed: REDACTOR_DAZED,
        broken: REDACTOR_BROKEN,
    };
    hovering(repertoire.pick(boss), boss, wave(tick, 110))
}

pub fn shear(hand: &Enemy, tick: u32) -> Figure {
    let snip = |ticks: u32, wide| if (tick / ticks).is_multiple_of(2) { wide } else { SHEARS_SHUT };
    let strip = match hand.stance.pose {
        Pose::WindUp => SHEARS_OPEN,
        Pose::Attacking => snip(4, SHEARS_OPEN),
        _ => snip(22, SHEARS_AJAR),
    };
    Figure::pointing(strip, hand.facing).lifted(2.0).over(SHADOW_LARGE)
}

/// Bobs in the air, and sinks when it is dazed or dying.
fn hovering(strip: Strip, boss: &Enemy, bob: f32) -> Figure {
    let sunk = boss.is_dying() || boss.stance.pose == Pose::Dazed;
    let lift = if sunk { 0.0 } else { 4.0 + 2.0 * bob };
    Figure { foot: Some(26.0), ..Figure::new(strip).lifted(lift).over(SHADOW_HUGE) }
}

/// Draws what surrounds a boss at this point of its life, and changes its body to suit.
pub fn stage(canvas: &mut Canvas, boss: &Enemy, body: &mut Body, flashes: bool) {
    match boss.life {
        Life::Dormant => {
            body.shown = !boss.flies();
            body.ink = Ink::PLAIN.flashed(NIGHT, 0.45);
        }
        Life::Arriving { left } => match 1.0 - left / Life::ENTRANCE {
            progress @ ..ROAR => enter(canvas, boss, body, progress / ROAR),
            progress => roar(canvas, boss, body, (progress - ROAR) / (1.0 - ROAR)),
        },
        Life::Raging { left } => {
            body.ink = Ink::PLAIN.flashed(CRIMSON, 0.6 * (left / Life::RAGE));
            roar(canvas, boss, body, 1.0 - left / Life::RAGE);
        }
        Life::Dying { left } => match 1.0 - left / Life::BOSS_DEATH {
            progress @ ..BREAK => come_apart(canvas, boss, body, progress / BREAK, flashes),
            progress => lie_broken(canvas, boss, body, (progress - BREAK) / (1.0 - BREAK)),
        },
        Life::Alive => {}
    }
    if let Some(casing) = boss.casing.filter(|_| boss.is_tangible()) {
        shell(canvas, boss, casing);
    }
}

fn enter(canvas: &mut Canvas, boss: &Enemy, body: &mut Body, progress: f32) {
    match boss.kind {
        EnemyKind::MothQueen => body.figure.lift += DESCENT * (1.0 - ease_out(progress)),
        EnemyKind::Redactor => {
            tear(canvas, boss.pos, progress);
            body.shown = progress > 0.5;
            body.ink = Ink::PLAIN.flashed(INK, 2.0 - 2.0 * progress);
        }
        _ => {
            body.ink = Ink::PLAIN.flashed(NIGHT, 0.7 * (1.0 - progress));
            body.tremble = tremble(boss.age.0 as u32 / 2);
        }
    }
}

/// A rip in the cloth that runs up and down, gapes, and shuts again.
fn tear(canvas: &mut Canvas, centre: Vec2, progress: f32) {
    const TEETH: u32 = 28;
    let reach = Vec2::new(34.0 * hump(progress * progress), 58.0 * ease_out(progress * 2.0));
    for (colour, margin) in [(VIOLET, 4.0), (BLUSH, 2.0), (INK, 0.0)] {
        let tooth = |index: u32| {
            let way = turn(index as f32 / TEETH as f32);
            let pointed = way.with_x(way.x * way.x.abs() * (0.75 + 0.25 * (index % 2) as f32));
            centre + pointed * reach + way * margin
        };
        Brush::ground(colour).polygon(canvas, &(0..TEETH).map(tooth).collect::<Vec<_>>());
    }
}

fn roar(canvas: &mut Canvas, boss: &Enemy, body: &mut Body, progress: f32) {
    body.tremble = tremble(boss.age.0 as u32) * 2;
    for lag in [0.0, 0.2, 0.4] {
        let spread = (progress - lag) / 0.6;
        if (0.0..1.0).contains(&spread) {
            let radius = boss.radius() + ROAR_REACH * ease_out(spread);
            // Two tones, so that it shows on pale floors and dark ones.
            for (colour, thickness) in [(SLATE, 5.0), (MIST, 3.0)] {
                Brush::ground(colour).dissolved(spread).ring(
                    canvas,
                    boss.pos,
                    radius,
                    thickness - 2.0 * spread,
                );
            }
        }
    }
}

/// Light breaks out of it, ray by ray, as bursts run over its body.
fn come_apart(canvas: &mut Canvas, boss: &Enemy, body: &mut Body, progress: f32, flashes: bool) {
    let tick = (progress * BREAK * Life::BOSS_DEATH.0) as u32;
    let pulse = if flashes { 0.2 * wave(tick, 20).max(0.0) } else { 0.0 };
    body.ink = Ink::PLAIN.flashed(WHITE, pulse + 0.8 * libm::powf(progress, 4.0));
    body.tremble = tremble(tick) * if progress > 0.5 { 2 } else { 1 };
    for ray in 0..DEATH_RAYS {
        let grown = ease_out((progress - ray as f32 / (DEATH_RAYS + 2) as f32) * 4.0);
        // Four ninths of a turn apart, so that each new ray opens far from the last.
        let way = turn((ray * 4) as f32 / DEATH_RAYS as f32 + progress * 0.06);
        let tip = boss.pos + way * grown * (70.0 + 50.0 * noise(ray, 1));
        Brush::ground(GOLD).dithered().taper(canvas, (boss.pos, 2.0), (tip, 16.0 * grown));
        Brush::ground(WHITE).taper(canvas, (boss.pos, 5.0 * grown), (tip, 0.5));
    }
    let puff = if boss.flies() { INK_PUFF } else { FIRE_PUFF };
    for burst in 0..DEATH_BURSTS {
        let age = (progress * (DEATH_BURSTS + 2) as f32 - burst as f32) / 3.0;
        if (0.0..1.0).contains(&age) {
            canvas.air(
                puff.played(age),
                boss.pos + turn(noise(burst, 2)) * boss.radius() * (0.5 + 0.7 * noise(burst, 3)),
            );
        }
    }
}

/// One last blast, and the words that it held fly free.
fn lie_broken(canvas: &mut Canvas, boss: &Enemy, body: &mut Body, progress: f32) {
    let spread = ease_out(progress);
    body.ink = Ink::PLAIN.flashed(WHITE, 1.0 - progress * 5.0).faded((1.0 - progress) * 5.0);
    body.tremble = 0;
    for (colour, thickness) in [(GOLD, 9.0), (WHITE, 4.0)] {
        let radius = boss.radius() + ROAR_REACH * spread;
        Brush::air(colour).dissolved(progress).ring(
            canvas,
            boss.pos,
            radius,
            1.0 + thickness * (1.0 - spread),
        );
    }
    for letter in 0..LOOSED_LETTERS {
        let flight = turn(letter as f32 / LOOSED_LETTERS as f32) * (35.0 + 65.0 * noise(letter, 4)) * spread;
        let at = boss.pos + flight - Vec2::Y * 24.0 * progress * progress;
        for (colour, offset) in [(INK, 1), (GOLD, 0)] {
            canvas
                .air(LETTERS.frame(letter), at)
                .nudge(offset, offset)
                .tint(colour)
                .opacity((1.0 - progress) * 3.0);
        }
    }
}

/// A pip for each hit that the shell can still take. The Kiln wears its shell; the Redactor's circles it.
fn shell(canvas: &mut Canvas, boss: &Enemy, casing: Casing) {
    let tick = boss.age.0 as u32;
    let (piece, colour) = match casing.shell {
        Shell::Hot => (FLOOR_FLAME.looped(tick, 5), AMBER),
        Shell::Ice => (REDACTOR_ICE, MIST),
    };
    if boss.kind == EnemyKind::Redactor {
        for index in 0..SHELL_PIECES {
            let way = turn(index as f32 / SHELL_PIECES as f32 + cycle(tick, 200));
            canvas.air(piece, boss.pos + way * (boss.radius() + 11.0));
        }
    }
    let pips = casing.thickness.ceil();
    for pip in 0..pips as u32 {
        let at = boss.pos.round() + Vec2::new((pip as f32 - (pips - 1.0) / 2.0) * 6.0, boss.radius() + 11.0);
        Brush::air(INK).disc(canvas, at, 3.0);
        Brush::air(colour).disc(canvas, at, 2.0);
    }
}
