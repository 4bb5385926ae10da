//! The rewind assist, through the runner.

use glam::Vec2;
use glyphbound::assets::Content;
use glyphbound::game::{Joiner, Opening, PartyChange, SceneName, Start};
use glyphbound::input::{Action, Input, Inputs};
use glyphbound::level::Object;
use glyphbound::rules::Difficulty;
use glyphbound::rules::unwritten::{Code, Errata, Pool};
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::view::cue::Cue;

use crate::CONTENT;
use crate::game::{content, level, object};

struct Player {
    runner: Runner,
    show: Show,
    heard: Vec<Cue>,
}

impl Player {
    fn of(content: Content, start: &Start) -> Self {
        let runner = Runner::new(content, start, Seat::Player, ProfileStore::default()).unwrap();
        Self { show: Show::new(&runner), runner, heard: Vec::new() }
    }

    /// On a bare map with these objects, with the assist on.
    fn among(objects: &[Object]) -> Self {
        let mut start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
        start.assists.rewind = true;
        Self::of(content(vec![level("forest", 0, objects)], ""), &start)
    }

    fn hold(&mut self, ticks: u32, actions: &[Action]) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(Input::holding(actions.iter().copied()));
            self.show.follow(&self.runner);
            self.heard.extend(self.show.feedback().played.iter().map(|sound| sound.cue));
        }
        self
    }

    fn rewind(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, &[Action::Rewind])
    }

    fn hash(&self) -> u64 {
        self.runner.game().hash()
    }

    fn tick(&self) -> u64 {
        self.runner.game().tick()
    }
}

#[test]
fn it_goes_back_to_the_very_game_that_was_and_play_goes_on_from_there() {
    let mut player = Player::among(&[object("rambler", Vec2::new(200.0, 100.0), &[])]);
    let then = player.hold(50, &[Action::Right]).hash();
    let later = player.hold(25, &[Action::Attack, Action::Down]).hash();
    assert_eq!(player.rewind(25).hash(), then);
    assert_eq!(player.hold(25, &[Action::Attack, Action::Down]).hash(), later);
}

#[test]
fn it_goes_back_ten_seconds_at_most_and_time_then_stands_still() {
    let mut player = Player::among(&[]);
    assert_eq!(player.hold(1000, &[]).rewind(700).tick(), 400);
    assert_eq!(player.hold(5, &[]).rewind(60).tick(), 400, "a second rewind goes no further");
}

#[test]
fn only_the_thread_is_heard_while_it_goes_back() {
    let mut player = Player::among(&[]);
    (0..5).for_each(|_| _ = player.hold(1, &[Action::Attack]).hold(20, &[]));
    assert!(!std::mem::take(&mut player.heard).is_empty());
    player.rewind(200).heard.dedup();
    assert_eq!(player.heard, [Cue::Rewind, Cue::Unpick, Cue::Snag]);
}

#[test]
fn time_in_a_menu_is_passed_over() {
    let mut player = Player::among(&[]);
    let then = player.hold(30, &[Action::Right]).hash();
    player.hold(10, &[Action::Down]).hold(1, &[Action::Pause]).hold(2000, &[]).hold(1, &[Action::Pause]);
    assert_eq!(player.hold(9, &[]).rewind(20).hash(), then);
}

#[test]
fn a_death_is_undone() {
    let charger = object("charger", Vec2::new(160.0, 100.0), &[("awake", "true"), ("health", "99999")]);
    let mut player = Player::among(&vec![charger; 8]);
    let deaths = |player: &Player| player.runner.game().campaign().unwrap().progress.deaths;
    assert!((0..7200).any(|_| deaths(player.hold(1, &[])) == 1));
    player.hold(60, &[]).rewind(120).hold(1, &[]);
    assert!(player.runner.game().play().unwrap().field.party.heroes.leader().is_alive());
    assert_eq!((deaths(&player), player.runner.game().scene()), (0, SceneName::Field));
}

#[test]
fn it_does_not_cross_a_save() {
    let mut player = Player::among(&[object("waystone", Vec2::new(160.0, 100.0), &[])]);
    assert!((0..200).any(|_| !player.hold(1, &[Action::Right]).runner.game().requests().is_empty()));
    let saved = player.tick();
    assert_eq!(player.hold(100, &[Action::Down]).rewind(300).tick(), saved);
}

#[test]
fn it_goes_on_through_a_reload_but_never_back_into_a_map_that_has_changed() {
    let mut player = Player::among(&[]);
    let same = player.hold(100, &[]).rewind(10).runner.content().clone();
    player.runner.reload(same);
    assert_eq!(player.rewind(10).tick(), 80);

    let rambler = object("rambler", Vec2::new(200.0, 100.0), &[]);
    player.runner.reload(content(vec![level("forest", 0, &[rambler])], ""));
    assert_eq!(player.rewind(20).tick(), 80);
    assert_eq!(player.hold(30, &[]).rewind(100).tick(), 81);
    assert_eq!(player.runner.game().play().unwrap().field.crowd.iter().count(), 1);
}

#[test]
fn it_is_off_by_default_on_in_story_and_never_on_where_a_score_is_kept() {
    let goes_back = |opening: Opening, difficulty, assist| {
        let mut start = Start { opening, difficulty, ..Start::default() };
        start.assists.rewind = assist;
        Player::of(CONTENT.clone(), &start).hold(40, &[]).rewind(10).tick() == 30
    };
    let yard = || Opening::Level("yard".into());
    assert!(!goes_back(yard(), None, false));
    assert!(goes_back(yard(), None, true) && goes_back(yard(), Some(Difficulty::Story), false));
    for opening in
        [Opening::Unwritten(Code::new(1, Pool::WHOLE, Errata::NONE)), Opening::Rematch, Opening::Duel]
    {
        assert!(!goes_back(opening, Some(Difficulty::Story), true));
    }
}

#[test]
fn either_player_rewinds_for_both_but_not_past_a_join() {
    let mut player = Player::among(&[]);
    player.hold(50, &[]).runner.change_party(PartyChange::Join);
    let joined = player.hold(1, &[]).hash();
    player.hold(40, &[Action::Right]);
    (0..100).for_each(|_| player.runner.tick(Inputs([Input::default(), Input::holding([Action::Rewind])])));
    assert_eq!(player.hash(), joined);
}

#[test]
fn a_bot_beside_the_player_fights_on_through_rewinds() {
    let ramblers =
        (0..6).map(|n| object("rambler", Vec2::new(220.0, 40.0 + 30.0 * n as f32), &[("awake", "true")]));
    let mut player = Player::among(&Vec::from_iter(ramblers));
    player.runner.join(Joiner::Bot);
    let enemies = |player: &Player| player.runner.game().play().unwrap().field.crowd.iter().count();
    assert!((0..100).any(|_| enemies(player.hold(90, &[]).rewind(35)) == 0));
}
