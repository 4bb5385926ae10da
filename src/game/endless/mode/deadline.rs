//! A boss's deadline, past which the heroes bleed.

use super::Endless;
use crate::field::{Enemy, Peril};
use crate::rules::unwritten::numbers::{DEADLINE_BEAT, DEADLINE_WOUND};

impl Endless {
    /// How long the room's boss can still be fought before the heroes bleed, once the fight with him has begun.
    pub fn ticks_to_deadline(&self) -> Option<u32> {
        (self.boss_ticks > 0).then(|| self.run.deadline().saturating_sub(self.boss_ticks))
    }

    /// Counts one tick of the field, if the boss is being fought in it.
    pub(super) fn count_toward_deadline(&mut self) {
        if self.play.field.boss().is_some_and(Enemy::is_fighting) {
            self.boss_ticks += 1;
            let late = self.boss_ticks.checked_sub(self.run.deadline());
            if late.is_some_and(|late| late.is_multiple_of(DEADLINE_BEAT)) {
                self.bleed();
            }
        }
    }

    /// No armour buys time past a deadline, so the wound is made larger by as much as the field will make it smaller.
    fn bleed(&mut self) {
        let loadout = self.play.build().loadout();
        let wounds = self.run.wounds() * self.play.field.party.players().wounds();
        let share = DEADLINE_WOUND.factor() / (loadout.damage_taken.factor() * wounds);
        self.play.field.wound_heroes(loadout.max_health() * share, Peril::Deadline);
    }
}
