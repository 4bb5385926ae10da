//! The screens round a run, and what a profile keeps of it.

use glyphbound::game::endless::Lobby;
use glyphbound::game::screens::Screen;
use glyphbound::game::screens::code::{CodeItem, CodeScreen};
use glyphbound::game::screens::errata::ErrataItem;
use glyphbound::game::{Joiner, PartyChange};
use glyphbound::input::Inputs;
use glyphbound::rules::Players;
use glyphbound::rules::unwritten::{BadCode, Day, Erratum};
use tempfile::{TempDir, tempdir};

use super::*;

impl Player {
    fn lobby(&self) -> &Lobby {
        let Some(Screen::Lobby(screen)) = self.game().screen() else { panic!("not on the start screen") };
        &screen.lobby
    }

    fn keypad(&self) -> &CodeScreen {
        let Some(Screen::Code(screen)) = self.game().screen() else { panic!("not on the code screen") };
        screen
    }

    fn enter(&mut self, code: &str) -> &mut Self {
        for letter in code.chars().filter(|&letter| letter != '-') {
            self.click(place_of(&self.keypad().menu, &CodeItem::Letter(letter)));
        }
        self
    }

    fn reach_room(&mut self, depth: u32) -> &mut Self {
        self.play_until(|player| player.endless().run.depth().0 == depth)
    }

    fn leave_for_the_title(&mut self) -> &mut Self {
        self.tap(Action::Pause).look().pick("Leave").look().pick("ToTitle")
    }
}

fn health(player: &Player) -> f64 {
    player.state("/hero/health").as_f64().unwrap()
}

/// A profile whose unfinished run is this one.
fn profile_with(run: &Run) -> TempDir {
    let profile = tempdir().unwrap();
    let file = json!({"version": 1, "unfinished": {"run": run, "assists": {}, "replay": ""}});
    std::fs::write(profile.path().join("unwritten-run.json"), file.to_string()).unwrap();
    profile
}

#[test]
fn a_first_run_has_the_first_words_and_the_daily_run_has_them_all() {
    let profile = tempdir().unwrap();
    let mut player = Player::in_lobby(&profile);
    assert_eq!(player.look().pick("NewRun").endless().run.code.pool, Pool::FIRST);
    drop(player);
    let profile = tempdir().unwrap();
    let mut player = Player::in_lobby(&profile);
    let run = &player.pick("Daily").endless().run;
    assert_eq!((run.code, run.day, run.code.pool), (Code::daily(Day(0)), Some(Day(0)), Pool::WHOLE));
    assert_ne!(Code::daily(Day(0)).seed(), Code::daily(Day(1)).seed());
}

#[test]
fn a_code_is_entered_by_pointer_or_by_stick_and_a_mistyped_one_is_refused() {
    let (profile, code) =
        (tempdir().unwrap(), Code::new(77, Pool::Unlocked(3), Errata::NONE.with(Erratum::RunOn)));
    let (mut player, right) = (Player::in_lobby(&profile), code.to_string());
    let (all_but_last, last) = right.split_at(right.len() - 1);
    player.pick("Code").enter(all_but_last).enter(if last == "7" { "8" } else { "7" }).look();
    assert_eq!(player.keypad().fault, Some(BadCode::Mistyped));
    assert!(player.tap(Action::Right).tap(Action::Confirm).game().endless().is_none());

    player.tap(Action::Left).tap(Action::Confirm);
    for step in [[Action::Right; 8].as_slice(), &[Action::Up]].concat().repeat(5) {
        if Front::of(player.game()).focus != json!({ "Letter": last }) {
            player.tap(step);
        }
    }
    assert_eq!(player.tap(Action::Confirm).tap(Action::Confirm).endless().run.code, code);
}

#[test]
fn a_run_that_is_left_goes_on_from_the_start_of_its_room_with_the_damage_taken_and_its_replay_gives_its_score()
 {
    let profile = tempdir().unwrap();
    let mut player = Player::in_lobby(&profile);
    player.pick("NewRun").reach_room(2);
    let (at_the_door, entered) = (player.state("/run"), health(&player));
    while health(&player) > entered - 150.0 {
        player.wait(1);
    }
    let hurt = health(&player);
    player.leave_for_the_title();
    drop(player);

    let mut player = Player::in_lobby(&profile);
    assert_eq!(player.look().lobby().unfinished.as_ref().unwrap().depth.0, 2);
    player.pick("Continue");
    assert_eq!(player.state("/run"), at_the_door);
    assert!((health(&player) - hurt).abs() < 1.0);

    let score = player.reach_room(3).die().look().state("/run/score");
    player.pick("Leave");
    assert!(player.lobby().unfinished.is_none() && score == player.lobby().best[0].score && score != 0);
    player.pick("Best").look().tap(Action::Confirm);
    while !player.game().is_over() {
        assert!(player.wait(1).runner.is_watching());
    }
    assert_eq!(player.state("/run/score"), score);
    assert_eq!(player.wait(600).lobby().best.len(), 1);
}

