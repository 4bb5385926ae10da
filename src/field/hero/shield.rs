//! Onimaru's energy shield: seven charges, held in front.

use glam::Vec2;
use serde::Serialize;

use crate::field::outbox::Outbox;
use crate::field::{HeroEvent, HeroId};
use crate::rules::Ticks;
use crate::rules::skills::ENERGY_SHIELD;

#[derive(Clone, Debug, Serialize)]
pub struct Shield {
    pub charges: u8,
    /// How long it has been up, if it is.
    pub raised: Option<Ticks>,
    pub direction: Vec2,
    /// The time until the next charge returns.
    recharge: Ticks,
}

impl Default for Shield {
    fn default() -> Self {
        Self { charges: ENERGY_SHIELD.charges, raised: None, direction: Vec2::Y, recharge: Ticks::ZERO }
    }
}

impl Shield {
    pub(in crate::field) fn run(&mut self, wanted: bool, facing: Vec2, bearer: HeroId, out: &mut Outbox) {
        self.direction = facing;
        if wanted && self.charges > 0 {
            if self.raised.is_none() {
                out.report(bearer, HeroEvent::ShieldRaised);
            }
            *self.raised.get_or_insert_default() += Ticks::ONE;
            self.recharge = ENERGY_SHIELD.delay + ENERGY_SHIELD.recharge;
            return;
        }
        self.raised = None;
        if self.charges < ENERGY_SHIELD.charges && self.recharge.run(Ticks::ONE) {
            self.charges += 1;
            self.recharge = ENERGY_SHIELD.recharge;
        }
    }

    /// Whether it is up, and covers the side that `toward` points to.
    pub(crate) fn faces(&self, toward: Vec2) -> bool {
        let covered = || self.direction.angle_to(toward).abs() <= ENERGY_SHIELD.arc.radians() / 2.0;
        self.raised.is_some() && toward != Vec2::ZERO && covered()
    }

    /// Whether it meets an incoming bullet at `offset` from the hero.
    pub(in crate::field) fn stops(&self, offset: Vec2, velocity: Vec2, radius: f32) -> bool {
        offset.length() <= ENERGY_SHIELD.radius + radius && velocity.dot(offset) < 0.0 && self.faces(offset)
    }

    pub(in crate::field) fn take_hit(&mut self, pos: Vec2, bearer: HeroId, out: &mut Outbox) {
        self.charges -= 1;
        let broke = self.raised.take_if(|_| self.charges == 0).is_some();
        out.report(bearer, HeroEvent::ShieldStruck { pos, broke });
    }
}
