//! A room as it is played: its fight, its prize and its doors.

use glyphbound::field::{Culprit, Event, HeroEvent, Peril};
use glyphbound::game::endless::{RoomAct, doors};
use glyphbound::rules::unwritten::{Depth, Erratum};
use glyphbound::rules::words::{How, Word};
use glyphbound::rules::{Build, Orb, Spell};

use super::*;

fn is_at_doors(player: &Player) -> bool {
    matches!(player.endless().act, RoomAct::Doors(_))
}

/// The second room of a run, won and paid for.
fn paid(prize: Prize) -> Player {
    let mut player = Player::in_run(run_at(code(3), 1, prize));
    player.play_until(is_at_doors);
    player
}

fn with_errata(errata: &[Erratum]) -> Code {
    Code::new(3, Pool::WHOLE, errata.iter().copied().collect())
}

#[test]
fn a_run_begins_with_both_heroes_and_a_sentence_of_the_players_choosing_and_a_door_leads_to_what_it_shows() {
    let mut player = Player::in_run(Run::new(code(1)));
    assert!(player.endless().play.build().has_onimaru());
    player.play_until(|player| player.scene() == SceneName::Choice).wait(40).look();
    let when = player.state("/run/offer/2");
    player.tap(Action::Left).tap(Action::Confirm).wait(40);
    let then = player.state("/run/offer/0");
    player.tap(Action::Confirm).play_until(is_at_doors).wait(60).look();
    assert_eq!((player.state("/sentences"), player.state("/sealed")), (json!([[when, then]]), json!(false)));

    player.play_until(|player| player.scene() == SceneName::Transit);
    let hero = player.endless().play.field.party.heroes.leader().pos;
    let level = player.endless().play.field.level();
    let door = *player
        .endless()
        .doors()
        .iter()
        .find(|door| level.thing(door.exit).pos().distance(hero) < 24.0)
        .unwrap();
    player.wait(30);
    assert_eq!(player.state("/run/prize"), door.prize.id());
    assert_eq!((player.state("/run/room"), player.state("/sealed")), (json!(2), json!(true)));
}

#[test]
fn a_spell_an_orb_and_a_rune_are_handed_over() {
    assert!(paid(Prize::Spell(Spell::Hex)).endless().play.build().spells.knows(Spell::Hex));
    assert!(paid(Prize::Orb(Orb::Seek)).endless().play.build().orbs.contains(&Orb::Seek));
    let spells = paid(Prize::Rune).endless().play.build().spells.clone();
    assert_eq!(spells.runes + spells.rank(Spell::Blast).0, 1);
}

#[test]
fn a_heart_heals_every_wound() {
    let mut run = run_at(code(3), 1, Prize::Heart);
    run.roster.receive(&["health:150".parse().unwrap()]);
    let mut player = Player::in_run(run);
    player.play_until(is_at_doors);
    assert_eq!(player.state("/hero/health"), player.state("/hero/max_health"));
}

#[test]
fn a_champion_offers_the_word_that_he_wore() {
    let mut doors = (0..)
        .flat_map(|seed| doors::prizes(&Run::new(code(seed)), &Build::default()).into_iter().zip([seed; 3]));
    let champion = |(prize, seed)| if let Prize::Champion(then) = prize { Some((then, seed)) } else { None };
    let (then, seed) = doors.find_map(champion).unwrap();
    let mut player = Player::in_run(run_at(code(seed), 1, Prize::Champion(then)));
    player.play_until(|player| player.endless().play.field.crowd.iter().any(|(_, enemy)| enemy.champion));
    player.play_until(|player| player.scene() == SceneName::Choice);
    assert!(player.state("/run/offer").as_array().unwrap().contains(&json!(then)));
}

#[test]
fn a_shrine_pays_a_word_for_a_trial_that_is_won_and_nothing_for_one_that_is_declined() {
    assert_eq!(paid(Prize::Shrine).endless().play.build().words.owned().count(), 1);
    let mut player = Player::in_run(run_at(code(3), 1, Prize::Shrine));
    player
        .play_until(|player| player.scene() == SceneName::Hall)
        .wait(40)
        .look()
        .tap(Action::Skill1)
        .wait(60);
    assert!(is_at_doors(&player) && player.endless().play.build().words.owned().count() == 0);
}

#[test]
fn a_bargain_gives_its_word_with_its_curse_or_neither() {
    let word = Word::How(How::And);
    for (is_struck, errata) in [(true, json!(["smudged"])), (false, json!([]))] {
        let mut player = Player::in_run(run_at(code(3), 1, Prize::Bargain(word, Erratum::Smudged)));
        player.play_until(|player| player.scene() == SceneName::Choice).wait(40).look();
        if is_struck { player.tap(Action::Confirm) } else { player.pick("Refuse") }.wait(60);
        assert_eq!(
            (player.endless().play.build().words.owns(word), player.state("/run/errata")),
            (is_struck, errata)
        );
        assert_eq!(player.state("/run/doors/0/prize").is_null(), is_struck);
    }
}

