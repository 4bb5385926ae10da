//! Rematch, and what seeing the credits opens on the title.

use glyphbound::bot::Bot;
use glyphbound::field::Life;
use glyphbound::game::screens::title::TitleItem;
use glyphbound::game::{Rematch, SaveSlots, SlotState};
use glyphbound::input::Action::{Confirm, Down, Map, Pause, Up};
use glyphbound::rules::{Difficulty, EnemyKind};
use glyphbound::view::Hud;
use serde_json::json;

use super::viewer::{Sight, Viewer};
use super::*;

const BOSSES: [&str; 4] = ["big_charger", "kiln", "moth_queen", "redactor"];

/// Frail bosses, each on a map of his own and in no order, behind a plate and with a plot to follow.
fn frail_bosses() -> Arc<World> {
    let room = |(index, boss): (usize, &&str)| {
        let named = |name: &str, object| Object { name: name.into(), ..object };
        let floor = |class, properties| Object {
            rect: Rect::new(Vec2::splat(64.0), Vec2::new(512.0, 216.0)),
            ..object(class, START, properties)
        };
        let objects = [
            named("boss", object(boss, Vec2::new(320.0, 170.0), &[("health", "30")])),
            named("plate", object("plate", Vec2::splat(24.0), &[])),
            floor("fight", &[("when", "plate")]),
            floor("story", &[("plays", "ending"), ("when", "boss")]),
        ];
        level(boss, 1000 * index as i32, &objects)
    };
    world(BOSSES.iter().enumerate().rev().map(room).collect(), "[plot ending]\nFang: Done.")
}

fn begin(world: Arc<World>, difficulty: Difficulty, gifts: &[&str]) -> Player {
    let gifts = gifts.iter().map(|gift| gift.parse().unwrap()).collect();
    let start = Start { opening: Opening::Rematch, difficulty: Some(difficulty), gifts, ..Start::default() };
    Player::start(world, &start)
}

fn rematch(player: &Player) -> &Rematch {
    player.game.rematch().unwrap()
}

fn let_bot_play(player: &mut Player, mut done: impl FnMut(&Player) -> bool) {
    let mut bot = Bot::default();
    for _ in 0..30_000 {
        if done(player) {
            return;
        }
        player.step(bot.input(&player.game, &CONTENT.story));
    }
    panic!("still at {}", player.state("/rematch"));
}

#[test]
fn the_four_bosses_come_in_order_with_nothing_between_and_the_time_is_kept() {
    let (mut player, mut met) = (begin(frail_bosses(), Difficulty::Hard, &[]), Vec::new());
    let_bot_play(&mut player, |player| {
        assert!(player.state("/text").is_null() && player.scene() != SceneName::LevelUp);
        met.extend(
            player.play().field.boss().map(|boss| (boss.kind.to_string(), player.play().build().level)),
        );
        player.game.is_over()
    });
    met.dedup();
    assert_eq!(met, BOSSES.map(String::from).into_iter().zip([10, 15, 19, 20]).collect::<Vec<_>>());
    let splits = rematch(&player).splits;
    assert!(splits.0.iter().all(|&split| split > 0));
    assert!(matches!(player.requests[..], [Request::KeepTime(Difficulty::Hard, _, kept)] if kept == splits));
    assert_eq!(
        player.state("/rematch"),
        json!({"boss": "redactor", "time": splits.total(), "splits": splits.0})
    );
    assert_eq!((player.scene(), player.state("/progress/finished")), (SceneName::Results, json!(true)));

    player.wait(30).tap(&[Confirm]);
    assert!(matches!(player.requests[1..], [Request::Rematch(Difficulty::Hard)]));
}

#[test]
fn a_run_that_began_with_gifts_sets_no_time() {
    let mut player = begin(frail_bosses(), Difficulty::Normal, &["ultimate"]);
    let_bot_play(&mut player, |player| player.game.is_over());
    assert!(player.requests.is_empty());
}

#[test]
fn the_clock_stands_still_through_an_entrance_and_a_pause() {
    let mut player = begin(frail_bosses(), Difficulty::Normal, &[]);
    player.hold_until(&[], |player| player.play().field.boss().is_some_and(|boss| boss.life == Life::Alive));
    assert_eq!(player.state("/rematch/time"), 0);
    assert_eq!(player.wait(20).tap(&[Pause]).wait(60).state("/rematch/time"), 20);
}

