//! The game as outside programs read it: the JSON object that `simulate` prints.

mod campaign;
mod duel;

use serde::Serialize;

use super::menu::Page;
use super::{Game, Mode, Scene};
use campaign::CampaignState;
use duel::DuelState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SceneName {
    Title,
    Intro,
    Field,
    Tutorial,
    LevelUp,
    Rune,
    Plot,
    Pause,
    Map,
    /// Fading to another place.
    Transit,
    Death,
    /// The ending and the credits.
    Ending,
    /// The Oni Trial, and its results.
    Duel,
    /// The trial's score table, and how to play.
    Hall,
}

impl Game {
    pub fn scene(&self) -> SceneName {
        let campaign = match self.mode() {
            Mode::Title(_) => return SceneName::Title,
            Mode::Trial(trial) => return trial.scene(),
            Mode::Campaign(campaign) => campaign,
        };
        match &campaign.scene {
            Scene::Field if campaign.popups.stops_time() => SceneName::Tutorial,
            Scene::Field => SceneName::Field,
            Scene::Transit(transit) if transit.after_death => SceneName::Death,
            Scene::Transit(_) => SceneName::Transit,
            Scene::Plot(plot) if plot.is_intro() => SceneName::Intro,
            Scene::Plot(plot) if plot.is_ending() => SceneName::Ending,
            Scene::Plot(_) => SceneName::Plot,
            Scene::Credits(_) => SceneName::Ending,
            Scene::Trial(trial) => trial.scene(),
            Scene::Menu(menus) => match menus.front().map(|menu| &menu.page) {
                Some(Page::LevelUp) => SceneName::LevelUp,
                Some(Page::Rune) => SceneName::Rune,
                Some(Page::Map { .. }) => SceneName::Map,
                _ => SceneName::Pause,
            },
        }
    }
}

#[derive(Debug, Serialize)]
pub struct State<'a> {
    tick: u64,
    /// In hexadecimal, since many readers of JSON round a number this long.
    hash: String,
    scene: SceneName,
    #[serde(flatten)]
    campaign: Option<CampaignState<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<DuelState<'a>>,
}

impl<'a> State<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self {
            tick: game.tick(),
            hash: format!("{:016x}", game.hash()),
            scene: game.scene(),
            campaign: game.campaign().map(CampaignState::of),
            duel: game.trial().map(|trial| DuelState::of(&trial.duel)),
        }
    }
}