#[test]
fn a_death_is_kept_at_once_even_if_the_game_never_runs_another_tick() {
    let mut run = run_at(code(3), 5, Prize::Word);
    run.tally.points = 500;
    let profile = profile_with(&run);
    let mut player = Player::in_lobby(&profile);
    player.pick("Continue");
    while player.scene() != SceneName::Death {
        player.wait(1);
    }
    std::mem::forget(player);
    let player = Player::in_lobby(&profile);
    assert!(player.lobby().unfinished.is_none() && player.lobby().best[0].score >= 500);
    assert_eq!((player.lobby().pool, player.lobby().errata), (Pool::Unlocked(1), None));
}

#[test]
fn a_win_unlocks_words_and_errata_and_giving_up_loses_neither() {
    let mut run = run_at(code(3), 33, Prize::Word);
    (run.tally.points, run.tally.bosses) = (9000, 4);
    let profile = profile_with(&run);
    let mut player = Player::in_lobby(&profile);
    player.pick("GiveUp").look().pick("GiveUp").wait(60).look();
    assert_eq!((player.scene(), player.state("/run/score")), (SceneName::Results, json!(9000)));
    assert_eq!(player.pick("Leave").lobby().pool, Pool::Unlocked(5));

    player.pick("NewRun");
    player
        .click(place_of(menu!(player.game(), Errata), &ErrataItem::Toggle(Erratum::Heartless)))
        .look()
        .pick("Begin");
    assert_eq!(player.state("/run/errata"), json!(["heartless"]));
    assert_eq!(player.endless().run.code.pool, Pool::Unlocked(5));
}

#[test]
fn only_the_ten_best_runs_are_kept_each_with_its_assists_and_a_replay_of_its_own() {
    let profile = tempdir().unwrap();
    for points in [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6, 13] {
        let mut run = run_at(code(points), 1, Prize::Word);
        run.tally.points = points;
        let file = json!({"version": 1, "unfinished": {"run": run, "assists": {"speed": 50 + points}, "replay": ""}});
        std::fs::write(profile.path().join("unwritten-run.json"), file.to_string()).unwrap();
        Player::in_lobby(&profile).pick("GiveUp").pick("GiveUp");
    }
    let mut player = Player::in_lobby(&profile);
    let kept: Vec<_> =
        player.lobby().best.iter().map(|run| (run.score, u64::from(run.assists.speed))).collect();
    assert!(kept.into_iter().eq((4..=13).rev().map(|points| (points, 50 + points))));
    for place in 0..10 {
        player.pick("Best");
        (0..place).for_each(|_| _ = player.tap(Action::Down));
        assert_eq!(player.tap(Action::Confirm).state("/run/score"), 13 - place);
        player.runner.hand_over();
        player.wait(1);
    }
}

#[test]
fn a_second_game_cannot_go_on_with_the_run_that_the_first_is_playing() {
    let profile = profile_with(&run_at(code(3), 1, Prize::Word));
    let mut first = Player::in_lobby(&profile);
    first.pick("Continue");
    assert!(Player::in_lobby(&profile).pick("Continue").game().endless().is_none());
    first.leave_for_the_title();
    assert!(Player::in_lobby(&profile).pick("Continue").game().endless().is_some());
}

#[test]
fn a_friends_errata_are_for_that_run_alone() {
    let profile =
        profile_with(&run_at(Code::new(3, Pool::WHOLE, Errata::NONE.with(Erratum::RunOn)), 1, Prize::Word));
    let records = json!({"version": 1, "unlocks": 5, "errata": ["smudged"], "best": []});
    std::fs::write(profile.path().join("unwritten.json"), records.to_string()).unwrap();
    let mut player = Player::in_lobby(&profile);
    player.pick("GiveUp").pick("GiveUp").wait(60).pick("NewRun");
    assert_eq!(player.state("/run/errata"), json!(["smudged"]));

    player.tap(Action::Pause).pick("GiveUp").pick("GiveUp").wait(60).pick("Leave").pick("NewRun");
    player.click(place_of(menu!(player.game(), Errata), &ErrataItem::Toggle(Erratum::Smudged))).pick("Begin");
    drop(player);
    assert_eq!(Player::in_lobby(&profile).lobby().errata, Some(Errata::NONE));
}

#[test]
fn a_run_for_two_begins_on_the_start_screen_and_its_kept_replay_has_both_players() {
    let profile = tempdir().unwrap();
    let mut player = Player::in_lobby(&profile);
    player.pick("TwoPlayers").look().tap(Action::Confirm).look().pick("Back").look().pick("NewRun");
    (0..30).for_each(|_| player.runner.tick(Inputs([Input::default(), Input::holding([Action::Right])])));
    player.runner.change_party(PartyChange::Trade);
    let heroes = player.tap(Action::Pause).state("/heroes");
    assert_eq!([&heroes[0]["form"], &heroes[1]["form"]], ["onimaru", "fang"]);
    player.runner.join(Joiner::Bot);
    // A run that has scored nothing is not kept.
    player.tap(Action::Pause).play_until(|player| player.state("/run/score") != 0);
    let heroes = player.tap(Action::Pause).pick("GiveUp").pick("GiveUp").wait(60).look().state("/heroes");

    let mut watcher = Player::in_lobby(&profile);
    assert_eq!(watcher.lobby().best[0].code.players(), Players::Two);
    watcher.pick("Best").look().tap(Action::Confirm).play_until(|watcher| watcher.game().is_over());
    assert_eq!(watcher.wait(60).state("/heroes"), heroes);
    watcher.runner.hand_over();
    assert_eq!(watcher.game().players(), Players::One);
}
