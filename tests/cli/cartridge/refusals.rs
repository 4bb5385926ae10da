//! A cartridge is a stranger's. Whatever is wrong with one is said in one line, under the caps on memory and time.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Cursor;
use std::sync::LazyLock;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CARTRIDGE, MANIFEST, TINY, opened, succeeds, zip_start, zipped};
use crate::limits::capped;
use crate::{ARENA, Home};

const MEGABYTE: usize = 1 << 20;
const PLAY: &str = "simulate --assets game.png --ticks 5";

/// One file of 8 MB, compressed.
static BALLAST: LazyLock<Vec<u8>> = LazyLock::new(|| zipped([("ballast", vec![0; 8 * MEGABYTE])]));

#[track_caller]
fn assert_refused(cartridge: impl AsRef<[u8]>, words: &[&str]) {
    let home = Home::new();
    home.write("game.png", cartridge);
    capped(&home, PLAY).is_refused_with(&[&["game.png"], words].concat());
    assert_eq!(home.list("."), ["arena.tmx", "game.png"]);
}

#[track_caller]
fn assert_plays(cartridge: impl AsRef<[u8]>) {
    let home = Home::new();
    home.write("game.png", cartridge);
    assert_eq!(capped(&home, PLAY).state()["area"], "room");
}

fn tiny_with(name: &str, text: &str) -> Vec<u8> {
    zipped(TINY.into_iter().filter(|file| file.0 != name).chain([(name, text)]))
}

