//! What the looks file may say, and what is said about one that is wrong.

use std::sync::LazyLock;

use glam::Vec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;

use super::catalogue::BUILT_IN;
use super::*;
use crate::assets::{Content, Job};
use crate::console::{Bank, Flip, PageKey, Rect};
use crate::problem::Problem;
use crate::rules::enemies::Shell;
use crate::rules::{EnemyKind, Rank, Spell};

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

/// Reads `text` as a folder's looks file.
fn read(text: &str) -> (Looks, Vec<Problem>) {
    let mut problems = Vec::new();
    (resolve(LooksFile::parse("looks.toml", text, &mut problems), &mut problems), problems)
}

fn resolve(file: LooksFile, problems: &mut Vec<Problem>) -> Looks {
    Job::new(file.resolve(&CONTENT.charset, true, problems)).finish()
}

/// The animation of a row with these keys, on the page `enemies/tells`.
fn animation(keys: &str) -> Animation {
    let (looks, problems) = read(&format!("animations.glint = {{ page = 'enemies/tells', {keys} }}"));
    assert_eq!(problems, []);
    looks[Art::Glint].clone()
}

fn frame(column: i32, row: i32, columns: i32, rows: i32) -> Frame {
    Frame::new(PageKey::page(Bank::Enemies, "tells"), Rect::new(column, row, columns, rows))
}

#[test]
fn frames_wrap_to_the_start_of_the_next_row_of_their_height() {
    let strip = animation("cell = [10, 0], size = [3, 2], frames = 9");
    let corners = [(13, 0), (0, 2), (0, 4), (10, 0)];
    assert_eq!([1, 2, 7, 9].map(|index| strip.frame(index)), corners.map(|(x, y)| frame(x, y, 3, 2)));
}

#[test]
fn a_loop_shows_its_frames_in_the_order_and_at_the_speed_given() {
    let beat =
        animation("cell = [0, 0], frames = 2, more = [{ cell = [9, 0] }], order = [2, 0, 1], ticks = 5");
    assert_eq!([4, 5, 14, 15].map(|tick| beat.looped(tick)), [9, 0, 1, 9].map(|x| frame(x, 0, 1, 1)));
}

#[test]
fn up_and_left_is_the_diagonal_turn_flipped_both_ways() {
    let shot = animation("cell = [0, 0], turns = 5, frames = 2, ticks = 1");
    assert_eq!(shot.toward(Vec2::NEG_ONE), frame(2, 0, 1, 1).flipped(Flip::new(true, true, false)));
    assert_eq!(shot.looped_toward(1, Vec2::Y), frame(9, 0, 1, 1));
}

#[test]
fn left_is_the_right_side_mirrored_and_a_diagonal_shows_the_profile() {
    let body = animation("cell = [0, 0], up = { cell = [1, 0] }, right = { cell = [2, 0] }");
    let [down, up, right] = [0, 1, 2].map(|x| frame(x, 0, 1, 1));
    let shown = [Vec2::Y, Vec2::NEG_Y, Vec2::ONE, Vec2::NEG_X].map(|heading| body.toward(heading));
    assert_eq!(shown, [down, up, right, right.mirrored(true)]);
}

#[test]
fn a_pose_that_a_shell_lacks_is_the_bare_one_and_one_that_both_lack_is_idle() {
    let (looks, problems) = read(
        "[enemies.rime]
        page = 'enemies/tells'
        idle.cell = [0, 0]
        dazed.cell = [1, 0]
        ice.idle.cell = [2, 0]
        glow = ['#ffffff', '#808080', '#000000']
        sounds = { arrive = 'hop', wind_up = 'hop', lunge = 'hop', fire = 'hop', death = 'hop' }",
    );
    assert_eq!(problems, []);
    let shown = |pose, shell| looks.enemy(EnemyKind::Rime).pose(pose, shell, 0).animation.frame(0);
    let (moving, dazed, ice) = (EnemyPose::Moving, EnemyPose::Dazed, Some(Shell::Ice));
    let poses = [shown(moving, None), shown(dazed, ice), shown(moving, ice)];
    assert_eq!(poses, [0, 1, 2].map(|x| frame(x, 0, 1, 1)));
}

