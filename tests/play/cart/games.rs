//! A folder with a `start`: how it begins, what is loaded, how the bot gets through it, and how it ends.

use glyphbound::game::screens::Screen;
use glyphbound::game::screens::title::TitleItem::{self, *};
use glyphbound::game::{Opening, SaveSlots, Start};

use super::*;

fn hero() -> String {
    point("hero", [320, 172], &[])
}

fn passage(x: i32, to: &str) -> String {
    area("passage", [x, 150, 16, 48], &[("to", to)])
}

fn entry(x: i32, name: &str) -> String {
    point("entry", [x, 172], &[("name", name)])
}

fn the_end(when: &str) -> String {
    area("story", [400, 0, 200, 344], &[("plays", "ending"), ("when", when)])
}

fn one_screen(manifest: &str, objects: &[String]) -> Folder {
    let objects = [&[hero()], objects].concat();
    Folder::of(&format!("start = 'cave'\n{manifest}"))
        .with_map("cave", &[], &objects)
        .with("levels/text/a.txt", ENDING)
}

fn maps(content: &Content) -> Vec<&str> {
    let mut names: Vec<_> = content.world.levels.iter().map(|level| level.name.as_str()).collect();
    names.sort_unstable();
    names
}

fn title_menu(folder: &Folder, has_seen_credits: bool) -> Vec<TitleItem> {
    let title =
        Sitting::of(folder.content(), Opening::Title(SaveSlots { has_seen_credits, ..SaveSlots::default() }));
    let Some(Screen::Title(screen)) = title.game.screen() else { panic!("the title shows") };
    let is_mode = |item: &TitleItem| [NewGame, Unwritten, Trial, Rematch, Credits].contains(item);
    screen.menu.buttons.iter().map(|button| button.item).filter(is_mode).collect()
}

#[test]
fn it_begins_on_its_start_with_its_gifts_and_ends_with_its_own_ending_and_none_of_our_story() {
    let manifest = "give = ['flame']\n[enemies.king]\nlike = 'spitter'\nboss = true\nhealth = 150";
    let cast =
        [point("king", [500, 172], &[("name", "king")]), point("rambler", [200, 100], &[]), the_end("king")];
    let folder =
        one_screen(manifest, &[&cast[..], &[point("spell", [320, 200], &[("kind", "slash")])]].concat());
    let mut sitting = Sitting::new_game(&folder.with("levels/text/b.txt", "[bark bark.king.1]\nKing: Boo."));
    let state = sitting.state();
    assert_eq!((&state["area"], &state["hero"]["spell"]), (&"cave".into(), &"flame".into()));
    assert_eq!(state["enemies"][0]["kind"], "king");
    let (_, texts) = sitting.finish();
    let own: Vec<_> = texts.iter().filter(|id| !id.starts_with("tutorial.")).collect();
    assert_eq!(own, ["bark.king.1", "ending"]);
    assert_eq!(sitting.state()["progress"]["bosses"], 1);

    let save = sitting.game.save();
    let again = Game::new(Arc::clone(&sitting.content.world), &Start { save, ..Start::default() }).unwrap();
    assert!(again.campaign().is_some_and(|campaign| campaign.area() == "cave" && campaign.progress.finished));
}

#[test]
fn gifts_are_for_a_new_game_and_not_again_for_each_continue() {
    let sitting = Sitting::new_game(&one_screen("give = ['health:100']", &[]));
    assert_eq!(sitting.state()["hero"]["health"], 100.0);
    let edited = one_screen("give = ['health:50']", &[]).content();
    let game = Game::new(edited.world, &Start { save: sitting.game.save(), ..Start::default() }).unwrap();
    assert!(game.play().unwrap().field.party.heroes.leader().vitals().health.0 >= 100.0);
}

