//! `new`, `pack`, and the cartridges and zips that `--assets` and the title take.

mod changing;
mod damage;
mod packing;
mod refusals;
mod zips;

use std::fs;
use std::io::{Cursor, Write};
use std::sync::LazyLock;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{ARENA, Home, Run};

/// What `pack` makes of what `new` writes.
static CARTRIDGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let home = with_a_new_game();
    succeeds(home.run("pack nut-case game.png"));
    bytes(&home, "game.png")
});

const MANIFEST: &str = "title = \"Tiny\"\nstart = \"room\"\n";
/// The least game: one bare room.
const TINY: [(&str, &str); 2] = [("cart.toml", MANIFEST), ("levels/room.tmx", ARENA)];

fn with_a_new_game() -> Home {
    let home = Home::new();
    succeeds(home.run("new nut-case"));
    home
}

#[track_caller]
fn succeeds(run: Run) -> Run {
    assert_eq!(run.status, Some(0), "{run:?}");
    run
}

fn bytes(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.path(name)).unwrap()
}

fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn opened(cartridge: &[u8]) -> ZipArchive<Cursor<&[u8]>> {
    ZipArchive::new(Cursor::new(cartridge)).unwrap()
}

/// Where the zip begins, after the picture.
fn zip_start(cartridge: &[u8]) -> usize {
    opened(cartridge).by_index(0).unwrap().header_start() as usize
}
