//! The controls of every player.

use serde::Serialize;

use super::Motors;
use super::controls::Controls;
use crate::field::{HeroId, PerSeat};
use crate::input::{Action, Buttons, Input};

#[derive(Clone, Debug, Serialize)]
pub struct Seats(PerSeat<Controls>);

impl Seats {
    pub fn new(motors: Motors) -> Self {
        Self(std::array::from_fn(|_| Controls::new(motors)))
    }

    /// Moves on to the next tick. A seat that is given no input presses nothing.
    pub fn update(&mut self, inputs: &[Input]) {
        for (seat, controls) in self.0.iter_mut().enumerate() {
            controls.update(&inputs.get(seat).copied().unwrap_or_default());
        }
    }

    /// The controls that work menus, plots and the trial.
    pub fn leader(&mut self) -> &mut Controls {
        self.of(HeroId::LEADER)
    }

    /// Whether the leader held that action in the last tick.
    pub fn leader_holds(&self, action: Action) -> bool {
        self.0[HeroId::LEADER.index()].buttons.held(action)
    }

    pub fn of(&mut self, hero: HeroId) -> &mut Controls {
        &mut self.0[hero.index()]
    }

    /// Each seat's buttons, in order.
    pub fn buttons(&mut self) -> impl Iterator<Item = &mut Buttons> {
        self.0.iter_mut().map(|controls| &mut controls.buttons)
    }
}