#[test]
fn only_the_maps_that_can_be_reached_are_loaded() {
    let place =
        |name, x| format!(r#"{{ "fileName": "{name}.tmx", "x": {x}, "y": 0, "width": 640, "height": 344 }}"#);
    let world = [place("cave", 0), place("beside", 640), place("far", 2000)].join(",");
    let folder = one_screen("", &[passage(0, "cellar:in")])
        .with_map("cellar", &[], &[entry(99, "in")])
        .with_map("beside", &[], &[])
        .with("levels/far.tmx", "<broken")
        .with("levels/draft.tmx", "<broken")
        .with("levels/mine.world", format!(r#"{{ "maps": [{world}] }}"#));
    assert_eq!(maps(&folder.content()), ["beside", "cave", "cellar"]);
}

#[test]
fn a_start_that_is_no_map_is_refused_with_the_nearest() {
    let faults = Folder::of("\nstart = 'caev'").with_map("cave", &[], &[]).faults();
    assert!(
        faults.contains("cart.toml:2: `start` is \"caev\", but levels/ has no such map; the nearest is cave"),
        "{faults}"
    );
}

#[test]
fn the_bot_goes_down_a_dead_end_and_back_and_across_an_edge() {
    let place = |name, x| {
        format!(r#"{{ "fileName": "{name}.tmx", "x": {x}, "y": 900, "width": 640, "height": 344 }}"#)
    };
    let screen = || area("lock", [0, 0, 640, 344], &[]);
    let hub = [
        screen(),
        passage(200, "closet:in"),
        entry(260, "closet"),
        passage(600, "hall:in"),
        entry(560, "hall"),
    ];
    let folder = one_screen("", &hub)
        .with_map(
            "closet",
            &[],
            &[entry(100, "in"), passage(40, "cave:closet"), point("gem", [300, 172], &[])],
        )
        .with_map("hall", &[], &[screen(), entry(100, "in"), passage(40, "cave:hall")])
        .with_map("garden", &[], &[point("sign", [300, 100], &[("says", "ending")])])
        .with(
            "levels/mine.world",
            format!(r#"{{ "maps": [{}, {}] }}"#, place("hall", 0), place("garden", 640)),
        );
    assert_eq!(Sitting::new_game(&folder).finish().0, ["cave", "closet", "cave", "hall", "garden"]);
}

#[test]
fn the_title_offers_only_the_modes_that_the_game_has() {
    assert_eq!(title_menu(&one_screen("", &[]), false), [NewGame]);
    assert_eq!(title_menu(&one_screen("", &[]), true), [NewGame, Credits]);
    assert_eq!(title_menu(&one_screen("", &[point("shrine", [99, 99], &[])]), false), [NewGame, Trial]);
    assert_eq!(
        title_menu(&Folder::of("title = 'Ours, changed'"), true),
        [NewGame, Rematch, Unwritten, Trial, Credits]
    );
}

#[test]
fn it_can_add_a_room_with_its_own_enemies_to_the_unwritten() {
    let marks =
        [("hero", 320, 300), ("exit", 200, 80), ("exit", 320, 80), ("exit", 440, 80), ("reward", 320, 172)];
    let others = [("spawn", 100, 200), ("lantern", 500, 200)];
    let mut room =
        Vec::from_iter(marks.into_iter().chain(others).map(|(class, x, y)| point(class, [x, y], &[])));
    room.push(area("lock", [0, 0, 640, 344], &[("title", "Patch")]));
    let folder =
        one_screen("[enemies.lantern]\nlike = 'turret'", &[]).with_map("unwritten/forest/patch", &[], &room);
    assert_eq!(title_menu(&folder, false), [NewGame, Unwritten]);
    let level = folder.content().world.rooms.level("forest/patch").unwrap();
    assert!(format!("{:?}", level.things).contains("lantern"));
}

#[test]
fn the_title_shows_its_title_and_author_letter_for_letter() {
    let picture = |manifest: &str| {
        Sitting::of(one_screen(manifest, &[]).content(), Opening::Title(SaveSlots::default()))
            .wait(1)
            .picture()
    };
    let titles = [
        "title = 'A b'",
        "title = 'A *b*'",
        "title = 'A {b}'",
        "title = 'A b'\nauthor = '{ $x }'",
        "title = 'A b'\ntagline = 'c'",
    ];
    let pictures = titles.map(picture);
    assert!(pictures.iter().enumerate().all(|(index, picture)| !pictures[..index].contains(picture)));
}

#[test]
fn the_digest_follows_what_changes_play_and_nothing_that_is_only_shown() {
    let digest = |top: &str, keys: &str| {
        one_screen(&format!("{top}\n[enemies.a]\nboss = true\n{keys}"), &[point("a", [9, 9], &[])])
            .content()
            .digest
    };
    let plain = digest("", "");
    assert_eq!(digest("title = 'T'", "name = 'N'\nepithet = 'E'\nlook = 'blot'\nmusic = 'kiln'"), plain);
    for (top, keys) in
        [("give = ['flame']", ""), ("", "health = 9"), ("", "bullets.count = 2"), ("", "elements.fire = 1")]
    {
        assert_ne!(digest(top, keys), plain, "{top}{keys}");
    }
}

#[test]
fn an_own_ending_replaces_ours_beside_exported_texts_which_do_not_intrude() {
    let exported = include_str!("../../../levels/text/story.txt");
    let content = one_screen("", &[]).with("levels/text/story.txt", exported).content();
    assert_eq!(content.story.get("ending").unwrap().speeches.len(), 1);
    assert!(content.world.script.get("intro").is_none());
    let changed =
        Folder::of("").with("levels/text/story.txt", exported).with("levels/text/z.txt", ENDING).content();
    assert_eq!(changed.story.get("ending").unwrap().speeches.len(), 1);
    assert!(changed.world.script.get("intro").is_some());
}
