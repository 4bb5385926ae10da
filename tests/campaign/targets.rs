//! The manual's table of targets, from the reports of the real `playtest`. Each test prints its row's figures.

#![expect(clippy::disallowed_methods, reason = "it writes edited maps for the command to play")]

use std::ops::RangeInclusive;

use serde_json::Value;
use tempfile::TempDir;

use crate::{AREAS, playtest};

const SECRET_SPELLS: [&str; 4] = ["hex", "decoy", "shield", "bounce"];

/// The targets are for the means of this many seeds.
const ALL_SEEDS: u32 = 20;

/// Whether a mean meets its target. One seed's deaths run from none to three times the mean, so the mean of a few
/// seeds may stray by half as much again.
fn is_within(target: RangeInclusive<f64>, mean: f64, seeds: u32) -> bool {
    let stray = if seeds < ALL_SEEDS { 1.5 } else { 1.0 };
    (target.start() / stray..=target.end() * stray).contains(&mean)
}

struct Report(Value);

impl Report {
    fn of(arguments: &str, seeds: u32) -> Self {
        Self(playtest::report(arguments, seeds))
    }

    #[track_caller]
    fn always_finishes(&self) -> &Self {
        for seed in list(&self.0["seeds"]) {
            assert_eq!(seed["ending"], "finished", "seed {} at {}", seed["seed"], seed["last_place"]);
        }
        self
    }

    fn deaths(&self) -> f64 {
        number(&self.0["run"]["deaths"])
    }

    fn fights(&self) -> impl Iterator<Item = &Value> {
        list(&self.0["areas"]).iter().flat_map(|area| list(&area["fights"]))
    }

    fn fights_after_the_forest(&self) -> impl Iterator<Item = &Value> {
        self.fights().filter(|fight| fight["area"] != "forest")
    }

    fn bosses(&self) -> impl Iterator<Item = &Value> {
        self.fights().filter(|fight| fight["is_boss"] == true)
    }

