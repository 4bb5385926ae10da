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

pub fn molten(canvas: &mut Canvas, zone: &Zone) {
    if zone.live { pool(canvas, zone) } else { lob(canvas, zone) }
}

fn lob(canvas: &mut Canvas, zone: &Zone) {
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

/// A splash with a lobed rim, which cools from the edge in, crusts over, and bubbles.
fn pool(canvas: &mut Canvas, zone: &Zone) {
    const RIM_POINTS: u32 = 40;
    const PLATES: u32 = 7;
    const BUBBLES: u32 = 3;
    const BUBBLE_TICKS: u32 = 30;
    let (Capsule { from: centre, radius, .. }, spent, seed) = (zone.shape, spent(zone), seed(zone));
    let size = radius * ease_out(0.4 + spent * 16.0);
    let rim = |reach: f32| -> Vec<Vec2> {
        let point = |index| {
            let round = index as f32 / RIM_POINTS as f32;
            let lobes = turn(round * 5.0 + noise(seed, 0)).y + turn(round * 3.0 + noise(seed, 1)).y;
            centre + turn(round) * (reach + lobes * 1.1)
        };
        (0..RIM_POINTS).map(point).collect()
    };
    let heat = 1.0 - spent * spent;
    let paint = |colour| Brush::ground(colour).dissolved(waned(zone));
    let bands = [
        (paint(INK), size + 2.0),
        (paint(HEX_PINK), size + 1.0),
        (paint(WINE), size),
        (paint(CRIMSON), size - 1.5),
        (paint(EMBER).dithered(), (size - 3.0) * heat.sqrt()),
        (paint(EMBER), (size - 5.5) * heat.sqrt()),
        (paint(AMBER).dithered(), (size - 8.0) * heat),
        (paint(AMBER), (size - 11.0) * heat),
    ];
    for (brush, reach) in bands.into_iter().filter(|&(_, reach)| reach > 3.0) {
        brush.polygon(canvas, &rim(reach));
    }
    // Plates of crust drift round it and grow, each lit from beneath.
    for plate in 0..PLATES {
        let round = (plate as f32 + noise(seed, plate + 3) * 0.6) / PLATES as f32 + spent * 0.1;
        let at = centre + turn(round) * size * if plate % 2 == 0 { 0.62 } else { 0.34 };
        let radii = Vec2::new(1.5, 1.0) * (1.2 + 0.8 * noise(plate, seed) + 1.4 * spent);
        paint(GOLD).oval(canvas, at + Vec2::Y, radii, radii.x);
        paint(WINE).oval(canvas, at, radii, radii.x);
    }
    for bubble in (0..BUBBLES).filter(|_| spent < WANING) {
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
