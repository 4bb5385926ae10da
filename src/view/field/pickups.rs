//! Pickups, bobbing over their shadows. Treasures have a halo.

use glam::Vec2;

use crate::field::{Field, Pickup};
use crate::rules::{Item, Orb, Size, Ticks};
use crate::view::art::particles::{SHADOW_MEDIUM, SHADOW_SMALL, TWINKLE};
use crate::view::art::{Strip, pickups as art, ui};
use crate::view::canvas::{Canvas, Point};
use crate::view::glow::Glow;
use crate::view::motion::{cycle, hump, turn, wave};

const BOB_PERIOD: u32 = 72;
/// A new pickup hops into view.
const POP: Ticks = Ticks(18.0);
const POP_HEIGHT: f32 = 12.0;
/// A drop blinks for this long before it fades.
const LAST_CALL: Ticks = Ticks::secs(3.0);

fn picture(item: Item, tick: u32) -> Strip {
    // A gem rests between its glints.
    let glint = |gem: Strip| gem.frame(Some(tick / 5 % 16).filter(|&frame| frame < 4).unwrap_or(0));
    let beat = |heart: Strip| heart.frame(u32::from(matches!(tick / 6 % 10, 0 | 2)));
    match item {
        Item::Gem(Size::Small) => glint(art::GEM),
        Item::Gem(Size::Large) => glint(art::GEM_LARGE),
        Item::Soul(Size::Small) => art::SOUL.looped(tick, 8),
        Item::Soul(Size::Large) => art::SOUL_LARGE.looped(tick, 8),
        Item::Heart(Size::Small) => beat(art::HEART),
        Item::Heart(Size::Large) => beat(art::HEART_LARGE),
        Item::Rune => art::RUNE.looped(tick, 24),
        Item::DashItem => art::DASH_ITEM,
        Item::Spell(_) => art::SCROLL,
        Item::Orb(Orb::Launch) => art::ORB_LAUNCH,
        Item::Orb(Orb::Seek) => art::ORB_SEEK,
        Item::Orb(Orb::Reach) => art::ORB_REACH,
        Item::Orb(Orb::Punch) => art::ORB_PUNCH,
    }
}

pub fn glow(item: Item) -> Glow {
    match item {
        Item::Soul(_) | Item::Rune => Glow::PSI,
        Item::Heart(_) => Glow::BLOOD,
        Item::Spell(spell) => Glow::of_spell(spell),
        Item::Gem(_) | Item::DashItem | Item::Orb(_) => Glow::GOLD,
    }
}

/// Whether it changes the heroes for good.
pub fn is_treasure(item: Item) -> bool {
    !matches!(item, Item::Gem(_) | Item::Soul(_) | Item::Heart(_))
}

pub fn draw(field: &Field, canvas: &mut Canvas, tick: u32) {
    let view = canvas.in_view().grown(32);
    for pickup in field.pickups.iter().filter(|pickup| view.contains(pickup.pos.pixel())) {
        let fading = pickup.time_left().is_some_and(|left| left < LAST_CALL);
        if !(fading && (tick / 5).is_multiple_of(2)) {
            draw_lying(canvas, pickup, tick);
        }
    }
}

fn draw_lying(canvas: &mut Canvas, pickup: &Pickup, tick: u32) {
    // Neighbours bob one after another, like a wave.
    let tick = pickup.thing.map_or(pickup.age.0 as u32, |thing| tick + 11 * thing.0 as u32);
    let (picture, feet) = (picture(pickup.item, tick), pickup.pos + Vec2::Y * 6.0);
    let pop = POP_HEIGHT * hump((pickup.age / POP).min(1.0));
    let lift = (3.5 + 1.5 * wave(tick, BOB_PERIOD) + pop).round() as i32;
    canvas.ground(if picture.pixels().x > 8 { SHADOW_MEDIUM } else { SHADOW_SMALL }, feet);
    if is_treasure(pickup.item) {
        canvas.sprite(art::HALO.looped(tick, 8), feet).nudge(0, 8 - lift).tint(glow(pickup.item).bright);
        let round = turn((tick / 24 % 8) as f32 * 0.375) * 11.0;
        canvas.air(TWINKLE.played(cycle(tick, 24)), feet + round).nudge(0, -8 - lift);
    }
    canvas.sprite(picture, feet).nudge(0, -lift);
    if let Item::Spell(spell) = pickup.item {
        canvas.sprite(ui::spell_icon(spell), feet).nudge(0, -4 - lift);
    }
}

/// A treasure over the head of the hero who found it.
pub fn draw_held(canvas: &mut Canvas, item: Item, centre: Vec2, tick: u32) {
    canvas.air(art::HALO.looped(tick, 3), centre).tint(glow(item).bright);
    let picture = if let Item::Spell(spell) = item { ui::spell_emblem(spell) } else { picture(item, tick) };
    canvas.air(picture, centre);
}
