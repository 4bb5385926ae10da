//! The oni: his pose, the warning of each attack, and the attacks themselves. What harms is always pink.

use glam::{FloatExt, Vec2};

use super::strokes::{crescent, shadow, stand};
use crate::assets::looks::{Art, Frame, Looks, palette};
use crate::console::Layer;
use crate::duel::oni::Act;
use crate::duel::{Duel, FLOOR, LYING_TICKS, Oni, Shot, Side};
use crate::level::Rect;
use crate::rules::oni::{Approach, OniMissile, OniMove};
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Pen};
use crate::view::motion::{ease_out, noise};

/// For this many last ticks of a tell, the oni shudders and the warning burns.
const IMMINENT: u32 = 12;
/// A fallen oni lies for this many ticks before he comes apart.
pub const UNRAVELS_AT: u32 = 62;
/// The share of his recovery for which he holds the attack's pose.
const FOLLOW_THROUGH: f32 = 0.4;
const DANGER: [(crate::console::Rgb, f32); 3] =
    [(palette::HEX_PINK, 1.0), (palette::BLUSH, 0.6), (palette::WHITE, 0.3)];

pub fn frame(oni: &Oni, looks: &Looks) -> Frame {
    let (look, airborne) = (looks.oni(oni.kind), oni.body.is_airborne());
    let tell = |attack| 2 * oni.kind.rule().moves.iter().take_while(|&&other| other != attack).count() as u32;
    let pose = match oni.act {
        Act::Enter | Act::Jump if airborne => &look.jump,
        Act::Enter => &look.roar,
        Act::Stand | Act::Jump => &look.idle,
        Act::Walk => &look.walk,
        Act::Turn => &look.puzzled,
        Act::Tell(attack) => return look.moves.frame(tell(attack)),
        Act::Attack(attack) => return look.moves.frame(tell(attack) + 1),
        Act::Recover(attack) if oni.progress() < FOLLOW_THROUGH => return look.moves.frame(tell(attack) + 1),
        Act::Recover(_) => &look.winded,
        Act::Fallen if !airborne && oni.age > 0 => &look.fallen,
        Act::Reel | Act::Fallen => &look.reel,
    };
    pose.looped(oni.age)
}

pub fn draw(duel: &Duel, flashes: bool, canvas: &mut Canvas) {
    let oni = &duel.oni;
    let is_imminent = matches!(oni.act, Act::Tell(_)) && oni.span - oni.age <= IMMINENT;
    let is_struck = duel.stop > 0 && duel.tally.last_hit.as_ref().is_some_and(|hit| duel.tick - hit.tick < 6);
    let presence = match oni.act {
        Act::Fallen => {
            1.0 - oni.age.saturating_sub(UNRAVELS_AT) as f32 * 2.0 / (LYING_TICKS - UNRAVELS_AT) as f32
        }
        _ => 1.0,
    };
    if presence <= 0.0 {
        return;
    }
    shadow(canvas, oni.body.feet, oni.kind.rule().width * 0.7 * presence);
    if let Some(threat) = oni.threat() {
        warn(oni, threat, is_imminent, canvas);
        oni.volley_to_come().iter().for_each(|shot| foretell(shot, duel.tick, canvas));
    }
    let shudder = if is_imminent || is_struck { (duel.tick / 2 % 2) as f32 * 2.0 - 1.0 } else { 0.0 };
    let is_spinning = oni.act == Act::Attack(OniMove::Whirl) && oni.age % 8 >= 4;
    let (frame, feet) = (frame(oni, canvas.looks), oni.body.feet + Vec2::X * shudder);
    let mirrored = (oni.body.facing == Side::Left) != is_spinning;
    if matches!(oni.act, Act::Attack(_)) && oni.body.is_moving() {
        for lag in [6.0, 3.0] {
            let ghost = stand(canvas, frame, feet - oni.body.velocity * lag).mirror(mirrored);
            ghost.flash(palette::HEX_PINK, 1.0).opacity(1.0 / lag);
        }
    }
    if oni.is_attacking() {
        for side in [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y] {
            stand(canvas, frame, feet + side).mirror(mirrored).flash(palette::HEX_PINK, 1.0);
        }
    }
    let sprite = stand(canvas, frame, feet).mirror(mirrored).opacity(presence);
    if is_struck && flashes {
        sprite.flash(palette::GOLD, 0.65);
    } else if presence < 1.0 {
        sprite.flash(palette::VIOLET, 1.0 - presence / 2.0);
    }
    let (sign, colour) = match oni.act {
        Act::Tell(_) => ("!", if is_imminent { palette::WHITE } else { palette::HEX_PINK }),
        Act::Turn => ("?", palette::MIST),
        _ => return,
    };
    let rise = oni.kind.rule().height + 26.0 + 10.0 * ease_out(oni.age as f32 / 8.0);
    let over = oni.body.feet + Vec2::new(oni.body.facing.sign() * 16.0, -rise);
    canvas.text_on(Layer::Marks, sign, over, Pen::new(colour).outlined().centred().zoom(2));
}

