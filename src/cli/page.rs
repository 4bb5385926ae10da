//! What a web page has in place of the command line: its scripts load the content, and start runs with START flags.

#![expect(clippy::disallowed_methods, reason = "START flags name files")]
#![warn(unused_imports)]

mod outcome;
mod start;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use wasm_bindgen::prelude::*;

use self::start::{RunKind, StartArgs};
use crate::assets::{Content, Job, Loaded, Loader, Source};
use crate::game::SceneName;
use crate::platform::web::{self, App, Disk, Page};
use crate::store::Import;

/// Runs as each copy of the program is set up: the game's, the synthesiser's and the picture encoder's.
pub fn run() -> ExitCode {
    web::report_panics();
    ExitCode::SUCCESS
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Arguments {
    #[arg(long)]
    crt: bool,
    #[arg(long)]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

enum Loading {
    Reading(Job<'static, (Loader, Loaded)>),
    Decoding(Job<'static, ()>),
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    loading: Option<Loading>,
    content: Option<Content>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page) -> Result<Self, JsError> {
        web::attach(page);
        let reading = Loader::new(Arc::new(Disk), Source::default()).load_in_steps();
        Ok(Self { app: App::open()?, loading: Some(Loading::Reading(reading)), content: None })
    }

    /// Does one small step of loading, and says whether there is more to do.
    pub fn load(&mut self) -> Result<bool, JsError> {
        self.loading = match self.loading.take() {
            Some(Loading::Reading(job)) => Some(match job.step() {
                ControlFlow::Continue(rest) => Loading::Reading(rest),
                ControlFlow::Break((_, loaded)) => {
                    Loading::Decoding(self.content.insert(loaded?.0).prepare())
                }
            }),
            Some(Loading::Decoding(job)) => job.step().continue_value().map(Loading::Decoding),
            None => None,
        };
        Ok(self.loading.is_some())
    }

    /// Starts a run with `play`'s flags, on `seed` unless they name one. If they are refused, the last run goes on.
    pub fn start(&mut self, flags: Vec<String>, seed: u32) -> Result<(), JsError> {
        let mut arguments = Arguments::try_parse_from(flags).map_err(|error| {
            let text = error.to_string();
            JsError::new(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default())
        })?;
        arguments.start.built_in.clone_from(&self.content);
        // The new run reads the slots as it opens.
        self.save();
        let opened = arguments.start.open(RunKind::Window { seed: seed.into() }, arguments.record.as_deref());
        let (mut runner, loader) = opened.map_err(|error| JsError::new(&error.to_string()))?;
        if arguments.crt {
            runner.turn_on_crt();
        }
        self.app.play(runner, loader);
        Ok(())
    }

    /// Plays and draws a frame, and says whether the run goes on. It ends when the player quits.
    pub fn frame(&mut self) -> bool {
        self.app.frame();
        if self.app.runner().is_some_and(|runner| runner.has_quit()) {
            self.app.close();
        }
        self.app.runner().is_some()
    }

    /// Saves the campaign as it stands, and brings any recording up to date.
    pub fn save(&mut self) {
        if let Some(runner) = self.app.runner() {
            runner.save();
            runner.rest();
        }
    }

    /// Whether the title or the pause menu is up, where the page's own button is in nobody's way.
    #[wasm_bindgen(js_name = isAtMenu)]
    pub fn is_at_menu(&mut self) -> bool {
        self.app
            .runner()
            .is_some_and(|runner| matches!(runner.game().scene(), SceneName::Title | SceneName::Pause))
    }

    /// The state, as `simulate` prints it.
    pub fn state(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.app.runner().map(|runner| serde_json::to_string(&runner.game().state())).transpose()?)
    }

    /// Puts the file `source` in the place of the profile's `target`, which ends the run. It gives the name under
    /// which the old file is kept. A file that is refused changes nothing.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import(&mut self, source: &str, target: &str) -> Result<Option<String>, JsError> {
        let import = Import::read(&Disk, Path::new(source), Path::new(target))?;
        self.app.close();
        Ok(import.carry_out(&Disk)?.map(|copy| copy.display().to_string()))
    }
}
