//! What every tube must keep to, measured on its pictures.

use glam::{DVec3, UVec2};
use glyphbound::console::Enlarger;
use glyphbound::console::crt::{Afterglow, Crt, Preset};
use image::{Rgba, RgbaImage, imageops};
use strum::VariantArray;

const SOURCE: UVec2 = UVec2::new(48, 36);
/// Whole and broken zooms, from none to that of 8K.
const ZOOMS: [f64; 14] = [1.0, 1.25, 1.75, 2.0, 2.25, 2.5, 3.0, 3.75, 4.25, 5.25, 6.0, 6.25, 9.75, 12.0];

fn tubes() -> impl Iterator<Item = Crt> {
    Preset::VARIANTS.iter().copied().map(Crt::of)
}

fn strongest(preset: Preset) -> Crt {
    Crt { preset, scanlines: 1.0, grille: 1.0, glow: 1.0, curvature: 1.0, vignette: 1.0 }
}

/// The tube with no pattern and no glow, on flat glass.
fn plainest(preset: Preset) -> Crt {
    Crt { preset, scanlines: 0.0, grille: 0.0, glow: 0.0, curvature: 0.0, vignette: 0.0 }
}

fn painted(colour: impl Fn(u32, u32) -> [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(SOURCE.x, SOURCE.y, |x, y| {
        let [r, g, b] = colour(x, y);
        Rgba([r, g, b, u8::MAX])
    })
}

fn flat(colour: [u8; 3]) -> RgbaImage {
    painted(|_, _| colour)
}

fn noise(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba([(x * 53 + y * y) as u8, (y * 41) as u8, (x * y) as u8, 255])
    })
}

fn shown(crt: Crt, source: &RgbaImage, zoom: f64) -> RgbaImage {
    let size = UVec2::from(source.dimensions());
    Enlarger::new(Some(crt), size, (size.as_dvec2() * zoom).as_uvec2()).picture(source)
}

fn linear(level: u8) -> f64 {
    let level = f64::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { libm::pow((level + 0.055) / 1.055, 2.4) }
}

