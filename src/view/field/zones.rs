//! The patches of danger that enemies leave. Each shows its warning first, in the colour of danger.

use glam::Vec2;

use super::{spills, tells};
use crate::assets::looks::{Art, palette};
use crate::field::{Capsule, Field, Zone, ZoneKind};
use crate::rules::Ticks;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::motion::{cycle, ease_out, turn};

pub fn draw(field: &Field, canvas: &mut Canvas) {
    for zone in &field.zones {
        match zone.kind {
            ZoneKind::Flame => flame(canvas, zone),
            ZoneKind::Thread => thread(canvas, zone),
            ZoneKind::Strike => strike(canvas, zone),
            ZoneKind::Slug => tells::slug(canvas, zone),
            ZoneKind::Rock | ZoneKind::Spike => tells::slug(canvas, zone),
            ZoneKind::Silk => thread(canvas, zone),
            ZoneKind::Slag => flame(canvas, zone),
            ZoneKind::Web | ZoneKind::Margin => {
                tells::threat(canvas, zone.shape, (zone.age / zone.kind.warning()).min(1.0))
            }
            ZoneKind::Molten => spills::molten(canvas, zone),
            ZoneKind::Snarl => spills::snarl(canvas, zone),
            // These are over at once.
            ZoneKind::Slam | ZoneKind::Filings | ZoneKind::Noose => {}
        }
    }
    for pillar in field.stage.lair.iter().flat_map(|lair| &lair.pillars) {
        canvas.sprite(Art::TypeSlug, pillar.rect.centre() + Vec2::Y * 12.0).zoom(2).opacity(pillar.risen());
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
    for side in [side, -side] {
        brush.line(canvas, from + side, to + side, 1.0);
    }
}
