//! The shrines, and the short trials that they offer.

use glyphbound::bot::{Bot, Duellist};
use glyphbound::duel::TrialEnd;
use glyphbound::game::Trial;
use glyphbound::input::Action::{Confirm, Pause, Right};
use glyphbound::rules::trial::Course;
use glyphbound::rules::yaku::Charge;

use super::*;

fn shrine(trial: &str) -> Object {
    object("shrine", east(20.0), &[("trial", trial)])
}

/// Beside a shrine that offers that trial, wounded, with no spell to spend a rune on.
fn pilgrim(trial: &str) -> Player {
    let mut player = Player::among(&[shrine(trial)], "", &["health:300"]);
    player.wait(60);
    player
}

fn trial(player: &Player) -> &Trial {
    player.game.trial().unwrap()
}

/// Takes the offer, fights to the end, and reads the results.
fn fight(player: &mut Player, mut fighter: impl FnMut(&Game) -> Input) -> Option<TrialEnd> {
    assert_eq!(player.tap(&[Confirm]).scene(), SceneName::Hall);
    player.tap(&[Confirm]);
    while trial(player).is_playing() {
        player.step(fighter(&player.game));
    }
    trial(player.wait(120)).duel.outcome
}

fn win(player: &mut Player) {
    let mut bot = Bot::default();
    assert_eq!(fight(player, |game| bot.input(game, &CONTENT.story)), Some(TrialEnd::Won));
}

fn runes(player: &Player) -> u32 {
    player.play().build().spells.runes.into()
}

#[test]
fn a_shrine_offers_the_short_trial_that_the_map_names_for_a_rune() {
    for (name, course) in [("", Course::Club), ("spear", Course::Spear), ("Storm", Course::Storm)] {
        let mut player = pilgrim(name);
        win(&mut player);
        assert_eq!((trial(&player).duel.course, runes(&player)), (course, 1));
        assert!(player.requests.iter().all(|request| !matches!(request, Request::KeepScore(_))));
    }
}

#[test]
fn a_shrine_gives_its_rune_once_even_to_one_who_quits_at_the_results() {
    let mut stayed = pilgrim("club");
    win(&mut stayed);
    let mut quit = stayed.continued(stayed.last_save());
    stayed.tap(&[Confirm]);
    for player in [&mut stayed, &mut quit] {
        assert_eq!(player.wait(60).tap(&[Confirm]).scene(), SceneName::Field);
        assert_eq!(runes(player), 1);
    }
}

#[test]
fn a_shrine_is_still_paid_and_spent_when_its_map_is_reloaded_during_the_trial() {
    let forest = level("forest", 0, &[object("pot", east(300.0), &[]), shrine("club")]);
    let mut potless = Level::clone(&forest);
    potless.things.remove(1);
    let (mut player, mut bot) = (Player::on(world(vec![forest], ""), &[]), Bot::default());
    player.wait(60).tap(&[Confirm, Confirm]).game.swap_world(world(vec![Arc::new(potless)], ""));
    while trial(&player).is_playing() {
        player.step(bot.input(&player.game, &CONTENT.story));
    }
    assert_eq!(player.wait(120).tap(&[Confirm]).wait(60).tap(&[Confirm]).scene(), SceneName::Field);
    assert_eq!(runes(&player), 1);
}

#[test]
fn losing_at_a_shrine_costs_nothing_and_it_can_be_tried_again() {
    let mut player = pilgrim("club");
    let belongings = |player: &Player| [player.state("/hero"), player.state("/progress")];
    let before = belongings(&player);
    assert_eq!(fight(&mut player, |_| Input::default()), Some(TrialEnd::Lost));
    assert_eq!(player.tap(&[Right, Confirm]).scene(), SceneName::Field);
    assert_eq!((belongings(&player), runes(&player)), (before, 0));
    win(player.wait(60));
    assert_eq!(runes(&player), 1);
}

#[test]
fn felling_the_oni_short_of_the_shrines_score_earns_no_rune() {
    let (mut player, mut novice) = (pilgrim("spear"), Duellist::limited_to(Charge::One));
    let outcome =
        fight(&mut player, |game| Input::holding(novice.actions(&game.trial().unwrap().duel).iter()));
    assert_eq!((outcome, runes(&player)), (Some(TrialEnd::FellShort), 0));
    let again = &trial(player.tap(&[Confirm])).duel;
    assert_eq!((again.outcome, again.course, again.tally.score.0), (None, Course::Spear, 0));
}

#[test]
fn a_shrines_offer_can_be_declined() {
    let mut player = pilgrim("club");
    assert_eq!(player.tap(&[Confirm, Pause]).scene(), SceneName::Field);
    assert_eq!(player.wait(60).tap(&[Confirm]).scene(), SceneName::Hall);
}

#[test]
fn a_shrine_that_names_no_short_trial_is_refused() {
    let (_, problems) = Level::new("forest", GroundMap::new(IVec2::ZERO, CELLS), &[shrine("full")]);
    assert_eq!(problems[0].message, "shrine: `trial` is \"full\", but must be club, spear or storm");
}
