//! The controls of every player.

use serde::Serialize;

use super::Motors;
use super::controls::Controls;
use crate::field::{HeroId, PerSeat};
use crate::input::{Action, Buttons, Input};
use crate::rules::Players;

#[derive(Clone, Debug, Serialize)]
pub struct Seats {
    controls: PerSeat<Controls>,
    /// The seat that was last given something that either may work.
    claimant: Option<HeroId>,
    /// How many seats are filled. The title and the trial have no field to ask.
    players: Players,
}

impl Seats {
    pub fn new(motors: Motors, players: Players) -> Self {
        let mut seats =
            Self { controls: std::array::from_fn(|_| Controls::new(motors)), claimant: None, players };
        seats.seat(players);
        seats
    }

    /// Moves on to the next tick. A seat that is empty, or is given no input, presses nothing.
    pub fn update(&mut self, inputs: &[Input]) {
        let inputs = &inputs[..inputs.len().min(self.players.count())];
        for (seat, controls) in self.controls.iter_mut().enumerate() {
            controls.update(&inputs.get(seat).copied().unwrap_or_default());
        }
    }

    pub fn players(&self) -> Players {
        self.players
    }

    /// Tells the menus how many play, and takes them from a seat that is no longer filled.
    pub fn seat(&mut self, players: Players) {
        self.players = players;
        self.controls.iter_mut().for_each(|controls| controls.players = players);
        self.claimant.take_if(|seat| seat.index() >= players.count());
    }

    /// The controls that work a menu or a plot: those of whoever last pressed a button, or else moved afresh.
    pub fn either(&mut self) -> &mut Controls {
        self.claimant = self.newly_active().or(self.claimant);
        self.of(self.claimant.unwrap_or(HeroId::LEADER))
    }

    /// The controls of whoever was the first to do anything, for good.
    pub fn first_comer(&mut self) -> &mut Controls {
        self.claimant = self.claimant.or(self.newly_active());
        self.of(self.claimant.unwrap_or(HeroId::LEADER))
    }

    pub fn claimant(&self) -> Option<HeroId> {
        self.claimant
    }

    fn newly_active(&self) -> Option<HeroId> {
        let first = |is_active: fn(&Controls) -> bool| {
            HeroId::ALL.into_iter().find(|seat| is_active(&self.controls[seat.index()]))
        };
        first(Controls::has_press).or_else(|| first(Controls::has_new_move))
    }

    /// Takes a press of that action from whoever made one, who then has the menus.
    pub fn take_from_either(&mut self, action: Action) -> bool {
        let presser = HeroId::ALL.into_iter().find(|&seat| self.of(seat).take(action));
        self.claimant = presser.or(self.claimant);
        presser.is_some()
    }

    /// Whether a seat held that action in the last tick.
    pub fn holds(&self, seat: HeroId, action: Action) -> bool {
        self.controls[seat.index()].buttons.held(action)
    }

    pub fn of(&mut self, hero: HeroId) -> &mut Controls {
        &mut self.controls[hero.index()]
    }

    /// Each seat's buttons, in order.
    pub fn buttons(&mut self) -> impl Iterator<Item = &mut Buttons> {
        self.controls.iter_mut().map(|controls| &mut controls.buttons)
    }
}
