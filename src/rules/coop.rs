//! The numbers of play for two: the thread, revival, and how the enemies make up for a second hero.

use glam::Vec2;

use super::attack::{Affliction, Burn, Payload};
use super::{Element, EnemyKind, Percent, Players, Ticks};

/// How far apart the heroes can walk along each axis, in pixels.
pub const SLACK: Vec2 = Vec2::new(528.0, 248.0);
/// How far apart they can be at all. It leaves room for a leap from the end of the slack, and still fits on a screen.
pub const SPAN: Vec2 = Vec2::new(600.0, 312.0);
/// How long one must pull on the taut thread to reel the other in.
pub const HAUL: Ticks = Ticks::secs(1.0);
/// How long a hero who has been reeled in cannot be hurt, nor walk out of the lock box.
pub(crate) const AFTER_REELING: Ticks = Ticks::secs(0.8);

/// The rest that both heroes take between two swaps.
pub const SWAP_REST: Ticks = Ticks::secs(1.5);
/// How long neither can be hurt after a swap, so that one cannot put the other in the way of a blow.
pub(crate) const AFTER_SWAP: Ticks = Ticks::secs(0.3);

/// How far to either side of it the thread reaches an enemy, in pixels.
pub(crate) const THREAD_RADIUS: f32 = 2.0;
/// How long an enemy that the thread has swept is safe from it.
pub const SWEEP_REST: Ticks = Ticks::secs(1.0);
const SWEEP: Payload = Payload::damage(6.0);

/// How near a hero must stand to a fallen one to revive him, in pixels, and for how long.
pub const REVIVAL_REACH: f32 = 32.0;
pub const REVIVAL: Ticks = Ticks::secs(2.0);
/// How much of a revival is lost in each tick for which it is left.
pub(crate) const REVIVAL_FADE: Ticks = Ticks(0.5);
/// The share of his health that a hero is revived with.
pub const REVIVED_HEALTH: Percent = Percent(25);
pub(crate) const AFTER_REVIVAL: Ticks = Ticks::secs(1.0);
/// How long a fallen hero lies before he slides along the thread to the other, so that he is never out of reach.
pub const KNOT_SLIDES: Ticks = Ticks::secs(12.0);

/// How many more enemies a wave has for two, as a share of those that can be doubled.
pub const WAVE_GROWTH: Percent = Percent(100);
/// How many more enemies may attack at once.
const MORE_ATTACKERS: u16 = 2;
const BOSS_HEALTH: Percent = Percent(200);
/// Only one of the heroes can hurt the Moth Queen at a time.
const QUEENS_HEALTH: Percent = Percent(170);
const OTHERS_HEALTH: Percent = Percent(125);
/// The share of its usual damage that a wound does. Each hero takes only some of the blows, and can be revived.
pub const WOUNDS: Percent = Percent(110);
/// The share of its usual length that a boss's deadline has in the Unwritten, since he lasts longer.
const DEADLINE: Percent = Percent(140);

/// What the thread does to an enemy while Onimaru's chosen spell is of that element.
pub(crate) fn sweep(element: Option<Element>) -> Payload {
    let affliction = element.and_then(|element| match element {
        Element::Fire => Some(Affliction::Burn(Burn { time: Ticks::secs(1.0), ..Burn::SHORT })),
        Element::Shock => Some(Affliction::Paralyse { time: Ticks::secs(0.5), stun: Ticks::ZERO }),
        Element::Water => Some(Affliction::Soak(Ticks::secs(3.0))),
        Element::Frost => Some(Affliction::Chill(0.25)),
        Element::Psi => None,
    });
    Payload { element, affliction, ..SWEEP }
}

impl Players {
    /// The factor on the health of an enemy of that kind.
    pub fn toughness(self, kind: EnemyKind) -> f32 {
        match self {
            Self::Two if kind == EnemyKind::MothQueen => QUEENS_HEALTH.factor(),
            Self::Two if kind.is_boss() => BOSS_HEALTH.factor(),
            Self::Two if kind.is_quarry() => OTHERS_HEALTH.factor(),
            Self::One | Self::Two => 1.0,
        }
    }

    /// The factor on every wound that a hero takes.
    pub(crate) fn wounds(self) -> f32 {
        self.for_two(WOUNDS)
    }

    /// The factor on the length of a boss's deadline.
    pub(crate) fn deadline(self) -> f32 {
        self.for_two(DEADLINE)
    }

    fn for_two(self, share: Percent) -> f32 {
        if self == Self::Two { share.factor() } else { 1.0 }
    }

    /// How many enemies join a wave of `size`.
    pub(crate) fn extra_enemies(self, size: usize) -> usize {
        match self {
            Self::One => 0,
            Self::Two => (size as f32 * WAVE_GROWTH.factor()).round() as usize,
        }
    }

    /// How many more enemies may attack at once than the difficulty allows.
    pub(crate) fn extra_attackers(self) -> u16 {
        match self {
            Self::One => 0,
            Self::Two => MORE_ATTACKERS,
        }
    }
}