#[test]
fn a_death_begins_that_boss_again_with_the_clock_running_on() {
    let mut player = begin(frail_bosses(), Difficulty::Normal, &["health:1"]);
    player.reach(&[], SceneName::Death);
    let lost = rematch(&player).splits.total();
    player.reach(&[], SceneName::Field);
    assert_eq!((rematch(&player).boss(), rematch(&player).deaths), (EnemyKind::BigCharger, [1, 0, 0, 0]));
    assert!(lost > 0 && rematch(&player).splits.total() >= lost && player.hero().is_alive());
}

#[test]
fn its_pause_menu_starts_over_where_the_campaign_s_has_the_map() {
    let mut player = begin(frail_bosses(), Difficulty::Story, &[]);
    assert_eq!(player.tap(&[Map]).scene(), SceneName::Field);
    player.tap(&[Pause, Up, Up, Up, Confirm]);
    assert!(matches!(player.requests[..], [Request::Rematch(Difficulty::Story)]));
}

#[test]
fn a_world_that_lacks_a_boss_has_no_rematch() {
    let start = Start { opening: Opening::Rematch, ..Start::default() };
    let error = Game::new(world(frail_bosses().levels[..3].to_vec(), ""), &start).unwrap_err();
    assert_eq!(error.to_string(), "Rematch needs all four bosses, but no map has a `big_charger`");
}

#[test]
fn each_shipped_boss_is_met_in_his_room_of_the_story_which_is_sealed_at_once() {
    for (boss, area) in BOSSES.into_iter().zip(["dungeon", "foundry", "loom", "loom"]) {
        let kind: EnemyKind = boss.parse().unwrap();
        // Frail ones stand in for the bosses before him, so that the bot soon gets there.
        let earlier = BOSSES.into_iter().take_while(|&other| other != boss);
        let frail: Vec<_> = earlier.map(|other| Arc::clone(frail_bosses().level(other).unwrap())).collect();
        let levels = [frail, CONTENT.world.levels.clone()].concat();
        let world = World { levels, script: CONTENT.world.script.clone(), ..World::default() };
        let mut player = begin(Arc::new(world), Difficulty::Normal, &[]);
        let_bot_play(&mut player, |player| rematch(player).boss() == kind);
        assert_eq!((player.wait(3).state("/sealed"), player.state("/area")), (json!(true), json!(area)));
        assert_eq!(player.play().field.boss().map(|boss| boss.kind), Some(kind));
    }
}

fn title(saves: SaveSlots) -> Player {
    let world = world(vec![level("forest", 0, &[])], "[credits credits]\n> timed 2\nThanks");
    Player::start(world, &Start { opening: Opening::Title(saves), ..Start::default() })
}

fn with_a_save(finished: bool) -> SaveSlots {
    let mut summary = Player::among(&[], "", &[]).game.save().unwrap().summary();
    summary.finished = finished;
    SaveSlots {
        slots: [SlotState::Empty, SlotState::Saved(summary), SlotState::Empty],
        ..SaveSlots::default()
    }
}

#[test]
fn the_last_frame_of_a_run_shows_the_time_as_it_is_once_it_has_counted_up() {
    let mut player = begin(frail_bosses(), Difficulty::Story, &[]);
    let_bot_play(&mut player, |player| player.game.is_over());
    let time = |sight: Sight| sight.around(Vec2::new(320.0, 200.0), 14).collect::<Vec<_>>();
    let mut viewer = Viewer::of(player);
    let last = time(viewer.look_through(Hud { is_last_frame: true, ..Hud::default() }));
    assert!(last != time(viewer.look()) && last == time(viewer.wait(60).look()));
}

#[test]
fn only_a_finished_story_puts_rematch_and_the_credits_on_the_title() {
    let offered = |saves| {
        let player = title(saves);
        [TitleItem::Rematch, TitleItem::Credits]
            .map(|item| menu!(player.game, Title).buttons.iter().any(|button| button.item == item))
    };
    assert_eq!(offered(with_a_save(false)), [false; 2]);
    assert_eq!(offered(with_a_save(true)), [true; 2]);
    assert_eq!(offered(SaveSlots { has_seen_credits: true, ..SaveSlots::default() }), [true; 2]);

    let mut player = title(with_a_save(true));
    player.tap(&[Down, Down, Confirm, Down, Confirm]);
    assert!(matches!(player.requests[..], [Request::Rematch(Difficulty::Hard)]));
}

#[test]
fn the_credits_roll_again_from_the_title_and_end_on_it() {
    let mut player = title(with_a_save(true));
    assert_eq!(player.tap(&[Up, Up, Confirm]).scene(), SceneName::Credits);
    assert_eq!(player.reach(&[], SceneName::Title), 120);
    assert_eq!(player.tap(&[Confirm, Pause]).scene(), SceneName::Title, "they can be skipped");
    assert!(player.requests.is_empty());
}
