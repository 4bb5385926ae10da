//! What `cart.toml` may say, and what is said of one that is wrong.

use glyphbound::assets::Manifest;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::Folder;
use crate::arena::{Arena, at};

const FULL: &str = r#"title = "Pumpkin Night"
author = "A. Name"
tagline = "Boo."
start = "cave"
id = "pumpkin-night"
give = ["flame:2", "dash+flame"]
[enemies.pumpkin]
like = "spitter"
name = "Pumpkin"
look = "rambler"
health = 120
weight = 2.5
size = 20
damage = { touch = 20, blow = 60, bullet = 35 }
experience = 7
elements = { fire = "immune", water = 60, shock = { harm = 40, stun = 2.5 }, frost = "usual" }
bullets = { look = "ember", count = 5, spread = 15, speed = 120 }
[enemies.king]
like = "charger"
boss = true
epithet = "Who would not be pie"
speed = 50
damage = 90
music = "kiln"
bullets = { count = [3, 5, 7] }
"#;

fn parse(text: &str) -> (Manifest, Vec<String>) {
    let (manifest, problems) = Manifest::parse("cart.toml", text);
    (manifest, problems.iter().map(|problem| format!("{:?} {problem}", problem.severity)).collect())
}

#[test]
fn every_key_is_optional_and_a_full_file_has_no_fault() {
    assert_eq!([parse("").1, parse(FULL).1, parse("[enemies.bare]").1], [[""; 0]; 3]);
    assert_eq!(parse("").0.game_id(), None);
}

#[test]
fn a_byte_order_mark_crlf_and_letter_case_change_nothing() {
    let typed =
        "\u{feff}Title = 'Mine'\r\nSTART = 'levels/Cave.TMX'\r\n[Enemies.Pumpkin]\r\nLike = 'Spitter'\r\n";
    let [typed, clean] = [typed, "title = 'Mine'\nstart = 'cave'\n[enemies.pumpkin]\nlike = 'spitter'\n"]
        .map(|text| {
            let content =
                Folder::of(text).with_map("cave", &[], &[super::point("PUMPKIN", [9, 9], &[])]).content();
            (
                content.manifest.game_id(),
                content.manifest.classes.clone(),
                content.world.levels.clone(),
                content.world.premise.clone(),
            )
        });
    assert_eq!(typed, clean);
}

#[test]
fn an_unknown_key_is_a_warning_that_names_the_nearest() {
    let (manifest, problems) = parse("titel = 'A'\n[enemies.a]\nhelth = 3\nbullets.cuont = 2");
    assert_eq!(
        problems,
        [
            "Warning cart.toml:1: `titel` is an unknown key: the nearest is title",
            "Warning cart.toml:3: `enemies.a.helth` is an unknown key: the nearest is health",
            "Warning cart.toml:4: `enemies.a.bullets.cuont` is an unknown key: the nearest is count",
        ]
    );
    assert_eq!(manifest.classes.len(), 1);
}

#[test]
fn an_absurd_value_is_refused_by_name_on_its_line() {
    let long = format!("title = '{}'", "é".repeat(41));
    let top = [
        (long.as_str(), "`title` has 41 characters"),
        ("title = \"a\\u001b[2J\"", "`title` must be one line"),
        ("author = 3", "`author` is wrong"),
        ("id = '../../etc'", "`id` must be 8 to 64"),
        ("id = 'con'", "`id` must be 8 to 64"),
        ("give = ['flam']", "`flam` is nothing to give"),
        ("give = ['dash+flame', 'dash+frost']", "cannot be given too"),
        ("enemies = 3", "`enemies` must be a table"),
        ("enemies.door = {}", "`enemies.door` is a built-in class"),
        ("enemies = { a = {}, A = {} }", "has the name of another row"),
        ("enemies.'' = {}", "a name is 1 to 48 bytes"),
        ("title = ", ""),
    ];
    let of_class = [
        (
            "like = 'spiter'",
            "like` is \"spiter\", but no built-in enemy has that name; the nearest is spitter",
        ),
        ("health = 0", "health` is 0, but must be from 1 to 1000000"),
        ("health = nan", "health` is NaN"),
        ("speed = inf", "speed` is inf"),
        ("weight = 0", "weight` is 0"),
        ("size = 5000", "size` is 5000"),
        ("damage = -1", "damage` is -1"),
        ("damage.blow = 1e9", "damage.blow` is"),
        ("experience = 1e30", "experience` is"),
        ("elements.fire = 'yes'", "elements.fire` must be"),
        ("elements.fire.stun = 99", "elements.fire.stun` is 99"),
        ("bullets.count = 0", "bullets.count` is 0"),
        ("bullets.count = [1, 2]", "bullets.count` must be one number or 3"),
        ("bullets.spread = 181", "bullets.spread` is 181"),
        ("bullets.speed = 0", "bullets.speed` is 0"),
        ("like = 'flyer', bullets = {}", "bullets` cannot be fired"),
        ("like = 'kiln', boss = false", "boss` cannot be false"),
    ];
    let of_class =
        of_class.map(|(keys, fault)| (format!("enemies.a = {{ {keys} }}"), format!("`enemies.a.{fault}")));
    for (line, fault) in
        top.map(|(line, fault)| (line.to_owned(), fault.to_owned())).into_iter().chain(of_class)
    {
        let problems = parse(&format!("\n{line}")).1;
        let is_it = |problem: &String| problem.starts_with("Error cart.toml:2: ") && problem.contains(&fault);
        assert!(matches!(&problems[..], [problem] if is_it(problem)), "{line}: {problems:?}");
    }
}

