//! The bot's full trials, which measure how much mastery pays.

use std::collections::BTreeSet;

use glyphbound::bot::{Bot, Duellist};
use glyphbound::duel::TrialEnd;
use strum::IntoEnumIterator;

use super::*;

/// The duel at its end, and every yaku earned in it.
fn play(seed: u64, mut player: impl FnMut(&Game) -> Input) -> (Duel, BTreeSet<Yaku>) {
    const TEN_MINUTES: u64 = 10 * 3600;
    let (mut game, mut earned) = (full_trial(seed), BTreeSet::new());
    while !game.is_over() {
        assert!(game.tick() < TEN_MINUTES, "seed {seed} does not end");
        game.step(&[player(&game)]);
        earned.extend(game.trial().unwrap().duel.tally.last_hit.iter().flat_map(|hit| hit.yaku.keys()));
    }
    (game.trial().unwrap().duel.clone(), earned)
}

fn before_bonus(duel: &Duel) -> u32 {
    (duel.tally.score - duel.tally.life_bonus).0
}

#[test]
fn the_bot_scores_300_000_with_every_yaku_and_under_a_tenth_of_that_with_level_1_strikes() {
    let mut every_yaku = BTreeSet::new();
    for seed in 1..=5 {
        let (mut bot, mut novice) = (Bot::default(), Duellist::limited_to(Charge::One));
        let (best, earned) = play(seed, |game| bot.input(game, &CONTENT.story));
        let (plain, _) = play(seed, |game| {
            let duel = &game.trial().unwrap().duel;
            assert!(duel.tally.last_hit.iter().all(|hit| hit.level <= Charge::One));
            Input { held: novice.actions(duel), ..Input::default() }
        });
        println!(
            "seed {seed}: {} in {} s, best hit {}, {} lives left; with level 1 strikes {}",
            before_bonus(&best),
            best.tick / 60,
            best.tally.best_hit.0,
            best.tally.lives,
            before_bonus(&plain),
        );
        assert_eq!([best.outcome, plain.outcome], [Some(TrialEnd::Won); 2]);
        assert!(before_bonus(&best) >= 300_000 && before_bonus(&plain) < 30_000);
        every_yaku.extend(earned);
    }
    assert_eq!(every_yaku, Yaku::iter().collect());
}

#[test]
fn the_bot_does_not_know_the_dice_to_come() {
    let mut duel = Duel::new(Course::Full, 1);
    let (mut bot, mut twin) = (Duellist::default(), Duellist::default());
    while duel.round < 2 {
        let held = bot.actions(&duel);
        assert_eq!(twin.actions(&duel.imagined(99)), held, "in tick {}", duel.tick);
        duel.step(held);
    }
}

#[test]
fn a_hero_who_only_hammers_attack_loses() {
    let (duel, _) = play(1, |game| Input::holding((game.tick() % 8 < 4).then_some(Attack)));
    assert_eq!((duel.outcome, duel.felled()), (Some(TrialEnd::Lost), 0));
}
