//! What a brain asks of its body for one tick.

use glam::Vec2;

use crate::field::lair::LairWork;
use crate::field::shot::Spin;
use crate::field::{AttackFigure, Capsule, Guard, Pose, ShellState, Stance, Zone};
use crate::rules::{EnemyKind, Projectile};

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Fire {
        from: Vec2,
        direction: Vec2,
        speed: f32,
    },
    Lay(Zone),
    Summon(EnemyKind, Vec2),
    Encase(ShellState),
    Uncase,
    Launch {
        projectile: Projectile,
        from: Vec2,
        direction: Vec2,
        spin: Spin,
    },
    Work(LairWork),
    /// It dies, and pays nothing.
    Perish,
}

#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub stance: Stance,
    pub velocity: Vec2,
    /// The way to face. With none, it keeps facing as it did.
    pub facing: Option<Vec2>,
    pub deeds: Vec<Deed>,
}

impl Intent {
    pub fn still(pose: Pose) -> Self {
        Self { stance: Stance { pose, ..Stance::default() }, ..Self::default() }
    }

    pub fn moving(pose: Pose, velocity: Vec2) -> Self {
        Self { velocity, facing: velocity.try_normalize(), ..Self::still(pose) }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { facing: Some(direction), ..self }
    }

    pub fn guarding(self, guard: Guard) -> Self {
        Self { stance: Stance { guard, ..self.stance }, ..self }
    }

    pub fn threatening(self, threat: Capsule) -> Self {
        Self { stance: Stance { threat: Some(threat), ..self.stance }, ..self }
    }

    /// Shows a figure, and threatens the circle that holds it.
    pub fn tracing(self, figure: AttackFigure) -> Self {
        let threat = match figure {
            AttackFigure::Breath(area) | AttackFigure::Cut(area) => area.circumcircle(),
            AttackFigure::Loop { centre, radius, .. } => Capsule::circle(centre, radius),
        };
        Self { stance: Stance { figure: Some(figure), ..self.stance }, ..self }.threatening(threat)
    }

    pub fn doing(mut self, deeds: impl IntoIterator<Item = Deed>) -> Self {
        self.deeds.extend(deeds);
        self
    }
}
