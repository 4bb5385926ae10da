//! `settings.toml`, as edited by hand.

use crate::Home;

/// Every line, as the first release wrote them, with one value of each table changed.
pub const RELEASED: &str = include_str!("settings/version-0.1.0.toml");
const RUN: &str = "simulate --level arena.tmx --ticks 5 --profile me --slot 1";

fn state_with(settings: &str) -> serde_json::Value {
    let home = Home::new();
    home.write("me/settings.toml", settings);
    let run = home.run(RUN);
    assert_eq!(run.err, "");
    run.state()
}

#[test]
fn the_first_releases_settings_open_with_no_warning() {
    assert_eq!(state_with(RELEASED), state_with("options.assists.damage_taken = 50"));
    assert_ne!(state_with(RELEASED), state_with(""));
}

#[test]
fn a_typo_is_named_with_its_line_and_costs_only_that_value_and_the_file_is_kept() {
    let usual = state_with("[options.assists]\ndamage_taken = 50\n");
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