#[test]
fn errata_deepen_wounds_and_multiply_the_score_which_a_curse_does_not() {
    let first_wound = |run: Run| {
        let mut player = Player::in_run(run);
        let wound = |player: &Player| {
            player.endless().play.field.events().iter().find_map(|event| match event {
                Event::Hero(_, HeroEvent::Hurt { damage, .. }) => Some(damage.0),
                _ => None,
            })
        };
        (0..PATIENCE).find_map(|_| wound(player.wait(1))).unwrap()
    };
    let (mut plain, mut chosen) =
        (run_at(code(3), 1, Prize::Word), run_at(with_errata(&[Erratum::ThinPaper]), 1, Prize::Word));
    (plain.tally.points, chosen.tally.points) = (1000, 1000);
    let cursed = Run { curses: chosen.code.errata, ..plain.clone() };
    assert_eq!([&plain, &chosen, &cursed].map(Run::score), [1000, 1250, 1000]);
    let [plain, chosen, cursed] = [plain, chosen, cursed].map(first_wound);
    assert!((chosen / plain - 1.3).abs() < 0.02 && cursed == chosen);
}

#[test]
fn a_boss_who_outlasts_his_deadline_makes_the_hero_bleed() {
    let run = run_at(with_errata(&[Erratum::RushJob]), Depth::A_FLOOR - 1, Prize::Boss);
    let mut start = Start { opening: Opening::Resumed(Box::new(run)), ..Start::default() };
    // Enough help to stand through the boss's own blows.
    start.assists.damage_taken = 2;
    let mut player = Player::start(&start, ProfileStore::default());
    let is_bleeding = |player: &Player| {
        player.endless().play.field.party.heroes.leader().wounded_by == Some(Culprit::Peril(Peril::Deadline))
    };
    while player.endless().ticks_to_deadline() != Some(0) {
        assert!(!is_bleeding(&player) && !player.wait(1).game().is_over());
    }
    assert!((0..3 * 60).any(|_| is_bleeding(player.wait(1))));
}

#[test]
fn the_fourth_boss_wins_the_run_which_goes_on_into_a_second_loop() {
    let mut run = run_at(code(3), Depth::A_LOOP - 1, Prize::Boss);
    run.tally.bosses = 3;
    run.roster.receive(
        &["AK", "AJ", "AN", "cut+blades+wide", "dash+flame+twice"].map(|gift| gift.parse().unwrap()),
    );
    let mut start = Start { opening: Opening::Resumed(Box::new(run)), ..Start::default() };
    start.assists.damage_taken = 0;
    let mut player = Player::start(&start, ProfileStore::default());
    player.play_until(|player| player.endless().run.depth().loops_behind() == 1);
    let run = player.state("/run");
    assert_eq!([&run["floor"], &run["room"], &run["loop"], &run["bosses"]], [1, 1, 2, 4]);
    assert_eq!((player.state("/progress/finished"), &run["over"]), (json!(true), &json!(false)));
}

#[test]
fn a_won_room_that_is_left_keeps_its_boss_its_points_and_its_word() {
    let mut run = run_at(code(3), Depth::A_FLOOR - 1, Prize::Boss);
    run.roster.receive(&["AK", "AJ", "AN", "cut+blades+wide"].map(|gift| gift.parse().unwrap()));
    let mut player = Player::in_run(run);
    let come_back = |player: &Player| Player::in_run(player.game().saved_run().unwrap());
    let earned = |player: &Player| (player.state("/run/bosses"), player.state("/run/score"));
    let at_the_choice = |player: &Player| player.scene() == SceneName::Choice;

    let won = earned(player.play_until(|player| matches!(player.endless().act, RoomAct::Prize)));
    player = come_back(&player);
    assert_eq!(
        (&won.0, player.wait(5).state("/enemies"), earned(&player)),
        (&json!(1), json!([]), won.clone())
    );

    let offer = player.play_until(at_the_choice).state("/run/offer");
    player = come_back(&player);
    assert_eq!(player.play_until(at_the_choice).state("/run/offer"), offer);

    let words = player.play_until(is_at_doors).endless().play.build().words.clone();
    let doors = player.state("/run/doors");
    player = come_back(&player);
    player.play_until(is_at_doors);
    assert_eq!((&player.endless().play.build().words, player.state("/run/doors")), (&words, doors));
    assert_eq!((words.owned().count(), earned(&player)), (4, won));
}
