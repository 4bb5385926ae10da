//! Loads the game that has been dropped or picked, and reads the shelf's labels, a small step at a time.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::run::Runner;
use crate::assets::cartridge::Label;
use crate::assets::{Content, Job, Loaded, Loader, Source};
use crate::game::Request;
use crate::game::screens::Screen;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::view::Shelf;

/// What must be done to new content before it is played, if anything.
pub type Preparation = fn(&Content) -> Option<Job<'static, ()>>;

enum ChangerState {
    Reading(Job<'static, (Loader, Loaded)>),
    Preparing(Option<Job<'static, ()>>, Box<(Loader, Content, Vec<Problem>)>),
}

/// What came of one step.
pub enum ChangerStep {
    /// There is nothing to do.
    Idle,
    Working,
    /// The runner is playing the other game, which this loader made, with these warnings.
    Made(Box<Loader>, Vec<Problem>),
    /// The runner is playing what it was.
    Refused(Problem),
}

/// A game is named by its folder or cartridge. Glyphbound has none.
pub struct GameChanger {
    storage: Arc<dyn Storage>,
    preparation: Preparation,
    playing: Option<PathBuf>,
    /// A loader that has read its game already.
    kept: Option<Loader>,
    coming: Option<(Option<PathBuf>, ChangerState)>,
    /// The labels that have been read since the shelf was opened.
    labels: BTreeMap<PathBuf, Label>,
    reading: Option<(PathBuf, Job<'static, Label>)>,
}

impl GameChanger {
    pub fn new(storage: Arc<dyn Storage>, playing: Option<&Path>, preparation: Preparation) -> Self {
        let playing = playing.map(Path::to_owned);
        Self {
            storage,
            preparation,
            playing,
            kept: None,
            coming: None,
            labels: BTreeMap::new(),
            reading: None,
        }
    }

    /// Keeps this loader's game in memory, so that coming back to it decodes no unchanged art or area again.
    pub fn keep_for_return(&mut self, loader: Loader) {
        self.kept = Some(loader);
    }

    /// Begins to load a game, in place of any other that is being loaded.
    pub fn insert(&mut self, game: Option<PathBuf>, runner: &Runner) -> Result<(), Problem> {
        let source = Source { folder: game.clone(), map: None };
        source.mistaken_folder(&*self.storage).map_or(Ok(()), Err)?;
        let storage = Arc::clone(&self.storage);
        let kept = self.kept.as_ref().filter(|kept| kept.game() == game.as_deref());
        let loader = match (kept, runner.store.profile_folder()) {
            (Some(kept), _) => kept.clone(),
            (None, Some(profile)) => Loader::for_profile(storage, source, profile),
            (None, None) => Loader::new(storage, source),
        };
        self.coming = Some((game, ChangerState::Reading(loader.also_reading(None).load_in_steps())));
        Ok(())
    }

    /// Begins to load the game that the player picked from the shelf in the last tick, if any.
    pub fn follow(&mut self, runner: &Runner) -> Result<(), Problem> {
        match *runner.game().requests() {
            [Request::ChangeGame(place)] if runner.is_players() => runner
                .shelf()
                .get(usize::from(place))
                .map_or(Ok(()), |game| self.insert(game.clone(), runner)),
            _ => Ok(()),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.coming.is_some()
    }

    pub fn step(&mut self, runner: &mut Runner) -> ChangerStep {
        let Some((game, stage)) = self.coming.take() else { return self.read_labels(runner) };
        let next = match stage {
            ChangerState::Reading(job) => match job.step() {
                ControlFlow::Continue(rest) => ChangerState::Reading(rest),
                ControlFlow::Break((_, Err(problem))) => return ChangerStep::Refused(problem),
                ControlFlow::Break((loader, Ok((content, warnings)))) => ChangerState::Preparing(
                    (self.preparation)(&content),
                    Box::new((loader, content, warnings)),
                ),
            },
            ChangerState::Preparing(Some(job), loaded) => {
                ChangerState::Preparing(job.step().continue_value(), loaded)
            }
            ChangerState::Preparing(None, loaded) => {
                let (loader, content, warnings) = *loaded;
                if !runner.change_game(content, [&self.playing, &game].into_iter().flatten().cloned()) {
                    return ChangerStep::Idle;
                }
                self.playing = game;
                return ChangerStep::Made(Box::new(loader), warnings);
            }
        };
        self.coming = Some((game, next));
        ChangerStep::Working
    }

    /// What the shelf's screen shows, as far as it has been read.
    pub fn shelf(&self, runner: &Runner) -> Shelf {
        let label = |(place, path): (u16, &PathBuf)| Some((place, self.labels.get(path)?.clone()));
        let playing = in_sight(runner).find(|(_, game)| **game == self.playing).map(|(place, _)| place);
        let paths = in_sight(runner).filter_map(|(place, game)| Some((place, game.as_ref()?)));
        Shelf { labels: paths.filter_map(label).collect(), playing }
    }

    fn read_labels(&mut self, runner: &Runner) -> ChangerStep {
        if in_sight(runner).next().is_none() {
            (self.labels, self.reading) = (BTreeMap::new(), None);
        }
        let unread = || {
            let mut paths = in_sight(runner).filter_map(|(_, game)| game.as_ref());
            let path = paths.find(|path| !self.labels.contains_key(*path))?;
            Some((path.clone(), Label::read(Arc::clone(&self.storage), path.clone())))
        };
        let Some((path, job)) = self.reading.take().or_else(unread) else { return ChangerStep::Idle };
        match job.step() {
            ControlFlow::Continue(rest) => self.reading = Some((path, rest)),
            ControlFlow::Break(label) => _ = self.labels.insert(path, label),
        }
        ChangerStep::Working
    }
}

/// The games that are on screen, each after its place on the shelf.
fn in_sight(runner: &Runner) -> impl Iterator<Item = (u16, &Option<PathBuf>)> {
    let shown = match runner.game().screen() {
        Some(Screen::Cartridges(screen)) => screen.shown.clone(),
        _ => 0..0,
    };
    shown.filter_map(|place| Some((place, runner.shelf().get(usize::from(place))?)))
}
