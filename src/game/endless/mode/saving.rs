//! What a run goes on from if it is left.

use super::{Endless, RoomAct};
use crate::game::Request;
use crate::game::endless::Run;
use crate::game::outbox::Outbox;

impl Endless {
    pub(super) fn ask_to_save(&self, out: &mut Outbox) {
        if self.counts {
            out.ask(Request::SaveRun);
        }
    }

    /// The run as it would go on if it were left now, unless it is over or does not count.
    pub(in crate::game) fn save(&self) -> Option<Run> {
        (self.counts && !self.run.is_over).then(|| self.to_go_on_from())
    }

    /// A fight or a prize that is half done begins again, with the damage taken meanwhile. Nothing else is lost.
    pub(super) fn to_go_on_from(&self) -> Run {
        if !matches!(self.act, RoomAct::Fight | RoomAct::Paying) {
            return self.as_it_stands();
        }
        let mut run = Run::clone(&self.checkpoint);
        (run.code, run.tally.ticks) = (self.run.code, self.run.tally.ticks);
        run.roster.seat(self.play.field.party.players());
        for (saved, hero) in run.roster.characters_mut().iter_mut().zip(self.play.field.party.heroes.iter()) {
            saved.vitals.health = saved.vitals.health.min(hero.vitals().health);
        }
        run
    }

    pub(super) fn as_it_stands(&self) -> Run {
        Run { roster: self.play.field.roster(), ..self.run.clone() }
    }
}
