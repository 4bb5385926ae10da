//! The game as outside programs read it: the JSON object that `simulate` prints.

mod duel;
mod play;
mod run;

use serde::Serialize;

use super::screens::Screen;
use super::{Game, Mode, Occasion, Phase, Play, Scene, Trial};
use duel::DuelState;
use play::PlayState;
use run::RunState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SceneName {
    Title,
    Intro,
    Field,
    Tutorial,
    LevelUp,
    Rune,
    /// A choice of words in the Unwritten.
    Choice,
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
    /// How a Rematch or a run went.
    Results,
    /// The credits, seen again from the title.
    Credits,
}

impl Game {
    /// What `simulate` prints.
    pub fn state(&self) -> State<'_> {
        State {
            tick: self.tick(),
            hash: format!("{:016x}", self.hash()),
            scene: self.scene(),
            play: PlayState::of(self, self.plot().map(|plot| &plot.reading)),
            run: self.endless().map(RunState::of),
            duel: self.trial().map(|trial| DuelState::of(&trial.duel)),
        }
    }

    pub fn scene(&self) -> SceneName {
        match self.mode() {
            Mode::Title(title) if title.rolling.is_some() => SceneName::Credits,
            Mode::Rematch(rematch) => SceneName::of_play(&rematch.play),
            Mode::Endless(endless) => {
                endless.trial.as_deref().map_or(SceneName::of_play(&endless.play), SceneName::of_trial)
            }
            Mode::Title(_) => SceneName::Title,
            Mode::Trial(trial) => SceneName::of_trial(trial),
            Mode::Campaign(campaign) => match &campaign.scene {
                Scene::Play => SceneName::of_play(&campaign.play),
                Scene::Plot(plot) if plot.is_intro() => SceneName::Intro,
                Scene::Plot(plot) if plot.is_ending() => SceneName::Ending,
                Scene::Plot(_) => SceneName::Plot,
                Scene::Credits(_) => SceneName::Ending,
                Scene::Trial(trial) => SceneName::of_trial(trial),
            },
        }
    }
}

impl SceneName {
    fn of_play(play: &Play) -> Self {
        match &play.phase {
            Phase::Running if play.popups.stops_time() => Self::Tutorial,
            Phase::Running => Self::Field,
            Phase::Leaving { .. } => Self::Transit,
            Phase::Mourning { .. } => Self::Death,
            Phase::Menu(screens) => match screens.front() {
                Some(Screen::LevelUp(_)) => Self::LevelUp,
                Some(Screen::Rune(_)) => Self::Rune,
                Some(Screen::Map(_)) => Self::Map,
                Some(Screen::WordChoice(_)) => Self::Choice,
                Some(Screen::Splits(_) | Screen::RunEnd(_)) => Self::Results,
                _ => Self::Pause,
            },
        }
    }

    fn of_trial(trial: &Trial) -> Self {
        if trial.is_playing() || trial.duel.outcome.is_some() {
            Self::Duel
        } else if trial.duel.tick == 0 && !matches!(trial.occasion, Occasion::Contest) {
            Self::Hall
        } else {
            Self::Pause
        }
    }
}

#[derive(Debug, Serialize)]
pub struct State<'a> {
    tick: u64,
    /// The hash is in hexadecimal, since many readers of JSON round a number this long.
    hash: String,
    scene: SceneName,
    #[serde(flatten)]
    play: Option<PlayState<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<RunState<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<DuelState<'a>>,
}
