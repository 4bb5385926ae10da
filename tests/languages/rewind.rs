//! The captions of a rewind, which the runner draws over the game.

use std::sync::Arc;

use glyphbound::assets::Content;
use glyphbound::game::{Device, Opening, Start, World};
use glyphbound::input::{Action, Input};
use glyphbound::platform::native::Disk;
use glyphbound::rules::Difficulty;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::store::Profile;
use tempfile::TempDir;

use crate::tour::Tour;

/// `lair` has one map, in which a hero who stands still will fall.
pub fn rewind(tour: &mut Tour, content: &Content, lair: Arc<World>) {
    let (profile, mut content) = (TempDir::new().unwrap(), content.clone());
    let start = Start {
        opening: Opening::Level(lair.levels[0].name.clone()),
        difficulty: Some(Difficulty::Story),
        gifts: vec!["health:1".parse().unwrap()],
        ..Start::default()
    };
    content.world = lair;
    let store = ProfileStore::open(Profile::at(Arc::new(Disk), profile.path()));
    let mut runner = Runner::new(content, &start, Seat::Player, store).unwrap();
    let mut show = Show::new(&runner);
    let mut look_after = |name: &str, held: Option<Action>, done: &dyn Fn(&Runner, u32) -> bool| {
        assert!((0..9000).any(|ticks| {
            runner.tick(Input::holding(held));
            show.follow(&runner);
            done(&runner, ticks)
        }));
        for device in [Device::Pad, Device::Touch, Device::Keyboard] {
            show.hud.device = device;
            tour.judge_canvas(name, show.draw(&runner), device == Device::Keyboard);
        }
    };
    look_after("rewind-fallen", None, &|runner, _| {
        !runner.game().play().unwrap().field.party.heroes.any_alive()
    });
    look_after("rewind-offered", None, &|_, ticks| ticks == 100);
    look_after("rewinding", Some(Action::Rewind), &|_, ticks| ticks == 30);
    look_after("rewind-ends", Some(Action::Rewind), &|_, ticks| ticks == 700);
}