/// The place that an attack will harm. It fills as the attack comes.
fn warn(oni: &Oni, threat: Rect, is_imminent: bool, canvas: &mut Canvas) {
    let filled = if matches!(oni.act, Act::Tell(_)) { oni.progress() } else { 1.0 };
    let pink = Brush::ground(palette::HEX_PINK);
    let risen = Rect { min: Vec2::new(threat.min.x, threat.max.y.lerp(threat.min.y, filled)), ..threat };
    pink.opacity(0.12).polygon(canvas, &threat.corners());
    pink.sparse().opacity(if is_imminent { 0.8 } else { 0.45 }).polygon(canvas, &risen.corners());
    let [top_left, top_right, right, left] = threat.corners();
    for (corner, inward) in [(top_left, 7.0), (top_right, -7.0)] {
        pink.line(canvas, corner, corner + Vec2::X * inward, 2.0);
        pink.line(canvas, corner, corner + Vec2::Y * 7.0, 2.0);
    }
    pink.colour(if is_imminent { palette::WHITE } else { palette::HEX_PINK }).line(canvas, left, right, 2.0);
}

/// Arrowheads that march along the way that a shot will take.
fn foretell(shot: &Shot, tick: u32, canvas: &mut Canvas) {
    const ARROWS: u32 = 7;
    const PITCH: u32 = 24;
    let (heading, half) = (shot.velocity.normalize(), shot.rect().size().y / 2.0);
    for arrow in 0..ARROWS {
        let along = (PITCH * arrow + tick % PITCH) as f32;
        let tip = shot.pos + heading * (along + PITCH as f32);
        let pink = Brush::ground(palette::HEX_PINK).opacity(1.3 * (1.0 - along / (ARROWS * PITCH) as f32));
        for wing in [heading.perp(), -heading.perp()].into_iter().filter(|_| tip.y < FLOOR) {
            pink.taper(canvas, (tip, 4.0), (tip - heading * 7.0 + wing * (half + 1.0), 1.5));
        }
    }
}

pub fn draw_harm(duel: &Duel, canvas: &mut Canvas) {
    if let Act::Attack(attack) = duel.oni.act {
        blow(&duel.oni, attack, canvas);
    }
    for shot in &duel.shots {
        let (art, lift) = match shot.missile {
            OniMissile::Wave => (Art::TrialWave, 6.0),
            OniMissile::Orb => (Art::TrialOrb, 0.0),
            OniMissile::Crescent => (Art::TrialCrescent, 0.0),
        };
        let at = shot.pos - Vec2::Y * lift;
        canvas.air(canvas.looks[art].looped(duel.tick), at).mirror(shot.velocity.x < 0.0);
    }
}

/// The light of an attack, over just the place that it harms.
fn blow(oni: &Oni, attack: OniMove, canvas: &mut Canvas) {
    let (rule, feet, sign) = (attack.rule(), oni.body.feet, oni.body.facing.sign());
    let middle = feet - Vec2::Y * rule.height / 2.0;
    let reach = Vec2::new(rule.ahead.end * sign, rule.height / 2.0);
    for (colour, share) in DANGER {
        let brush = Brush::air(colour);
        match (attack, rule.approach) {
            (OniMove::Whirl, _) => {
                let flat = reach * Vec2::new(if oni.age % 8 >= 4 { -1.0 } else { 1.0 }, 0.7);
                crescent(canvas, brush, middle, flat, 0.3 * share);
                crescent(canvas, brush.dithered(), middle, -flat, 0.2 * share);
            }
            (_, Approach::Summons) => {
                lightning(canvas, brush, oni.mark.x, oni.age, 2.0 * rule.ahead.end * share)
            }
            (_, Approach::Rush(_) | Approach::Leap) => crescent(canvas, brush, middle, reach, 0.2 * share),
            (_, Approach::Standing) => {
                crescent(canvas, brush.dissolved(oni.progress() * 0.7), middle, reach, 0.3 * share);
            }
        }
    }
}

fn lightning(canvas: &mut Canvas, brush: Brush, x: f32, age: u32, width: f32) {
    const ZIGS: u32 = 12;
    let edge = |zig: u32, side: f32| {
        let swing = (noise(zig, age / 3) * 0.5 + 0.2) * if zig.is_multiple_of(2) { 14.0 } else { -14.0 };
        Vec2::new(x + swing + side * width * 0.35, FLOOR * zig as f32 / ZIGS as f32)
    };
    let down = (0..=ZIGS).map(|zig| edge(zig, -1.0));
    let outline: Vec<_> = down.chain((0..=ZIGS).rev().map(|zig| edge(zig, 1.0))).collect();
    brush.polygon(canvas, &outline);
}
