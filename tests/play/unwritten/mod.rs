//! The Unwritten: what its codes generate, its rooms as they are played, and its screens and files.

mod generation;
mod keeping;
mod rooms;

use std::sync::Arc;

use glam::IVec2;
use glyphbound::bot::Bot;
use glyphbound::game::endless::{Endless, Run};
use glyphbound::game::menu::Menu;
use glyphbound::game::{Game, Opening, SceneName, Start};
use glyphbound::input::{Action, Input, Pointer};
use glyphbound::platform::native::Disk;
use glyphbound::rules::unwritten::{Code, Errata, Pool, Prize};
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::store::Profile;
use serde_json::{Value, json};

use crate::CONTENT;
use crate::game::front::{Front, menu};

/// The ticks in which whatever a test waits for must happen.
const PATIENCE: u32 = 20_000;

fn code(seed: u64) -> Code {
    Code::new(seed, Pool::WHOLE, Errata::NONE)
}

/// A run that has come to a room with that prize, `depth` rooms in, with nothing gained on the way.
fn run_at(code: Code, depth: u32, prize: Prize) -> Run {
    Run { route: vec![Prize::Heart; depth as usize], prize, ..Run::new(code) }
}

/// A player at the devices.
struct Player {
    runner: Runner,
    bot: Bot,
}

impl Player {
    fn start(start: &Start, store: ProfileStore) -> Self {
        Self {
            runner: Runner::new(CONTENT.clone(), start, Seat::Player, store).unwrap(),
            bot: Bot::default(),
        }
    }

    /// In that run's room, with no profile.
    fn in_run(run: Run) -> Self {
        Self::start(
            &Start { opening: Opening::Resumed(Box::new(run)), ..Start::default() },
            ProfileStore::default(),
        )
    }

    /// On the Unwritten's start screen, by way of the title.
    fn in_lobby(profile: &tempfile::TempDir) -> Self {
        let start = Start { opening: Opening::Title(Default::default()), ..Start::default() };
        let mut player = Self::start(&start, ProfileStore::open(Profile::at(Arc::new(Disk), profile.path())));
        player.pick("Unwritten");
        player
    }

    fn game(&self) -> &Game {
        self.runner.game()
    }

    fn endless(&self) -> &Endless {
        self.game().endless().expect("a run is being played")
    }

    fn scene(&self) -> SceneName {
        self.game().scene()
    }

    /// A field of what `simulate` would print, by its JSON pointer.
    fn state(&self, path: &str) -> Value {
        serde_json::to_value(self.game().state()).unwrap().pointer(path).unwrap().clone()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.runner.tick(Input::default()));
        self
    }

    fn tap(&mut self, action: Action) -> &mut Self {
        self.runner.tick(Input::holding([action]));
        self.wait(1)
    }

    fn click(&mut self, at: IVec2) -> &mut Self {
        let pointer = Some(Pointer { x: at.x as i16, y: at.y as i16 });
        self.runner.tick(Input { pointer, ..Input::holding([Action::Click]) });
        self.wait(1)
    }

    /// Moves the cursor down or along to the item of that name, and picks it.
    fn pick(&mut self, item: &str) -> &mut Self {
        for step in [[Action::Down; 12], [Action::Right; 12]].concat() {
            if Front::of(self.game()).focus != json!(item) {
                self.tap(step);
            }
        }
        assert_eq!(Front::of(self.game()).focus, json!(item));
        self.tap(Action::Confirm)
    }

    #[track_caller]
    fn play_until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..PATIENCE {
            if done(self) {
                return self;
            }
            let input = self.bot.input(self.runner.game(), &CONTENT.story);
            self.runner.tick(input);
        }
        panic!("still waiting: {}", serde_json::to_string(&self.game().state()).unwrap());
    }

    /// Stands still, and takes whatever is offered, until the end screen takes presses.
    fn die(&mut self) -> &mut Self {
        for _ in 0..PATIENCE / 2 {
            if self.game().is_over() {
                return self.wait(60);
            }
            self.tap(Action::Confirm);
        }
        panic!("the hero is still alive");
    }

    /// Draws the frame, which must have something in it.
    fn look(&mut self) -> &mut Self {
        let mut show = Show::new(&self.runner);
        let picture = show.draw(&self.runner).console().picture();
        assert!(picture.pixels().any(|pixel| *pixel != picture[(0, 0)]));
        self
    }
}

fn place_of<Item: PartialEq>(menu: &Menu<Item>, item: &Item) -> IVec2 {
    menu.buttons.iter().find(|button| button.item == *item).unwrap().rect.centre()
}