#[test]
fn a_row_that_a_file_lacks_is_the_built_in_one() {
    let (looks, problems) = read("[animations]\nglint = { page = 'enemies/tells', cell = [3, 3] }");
    assert_eq!(problems, []);
    let changed: Vec<_> = Art::iter().filter(|&art| looks[art] != CONTENT.looks[art]).collect();
    assert_eq!(changed, [Art::Glint]);
    assert_eq!(looks.spell(Spell::Hex).icon, CONTENT.looks.spell(Spell::Hex).icon);
}

#[test]
fn the_looks_draw_from_just_the_pages_that_their_rows_name() {
    let logo = PageKey::picture("logo");
    assert!(
        CONTENT.looks.draws_from(PageKey::page(Bank::Enemies, "void-2")) && !CONTENT.looks.draws_from(logo)
    );
    assert!(read("animations.glint = { page = 'pictures/logo', cell = [0, 0] }").0.draws_from(logo));
}

#[test]
fn a_word_with_no_emblem_and_a_then_with_no_glow_are_errors_that_name_them() {
    for (line, row) in [("\nseeking = ", "words.seeking"), ("\nsip = { glow", "thens.sip")] {
        let (text, mut problems) = (BUILT_IN.replace(line, "\n# "), Vec::new());
        resolve(LooksFile::parse_over("", "looks.toml", &text, &mut problems), &mut problems);
        let [problem] = &problems[..] else { panic!("without {row}: {problems:?}") };
        assert!(problem.is_error() && problem.message == format!("`{row}` is missing"), "{problem}");
    }
}

#[test]
fn a_row_that_no_file_has_is_an_error_that_names_it() {
    for row in ["enemies.rime", "enemies.shear", "spells.hex", "props.coil", "props.pot", "heroes.fang"] {
        let (before, after) = BUILT_IN.split_once(&format!("[{row}]")).unwrap();
        let text = [before, after.split_once("\n\n").unwrap().1].concat();
        let mut problems = Vec::new();
        resolve(LooksFile::parse_over("", "looks.toml", &text, &mut problems), &mut problems);
        let [problem] = &problems[..] else { panic!("without {row}: {problems:?}") };
        assert!(problem.is_error() && problem.file == "looks.toml");
        assert_eq!(problem.message, format!("`{row}` is missing"));
    }
}

