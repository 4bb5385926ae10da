//! Every kind of PNG gives the picture that was painted.

use super::*;
use crate::assets::read_picture;

const SIDE: u32 = 8;
const GREY: u8 = 0;
const RGB: u8 = 2;
const INDEXED: u8 = 3;
const GREY_ALPHA: u8 = 4;
const RGBA: u8 = 6;

/// Where each pass of an interlaced picture starts and how it steps: x, y, across, down.
const ADAM7: [[usize; 4]; 7] =
    [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

fn file(size: [u32; 2], kind: [u8; 5], extras: &[(&str, Vec<u8>)], rows: &[u8]) -> Vec<u8> {
    let header = [size.map(u32::to_be_bytes).as_flattened(), &kind].concat();
    let chunks = [&[("IHDR", header)], extras, &[("IDAT", zlib(rows)), ("IEND", Vec::new())]].concat();
    let mut bytes = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in chunks {
        let (body, mut crc) = ([name.as_bytes(), &data].concat(), flate2::Crc::new());
        crc.update(&body);
        bytes.extend([&(data.len() as u32).to_be_bytes()[..], &body, &crc.sum().to_be_bytes()].concat());
    }
    bytes
}

/// A PNG that declares a size and holds no pixels.
pub fn header_only(width: u32, height: u32) -> Vec<u8> {
    file([width, height], [8, RGBA, 0, 0, 0], &[], &[])
}

/// Writes, and reads back, a picture that has the samples `on` where [`is_on`] and `off` elsewhere.
fn round_trip(
    depth: u8,
    colour: u8,
    interlaced: bool,
    extras: &[(&str, Vec<u8>)],
    samples: [&[u16]; 2],
) -> RgbaImage {
    let mut rows = Vec::new();
    for &[left, top, across, down] in if interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] } {
        for y in (top as u32..SIDE).step_by(down) {
            let row = (left as u32..SIDE).step_by(across).flat_map(|x| samples[usize::from(is_on(x, y))]);
            let bits: Vec<u8> =
                row.flat_map(|sample| (0..depth).rev().map(move |bit| (sample >> bit & 1) as u8)).collect();
            rows.push(0);
            rows.extend(
                bits.chunks(8)
                    .map(|bits| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum::<u8>()),
            );
        }
    }
    let bytes = file([SIDE; 2], [depth, colour, 0, 0, interlaced.into()], extras, &rows);
    read_picture(&Disk, &Folder::new().write("page.png", bytes)).unwrap()
}

fn is_on(x: u32, y: u32) -> bool {
    (x * x + y).is_multiple_of(3)
}

fn painted(colours: [[u8; 4]; 2]) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |x, y| Rgba(colours[usize::from(is_on(x, y))]))
}

#[test]
fn indexed_pictures_of_any_depth_keep_their_palette_and_its_alpha() {
    let extras = [("PLTE", vec![1, 2, 3, 200, 100, 50]), ("tRNS", vec![77])];
    for (depth, interlaced) in [1, 2, 4, 8].into_iter().flat_map(|depth| [(depth, false), (depth, true)]) {
        let picture = round_trip(depth, INDEXED, interlaced, &extras, [&[0], &[1]]);
        assert_eq!(picture, painted([[1, 2, 3, 77], [200, 100, 50, 255]]), "{depth} bits");
    }
}

#[test]
fn grey_and_sixteen_bit_pictures_give_the_same_colours() {
    assert_eq!(round_trip(2, GREY, false, &[], [&[1], &[3]]), painted([[85, 85, 85, 255], [255; 4]]));
    assert_eq!(
        round_trip(8, GREY_ALPHA, true, &[], [&[9, 40], &[7, 255]]),
        painted([[9, 9, 9, 40], [7, 7, 7, 255]])
    );
    let colours = [[10, 20, 30, 40], [250, 128, 1, 255]];
    let [off, on] = colours.map(|colour| colour.map(|level| u16::from(level) * 257));
    assert_eq!(round_trip(16, RGBA, true, &[], [&off, &on]), painted(colours));
}

#[test]
fn only_a_declared_key_colour_is_clear() {
    let samples: [&[u16]; 2] = [&[255, 0, 255], &[0, 0, 0]];
    assert_eq!(round_trip(8, RGB, false, &[], samples), painted([[255, 0, 255, 255], [0, 0, 0, 255]]));
    let key = [("tRNS", vec![0, 255, 0, 0, 0, 255])];
    assert_eq!(round_trip(8, RGB, false, &key, samples), painted([[255, 0, 255, 0], [0, 0, 0, 255]]));
}

#[test]
fn gamma_and_colour_profiles_are_ignored() {
    let extras =
        [("gAMA", 100_000u32.to_be_bytes().to_vec()), ("iCCP", [&b"any\0\0"[..], &zlib(&[0; 200])].concat())];
    let picture = round_trip(8, RGB, false, &extras, [&[60, 120, 180], &[5, 6, 7]]);
    assert_eq!(picture, painted([[60, 120, 180, 255], [5, 6, 7, 255]]));
}
