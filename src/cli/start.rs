//! The arguments that say how a run starts and who plays it, made into a runner.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::inputs;
use super::outcome::Outcome;
use crate::assets::{self, Content, LanguageCode, Loader, Source};
use crate::bot::{Bot, Persona};
use crate::game::endless::RunChoice;
use crate::game::{Opening, Save, Slot, Start};
use crate::platform::host::{self, Disk};
use crate::platform::{calendar, locale};
use crate::rules::unwritten::{Code, Erratum, Pool};
use crate::rules::{Difficulty, Gift, Players};
use crate::runner::{Partner, Playback, ProfileStore, Runner, Seat};
use crate::storage::Storage;
use crate::store::Profile;
use crate::store::replay::{self, Recorder, Replay};

/// The arguments that have no meaning in the Unwritten.
const OTHER_MODES: [&str; 4] = ["level", "duel", "rematch", "difficulty"];

#[derive(Args)]
#[command(next_help_heading = "Start")]
pub struct StartArgs {
    /// Go straight into play on a map: a name, or a .tmx or .tmj file
    #[arg(long, value_name = "NAME|FILE.tmx", conflicts_with = "duel")]
    level: Option<PathBuf>,
    /// Go straight into the Oni Trial
    #[arg(long)]
    duel: bool,
    /// Go straight into Rematch: the four bosses in a row, timed
    #[arg(long, conflicts_with_all = ["level", "duel"])]
    rematch: bool,
    /// Go straight into the Unwritten: the unfinished run, or else a new one
    #[arg(long, conflicts_with_all = OTHER_MODES)]
    unwritten: bool,
    /// Go straight into today's run of the Unwritten
    #[arg(long, conflicts_with_all = OTHER_MODES, conflicts_with_all = ["seed", "code"])]
    daily: bool,
    /// Go straight into the run of the Unwritten that has this code
    #[arg(long, value_name = "CODE")]
    #[arg(conflicts_with_all = OTHER_MODES, conflicts_with = "seed")]
    code: Option<Code>,
    /// Play --unwritten with these handicaps
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = named::<Erratum>(), ignore_case = true)]
    #[arg(requires = "unwritten", conflicts_with_all = ["daily", "code"])]
    errata: Vec<Erratum>,
    /// Play --unwritten with no words, to measure what they are worth
    #[arg(long, requires = "unwritten", conflicts_with_all = ["daily", "code"])]
    no_words: bool,
    /// The random seed [default: 0, or any in the window]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard the fights are [default: the save's, or normal]
    #[arg(long, value_name = "NAME", value_parser = named::<Difficulty>(), ignore_case = true, conflicts_with = "duel")]
    difficulty: Option<Difficulty>,
    /// How many heroes there are, each with a player; --bot plays both [default: 1]
    #[arg(long, value_name = "N", value_parser = named::<Players>(), conflicts_with = "duel")]
    players: Option<Players>,
    /// Start with these: upgrade ids, onimaru, flame, flame:3, dash_item, an orb, ultimate, health:350, l:max,
    /// word:pull, dash+flame+twice
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    give: Vec<Gift>,
    /// Read charset/ and levels/ from this folder, cartridge or zip, falling back on the built-in files
    #[arg(long, value_name = "PATH")]
    assets: Option<PathBuf>,
    /// Show the game in this language, such as es [default: the options' or the system's in the window, or else en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The folder for settings.toml, saves and scores [default: the platform's own]
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
    /// Continue the save in slot 1, 2 or 3 (new if empty), and save to it; with --level or --give, play a copy
    #[arg(long, value_name = "N", value_parser = slot)]
    slot: Option<Slot>,
    /// Take the input from this replay or recording
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    replay: Option<PathBuf>,
    /// Let a bot play: the expert, unless another is named
    #[arg(long, value_name = "WHO", value_parser = named::<Persona>(), ignore_case = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "expert")]
    pub bot: Option<Persona>,
    /// The built-in content and the loader that made it, if it has been loaded already.
    #[arg(skip)]
    pub built_in: Option<(Content, Loader)>,
}

