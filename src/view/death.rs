//! The beat after the last hero falls: the dark closes in round him, and what killed him is named.

use glam::IVec2;

use super::brush::Brush;
use super::canvas::SCREEN;
use super::motion::ease_out;
use super::widgets::{LARGE, QUIET, Ui};
use crate::assets::looks::{EnemyPose, Frame, palette};
use crate::assets::wording::Line;
use crate::console::{Anchor, Layer};
use crate::field::hero::Motion;
use crate::field::{Culprit, Hero};
use crate::game::Play;
use crate::level::Level;
use crate::rules::Ticks;

/// How long the dark takes to close in.
const CLOSING: Ticks = Ticks(24.0);
/// The radius of the light that each veil leaves round the fallen, in pixels.
const VEILS: [f32; 3] = [34.0, 44.0, 58.0];
const VEIL_OPACITY: f32 = 0.42;
/// A radius that takes in the whole screen from any point of it.
const EVERYTHING: f32 = 740.0;
/// How long the name takes to appear.
const NAMING: Ticks = Ticks(14.0);
/// How many pixels the middle of the name is above or below the fallen.
const CLEARANCE: i32 = 88;
/// The most pixels that a name may take in large letters.
const NAME_ROOM: i32 = 384;

/// Draws nothing while any hero stands.
pub fn draw(ui: &mut Ui, play: &Play) {
    let Some((hero, since)) = last_fallen(play) else { return };
    let (spot, open) = (ui.canvas.to_viewport(hero.pos), 1.0 - ease_out(since / CLOSING));
    let dark = Brush::new(Layer::Viewport, palette::INK).opacity(VEIL_OPACITY * (1.0 - open));
    for light in VEILS {
        dark.ring(ui.canvas, spot.as_vec2(), EVERYTHING, EVERYTHING - light * (1.0 + 5.0 * open));
    }
    if let Some(culprit) = hero.wounded_by {
        let y = spot.y + if spot.y > SCREEN.centre().y - 24 { -CLEARANCE } else { CLEARANCE };
        let opacity = (since / NAMING).min(1.0) * (1.0 - play.darkness());
        card(ui, culprit, play.field.level(), IVec2::new(SCREEN.centre().x, y), opacity);
    }
}

/// The hero who fell last and how long ago, if all have fallen.
fn last_fallen(play: &Play) -> Option<(&Hero, Ticks)> {
    let fallen = play.field.party.heroes.iter().map(|hero| match hero.motion {
        Motion::Dead { since } => Some((hero, since)),
        _ => None,
    });
    fallen.collect::<Option<Vec<_>>>()?.into_iter().min_by(|a, b| a.1.0.total_cmp(&b.1.0))
}

fn card(ui: &mut Ui, culprit: Culprit, level: &Level, middle: IVec2, opacity: f32) {
    let (name, picture) = identify(ui, culprit, level);
    let pen = LARGE.within(NAME_ROOM);
    ui.text(Line::UndoneBy, middle - IVec2::Y * 22, QUIET.outlined().centred().opacity(opacity));
    ui.text(name, middle - IVec2::Y * 8, pen.colour(palette::EMBER).opacity(opacity));
    if let Some(picture) = picture {
        let at = middle + IVec2::new(-pen.width(name) / 2 - 8 - picture.pixels().x, 12);
        ui.canvas.overlay(picture, at).anchor(Anchor::Feet).zoom(2).opacity(opacity);
    }
}

/// The culprit's name, and its picture if it is an enemy. A boss needs no picture to be known by.
fn identify<'a, 'c: 'a>(ui: &Ui<'_, 'c>, culprit: Culprit, level: &'a Level) -> (&'a str, Option<Frame>) {
    let (kind, thing) = match culprit {
        Culprit::Enemy { kind, thing } => (kind, thing),
        Culprit::Peril(peril) => return (ui.wording().peril(peril), None),
    };
    let (look, champion) =
        (ui.looks().enemy(kind), thing.and_then(|id| level.thing(id).champion_name.as_deref()));
    let own_pose = champion.and_then(|_| look.champion_pose(EnemyPose::Idle));
    let pose = own_pose.unwrap_or(look.pose(EnemyPose::Idle, None, 0));
    (
        champion.map_or(ui.wording().enemy(kind), |name| ui.wording().title(name)),
        (!kind.is_boss()).then(|| pose.animation.frame(0)),
    )
}