#[test]
fn too_many_classes_or_bytes_are_refused_once() {
    let classes: String = (0..5000).map(|number| format!("[enemies.a{number}]\n")).collect();
    assert!(matches!(&parse(&classes).1[..], [problem] if problem.contains("over the limit of 256 rows")));
    assert!(
        Folder::of(&"#".repeat(300_000)).faults().contains("cart.toml: the file is over the limit of 256 KB")
    );
}

#[test]
fn a_games_id_outlasts_edits_and_is_no_other_games() {
    let id = |text: &str| parse(&format!("start = 'a'\n{text}")).0.game_id().unwrap();
    let mine = id("title = 'Pumpkin Night'\nauthor = 'A'");
    assert!(mine.starts_with("pumpkin-night-"));
    assert_eq!(id("title = 'Pumpkin Night'\nauthor = 'A'\ngive = ['flame']\n[enemies.b]"), mine);
    assert_eq!(id(&format!("title = 'Renamed'\nid = '{mine}'")), mine);
    for other in ["title = 'Pumpkin Night'\nauthor = 'B'", "title = 'Pumpkin/Night'\nauthor = 'A'"] {
        assert_ne!(id(other), mine);
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_title_gives_a_safe_id(title in "[./\\\\: ]{0,4}\\PC{0,30}") {
        let mut manifest = parse("start = 'a'").0;
        manifest.title = Some(title);
        let id = manifest.game_id().unwrap();
        prop_assert_eq!(parse(&format!("start = 'a'\nid = '{id}'")).0.game_id(), Some(id));
    }

    /// Whatever of a damaged file is accepted can be played.
    #[test]
    fn a_damaged_file_never_panics_or_hangs(
        edits in prop::collection::vec((any::<Index>(), 0..6usize, select(&[
            "", "0", "-1", "9999999999999999999999", "1e38", "nan", "\"", "[", "]", "{", "}", "=", ",", "\n", ".", "\0", "é",
            "true", "[[enemies]]", "\"kiln\"", "\"blot\"", "#", "96", "64",
        ][..])), 1..4),
    ) {
        let mut letters: Vec<char> = FULL.chars().collect();
        for (place, cut, new) in edits {
            let place = place.index(letters.len());
            letters.splice(place..(place + cut).min(letters.len()), new.chars());
        }
        let text = String::from_iter(letters);
        let (manifest, problems) = Manifest::parse("cart.toml", &text);
        prop_assert!(problems.iter().all(|problem| problem.line.is_some_and(|line| line <= text.lines().count() + 1)));
        let arena = Arena::new().kinds(&manifest.classes);
        let mut play = manifest.classes.iter().fold(arena, |arena, kind| arena.with(kind.name(), at(40, 0))).play();
        play.wait(if manifest.classes.is_empty() { 1 } else { 330 });
        prop_assert!(play.field.crowd.iter().all(|(_, enemy)| enemy.pos.is_finite() && enemy.health.0.is_finite()));
    }
}
