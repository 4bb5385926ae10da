//! Stages a plot: actors on the field, pictures over it, the curtain, the bars and the words.

use glam::{IVec2, Vec2};

use super::canvas::{Canvas, Point, SCREEN};
use super::field::Placing;
use super::motion::wave;
use super::reader::SpeechReader;
use super::text;
use super::widgets::{QUIET, Ui};
use crate::assets::looks::{Art, Bearing, EnemyLook, EnemyPose, Frame, HeroLook, Looks, palette};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::{Anchor, Ink, Layer, Rect};
use crate::game::Device;
use crate::game::plot::{EMOTE_TICKS, OPTIONS_BUTTON, Piece, PieceLook, Plot, SKIP_BUTTON, Set};
use crate::game::script::{ActorPose, Facing, Figure};
use crate::input::Action;
use crate::level::Villager;
use crate::rules::enemies::BOSS_PHASES;
use crate::rules::{EnemyKind, Form, Ticks};
use crate::view::emblems;

const BAR_HEIGHT: i32 = 24;
/// The top edge of a speech's box, in its usual place and in the other.
const SPEECH_LOW: i32 = 282;
const SPEECH_HIGH: i32 = 38;
const HARDEST_SHAKE: f32 = 5.0;
/// How far under its middle a figure's feet are, as a share of its height.
const FEET: f32 = 0.4;
/// How many pixels under its place a figure of several parts has its feet.
const GIANT_FEET: f32 = 20.0;
/// How many pixels to either side of the Redactor its shears float.
const SHEARS_SPAN: i32 = 92;

enum PieceLikeness<'a> {
    Picture(Frame),
    Giant(&'a EnemyLook),
}

/// How far a `shake` has thrown the scene, with the option at `percent`.
pub fn jolt(set: &Set, percent: u8) -> Vec2 {
    let time = set.now as f32;
    let strength = set.shake.at(set.now) * HARDEST_SHAKE * f32::from(percent) / 100.0;
    Vec2::new(libm::sinf(time * 2.1), libm::cosf(time * 2.9)) * strength
}

/// What stands among the scenery. The canvas is looking at it already.
pub fn on_field(canvas: &mut Canvas, set: &Set) {
    for piece in set.pieces.iter().filter(|piece| piece.is_on_field()) {
        let (opacity, lift) = (piece.opacity.at(set.now), sway(piece, set.now).pixel());
        let pos = piece.pos.at(set.now).pixel();
        let top = match &piece.guise {
            PieceLook::Actor(figure) => {
                let likeness = likeness(canvas.looks, *figure, piece, set.now);
                let top = match likeness {
                    PieceLikeness::Picture(frame) => stand(canvas, frame, piece, set.now),
                    PieceLikeness::Giant(look) => tower(canvas, look, piece, set.now),
                };
                if *figure == Figure::Redactor {
                    shears(canvas, piece, pos + lift, set.now);
                }
                top
            }
            PieceLook::Picture { frames, frame_ticks, .. } => {
                let name = frame(frames, *frame_ticks, set.now - piece.appeared);
                let half = canvas.picture_size(name).unwrap_or_default().y / 2;
                let prop = canvas.picture(Layer::Actors, name, pos + IVec2::Y * half);
                prop.anchor(Anchor::Feet).nudge(lift.x, lift.y).opacity(opacity);
                pos.y - half
            }
        };
        if let Some((emote, began)) = piece.emote.filter(|&(_, began)| set.now - began < EMOTE_TICKS) {
            let at = IVec2::new(pos.x, top - 8 + (4 - (set.now - began).min(4)) as i32) + lift;
            canvas.mark(Art::EmoteBubble, at);
            canvas.mark(emblems::emote(emote), at - IVec2::Y * 2);
        }
    }
}

/// Draws an actor who is one picture, and returns the row of its top edge.
fn stand(canvas: &mut Canvas, frame: Frame, piece: &Piece, now: u32) -> i32 {
    let (opacity, lift) = (piece.opacity.at(now), sway(piece, now).pixel());
    let feet = piece.pos.at(now).pixel() + IVec2::Y * (frame.pixels().y as f32 * FEET) as i32;
    let shadow = if frame.pixels().x > 16 { Art::ShadowHuge } else { Art::ShadowMedium };
    canvas.ground(shadow, feet - IVec2::Y).opacity(opacity);
    canvas.sprite(frame, feet).nudge(lift.x, lift.y).opacity(opacity);
    feet.y - frame.pixels().y
}

