//! What the bosses' brains share: the order of their attacks, their place on screen, and their patterns of fire.

use glam::Vec2;

use super::{Deed, Intent, Turn};
use crate::field::shot::Spin;
use crate::field::turned;
use crate::level::Rect;
use crate::rules::enemies::{BOSS_PHASES, Bullets, Feat, GIANT_REACH, Scatter};
use crate::rules::{Degrees, Difficulty, Form, Projectile, Ticks};

/// A boss's attacks. It goes through a phase's in order, so that they can be learnt.
pub struct Repertoire<F: 'static> {
    pub phases: [&'static [F]; BOSS_PHASES as usize],
    /// The one that each phase adds on hard. It comes second, so that even a short phase shows it.
    pub hard: [F; BOSS_PHASES as usize],
}

impl<F: Copy> Repertoire<F> {
    pub fn next(&self, turn: &mut Turn) -> F {
        let mut feats = turn.by_phase(self.phases).to_vec();
        if turn.stage.difficulty == Difficulty::Hard {
            feats.insert(1, turn.by_phase(self.hard));
        }
        feats[usize::from(turn.next_round()) % feats.len()]
    }
}

/// Projectiles that are about to leave one point.
#[derive(Clone, Copy)]
pub struct Volley {
    pub projectile: Projectile,
    pub from: Vec2,
    /// How far from that point each one starts, in pixels.
    pub muzzle: f32,
    pub spin: Spin,
    /// What the boss's class changes about its fans and rings, and the phase that it is in.
    changes: (Bullets, u8),
}

impl Volley {
    /// A volley that appears at a place, away from the boss.
    pub fn at(from: Vec2, projectile: Projectile) -> Self {
        Self { projectile, from, muzzle: 0.0, spin: Spin::Clockwise, changes: Default::default() }
    }

    pub fn spinning(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    pub fn one(self, direction: Vec2) -> Deed {
        let Self { projectile, from, muzzle, spin, .. } = self;
        Deed::Launch { projectile, from: from + direction * muzzle, direction, spin }
    }

    /// `count` of them, `gap` apart, centred on `direction`.
    pub fn fan(self, direction: Vec2, count: u16, gap: Degrees) -> Vec<Deed> {
        self.scattered(direction, Scatter::fan(count, gap))
    }

    /// `count` of them evenly all round, one along `direction`.
    pub fn ring(self, direction: Vec2, count: u16) -> Vec<Deed> {
        self.scattered(direction, Scatter::ring(count))
    }

    fn scattered(self, direction: Vec2, usual: Scatter) -> Vec<Deed> {
        let (bullets, phase) = self.changes;
        bullets.reshape(usual, phase).angles().map(|angle| self.one(turned(direction, angle))).collect()
    }
}

impl Turn<'_> {
    /// Starts the clock for a state in which it lies open, and hands the state back.
    pub fn open_up<S>(&mut self, state: S, length: Ticks) -> S {
        self.begin(state, length * self.stage.difficulty.opening_length())
    }

    /// A volley from just inside its own edge.
    pub fn volley(&self, projectile: Projectile) -> Volley {
        let changes = (self.me.kind.bullets(), self.me.phase());
        Volley { muzzle: self.me.radius() * 0.6, changes, ..Volley::at(self.me.pos, projectile) }
    }

    /// The part of its lair's floor that is on screen, or if the heroes have left that behind, the screen.
    pub fn floor(&self) -> Rect {
        let screen = self.stage.screen();
        let floor = self.stage.lair.as_ref().map(|lair| lair.floor.intersection(screen));
        floor.filter(|floor| floor.contains(screen.centre())).unwrap_or(screen)
    }

    /// The nearest place to `wanted` at which a large boss is over the floor, and all of it shows.
    pub fn in_view(&self, wanted: Vec2) -> Vec2 {
        let (screen, [before, after]) = (self.stage.screen(), GIANT_REACH.map(Vec2::from));
        let whole = Rect {
            min: (screen.min + before).min(screen.centre()),
            max: (screen.max - after).max(screen.centre()),
        };
        whole.nearest(self.floor().grown(-self.me.radius()).nearest(wanted))
    }
}

impl Intent {
    pub fn performing(mut self, feat: Feat) -> Self {
        self.stance.feat = Some(feat);
        self
    }

    pub fn resisting(mut self, form: Option<Form>) -> Self {
        self.stance.resists = form;
        self
    }
}
