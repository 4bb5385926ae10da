//! Damages replays, saves and settings at random. Each is then refused by name, or played with no panic.

use std::sync::{Arc, LazyLock};

use glyphbound::assets::Content;
use glyphbound::game::{Slot, Start};
use glyphbound::input::{Action, Input};
use glyphbound::platform::native::Disk;
use glyphbound::runner::{Playback, ProfileStore, Runner, Seat, Show};
use glyphbound::store::replay;
use glyphbound::store::{Profile, Settings};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Map, Value};

use crate::Home;
use crate::saves::VERSION_1;

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

const EXTREMES: [&str; 12] = [
    "0",
    "-1",
    "3",
    "9",
    "127",
    "255",
    "65535",
    "4294967295",
    "18446744073709551615",
    "3e38",
    "-3e38",
    "nan",
];

#[derive(Clone, Debug)]
enum Wound {
    Byte(Index, u8),
    Truncate(Index),
    DropLine(Index),
    RepeatLine(Index),
    Number(Index, &'static str),
}

impl Wound {
    fn inflict(&self, text: Vec<u8>) -> Vec<u8> {
        let is_numeric = |byte: &u8| b"0123456789.-".contains(byte);
        let mut pieces: Vec<&[u8]> = match self {
            _ if text.is_empty() => return text,
            Self::Byte(..) | Self::Truncate(_) => text.chunks(1).collect(),
            Self::DropLine(_) | Self::RepeatLine(_) => text.split_inclusive(|&byte| byte == b'\n').collect(),
            Self::Number(..) => text.chunk_by(|a, b| is_numeric(a) == is_numeric(b)).collect(),
        };
        match self {
            Self::Byte(at, byte) => *at.get_mut(&mut pieces) = std::slice::from_ref(byte),
            Self::Truncate(at) => pieces.truncate(at.index(pieces.len())),
            Self::DropLine(at) => *at.get_mut(&mut pieces) = b"",
            Self::RepeatLine(at) => pieces.insert(at.index(pieces.len()), *at.get(&pieces)),
            Self::Number(at, number) => {
                let mut numbers: Vec<_> = pieces.iter_mut().filter(|piece| is_numeric(&piece[0])).collect();
                if !numbers.is_empty() {
                    **at.get_mut(&mut numbers) = number.as_bytes();
                }
            }
        }
        pieces.concat()
    }
}

fn damaged(text: String) -> impl Strategy<Value = Vec<u8>> {
    let at = any::<Index>;
    let wound = prop_oneof![
        1 => (at(), any::<u8>()).prop_map(|(at, byte)| Wound::Byte(at, byte)),
        1 => at().prop_map(Wound::Truncate),
        1 => at().prop_map(Wound::DropLine),
        1 => at().prop_map(Wound::RepeatLine),
        8 => (at(), select(&EXTREMES[..])).prop_map(|(at, number)| Wound::Number(at, number)),
    ];
    let inflict = move |wounds: Vec<Wound>| {
        wounds.iter().fold(text.clone().into_bytes(), |text, wound| wound.inflict(text))
    };
    prop::collection::vec(wound, 1..3).prop_map(inflict)
}

/// With no checksum to catch the damage, and few of the object ids that would otherwise take most of it.
fn unguarded_save() -> Value {
    let mut save: Map<_, _> = serde_json::from_str(VERSION_1).unwrap();
    save.remove("checksum");
    for visit in save["progress"]["visits"].as_object_mut().unwrap().values_mut() {
        visit
            .as_object_mut()
            .unwrap()
            .values_mut()
            .filter_map(Value::as_array_mut)
            .for_each(|ids| ids.truncate(2));
    }
    save.into()
}

fn recording() -> String {
    let save = unguarded_save();
    format!(
        "version 0.1.0\ncontent 00000000000000ff\nstart title\n3\n1 down pointer=320,220\n2 click pointer=300,200\n\
         start campaign\nseed 5\ngive A,flame:3,health:350,l:200\nsave {save}\nassists speed=80 damage_taken=50\n\
         20 right attack\n1 switch\nassists auto_fire=true\n12 attack move=90,-40 aim=-70,70\n1 pause\n5\nhash 12ab\n"
    )
}

/// Fights, switches, opens the menus and saves, drawing as it goes.
fn play(start: &Start, seat: Seat, store: ProfileStore) {
    use Action::*;
    let Ok(mut runner) = Runner::new(CONTENT.clone(), start, seat, store) else { return };
    let mut show = Show::new(&runner);
    for action in [Confirm, Attack, Right, Skill1, Switch, Attack, NextSpell, Ultimate, Map, Map, Pause, Down]
    {
        for input in [[Input::holding([action]); 3], [Input::default(); 3]].concat() {
            runner.tick(input);
            show.follow(&runner);
        }
        show.draw(&runner);
    }
    show.console().picture();
    serde_json::to_string(&runner.game().state()).unwrap();
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_replay_never_panics(text in damaged(recording())) {
        let home = Home::new();
        home.write("run.txt", text);
        match replay::read(&Disk, &home.path("run.txt")) {
            Ok(replay) => play(&replay.start.clone(), Seat::Replay(Playback::new(replay)), ProfileStore::default()),
            Err(problem) => prop_assert!(problem.file.ends_with("run.txt") && problem.line.is_some()),
        }
    }

    #[test]
    fn a_damaged_save_never_panics(text in damaged(format!("{:#}", unguarded_save()))) {
        let home = Home::new();
        home.write("slot1.json", text);
        let mut store = ProfileStore::open(Profile::at(Arc::new(Disk), &home.path(".")));
        match store.resume(Slot::ALL[0], |_| false) {
            Ok(save) => play(&Start { save, ..Start::default() }, Seat::Player, ProfileStore::default()),
            Err(problem) => prop_assert!(problem.file.ends_with("slot1.json")),
        }
    }

    #[test]
    fn damaged_settings_never_panic_and_are_left_as_they_are(text in damaged(crate::settings::RELEASED.to_owned())) {
        let home = Home::new();
        home.write("settings.toml", &text);
        let store = ProfileStore::open(Profile::at(Arc::new(Disk), &home.path(".")));
        if store.settings != Settings::default() {
            play(&Start { assists: store.settings.options.assists, ..Start::default() }, Seat::Player, store);
        }
        prop_assert_eq!(std::fs::read(home.path("settings.toml")).unwrap(), text);
    }
}
