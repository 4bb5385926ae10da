//! The shipped campaign as a whole: its maps, its pacing, its difficulty, and saves from earlier versions.

mod coop;
mod expert;
mod maps;
mod playtest;
mod released;
mod targets;
mod touch;
mod unwritten;
mod words;

use std::sync::{Arc, LazyLock};

use glyphbound::assets::Content;
use glyphbound::bot::Bot;
use glyphbound::game::{Campaign, Game};
use glyphbound::level::Level;

const SECOND: u64 = 60;
const MINUTE: u64 = 60 * SECOND;
const AREAS: [&str; 4] = ["forest", "dungeon", "foundry", "loom"];

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

fn areas() -> impl Iterator<Item = &'static Arc<Level>> {
    AREAS.into_iter().map(|name| CONTENT.world.level(name).unwrap())
}

fn campaign(game: &Game) -> &Campaign {
    game.campaign().unwrap()
}

fn step_until(game: &mut Game, bots: &mut [Bot], done: impl Fn(&Campaign) -> bool) {
    let deadline = game.tick() + 10 * MINUTE;
    while !done(campaign(game)) {
        assert!(game.tick() < deadline, "it did not happen in ten minutes");
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.input(game, &CONTENT.story)).collect();
        game.step(&inputs);
    }
}
