//! A playtest of the Unwritten: each seed's run is played until the fourth boss or the party falls.

use std::sync::Arc;

use serde::Serialize;

use super::plan::TestPlan;
use crate::field::{Event, HeroEvent, Means};
use crate::game::endless::Endless;
use crate::game::{CannotStart, Game, Opening, Start};
use crate::rules::SECOND;
use crate::rules::unwritten::{Code, Depth};
use crate::rules::words::Word;

/// How many minutes in one room end a run.
pub const MOST_MINUTES_A_ROOM: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEnding {
    /// The fourth boss fell.
    Won,
    Died,
    /// One room took [`MOST_MINUTES_A_ROOM`].
    Stuck,
}

/// One seed's run, played out.
#[derive(Serialize)]
pub struct PlayedRun {
    pub seed: u64,
    pub code: Code,
    pub ending: RunEnding,
    pub score: u64,
    pub level: u16,
    /// The ids of the words in each sentence at the end.
    pub sentences: Vec<Vec<Word>>,
    /// Each room that was entered, in order.
    pub rooms: Vec<PlayedRoom>,
}

#[derive(Serialize)]
pub struct PlayedRoom {
    pub map: String,
    pub prize: &'static str,
    /// All the ticks spent in it, and those of them in which it was sealed.
    pub ticks: u32,
    pub fight_ticks: u32,
    pub health_lost: f32,
    /// The health taken from enemies, and the part of it that sentences took.
    pub damage: f32,
    pub word_damage: f32,
}

impl TestPlan<'_> {
    /// Plays the run that has the pool and the errata of `terms`, on `seed`. `on_progress` is told how far it has
    /// got, from 0 to 1.
    pub fn play_run(
        &self,
        terms: Code,
        seed: u64,
        mut on_progress: impl FnMut(f32),
    ) -> Result<PlayedRun, CannotStart> {
        let code = Code::new(seed, terms.pool, terms.errata);
        let start = Start {
            opening: Opening::Unwritten(code),
            players: self.start.party_size(),
            ..self.start.clone()
        };
        let (mut game, mut bots) = (Game::new(Arc::clone(&self.content.world), &start)?, self.bots(seed));
        let mut rooms = Vec::new();
        let ending = loop {
            self.step(&mut game, &mut bots);
            let endless = endless(&game);
            let depth = endless.run.depth().0;
            if rooms.len() <= depth as usize {
                rooms.push(PlayedRoom::of(endless));
                on_progress(depth as f32 / Depth::A_LOOP as f32);
            }
            let room = &mut rooms[depth as usize];
            room.count(endless);
            if endless.is_won() {
                break RunEnding::Won;
            } else if endless.run.is_over {
                break RunEnding::Died;
            } else if room.ticks >= MOST_MINUTES_A_ROOM * 60 * SECOND {
                break RunEnding::Stuck;
            }
        };
        let (run, build) = (&endless(&game).run, endless(&game).play.build());
        let sentences = build.words.sentences().iter().map(|sentence| sentence.words().collect()).collect();
        Ok(PlayedRun {
            seed,
            code: run.code,
            ending,
            score: run.score(),
            level: build.level,
            sentences,
            rooms,
        })
    }
}

impl PlayedRoom {
    fn of(endless: &Endless) -> Self {
        let map = endless.play.field.level().name.clone();
        Self {
            map,
            prize: endless.run.prize.id(),
            ticks: 0,
            fight_ticks: 0,
            health_lost: 0.0,
            damage: 0.0,
            word_damage: 0.0,
        }
    }

    fn count(&mut self, endless: &Endless) {
        self.ticks += 1;
        let Some(events) = endless.play.field_events() else { return };
        self.fight_ticks += u32::from(endless.play.field.stage.fight.is_some());
        for event in events {
            match *event {
                Event::Hero(_, HeroEvent::Hurt { damage, .. }) => self.health_lost += damage.0,
                Event::EnemyHit { means, health_lost, .. } => {
                    self.damage += health_lost.0;
                    self.word_damage +=
                        if matches!(means, Some((_, Means::Word(_)))) { health_lost.0 } else { 0.0 };
                }
                _ => {}
            }
        }
    }
}

fn endless(game: &Game) -> &Endless {
    game.endless().expect("the game was opened on a run, and a game never changes its mode")
}
