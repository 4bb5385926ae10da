//! Saves that version 0.1.0 made, one in each area, and the object ids by which they know the maps.

use std::collections::{BTreeMap, BTreeSet};

use glyphbound::bot::Bot;
use glyphbound::game::{Game, Start};
use glyphbound::rules::words::How;
use serde_json::Value;

use crate::{CONTENT, MINUTE, campaign};

const OBJECTS: &str = include_str!("released/objects.txt");
const MAPS: [(&str, &str); 5] = [
    ("forest", include_str!("../../levels/forest.tmx")),
    ("dungeon", include_str!("../../levels/dungeon.tmx")),
    ("foundry", include_str!("../../levels/foundry.tmx")),
    ("loom", include_str!("../../levels/loom.tmx")),
    ("yard", include_str!("../../levels/yard.tmx")),
];

/// `owed` are the words that lie behind the save, in the order of their names.
fn opens_whole_and_can_be_finished(area: &str, file: &str, owed: &str) {
    let start = Start { save: serde_json::from_str(file).unwrap(), ..Start::default() };
    let mut game = Game::new(CONTENT.world.clone(), &start).unwrap();
    let saved = &serde_json::from_str::<Value>(file).unwrap()["progress"];
    let (was, state) = (&saved["character"]["build"], serde_json::to_value(game.state()).unwrap());
    let now = &serde_json::to_value(game.save()).unwrap()["progress"];

    assert_eq!((&state["area"], &state["difficulty"]), (&area.into(), &"normal".into()));
    assert_eq!(now["checkpoint"]["waystone"], saved["checkpoint"]["waystone"]);
    for count in ["plots", "bosses", "deaths", "runes_found", "ticks"] {
        assert_eq!(now[count], saved[count], "{count}");
    }
    for part in ["level", "upgrades", "orbs", "dash_item"] {
        assert_eq!(now["character"]["build"][part], was[part], "{part}");
    }
    let spells = &campaign(&game).play.build().spells;
    let known = was["spells"]["slots"].as_array().unwrap().iter().filter_map(Value::as_str);
    let ranks = known.map(|name| (name.to_owned(), was["spells"]["ranks"][name].clone()));
    assert!(spells.known().map(|spell| (spell.to_string(), spells.rank(spell).0.into())).eq(ranks));

    let words = &campaign(&game).play.build().words;
    let names: BTreeSet<_> = words.owned().map(|word| word.to_string()).collect();
    assert_eq!(Vec::from_iter(names).join(" "), owed);
    assert!(words.sentences()[0].is_whole());

    let mut bot = Bot::default();
    while !campaign(&game).progress.finished {
        assert!(game.tick() < 70 * MINUTE, "it got no further than {:?}", game.state());
        game.step(&[bot.input(&game, &CONTENT.story)]);
    }
    let progress = &campaign(&game).progress;
    assert_eq!((progress.plots, progress.bosses), (12, 4));
    assert!(campaign(&game).play.build().words.owns(How::And.into()));
}

#[test]
fn a_save_from_the_forest_opens_whole_and_can_be_finished() {
    opens_whole_and_can_be_finished("forest", include_str!("released/forest.json"), "dash flame");
}

#[test]
fn a_save_from_the_dungeon_opens_whole_and_can_be_finished() {
    opens_whole_and_can_be_finished(
        "dungeon",
        include_str!("released/dungeon.json"),
        "dash flame frost pull push",
    );
}

#[test]
fn a_save_from_the_foundry_opens_whole_and_can_be_finished() {
    opens_whole_and_can_be_finished(
        "foundry",
        include_str!("released/foundry.json"),
        "dash flame frost pull push splash",
    );
}

#[test]
fn a_save_from_the_loom_opens_whole_and_can_be_finished() {
    opens_whole_and_can_be_finished(
        "loom",
        include_str!("released/loom.json"),
        "bolt dash flame frost pull push splash",
    );
}

#[test]
fn no_released_object_id_has_gone_to_another_class_and_no_find_has_lost_its_id() {
    for (map, text) in MAPS {
        let mut released = BTreeMap::new();
        for mut words in OBJECTS.lines().filter_map(|line| line.strip_prefix(map)).map(str::split_whitespace)
        {
            let class = words.next().unwrap();
            released.extend(words.map(|id| (id.parse::<u32>().unwrap(), class)));
        }
        let last = *released.keys().next_back().unwrap();
        let document = roxmltree::Document::parse(text).unwrap();
        for object in document.descendants().filter(|node| node.has_tag_name("object")) {
            let id = object.attribute("id").unwrap().parse().unwrap();
            let class = object.attribute("type").or(object.attribute("class"));
            assert!(id > last || released.remove(&id) == class, "{map}: object {id} is now a {class:?}");
        }
        let kept = ["waystone", "rune", "spell", "orb", "dash_item", "shrine", "lock"];
        released.retain(|_, class| kept.contains(class));
        assert!(released.is_empty(), "{map} has lost {released:?}");
    }
}
