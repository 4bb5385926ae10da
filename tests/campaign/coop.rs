//! Two bots play the whole campaign, and go on from wherever two players at random have left it.

#[path = "../play/coop/together.rs"]
mod together;

use std::ops::RangeInclusive;

use glyphbound::bot::{Bot, Persona};
use glyphbound::game::{Game, SceneName, Start};
use glyphbound::input::Input;
use glyphbound::rules::Players;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{CONTENT, MINUTE, campaign};
use together::{Stretch, Watch, stretch};

/// Saves that one player made, in the order of the story.
const SOLO_SAVES: [&str; 4] = [
    include_str!("released/forest.json"),
    include_str!("released/dungeon.json"),
    include_str!("released/foundry.json"),
    include_str!("released/loom.json"),
];

/// A game that is held to what must be so of two heroes at every tick.
struct Watched {
    game: Game,
    watch: Watch,
    seed: u64,
}

impl Watched {
    fn for_two(save: Option<&str>, seed: u64) -> Self {
        let save = save.map(|file| serde_json::from_str(file).unwrap());
        let start = Start { save, seed, players: Players::Two, ..Start::default() };
        Self { game: Game::new(CONTENT.world.clone(), &start).unwrap(), watch: Watch::default(), seed }
    }

    fn step(&mut self, inputs: &[Input]) {
        self.game.step(inputs);
        let play = &campaign(&self.game).play;
        if play.field_events().is_some() && self.game.scene() == SceneName::Field {
            self.watch.check(&play.field);
        }
    }

    /// Lets an expert take each seat, up to the ending or for that many ticks.
    fn let_bots_play(&mut self, ticks: u64) {
        let mut bots = Bot::team(Persona::Expert, self.seed, self.game.players());
        let deadline = self.game.tick() + ticks;
        while !campaign(&self.game).progress.finished && self.game.tick() < deadline {
            let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.input(&self.game, &CONTENT.story)).collect();
            self.step(&inputs);
        }
    }

    fn finish(&mut self) {
        self.let_bots_play(90 * MINUTE);
        let (progress, seed) = (&campaign(&self.game).progress, self.seed);
        assert!(progress.finished, "seed {seed} got no further than {:?}", self.game.state());
        assert_eq!((progress.plots, progress.bosses), (12, 4), "seed {seed}");
        println!("seed {seed}: {} min, {} deaths", self.game.tick() / MINUTE, progress.deaths);
    }
}

fn from_a_new_game(seeds: RangeInclusive<u64>) {
    seeds.for_each(|seed| Watched::for_two(None, seed).finish());
}

/// The seeds take the saves in turn.
fn from_a_solo_save(seeds: RangeInclusive<u64>) {
    seeds
        .for_each(|seed| Watched::for_two(Some(SOLO_SAVES[seed as usize % SOLO_SAVES.len()]), seed).finish());
}

/// Bots take the party some way into an area. Random players then have it for a minute or two, and bots finish.
fn after_two_at_random(saves: &'static [&'static str], cases: u32) {
    let rng_seed = RngSeed::Fixed(cases.into());
    let config =
        Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let spell = (0..2 * MINUTE, prop::collection::vec(stretch(), 50));
    let case = (0..saves.len(), 0..1000u64, prop::collection::vec(spell, 3));
    let result = TestRunner::new(config).run(&case.no_shrink(), |(save, seed, spells)| {
        let mut watched = Watched::for_two(Some(saves[save]), seed);
        for (lead_in, script) in spells {
            watched.let_bots_play(lead_in);
            for Stretch { change, inputs, ticks } in script {
                change.into_iter().for_each(|change| _ = watched.game.change_party(change));
                (0..ticks).for_each(|_| watched.step(&inputs));
            }
        }
        watched.finish();
        Ok(())
    });
    assert!(result.is_ok(), "the panic above says how");
}

#[test]
fn two_bots_finish_a_new_game() {
    from_a_new_game(1..=1);
}

#[test]
fn two_bots_finish_a_solo_save() {
    from_a_solo_save(2..=2);
}

#[test]
fn two_at_random_stay_together_and_leave_a_game_that_can_be_finished() {
    after_two_at_random(&SOLO_SAVES[2..], 2);
}

#[test]
#[ignore = "`make campaign` plays these"]
fn two_bots_finish_a_new_game_on_twenty_seeds() {
    from_a_new_game(1..=20);
}

#[test]
#[ignore = "`make campaign` plays these"]
fn two_bots_finish_a_solo_save_on_twenty_seeds() {
    from_a_solo_save(1..=20);
}

#[test]
#[ignore = "`make campaign` plays these"]
fn two_at_random_stay_together_and_leave_a_game_that_can_be_finished_in_any_area() {
    after_two_at_random(&SOLO_SAVES, 12);
}
