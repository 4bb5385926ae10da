//! The second player's coming and going, and whose turn it is.

use super::{Game, Mode, Occasion, PartyChange, Phase, Scene};
use crate::field::HeroId;
use crate::rules::Players;

impl Game {
    pub fn players(&self) -> Players {
        self.seats.players()
    }

    /// Whether the change can be made now. None can in a story scene, a fade, a death or a trial.
    pub fn allows(&self, change: PartyChange) -> bool {
        let is_settled = || {
            let phase = self.play().map(|play| &play.phase);
            self.trial().is_none() && matches!(phase, Some(Phase::Running | Phase::Menu(_)))
        };
        let is_free = match &self.mode {
            Mode::Title(_) => change != PartyChange::Trade,
            Mode::Trial(trial) => change != PartyChange::Trade && !trial.is_playing(),
            Mode::Campaign(campaign) => matches!(campaign.scene, Scene::Play) && is_settled(),
            Mode::Rematch(rematch) => !rematch.is_finished() && is_settled(),
            Mode::Endless(endless) => !endless.run.is_over && is_settled(),
        };
        is_free && (change == PartyChange::Join) == (self.players() == Players::One)
    }

    /// Makes the change if it is allowed, and says whether it was.
    pub fn change_party(&mut self, change: PartyChange) -> bool {
        if !self.allows(change) {
            return false;
        }
        let players = if change == PartyChange::Leave { Players::One } else { Players::Two };
        self.seats.seat(players);
        self.changes.push(change);
        let is_scored = self.campaign().is_none();
        let play = match &mut self.mode {
            Mode::Title(_) | Mode::Trial(_) => return true,
            Mode::Campaign(campaign) => &mut campaign.play,
            Mode::Rematch(rematch) => {
                rematch.players = rematch.players.max(players);
                &mut rematch.play
            }
            Mode::Endless(endless) => {
                endless.run.admit(players);
                &mut endless.play
            }
        };
        if change == PartyChange::Leave {
            play.user = HeroId::LEADER;
        }
        match change {
            PartyChange::Leave if is_scored => play.field.part_sharing_wounds(),
            PartyChange::Join | PartyChange::Leave => play.field.seat(players),
            PartyChange::Trade => play.field.trade(),
        }
        true
    }

    /// The one seat of two that is heard just now, unless both are.
    pub fn seat_in_charge(&self) -> Option<HeroId> {
        let seat = match (&self.mode, self.play()) {
            (Mode::Trial(trial), _) if matches!(trial.occasion, Occasion::Contest) => self.seats.claimant(),
            (_, Some(play)) if self.trial().is_some() => Some(play.user),
            (_, play) => play?.seat_in_charge(),
        };
        seat.filter(|_| self.players() == Players::Two)
    }
}
