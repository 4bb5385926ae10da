//! Pickups, bobbing over their shadows. Treasures have a halo.

use glam::Vec2;

use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::console::Layer;
use crate::field::{Field, Pickup};
use crate::rules::words::Word;
use crate::rules::{Item, Ticks};
use crate::view::canvas::{Canvas, Pen, Point};
use crate::view::emblems;
use crate::view::motion::{cycle, hump, turn, wave};

const BOB_PERIOD: u32 = 72;
/// A new pickup hops into view.
const POP: Ticks = Ticks(18.0);
const POP_HEIGHT: f32 = 12.0;
/// A drop blinks for this long before it fades.
const LAST_CALL: Ticks = Ticks::secs(3.0);

pub fn glow(item: Item, looks: &Looks) -> Glow {
    match item {
        Item::Soul(_) | Item::Rune => Glow::PSI,
        Item::Heart(_) => Glow::BLOOD,
        Item::Spell(spell) => looks.spell(spell).glow,
        Item::Gem(_) | Item::DashItem | Item::Orb(_) | Item::Word(_) | Item::Line => Glow::GOLD,
    }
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
    let looks = canvas.looks;
    let (picture, feet) = (looks[emblems::item(pickup.item)].looped(tick), pickup.pos + Vec2::Y * 6.0);
    let pop = POP_HEIGHT * hump((pickup.age / POP).min(1.0));
    let lift = (3.5 + 1.5 * wave(tick, BOB_PERIOD) + pop).round() as i32;
    canvas.ground(if picture.pixels().x > 8 { Art::ShadowMedium } else { Art::ShadowSmall }, feet);
    if pickup.item.is_treasure() {
        canvas
            .sprite(looks[Art::Halo].looped(tick), feet)
            .nudge(0, 8 - lift)
            .tint(glow(pickup.item, looks).bright);
        let round = turn((tick / 24 % 8) as f32 * 0.375) * 11.0;
        canvas.air(looks[Art::Twinkle].played(cycle(tick, 24)), feet + round).nudge(0, -8 - lift);
    }
    let sprite = canvas.sprite(picture, feet).nudge(0, -lift);
    // What the map has put under a canopy may be a secret, but what has fallen there must not be lost.
    if pickup.thing.is_none() {
        sprite.silhouette(glow(pickup.item, looks).bright);
    }
    if let Item::Spell(spell) = pickup.item {
        canvas.sprite(&looks.spell(spell).icon, feet).nudge(0, -4 - lift);
    }
    if let Item::Word(word) = pickup.item {
        name(canvas, word, feet - Vec2::Y * (28 + lift) as f32);
    }
}

/// A treasure over the head of the hero who found it.
pub fn draw_held(canvas: &mut Canvas, item: Item, centre: Vec2, tick: u32) {
    let looks = canvas.looks;
    canvas.air(looks[Art::HeldHalo].looped(tick), centre).tint(glow(item, looks).bright);
    let held =
        if let Item::Spell(spell) = item { &looks.spell(spell).emblem } else { &looks[emblems::item(item)] };
    canvas.air(held.looped(tick), centre);
    if let Item::Word(word) = item {
        name(canvas, word, centre - Vec2::Y * 20.0);
    }
}

/// A word's name, centred under `top`.
pub fn name(canvas: &mut Canvas, word: Word, top: Vec2) {
    let name = canvas.wording.word(word).name;
    canvas.text_on(Layer::Marks, name, top, Pen::new(palette::WHITE).outlined().centred().advance(7));
}