/// The least game, and this many copies of the ballast.
fn ballasted(copies: usize) -> Vec<u8> {
    let (mut zip, mut ballast) =
        (ZipWriter::new_append(Cursor::new(zipped(TINY))).unwrap(), opened(&BALLAST));
    for copy in 0..copies {
        zip.raw_copy_file_rename(ballast.by_index_raw(0).unwrap(), format!("ballast/{copy}")).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes `value` at `offset` into the directory's entry for each file but the game's own.
fn forge(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let mut honest = opened(&zip);
    let starts = Vec::from_iter(
        (TINY.len()..honest.len()).map(|at| honest.by_index_raw(at).unwrap().central_header_start()),
    );
    starts.into_iter().for_each(|start| zip[start as usize + offset..][..value.len()].copy_from_slice(value));
    zip
}

#[test]
fn one_that_is_cut_short_or_stripped_says_which() {
    let picture = zip_start(&CARTRIDGE);
    for length in [20, picture / 2, picture - 1, picture + 1, picture + 500, CARTRIDGE.len() - 1] {
        assert_refused(&CARTRIDGE[..length], &["cut short"]);
    }
    assert_refused(&zipped(TINY)[..100], &["cut short"]);
    assert_refused(&CARTRIDGE[..picture], &["no game in it", "strip"]);
    assert_refused(b"\xff\xd8\xff\xe0\0\x10JFIF\0", &["no game in it", "strip"]);
    assert_refused("", &["not a folder, a cartridge or a zip"]);
    let mut flipped = CARTRIDGE.clone();
    flipped[picture + 100] ^= 1;
    assert_refused(flipped, &["damaged", "cart.toml"]);
}

#[test]
fn a_zip_must_hold_one_game() {
    assert_refused(zipped([("holiday.jpg", "")]), &["no game in it"]);
    assert_refused(zipped([("a/cart.toml", MANIFEST), ("b/cart.toml", MANIFEST)]), &["more than one game"]);
    assert_refused(forge(ballasted(1), 10, &[14]), &["ballast/0", "Deflate"]);
}

#[test]
fn it_has_128_mb_whatever_its_headers_say() {
    assert_plays(ballasted(15));
    assert_refused(ballasted(16), &["128 MB"]);
    assert_refused(forge(ballasted(200), 24, &9_u32.to_le_bytes()), &["more than it says", "128 MB"]);
    assert_refused(forge(ballasted(1), 24, &(u32::MAX - 1).to_le_bytes()), &["128 MB"]);
    assert_refused(forge(ballasted(4), 20, &(BALLAST.len() as u32 * 3).to_le_bytes()), &["overlap"]);
    let home = Home::new();
    File::create(home.path("game.png")).unwrap().set_len(4 << 30).unwrap();
    capped(&home, PLAY).is_refused_with(&["game.png", "128 MB"]);
}

#[test]
fn it_has_10_000_files_whatever_its_headers_say() {
    let crowd = |count: usize| {
        let mut zip = ZipWriter::new_append(Cursor::new(zipped(TINY))).unwrap();
        let stored = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
        (TINY.len()..count).for_each(|number| zip.start_file(format!("notes/{number}"), stored).unwrap());
        zip.finish().unwrap().into_inner()
    };
    assert_plays(crowd(10_000));
    let mut too_many = crowd(10_001);
    assert_refused(&too_many, &["10,000 files"]);
    let counts = too_many.len() - 14;
    too_many[counts..][..4].copy_from_slice(&[2, 0, 2, 0]);
    assert_refused(&too_many, &["10,000 files"]);

    // The three records that end a Zip64. The file is long enough to have the million entries that they claim.
    let (start, claimed) = (48 * MEGABYTE as u64, 1_000_000_u64.to_le_bytes());
    let record = [b"PK\x06\x06", &44_u64.to_le_bytes()[..], &[0; 12], &claimed, &claimed, &[0; 16]].concat();
    let locator = [b"PK\x06\x07\0\0\0\0", &start.to_le_bytes()[..], &[1, 0, 0, 0]].concat();
    let end = [&b"PK\x05\x06\0\0\0\0"[..], &[0xff; 12], &[0; 2]].concat();
    assert_refused([vec![0; start as usize], record, locator, end].concat(), &["10,000 files"]);
}

#[test]
fn end_records_that_lead_nowhere_are_not_all_followed() {
    let end = b"PK\x05\x06\0\0\0\0\x01\0\x01\0\x2e\0\0\0\0\0\0\0\0\0";
    assert_refused(end.repeat(400_000), &["damaged"]);
}

#[test]
fn no_entry_can_be_outside_it() {
    for name in [
        "../evil.txt",
        "levels/../../evil.txt",
        r"..\evil.txt",
        "/evil.txt",
        r"C:\evil.txt",
        r"\\host\evil.txt",
    ] {
        assert_refused(tiny_with(name, ""), &["evil.txt", "outside the cartridge"]);
    }
    let mut zip = ZipWriter::new_append(Cursor::new(zipped(TINY))).unwrap();
    zip.add_symlink("levels/other.tmx", "../../arena.tmx", SimpleFileOptions::DEFAULT).unwrap();
    assert_refused(zip.finish().unwrap().into_inner(), &["other.tmx", "link", "outside"]);
}

#[test]
fn none_of_its_files_can_name_one_outside_it() {
    let home = Home::new();
    home.write("secret.png", include_bytes!("../../../charset/player/fang.png"));
    home.write(
        "secret.tsx",
        r#"<tileset tilewidth="8" tileheight="8"><image source="secret.png"/></tileset>"#,
    );
    home.write("secret.tx", r#"<template><object type="gem"/></template>"#);
    home.write("secret.tmx", ARENA);
    let room = |part: String| ("levels/room.tmx", ARENA.replace("</map>", &(part + "</map>")));
    for secret in ["../../secret".to_owned(), home.path("secret").display().to_string()] {
        for (name, text) in [
            room(format!(r#"<tileset firstgid="1" source="{secret}.tsx"/>"#)),
            room(format!(
                r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="{secret}.png"/></tileset>"#
            )),
            room(format!(r#"<objectgroup><object id="9" template="{secret}.tx"/></objectgroup>"#)),
            ("levels/mine.world", format!(r#"{{"maps": [{{"fileName": "{secret}.tmx", "x": 0, "y": 0}}]}}"#)),
        ] {
            home.write("game.png", tiny_with(name, &text));
            capped(&home, PLAY).is_refused_with(&["game.png", "secret", "outside the cartridge"]);
        }
    }
    let looks = "[enemies.imp]\npage = \"../../secret\"\nidle = { cell = [0, 0] }\n";
    home.write("game.png", tiny_with("charset/looks.toml", looks));
    capped(&home, PLAY).is_refused_with(&["looks.toml", "secret"]);
}

#[test]
fn nothing_in_it_reaches_the_terminal_as_an_escape() {
    let home = Home::new();
    let manifest = "title = \"\\u001b]0;mine\\u0007\\u009b2J\"\nstart = \"room\"\n\"\\u001b[2J\" = 1\n";
    for cartridge in [tiny_with("cart.toml", manifest), tiny_with("levels/\x1b[2J.tmx", "")] {
        home.write("game.png", cartridge);
        let run = capped(&home, "check game.png");
        let said = run.out + &run.err;
        assert!(
            said.contains("[2J") && !said.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{said:?}"
        );
    }
    home.write("game.png", tiny_with("cart.toml", &MANIFEST.replace("Tiny", "../../<b>Tiny</b>")));
    succeeds(capped(&home, &format!("{PLAY} --profile me --slot 1")));
    assert_eq!((home.list("me"), home.list("me/games").len()), (vec!["games".into()], 1));
}
