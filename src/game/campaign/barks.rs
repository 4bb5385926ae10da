//! The barks that no map places: at the first sight of each kind of enemy, and as each phase of a boss begins.

use super::Campaign;
use super::meeting::Meeting;
use crate::field::Life;

impl Campaign {
    pub(super) fn bark_at_strangers(&mut self) {
        let (field, screen) = (&self.play.field, self.play.field.stage.screen());
        let seen = field.crowd.active().map(|(_, enemy)| enemy).filter(|enemy| {
            matches!(enemy.life, Life::Alive | Life::Raging { .. }) && screen.contains(enemy.pos)
        });
        let new: Vec<_> = seen.map(Meeting::with).filter(|&meeting| self.met.insert(meeting)).collect();
        new.into_iter().for_each(|meeting| self.show_once(&meeting.text_id()));
    }
}
