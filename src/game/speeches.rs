//! What the game tells whoever types out and pages its speeches.

use super::play::Popup;
use super::plot::Plot;
use super::{Game, Phase, Reading, Scene};
use crate::field::HeroId;
use crate::input::{Action, Input};

impl Game {
    /// The place in each text that is open or waiting its turn. A plot comes before the texts over play.
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        let popups = self.play().into_iter().flat_map(|play| play.popups.iter());
        self.plot().map(|plot| &plot.reading).into_iter().chain(popups.map(|popup| &popup.reading))
    }

    /// The place in the text that a press would go to, with no menu or fade in its way.
    pub(crate) fn reading_in_front(&self) -> Option<&Reading> {
        let popup = || self.popup_in_front().map(|popup| &popup.reading);
        self.plot().filter(|plot| plot.screens.is_empty()).map(|plot| &plot.reading).or_else(popup)
    }

    /// The same, once that text has begun to slide in.
    pub(crate) fn reading_in_view(&self) -> Option<&Reading> {
        self.reading_in_front().filter(|_| self.popup_in_front().is_none_or(|popup| popup.slid > 0))
    }

    /// Whether the player in `seat` would end the open speech by giving `input` in the next tick.
    pub(crate) fn would_end_speech(&self, seat: HeroId, input: &Input) -> bool {
        let is_pressed = |action| input.held.contains(action) && !self.seats.holds(seat, action);
        let (confirms, clicks) = (is_pressed(Action::Confirm), is_pressed(Action::Click));
        if let Some(plot) = self.plot() {
            return plot.heeds_confirm() && (confirms || (clicks && !Plot::is_on_a_button(input)));
        }
        let is_for_text = self.play().is_some_and(|play| {
            play.field.party.heroes.get(seat).is_some_and(|hero| play.confirm_is_for_text(hero))
        });
        (confirms || clicks) && is_for_text && self.popup_in_front().is_some_and(Popup::heeds_confirm)
    }

    pub(super) fn plot(&self) -> Option<&Plot> {
        let Scene::Plot(plot) = &self.campaign()?.scene else { return None };
        Some(plot)
    }

    /// The open text over play, unless something else is before the players.
    fn popup_in_front(&self) -> Option<&Popup> {
        let is_play = self.campaign().is_none_or(|campaign| matches!(campaign.scene, Scene::Play));
        let play = self.play().filter(|play| is_play && matches!(play.phase, Phase::Running))?;
        play.popups.open()
    }
}
