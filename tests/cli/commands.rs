//! The commands, their flags and their exit statuses.

use image::{RgbaImage, imageops};
use serde_json::json;

use crate::Home;

fn screenshot(home: &Home, arguments: &str) -> RgbaImage {
    home.run(&format!("screenshot out.png {arguments}")).states();
    image::open(home.path("out.png")).unwrap().into_rgba8()
}

#[test]
fn with_no_replay_or_bot_a_new_campaign_stops_at_once_and_writes_nothing() {
    let home = Home::new();
    let states = home.run("simulate").states();
    assert_eq!(states.len(), 1);
    assert_eq!((&states[0]["tick"], &states[0]["area"]), (&json!(0), &json!("forest")));
    assert_eq!(home.list("."), ["arena.tmx"]);
}

#[test]
fn every_prints_on_the_way_and_the_end_once() {
    let ticks = |arguments| {
        let states = Home::new().run(arguments).states();
        states.iter().map(|state| state["tick"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(ticks("simulate --ticks 70 --every 30"), [30, 60, 70]);
    assert_eq!(ticks("simulate --ticks 60 --every 30"), [30, 60]);
}

#[test]
fn the_seed_is_zero_and_decides_the_run() {
    let hash =
        |seed| Home::new().simulate(&format!("--level forest --bot --ticks 300 {seed}"))["hash"].take();
    assert_eq!(hash(""), hash("--seed 0"));
    assert_ne!(hash(""), hash("--seed 1"));
}

#[test]
fn a_map_file_is_played_from_its_hero_with_the_gifts() {
    let state = Home::new().simulate("--level arena.tmx --give B,health:350 --give flame:3");
    assert_eq!((&state["scene"], &state["area"]), (&json!("field"), &json!("arena")));
    assert_eq!(state["hero"]["pos"], json!([100.0, 100.0]));
    assert_eq!((&state["hero"]["health"], &state["hero"]["upgrades"]), (&json!(350.0), &json!(["B"])));
    assert_eq!(state["enemies"][0]["id"], 2);
}

#[test]
fn words_and_sentences_are_given_shown_in_the_state_and_recorded() {
    let home = Home::new();
    let gifts = "--level arena.tmx --give dash+flame+twice,word:pull --give kill+frost";
    let state = home.simulate(&format!("{gifts} --bot=masher --ticks 120 --record run.txt"));
    assert_eq!(state["words"], json!(["pull"]));
    assert_eq!(state["sentences"], json!([["dash", "flame", "twice"], ["kill", "frost"]]));
    assert_eq!(home.simulate("--replay run.txt")["hash"], state["hash"]);
}

#[test]
fn a_bad_word_or_sentence_is_explained_on_the_command_line_and_in_a_replay() {
    let home = Home::new();
    for (gifts, reason) in [
        ("word:cake", "`cake` is not a word: the when words are dash, switch"),
        ("dash+flam", "`flam` is not a word"),
        ("flame+dash", "`flame` is a then word, where a when word belongs"),
        ("dash+", "write a when word, a then word and up to two how words"),
        ("dash+flame+twice+wide+and", "up to two how words"),
        ("dash+flame+seeking", "`seeking` cannot be placed on `flame`"),
        ("dash+flame+wide+wide", "`wide` is one tile"),
        ("dash+flame,dash+frost", "`dash` is one tile"),
        ("dash+flame,kill+frost,hurt+bolt,cast+push,cut+pull", "room for 4 sentences"),
    ] {
        let run = home.run(&format!("simulate --give {gifts}"));
        // Each of several gifts may be good usage, and the fault only in their being together.
        let status = if gifts.contains(',') { 1 } else { 2 };
        assert!(
            run.status == Some(status) && run.out.is_empty() && run.err.contains(reason),
            "{gifts}: {run:?}"
        );
        home.write("bad.txt", format!("seed 1\ngive {gifts}\n10\n"));
        home.run("simulate --replay bad.txt").is_refused_with(&["bad.txt", reason]);
    }
}

#[test]
fn bad_usage_exits_with_2() {
    let home = Home::new();
    for arguments in [
        "dance",
        "screenshot",
        "simulate --ticks soon",
        "simulate --every 0",
        "simulate --slot 4",
        "simulate --give cake",
        "simulate --bot --replay a.txt",
        "simulate --duel --level forest",
        "screenshot out.png --scale 0",
    ] {
        let run = home.run(arguments);
        assert!(run.status == Some(2) && run.out.is_empty() && !run.err.is_empty(), "{arguments}: {run:?}");
    }
}

#[test]
fn a_forgotten_equals_sign_or_another_formats_name_is_explained_and_writes_nothing() {
    let home = Home::new();
    for (arguments, advice) in [
        ("screenshot --crt arcade", "--crt=arcade"),
        ("screenshot out.png --bot Casual --ticks 1", "--bot=casual"),
        ("--crt amber", "--crt=amber"),
        ("screenshot out.gif", "only .png"),
        ("crt in.png out.JPG", "only .png"),
        ("clip out.png --ticks 5", "only .gif"),
    ] {
        let run = home.run(arguments);
        assert!(run.status == Some(2) && run.err.contains(advice), "{arguments}: {run:?}");
    }
    assert_eq!(home.list("."), ["arena.tmx"]);
}

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let home = Home::new();
    home.run("new game");
    home.run("pack game game.png");
    home.run("simulate --assets game.png --ticks 5 --record run.txt");
    let files = || ["game.png", "run.txt", "arena.tmx"].map(|name| std::fs::read(home.path(name)).unwrap());
    let before = files();
    for (arguments, what) in [
        ("screenshot ./game.png --assets game.png", "cartridge"),
        ("screenshot game.png --replay run.txt", "cartridge"),
        ("simulate --assets game.png --record game.png", "cartridge"),
        ("clip run.txt --replay run.txt", "replay"),
        ("simulate --level arena.tmx --record arena.tmx", "map"),
        ("crt game.png game/../game.png", "source"),
    ] {
        home.run(arguments).is_refused_with(&["overwrite", what]);
    }
    assert!(files() == before);
}

#[test]
fn a_picture_warns_of_a_profile_that_is_not_there() {
    let run = Home::new().run("screenshot out.png --level arena.tmx --profile typo");
    assert!(run.status == Some(0) && run.err.contains("typo: there is no such profile"), "{run:?}");
}

#[test]
fn a_bot_is_named_in_any_letter_case() {
    let state = |bot| Home::new().simulate(&format!("--level yard --bot={bot} --ticks 200"));
    assert_eq!(state("Casual"), state("casual"));
}

#[test]
fn bad_input_exits_with_1_and_names_the_file() {
    let home = Home::new();
    home.run("simulate --level moon").is_refused_with(&["moon", "forest"]);
    home.run("simulate --level gone.tmx").is_refused_with(&["gone.tmx"]);
    home.run("simulate --replay gone.txt").is_refused_with(&["gone.txt"]);
    home.run("simulate --assets gone").is_refused_with(&["gone"]);
    home.run("check gone").is_refused_with(&["gone", "no such folder"]);
    home.run("simulate --record gone/run.txt").is_refused_with(&["gone/run.txt"]);
    home.run("simulate --profile arena.tmx").is_refused_with(&["arena.tmx", "folder"]);
    home.run("screenshot gone/out.png").is_refused_with(&["gone/out.png"]);
    home.run("crt arena.tmx out.png").is_refused_with(&["arena.tmx"]);
}

#[test]
fn an_assets_folder_that_would_change_nothing_is_warned_of() {
    let home = Home::new();
    home.write("mine/charset/palette.gpl", "");
    assert!(home.run("simulate --assets mine/charset").err.starts_with("warning: mine/charset: there is no"));
    assert_eq!(home.run("simulate --assets mine").err, "");
    home.run("check mine/charset").is_refused_with(&["mine/charset", "levels/"]);
}

#[test]
fn text_is_the_same_in_utf_16_and_with_any_line_ends() {
    let home = Home::new();
    let frame = |story: &[u8]| {
        home.write("mine/levels/text/story.txt", story);
        screenshot(&home, "--assets mine --ticks 100")
    };
    let story = "[plot intro]\nElder: It\u{2019}s a caf\u{e9}.\n";
    let utf_16: Vec<u8> = format!("\u{feff}{story}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = frame(story.as_bytes());
    assert!(frame(&utf_16) == plain && frame(story.replace('\n', "\r").as_bytes()) == plain);
    assert!(frame(b"[plot intro]\nElder: It's a cafe.\n") != plain);
}

#[test]
#[cfg(target_os = "linux")]
fn play_with_no_display_says_so() {
    Home::new().run("").is_refused_with(&["no display"]);
    Home::new().run("play --level arena.tmx").is_refused_with(&["no display"]);
}

#[test]
fn a_reader_that_stops_listening_is_no_failure() {
    let run =
        Home::new().shell(r#"{ "$G" simulate --ticks 9000 --every 1; echo "status $?" >&2; } | head -n 1"#);
    assert!(run.err.ends_with("status 0\n") && run.state()["tick"] == 1, "{run:?}");
}

#[test]
fn a_screenshot_is_the_viewport_scaled_by_whole_pixels() {
    let home = Home::new();
    let plain = screenshot(&home, "--level forest --ticks 30");
    assert_eq!(plain.dimensions(), (640, 360));
    let doubled = screenshot(&home, "--level forest --ticks 30 --scale 2");
    assert!(doubled == RgbaImage::from_fn(1280, 720, |x, y| plain[(x / 2, y / 2)]));
}

#[test]
fn a_tube_its_knobs_and_a_size_come_from_the_flags_or_the_profile() {
    let home = Home::new();
    let crt = |flags: &str| {
        home.run(&format!("crt in.png tube.png --size 480x200 {flags}")).states();
        image::open(home.path("tube.png")).unwrap().into_rgba8()
    };
    let source = image::RgbaImage::from_fn(64, 36, |x, y| image::Rgba([x as u8 * 4, y as u8 * 7, 120, 255]));
    source.save(home.path("in.png")).unwrap();
    home.write(
        "me/settings.toml",
        "[options]\ntube = \"arcade\"\n[crt]\nglow = 1\n[crt.arcade]\ncurvature = 0\n",
    );
    let flat_arcade = crt("--crt=Arcade --knob curvature=0");
    assert_eq!((flat_arcade.dimensions(), flat_arcade[(20, 100)].0), ((480, 200), [0, 0, 0, 255]));
    assert!(flat_arcade != crt("--crt=arcade") && flat_arcade == crt("--profile me"));
    assert!(crt("--knob glow=1") != crt("") && crt("--knob glow=1") == crt("--profile me --crt=monitor"));
    for (flags, cause) in [
        ("--crt=plasma", "television"),
        ("--knob glwo=1", "scanlines, grille"),
        ("--knob glow=1.5", "from 0 to 1"),
        ("--knob glow", "scanlines=0.5"),
        ("--size 1600", "1600x900"),
        ("--size 0x900", "1600x900"),
        ("--size 9000x9000", "8192x4320"),
        ("--size 16x9 --scale 2", "--scale"),
    ] {
        let run = home.run(&format!("crt in.png tube.png {flags}"));
        assert!(run.status == Some(2) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_screenshot_on_amber_has_the_afterglow_that_a_lone_picture_cannot() {
    let (home, walk) = (Home::new(), "--level yard --replay walk.txt");
    home.write("walk.txt", "60 right\n");
    screenshot(&home, walk);
    home.run("crt out.png lone.png --crt=amber --scale 1").states();
    let lone = image::open(home.path("lone.png")).unwrap().into_rgba8();
    let played = screenshot(&home, &format!("{walk} --crt=amber --scale 1"));
    let gains = || played.iter().zip(lone.iter()).map(|(&played, &lone)| i32::from(played) - i32::from(lone));
    assert!(gains().min() >= Some(-2) && gains().max() > Some(40));
}

#[test]
fn the_crt_flag_and_the_crt_command_agree_at_three_times_the_size() {
    let home = Home::new();
    screenshot(&home, "--level forest");
    home.run("crt out.png tube.png").states();
    let tube = image::open(home.path("tube.png")).unwrap().into_rgba8();
    assert_eq!(tube.dimensions(), (1920, 1080));
    assert!(tube == screenshot(&home, "--level forest --crt"));
}

#[test]
fn a_bare_board_has_the_map_at_row_16_and_no_sprites() {
    let home = Home::new();
    let state = home.simulate("--level forest --ticks 60");
    let [x, y] = [0, 1].map(|axis| state["viewport"][axis].as_u64().unwrap() as u32);
    let board = screenshot(&home, "--level forest --ticks 60 --board --bare");
    assert_eq!(board.dimensions(), (4000, 2016));
    let on_board = imageops::crop_imm(&board, x, y + 16, 640, 344).to_image();
    let in_view = |flag| {
        let picture = screenshot(&home, &format!("--level forest --ticks 60 {flag}"));
        imageops::crop_imm(&picture, 0, 16, 640, 344).to_image()
    };
    assert!(on_board == in_view("--bare"));
    assert!(on_board != in_view(""));
}

#[test]
fn exported_files_pass_the_check_and_edits_outlive_another_export() {
    let home = Home::new();
    assert_eq!(home.run("export mine").status, Some(0));
    assert_eq!(home.run("check mine").status, Some(0));
    home.write("mine/levels/forest.tmx", "<map");
    assert_eq!(home.run("export mine").status, Some(0));
    let check = home.run("check mine");
    assert!(check.status == Some(1) && check.err.contains("forest.tmx"), "{check:?}");
}

#[test]
fn an_exported_sheet_shows_when_it_is_repainted() {
    let (home, paint) = (Home::new(), image::Rgba([250, 2, 251, 255]));
    home.run("export mine");
    let shows_paint =
        || screenshot(&home, "--assets mine --level forest --board --bare").pixels().any(|&at| at == paint);
    assert!(!shows_paint());
    let sheet = home.path("mine/charset/level/forest/trees.png");
    let (width, height) = image::image_dimensions(&sheet).unwrap();
    RgbaImage::from_pixel(width, height, paint).save(&sheet).unwrap();
    assert!(shows_paint());
    assert_eq!(home.run("check mine").out, "mine: 0 errors, 0 warnings\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_that_does_not_fit_the_disk_is_an_error() {
    Home::new().run("screenshot /dev/full --crt").is_refused_with(&["/dev/full", "could not be written"]);
}

#[test]
fn a_bare_picture_has_scenery_where_the_status_bar_was_even_at_the_top_of_a_map() {
    let home = Home::new();
    for start in ["--level dungeon", "--unwritten --seed 3"] {
        let picture = screenshot(&home, &format!("{start} --ticks 60 --bare"));
        for row in 0..16 {
            let colours: std::collections::BTreeSet<_> = (0..640).map(|x| picture[(x, row)].0).collect();
            assert!(colours.len() > 2, "row {row} of {start} is blank");
        }
    }
}