/// The same for one who has parts. It stands where a smaller figure would, and a hurt one shows all its damage.
fn tower(canvas: &mut Canvas, look: &EnemyLook, piece: &Piece, now: u32) -> i32 {
    let phase = if piece.pose == ActorPose::Hurt { BOSS_PHASES - 1 } else { 0 };
    let bearing = Bearing { phase, ..Bearing::plain(enemy_pose(piece)) };
    let (trunk, opacity) = (look.pose(bearing.pose, None, phase), piece.opacity.at(now));
    let feet = (piece.pos.at(now) + Vec2::Y * GIANT_FEET).round();
    let ground = feet + sway(piece, now).round();
    let base =
        ground - Vec2::Y * (trunk.hover.lift + trunk.hover.bob * wave(now, trunk.hover.bob_ticks)).round();
    if let Some(shadow) = trunk.hover.shadow {
        canvas.ground(shadow, feet).opacity(opacity);
    }
    // Through a half-faded part, those behind it would show, so it darkens as it fades.
    let ink = Ink::PLAIN.flashed(palette::INK, 2.0 - 2.0 * opacity).faded(opacity * 1.5);
    let depth = feet.y - GIANT_FEET;
    // Until it is brought down, it is taller than any tree or gate.
    let layer = if piece.pose == ActorPose::Hurt { Layer::Actors } else { Layer::Marks };
    let parts = Placing { look, rig: None, bearing, tick: now, ground, base, layer, depth, ink };
    let frame = look.scarred(trunk.animation.looped(now), phase);
    parts.draw_parts(canvas, true);
    canvas.draw(layer, frame, base).anchor(Anchor::Feet).ink(ink).forward((depth - base.y) as i32);
    parts.draw_parts(canvas, false);
    base.y as i32 - frame.pixels().y
}

fn shears(canvas: &mut Canvas, piece: &Piece, feet: IVec2, now: u32) {
    let blades = canvas.looks.enemy(EnemyKind::Shear).pose(enemy_pose(piece), None, 0).animation.looped(now);
    for side in [-1, 1] {
        let float = (libm::sinf(now as f32 / 20.0 + side as f32) * 3.0) as i32;
        let hand = canvas.sprite(blades, feet + IVec2::new(side * SHEARS_SPAN, float));
        hand.mirror(side < 0).opacity(piece.opacity.at(now));
    }
}

fn likeness<'a>(looks: &'a Looks, figure: Figure, piece: &Piece, now: u32) -> PieceLikeness<'a> {
    let facing = |frame: Frame| PieceLikeness::Picture(frame.mirrored(piece.facing == Facing::Left));
    let villager = |who| facing(looks.villager(who).animation.looped(now));
    let of_row = |look: &'a EnemyLook| match look.parts[..] {
        [] => facing(look.pose(enemy_pose(piece), None, 0).animation.looped(now)),
        _ => PieceLikeness::Giant(look),
    };
    let enemy = |kind| of_row(looks.enemy(kind));
    match figure {
        Figure::Fang => PieceLikeness::Picture(hero(looks.hero(Form::Fang), piece, now)),
        Figure::Onimaru => PieceLikeness::Picture(hero(looks.hero(Form::Onimaru), piece, now)),
        Figure::Tsumugi => villager(Villager::Tsumugi),
        Figure::Elder => villager(Villager::Elder),
        Figure::Smith => villager(Villager::Smith),
        Figure::Child => villager(Villager::Child),
        Figure::Weaver => villager(Villager::Weaver),
        Figure::Fisher => villager(Villager::Fisher),
        Figure::Scribe => villager(Villager::Scribe),
        Figure::Founder => villager(Villager::Founder),
        Figure::BigCharger => enemy(EnemyKind::BigCharger),
        Figure::Kiln => enemy(EnemyKind::Kiln),
        Figure::MothQueen => enemy(EnemyKind::MothQueen),
        Figure::Redactor => enemy(EnemyKind::Redactor),
        Figure::Own(name) => match looks.enemy_named(name.as_str()) {
            Some(look) if looks.villager_named(name.as_str()).is_none() => of_row(look),
            _ => villager(Villager::Own(name)),
        },
    }
}

fn enemy_pose(piece: &Piece) -> EnemyPose {
    match piece.pose {
        ActorPose::Stand => EnemyPose::PlotStand,
        ActorPose::Attack => EnemyPose::PlotAttack,
        ActorPose::Hurt => EnemyPose::PlotHurt,
    }
}

fn hero(look: &HeroLook, piece: &Piece, now: u32) -> Frame {
    let facing = match piece.facing {
        Facing::Down => Vec2::Y,
        Facing::Up => Vec2::NEG_Y,
        Facing::Left => Vec2::NEG_X,
        Facing::Right => Vec2::X,
    };
    match piece.pose {
        ActorPose::Stand if piece.pos.is_moving(now) => look.walk.looped_toward(now, facing),
        ActorPose::Stand => look.stand.looped_toward(now, facing),
        ActorPose::Attack => look.strike.looped_toward(now, facing),
        ActorPose::Hurt => look.death.frame(0).mirrored(piece.facing == Facing::Left),
    }
}

