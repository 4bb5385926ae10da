//! The patches of danger that enemies leave. Each shows its warning first, in the colour of danger.

use glam::Vec2;

use super::{spills, tells};
use crate::assets::looks::{Art, palette};
use crate::field::{Capsule, Field, Zone, ZoneKind};
use crate::rules::Ticks;
use crate::rules::enemies::Shell;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out, hump, turn, wave};

pub fn draw(field: &Field, canvas: &mut Canvas) {
    let pools: Vec<_> =
        field.zones.iter().filter(|zone| zone.kind == ZoneKind::Molten && zone.live).collect();
    spills::pools(canvas, &pools);
    for zone in &field.zones {
        match zone.kind {
            ZoneKind::Flame => flame(canvas, zone),
            ZoneKind::Thread => thread(canvas, zone),
            ZoneKind::Strike => strike(canvas, zone),
            ZoneKind::Slug => tells::falling(canvas, zone, Art::TypeSlug),
            ZoneKind::Rock => tells::falling(canvas, zone, Art::Rock),
            ZoneKind::Spike => spike(canvas, zone, field),
            ZoneKind::Silk => silk(canvas, zone),
            // These are drawn with the rest of a boss's lair.
            ZoneKind::Slag | ZoneKind::Web | ZoneKind::Margin => {}
            ZoneKind::Molten if zone.live => {}
            ZoneKind::Molten => spills::lob(canvas, zone),
            ZoneKind::Snarl => spills::snarl(canvas, zone),
            // These are over at once.
            ZoneKind::Slam | ZoneKind::Filings | ZoneKind::Noose => {}
        }
    }
}

/// How much of its harmful life has passed, from 0 to 1.
fn spent(zone: &Zone) -> f32 {
    ((zone.age - zone.kind.warning()) / zone.kind.life()).max(0.0)
}

fn flame(canvas: &mut Canvas, zone: &Zone) {
    const DYING: f32 = 0.85;
    let (Capsule { from: centre, radius, .. }, tick) = (zone.shape, zone.age.0 as u32);
    let grown = ease_out(zone.age / zone.kind.warning());
    Brush::ground(palette::CRIMSON).dithered().disc(canvas, centre, radius * grown);
    let blazing = zone.live && spent(zone) < DYING;
    let middle = if blazing { Art::FireLarge } else { Art::FireSmall };
    canvas.sprite(canvas.looks[middle].looped(tick), centre + Vec2::Y * 4.0);
    if blazing {
        let tongues = (radius / 3.0) as u32;
        for tongue in 0..tongues {
            let feet = centre + turn(tongue as f32 / tongues as f32) * (radius - 2.0) + Vec2::Y * 3.0;
            canvas.sprite(canvas.looks[Art::FireSmall].looped(tick + 7 * tongue), feet);
        }
    }
}

fn thread(canvas: &mut Canvas, zone: &Zone) {
    const STITCH: f32 = 10.0;
    let Capsule { from, to, .. } = zone.shape;
    if !zone.live {
        return Brush::ground(palette::HEX_PINK).line(canvas, from, to, 1.0);
    }
    let fading = |colour| Brush::ground(colour).dissolved(spent(zone) * 5.0 - 4.0);
    fading(palette::INK).line(canvas, from, to, 5.0);
    fading(palette::HEX_PINK).line(canvas, from, to, 3.0);
    let crawl = cycle(zone.age.0 as u32, 10);
    for stitch in 0..(from.distance(to) / STITCH) as u32 {
        let at = |share: f32| from.move_towards(to, (stitch as f32 + crawl + share) * STITCH);
        fading(palette::WHITE).line(canvas, at(0.0), at(0.5), 1.0);
    }
}

/// Fire or ice bursts out of the floor, to match the boss's shell.
fn spike(canvas: &mut Canvas, zone: &Zone, field: &Field) {
    if !zone.live {
        return tells::threat(canvas, zone.shape, zone.age / zone.kind.warning());
    }
    let shell = field.boss().and_then(|boss| boss.casing).map(|casing| casing.shell);
    let art = if shell == Some(Shell::Ice) { Art::IceSpike } else { Art::FireSpike };
    canvas.sprite(canvas.looks[art].played(spent(zone)), zone.shape.from + Vec2::Y * 9.0);
}

/// A slack strand is drawn taut, and then quivers like a plucked string.
fn silk(canvas: &mut Canvas, zone: &Zone) {
    const PIECES: u32 = 12;
    let Capsule { from, to, .. } = zone.shape;
    if !zone.live {
        tells::threat(canvas, zone.shape, zone.age / zone.kind.warning());
        let slack = 14.0 * (1.0 - zone.age / zone.kind.warning());
        let point = |piece: u32| {
            let along = piece as f32 / PIECES as f32;
            from.lerp(to, along) + Vec2::Y * slack * hump(along)
        };
        return (0..PIECES)
            .for_each(|piece| Brush::air(palette::MIST).line(canvas, point(piece), point(piece + 1), 1.0));
    }
    let quiver =
        (to - from).normalize_or_zero().perp() * wave(zone.age.0 as u32, 5) * (1.0 - spent(zone)) * 1.5;
    for (colour, width) in [(palette::INK, 7.0), (palette::HEX_PINK, 5.0), (palette::WHITE, 2.0)] {
        Brush::air(colour).dissolved(spent(zone) * 5.0 - 4.0).line(canvas, from + quiver, to + quiver, width);
    }
}

/// The Redactor's bar: two rules close on the line to be struck out, and then it is blacked over.
fn strike(canvas: &mut Canvas, zone: &Zone) {
    const FLASH: Ticks = Ticks(3.0);
    let Capsule { from, to, radius } = zone.shape;
    if zone.live {
        let width = 2.0 * radius * (1.0 - libm::powf(spent(zone), 6.0));
        let fresh = zone.age < zone.kind.warning() + FLASH;
        Brush::air(palette::HEX_PINK).line(canvas, from, to, width + 4.0);
        Brush::air(if fresh { palette::WHITE } else { palette::INK }).line(canvas, from, to, width);
        return;
    }
    let (side, near) = ((to - from).normalize_or_zero().perp() * radius, zone.age / zone.kind.warning());
    let brush = Brush::ground(palette::HEX_PINK);
    brush.sparse().line(canvas, from, to, 2.0 * radius);
    brush.dithered().line(canvas, from, to, 2.0 * radius * near);
    // The rules are in the air, so that they show through the one who draws them.
    for side in [side, -side] {
        Brush::air(palette::HEX_PINK).line(canvas, from + side, to + side, 1.0);
    }
}