#[test]
fn each_fault_is_an_error_that_gives_its_line_its_row_and_its_cause() {
    let faults = [
        ("page = 'enemies/tels', cell = [0, 0]", "there is no charset/enemies/tels.png"),
        ("cell = [0, 0]", "page` is missing"),
        ("page = 'enemies/tells', cel = [0, 0]", "cel` is an unknown key: use one of page, size"),
        ("page = 'enemies/tells', cell = [16, 0]", "frame 0 off its page, which is 16x6 cells"),
        ("page = 'enemies/tells', cell = [15, 5], frames = 2", "frame 1 off its page"),
        ("page = 'enemies/tells', cell = [-1, 0]", "cell` is wrong"),
        ("page = 'enemies/tells', cell = [0, 0, 0]", "must be two numbers"),
        ("page = 'enemies/tells', cell = [0, 0], size = [0, 1]", "size` must be from 1"),
        ("page = 'enemies/tells', cell = [0, 0], frames = 0", "frames` is 0, but must be from 1"),
        ("page = 'enemies/tells', cell = [0, 0], ticks = 0", "ticks` is 0, but must be from 1"),
        ("page = 'enemies/tells', cell = [0, 0], order = [1]", "order` must list"),
        ("page = 'enemies/tells', cell = [0, 0], order = []", "order` must list"),
        ("page = 'enemies/tells', cell = [0, 0], turns = 2, mirror = true", "turns` cannot go with"),
        ("page = 'enemies/tells', cell = [0, 0], up = 3", "up` must be a table"),
    ];
    for (keys, cause) in faults {
        let problems = read(&format!("[animations]\n\nglint = {{ {keys} }}")).1;
        let message = problems[0].to_string();
        assert!(problems[0].is_error(), "{message}");
        assert!(
            message.starts_with("looks.toml:3: `animations.glint.") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_fault_in_the_built_in_file_is_found_on_its_line() {
    let edits = [
        ("[spells.hex]", "[spells.hx]", "`spells.hx` is an unknown key"),
        ("[villagers]", "[villagers", "expected `]`"),
        ("lunge = \"erupt\"", "lunge = \"\"", "a name is 1 to 48 bytes"),
        ("glow = \"curse\"", "glow = \"mauve\"", "must be one of psi"),
        ("entrance = \"rift\"", "entrance = \"door\"", "expected one of `tear`"),
        ("foot = 10", "foot = nan", "must be from -256 to 256"),
        ("pieces = \"#9c4d63\"", "pieces = \"red\"", "no such colour"),
        (
            "cell = [8, 0], size = [1, 2], frames = 3",
            "cell = [8, 0], size = [1, 2], frames = 2",
            "must be at least 3",
        ),
        ("shots = [\n    { page", "shots = [\n    { rank = 1, page", "a shot for rank 0"),
    ];
    for (old, new, cause) in edits {
        let line = BUILT_IN[..BUILT_IN.find(old).unwrap()].matches('\n').count() + 1;
        let problems = read(&BUILT_IN.replacen(old, new, 1)).1;
        let [problem] = &problems[..] else { panic!("with {new}: {problems:?}") };
        assert!(problem.line == Some(line) && problem.message.contains(cause), "with {new}: {problem}");
    }
}

#[test]
fn a_frame_off_a_picture_is_only_a_warning_because_a_picture_may_have_any_size() {
    let problems = read("animations.glint = { page = 'pictures/trial-masks', cell = [99, 0] }").1;
    assert!(matches!(&problems[..], [problem] if !problem.is_error()), "{problems:?}");
}

/// The problems of a row for the Kiln with these further lines, the first of which is line 7, and its look.
fn kiln(lines: &str) -> (EnemyLook, Vec<Problem>) {
    let (looks, problems) = read(&format!(
        "[enemies.kiln]
        page = 'enemies/tells'
        idle.cell = [0, 0]
        glow = 'fire'
        sounds = {{ arrive = 'hop', wind_up = 'hop', lunge = 'hop', fire = 'hop', death = 'hop' }}

        {lines}"
    ));
    (looks.enemy(EnemyKind::Kiln).clone(), problems)
}

#[test]
fn each_state_of_a_part_that_holds_is_laid_over_those_before_it() {
    let (look, problems) = kiln(
        "parts = [{ size = [2, 1], at = [5, -9], states = [
            { cell = [1, 0], sway = [0, 2] },
            { shell = 'ice', cell = [3, 0] },
            { pose = ['wind_up', 'firing'], shift = [0, -4] },
            { attack = ['stomp'], phase = 2, shift = [7, 0] },
            { shell = 'none', struck = true, hidden = true },
        ] }]",
    );
    assert_eq!(problems, []);
    let shown = |bearing| {
        let part = look.parts[0].look(bearing);
        assert_eq!(part.sway, Vec2::new(0.0, 2.0));
        (!part.is_hidden).then(|| (part.animation.frame(0), part.shift.to_array()))
    };
    let (bare, icy) = (frame(1, 0, 2, 1), frame(3, 0, 2, 1));
    let (idle, ice) = (Bearing::plain(EnemyPose::Idle), Some(Shell::Ice));
    let stomping = Bearing { shell: ice, feat: "stomp".parse().ok(), ..Bearing::plain(EnemyPose::WindUp) };
    assert_eq!(shown(idle), Some((bare, [0.0, 0.0])));
    assert_eq!(shown(stomping), Some((icy, [0.0, -4.0])));
    assert_eq!(shown(Bearing { phase: 1, ..stomping }), Some((icy, [7.0, 0.0])));
    assert_eq!(shown(Bearing { phase: 2, feat: None, ..stomping }), Some((icy, [0.0, -4.0])));
    assert_eq!(shown(Bearing { is_struck: true, ..idle }), None);
    assert_eq!(shown(Bearing { is_struck: true, shell: ice, ..idle }), Some((icy, [0.0, 0.0])));
}

#[test]
fn a_later_phase_takes_the_same_cells_from_the_last_damaged_page_that_it_has_reached() {
    let (look, problems) = kiln("damaged = ['enemies/falling']");
    assert_eq!(problems, []);
    let whole = frame(2, 1, 1, 1);
    let damaged = whole.on_page(PageKey::page(Bank::Enemies, "falling"));
    assert_eq!([0, 1, 2].map(|phase| look.scarred(whole, phase)), [whole, damaged, damaged]);
}

