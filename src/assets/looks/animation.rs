//! An animation: its frames, their speed, and how it is turned to face some way.

use std::f32::consts::FRAC_PI_2;

use enum_map::Enum;
use glam::Vec2;
use strum::IntoStaticStr;

use super::cutter::Cutter;
use super::frame::{Frame, Sequence};
use super::table::TableReader;
use crate::console::{Flip, PageKey};

const MOST_FRAMES: usize = 256;
const MOST_TURNS: usize = 16;
/// The most ticks that one frame may last: a minute.
pub(super) const MOST_TICKS: u32 = 3600;
/// Enough that a diagonal shows the profile.
pub(super) const USUAL_PROFILE_BIAS: f32 = 1.2;

/// The ways that a body is painted facing, in the order of its views. Left is the mirror image of right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum PaintedSide {
    Down,
    Up,
    Right,
}

impl PaintedSide {
    pub(super) fn toward(heading: Vec2, profile_bias: f32) -> Self {
        if heading.x.abs() * profile_bias > heading.y.abs() {
            Self::Right
        } else if heading.y < 0.0 {
            Self::Up
        } else {
            Self::Down
        }
    }
}

/// How an animation's views cover the ways that it can face.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Facings {
    /// One view, whichever way it faces.
    Fixed,
    /// One view that faces right, and is mirrored for left.
    Mirrored,
    /// Views that face down, up and right. Right, or its mirror image, is favoured by `profile_bias`.
    Sided { profile_bias: f32 },
    /// Views that point from right round to down. Flips give the rest of the circle.
    Turned,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// The frames of each view, in the order shown. There is at least one view, and none is empty.
    views: Vec<Vec<Frame>>,
    turning: Facings,
    /// How long each frame shows, if it loops.
    ticks: Option<u32>,
}

impl Animation {
    /// Frame `index`, counting round and round.
    pub fn frame(&self, index: u32) -> Frame {
        pick(&self.views[0], index)
    }

    /// The frame of the loop at `tick`.
    pub fn looped(&self, tick: u32) -> Frame {
        self.frame(self.index_at(tick))
    }

    /// The frame when it plays once, as `progress` goes from 0 to 1.
    pub fn played(&self, progress: f32) -> Frame {
        self.frame(((progress * self.frame_count() as f32) as u32).min(self.frame_count() - 1))
    }

    /// Frame `index`, facing as near to `heading` as it can.
    pub fn frame_toward(&self, index: u32, heading: Vec2) -> Frame {
        let leftward = Flip::new(heading.x < 0.0, false, false);
        let (view, flip) = match self.turning {
            Facings::Fixed => (0, Flip::NONE),
            Facings::Mirrored => (0, leftward),
            Facings::Sided { profile_bias } => {
                let side = PaintedSide::toward(heading, profile_bias);
                (side as usize, if side == PaintedSide::Right { leftward } else { Flip::NONE })
            }
            Facings::Turned => {
                let last = self.views.len() - 1;
                let view = (heading.abs().to_angle() / FRAC_PI_2 * last as f32).round() as usize;
                (view.min(last), Flip::new(heading.x < 0.0, heading.y < 0.0, false))
            }
        };
        pick(&self.views[view], index).flipped(flip)
    }

    /// The first frame, facing as near to `heading` as it can.
    pub fn toward(&self, heading: Vec2) -> Frame {
        self.frame_toward(0, heading)
    }

    /// The frame of the loop at `tick`, facing as near to `heading` as it can.
    pub fn looped_toward(&self, tick: u32, heading: Vec2) -> Frame {
        self.frame_toward(self.index_at(tick), heading)
    }

    pub fn frame_count(&self) -> u32 {
        self.views[0].len() as u32
    }

    /// Whether it has a speed of its own. One that has none is paced by what it shows.
    pub fn loops(&self) -> bool {
        self.ticks.is_some()
    }

    /// The page of each of its frames.
    pub(super) fn pages(&self) -> impl Iterator<Item = PageKey> {
        self.views.iter().flatten().map(|frame| frame.page())
    }

    fn index_at(&self, tick: u32) -> u32 {
        self.ticks.map_or(0, |ticks| tick / ticks)
    }

    /// Reads the animation that `row` must have under `key`.
    pub(super) fn under(row: &mut TableReader, key: &str, cutter: Cutter) -> Self {
        row.row(key, |table| Self::read(table, cutter))
    }

    pub(super) fn read(table: &mut TableReader, cutter: Cutter) -> Self {
        let cutter = cutter.set_by(table);
        let count = table.number("frames", 1..=MOST_FRAMES).unwrap_or(1);
        let turns = table.number("turns", 1..=MOST_TURNS);
        let each = turns.unwrap_or(1);
        let mut frames = cutter.cut(table, count * each);
        frames.extend(table.list("more", MOST_FRAMES, |more| cutter.set_by(more).cut(more, each)).concat());

        let sides = ["up", "right"].map(|key| table.table(key, |side| cutter.set_by(side).cut(side, count)));
        let profile_bias = table.number("profile_bias", 0.1..=10.0).unwrap_or(USUAL_PROFILE_BIAS);
        let mirrors = table.value("mirror").unwrap_or(false);
        let is_sided = sides.iter().any(Option::is_some);
        if turns.is_some() && (is_sided || mirrors) {
            table.reject("turns", "cannot go with `up`, `right` or `mirror`");
        }
        let (turning, mut views) = if turns.is_some() {
            let view = |turn| frames.iter().copied().skip(turn).step_by(each).collect();
            (Facings::Turned, (0..each).map(view).collect())
        } else if is_sided {
            let [up, right] = sides.map(|side| side.unwrap_or_else(|| frames.clone()));
            (Facings::Sided { profile_bias }, vec![frames, up, right])
        } else {
            (if mirrors { Facings::Mirrored } else { Facings::Fixed }, vec![frames])
        };
        put_in_order(&mut views, table);
        let ticks = table.number("ticks", 1..=MOST_TICKS);
        cutter
            .supply
            .sequences
            .open()
            .extend(views.iter().map(|view| Sequence { frames: view.clone(), ticks }));
        Self { views, turning, ticks }
    }

    /// Notes an error if it has fewer frames than the game picks from by number.
    pub(super) fn of_at_least(self, count: u32, table: &mut TableReader) -> Self {
        if self.frame_count() < count {
            table.reject("frames", format!("must be at least {count}"));
        }
        self
    }
}

fn pick(frames: &[Frame], index: u32) -> Frame {
    frames[index as usize % frames.len()]
}

fn put_in_order(views: &mut [Vec<Frame>], table: &mut TableReader) {
    let Some(order) = table.value::<Vec<usize>>("order") else { return };
    let count = views.iter().map(Vec::len).min().unwrap_or(1);
    if !(1..=MOST_FRAMES).contains(&order.len()) || order.iter().any(|&frame| frame >= count) {
        return table
            .reject("order", format!("must list 1 to {MOST_FRAMES} frames, from 0 to {}", count - 1));
    }
    for view in views {
        *view = order.iter().map(|&frame| view[frame]).collect();
    }
}
