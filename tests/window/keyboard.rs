//! Play by keyboard and mouse, and what is kept of it.

use crate::desk::{Desk, IN_ARENA, MARK};

#[test]
fn arrows_and_wasd_move_the_hero_on_screen() {
    let desk = Desk::playing(IN_ARENA);
    let start = desk.hero(MARK);
    assert!(start.distance((100.0, 116.0).into()) < 10.0, "{start}");
    desk.walk("Right", |at| at.x > start.x + 40.0 && (at.y - start.y).abs() < 4.0);
    desk.walk("s", |at| at.y > start.y + 40.0);
}

#[test]
fn a_recording_made_in_the_window_gives_the_same_hash_in_simulate() {
    let mut desk = Desk::playing("--level forest");
    let start = desk.hero(MARK);
    desk.walk("d", |at| at.x > start.x + 8.0);
    desk.press("z x Shift_L");
    desk.until_file_has("run.txt", "skill2");
    desk.quit();
    let (state, warnings) = desk.replayed();
    let recording = desk.read("run.txt");
    assert_eq!(recording.lines().last(), Some(&*format!("hash {}", state["hash"].as_str().unwrap())));
    assert!(recording.contains(" attack") && !warnings.contains("run.txt"), "{warnings}");
}

#[test]
fn a_game_begun_on_the_title_is_saved_and_continued_and_replays() {
    let mut desk = Desk::playing("");
    // The first key does nothing but wake the title, should it have dozed off.
    desk.choose("e Return Down Return Escape");
    desk.until_scene("tutorial");
    desk.until("the end of the tutorial", || {
        desk.choose("Return");
        (desk.replayed().0["scene"] == "field").then_some(())
    });
    desk.quit();
    desk.until_file_has("me/slot2.json", "forest");

    desk.play("");
    desk.choose("e Return Return");
    desk.until_file_has("run.txt", "\nsave {");
    desk.quit();
    std::fs::remove_dir_all(desk.path("me")).unwrap();
    let hash = desk.replayed().0["hash"].take();
    assert!(desk.read("run.txt").ends_with(&format!("hash {}\n", hash.as_str().unwrap())));
}

#[test]
fn either_key_rebound_in_the_menu_works_in_the_next_run() {
    let mut desk = Desk::playing(IN_ARENA);
    // Pause, Options, Controls, and the first row, which is Up.
    desk.choose("Escape Up Up Return Up Up Up Up Up Up Up Up Return Return");
    desk.press("p");
    desk.until_file_has("me/settings.toml", r#"up = ["P", "W"]"#);
    desk.choose("Right Return");
    desk.press("b");
    desk.until_file_has("me/settings.toml", r#"up = ["P", "B"]"#);
    desk.kill();

    desk.play(IN_ARENA);
    desk.walk("p", |at| at.y < 100.0);
    desk.walk("s", |at| at.y > 140.0);
    desk.walk("b", |at| at.y < 100.0);
}

#[test]
fn the_mouse_picks_from_a_menu_in_a_scaled_window() {
    let desk = Desk::playing("");
    desk.xdotool("windowsize --sync WINDOW 1300 720");
    desk.see("a border", |frame| frame.width() == 1300 && frame[(9, 360)] != frame[(10, 360)]);
    // New game is at (320, 222) of the viewport, and then so is the third slot.
    desk.choose("e");
    desk.xdotool("mousemove --window WINDOW 650 444 click 1");
    desk.until_file_has("run.txt", "click pointer=320,222");
    desk.xdotool("click 1");
    desk.until_file_has("run.txt", "start campaign");
}

#[test]
fn changing_an_option_changes_that_line_of_the_settings_as_they_now_are() {
    let mut desk = Desk::new();
    desk.write("me/settings.toml", "[options]\nmusci = 3\n");
    desk.play(&format!("{IN_ARENA} --crt"));
    desk.until_file_has("log", "settings.toml:2");
    let edited = "# Mine\n[options]\nmusci = 3\nmusic = 70 # loud\neffects = 10\n";
    desk.write("me/settings.toml", edited);
    desk.choose("Escape Up Up Return Left Escape Escape");
    desk.quit();
    assert_eq!(desk.read("me/settings.toml"), edited.replace("70", "60"));
}

#[test]
fn prompts_name_keys_as_the_keyboards_layout_does() {
    let controls = |layout: &str, settings: &str| {
        let mut desk = Desk::new();
        assert!(desk.command(&format!("setxkbmap {layout}")).status().unwrap().success());
        desk.write("me/settings.toml", settings);
        desk.play(IN_ARENA);
        desk.choose("Escape Up Up Return Up Up Up Up Up Return");
        desk.let_run(150);
        image::imageops::crop_imm(&desk.capture().unwrap(), 240, 58, 190, 250).to_image()
    };
    // These are the US keys that have the French keyboard's labels.
    let relabelled =
        "[keys]\nleft = [\"Left\", \"Q\"]\nattack = [\"W\", \"J\"]\nquick = [\"A\"]\nmap = [\"Comma\"]\n";
    assert!(controls("fr", "") == controls("us", relabelled));
}
