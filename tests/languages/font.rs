//! The letters that the font has, and speakers whose names have them.

use std::collections::BTreeMap;

use glyphbound::assets::Content;
use glyphbound::assets::looks::Face;
use glyphbound::console::Console;
use glyphbound::game::{Game, Start};
use glyphbound::input::Input;
use glyphbound::view::{Hud, View};
use image::RgbaImage;

use crate::{ENGLISH, Folder};

fn intro(speech: &str) -> Folder {
    Folder::with([("mine.txt", format!("[plot intro]\n> fade out\n{speech}\n"))])
}

/// The first speech of a new game, typed out.
fn frame(content: &Content) -> RgbaImage {
    let (mut game, mut view) = (Game::new(content.world.clone(), &Start::default()).unwrap(), View::new());
    for _ in 0..90 {
        game.step(&[Input::default()]);
        view.observe(&game, content);
    }
    view.draw(&game, content, &Hud::default(), &mut Console::new()).console().picture()
}

#[test]
fn both_faces_have_latin_1_latin_extended_a_cyrillic_and_the_usual_punctuation() {
    let wanted =
        ('\u{a0}'..='\u{17f}').chain('\u{400}'..='\u{45f}').chain("ҐґȘșȚț‐–—‘’‚“”„†‡•…‰‹›€№™".chars());
    let font = &ENGLISH.looks.font;
    let lacking: String = wanted
        .filter(|&letter| !(font.has(letter, Face::Regular) && font.has(letter, Face::Narrow)))
        .collect();
    assert_eq!(lacking, "");
}

#[test]
fn no_two_accented_letters_are_made_of_the_same_cells() {
    let mut made = BTreeMap::new();
    for letter in ('\u{c0}'..='\u{17f}').chain('A'..='z') {
        let cells = format!("{:?}", ENGLISH.looks.font.letter(letter, Face::Regular));
        assert_eq!(made.insert(cells, letter), None, "{letter}");
    }
}

#[test]
fn accents_are_drawn_and_are_the_same_when_macos_types_them_apart() {
    let [plain, composed, apart] =
        ["Zolw spi, Pere.", "Żółw śpi, Père.", "Z\u{307}o\u{301}łw s\u{301}pi, Pe\u{300}re."].map(|words| {
            let (content, warnings) = intro(&format!("Elder: {words}")).load();
            assert_eq!(warnings, []);
            frame(&content)
        });
    assert!(composed != plain && composed == apart);
}

#[test]
fn a_character_with_no_glyph_is_a_box_and_a_warning() {
    let (content, warnings) = intro("Elder: a 漢 b").load();
    assert!(frame(&content) == frame(&intro("Elder: a □ b").load().0));
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warning.line == Some(3) && warning.message.contains("U+6F22"), "{warning}");
}

#[test]
fn a_speakers_name_may_hold_any_letters_and_a_colon_in_narration_names_nobody() {
    let lines = [
        ("Père de Jean: Oui.", Some("Père de Jean")),
        ("Jeanne d'Arc : Non.", Some("Jeanne d'Arc")),
        ("Jean-Luc: Si.", Some("Jean-Luc")),
        ("Бабушка Яга: Да.", Some("Бабушка Яга")),
        ("@Vieille femme: Bof.", Some("Vieille femme")),
        ("It began so: once.", None),
        ("Welcome to Hemside: mind the soup.", None),
    ];
    let (content, _) = intro(&lines.map(|(line, _)| line).join("\n")).load();
    let speeches = &content.story.get("intro").unwrap().speeches;
    let speakers: Vec<_> = speeches.iter().map(|speech| speech.speaker.as_deref()).collect();
    assert_eq!(speakers, lines.map(|(_, speaker)| speaker));
}

#[test]
fn a_portrait_is_found_under_the_speakers_own_letters_or_without_their_accents() {
    let with_portrait = |name: &str| {
        let folder = intro("Żaneta: Tak.");
        let portrait = include_bytes!("../../charset/pictures/portrait-elder.png");
        folder.write(&format!("charset/pictures/portrait-{name}.png"), portrait);
        frame(&folder.load().0)
    };
    let own = with_portrait("żaneta");
    assert!(own != with_portrait("nobody"));
    assert!(own == with_portrait("z\u{307}aneta") && own == with_portrait("zaneta"));
}
