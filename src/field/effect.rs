//! An effect: a clause at work in the world, from the wait before it to its last stroke.

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::{Capsule, Culprit, EnemyId, HeroId, Target, turned};
use crate::rules::words::{BLADE_RADIUS, Clause, EffectRow, Guise};
use crate::rules::{Degrees, Ticks};

/// Who spoke a clause. An enemy's acts on the heroes, and any other on the enemies and the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Speaker {
    Hero(HeroId),
    Enemy(EnemyId),
    /// A blank, or anything else that is nobody.
    World,
}

#[derive(Clone, Debug, Serialize)]
pub struct Effect {
    pub clause: Clause,
    pub speaker: Speaker,
    pub pos: Vec2,
    pub direction: Vec2,
    /// How far it reaches from `pos`.
    pub radius: f32,
    /// The time until it begins.
    pub wait: Ticks,
    /// The whole of its wait, if it is shown as a mark on the floor meanwhile.
    pub warning: Ticks,
    /// The time since it began.
    pub age: Ticks,
    /// The age at which it ends. One that strikes only once has none.
    pub life: Ticks,
    pub(super) row: EffectRow,
    pub(super) credit: Credit,
    #[serde(skip)]
    pub(super) culprit: Option<Culprit>,
    /// Whether it goes where its speaker does.
    pub(super) follows: bool,
    /// How many strokes it has made.
    pub(super) strokes: u16,
    /// What its blades have cut since the last stroke.
    pub(super) struck: Vec<Target>,
}

impl Effect {
    pub const BLADE_RADIUS: f32 = BLADE_RADIUS;
    /// Half the width of a line.
    pub const LINE_RADIUS: f32 = 6.0;
    /// How far a hero's blades turn in a tick. An enemy's turn slowly enough to be walked between.
    const SPIN: Degrees = Degrees(7.0);
    const HOSTILE_SPIN: Degrees = Degrees(2.0);
    /// The angle between two lines, or two letters.
    const FAN: Degrees = Degrees(20.0);

    pub(super) fn new(clause: Clause, speaker: Speaker, credit: Credit, pos: Vec2, direction: Vec2) -> Self {
        let row = clause.row();
        Self {
            clause,
            speaker,
            pos,
            direction,
            radius: row.radius,
            wait: Ticks::ZERO,
            warning: Ticks::ZERO,
            age: Ticks::ZERO,
            life: row.life,
            row,
            credit,
            culprit: None,
            follows: false,
            strokes: 0,
            struck: Vec::new(),
        }
    }

    pub fn guise(&self) -> Guise {
        self.row.guise
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.speaker, Speaker::Enemy(_))
    }

    pub fn is_waiting(&self) -> bool {
        self.wait.is_running()
    }

    /// How near to a full stop a body must come to set it off.
    pub fn tread(&self) -> f32 {
        const HOSTILE_TREAD: f32 = 10.0;
        if self.is_hostile() { HOSTILE_TREAD } else { self.radius / 2.0 }
    }

    /// The ways in which its letters or its lines set off.
    pub fn fan(&self) -> impl Iterator<Item = Vec2> + use<> {
        let (direction, count) = (self.direction, self.row.count);
        (0..count).map(move |part| Self::fanned(direction, part.into(), count))
    }

    fn fanned(direction: Vec2, part: f32, count: u8) -> Vec2 {
        turned(direction, Self::FAN * (part - f32::from(count - 1) / 2.0))
    }

    /// What it covers: each of its blades, each of its lines, or else one circle.
    pub fn shapes(&self) -> impl Iterator<Item = Capsule> + use<> {
        let Self { pos, direction, radius, age, row: EffectRow { guise, count, .. }, .. } = *self;
        let spin = if self.is_hostile() { Self::HOSTILE_SPIN } else { Self::SPIN };
        let parts = if matches!(guise, Guise::Blades | Guise::Lines) { count } else { 1 };
        (0..parts).map(f32::from).map(move |part| match guise {
            Guise::Blades => {
                let angle = Degrees::FULL_TURN * (part / f32::from(count)) + spin * age.0;
                Capsule::circle(pos + turned(direction, angle) * radius, Self::BLADE_RADIUS)
            }
            Guise::Lines => Capsule {
                from: pos,
                to: pos + Self::fanned(direction, part, count) * radius,
                radius: Self::LINE_RADIUS,
            },
            _ => Capsule::circle(pos, radius),
        })
    }
}

/// The clause that an enemy wears.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Worn {
    pub clause: Clause,
    /// The time until it can next speak it.
    pub rest: Ticks,
}

impl Worn {
    /// How long an enemy fights before it first speaks.
    const FIRST_REST: Ticks = Ticks::secs(2.0);

    pub fn new(clause: Clause) -> Self {
        Self { clause, rest: Self::FIRST_REST }
    }
}
