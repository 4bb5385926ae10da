//! What a web page has in place of the command line: its scripts load the content, and start runs with START flags.

#![expect(clippy::disallowed_methods, reason = "START flags name files")]
#![warn(unused_imports)]

mod inputs;
mod outcome;
mod start;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use wasm_bindgen::prelude::*;

use self::start::{Product, RunKind, StartArgs, named};
use crate::assets::{Content, Job, Loaded, Loader, Source};
use crate::console::crt::Preset;
use crate::game::screens::Screen;
use crate::platform::web::{self, App, Disk, WebPage};
use crate::runner::Runner;
use crate::store::Import;
use crate::touch;

/// Runs as each copy of the program is set up: the game's, and those of the page's other threads.
pub fn run() -> ExitCode {
    web::report_panics();
    ExitCode::SUCCESS
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Arguments {
    #[arg(long, value_name = "TUBE", value_parser = named::<Preset>(), ignore_case = true)]
    #[arg(num_args = 0..=1, require_equals = true)]
    crt: Option<Option<Preset>>,
    #[arg(long)]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

impl Arguments {
    fn read(flags: Vec<String>) -> Result<Self, JsError> {
        Self::try_parse_from(flags).map_err(|error| {
            let text = error.to_string();
            JsError::new(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default())
        })
    }

    fn open(mut self, built_in: Option<(Content, Loader)>, seed: u32) -> Result<(Runner, Loader), JsError> {
        self.start.built_in = built_in;
        let opened = self
            .start
            .open(RunKind::Window { seed: seed.into() }, self.record.as_deref().map(Product::Recording));
        let (mut runner, loader) = opened.map_err(|error| JsError::new(&error.to_string()))?;
        if let Some(tube) = self.crt {
            runner.turn_on_crt(tube);
        }
        Ok((runner, loader))
    }
}

/// Runs that between them take in most of the game's code, each with its ticks. The second reads the first's save.
const REHEARSALS: [(&str, u32); 6] = [
    ("--slot=1 --bot", 40),
    ("--slot=1 --bot", 1),
    ("--unwritten --bot", 300),
    ("--rematch --players=2 --bot", 200),
    ("--duel", 21),
    ("", 21),
];
/// One more, on which the tools are then used.
const LAST_REHEARSAL: (&str, u32) = ("--level=forest --bot --give=flame", 600);

/// Loads and plays for a moment, so that the browser compiles the code. It needs no `canvas` or `screen` of the page.
#[wasm_bindgen]
pub fn rehearse(page: WebPage) -> Result<(), JsError> {
    web::attach(page);
    let (loader, loaded) = load().finish();
    let built_in = (loaded?.0, loader);
    let play = |(flags, ticks): (&str, u32)| -> Result<_, JsError> {
        let arguments = Arguments::read(flags.split_whitespace().map(String::from).collect())?;
        let (mut runner, loader) = arguments.open(Some(built_in.clone()), 0)?;
        let show = web::rehearse(&mut runner, ticks);
        Ok((runner, show, loader))
    };
    REHEARSALS.into_iter().try_for_each(|run| play(run).map(drop))?;
    let (runner, show, loader) = play(LAST_REHEARSAL)?;
    Ok(web::rehearse_tools(runner, show, loader)?)
}

fn load() -> Job<'static, (Loader, Loaded)> {
    Loader::for_profile(Arc::new(Disk), Source::default(), Path::new("")).load_in_steps()
}

enum Loading {
    Reading(Job<'static, (Loader, Loaded)>),
    Decoding(Job<'static, ()>),
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    loading: Option<Loading>,
    /// Each run is given a clone of the loader, so that a save in the painter decodes no unchanged art or area again.
    built_in: Option<(Content, Loader)>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(page: WebPage) -> Result<Self, JsError> {
        web::attach(page);
        Ok(Self { app: App::new()?, loading: Some(Loading::Reading(load())), built_in: None })
    }

    /// Takes one step of opening the window, and says whether there was one to take. Each is work enough for a task.
    #[wasm_bindgen(js_name = openFurther)]
    pub fn open_further(&mut self) -> bool {
        self.app.open_further()
    }

    /// Does one small step of loading, and says whether there is more to do.
    pub fn load(&mut self) -> Result<bool, JsError> {
        self.loading = match self.loading.take() {
            Some(Loading::Reading(job)) => Some(match job.step() {
                ControlFlow::Continue(rest) => Loading::Reading(rest),
                ControlFlow::Break((loader, loaded)) => {
                    Loading::Decoding(web::decode_all(&self.built_in.insert((loaded?.0, loader)).0))
                }
            }),
            Some(Loading::Decoding(job)) => job.step().continue_value().map(Loading::Decoding),
            None => None,
        };
        Ok(self.loading.is_some())
    }

    /// The first use of the keyboard and the pads costs several times what a later one does.
    #[wasm_bindgen(js_name = rehearseDevices)]
    pub fn rehearse_devices(&self) {
        self.app.rehearse_devices();
    }

    /// Starts a run with `play`'s flags, on `seed` unless they name one. If they are refused, the last run goes on.
    pub fn start(&mut self, flags: Vec<String>, seed: u32) -> Result<(), JsError> {
        let arguments = Arguments::read(flags)?;
        // The new run reads the slots as it opens.
        self.save();
        self.keep_painted_content();
        let (runner, loader) = arguments.open(self.built_in.clone(), seed)?;
        self.app.play(runner, loader);
        Ok(())
    }

    /// Shows the run before its first tick, since the first drawing costs several times what a later one does.
    pub fn show(&mut self) {
        self.app.show();
    }

    /// Plays and draws a frame, and says whether the run goes on. It ends when the player quits.
    pub fn frame(&mut self) -> bool {
        // Freeing the old content takes a frame to itself.
        if !self.keep_painted_content() {
            self.app.frame();
        }
        if self.app.runner().is_some_and(|runner| runner.has_quit()) {
            self.end_run();
        }
        self.app.runner().is_some()
    }

    fn end_run(&mut self) {
        self.keep_painted_content();
        self.app.close();
    }

    /// The next run must start with what has been painted in this one. Says whether there was newer content to keep.
    fn keep_painted_content(&mut self) -> bool {
        if let Some(((content, loader), kept)) = self.app.loaded().zip(self.built_in.as_mut())
            && content.is_built_in_loaded_since(&kept.0)
        {
            *kept = (content.clone(), loader.clone());
            self.app.keep_for_return(&kept.1);
            return true;
        }
        false
    }

    /// Loads the cartridge or zip at this path over the next frames, and then plays it. The game itself says why not.
    #[wasm_bindgen(js_name = insertCartridge)]
    pub fn insert_cartridge(&mut self, path: &str) {
        self.app.insert(path.into());
    }

    /// Saves the campaign and what has been painted as they stand, and brings any recording up to date.
    pub fn save(&mut self) {
        self.app.save_painting();
        if let Some(runner) = self.app.runner() {
            runner.save();
            runner.rest();
        }
    }

    /// Whether the title or a pause menu is in front, where the page's own button is in nobody's way.
    #[wasm_bindgen(js_name = isAtMenu)]
    pub fn is_at_menu(&mut self) -> bool {
        let screen = self.app.runner().and_then(|runner| runner.game().screen());
        matches!(screen, Some(Screen::Title(_) | Screen::Pause(_) | Screen::TrialPause(_)))
    }

    /// The state, as `simulate` prints it.
    pub fn state(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.app.runner().map(|runner| serde_json::to_string(&runner.game().state())).transpose()?)
    }

    /// The screen in front, and where a finger finds each of its enabled buttons. Tests steer by it.
    pub fn menu(&mut self) -> Result<Option<String>, JsError> {
        let Some(screen) = self.app.runner().and_then(|runner| runner.game().screen()) else {
            return Ok(None);
        };
        let targets = touch::spread(screen).as_ref().unwrap_or(screen).targets();
        let places: Vec<_> = targets.iter().map(|target| target.centre()).collect();
        Ok(Some(serde_json::to_string(&(screen, places))?))
    }

    /// Puts the file `source` in the place of the profile's `target`, which ends the run. It gives the name under
    /// which the old file is kept. A file that is refused changes nothing.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import(&mut self, source: &str, target: &str) -> Result<Option<String>, JsError> {
        let import = Import::read(&Disk, Path::new(source), Path::new(target))?;
        self.end_run();
        Ok(import.carry_out(&Disk)?.map(|copy| copy.display().to_string()))
    }
}
