//! Damages a cartridge at random. It is then refused by name, or loaded with no panic.

use std::sync::Arc;

use glyphbound::assets::cartridge::Label;
use glyphbound::assets::{Loader, Source};
use glyphbound::platform::native::Disk;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{CARTRIDGE, opened, zip_start};
use crate::Home;

const RUNS: [&[u8]; 7] =
    [&[0; 4], &[0xff; 2], &[0xff; 12], b"PK\x01\x02", b"PK\x05\x06", b"PK\x06\x06", b"../"];

#[derive(Clone, Debug)]
enum Wound {
    Byte(u8),
    Overwrite(&'static [u8]),
    Insert(&'static [u8]),
    Remove(usize),
    Truncate,
}

/// Where the wound falls: anywhere, or in the parts that are small and matter most.
#[derive(Clone, Copy, Debug)]
enum Part {
    Whole,
    PictureHeader,
    Zip,
    Directory,
    EndRecord,
}

fn wounds() -> impl Strategy<Value = Vec<(Wound, Part, Index)>> {
    use Part::*;
    let wound = prop_oneof![
        4 => any::<u8>().prop_map(Wound::Byte),
        4 => select(&RUNS[..]).prop_map(Wound::Overwrite),
        1 => select(&RUNS[..]).prop_map(Wound::Insert),
        1 => (1..200_usize).prop_map(Wound::Remove),
        1 => Just(Wound::Truncate),
    ];
    let part =
        select(&[Whole, PictureHeader, Zip, Directory, Directory, Directory, EndRecord, EndRecord][..]);
    prop::collection::vec((wound, part, any::<Index>()), 1..4)
}

fn inflict(wounds: &[(Wound, Part, Index)]) -> Vec<u8> {
    let (mut bytes, end) = (CARTRIDGE.clone(), CARTRIDGE.len());
    for (wound, part, index) in wounds {
        let part = match part {
            Part::Whole => 0..end,
            Part::PictureHeader => 0..48,
            Part::Zip => zip_start(&CARTRIDGE)..end,
            Part::Directory => opened(&CARTRIDGE).central_directory_start() as usize..end,
            Part::EndRecord => end - 22..end,
        };
        let at = (part.start + index.index(part.len())).min(bytes.len());
        let (removed, put) = match wound {
            Wound::Byte(byte) => (1, std::slice::from_ref(byte)),
            Wound::Overwrite(run) => (run.len(), *run),
            Wound::Insert(run) => (0, *run),
            Wound::Remove(count) => (*count, &[][..]),
            Wound::Truncate => (end, &[][..]),
        };
        bytes.splice(at..(at + removed).min(bytes.len()), put.iter().copied());
    }
    bytes
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_cartridge_never_panics(wounds in wounds()) {
        let home = Home::new();
        home.write("game.png", inflict(&wounds));
        let label = Label::read(Arc::new(Disk), home.path("game.png")).finish();
        match Loader::new(Arc::new(Disk), Source { folder: Some(home.path("game.png")), map: None }).load() {
            Ok(_) => prop_assert!(!label.is_refused),
            Err(problem) => prop_assert!(problem.to_string().contains("game.png"), "{problem}"),
        }
    }
}
