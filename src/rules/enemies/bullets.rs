//! The shape of a volley, and what a game's own class of enemy changes about its brain's.

use super::bosses::BOSS_PHASES;
use crate::rules::Degrees;

/// How the bullets of one volley lie round the way that it is aimed.
#[derive(Clone, Copy, Debug)]
pub struct Scatter {
    count: u16,
    /// The angle from each to the next in a fan. With none, they are evenly all round.
    gap: Option<Degrees>,
}

impl Scatter {
    pub(crate) const fn fan(count: u16, gap: Degrees) -> Self {
        Self { count, gap: Some(gap) }
    }

    pub(crate) const fn ring(count: u16) -> Self {
        Self { count, gap: None }
    }

    /// How far each bullet is turned from the aim.
    pub(crate) fn angles(self) -> impl Iterator<Item = Degrees> {
        let (gap, middle) = match self.gap {
            Some(gap) => (gap, (f32::from(self.count) - 1.0) / 2.0),
            None => (Degrees::FULL_TURN * (1.0 / f32::from(self.count)), 0.0),
        };
        (0..self.count).map(move |n| gap * (f32::from(n) - middle))
    }
}

/// Whatever is not set is as the brain has it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bullets {
    /// How many are in a volley, in each third of the enemy's health.
    pub counts: Option<[u16; BOSS_PHASES as usize]>,
    pub spread: Option<Degrees>,
    /// The bullets' speed, in pixels a tick.
    pub speed: Option<f32>,
}

impl Bullets {
    /// The volley of an enemy whose brain has none of its own, and its speed in pixels a tick.
    pub(crate) const PLAIN: (Scatter, f32) = (Scatter::fan(1, Degrees(20.0)), 100.0 / 60.0);

    /// What becomes of one of the brain's volleys in a phase, which is counted from 0.
    pub(crate) fn reshape(self, usual: Scatter, phase: u8) -> Scatter {
        Scatter {
            count: self.counts.map_or(usual.count, |counts| counts[usize::from(phase)]),
            gap: self.spread.or(usual.gap),
        }
    }
}
