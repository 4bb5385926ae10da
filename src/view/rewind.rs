//! A rewind, as thread being unpicked: the picture frays, and the stitches come out of the heroes' path and of a
//! seam that stands for the ten seconds.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use super::brush::Brush;
use super::canvas::{Canvas, SCREEN};
use super::cue::Cue;
use super::widgets::{BRIGHT, QUIET, Ui};
use super::{Feedback, Hud};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{Layer, Rect, STATUS_HEIGHT};
use crate::game::Game;
use crate::input::Action;
use crate::rules::SECOND;

/// The ticks that the look takes to come, and to go.
const EASING: u32 = 8;
/// The seam has a cross for every so many ticks, this many pixels apart.
const TICKS_A_CROSS: usize = SECOND as usize / 2;
const CROSS_PITCH: f32 = 12.0;
const CROSSES: usize = 20;
const SEAM: Vec2 = Vec2::new(320.0 - CROSS_PITCH * CROSSES as f32 / 2.0, 306.0);
/// The length of a stitch of the path, and of the gap after it, in pixels.
const STITCH: f32 = 5.0;
/// A hero who has moved farther than this in a tick did not walk there.
const JUMP: f32 = 24.0;
/// How far the loose rows of the picture's edges reach in, in pixels.
const FRAY: f32 = 64.0;
const THREAD: Brush = Brush::new(Layer::Viewport, palette::GOLD);

/// How rewinding stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct RewindStatus {
    /// The ticks that could be undone.
    pub slack: usize,
    /// The ticks for which a rewind has been going on.
    pub held_for: u32,
    pub is_offered: bool,
}

#[derive(Default)]
pub struct RewindView {
    status: RewindStatus,
    /// Where each hero stood in each moment that a rewind may end on, oldest first.
    paths: Vec<VecDeque<Vec2>>,
    /// How far the look has come, up to [`EASING`].
    presence: u32,
    /// It runs on while time does not.
    tick: u32,
    feedback: Feedback,
}

impl RewindView {
    /// Call it after every tick of the runner, forward or back.
    pub fn observe(&mut self, game: &Game, status: RewindStatus) {
        let before = std::mem::replace(&mut self.status, status);
        self.tick = self.tick.wrapping_add(1);
        self.presence = if self.is_rewinding() {
            (self.presence + 1).min(EASING)
        } else {
            self.presence.saturating_sub(1)
        };
        self.hear(before);
        let Some(play) = game.play().filter(|_| !game.is_waiting()) else { return };
        self.paths.resize_with(play.field.party.heroes.iter().count(), VecDeque::new);
        for (path, hero) in self.paths.iter_mut().zip(play.field.party.heroes.iter()) {
            if status.held_for > 0 {
                path.truncate(status.slack + 1);
            } else {
                path.push_back(hero.pos);
                path.drain(..path.len().saturating_sub(status.slack + 1));
            }
        }
    }

    pub fn is_rewinding(&self) -> bool {
        self.status.held_for > 0
    }

