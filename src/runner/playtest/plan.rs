//! Plays one seed of a playtest to its end.

use std::sync::Arc;

use glam::Vec2;

use super::ledger::{Ledger, is_fighting};
use super::place::Whereabouts;
use super::watchdog::{Ending, Watchdog, play};
use crate::assets::Content;
use crate::bot::{Bot, Persona};
use crate::game::{CannotStart, Game, Start};
use crate::rules::{Difficulty, Form};

/// Who plays what.
pub struct TestPlan<'a> {
    pub content: &'a Content,
    /// It opens a campaign, a map or a Rematch. Each run puts its own seed in it.
    pub start: Start,
    /// The bot that is measured.
    pub bot: Persona,
    /// The one hero that it fights with, if it is held to one.
    pub only: Option<Form>,
    /// With a guide, the guide plays the game, and the bot has one try at a copy of each fight that it meets.
    pub guide: Option<Persona>,
}

/// One seed, played out.
pub struct SeedRun {
    pub(super) seed: u64,
    pub(super) ending: Ending,
    /// Where the leader was at the end: the lock box, and the pixel from the map's top left corner.
    pub(super) last_place: (Whereabouts, Vec2),
    pub(super) level: u16,
    pub(super) difficulty: Difficulty,
    pub(super) ledger: Ledger,
}

impl TestPlan<'_> {
    /// Plays a seed. `on_progress` is told now and then roughly how far it has got, from 0 to 1.
    pub fn play(&self, seed: u64, mut on_progress: impl FnMut(f32)) -> Result<SeedRun, CannotStart> {
        let world = &self.content.world;
        let rooms = world.levels.iter().map(|level| level.locks.len()).sum::<usize>().max(1);
        let mut game = Game::new(Arc::clone(world), &Start { seed, ..self.start.clone() })?;
        let mut players =
            self.guide.map_or_else(|| self.bots(seed), |guide| Bot::team(guide, seed, game.players()));
        let (mut watchdog, mut ledger) = (Watchdog::default(), Ledger::default());
        // The wait at the end of a cleared map is no part of its play, so this is kept from before the wait.
        let mut ledger_at_last_novelty = Ledger::default();
        let ending = loop {
            self.step(&mut game, &mut players);
            let play = play(&game);
            if self.guide.is_none() {
                ledger.enter(play);
            } else if is_fighting(&play.field) && !ledger.has_fought_at(&Whereabouts::of(&play.field)) {
                self.try_fight(game.clone(), seed, &mut ledger);
            }
            if let Some(ending) = watchdog.check(&game) {
                break ending;
            }
            if watchdog.has_just_got_on() {
                ledger_at_last_novelty.clone_from(&ledger);
                on_progress(watchdog.rooms_entered() as f32 / rooms as f32);
            }
        };
        let field = &play(&game).field;
        let pos = field.party.heroes.leader().pos - field.level().bounds().min;
        Ok(SeedRun {
            seed,
            ending,
            last_place: (Whereabouts::of(field), pos.round()),
            level: field.party.build.level,
            difficulty: field.stage.difficulty,
            ledger: if ending == Ending::Cleared { ledger_at_last_novelty } else { ledger },
        })
    }

    /// Lets the bot take over a fight that has just begun, until it is won, lost or going nowhere.
    fn try_fight(&self, mut game: Game, seed: u64, ledger: &mut Ledger) {
        // Each fight has other dice, or the bot's attention would wander in the same way in all.
        let mut bots = self.bots(seed.wrapping_add(game.tick()));
        let mut watchdog = Watchdog::default();
        ledger.enter(play(&game));
        while is_fighting(&play(&game).field) && watchdog.check(&game).is_none() {
            self.step(&mut game, &mut bots);
            ledger.enter(play(&game));
        }
        ledger.break_off();
    }

    /// The measured bot, in each seat.
    pub(super) fn bots(&self, seed: u64) -> Vec<Bot> {
        let mut bots = Bot::team(self.bot, seed, self.start.party_size());
        bots.iter_mut().for_each(|bot| bot.only = self.only);
        bots
    }

    pub(super) fn step(&self, game: &mut Game, bots: &mut [Bot]) {
        let inputs: Vec<_> =
            bots.iter_mut().map(|bot| bot.input(game, self.content.english_story())).collect();
        game.step(&inputs);
    }
}
