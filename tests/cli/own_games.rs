//! A folder with a `cart.toml`, as the commands meet it.

use super::*;

const CAVE: &str = r#"<map orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8"><objectgroup>
 <object id="1" type="hero" x="100" y="100"/>
 <object id="2" name="boss" type="pumpkin" x="200" y="100"/>
 <object id="3" type="story" x="0" y="0" width="640" height="344"><properties>
  <property name="plays" value="ending"/><property name="when" value="boss"/></properties></object>
</objectgroup></map>"#;

fn write_game(home: &Home, folder: &str, title: &str) {
    let manifest = format!("title = '{title}'\nstart = 'cave'\n[enemies.pumpkin]\nlike = 'spitter'\n");
    home.write(&format!("{folder}/cart.toml"), manifest);
    home.write(&format!("{folder}/levels/cave.tmx"), CAVE);
    home.write(&format!("{folder}/levels/text/mine.txt"), "[plot ending]\nThe end.");
}

#[test]
fn a_game_keeps_saves_of_its_own_wherever_its_folder_is() {
    let home = Home::new();
    for (folder, title) in [("mine", "../Mine"), ("moved", "../Mine"), ("other", "Other")] {
        write_game(&home, folder, title);
    }
    let is_finished = |arguments: &str| {
        home.simulate(&format!("--profile p --slot 1 {arguments}"))["progress"]["finished"].as_bool().unwrap()
    };
    assert!(is_finished("--assets mine --bot"));
    assert_eq!(
        ["moved", "other"].map(|folder| is_finished(&format!("--assets {folder} --ticks 1"))),
        [true, false]
    );
    assert_eq!(home.list("p"), ["games"]);
    assert!(
        matches!(&home.list("p/games")[..], [mine, other] if mine.starts_with("mine-") && other.starts_with("other-"))
    );
}

#[test]
fn playtest_finishes_it_and_level_opens_a_map_that_it_does_not_lead_to() {
    let home = Home::new();
    write_game(&home, "mine", "Mine");
    let run = home.run("playtest --assets mine --seeds 1 --out report");
    assert!(run.status == Some(0) && home.read("report/report.json").contains("\"finished\""), "{run:?}");
    home.write("mine/levels/draft.tmx", ARENA);
    assert_eq!(home.simulate("--assets mine --level draft --ticks 1")["area"], "draft");
}

#[test]
fn check_passes_a_whole_game_and_reports_every_fault_of_a_broken_one() {
    let home = Home::new();
    write_game(&home, "mine", "Mine");
    assert_eq!(home.run("check mine").out, "mine: 0 errors, 0 warnings\n");
    home.write(
        "mine/cart.toml",
        "start = 'cave'\ntitel = 'A'\n[enemies.pumpkin]\nhealth = -5\nlook = 'gone'",
    );
    home.write("mine/levels/cave.tmx", CAVE.replace("\"ending\"", "\"intro\""));
    let run = home.run("check mine");
    let faults = [
        "warning: mine/cart.toml:2: `titel`",
        "error: mine/cart.toml:4: `enemies.pumpkin.health`",
        "error: mine/cart.toml:5: `enemies.pumpkin.look`",
        "has the text \"intro\"",
        "warning: mine/cart.toml: the game cannot be finished",
    ];
    assert!(run.status == Some(1) && faults.iter().all(|fault| run.err.contains(fault)), "{run:?}");
}

#[test]
fn the_tiled_project_gains_its_classes_and_villagers_and_loses_nothing() {
    let home = Home::new();
    write_game(&home, "mine", "Mine");
    let (file, export) =
        ("mine/levels/glyphbound.tiled-project", || home.run("export --project mine").status);
    assert_eq!(export(), Some(0));
    home.write(file, home.read(file).replace("\"extensions\"", "\"my scripts\""));
    home.write("mine/charset/looks.toml", "villagers.tom = { page = 'enemies/villagers', cell = [0, 0] }");
    assert_eq!(export(), Some(0));
    let project = home.read(file);
    assert_eq!(
        ["\"pumpkin\"", "\"tom\"", "\"my scripts\""].map(|name| project.matches(name).count()),
        [1; 3]
    );
    assert_eq!(home.list("mine/levels"), ["cave.tmx", "glyphbound.tiled-project", "text"]);
}
