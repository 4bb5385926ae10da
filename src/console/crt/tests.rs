//! What the look must keep to, measured on its output.

use image::imageops::crop_imm;
use image::{Rgba, RgbaImage};

use super::Crt;
use super::light::linear;

const STRONGEST: Crt = Crt {
    preset: super::Preset::Monitor,
    scanlines: 1.0,
    grille: 1.0,
    glow: 1.0,
    curvature: 1.0,
    vignette: 1.0,
};

fn flat([r, g, b]: [u8; 3]) -> RgbaImage {
    RgbaImage::from_pixel(48, 36, Rgba([r, g, b, u8::MAX]))
}

fn mean_light(picture: &RgbaImage) -> f32 {
    let levels = picture.pixels().flat_map(|pixel| &pixel.0[..3]);
    let total: f64 = levels.map(|&level| f64::from(linear(level))).sum();
    total as f32 / (picture.width() * picture.height() * 3) as f32
}

/// The mean light of one source line's worth of rows and one grille's worth of columns.
fn patch(picture: &RgbaImage, x: u32, y: u32, scale: u32) -> f32 {
    mean_light(&crop_imm(picture, x, y, 3, scale).to_image())
}

#[test]
fn mean_light_stays_within_a_tenth_of_the_source() {
    let stripes =
        RgbaImage::from_fn(48, 36, |x, y| Rgba([(x % 2 * 255) as u8, (y % 2 * 255) as u8, 90, 255]));
    let flats = [[18, 14, 34], [74, 119, 87], [128, 128, 128], [255, 0, 0], [251, 248, 238]].map(flat);
    for source in flats.iter().chain([&stripes]) {
        for (crt, scale) in
            [Crt::default(), STRONGEST].into_iter().flat_map(|crt| (1..=6).map(move |n| (crt, n)))
        {
            let ratio = mean_light(&crt.apply(source, scale)) / mean_light(source);
            assert!((0.9..=1.1).contains(&ratio), "{ratio} for {:?} at {scale}x, {crt:?}", source[(0, 0)]);
        }
    }
}

#[test]
fn flat_colour_repeats_exactly_with_the_lines_and_the_grille() {
    for scale in 1..=7 {
        let picture = Crt::default().apply(&flat([120, 160, 90]), scale);
        for (x, y, pixel) in picture.enumerate_pixels() {
            assert_eq!(*pixel, picture[(x % 3, y % scale)], "({x}, {y}) at {scale}x");
        }
    }
}

#[test]
fn bent_lines_make_no_moire() {
    for scale in 1..=6 {
        let picture = Crt { curvature: 1.0, ..Crt::default() }.apply(&flat([140, 140, 140]), scale);
        for y in 3 * scale..32 * scale {
            for x in (3 * scale..43 * scale).step_by(3) {
                let ratio = patch(&picture, x, y, scale) / linear(140);
                assert!((0.96..=1.04).contains(&ratio), "{ratio} at ({x}, {y}), {scale}x");
            }
        }
    }
}

#[test]
fn the_beam_widens_with_brightness() {
    let gap_to_crest = |level: u8| {
        let picture = Crt { grille: 0.0, ..Crt::default() }.apply(&flat([level; 3]), 6);
        linear(picture[(0, 5)][0]) / linear(picture[(0, 2)][0])
    };
    let [dim, middle, bright] = [70, 170, 250].map(gap_to_crest);
    assert!(dim < 0.4 && dim < middle && middle < bright && bright < 1.0, "{dim} {middle} {bright}");
}

#[test]
fn strokes_a_pixel_apart_stay_distinct() {
    let strokes = RgbaImage::from_fn(48, 36, |x, _| Rgba(if x % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] }));
    let picture = Crt::default().apply(&strokes, 3);
    assert!(patch(&picture, 60, 30, 3) > 4.0 * patch(&picture, 63, 30, 3));
}

#[test]
fn a_bright_pixel_glows_on_its_neighbours() {
    let mut source = flat([0; 3]);
    source[(10, 10)] = Rgba([255; 4]);
    let near = |glow| patch(&Crt { glow, ..Crt::default() }.apply(&source, 3), 36, 30, 3);
    assert!(near(0.0) == 0.0 && near(1.0) > 0.0);
}

#[test]
fn bands_of_any_height_join_into_the_whole_picture() {
    let source =
        RgbaImage::from_fn(37, 90, |x, y| Rgba([(x * 53 + y * y) as u8, (y * 41) as u8, (x * y) as u8, 255]));
    for crt in [Crt::default(), Crt { vignette: 0.5, ..Crt::default() }, STRONGEST] {
        for (scale, rows) in [(1, 1), (2, 5), (3, 1), (3, 64), (5, 7)] {
            let whole = crt.apply(&source, scale);
            for (first_row, wanted) in
                (0..).step_by(rows).zip(whole.chunks(whole.width() as usize * 4 * rows))
            {
                let mut band = vec![0; wanted.len()];
                crt.render_band(&source, scale, first_row, &mut band);
                assert!(band == wanted, "from row {first_row} at {scale}x, {crt:?}");
            }
        }
    }
}
