//! `settings.toml`, as edited by hand.

use crate::Home;

const RUN: &str = "simulate --level arena.tmx --ticks 5 --profile me --slot 1";

#[test]
fn a_typo_is_named_with_its_line_and_the_defaults_are_used_and_the_file_is_kept() {
    let usual = Home::new().run(RUN).state();
    let home = Home::new();
    let text = "[options.assists]\ndamage_taken = 50\nauto_frie = true\n";
    home.write("me/settings.toml", text);
    let run = home.run(RUN);
    assert!(run.err.contains("settings.toml:3") && run.err.contains("auto_frie"), "{run:?}");
    assert_eq!(run.state(), usual);
    assert_eq!(home.read("me/settings.toml"), text);
}

#[test]
#[cfg(target_os = "linux")]
fn the_users_own_settings_reach_a_headless_run_only_with_a_slot() {
    let (plain, assisted) = (Home::new(), Home::new());
    assisted
        .write(".local/share/glyphbound/settings.toml", "\u{feff}[options.assists]\r\ndamage_taken = 50\r\n");
    assert_eq!(assisted.simulate(""), plain.simulate(""));
    assert_ne!(assisted.simulate("--slot 3")["hash"], plain.simulate("--slot 3")["hash"]);
    assert_eq!(assisted.list(".local/share/glyphbound"), ["settings.toml", "slot3.json"]);
}
