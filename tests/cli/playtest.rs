//! `playtest`, and naming a bot with `--bot`.

use serde_json::{Value, json};

use crate::Home;

/// One screen in a titled lock box, with the hero standing in a fight against `enemies`.
fn fight_map(enemies: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8">
         <objectgroup id="1" name="things">
          <object id="1" type="hero" x="100" y="100"><point/></object>
          <object id="2" type="lock" x="0" y="0" width="640" height="344">
           <properties><property name="title" value="The Pit"/></properties>
          </object>
          <object id="3" type="fight" x="80" y="80" width="40" height="40"/>
          {enemies}
         </objectgroup>
        </map>"#
    )
}

fn enemy(class: &str, health: u32) -> String {
    format!(
        r#"<object id="4" type="{class}" x="300" y="170">
         <properties><property name="health" type="float" value="{health}"/></properties><point/>
        </object>"#
    )
}

/// Plays a map as `pit.tmx`, and gives the report as text and as JSON.
fn playtest(home: &Home, map: &str, arguments: &str) -> (String, Value) {
    home.write("pit.tmx", map);
    let run = home.run(&format!("playtest --level pit.tmx --out out {arguments}"));
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{run:?}");
    (run.out, serde_json::from_str(&home.read("out/report.json")).unwrap())
}

fn sum(amounts: &Value) -> f64 {
    amounts.as_object().unwrap().values().map(|amount| amount.as_f64().unwrap()).sum()
}

#[test]
fn plain_bot_is_the_expert_and_takes_no_value_from_the_next_argument() {
    let home = Home::new();
    home.write("pit.tmx", fight_map(&enemy("charger", 300)));
    let hash = |bot| home.run(&format!("simulate --level pit.tmx --ticks 600 {bot}")).state()["hash"].clone();
    assert_eq!(hash("--bot"), hash("--bot=expert"));
    assert_eq!(hash("--bot=casual"), hash("--bot=casual"));
    assert_ne!(hash("--bot"), hash("--bot=casual"));

    home.run("screenshot --ticks 1 --bot out.png").states();
    assert!(home.path("out.png").is_file());
    let unknown = home.run("simulate --bot=wizard");
    assert!(
        unknown.status == Some(2) && unknown.err.contains("expert, casual, novice, masher"),
        "{unknown:?}"
    );
}

#[test]
fn a_casual_bots_recording_plays_back_the_same() {
    let home = Home::new();
    home.write("pit.tmx", fight_map(&enemy("charger", 300)));
    let played = home.run("simulate --level pit.tmx --bot=casual --ticks 600 --record run.txt").state();
    assert_eq!(home.run("simulate --replay run.txt").state(), played);
}

#[test]
fn a_won_fight_is_named_and_all_its_enemys_health_is_accounted_for() {
    let home = Home::new();
    let (text, report) =
        playtest(&home, &fight_map(&enemy("rambler", 300)), "--bot=masher --seed 7 --seeds 2");
    let fight = &report["areas"][0]["fights"][0];
    assert_eq!(
        (&fight["title"], &fight["won"], &fight["deaths"]),
        (&json!("The Pit"), &json!(2), &json!(0.0))
    );
    for damage in [&fight["damage_by_attack"], &fight["damage_by_hero"]] {
        assert!((sum(damage) - 300.0).abs() < 0.01, "{damage}");
    }
    assert!(fight["damage_by_attack"]["sabre"].is_number() && fight["damage_by_hero"]["onimaru"].is_null());
    assert!(report["run"]["seconds"].as_f64().unwrap() < 60.0, "the wait at the end is left out");
    for words in ["pit: The Pit", "Seed 7: cleared pit, which has no ending", "Seed 8: cleared", "2 of 2"] {
        assert!(text.contains(words), "{text}");
    }
    assert_eq!(home.list("out"), ["curve.png", "deaths-pit.png", "report.json"]);
    assert_eq!(
        playtest(&home, &fight_map(&enemy("rambler", 300)), "--bot=masher --seed 7 --seeds 2").0,
        text
    );
}

#[test]
fn a_bot_gives_up_a_fight_that_it_cannot_win_and_its_deaths_are_marked() {
    let home = Home::new();
    let (text, report) =
        playtest(&home, &fight_map(&enemy("big_charger", 100_000)), "--bot=masher --seeds 1");
    assert!(text.contains("gave up after 20 deaths in pit: The Pit") && text.contains("(boss)"), "{text}");
    let area = &report["areas"][0];
    assert_eq!((&area["fights"][0]["won"], &area["fights"][0]["deaths"]), (&json!(0), &json!(20.0)));
    assert_eq!(area["death_places"].as_array().unwrap().len(), 20);

    let [x, y] = [0, 1].map(|axis| area["death_places"][19]["pos"][axis].as_f64().unwrap() as u32);
    let picture = image::open(home.path("out/deaths-pit.png")).unwrap().into_rgba8();
    // The map is at full size, inside a margin and under the heading.
    assert_eq!(picture[(x + 12, y + 48)].0, [255, 95, 77, 255]);
}

#[test]
fn with_a_guide_the_bot_has_one_try_at_each_fight() {
    let map = fight_map(&enemy("big_charger", 100_000));
    let (text, report) = playtest(&Home::new(), &map, "--bot=masher --guide novice --seeds 1");
    assert!(text.starts_with("The masher bot with the novice bot's hero, on normal"), "{text}");
    assert_eq!(report["areas"][0]["fights"][0]["deaths"], 1.0);
}

#[test]
fn a_run_that_goes_nowhere_ends_and_says_where() {
    let never = r#"<object id="4" name="plate" type="plate" x="600" y="300"><point/></object>
        <object id="5" type="door" x="400" y="0" width="16" height="344">
         <properties><property name="when" value="plate"/></properties>
        </object>
        <object id="6" type="rambler" x="560" y="100"><point/></object>"#;
    // An enemy that cannot be reached comes to the heroes, so it is the fight itself that must lie behind the door.
    let map = fight_map(never).replace(r#"x="80" y="80""#, r#"x="480" y="80""#);
    let (text, report) = playtest(&Home::new(), &map, "--seeds 1");
    assert!(
        text.contains("Seed 0: stuck in pit: The Pit, at (") && text.contains("Finished: 0 of 1"),
        "{text}"
    );
    assert_eq!(report["seeds"][0]["ending"], "stuck");
}

#[test]
fn a_playtest_writes_nothing_to_the_profile() {
    let home = Home::new();
    let run = home.run("playtest --level arena.tmx --seeds 1 --profile profile --slot 1");
    assert!(run.status == Some(0) && run.out.contains("No sealed fight or boss was met."), "{run:?}");
    assert_eq!(home.list("."), ["arena.tmx"]);
}

#[test]
fn bad_arguments_are_refused_before_any_play() {
    let home = Home::new();
    home.run("playtest --out arena.tmx").is_refused_with(&["arena.tmx", "could not be written"]);
    home.run("playtest --level nowhere").is_refused_with(&["nowhere", "forest"]);
    for arguments in ["--duel", "--replay run.txt", "--seeds 0"] {
        assert_eq!(home.run(&format!("playtest {arguments}")).status, Some(2), "{arguments}");
    }
}