#[test]
fn each_fault_in_a_part_is_an_error_that_gives_its_line_and_its_cause() {
    let part = |keys: &str, state: &str| {
        format!("parts = [{{ {keys} states = [{{ cell = [0, 0] }}, {{ {state} }}] }}]")
    };
    let faults = [
        (part("", ""), "parts.at` is missing"),
        (part("at = [1],", ""), "at` must be two numbers from -256 to 256"),
        (part("at = [0, 0], falls = 2,", ""), "falls` is 2, but must be from 0 to 1"),
        (part("at = [0, 0], slack = 0,", ""), "slack` is 0, but must be from 1"),
        (part("at = [0, 0],", "sway = [nan, 0]"), "sway` must be two numbers"),
        (part("at = [0, 0],", "pose = ['idle', 'coy']"), "has \"coy\", but there is no such pose"),
        (part("at = [0, 0],", "attack = ['waltz']"), "no such attack"),
        (part("at = [0, 0],", "shell = 'egg'"), "expected one of `none`, `hot`, `ice`"),
        (part("at = [0, 0],", "phase = 4"), "must be from 1 to 3"),
        (part("at = [0, 0],", "frames = 2"), "frames` is an unknown key"),
        (part("at = [0, 0],", "cell = [16, 0]"), "off its page"),
        ("parts = [{ at = [0, 0] }]".into(), "must begin with one that has a `cell`"),
        ("parts = [{ at = [0, 0], states = [{ phase = 2, cell = [0, 0] }] }]".into(), "always holds"),
        ("damaged = ['enemies/dented']".into(), "there is no charset/enemies/dented.png"),
        ("damaged = ['enemies/font', 'enemies/font', 'enemies/font']".into(), "at most 2 pages"),
    ];
    for (lines, cause) in faults {
        let problems = kiln(&lines).1;
        let [problem] = &problems[..] else { panic!("with {lines}: {problems:?}") };
        let message = problem.to_string();
        assert!(problem.is_error() && message.starts_with("looks.toml:7: `enemies.kiln."), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

/// Values to put in place of any in the file.
const AWKWARD: &[&str] = &[
    "0",
    "-1",
    "1",
    "16",
    "256",
    "65535",
    "0.5",
    "1e38",
    "nan",
    "9223372036854775807",
    "true",
    "''",
    "'é'",
    "[]",
    "[0]",
    "{}",
    "1979-05-27",
];

/// The built-in rows with some numbers replaced, and then with a stretch of the text cut out.
fn damaged(edits: &[(Index, &str)], cut: Option<(Index, usize)>) -> String {
    let rows: String = BUILT_IN.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    let mut words: Vec<String> = rows.split_inclusive([' ', '[']).map(String::from).collect();
    let numbers: Vec<usize> =
        (0..words.len()).filter(|&place| words[place].starts_with(char::is_numeric)).collect();
    for (index, value) in edits {
        let word = &mut words[*index.get(&numbers)];
        *word = format!("{value}{}", word.trim_start_matches(|letter| !" ,]\n".contains(letter)));
    }
    if let Some((index, length)) = cut {
        let start = index.index(words.len());
        words.drain(start..words.len().min(start + length));
    }
    words.concat()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn however_the_file_is_damaged_every_frame_can_be_picked(
        edits in prop::collection::vec((any::<Index>(), select(AWKWARD)), 1..40),
        cut in prop::option::of((any::<Index>(), 1..30_usize)),
    ) {
        let (looks, problems) = read(&damaged(&edits, cut));
        prop_assert!(problems.iter().all(|problem| problem.file == "looks.toml" && problem.line.is_some()));
        let idles = EnemyKind::iter().map(|kind| &looks.enemy(kind).pose(EnemyPose::Idle, None, 2).animation);
        let shots = Spell::iter().filter_map(|spell| Some(&looks.spell(spell).shot(Rank::TOP, true)?.animation));
        for animation in Art::iter().map(|art| &looks[art]).chain(idles).chain(shots) {
            for frame in [animation.played(1.0), animation.looped_toward(u32::MAX, Vec2::NEG_ONE)] {
                prop_assert!(frame.pixels().min_element() > 0);
            }
        }
    }
}
