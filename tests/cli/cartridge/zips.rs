//! Zips as people's own tools make them.

use super::{MANIFEST, TINY, succeeds, zipped};
use crate::{ARENA, Home};

#[test]
fn a_zip_plays_as_its_folder_does_however_it_was_made() {
    let home = Home::new();
    TINY.iter().for_each(|(name, text)| home.write(&format!("tiny/{name}"), text));
    let play = |assets: &str| {
        let run = home.run(&format!("simulate --assets {assets} --ticks 5"));
        (run.state(), run.err)
    };
    let expected = play("tiny");
    let from_a_mac = [
        ("__MACOSX/Tiny/._cart.toml", "\0\x05"),
        ("__MACOSX/Tiny/levels/._room.tmx", "\0\x05"),
        ("Tiny/levels/.DS_Store", "\0"),
        ("Tiny/levels/._room.tmx", "\0\x05"),
        ("Tiny/cart.toml", MANIFEST),
        ("Tiny/levels/room.tmx", ARENA),
    ];
    for zip in [
        zipped(TINY),
        zipped(from_a_mac),
        zipped([("Read me.txt", "Hello"), (r"Tiny\Cart.toml", MANIFEST), (r"Tiny\Levels\room.tmx", ARENA)]),
        zipped([("./cart.toml", MANIFEST), ("./levels/", ""), ("./levels/room.tmx", ARENA)]),
        // As `cat` joins them, with offsets that do not count what comes first.
        [b"a picture".to_vec(), zipped(TINY)].concat(),
    ] {
        home.write("tiny.zip", zip);
        assert_eq!(play("tiny.zip"), expected);
    }
}

#[test]
fn a_recording_names_its_cartridge() {
    let home = Home::new();
    home.write("tiny.zip", zipped(TINY));
    let played = home.simulate("--assets tiny.zip --bot --ticks 30 --record run.txt");
    assert_eq!(succeeds(home.run("simulate --replay run.txt")).state(), played);
}
