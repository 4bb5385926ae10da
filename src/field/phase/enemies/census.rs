//! What the active enemies know of one another in a tick: how many they are, and how many are attacking.

use std::collections::BTreeMap;

use crate::field::brain::Pack;
use crate::field::{Crowd, Life, Pose};
use crate::rules::EnemyKind;

#[derive(Default)]
pub struct Census {
    /// How many real opponents are active.
    pub company: usize,
    /// How many ordinary enemies are announcing or making an attack.
    pub attackers: u16,
    /// Each kind's pack, as the next of that kind to think will know it.
    packs: BTreeMap<EnemyKind, Pack>,
}

impl Census {
    pub fn of(crowd: &Crowd) -> Self {
        let mut census = Self::default();
        for (_, enemy) in crowd.active() {
            census.company += usize::from(enemy.kind.is_quarry());
            if enemy.life == Life::Alive {
                census.attackers += u16::from(enemy.mind.is_attacking());
                let pack = census.packs.entry(enemy.kind).or_default();
                pack.size = pack.size.saturating_add(1);
                pack.is_winding_up |= enemy.stance.pose == Pose::WindUp;
            }
        }
        census
    }

    /// Gives one of a kind the next place in its pack.
    pub fn place_in_pack(&mut self, kind: EnemyKind) -> Pack {
        let next = self.packs.entry(kind).or_default();
        let pack = *next;
        next.place = next.place.wrapping_add(1);
        pack
    }
}
