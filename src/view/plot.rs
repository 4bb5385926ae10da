//! Stages a plot: actors on the field, pictures over it, the curtain, the bars and the words.

use glam::{IVec2, Vec2};

use super::art::heroes::{self, HeroArt};
use super::art::{Strip, bosses, palette, particles, ui, villagers};
use super::canvas::{Canvas, Point, SCREEN};
use super::text;
use super::widgets::Ui;
use crate::console::{Anchor, Layer, Rect};
use crate::game::plot::{EMOTE_TICKS, Guise, Piece, Plot, SKIP_BUTTON, Set};
use crate::game::script::{Facing, Figure, Pose};
use crate::input::Action;
use crate::rules::Ticks;

const BAR_HEIGHT: i32 = 24;
/// The top edge of a speech's box, in its usual place and in the other.
const SPEECH_LOW: i32 = 282;
const SPEECH_HIGH: i32 = 38;
const HARDEST_SHAKE: f32 = 5.0;
/// How far under its middle a figure's feet are, as a share of its height.
const FEET: f32 = 0.4;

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
            Guise::Actor(figure) => {
                let (strip, mirrored) = likeness(*figure, piece, set.now);
                let feet = pos + IVec2::Y * (strip.pixels().y as f32 * FEET) as i32;
                let shadow =
                    if strip.pixels().x > 16 { particles::SHADOW_HUGE } else { particles::SHADOW_MEDIUM };
                canvas.ground(shadow, feet - IVec2::Y).opacity(opacity);
                canvas.sprite(strip, feet).mirror(mirrored).nudge(lift.x, lift.y).opacity(opacity);
                if *figure == Figure::Redactor {
                    shears(canvas, piece, feet + lift, set.now);
                }
                feet.y - strip.pixels().y
            }
            Guise::Picture { frames, frame_ticks, .. } => {
                let name = frame(frames, *frame_ticks, set.now - piece.appeared);
                let half = canvas.picture_size(name).unwrap_or_default().y / 2;
                let prop = canvas.picture(Layer::Actors, name, pos + IVec2::Y * half);
                prop.anchor(Anchor::Feet).nudge(lift.x, lift.y).opacity(opacity);
                pos.y - half
            }
        };
        if let Some((emote, began)) = piece.emote.filter(|&(_, began)| set.now - began < EMOTE_TICKS) {
            let at = IVec2::new(pos.x, top - 8 + (4 - (set.now - began).min(4)) as i32) + lift;
            canvas.mark(ui::BUBBLE, at);
            canvas.mark(ui::emote(emote), at - IVec2::Y * 2);
        }
    }
}

fn shears(canvas: &mut Canvas, piece: &Piece, feet: IVec2, now: u32) {
    let blades = if piece.pose == Pose::Attack {
        [bosses::SHEARS_OPEN, bosses::SHEARS_SHUT][(now / 8 % 2) as usize].played(1.0)
    } else {
        bosses::SHEARS_AJAR.played(1.0)
    };
    for side in [-1, 1] {
        let float = (libm::sinf(now as f32 / 20.0 + side as f32) * 3.0) as i32;
        let hand = canvas.sprite(blades, feet + IVec2::new(side * 40, float));
        hand.mirror(side < 0).opacity(piece.opacity.at(now));
    }
}

