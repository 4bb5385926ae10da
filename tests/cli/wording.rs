//! Words are no part of play: they can be rewritten, and set in other letters, and a recording still holds.

use std::fs;

use crate::Home;

/// Makes every speech, title and card of a text file longer, and renames every speaker. A bark fills its one line.
fn reworded(source: &str) -> String {
    let mut is_bark = false;
    let mut reword = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [kind, _] if kind.starts_with('[') => {
            is_bark = kind == "[bark";
            line.to_owned()
        }
        [">", "title", ..] => "> title A title of quite another length".to_owned(),
        [">", "card", seconds, ..] => format!("> card {seconds} Other words"),
        _ if line.is_empty() || line.starts_with(['#', '[', '>']) => line.to_owned(),
        _ if is_bark => format!("Someone: {}and on.", "and on, ".repeat(5)),
        _ => {
            format!("Someone: {} Then it went on, {}and stopped.", line.to_lowercase(), "and on, ".repeat(30))
        }
    };
    source.lines().map(|line| reword(line.trim()) + "\n").collect()
}

/// Gives each place, waystone and goal of a map a title that no other has.
fn retitled(map: &str) -> String {
    const TITLE: &str = r#"name="title" value=""#;
    let mut parts = map.split(TITLE);
    let head = parts.next().unwrap().to_owned();
    parts.enumerate().fold(head, |map, (number, rest)| format!("{map}{TITLE}Number {number}, once {rest}"))
}

#[test]
fn a_recording_of_the_whole_campaign_gives_the_same_hashes_after_every_word_has_changed() {
    let home = Home::new();
    let recorded = home.run("simulate --bot --every 5000 --record run.txt").states();
    assert_eq!(recorded.last().unwrap()["progress"]["finished"], true);

    assert_eq!(home.run("export mine").status, Some(0));
    let rewrite = |folder: &str, extension: &str, edit: fn(&str) -> String| {
        for name in home.list(folder).iter().filter(|name| name.ends_with(extension)) {
            let file = format!("{folder}/{name}");
            let (old, new) = (home.read(&file), edit(&home.read(&file)));
            assert!(new.len() > old.len(), "{file}");
            home.write(&file, new);
        }
    };
    rewrite("mine/levels/text", ".txt", reworded);
    rewrite("mine/levels", ".tmx", retitled);
    let again = home.run("simulate --replay run.txt --assets mine --every 5000");
    assert!(again.states() == recorded && !again.err.contains("run.txt"), "{}", again.err);
}

#[test]
fn a_recording_warns_once_a_speech_is_added_or_timed_differently() {
    let home = Home::new();
    let write = |plot: &str| home.write("mine/levels/text/mine.txt", format!("[plot mine]\n{plot}\n"));
    write("> timed 1\nOne.");
    home.simulate("--assets mine --level arena.tmx --ticks 5 --record run.txt");
    for (plot, warns) in
        [("> timed 1\nUno.", false), ("> timed 2\nOne.", true), ("> timed 1\nOne.\nTwo.", true)]
    {
        write(plot);
        assert_eq!(
            home.run("simulate --replay run.txt").err.contains("other maps, speeches"),
            warns,
            "{plot}"
        );
    }
}

#[test]
fn a_further_page_of_the_font_draws_the_letters_that_the_looks_file_gives_it() {
    let home = Home::new();
    let frame = |speech: &str| {
        home.write("mine/levels/text/story.txt", format!("[plot intro]\n{speech}\n"));
        let run = home.run("screenshot out.png --assets mine --ticks 30");
        assert_eq!(run.status, Some(0), "{run:?}");
        (fs::read(home.path("out.png")).unwrap(), run.err)
    };
    let (plain, _) = frame("Elder: A cafB");
    let (boxed, warnings) = frame("Elder: λ café");
    assert!(boxed != plain && warnings.contains("U+03BB"), "{warnings}");

    // On a copy of the first page, these two cells hold `A` and `B`.
    home.write("mine/charset/enemies/font-2.png", include_bytes!("../../charset/enemies/font.png"));
    let more = r#"more = [{ page = "enemies/font-2", cell = [1, 2], letters = "λé" }]"#;
    home.write("mine/charset/looks.toml", format!("[font]\n{more}\n"));
    let (drawn, warnings) = frame("Elder: λ café");
    assert!(drawn == plain && warnings.is_empty(), "{warnings}");
}

#[test]
fn a_menus_letters_that_the_font_lacks_are_boxes_and_check_says_so() {
    let home = Home::new();
    home.write("title.txt", "start title\n1\n");
    let title = |quit: &str| {
        home.write("mine/levels/text/mine.ftl", format!("quit = {quit}\n"));
        home.run("screenshot out.png --assets mine --replay title.txt");
        fs::read(home.path("out.png")).unwrap()
    };
    assert!(title("□□") == title("終了"));
    assert!(home.run("check mine").err.contains("`quit`: the font has no glyph for `終`"));
}

#[test]
fn a_tip_that_the_first_release_exported_as_a_tutorial_is_no_fault_of_the_built_in_spanish() {
    let home = Home::new();
    let exported = include_str!("../../levels/text/tutorials.txt").replace("[tip ", "[tutorial ");
    home.write("mine/levels/text/tutorials.txt", exported);
    let check = home.run("check mine");
    assert_eq!((check.out.as_str(), check.err.as_str()), ("mine: 0 errors, 0 warnings\n", ""));
}