    /// All that is heard of a tick that went back.
    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    fn hear(&mut self, before: RewindStatus) {
        const TICKS_A_PLUCK: usize = 8;
        let RewindStatus { slack, held_for, .. } = self.status;
        self.feedback.clear();
        if held_for == 1 {
            self.feedback.stopped.extend(super::sounds::CHARGES);
            self.feedback.play(Cue::Rewind);
        }
        if slack == 0 && (before.slack > 0 || held_for == 1) {
            self.feedback.play(Cue::Snag);
        } else if slack / TICKS_A_PLUCK != before.slack / TICKS_A_PLUCK {
            self.feedback.play(Cue::Unpick);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, hud: &Hud, game: &Game) {
        let (ui, presence) = (&mut Ui { canvas, hud, tick: self.tick }, self.presence as f32 / EASING as f32);
        if game.is_waiting() {
            return;
        }
        if presence > 0.0 {
            ui.wash(Rect { min: IVec2::Y * STATUS_HEIGHT, ..SCREEN }, palette::PLUM, 0.3 * presence);
            self.paths.iter().for_each(|path| stitches(ui.canvas, path, presence));
            fray(ui, presence, self.status.slack);
            self.seam(ui, presence);
        } else if self.status.is_offered && game.is_mourning() {
            let key = hud.label(Prompt::Action(Action::Rewind));
            ui.hints_on_ribbon(&[(key, Line::HoldToRewind)], IVec2::new(SCREEN.centre().x, 318));
        }
    }

    /// The ten seconds as a row of crosses, with the needle drawing out the last of them.
    fn seam(&self, ui: &mut Ui, opacity: f32) {
        let (left, corner) = (self.status.slack as f32 / TICKS_A_CROSS as f32, SEAM.as_ivec2());
        let width = CROSS_PITCH as i32 * CROSSES as i32;
        ui.ribbon(Rect::new(corner.x - 12, corner.y - 11, width + 24, 34), opacity);
        for cross in 0..CROSSES {
            let (at, share) = (SEAM + Vec2::X * CROSS_PITCH * (cross as f32 + 0.5), left - cross as f32);
            for (slant, sewn) in [(1.0, share > 0.0), (-1.0, share > 0.5)] {
                let [from, to] = [-4.0, 4.0].map(|reach| at + Vec2::new(reach, reach * slant));
                if sewn {
                    let colour = if slant > 0.0 { palette::AMBER } else { palette::GOLD };
                    THREAD.colour(colour).opacity(opacity).line(ui.canvas, from, to, 2.0);
                } else {
                    [from, to]
                        .map(|hole| Rect::at(hole.as_ivec2(), IVec2::ONE))
                        .into_iter()
                        .for_each(|hole| ui.wash(hole, palette::ASH, opacity));
                }
            }
        }
        ui.canvas.overlay(Art::Knot, corner + IVec2::new(-9, -4)).opacity(opacity);
        needle(ui, SEAM + Vec2::X * CROSS_PITCH * left, self.status.slack, opacity);
        let below = IVec2::new(SCREEN.centre().x, corner.y + 11);
        if self.status.slack == 0 {
            ui.text(Line::RewindEnds, below, BRIGHT.centred().opacity(opacity));
        } else {
            ui.text(Line::Rewinding, below, QUIET.centred().opacity(opacity));
        }
    }
}

/// The way that a hero came, as a running stitch. It is measured from its old end, so that it holds still.
fn stitches(canvas: &mut Canvas, path: &VecDeque<Vec2>, opacity: f32) {
    let mut marks = Vec::new();
    for &pos in path {
        while let Some(&last) = marks.last().filter(|&&last| (STITCH..JUMP).contains(&pos.distance(last))) {
            marks.push(last + (pos - last).normalize() * STITCH);
        }
        if marks.last().is_none_or(|&last| pos.distance(last) >= JUMP) {
            marks.push(pos);
        }
    }
    for &[from, to] in marks.as_chunks().0.iter().filter(|[from, to]| from.distance(*to) < JUMP) {
        let [from, to] = [from, to].map(|end| canvas.to_viewport(end).as_vec2());
        if from.y > STATUS_HEIGHT as f32 + STITCH {
            THREAD.colour(palette::INK).opacity(0.7 * opacity).line(
                canvas,
                from + Vec2::Y,
                to + Vec2::Y,
                2.0,
            );
            THREAD.opacity(opacity).line(canvas, from, to, 2.0);
        }
    }
}

/// Rows of the picture are drawn out from both sides, and each leaves the end of a thread.
fn fray(ui: &mut Ui, presence: f32, slack: usize) {
    let time = slack as f32 / SECOND as f32;
    for y in (STATUS_HEIGHT..SCREEN.max.y).step_by(3) {
        for (side, phase) in [(0, 0.0), (1, 2.3)] {
            let row = y as f32 + phase * 40.0;
            let swell = 0.55
                + 0.3 * libm::sinf(row * 0.031 + time * 2.0)
                + 0.15 * libm::sinf(row * 0.11 - time * 3.0);
            let own = 0.6 + 0.4 * libm::sinf(row * 12.9898);
            let length = (FRAY * presence * swell * own) as i32;
            let (gap, end) = match side {
                0 => (0, length),
                _ => (SCREEN.max.x - length, SCREEN.max.x - length - 3),
            };
            ui.wash(Rect::new(gap, y, length, 2), palette::INK, 0.9);
            let colour = if own > 0.9 { palette::GOLD } else { palette::LILAC };
            ui.wash(Rect::new(end, y, 3, 1), colour, 0.8 * presence);
        }
    }
}

/// A needle with its point at `at`, and behind it the thread that has come out, still kinked from the cloth.
fn needle(ui: &mut Ui, at: Vec2, slack: usize, opacity: f32) {
    const LOOPS: usize = 56;
    let pull = (slack % (TICKS_A_CROSS / 2)) as f32 / (TICKS_A_CROSS / 2) as f32;
    let way = Vec2::new(0.5, -0.87);
    let point = at + way * 7.0 * (1.0 - pull);
    let eye = point + way * 22.0;
    let curl = |step: usize| {
        let (along, turn) = (step as f32, step as f32 * 0.55 + slack as f32 * 0.2);
        let coil = Vec2::from_angle(turn) * (along * 0.4).min(5.0);
        eye + Vec2::new(along * 1.5, along * (along * 0.006 - 0.45)) + coil
    };
    for (brush, shift) in [(THREAD.colour(palette::INK), Vec2::ONE), (THREAD, Vec2::ZERO)] {
        for step in 0..LOOPS {
            let fading = opacity * ((LOOPS - step) as f32 / 12.0).min(1.0);
            brush.opacity(fading).line(ui.canvas, curl(step) + shift, curl(step + 1) + shift, 1.4);
        }
    }
    let steel = THREAD.opacity(opacity);
    steel.colour(palette::INK).taper(ui.canvas, (point - way * 2.0, 2.0), (eye + way * 5.0, 6.0));
    steel.colour(palette::MIST).taper(ui.canvas, (point, 0.6), (eye + way * 4.0, 4.0));
    steel.colour(palette::WHITE).line(ui.canvas, point + way * 4.0, eye - way * 4.0, 1.0);
    steel.colour(palette::INK).line(ui.canvas, eye - way * 2.0, eye + way * 2.0, 1.2);
}
