//! Which of two players a screen belongs to.

use super::Play;
use crate::field::HeroId;
use crate::game::screens::Screen;
use crate::rules::Form;

impl Play {
    /// The seat that alone works the screen in front. Any other screen, either may work.
    pub(in crate::game) fn seat_in_charge(&self) -> Option<HeroId> {
        let (pair, build) = (self.field.party.heroes.pair()?, self.build());
        // Turns go by what has been chosen so far, so that they hold across a save.
        let after = |choices: usize| Some(pair[choices % pair.len()].id);
        match self.screen()? {
            Screen::LevelUp(_) => after(build.upgrades.len()),
            Screen::WordChoice(_) => after(build.words.owned().count()),
            Screen::Rune(_) => pair.iter().find(|hero| hero.form() == Form::Onimaru).map(|hero| hero.id),
            Screen::Blank(_) => Some(self.user),
            Screen::Map(map) if map.may_travel => Some(self.user),
            _ => None,
        }
    }
}