    /// Each name's share of the whole run's damage, in `damage_by_hero` or `damage_by_attack`, the largest first.
    fn shares(&self, table: &str) -> Vec<(&str, f64)> {
        let amounts = self.0["run"][table].as_object().unwrap();
        let whole: f64 = amounts.values().map(number).sum();
        let mut shares: Vec<_> =
            amounts.iter().map(|(name, amount)| (name.as_str(), number(amount) / whole)).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn total<'a>(fights: impl Iterator<Item = &'a Value>, figure: &str) -> f64 {
    fights.map(|fight| number(&fight[figure])).sum()
}

fn casual_on_normal(seeds: u32) {
    let report = Report::of("--bot=casual", seeds);
    let worst = report.fights().map(|fight| number(&fight["deaths"])).fold(0.0, f64::max);
    let costs: Vec<_> =
        list(&report.0["areas"]).iter().map(|area| number(&area["health_lost_a_fight"])).collect();
    let minutes: Vec<_> = report.bosses().map(|boss| number(&boss["seconds"]) / 60.0).collect();
    println!(
        "casual: {:.1} deaths, {worst:.1} in the worst fight; health a fight {costs:.0?}; bosses {minutes:.1?} min",
        report.deaths()
    );
    assert!(is_within(5.0..=20.0, report.always_finishes().deaths(), seeds));
    assert!(is_within(0.0..=3.0, worst, seeds));
    let rises = |earlier: &f64, later: &f64| is_within(earlier.next_up()..=f64::INFINITY, *later, seeds);
    assert!(costs.len() == AREAS.len() && costs.is_sorted_by(rises));
    assert!(minutes.len() == 4 && minutes.iter().all(|&minutes| is_within(1.5..=4.0, minutes, seeds)));
}

fn novice_on_story(seeds: u32) {
    let report = Report::of("--bot=novice --difficulty=story", seeds);
    println!("novice, story: {:.1} deaths", report.deaths());
    assert!(is_within(0.0..=10.0_f64.next_down(), report.always_finishes().deaths(), seeds));
}

fn expert_on_hard(seeds: u32) {
    let report = Report::of("--bot=expert --difficulty=hard", seeds);
    println!("expert, hard: {:.1} deaths", report.deaths());
    report.always_finishes();
}

fn masher_at_each_fight(seeds: u32) {
    let report = Report::of("--bot=masher --guide=casual", seeds);
    let later = || report.fights_after_the_forest().filter(|fight| fight["is_boss"] == false);
    let [first_two, won, tries, bosses] = [
        total(report.fights().take(2), "won"),
        total(later(), "won"),
        total(later(), "reached"),
        total(report.bosses(), "won"),
    ];
    println!(
        "masher: wins {first_two} of the first two, {won} of {tries} after the forest, and {bosses} bosses"
    );
    report.always_finishes();
    assert!(first_two == f64::from(2 * seeds) && won <= tries / 4.0 && bosses == 0.0);
}

fn standing_still_at_each_fight(seeds: u32) {
    let report = Report::of("--bot=statue --guide=casual", seeds);
    let [won, tries] = ["won", "reached"].map(|figure| total(report.fights_after_the_forest(), figure));
    println!("statue: wins {won} of {tries} after the forest");
    report.always_finishes();
    assert_eq!(won, 0.0);
}

/// A folder of the campaign's maps, with Blast in the place of each secret spell, since a bot can tread on one.
fn without_secret_spells() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    for file in AREAS.map(|area| format!("levels/{area}.tmx")) {
        let kind = |spell| format!(r#"name="kind" value="{spell}""#);
        let map = std::fs::read_to_string(&file).unwrap();
        let map = SECRET_SPELLS.iter().fold(map, |map, spell| map.replace(&kind(*spell), &kind("blast")));
        std::fs::write(folder.path().join(file), map).unwrap();
    }
    folder
}

fn expert_with_both_heroes_and_with_one(seeds: u32) {
    let maps = without_secret_spells();
    let expert = format!("--bot=expert --assets={}", maps.path().display());
    let report = Report::of(&expert, seeds);
    let (heroes, attacks) = (report.shares("damage_by_hero"), report.shares("damage_by_attack"));
    println!("expert: {heroes:.2?}, chiefly {:.2?}", &attacks[..3]);
    let slowings = ["fang", "onimaru"].map(|hero| {
        let held = Report::of(&format!("{expert} --only={hero}"), seeds);
        // One that gives up is held only to the fights that it got to.
        let has_met = |fight: &&Value| held.fights().any(|met| met["title"] == fight["title"]);
        total(held.fights_after_the_forest(), "seconds")
            / total(report.fights_after_the_forest().filter(has_met), "seconds")
    });
    println!("expert: held to Fang and to Onimaru, its fights take {slowings:.2?} times as long");
    report.always_finishes();
    assert!(attacks.iter().all(|(attack, share)| *share <= 0.35 && !SECRET_SPELLS.contains(attack)));
    assert!(heroes.len() == 2 && heroes.iter().all(|(_, share)| *share >= 0.3));
    assert!(slowings.iter().all(|&slowing| slowing >= 1.3));
}

#[test]
#[ignore = "`make campaign` plays these"]
fn two_casual_bots_die_between_half_and_twice_as_often_as_one() {
    let [one, two] =
        [1, 2].map(|players| Report::of(&format!("--bot=casual --players={players}"), ALL_SEEDS));
    println!("casual: {:.1} deaths for one, and {:.1} for two", one.deaths(), two.deaths());
    two.always_finishes();
    assert!(is_within(0.5..=2.0, two.deaths() / one.deaths(), ALL_SEEDS));
}

/// Makes two tests of each row: one over a few seeds, and one over all twenty.
macro_rules! rows {
    ($($row:ident: $few:literal,)*) => {$(
        mod $row {
            #[test]
            fn meets_its_target_on_a_few_seeds() {
                super::$row($few);
            }

            #[test]
            #[ignore = "`make campaign` plays these"]
            fn meets_its_target_on_twenty_seeds() {
                super::$row(super::ALL_SEEDS);
            }
        }
    )*};
}

rows! {
    casual_on_normal: 4,
    novice_on_story: 2,
    expert_on_hard: 2,
    masher_at_each_fight: 2,
    standing_still_at_each_fight: 2,
    expert_with_both_heroes_and_with_one: 2,
}
