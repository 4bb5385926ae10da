//! A hero's moves: the poses that his body goes through as he swings or casts, seen from three sides.

use enum_map::{Enum, EnumMap};
use glam::{IVec2, Vec2};
use strum::IntoStaticStr;

use super::animation::{Animation, PaintedSide, USUAL_PROFILE_BIAS};
use super::cutter::Cutter;
use super::frame::Frame;
use super::table::TableReader;
use crate::console::{GLYPH, PageKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Move {
    /// A swing of the sabre that is painted going clockwise.
    Forehand,
    /// A swing of the sabre that is painted going anticlockwise.
    Backhand,
    Cast,
    EnergyBlast,
}

impl Move {
    /// The swing whose pictures go the right way round. Mirroring them for the left reverses that.
    pub fn swing(clockwise: bool, heading: Vec2) -> Self {
        if clockwise == is_mirrored(heading) { Self::Backhand } else { Self::Forehand }
    }
}

/// The parts of a move, in the order of its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum)]
pub enum MoveBeat {
    WindUp,
    Strike,
    FollowThrough,
    Recovery,
}

/// One frame of a move. Its joints are offsets in pixels from the ground under the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovePose {
    pub frame: Frame,
    /// Where he holds the sabre.
    pub hand: Option<Vec2>,
    /// Where his scarf is tied.
    pub neck: Option<Vec2>,
}

impl MovePose {
    /// How many pixels of the frame lie below the ground that he stands on, which leaves room to lunge downwards.
    pub const FOOTROOM: i32 = GLYPH;

    fn mirrored(self) -> Self {
        let across = |joint: Vec2| joint.with_x(-joint.x);
        Self { frame: self.frame.mirrored(true), hand: self.hand.map(across), neck: self.neck.map(across) }
    }
}

/// A move as it is seen from one side.
type SidePoses = EnumMap<MoveBeat, MovePose>;

/// The moves that a hero has pictures of. He may lack any side of any move.
#[derive(Clone, Debug)]
pub struct Moves(EnumMap<Move, EnumMap<PaintedSide, Option<SidePoses>>>);

impl Moves {
    pub fn pose(&self, kind: Move, beat: MoveBeat, heading: Vec2) -> Option<MovePose> {
        let pose = self.0[kind][PaintedSide::toward(heading, USUAL_PROFILE_BIAS)]?[beat];
        Some(if is_mirrored(heading) { pose.mirrored() } else { pose })
    }

    /// Forgets each side of a move that has a frame on a page for which `keeps` is false.
    pub(super) fn retain_pages(&mut self, keeps: impl Fn(PageKey) -> bool) {
        for side in self.0.values_mut().flat_map(EnumMap::values_mut) {
            side.take_if(|poses| !poses.values().all(|pose| keeps(pose.frame.page())));
        }
    }

    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        Self(EnumMap::from_fn(|kind: Move| {
            let read_sides = |sides: &mut TableReader| {
                let cutter = cutter.set_by(sides);
                EnumMap::from_fn(|side: PaintedSide| {
                    sides.table(side.into(), |table| read_poses(table, cutter))
                })
            };
            row.table(kind.into(), read_sides).unwrap_or_default()
        }))
    }
}

fn is_mirrored(heading: Vec2) -> bool {
    heading.x < 0.0 && PaintedSide::toward(heading, USUAL_PROFILE_BIAS) == PaintedSide::Right
}

fn read_poses(table: &mut TableReader, cutter: Cutter) -> SidePoses {
    let animation = Animation::read(table, cutter).of_at_least(MoveBeat::LENGTH as u32, table);
    let [hands, necks] = ["hand", "neck"].map(|key| read_joint(table, key, animation.frame(0).pixels()));
    SidePoses::from_fn(|beat| MovePose {
        frame: animation.frame(beat as u32),
        hand: hands.map(|hands| hands[beat as usize]),
        neck: necks.map(|necks| necks[beat as usize]),
    })
}

/// Reads where a joint is in each frame, which the file gives as a pixel of a frame of this `size`.
fn read_joint(table: &mut TableReader, key: &str, size: IVec2) -> Option<[Vec2; MoveBeat::LENGTH]> {
    let listed: Vec<Vec<i32>> = table.value(key)?;
    let ground = IVec2::new(size.x / 2, size.y - MovePose::FOOTROOM);
    let from_ground = |pixel: &Vec<i32>| match pixel[..] {
        [x, y] if (0..size.x).contains(&x) && (0..size.y).contains(&y) => {
            Some((IVec2::new(x, y) - ground).as_vec2() + 0.5)
        }
        _ => None,
    };
    let joints: Option<Vec<Vec2>> = listed.iter().map(from_ground).collect();
    let joints = joints.and_then(|joints| joints.try_into().ok());
    if joints.is_none() {
        let (count, [width, height]) = (MoveBeat::LENGTH, size.to_array());
        table.reject(key, format!("must list {count} pixels of a {width}x{height} frame, each as [x, y]"));
    }
    joints
}
