//! The second player's joining and leaving, and who plays his hero.

use super::run::Runner;
use super::seat::{Partner, Seat};
use crate::game::{Joiner, PartyChange};
use crate::input::{Input, Inputs};
use crate::rules::Players;

impl Runner {
    /// Says who plays the second hero, whenever there is one.
    pub fn seat_partner(&mut self, partner: Partner) {
        self.partner = partner;
    }

    /// Whether someone could take the second seat now: the hero is there already, or could come.
    pub(crate) fn may_join(&self) -> bool {
        self.game.players() == Players::Two || self.game.allows(PartyChange::Join)
    }

    /// Gives the second seat to `joiner`, and brings in the second hero if he is not there.
    pub fn join(&mut self, joiner: Joiner) {
        self.partner = if joiner == Joiner::Bot { Partner::companion() } else { Partner::Player };
        self.change_party(PartyChange::Join);
    }

    /// Makes the change and writes it down, unless the game does not allow it now.
    pub fn change_party(&mut self, change: PartyChange) {
        if self.game.change_party(change) {
            self.timeline.cut();
            self.timeline.tie_off();
            self.recorder.iter_mut().for_each(|recorder| recorder.transcript.party(change));
            self.store.runs.party(change);
        }
    }

    pub(crate) fn has_bot_partner(&self) -> bool {
        matches!(self.partner, Partner::Bot(_))
    }

    /// What each seat does in the next tick. An empty seat does nothing.
    pub(super) fn inputs(&mut self, devices: Inputs) -> Inputs {
        let (game, story) = (&self.game, self.content.english_story());
        let Inputs([first, second]) = self.seat.inputs(game, story, devices);
        let second = match (&self.seat, &mut self.partner) {
            _ if game.players() == Players::One => Input::default(),
            (Seat::Replay(_), _) | (_, Partner::Player) => second,
            (_, Partner::Bot(bot)) => bot.input(game, story),
        };
        Inputs([first, second])
    }

    /// Beside a player, a bot follows, and knows nothing of any game before this one.
    pub(super) fn renew_companion(&mut self) {
        if self.is_players() && self.has_bot_partner() {
            self.partner = Partner::companion();
        }
    }
}
