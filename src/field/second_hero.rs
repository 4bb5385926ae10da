//! What is done to a field's party from outside its ticks: the second hero comes and goes, trades, and is gathered.

use super::{Field, HeroId, thread};
use crate::rules::Players;

impl Field {
    /// Brings the second hero in beside the first, or takes him out. The enemies keep the share of health they had.
    pub fn seat(&mut self, players: Players) {
        let before = std::mem::replace(&mut self.stage.players, players);
        match (before, players) {
            (Players::One, Players::Two) => self.party.join(&self.stage),
            (Players::Two, Players::One) => self.party.part(),
            _ => return,
        }
        self.crowd.rescale(|kind| players.toughness(kind) / before.toughness(kind));
    }

    /// Takes the second hero out, and leaves the first no more than half of their health. A hero who joins later
    /// copies that, so leaving and joining heals nobody.
    pub(crate) fn part_sharing_wounds(&mut self) {
        let half = self.party.heroes.iter().map(|hero| hero.vitals().health.0).sum::<f32>() / 2.0;
        self.seat(Players::One);
        for hero in self.party.heroes.iter_mut() {
            hero.character.vitals.health.0 = hero.character.vitals.health.0.min(half);
        }
    }

    /// Gives each player the other's hero. Each keeps his place, health, L and S.
    pub fn trade(&mut self) {
        if let Some((first, second)) = self.party.heroes.with_partner(HeroId::LEADER) {
            first.character.trade(&mut second.character);
            [first, second].into_iter().for_each(|hero| hero.break_off());
            self.retry.iter_mut().for_each(|retry| retry.trade());
        }
    }

    /// Brings the other hero to `anchor`, on his feet, for a scene.
    pub(crate) fn gather_round(&mut self, anchor: HeroId) {
        let loadout = self.party.build.loadout();
        if let Some((anchor, other)) = self.party.heroes.with_partner(anchor) {
            thread::gather(other, anchor, &self.stage, &mut self.out);
            if !other.is_alive() {
                other.revive(&loadout, &mut self.out);
            }
        }
    }
}
