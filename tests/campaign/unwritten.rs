//! The Unwritten as a whole: every room of it, and the manual's table of its targets.

use std::collections::BTreeSet;
use std::sync::Arc;

use glyphbound::bot::Bot;
use glyphbound::game::endless::{ReadyRoom, Run};
use glyphbound::game::{Game, Opening, Start};
use glyphbound::rules::Players;
use glyphbound::rules::unwritten::numbers::FLOORS;
use glyphbound::rules::unwritten::{Code, Depth, Errata, Pool, Prize};
use serde_json::Value;

use crate::{CONTENT, MINUTE, playtest};

/// A party that makes short work of a room, but has no spell that changes the ground and cannot leap.
const GIFTS: [&str; 4] = ["AK", "l:max", "cut+shout+wide", "stride+letters+twice"];

/// Finds a seed for each room of a floor with each combination of its groups, and lets the expert win it and leave.
fn every_room_can_be_cleared_and_left(floor: usize) {
    let rooms = &CONTENT.world.rooms;
    let maps =
        rooms.names().map(|name| rooms.level(name).unwrap()).filter(|map| map.area() == FLOORS[floor].area);
    let mut unplayed: BTreeSet<_> = maps
        .flat_map(|map| {
            map.combinations_of_groups().into_iter().map(move |groups| (map.name.clone(), groups))
        })
        .collect();
    for (seed, room) in (0..20_000).flat_map(|seed| [(seed, 1), (seed, Depth::A_FLOOR - 1)]) {
        let route = vec![Prize::Heart; floor * Depth::A_FLOOR as usize + room as usize];
        let mut run =
            Run { route, prize: Prize::Heart, ..Run::new(Code::new(seed, Pool::WHOLE, Errata::NONE)) };
        run.roster.build.dash_item = false;
        let ReadyRoom { map, groups, .. } = ReadyRoom::of(&run, rooms).unwrap();
        let variant = (map.name.clone(), groups);
        if unplayed.remove(&variant) {
            assert!(is_cleared_and_left(run), "{variant:?} on seed {seed}");
        }
        if unplayed.is_empty() {
            return;
        }
    }
    panic!("no seed gives {unplayed:?}");
}

fn is_cleared_and_left(run: Run) -> bool {
    let (depth, gifts) = (run.depth(), GIFTS.map(|gift| gift.parse().unwrap()).into());
    let mut start = Start { opening: Opening::Resumed(Box::new(run)), gifts, ..Start::default() };
    start.assists.damage_taken = 0;
    let (mut game, mut bot) = (Game::new(Arc::clone(&CONTENT.world), &start).unwrap(), Bot::default());
    (0..6 * MINUTE).any(|_| {
        game.step(&[bot.input(&game, &CONTENT.story)]);
        game.endless().unwrap().run.depth() > depth
    })
}

#[test]
fn every_room_of_the_forest_can_be_cleared_and_left() {
    every_room_can_be_cleared_and_left(0);
}

#[test]
fn every_room_of_the_dungeon_can_be_cleared_and_left() {
    every_room_can_be_cleared_and_left(1);
}

#[test]
fn every_room_of_the_foundry_can_be_cleared_and_left() {
    every_room_can_be_cleared_and_left(2);
}

#[test]
fn every_room_of_the_loom_can_be_cleared_and_left() {
    every_room_can_be_cleared_and_left(3);
}

/// The report of the real `playtest`, in which no run may have stalled.
fn report(arguments: &str, seeds: u32) -> Value {
    let report = playtest::report(&format!("--unwritten {arguments}"), seeds);
    println!("{arguments}: {} wins of {seeds}", report["wins"]);
    assert_eq!(report["stuck"], 0, "{arguments}");
    report
}

fn wins(report: &Value) -> u64 {
    report["wins"].as_u64().unwrap()
}

#[test]
fn on_a_few_seeds_no_bot_stalls_and_the_expert_wins_where_the_masher_cannot() {
    assert!(wins(&report("--bot=expert", 4)) >= 1);
    assert_eq!(wins(&report("--bot=masher", 4)), 0);
    for others in ["--bot=casual", "--bot=novice", "--no-words"] {
        report(others, 1);
    }
}

fn two_bots_play_without_stalling(seeds: u32) {
    let report = report("--bot=expert --players=2", seeds);
    let rooms = |run: &Value| run["rooms"].as_array().unwrap().len();
    assert_eq!(report["players"], 2);
    for run in report["seeds"].as_array().unwrap() {
        assert_eq!(run["code"].as_str().unwrap().parse::<Code>().unwrap().players(), Players::Two);
        assert!(rooms(run) >= Depth::A_FLOOR as usize, "seed {} fell before the first boss", run["seed"]);
    }
}

#[test]
fn two_bots_play_a_run() {
    two_bots_play_without_stalling(1);
}

#[test]
#[ignore = "`make campaign` plays these"]
fn two_bots_play_twenty_runs() {
    two_bots_play_without_stalling(20);
}

#[test]
#[ignore = "it plays 800 runs"]
fn the_table_of_targets_holds_over_200_seeds() {
    let [expert, casual, masher, wordless] = ["--bot=expert", "--bot=casual", "--bot=masher", "--no-words"]
        .map(|arguments| report(arguments, 200));
    println!("shares of the expert's winning builds: {}", expert["word_shares"]);
    assert!((120..=180).contains(&wins(&expert)) && (20..=70).contains(&wins(&casual)) && wins(&masher) == 0);
    assert!(2 * wins(&wordless) < wins(&expert));
    for (word, share) in expert["word_shares"].as_object().unwrap() {
        let share = share.as_f64().unwrap();
        assert!(share > 0.0 && share <= 0.6, "{word} is in {share} of the winning builds");
    }
}
