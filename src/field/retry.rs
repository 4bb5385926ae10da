//! What the heroes brought to a boss, which a retry gives back.

use serde::Serialize;

use super::{Crowd, Heroes, Stage};
use crate::rules::{Character, Roster};

/// Each hero's character as it was on meeting the boss.
#[derive(Clone, Debug, Serialize)]
pub struct BossRetry(Vec<Character>);

impl BossRetry {
    /// Follows the players' trade of heroes.
    pub(super) fn trade(&mut self) {
        if let [first, second] = &mut self.0[..] {
            first.trade(second);
        }
    }

    /// Gives each hero back his L and his ultimate meters.
    pub(super) fn restore(&self, roster: &mut Roster) {
        for (character, brought) in roster.characters_mut().iter_mut().zip(&self.0) {
            character.vitals.set_l(brought.vitals.l());
            character.meters = brought.meters;
        }
    }
}

/// Whether an unbeaten boss is in the heroes' lock box, sealed or not.
pub fn is_due(stage: &Stage, crowd: &Crowd) -> bool {
    crowd.active().any(|(_, enemy)| enemy.kind.is_boss() && enemy.lock == stage.lock && !enemy.is_dying())
}

/// Notes what the heroes have on meeting a boss, and forgets it once he is beaten or left behind.
pub fn update(retry: &mut Option<BossRetry>, stage: &Stage, crowd: &Crowd, heroes: &Heroes) {
    if is_due(stage, crowd) {
        retry.get_or_insert_with(|| BossRetry(heroes.iter().map(|hero| hero.character).collect()));
    } else {
        *retry = None;
    }
}