fn light(&Rgba([r, g, b, _]): &Rgba<u8>) -> f64 {
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn mean_light(picture: &RgbaImage) -> f64 {
    mean(picture.pixels().map(light))
}

/// The mean light of the square that shows one source pixel.
fn light_of_square(picture: &RgbaImage, x: u32, y: u32, scale: u32) -> f64 {
    mean((0..scale * scale).map(|i| light(&picture[(x * scale + i % scale, y * scale + i / scale)])))
}

#[test]
fn mean_light_stays_within_a_tenth_of_the_source() {
    let stripes = painted(|x, y| [(x % 2 * 255) as u8, (y % 2 * 255) as u8, 90]);
    let dither = painted(|x, y| [((x + y) % 2 * 255) as u8; 3]);
    let flats = [[18, 14, 34], [74, 119, 87], [170; 3], [255, 0, 0], [251, 248, 238]].map(flat);
    for source in flats.iter().chain([&stripes, &dither]) {
        for crt in tubes().chain([strongest(Preset::Monitor), strongest(Preset::Arcade)]) {
            for zoom in [0.5, 1.0, 2.25, 3.0, 6.0] {
                let ratio = mean_light(&shown(crt, source, zoom)) / mean_light(source);
                assert!((0.9..=1.1).contains(&ratio), "{ratio} for {:?} at {zoom}x, {crt:?}", source[(0, 0)]);
            }
        }
    }
}

#[test]
fn a_busy_picture_keeps_its_light_on_every_tube_at_every_zoom() {
    let source = noise(SOURCE.x, SOURCE.y);
    for (crt, zoom) in tubes().flat_map(|crt| ZOOMS.map(|zoom| (crt, zoom))) {
        let ratio = mean_light(&shown(crt, &source, zoom)) / mean_light(&source);
        assert!((0.9..=1.1).contains(&ratio), "{ratio} at {zoom}x, {crt:?}");
    }
}

/// The eye is a blur here, of about a source pixel or three of the picture's: whatever it still sees is moiré.
/// A colour tube's channels are each looked at, since bands of colour may keep the brightness even.
#[test]
fn flat_colour_has_no_moire_at_any_zoom() {
    for crt in tubes().chain([Crt { curvature: 1.0, ..Crt::default() }]) {
        for (zoom, colour) in ZOOMS.into_iter().flat_map(|zoom| [(zoom, [140; 3]), (zoom, [200, 70, 110])]) {
            let picture = shown(Crt { vignette: 0.0, ..crt }, &flat(colour), zoom);
            let measures = |pixel: &Rgba<u8>| match crt.preset {
                Preset::Amber => DVec3::splat(light(pixel)),
                _ => DVec3::from([pixel[0], pixel[1], pixel[2]].map(linear)),
            };
            let (lights, width): (Vec<_>, _) =
                (picture.pixels().map(measures).collect(), picture.width() as usize);
            let wanted = measures(&flat(colour)[(0, 0)]);
            let side = (6.0 * zoom.max(2.5)) as usize;
            let bell = |i: usize| 1.0 - libm::cos(std::f64::consts::TAU * (i as f64 + 0.5) / side as f64);
            let bell: Vec<_> = (0..side).map(bell).collect();
            let places = |length: u32| {
                let margin = (2.0 * zoom) as usize;
                (margin..length as usize - margin - side).step_by(side / 3)
            };
            for (left, top) in
                places(picture.width()).flat_map(|x| places(picture.height()).map(move |y| (x, y)))
            {
                let square = (0..side * side).map(|i| (i % side, i / side));
                let seen: DVec3 =
                    square.map(|(x, y)| lights[(top + y) * width + left + x] * (bell[x] * bell[y])).sum();
                let ratio = seen / (side * side) as f64 / wanted;
                assert!(
                    ratio.abs_diff_eq(DVec3::ONE, 0.04),
                    "{ratio} for {colour:?} at ({left}, {top}), {zoom}x, {crt:?}"
                );
            }
        }
    }
}

#[test]
fn a_larger_picture_has_the_same_triads_and_lines_from_closer_by() {
    for scale in [3, 4, 6, 12] {
        let picture = Crt::default().apply(&flat([140; 3]), scale);
        for (x, y, pixel) in picture.enumerate_pixels() {
            assert_eq!(*pixel, picture[(x % scale, y % scale)], "({x}, {y}) at {scale}x");
        }
        for channel in 0..3 {
            let brightest = (0..scale).max_by_key(|&x| picture[(x, scale / 2)][channel]).unwrap();
            assert_eq!((2 * brightest + 1) * 3 / (2 * scale), channel as u32, "at {scale}x");
        }
    }
}

#[test]
fn from_close_by_a_phosphor_is_dark_outside_its_own_slots_or_dots() {
    for (preset, scale) in
        [Preset::Arcade, Preset::Television].into_iter().flat_map(|preset| [(preset, 6), (preset, 12)])
    {
        let picture = Crt { grille: 1.0, ..plainest(preset) }.apply(&flat([110; 3]), scale);
        let darkest = picture.pixels().map(|pixel| linear(pixel[1])).fold(1.0, f64::min);
        assert!(darkest < 0.3 * linear(110), "{darkest} at {scale}x on {preset}");
    }
}

#[test]
fn the_televisions_dots_are_round() {
    let picture = Crt { grille: 1.0, ..plainest(Preset::Television) }.apply(&flat([60; 3]), 16);
    let green = |x: u32, y: u32| linear(picture[(x, y)][1]);
    let square = (32..64).flat_map(|x| (32..48).map(move |y| (x, y)));
    let (x, y) = square.max_by_key(|&place| picture[place][1]).unwrap();
    let width = (x - 8..x + 8).filter(|&column| green(column, y) > green(x, y) / 2.0).count();
    let height = (y - 8..y + 8).filter(|&row| green(x, row) > green(x, y) / 2.0).count();
    assert!(width.abs_diff(height) <= 2, "a dot is {width} by {height}");
}

#[test]
fn the_beam_widens_with_brightness() {
    let gap_to_crest = |level: u8| {
        let picture = Crt { grille: 0.0, ..Crt::default() }.apply(&flat([level; 3]), 6);
        light(&picture[(0, 5)]) / light(&picture[(0, 2)])
    };
    let [dim, middle, bright] = [70, 170, 250].map(gap_to_crest);
    assert!(dim < 0.4 && dim < middle && middle < bright && bright < 1.0, "{dim} {middle} {bright}");
}

#[test]
fn the_gap_between_two_strokes_of_a_letter_stays_dark() {
    let strokes = painted(|x, _| if x % 3 == 0 { [24, 20, 37] } else { [251, 248, 238] });
    for (crt, scale) in tubes().flat_map(|crt| [(crt, 2), (crt, 3), (crt, 6)]) {
        let picture = crt.apply(&strokes, scale);
        let [gap, stroke] = [24, 25].map(|x| light_of_square(&picture, x, 18, scale));
        assert!(stroke > 2.0 * gap, "{stroke} beside {gap} at {scale}x, {crt:?}");
    }
}

/// The strokes are as close as the font's, upright and level, and no source pixel is a whole number of the picture's.
#[test]
fn strokes_stay_apart_at_broken_zooms() {
    let ink = |place: u32| if place.is_multiple_of(3) { [24, 20, 37] } else { [251, 248, 238] };
    for (crt, zoom) in tubes().flat_map(|crt| [1.75, 2.5, 3.75, 5.25].map(|zoom| (crt, zoom))) {
        let crt = Crt { curvature: 0.0, ..crt };
        let upright = shown(crt, &painted(|x, _| ink(x)), zoom);
        let level = imageops::rotate270(&shown(crt, &painted(|_, y| ink(y)), zoom));
        for picture in [upright, level] {
            let along_middle = |place: u32| {
                let x = ((f64::from(place) + 0.5) * zoom) as u32;
                mean((0..picture.height()).map(|y| light(&picture[(x, y)])))
            };
            for place in (6..30).step_by(3) {
                let [left, gap, right] = [place - 1, place, place + 1].map(along_middle);
                assert!(left.min(right) > 1.5 * gap, "{left}, {gap}, {right} at {place}, {zoom}x, {crt:?}");
            }
        }
    }
}

#[test]
fn a_bright_spot_glows_on_its_neighbours_and_farthest_on_the_arcade() {
    let source = painted(|x, y| [if (22..26).contains(&x) && (16..20).contains(&y) { 255 } else { 0 }; 3]);
    let near = |crt: Crt, x| light_of_square(&crt.apply(&source, 3), x, 18, 3);
    assert!(near(Crt { glow: 0.0, ..Crt::default() }, 27) == 0.0 && near(Crt::default(), 27) > 0.0);
    assert!(near(Crt::default(), 30) == 0.0 && near(Crt::of(Preset::Arcade), 30) > 0.0);
}

#[test]
fn the_arcade_has_dark_corners_and_a_full_middle() {
    let picture = Crt::of(Preset::Arcade).apply(&flat([200; 3]), 6);
    assert!(light(&picture[(5, 5)]) == 0.0 && light_of_square(&picture, 24, 0, 6) > 0.3);
}

#[test]
fn the_television_blends_dither_bleeds_colour_and_fringes_edges() {
    let [television, monitor] = [Preset::Television, Preset::Monitor].map(plainest);
    let dither = painted(|x, y| [if (x + y) % 2 == 0 { 60 } else { 180 }; 3]);
    let contrast = |crt: Crt| {
        let picture = crt.apply(&dither, 1);
        light(&picture[(21, 20)]) / light(&picture[(20, 20)])
    };
    assert!(contrast(monitor) > 8.0 && contrast(television) < 2.0, "{}", contrast(television));

    let colourfulness = |crt: Crt, source: &RgbaImage, x| {
        let Rgba([r, g, b, _]) = crt.apply(source, 1)[(x, 9)];
        r.max(g).max(b) - r.min(g).min(b)
    };
    let red_on_grey = painted(|x, _| if x < 24 { [230, 40, 40] } else { [97; 3] });
    let white_on_grey = painted(|x, _| [if x == 24 { 250 } else { 60 }; 3]);
    for (source, x) in [(&red_on_grey, 25), (&white_on_grey, 24)] {
        assert!(colourfulness(monitor, source, x) == 0 && colourfulness(television, source, x) > 10);
        assert!(colourfulness(television, source, 40) <= 1);
    }
}

#[test]
fn amber_has_one_colour_and_keeps_what_has_moved_for_a_moment() {
    let picture = Crt::of(Preset::Amber).apply(&noise(48, 36), 3);
    assert!(picture.pixels().all(|&Rgba([r, g, b, _])| r >= g && g >= b));

    let ball = |at: u32| painted(|x, y| if (x, y) == (at, 9) { [250, 240, 200] } else { [0, 0, 40] });
    let last_of = |preset, places: &[u32]| {
        let mut afterglow = Afterglow::default();
        let frames = places.iter().map(|&at| {
            let mut frame = ball(at);
            afterglow.add_to(&mut frame, Some(Crt::of(preset)), 1);
            frame
        });
        frames.fold(None, |_, frame| Some(frame)).unwrap()
    };
    let trail = last_of(Preset::Amber, &[1, 2, 3]);
    assert!((0..3).all(|x| light(&trail[(x, 9)]) < light(&trail[(x + 1, 9)])));
    assert!(last_of(Preset::Monitor, &[1, 2, 3]) == ball(3));
    assert!(last_of(Preset::Amber, &[&[1][..], &[3; Afterglow::TICKS]].concat()) == ball(3));
}

/// The least vignette takes a tube off the quick way.
#[test]
fn tables_draw_what_is_worked_out_pixel_by_pixel() {
    for crt in [Preset::Monitor, Preset::Television].map(Crt::of) {
        for scale in 3..=16 {
            let [quick, slow] =
                [crt, Crt { vignette: 1e-6, ..crt }].map(|crt| crt.apply(&noise(9, 7), scale));
            let worst = quick.iter().zip(slow.iter()).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(worst <= Some(2), "they differ by {worst:?} at {scale}x, {crt:?}");
        }
    }
}

#[test]
fn bands_of_any_height_join_into_the_whole_picture() {
    let source = noise(21, 45);
    for crt in tubes().map(Some).chain([Some(strongest(Preset::Television)), None]) {
        for (size, rows) in
            [([9, 30], 4), ([21, 45], 1), ([42, 90], 5), ([63, 135], 1), ([120, 225], 7), ([80, 200], 9)]
        {
            let enlarger = Enlarger::new(crt, source.dimensions().into(), size.into());
            let whole = enlarger.picture(&source);
            for (first_row, wanted) in (0..).step_by(rows).zip(whole.chunks(size[0] as usize * 4 * rows)) {
                let mut band = vec![0; wanted.len()];
                enlarger.band(&source, first_row, &mut band);
                let worst = band.iter().zip(wanted).map(|(a, b)| a.abs_diff(*b)).max();
                assert_eq!(worst, Some(0), "from row {first_row} of {size:?}, {crt:?}");
            }
        }
    }
}

#[test]
fn the_smallest_sources_and_pictures_are_drawn() {
    for crt in tubes().map(Some).chain([None]) {
        for (source, size) in
            [([1, 1], [1, 1]), ([1, 1], [3, 3]), ([1, 9], [50, 2]), ([9, 1], [2, 50]), ([2, 1], [99, 99])]
        {
            let white = RgbaImage::from_pixel(source[0], source[1], Rgba([255; 4]));
            let picture = Enlarger::new(crt, source.into(), size.into()).picture(&white);
            assert!(mean_light(&picture) > 0.0 && picture.pixels().all(|pixel| pixel[3] == u8::MAX));
        }
    }
}

#[test]
fn another_shape_gets_black_bars_and_sharp_even_pixels() {
    let stripes = painted(|x, _| [(x % 2 * 200) as u8; 3]);
    let picture = Enlarger::new(None, SOURCE, UVec2::new(140, 90)).picture(&stripes);
    let row: Vec<_> = (8..20).map(|x| picture[(x, 40)][0]).collect();
    assert_eq!(row, [0, 0, 0, 0, 146, 200, 200, 0, 0, 146, 200, 200]);
    assert!((130..140).all(|x| picture[(x, 40)] == Rgba([0, 0, 0, 255])));
}
