//! The barks that no map places: at the first sight of each kind of enemy, and as each phase of a boss begins.

use super::Campaign;
use super::meeting::Meeting;
use crate::field::Until;
use crate::rules::words::Word;

impl Campaign {
    pub(super) fn bark_at_strangers(&mut self) {
        let (field, screen) = (&self.play.field, self.play.field.stage.screen());
        let seen = field
            .crowd
            .active()
            .map(|(_, enemy)| enemy)
            .filter(|enemy| enemy.is_fighting() && screen.contains(enemy.pos));
        let new: Vec<_> = seen.map(Meeting::with).filter(|&meeting| self.met.insert(meeting)).collect();
        new.into_iter().for_each(|meeting| self.show_once(&meeting.text_id()));
    }

    /// Remarks on the first word that each kind of enemy takes.
    pub(super) fn bark_at_thief(&mut self, word: Word) {
        let field = &self.play.field;
        let thief = field.party.voice.silences().iter().find_map(|silence| match silence.until {
            Until::Death(thief) if silence.word == word => field.crowd.get(thief),
            _ => None,
        });
        if let Some(kind) = thief.map(|thief| thief.kind) {
            self.show_once(&format!("bark.theft.{kind}"));
        }
    }
}
