//! What a boss brings to his room: pillars, pools of slag, webs and blacked-out margins.

use std::array::from_fn;

use glam::{IVec2, Vec2};

use crate::assets::looks::Art;
use crate::assets::looks::palette::*;
use crate::console::{Layer, Rect};
use crate::field::{Capsule, Event, Field, Pillar, PillarKind, Zone, ZoneKind};
use crate::view::brush::Brush;
use crate::view::canvas::{Canvas, Point};
use crate::view::motion::{cycle, ease_out, noise, turn, wave};

/// How many ticks a patch takes to shrink away.
const EBB_TICKS: u32 = 30;
/// How many pixels a block falls, in the last `FALLING` of its time.
const FALL_HEIGHT: f32 = 220.0;
const FALLING: f32 = 0.4;
const POOL_CORNERS: u32 = 36;
const POOL_BUBBLES: u32 = 4;
const WEB_SPOKES: usize = 9;
const WEB_RINGS: usize = 4;
/// The pixels from one line of a margin's struck-out text to the next.
const MARGIN_LEADING: i32 = 10;
/// How far past the floor a margin's ink runs, in pixels: to the edge of any screen.
const MARGIN_SPILL: f32 = 320.0;

/// The patches that the game has cleared and that are still shrinking, each with its age in ticks.
#[derive(Clone, Debug, Default)]
pub struct LairView {
    ebbing: Vec<(ZoneKind, Capsule, u32)>,
    /// The middle of the last lair's floor, which its margins face.
    middle: Vec2,
}

impl LairView {
    pub fn follow(&mut self, field: &Field, events: &[Event]) {
        self.middle = field.stage.lair.as_ref().map_or(self.middle, |lair| lair.floor.centre());
        self.ebbing.retain_mut(|(.., age)| {
            *age += 1;
            *age < EBB_TICKS
        });
        self.ebbing.extend(events.iter().filter_map(|event| match *event {
            Event::ZoneCleared { kind, shape } if kind.is_lasting() => Some((kind, shape, 0)),
            _ => None,
        }));
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas) {
        let ebbing = self.ebbing.iter().map(|&(kind, shape, age)| ZonePatch {
            kind,
            shape,
            grown: 1.0 - age as f32 / EBB_TICKS as f32,
            is_coming: false,
        });
        let patches =
            ebbing.chain(field.zones.iter().filter(|zone| zone.kind.is_lasting()).map(ZonePatch::of));
        let (margins, others): (Vec<_>, Vec<_>) = patches.partition(|patch| patch.kind == ZoneKind::Margin);
        let tick = field.world_time as u32;
        self.draw_margins(canvas, &margins, tick);
        for patch in others {
            if patch.kind == ZoneKind::Web { patch.web(canvas) } else { patch.slag(canvas, tick) }
        }
        for standing in field.stage.lair.iter().flat_map(|lair| &lair.pillars) {
            pillar(canvas, standing);
        }
    }

    /// Each coat goes on every margin before the next, so that they join at the corners.
    fn draw_margins(&self, canvas: &mut Canvas, margins: &[ZonePatch], tick: u32) {
        for margin in margins.iter().filter(|margin| margin.is_coming) {
            Brush::ground(HEX_PINK)
                .sparse()
                .opacity(0.6)
                .polygon(canvas, &margin.shore(self.middle, margin.shape.radius, tick));
        }
        for (colour, inset) in [(HEX_PINK, 0.0), (INK, 2.0), (NIGHT, 7.0)] {
            for margin in margins {
                let depth = margin.shape.radius * margin.grown - MARGIN_SPILL / 4.0 * (1.0 - margin.grown);
                Brush::ground(colour).polygon(canvas, &margin.shore(self.middle, depth - inset, tick));
            }
        }
        for margin in margins.iter().filter(|margin| margin.grown == 1.0) {
            margin.struck_lines(canvas, self.middle);
        }
    }
}

/// A lasting zone, and how much of its full size it has, from 0 to 1.
#[derive(Clone, Copy, Debug)]
struct ZonePatch {
    kind: ZoneKind,
    shape: Capsule,
    grown: f32,
    /// Whether it is still only a warning.
    is_coming: bool,
}

impl ZonePatch {
    fn of(zone: &Zone) -> Self {
        let grown = (zone.age / zone.kind.warning()).min(1.0);
        Self { kind: zone.kind, shape: zone.shape, grown, is_coming: !zone.live }
    }

    /// Randomness of its own, the same in every frame.
    fn noise(&self, salt: u32) -> f32 {
        noise(self.shape.from.dot(Vec2::new(1.0, 31.0)).abs() as u32, salt)
    }

    /// A pool under a broken crust, which leaves it darker than the boss who poured it.
    fn slag(&self, canvas: &mut Canvas, tick: u32) {
        let (centre, full) = (self.shape.from, self.shape.radius);
        if self.is_coming {
            Brush::ground(HEX_PINK).sparse().disc(canvas, centre, full);
            Brush::ground(HEX_PINK).ring(canvas, centre, full, 1.0);
        }
        let radius = full * ease_out(self.grown);
        let shore = |margin: f32| {
            let corner = |index: u32| {
                let round = index as f32 / POOL_CORNERS as f32;
                let lobes = turn(round * 3.0 + self.noise(0)).x + 0.6 * turn(round * 5.0 + self.noise(1)).y;
                centre + turn(round) * (radius * (1.0 + 0.05 * lobes) + margin).max(0.0)
            };
            (0..POOL_CORNERS).map(corner).collect::<Vec<_>>()
        };
        for (colour, margin) in [(INK, 2.0), (HEX_PINK, 1.0), (AMBER, 0.0), (CRIMSON, -1.5)] {
            Brush::ground(colour).polygon(canvas, &shore(margin));
        }
        Brush::ground(WHITE).patterned(canvas.looks[Art::Slag].looped(tick)).polygon(canvas, &shore(-3.0));
        for bubble in 0..POOL_BUBBLES {
            let beat = tick + bubble * 13;
            let at =
                centre + turn(self.noise(beat / 48 + bubble * 64)) * radius * (0.25 + 0.14 * bubble as f32);
            canvas.ground(canvas.looks[Art::SlagBubble].played(cycle(beat, 48)), at).opacity(self.grown);
        }
    }

