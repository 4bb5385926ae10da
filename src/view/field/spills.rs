//! What ordinary enemies spill on the ground: a ladle's metal, in flight and in its pool, and a tangle's snarls.

use glam::Vec2;

use super::tells;
use crate::assets::looks::Art;
use crate::assets::looks::palette::{AMBER, CRIMSON, EMBER, GOLD, HEX_PINK, INK, WHITE, WINE};
use crate::field::{Capsule, Zone};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out, hump, noise, scramble, turn};

/// How high a lob goes, and how far above a ladle's centre it sets off, in pixels.
const LOB_HEIGHT: f32 = 64.0;
const LIP_HEIGHT: f32 = 10.0;
/// The radius of a lobbed gobbet, in pixels.
const GOBBET: f32 = 4.5;
/// The share of a zone's harmful life after which it is seen to be going.
const WANING: f32 = 0.85;

pub fn lob(canvas: &mut Canvas, zone: &Zone) {
    let flown = zone.age / zone.kind.warning();
    let below = |flown: f32| zone.origin.lerp(zone.shape.from, flown);
    let at = |flown: f32| below(flown) - Vec2::Y * (LOB_HEIGHT * hump(flown) + LIP_HEIGHT * (1.0 - flown));
    tells::threat(canvas, zone.shape, flown);
    canvas.ground(Art::ShadowSmall, below(flown));
    // The gobbet is drawn out into a tail, from which a drop has broken off.
    let [head, tail, drop] = [0.0, 0.075, 0.115].map(|lag| at((flown - lag).max(0.0)));
    for (colour, margin) in [(INK, 1.5), (CRIMSON, 0.6), (AMBER, 0.0), (GOLD, -1.4), (WHITE, -3.0)] {
        let (brush, radius) = (Brush::air(colour), GOBBET + margin);
        brush.disc(canvas, head, radius);
        let tip = head.lerp(tail, (radius / GOBBET).min(1.1));
        brush.taper(canvas, (head, 1.8 * radius), (tip, (1.0 + 1.5 * margin).max(0.0)));
        brush.disc(canvas, drop, 1.2 + margin);
    }
}

/// Splashes that cool from the edge in, crust over, and bubble. Each coat is laid on all of them before the next, so
/// that those which touch run together.
pub fn pools(canvas: &mut Canvas, zones: &[&Zone]) {
    let crust = Brush::ground(WHITE).patterned(canvas.looks[Art::Slag].frame(0));
    // Each coat has its margin from the shore in pixels, and the share of the pool that it gives up in cooling.
    let coats = [
        (Brush::ground(INK), 2.0, 0.0),
        (Brush::ground(HEX_PINK), 1.0, 0.0),
        (Brush::ground(WINE), 0.0, 0.0),
        (crust, -1.0, 0.0),
        (Brush::ground(EMBER), -3.0, 1.1),
        (Brush::ground(AMBER), -5.0, 1.1),
        (Brush::ground(GOLD).dithered(), -9.0, 1.1),
    ];
    for (brush, margin, shrinking) in coats {
        for zone in zones {
            let reach = spread(zone) * (1.0 - shrinking * spent(zone).sqrt()) + margin;
            if reach > 2.0 {
                brush
                    .dissolved(waned(zone))
                    .opacity(1.0 - waned(zone) / 2.0)
                    .polygon(canvas, &shore(zone, reach));
            }
        }
    }
    zones.iter().filter(|zone| spent(zone) < WANING).for_each(|zone| simmer(canvas, zone));
}

/// A pool's radius, which it takes a moment to reach.
fn spread(zone: &Zone) -> f32 {
    zone.shape.radius * ease_out(0.4 + spent(zone) * 16.0)
}

/// A lobed outline, about `reach` pixels from a pool's middle.
fn shore(zone: &Zone, reach: f32) -> Vec<Vec2> {
    const POINTS: u32 = 40;
    let seed = seed(zone);
    let point = |index| {
        let round = index as f32 / POINTS as f32;
        let lobes = turn(round * 5.0 + noise(seed, 0)).y + turn(round * 3.0 + noise(seed, 1)).y;
        zone.shape.from + turn(round) * (reach + lobes * 1.1)
    };
    (0..POINTS).map(point).collect()
}

/// The bubbles and the tongues of flame on a pool.
fn simmer(canvas: &mut Canvas, zone: &Zone) {
    const BUBBLES: u32 = 3;
    const BUBBLE_TICKS: u32 = 30;
    let (centre, size, seed) = (zone.shape.from, spread(zone), seed(zone));
    for bubble in 0..BUBBLES {
        let tick = zone.age.0 as u32 + bubble * 11;
        let salt = scramble(bubble, tick / BUBBLE_TICKS);
        let at = centre + turn(noise(seed, salt)) * size * (0.2 + 0.5 * noise(salt, seed));
        Brush::ground(GOLD).ring(canvas, at, 1.0 + 2.5 * cycle(tick, BUBBLE_TICKS), 1.0);
        let tongue = centre + turn(noise(seed, 2) + bubble as f32 / BUBBLES as f32) * size * 0.7;
        canvas.sprite(canvas.looks[Art::FireSmall].looped(tick), tongue + Vec2::Y * 2.0);
    }
}

pub fn snarl(canvas: &mut Canvas, zone: &Zone) {
    let Capsule { from: centre, radius, .. } = zone.shape;
    if zone.live {
        // It writhes: each now and then takes the next of the pictures.
        let (seed, left) = (seed(zone), 1.0 - waned(zone));
        let frame = canvas.looks[Art::Snarl].frame((seed % 97 + zone.age.0 as u32) / 18);
        canvas.ground(frame, centre).opacity(left.sqrt());
    } else {
        let grown = zone.age / zone.kind.warning();
        tells::WASH.disc(canvas, centre, radius + 1.0);
        canvas.ground(
            canvas.looks[Art::SnarlGrowing].played(grown),
            zone.origin.lerp(centre, ease_out(grown * 3.0)),
        );
    }
}

/// Bits that stay the same for one zone, and differ from the next.
fn seed(zone: &Zone) -> u32 {
    scramble(zone.shape.from.x.to_bits(), zone.shape.from.y.to_bits())
}

/// How much of its harmful life has passed, from 0 to 1.
fn spent(zone: &Zone) -> f32 {
    (zone.age - zone.kind.warning()) / zone.kind.life()
}

/// How far it has gone, from 0 to 1 over the end of its life.
fn waned(zone: &Zone) -> f32 {
    ((spent(zone) - WANING) / (1.0 - WANING)).clamp(0.0, 1.0)
}
