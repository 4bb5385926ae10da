//! What the Unwritten puts in a room that has been won: the book with its prize, and then the doors.

use glam::Vec2;

use super::canvas::{Canvas, Pen, Point};
use super::motion::{cycle, ease_out, noise, wave};
use super::prizes;
use crate::assets::looks::{Art, palette};
use crate::console::{Layer, Rect, Rgb};
use crate::game::endless::{Door, Endless, RoomAct};
use crate::rules::unwritten::Prize;

/// How long a door takes to rise out of the floor, and how long each waits after the one to its left, in ticks.
const RISING: f32 = 22.0;
const STAGGER: u32 = 7;
/// How near a hero must be to a door, in pixels, for it to brighten and explain itself.
const NEAR: f32 = 52.0;
/// How far above a door's foot its emblem floats, in pixels.
const EMBLEM_HEIGHT: i32 = 22;
const LETTERS: u32 = 5;
const CAPTION: Pen = Pen::new(palette::WHITE).outlined().centred().advance(7).within(112);

pub fn draw(canvas: &mut Canvas, endless: &Endless) {
    let field = &endless.play.field;
    let risen = |wait: u32| ease_out(endless.act_age.saturating_sub(wait) as f32 / RISING);
    match endless.act {
        RoomAct::Fight => {}
        RoomAct::Prize => book(canvas, endless, risen(0), Some(endless.run.prize)),
        RoomAct::Paying | RoomAct::Doors(_) | RoomAct::Leaving(..) => book(canvas, endless, 1.0, None),
    }
    for (index, door) in (0..).zip(endless.doors()) {
        let risen = if matches!(endless.act, RoomAct::Doors(_)) { risen(index * STAGGER) } else { 1.0 };
        let is_near = nearest(endless).is_some_and(|near| near.exit == door.exit);
        draw_door(canvas, endless, door, risen, is_near, field.tick + 17 * index);
    }
}

/// The door that a hero is about to take, if any.
pub fn nearest(endless: &Endless) -> Option<&Door> {
    let field = &endless.play.field;
    let distance = |door: &Door| {
        let pos = field.level().thing(door.exit).pos();
        field.party.heroes.nearest(pos).pos.distance(pos)
    };
    endless
        .doors()
        .iter()
        .filter(|door| distance(door) < NEAR)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The lectern, with the prize over it until that has been taken.
fn book(canvas: &mut Canvas, endless: &Endless, risen: f32, prize: Option<Prize>) {
    let (field, looks) = (&endless.play.field, canvas.looks);
    let (feet, tick) = (field.level().thing(endless.reward()).pos(), field.tick);
    canvas.ground(Art::ShadowMedium, feet - Vec2::Y * 2.0).opacity(risen);
    canvas.sprite(Art::Lectern, feet).opacity(risen).flash(palette::WHITE, 1.0 - risen);
    let Some(prize) = prize else { return };
    // A champion's room and a boss's pay in words.
    let prize = Some(if matches!(prize, Prize::Champion(_) | Prize::Boss) { Prize::Word } else { prize });
    let over = feet - Vec2::Y * (32.0 + 2.0 * wave(tick, 72) + 40.0 * (1.0 - risen));
    canvas.ground(Art::WarmLight, feet - Vec2::Y * 2.0).opacity(risen * (0.75 + 0.2 * wave(tick, 48)));
    canvas.air(looks[Art::Halo].looped(tick), over).tint(prizes::colour(prize)).opacity(risen);
    canvas.air(prizes::emblem(looks, prize).looped(tick), over).opacity(risen);
    rising_letters(canvas, feet - Vec2::Y * 18.0, prizes::colour(prize), tick, risen);
}

fn draw_door(canvas: &mut Canvas, endless: &Endless, door: &Door, risen: f32, is_near: bool, tick: u32) {
    let (looks, depth) = (canvas.looks, endless.run.depth());
    let (feet, prize) = (endless.play.field.level().thing(door.exit).pos(), door.shown());
    let colour = prizes::colour(prize);
    let arch = looks[Art::DoorArches].frame(depth.floor_in_loop());
    let crest = (door.prize == Prize::Boss).then(|| looks[Art::DoorCrest].frame(0));
    // It comes up through the floor, so what is still under that is cut off.
    let sunk = (arch.pixels().y as f32 * (1.0 - risen)) as i32;
    let above_floor = Rect::new(0, 0, arch.pixels().x, arch.pixels().y - sunk);
    let glow = 0.55 + 0.1 * wave(tick, 60) + if is_near { 0.3 } else { 0.0 };
    canvas.ground(Art::DoorPool, feet + Vec2::Y * 10.0).tint(colour).opacity(risen * glow);
    canvas.sprite(looks[Art::DoorLight].looped(tick), feet).nudge(0, sunk).crop(above_floor).tint(colour);
    for part in [arch].into_iter().chain(crest) {
        canvas.sprite(part, feet).nudge(0, sunk).crop(above_floor).flash(palette::WHITE, 0.7 * (1.0 - risen));
    }
    if risen < 1.0 {
        return;
    }
    let lift = EMBLEM_HEIGHT + (1.5 * wave(tick, 72)).round() as i32;
    if is_near {
        canvas.sprite(looks[Art::Halo].looped(tick), feet).nudge(0, 8 - lift).tint(colour);
    }
    canvas.sprite(prizes::emblem(looks, prize).looped(tick), feet).nudge(0, -lift);
    rising_letters(canvas, feet - Vec2::Y * 6.0, colour, tick, 1.0);
    let name = prizes::name(canvas.wording, prize, depth.floor().boss);
    // Under the actors, so that it never hides the hero who walks over it.
    let pen = if is_near { CAPTION.colour(palette::GOLD) } else { CAPTION };
    canvas.text_on(Layer::Ground, &name, feet.pixel() + glam::IVec2::Y * 5, pen);
}

fn rising_letters(canvas: &mut Canvas, from: Vec2, colour: Rgb, tick: u32, opacity: f32) {
    const LIFE: u32 = 90;
    for letter in 0..LETTERS {
        let tick = tick + letter * LIFE / LETTERS;
        let (age, flight) = (cycle(tick, LIFE), tick / LIFE);
        let at = from + Vec2::new(24.0 * noise(flight, letter) - 12.0, -36.0 * age);
        let picture = canvas.looks[Art::Letters].frame(flight + 3 * letter);
        canvas.air(picture, at).tint(colour).opacity(opacity * 0.7 * (1.0 - age));
    }
}