fn sway(piece: &Piece, now: u32) -> Vec2 {
    let turn = |ticks| ((now - piece.appeared) % ticks) as f32 / ticks as f32 * std::f32::consts::TAU;
    piece.sway.map_or(Vec2::ZERO, |(reach, ticks)| reach * libm::sinf(turn(ticks)))
}

fn frame(frames: &[String], frame_ticks: u32, age: u32) -> &str {
    &frames[(age / frame_ticks) as usize % frames.len()]
}

/// The pictures and the curtain, which lie over the field and are part of the scene.
fn over_field(ui: &mut Ui, set: &Set) {
    let jolt = jolt(set, ui.hud.options.shake);
    for piece in set.pieces.iter().filter(|piece| !piece.is_on_field() && piece.opacity.at(set.now) > 0.0) {
        picture(ui.canvas, piece, set.now, jolt);
    }
    ui.wash(SCREEN, if set.white_curtain { palette::WHITE } else { palette::INK }, set.curtain.at(set.now));
    if ui.hud.options.flashes {
        ui.wash(SCREEN, palette::WHITE, set.flash.at(set.now));
    }
}

/// All that is drawn over the field.
pub fn on_screen(
    ui: &mut Ui,
    Plot { reading, set, screens, .. }: &Plot,
    reader: &SpeechReader,
    story: &Story,
) {
    over_field(ui, set);
    bars(ui);
    if ui.hud.shown(screens.front()).is_some() {
        return;
    }
    if let Some((card, progress)) = &set.card
        && let Some(words) = story.get(&reading.text.id).and_then(|text| text.cards.get(*card))
    {
        let progress = progress.at(set.now);
        let opacity = (progress.min(1.0 - progress) * 6.0).min(1.0);
        text::large(ui, words, SCREEN.centre() - IVec2::Y * 24, opacity);
    }
    if let Some(typed) = reader.open_box(reading, story) {
        text::speech(ui, reading, &typed, speech_top(ui.canvas, set));
    }
    buttons(ui);
}

/// A plot with no words or buttons. Pictures may count on the bars to hide their edges, so the bars stay over them.
pub fn wordless(ui: &mut Ui, set: &Set) {
    over_field(ui, set);
    if set.pieces.iter().any(|piece| !piece.is_on_field() && piece.opacity.at(set.now) > 0.0) {
        bars(ui);
    }
}

fn bars(ui: &mut Ui) {
    for top in [0, SCREEN.max.y - BAR_HEIGHT] {
        ui.wash(Rect::new(0, top, SCREEN.max.x, BAR_HEIGHT), palette::INK, 1.0);
    }
}

fn buttons(ui: &mut Ui) {
    let [options, skip] = [OPTIONS_BUTTON, SKIP_BUTTON].map(|button| button.centre() - IVec2::Y * 4);
    ui.frame(Art::CardFrame, SKIP_BUTTON);
    ui.hints(&[(Action::Pause, Line::SkipScene)], skip);
    ui.frame(Art::CardFrame, OPTIONS_BUTTON);
    match ui.hud.device {
        Device::Touch => ui.text(Line::SceneOptions, options, QUIET.centred()),
        Device::Keyboard | Device::Pad => ui.hints(&[(Action::Map, Line::SceneOptions)], options),
    }
}

/// A speech moves to the top when the actors all stand low and it would cover one of them.
fn speech_top(canvas: &Canvas, set: &Set) -> i32 {
    let shown = || set.pieces.iter().filter(|piece| piece.opacity.at(set.now) > 0.0);
    let heights = || shown().map(|piece| canvas.to_viewport(piece.pos.at(set.now)).y);
    let covers = shown().all(Piece::is_on_field)
        && heights().any(|y| y > SPEECH_LOW - 20)
        && heights().all(|y| y > SCREEN.max.y / 3);
    if covers { SPEECH_HIGH } else { SPEECH_LOW }
}

fn picture(canvas: &mut Canvas, piece: &Piece, now: u32, jolt: Vec2) {
    let PieceLook::Picture { frames, frame_ticks, .. } = &piece.guise else { return };
    let age = now - piece.appeared;
    let name = frame(frames, *frame_ticks, age);
    let Some(size) = canvas.picture_size(name) else { return };
    let drifted = piece.drift * (age as f32 / Ticks::PER_SECOND);
    let corner = (piece.pos.at(now) + sway(piece, now) + drifted + jolt).pixel();
    // Along a way that it drifts, it repeats from just off screen to the far edge.
    let repeats = piece.drift.cmpne(Vec2::ZERO);
    let corner = IVec2::select(repeats, corner.rem_euclid(size) - size, corner);
    let span = IVec2::select(repeats, SCREEN.max - corner, size);
    canvas.picture(Layer::Viewport, name, corner).span(span.x, span.y).opacity(piece.opacity.at(now));
}