/// A figure's picture, and whether to mirror it.
fn likeness(figure: Figure, piece: &Piece, now: u32) -> (Strip, bool) {
    let by_pose = |[stand, attack, hurt]: [Strip; 3]| match piece.pose {
        Pose::Stand => stand.looped(now, 24),
        Pose::Attack => attack.looped(now, 8),
        Pose::Hurt => hurt,
    };
    let wings = [bosses::MOTH_QUEEN_WINGS_UP, bosses::MOTH_QUEEN_WINGS_LEVEL, bosses::MOTH_QUEEN_WINGS_DOWN];
    let strip = match figure {
        Figure::Fang => return hero(heroes::FANG, piece, now),
        Figure::Onimaru => return hero(heroes::ONIMARU, piece, now),
        Figure::Tsumugi => villagers::TSUMUGI,
        Figure::Elder => villagers::ELDER,
        Figure::Smith => villagers::SMITH,
        Figure::Child => villagers::CHILD,
        Figure::Weaver => villagers::WEAVER,
        Figure::Fisher => villagers::FISHER,
        Figure::Scribe => villagers::SCRIBE,
        Figure::Founder => villagers::FOUNDER,
        Figure::BigCharger => {
            by_pose([bosses::BIG_CHARGER_IDLE, bosses::BIG_CHARGER_READY, bosses::BIG_CHARGER_DAZED])
        }
        Figure::Kiln => by_pose([bosses::KILN_HOT_WALK, bosses::KILN_HOT_ATTACK, bosses::KILN_BROKEN]),
        Figure::MothQueen => by_pose([
            wings[[0, 1, 2, 1][now as usize / 8 % 4]],
            bosses::MOTH_QUEEN_READY,
            bosses::MOTH_QUEEN_BROKEN,
        ]),
        Figure::Redactor => {
            by_pose([bosses::REDACTOR_WHOLE_IDLE, bosses::REDACTOR_WHOLE_ATTACK, bosses::REDACTOR_BROKEN])
        }
    };
    (strip, piece.facing == Facing::Left)
}

fn hero(art: HeroArt, piece: &Piece, now: u32) -> (Strip, bool) {
    let facing = match piece.facing {
        Facing::Down => Vec2::Y,
        Facing::Up => Vec2::NEG_Y,
        Facing::Left => Vec2::NEG_X,
        Facing::Right => Vec2::X,
    };
    let (walk, mirrored) = art.walk.toward(facing);
    match piece.pose {
        Pose::Stand if piece.pos.is_moving(now) => (heroes::stride(walk, now / 7), mirrored),
        Pose::Stand => (walk, mirrored),
        Pose::Attack => art.strike.toward(facing),
        Pose::Hurt => (art.death, mirrored),
    }
}

fn sway(piece: &Piece, now: u32) -> Vec2 {
    let turn = |ticks| ((now - piece.appeared) % ticks) as f32 / ticks as f32 * std::f32::consts::TAU;
    piece.sway.map_or(Vec2::ZERO, |(reach, ticks)| reach * libm::sinf(turn(ticks)))
}

fn frame(frames: &[String], frame_ticks: u32, age: u32) -> &str {
    &frames[(age / frame_ticks) as usize % frames.len()]
}

/// All that is drawn over the field.
pub fn on_screen(ui: &mut Ui, plot: &Plot) {
    let set = &plot.set;
    let jolt = jolt(set, ui.hud.options.shake);
    for piece in set.pieces.iter().filter(|piece| !piece.is_on_field() && piece.opacity.at(set.now) > 0.0) {
        picture(ui.canvas, piece, set.now, jolt);
    }
    ui.wash(SCREEN, if set.white_curtain { palette::WHITE } else { palette::INK }, set.curtain.at(set.now));
    if ui.hud.options.flashes {
        ui.wash(SCREEN, palette::WHITE, set.flash.at(set.now));
    }
    for top in [0, SCREEN.max.y - BAR_HEIGHT] {
        ui.wash(Rect::new(0, top, SCREEN.max.x, BAR_HEIGHT), palette::INK, 1.0);
    }
    if let Some((words, progress)) = &set.card {
        let progress = progress.at(set.now);
        let opacity = (progress.min(1.0 - progress) * 6.0).min(1.0);
        text::large(ui, words, SCREEN.centre() - IVec2::Y * 24, opacity);
    }
    text::speech(ui, &plot.reading, speech_top(ui.canvas, set));
    ui.frame(ui::CARD_FRAME, SKIP_BUTTON);
    ui.hints(&[(Action::Pause, "SKIP")], SKIP_BUTTON.centre() - IVec2::Y * 4);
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
    let Guise::Picture { frames, frame_ticks, .. } = &piece.guise else { return };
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