/// What a run does where the arguments are silent.
#[derive(Clone, Copy)]
pub enum RunKind {
    /// Opens the title, with the user's profile and this seed.
    Window { seed: u64 },
    /// Starts a campaign on seed 0, and leaves the user's profile out of it, so that runs repeat.
    Headless,
    /// The same, but it only looks: nothing is ever written to the profile.
    Looking,
}

/// The file that is to come of a run.
#[derive(Clone, Copy)]
pub enum Product<'a> {
    /// The runner writes it as it plays.
    Recording(&'a Path),
    /// The command writes it afterwards.
    Picture(&'a Path),
}

impl StartArgs {
    /// The runner, and the loader of its content.
    pub fn open(&self, kind: RunKind, product: Option<Product>) -> Outcome<(Runner, Loader)> {
        self.open_with_start(kind, product).map(|(runner, loader, _)| (runner, loader))
    }

    /// Whether the arguments name a replay or the Oni Trial.
    pub fn is_replay_or_duel(&self) -> bool {
        self.replay.is_some() || self.duel
    }

    /// The runner, the loader of its content, and how its game started.
    pub fn open_with_start(
        &self,
        kind: RunKind,
        product: Option<Product>,
    ) -> Outcome<(Runner, Loader, Start)> {
        let mut replay = self.replay.as_deref().map(|file| replay::read(&Disk, file)).transpose()?;
        let source = self.source(replay.as_ref());
        if let Some(Product::Recording(out) | Product::Picture(out)) = product {
            self.spare_inputs(&source, out)?;
        }
        let (content, loader) = self.load(kind, &source, replay.as_ref())?;
        let mut store = self.store(kind, &content)?;
        store.runs.calendar = Some(calendar::today);
        let language = self.language(kind, &content, &store)?;
        let start = self.start(kind, replay.as_mut(), &mut store)?;
        // What named the map, if it turns out to be missing.
        let named_by = self.replay.clone().or(store.save_file()).filter(|_| self.level.is_none());
        let seat = match (replay, self.bot) {
            (Some(replay), _) => Seat::Replay(Playback::new(replay)),
            (None, Some(persona)) => Seat::Bot(Box::new(Bot::new(persona, start.seed))),
            (None, None) => Seat::Player,
        };
        let mut runner = Runner::new(content.clone(), &start, seat, store).map_err(|error| {
            let names: Vec<_> = content.world.levels.iter().map(|level| level.name.as_str()).collect();
            let file = named_by.map_or(String::new(), |file| format!("{}: ", file.display()));
            format!("{file}{error}; the maps are {}", names.join(", "))
        })?;
        if let Some(persona) = self.bot {
            runner.seat_partner(Partner::bot(persona, start.seed));
        }
        runner.speak(&language);
        if let Some(Product::Recording(path)) = product {
            let mut recorder = Recorder::create(&Disk, path, &source, content.digest)?;
            recorder.transcript.start(&start);
            recorder.flush()?;
            runner.record(recorder);
        }
        if self.duel && self.bot.is_some_and(|persona| persona != Persona::Expert) {
            host::warn("every bot plays the Oni Trial as the expert does");
        }
        Ok((runner, loader, start))
    }

    /// Fails if `out` is a file that a run from `source` reads.
    fn spare_inputs(&self, source: &Source, out: &Path) -> Outcome {
        for (what, input) in [("replay", &self.replay), ("cartridge", &source.folder), ("map", &source.map)] {
            input.as_ref().map_or(Ok(()), |input| inputs::spare(what, input, out))?;
        }
        Ok(())
    }

    /// The content of `source` and its loader. Its warnings are printed.
    fn load(&self, kind: RunKind, source: &Source, replay: Option<&Replay>) -> Outcome<(Content, Loader)> {
        let (profile, first_map) = (self.profile(kind)?, self.first_map(replay));
        let loader_of = |storage: Arc<dyn Storage>| {
            let loader = match &profile {
                Some(profile) => Loader::for_profile(storage, source.clone(), profile.folder()),
                None => Loader::new(storage, source.clone()),
            };
            loader.also_reading(first_map.clone())
        };
        let (loaded, loader) = match self.built_in.clone().filter(|_| *source == Source::default()) {
            Some((content, loader)) => (Ok((content, Vec::new())), loader.also_reading(first_map.clone())),
            None => {
                let mut loader = loader_of(Arc::new(Disk));
                (loader.load(), loader)
            }
        };
        let (content, mut warnings) = match (loaded, kind) {
            // The window loads the files again as it opens, and shows the error until the file is mended.
            // A cartridge cannot be mended meanwhile.
            (Err(error), RunKind::Window { .. }) if source.cartridge(&Disk).is_none() => {
                (assets::load_with_stand_ins(Arc::new(Disk), loader_of).ok_or(error)?, Vec::new())
            }
            (loaded, _) => loaded?,
        };
        warnings.extend(source.mistaken_folder(&Disk));
        warnings.extend(replay.and_then(|replay| replay.mismatch(content.digest)));
        warnings.iter().for_each(host::warn);
        Ok((content, loader))
    }

    /// The language that is named, or else the one that the player has chosen, or else the system's. A headless run
    /// heeds only a profile that it has been told of, so that it draws the same on every machine.
    fn language(&self, kind: RunKind, content: &Content, store: &ProfileStore) -> Outcome<LanguageCode> {
        let languages = &content.languages;
        if let Some(named) = &self.language {
            let codes: Vec<_> = languages.codes().map(|code| code.to_string()).collect();
            let unknown =
                || format!("there is no language `{named}`; the languages are {}", codes.join(", "));
            return Ok(languages.nearest(&LanguageCode::new(named)).ok_or_else(unknown)?);
        }
        let is_window = matches!(kind, RunKind::Window { .. });
        let chosen = store.settings.language.as_deref().filter(|_| is_window || self.profile.is_some());
        let system = is_window.then(locale::languages).into_iter().flatten();
        let mut wishes = chosen.map(LanguageCode::new).into_iter().chain(system);
        Ok(wishes.find_map(|wish| languages.nearest(&wish)).unwrap_or_default())
    }

    fn source(&self, replay: Option<&Replay>) -> Source {
        let recorded = replay.map(|replay| replay.source.clone()).unwrap_or_default();
        Source {
            folder: self.assets.clone().or(recorded.folder),
            map: self
                .level
                .clone()
                .map_or(recorded.map, |level| Some(level).filter(|level| is_map_file(level))),
        }
    }

    /// The name of the map that play goes straight into, if it does.
    fn first_map(&self, replay: Option<&Replay>) -> Option<String> {
        self.level.as_deref().map(assets::map_name).or_else(|| match &replay?.start.opening {
            Opening::Level(name) => Some(name.clone()),
            _ => None,
        })
    }

    fn profile(&self, kind: RunKind) -> Outcome<Option<Profile>> {
        Ok(Some(match (&self.profile, kind) {
            (Some(file), _) if file.is_file() => Err(format!("{}: a profile is a folder", file.display()))?,
            (Some(folder), _) => Profile::at(Arc::new(Disk), folder),
            (None, RunKind::Headless | RunKind::Looking) if self.slot.is_none() => return Ok(None),
            (None, _) => {
                host::users_profile().ok_or("there is no home folder for saves: name one with --profile")?
            }
        }))
    }

    fn store(&self, kind: RunKind, content: &Content) -> Outcome<ProfileStore> {
        let Some(profile) = self.profile(kind)? else { return Ok(ProfileStore::default()) };
        // Other runs make a profile that is missing, but one that only looks was surely meant to find it.
        if let (Some(folder), RunKind::Looking) = (&self.profile, kind)
            && !folder.is_dir()
        {
            host::warn(format!(
                "{}: there is no such profile, so the default settings are used",
                folder.display()
            ));
        }
        let mut store = ProfileStore::open(profile.for_content(content));
        store.keeps_bots_scores = self.slot.is_some();
        if self.replay.is_some() || matches!(kind, RunKind::Looking) {
            store.never_write();
        }
        if self.slot.is_none()
            && (self.bot.is_some() || matches!(kind, RunKind::Headless))
            && self.is_unwritten()
        {
            store.runs.never_write();
        }
        Ok(store)
    }

    /// The arguments come first, then what the replay says, then what this kind of run usually does.
    fn start(&self, kind: RunKind, replay: Option<&mut Replay>, store: &mut ProfileStore) -> Outcome<Start> {
        let is_recorded = replay.as_ref().is_some_and(|replay| replay.has_start);
        let usual = Start { assists: store.settings.options.assists, ..Start::default() };
        let mut start = match (replay, kind) {
            (Some(replay), _) => std::mem::take(&mut replay.start),
            (None, RunKind::Headless | RunKind::Looking) => usual,
            (None, RunKind::Window { seed }) => {
                let goes_straight_in = self.bot.is_some()
                    || self.duel
                    || self.rematch
                    || self.is_unwritten()
                    || self.level.is_some()
                    || self.slot.is_some();
                let opening =
                    if goes_straight_in { Opening::Campaign } else { Opening::Title(store.save_slots()) };
                Start { opening, seed, motors: host::MOTORS, ..usual }
            }
        };
        if let Some(level) = &self.level {
            start.opening = Opening::Level(assets::map_name(level));
        } else if self.duel {
            start.opening = Opening::Duel;
        } else if self.rematch {
            start.opening = Opening::Rematch;
        }
        start.seed = self.seed.unwrap_or(start.seed);
        start.difficulty = self.difficulty.or(start.difficulty);
        start.players = self.players.unwrap_or(start.players);
        if !self.give.is_empty() {
            Gift::check_together(&self.give)?;
            start.gifts.clone_from(&self.give);
        }
        if self.is_unwritten() {
            start.seed = self.code.map_or(start.seed, Code::seed);
            let choice = self.run(start.seed, store);
            start.opening = store.choose_run(choice, start.seed)?;
        } else if let Some(slot) = self.slot.filter(|_| !is_recorded && !self.duel && !self.rematch) {
            start.save = store.resume(slot, |save| self.alters(save))?;
        }
        Ok(start)
    }

    fn is_unwritten(&self) -> bool {
        self.unwritten || self.daily || self.code.is_some()
    }

    /// The run of the Unwritten that the arguments ask for. Only a bare `--unwritten` goes on with whichever is
    /// unfinished, and for a bot, only with `--slot`.
    fn run(&self, seed: u64, store: &mut ProfileStore) -> RunChoice {
        let is_particular = self.seed.is_some() || !self.errata.is_empty() || !self.give.is_empty();
        let errata = self.errata.iter().copied().collect();
        match self.code {
            Some(code) => RunChoice::Coded(code),
            None if self.daily => RunChoice::Daily(store.runs.today()),
            None if self.no_words => RunChoice::Coded(Code::new(seed, Pool::Wordless, errata)),
            None if is_particular || (self.bot.is_some() && self.slot.is_none()) => RunChoice::New(errata),
            None => RunChoice::Continue,
        }
    }

    /// Naming the map file on which a save was made alters nothing: it is the only way to go on there.
    fn alters(&self, save: &Save) -> bool {
        let is_its_own = |level: &Path| is_map_file(level) && assets::map_name(level) == save.summary().area;
        !self.give.is_empty() || self.level.as_deref().is_some_and(|level| !is_its_own(level))
    }
}

fn is_map_file(level: &Path) -> bool {
    level.extension().is_some() || level.components().count() > 1
}

/// Reads one of an enum's variants by its name.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.to_ascii_lowercase().parse::<T>())
}

fn slot(text: &str) -> Result<Slot, &'static str> {
    text.parse::<u8>().unwrap_or(0).try_into()
}
