//! The state of a hero's six skills.

use serde::Serialize;

use super::Shield;
use crate::field::EnemyId;
use crate::rules::skills::{EMP, STORM};
use crate::rules::{Form, Ticks};

/// The EMP's dome while it grows.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Dome {
    pub age: Ticks,
    pub(in crate::field) struck: Vec<EnemyId>,
}

impl Dome {
    /// How far it reaches now. Its picture must be drawn to the same radius.
    pub fn radius(&self) -> f32 {
        let to_go = 1.0 - self.age / EMP.time;
        EMP.radius * (1.0 - to_go * to_go)
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ultimate {
    pub form: Form,
    pub age: Ticks,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Skills {
    pub dash_cooldown: Ticks,
    pub emp_cooldown: Ticks,
    pub blast_cooldown: Ticks,
    pub emp: Option<Dome>,
    pub shield: Shield,
    pub ultimate: Option<Ultimate>,
}

impl Skills {
    /// The radius within which enemy bullets vanish, during an EMP or Fang's ultimate.
    pub(crate) fn clearing_radius(&self) -> Option<f32> {
        let storm = self.ultimate.filter(|ultimate| ultimate.form == Form::Fang).map(|_| STORM.radius);
        storm.or(self.emp.as_ref().map(Dome::radius))
    }
}
