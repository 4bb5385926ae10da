//! A player made of code. It reads the game's state and gives the same `Input` that a person would.

mod combat;
mod danger;
mod duel;
mod errand;
mod hands;
mod pilot;
mod route;
mod sight;
mod tool;

pub use duel::Duellist;
pub use pilot::Style;

use crate::assets::story::{SpeechWords, Story};
use crate::field::HeroId;
use crate::game::{Campaign, Game, Occasion, Phase, Play, Reading, Scene, Trial};
use crate::input::{Action, Input};
use hands::Hands;
use pilot::Pilot;
use sight::Sight;

/// How long it looks at a choice before it takes the first thing offered.
const DELIBERATION: u32 = 50;

#[derive(Clone, Debug, Default)]
pub struct Bot {
    pub style: Style,
    seat: HeroId,
    hands: Hands,
    pilot: Pilot,
    duellist: Duellist,
    bookmark: Bookmark,
}

/// The speech that it is reading, and for how long it has been.
#[derive(Clone, Debug, Default)]
struct Bookmark {
    text: String,
    beat: usize,
    ticks: u32,
}

impl Bot {
    /// A bot that plays the hero in `seat`. The default one plays the leader.
    pub fn in_seat(seat: HeroId) -> Self {
        Self { seat, ..Self::default() }
    }

    /// What to do in the game's next tick. It takes the time to read the words of `story`, as a person would.
    pub fn input(&mut self, game: &Game, story: &Story) -> Input {
        if let Some(trial) = game.trial() {
            self.stand(trial);
        } else if let Some(campaign) = game.campaign() {
            self.follow_campaign(campaign, story);
        }
        self.hands.finish()
    }

    fn follow_campaign(&mut self, campaign: &Campaign, story: &Story) {
        match &campaign.scene {
            Scene::Play => self.play(&campaign.play, story),
            Scene::Plot(plot) if self.has_read(&plot.reading, story) => self.hands.tap(Action::Confirm),
            _ => {}
        }
    }

    fn play(&mut self, play: &Play, story: &Story) {
        let Some(sight) = Sight::from_seat(self.seat, &play.field) else { return };
        match (&play.phase, play.screen()) {
            (Phase::Running, _) => {
                let popup = play.popups.open();
                if play.is_running() {
                    self.pilot.fly(&sight, self.style, popup.is_some(), &mut self.hands);
                }
                if popup.is_some_and(|popup| self.has_read(&popup.reading, story))
                    && play.confirm_is_for_text(sight.hero)
                {
                    self.hands.tap(Action::Confirm);
                }
            }
            (_, Some(screen)) if !screen.is_choice() => self.hands.tap(Action::Pause),
            (_, Some(screen)) if screen.age() >= DELIBERATION => self.hands.tap(Action::Confirm),
            _ => {}
        }
    }

    /// At a shrine it tries until it wins. The menus of a full trial are left to whoever watches.
    fn stand(&mut self, trial: &Trial) {
        match trial.screen() {
            None => self.duellist.actions(&trial.duel).iter().for_each(|action| self.hands.hold(action)),
            Some(screen) if screen.age() >= DELIBERATION && matches!(trial.occasion, Occasion::Shrine(_)) => {
                self.hands.tap(Action::Confirm);
            }
            Some(_) => {}
        }
    }

    fn has_read(&mut self, reading: &Reading, story: &Story) -> bool {
        let bookmark = &mut self.bookmark;
        if (&bookmark.text, bookmark.beat) != (&reading.text.id, reading.beat) {
            *bookmark = Bookmark { text: reading.text.id.clone(), beat: reading.beat, ticks: 0 };
        }
        bookmark.ticks += 1;
        reading.speech().is_some()
            && bookmark.ticks >= story.speech(reading).map_or(0, SpeechWords::reading_ticks)
    }
}
