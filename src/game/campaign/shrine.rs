//! The shrines: each offers a short trial for a rune. The field stands still meanwhile, so losing costs nothing.

use super::{Campaign, Scene};
use crate::game::controls::Controls;
use crate::game::outbox::Outbox;
use crate::game::{Event, Occasion, Trial};
use crate::level::ThingId;
use crate::rules::Item;
use crate::rules::trial::Course;

impl Campaign {
    pub(super) fn enter_shrine(&mut self, shrine: ThingId, course: Course, out: &mut Outbox) {
        let shrine = self.play.field.level().thing(shrine).object;
        let seed = self.seed.wrapping_add(self.progress.ticks);
        self.scene = Scene::Trial(Box::new(Trial::at_shrine(shrine, course, seed)));
        out.tell(Event::MenuOpened);
    }

    pub(super) fn stand_trial(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let Scene::Trial(trial) = &mut self.scene else { return };
        let had_won = trial.is_won();
        let has_left = trial.step(controls, out);
        // The rune is paid and saved at once, so that quitting from the results cannot lose it.
        if let Occasion::Shrine(shrine) = trial.occasion
            && trial.is_won()
            && !had_won
            && let Some(shrine) = self.play.field.level().find(shrine)
        {
            self.play.field.win_shrine(shrine);
            self.find(Item::Rune, out);
        }
        if has_left {
            self.scene = Scene::Play;
            self.play.resume();
        }
    }
}