    /// The spokes are spun first, and then the rings from the middle out.
    fn web(&self, canvas: &mut Canvas) {
        let (centre, radius) = (self.shape.from, self.shape.radius);
        let spokes: [Vec2; WEB_SPOKES] = from_fn(|index| {
            turn((index as f32 + 0.5 * self.noise(index as u32)) / WEB_SPOKES as f32) * radius
        });
        let spun = spokes.map(|spoke| [Vec2::ZERO, spoke * 1.15 * ease_out(self.grown * 3.0)]);
        let spans = ((self.grown * 1.4 - 0.4) * (WEB_SPOKES * WEB_RINGS) as f32).round() as usize;
        let rings = (0..spans).flat_map(|span| {
            let share = (1 + span / WEB_SPOKES) as f32 / WEB_RINGS as f32;
            let [from, to] = [span, span + 1].map(|index| spokes[index % WEB_SPOKES] * share);
            let sag = (from + to) * 0.45;
            [[from, sag], [sag, to]]
        });
        let threads = spun.into_iter().chain(rings);
        Brush::ground(MIST).opacity(0.14 * self.grown).disc(canvas, centre, radius);
        for (brush, centre) in
            [(Brush::ground(INK).opacity(0.6), centre + Vec2::Y), (Brush::ground(MIST), centre)]
        {
            brush.lines(canvas, threads.clone().map(|ends| ends.map(|end| centre + end)), 1.0);
        }
    }

    /// The ways along a margin's edge of the floor, and from that toward the floor's `middle`.
    fn axes(&self, middle: Vec2) -> (Vec2, Vec2) {
        let along = (self.shape.to - self.shape.from).normalize_or(Vec2::X);
        (along, along.perp() * along.perp().dot(middle - self.shape.from).signum())
    }

    /// The outline of ink that reaches `depth` into the floor, and laps at it.
    fn shore(&self, middle: Vec2, depth: f32, tick: u32) -> Vec<Vec2> {
        const STEP: f32 = 5.0;
        let (along, inward) = self.axes(middle);
        let (start, length) =
            (self.shape.from - along * MARGIN_SPILL, self.shape.from.distance(self.shape.to));
        let steps = ((length + 2.0 * MARGIN_SPILL) / STEP) as u32;
        let lap = |step: u32| 1.2 * wave(tick + step * 19, 160) + 2.0 * self.noise(step / 2) - 1.0;
        let point = |step: u32, depth: f32| start + along * step as f32 * STEP + inward * depth;
        let edge = (0..=steps).map(|step| point(step, depth + lap(step)));
        edge.chain([point(steps, -MARGIN_SPILL), point(0, -MARGIN_SPILL)]).collect()
    }

    /// Lines of words in a margin, each one blacked out.
    fn struck_lines(&self, canvas: &mut Canvas, middle: Vec2) {
        let (_, inward) = self.axes(middle);
        let near = self.shape.from + inward * (self.shape.radius - 10.0);
        let [near, far] = [near, self.shape.to - inward * 24.0].map(Point::pixel);
        let area = Rect { min: near.min(far), max: near.max(far) };
        for line in area.min.y / MARGIN_LEADING + 1..area.max.y / MARGIN_LEADING {
            let mut left = area.min.x;
            while left < area.max.x {
                let length = 8 + (30.0 * noise(line as u32, left as u32)) as i32;
                let word = Rect::at(IVec2::new(left, line * MARGIN_LEADING), IVec2::new(length, 5));
                canvas.fill(Layer::Ground, word.intersect(area), INK);
                left += length + 5;
            }
        }
    }
}

/// A column grinds up out of the floor, and a block drops from the roof.
fn pillar(canvas: &mut Canvas, pillar: &Pillar) {
    let (feet, risen) = (pillar.rect.centre().with_y(pillar.rect.max.y), pillar.risen());
    canvas.ground(Art::ShadowHuge, feet - Vec2::Y * 3.0).opacity(risen);
    canvas.essential(|canvas| match pillar.kind {
        PillarKind::Column => {
            let size = canvas.looks[Art::Column].frame(0).pixels();
            let sunk = (size.y as f32 * (1.0 - risen)) as i32;
            let judder = if pillar.stands() { 0 } else { sunk / 2 % 2 };
            let above_ground = Rect::new(0, 0, size.x, size.y - sunk);
            canvas.sprite(Art::Column, feet).nudge(judder, sunk).crop(above_ground);
        }
        PillarKind::Block => {
            let fallen = ((risen - (1.0 - FALLING)) / FALLING).max(0.0);
            let height = FALL_HEIGHT * (1.0 - fallen * fallen);
            canvas.sprite(Art::FallenBlock, feet).nudge(0, -height as i32).opacity(fallen * 4.0);
        }
    });
}
