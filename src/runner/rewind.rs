//! The rewind assist. The action is recorded like any other, so a replay goes back just where the player did.

use super::run::Runner;
use crate::game::Request;
use crate::input::{Action, Inputs};
use crate::view::{RewindStatus, Turning};

/// A rewind undoes one tick at a time until it has been held for this many, and then two.
const GENTLE_TICKS: u32 = 30;

impl Runner {
    /// Whether holding the action would go back.
    pub fn offers_rewind(&self) -> bool {
        self.game.can_be_rewound(self.assists)
    }

    /// Whether a player has just died, and could go back.
    pub(crate) fn awaits_rewind(&self) -> bool {
        self.is_players() && self.game.is_mourning() && self.offers_rewind() && self.rewound_for == 0
    }

    pub(super) fn rewind_status(&self) -> RewindStatus {
        RewindStatus {
            slack: self.timeline.slack(),
            held_for: self.rewound_for,
            is_offered: self.offers_rewind(),
        }
    }

    /// Goes back in place of a step, if a player asks to and may. At the thread's end, time stands still.
    pub(super) fn rewind(&mut self, inputs: Inputs) -> bool {
        let holds = |action| inputs.0.iter().any(|input| input.held.contains(action));
        if !(holds(Action::Rewind) && !holds(Action::Pause) && self.offers_rewind()) {
            // The save on disk must not be of a future that has been unpicked.
            if std::mem::take(&mut self.rewound_for) > 0 && self.game.tick() < self.saved_at {
                self.save();
            }
            return false;
        }
        self.rewound_for = self.rewound_for.saturating_add(1);
        if let Some(mut game) = self.timeline.unpick(if self.rewound_for > GENTLE_TICKS { 2 } else { 1 }) {
            // What was chosen in the options since then stays chosen.
            game.set_assists(self.assists);
            self.game.difficulty().into_iter().for_each(|difficulty| game.set_difficulty(difficulty));
            self.game = game;
            self.timeline.cut();
            self.reader.follow(&self.game, &self.content.story, Turning::Waiting);
        }
        true
    }

    /// Adds the tick that has just been stepped to the timeline. No rewind crosses a save or a scene.
    pub(super) fn note_moment(&mut self, inputs: Inputs) {
        let saves = self.game.requests().iter().any(|request| matches!(request, Request::Save(_)));
        let is_scene = self.game.campaign().is_none_or(|campaign| !campaign.is_in_the_field());
        // The screen is still black when a party that has just arrived is saved.
        let is_arriving = self.game.running_field().is_some_and(|play| play.darkness() > 0.0);
        if saves || is_arriving {
            self.timeline.tie_off();
        }
        self.timeline.note(&self.game, inputs);
        if is_scene {
            self.timeline.tie_off();
        }
    }
}
