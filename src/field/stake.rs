//! What the hero brought to a boss, which a retry gives back.

use enum_map::EnumMap;
use serde::Serialize;

use super::{Crowd, Hero, Stage};
use crate::rules::character::Meter;
use crate::rules::{Character, Energy, Form};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stake {
    l: Energy,
    meters: EnumMap<Form, Meter>,
}

impl Stake {
    pub(super) fn restore(&self, character: &mut Character) {
        character.vitals.set_l(self.l);
        character.meters = self.meters;
    }
}

/// The stake is laid on meeting a boss in its lock box, sealed or not, and stands while the boss is about.
pub fn run(stake: &mut Option<Stake>, stage: &Stage, crowd: &Crowd, hero: &Hero) {
    let with_boss = crowd.active().any(|(_, enemy)| enemy.kind.is_boss() && enemy.lock == stage.lock);
    let brought = Stake { l: hero.vitals().l(), meters: hero.character().meters };
    *stake = with_boss.then(|| stake.unwrap_or(brought));
}
