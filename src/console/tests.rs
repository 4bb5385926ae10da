//! What the console shows, read from its pixels.

use std::sync::Arc;

use glam::IVec2;
use image::imageops::{self, crop_imm};
use image::{Rgba, RgbaImage};

use super::*;

const RED: Rgb = Rgb(200, 0, 0);
const GREEN: Rgb = Rgb(0, 200, 0);
const BLUE: Rgb = Rgb(0, 0, 200);

/// A glyph of white, then a block of 3x2 glyphs in which no two pixels are alike.
fn sheet() -> RgbaImage {
    let Rgb(r, g, b) = Rgb::WHITE;
    RgbaImage::from_fn(32, 16, |x, y| {
        Rgba(if x < 8 { [r, g, b, 255] } else { [x as u8 * 8, y as u8 * 16, 99, 255] })
    })
}

fn pattern() -> RgbaImage {
    crop_imm(&sheet(), 8, 0, 24, 16).to_image()
}

struct Rig {
    console: Console,
    white: Block,
    pattern: Block,
}

impl Rig {
    fn new() -> Self {
        let (mut charset, key) = (Charset::default(), PageKey::picture("sheet"));
        let pixels = glam::UVec2::from(sheet().dimensions()).as_ivec2();
        charset.add(Arc::new(Artwork::new(key, "sheet.png", Bank::Level, pixels, sheet)));
        let (all, mut console) = (charset.get(key).unwrap(), Console::new());
        console.load(&Framebuffer::new(Arc::new(charset.glyphs(all).unwrap().clone())));
        console.begin(&Arc::new(charset));
        Self { console, white: all.part(Rect::new(0, 0, 1, 1)), pattern: all.part(Rect::new(1, 0, 3, 2)) }
    }

    /// Adds a plane that repeats `block` over `cells`.
    fn plane(&mut self, canopy: bool, cells: Rect, block: Block, ink: Ink) {
        let board = self.console.framebuffer_mut();
        let (plane, tint) = (board.add_plane(canopy).unwrap(), board.add_tint(ink).unwrap());
        for at in cells.points() {
            board.set(plane, at, Cell::new(block.glyph(at % block.size()), Flip::NONE, tint));
        }
    }

    fn square(&mut self, layer: Layer, x: i32, y: i32, colour: Rgb) {
        self.console.push(layer, Sprite::new(self.white, IVec2::new(x, y), Anchor::TopLeft)).tint(colour);
    }

    fn overlay(&mut self, x: i32, y: i32) -> &mut Sprite {
        self.console.push(Layer::Viewport, Sprite::new(self.pattern, IVec2::new(x, y), Anchor::TopLeft))
    }

    fn shown(&self, x: u32, y: u32, width: u32, height: u32) -> RgbaImage {
        crop_imm(&self.console.picture(), x, y, width, height).to_image()
    }

    /// The colour at a pixel of the window.
    fn at(&self, x: u32, y: u32) -> Rgb {
        let [r, g, b, _] = self.console.picture()[(x, y + STATUS_HEIGHT as u32)].0;
        Rgb(r, g, b)
    }
}

#[test]
fn a_sprite_with_a_rim_is_seen_through_decoration_in_the_air_and_others_are_not() {
    let mut rig = Rig::new();
    for x in [16, 48] {
        let body =
            rig.console.push(Layer::Actors, Sprite::new(rig.white, IVec2::new(x, 16), Anchor::TopLeft));
        body.tint(RED).silhouette(BLUE);
        if x == 16 {
            body.rim(BLUE, 1.0);
        }
        rig.square(Layer::Air, x - 4, 16, GREEN);
    }
    assert_eq!([14, 15, 16, 47, 48].map(|x| rig.at(x, 20)), [GREEN, BLUE, RED, GREEN, GREEN]);
}

#[test]
fn a_rim_is_edged_with_dark_over_a_tall_sprite_and_not_over_the_ground() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::new(0, 0, 9, 9), rig.white, Ink::PLAIN);
    rig.console
        .push(Layer::Actors, Sprite::new(rig.white, IVec2::ZERO, Anchor::TopLeft))
        .span(20, 48)
        .tint(GREEN);
    let body = rig.console.push(Layer::Actors, Sprite::new(rig.white, IVec2::splat(16), Anchor::TopLeft));
    body.span(8, 8).tint(RED).silhouette(BLUE).rim(BLUE, 1.0);
    assert_eq!([12, 15, 16, 24, 25].map(|x| rig.at(x, 20)), [GREEN, BLUE, RED, BLUE, Rgb::WHITE]);
    assert!([13, 14].map(|x| rig.at(x, 20)).iter().all(|&Rgb(r, g, b)| r.max(g).max(b) < 40));
}

#[test]
fn the_viewport_is_a_window_on_the_board_at_any_pixel() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::at(IVec2::ZERO, BOARD_CELLS), rig.pattern, Ink::PLAIN);
    rig.plane(true, Rect::new(0, 0, 81, 9), rig.white, Ink::PLAIN.faded(0.5));
    rig.square(Layer::Actors, 2, 3, RED);
    let board = rig.console.board_picture();
    for (x, y) in [(0, 0), (1, 7), (5, 4), (3360, 1656), (3353, 1649)] {
        rig.console.camera.scroll = IVec2::new(x as i32, y as i32);
        assert!(rig.shown(0, 16, 640, 344) == crop_imm(&board, x, y + 16, 640, 344).to_image(), "({x}, {y})");
    }
}

#[test]
fn beyond_the_board_is_the_backdrop() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::at(IVec2::ZERO, BOARD_CELLS), rig.white, Ink::PLAIN);
    rig.console.backdrop = Some(BLUE);
    for (scroll, edge) in [((3997, 1999), [(2, 0), (3, 0)]), ((-637, -343), [(637, 343), (636, 343)])] {
        rig.console.camera.scroll = scroll.into();
        assert_eq!(edge.map(|(x, y)| rig.at(x, y)), [Rgb::WHITE, BLUE]);
    }
}

#[test]
fn actors_sort_by_their_feet_under_the_canopy_and_marks_go_over_it() {
    let mut rig = Rig::new();
    rig.plane(true, Rect::new(1, 0, 1, 2), rig.white, Ink::PLAIN);
    rig.square(Layer::Marks, 12, 0, BLUE);
    rig.square(Layer::Actors, 2, 4, RED);
    rig.square(Layer::Actors, 0, 0, GREEN);
    assert_eq!([(1, 5), (3, 5), (9, 5), (13, 5)].map(|(x, y)| rig.at(x, y)), [GREEN, RED, Rgb::WHITE, BLUE]);
}

#[test]
fn a_run_is_a_span_one_pixel_high_even_where_it_is_cut_off() {
    let lines = [Rect::new(-3, 40, 30, 1), Rect::new(9, 41, 2, 1), Rect::new(629, 359, 20, 1)];
    let [mut shaped, mut spanned] = [(); 2].map(|()| Rig::new());
    let glyph = shaped.pattern.part(Rect::new(0, 0, 1, 1));
    let mut sprite = Sprite::new(glyph, IVec2::ZERO, Anchor::TopLeft);
    sprite.tint(GREEN).opacity(0.5);
    let runs = lines.map(|line| PixelRun { start: line.min, length: line.size().x });
    let shape = shaped.console.shape(runs.into_iter());
    shaped.console.push(Layer::Viewport, sprite).shape(shape);
    for line in lines {
        spanned.console.push(Layer::Viewport, sprite).nudge(line.min.x, line.min.y).span(line.size().x, 1);
    }
    assert!(shaped.console.picture() == spanned.console.picture());
    assert!(shaped.console.picture() != Rig::new().console.picture());
}

#[test]
fn flattening_changes_no_pixel_even_when_it_runs_out_of_room() {
    let (mut rig, all) = (Rig::new(), Rect::new(0, 0, 200, 150));
    rig.plane(false, all.moved(IVec2::splat(3)), rig.pattern, Ink::PLAIN);
    let board = rig.console.framebuffer_mut();
    let planes = [(); 2].map(|()| board.add_plane(false).unwrap());
    let tints: Vec<_> =
        (1..=200).map(|n| board.add_tint(Ink::PLAIN.faded(n as f32 / 255.0)).unwrap()).collect();
    let mut plain = rig.console.framebuffer().clone();
    assert!(all.points().count() > flats::Flats::ROOM);
    for (round, flattened) in [all, Rect::new(0, 0, 40, 100), all].into_iter().enumerate() {
        for at in all.points().filter(|at| round == 0 || at.y % 2 == 0) {
            for (plane, tint) in planes.into_iter().zip([at.x as usize, at.y as usize + round]) {
                let cell = Cell::new(rig.pattern.glyph(IVec2::ZERO), Flip::X, tints[tint]);
                plain.set(plane, at, cell);
                rig.console.framebuffer_mut().set(plane, at, cell);
            }
        }
        rig.console.framebuffer_mut().flatten(flattened, |_| Heat::Dims);
        let mut expected = Console::new();
        expected.load(&plain);
        assert!(rig.console.picture() == expected.picture(), "round {round}");
    }
}

#[test]
fn a_dimmed_board_looks_the_same_whatever_steps_led_there() {
    let (mut rig, all) = (Rig::new(), Rect::new(0, 0, 90, 50));
    rig.plane(false, all, rig.pattern, Ink::PLAIN);
    rig.plane(false, all.moved(IVec2::splat(21)), rig.pattern, Ink::PLAIN.faded(0.5));
    [30, 35].into_iter().for_each(|corner| {
        rig.plane(true, all.moved(IVec2::splat(corner)), rig.pattern, Ink::PLAIN.faded(0.4))
    });
    let (fresh, undimmed) = (rig.console.framebuffer().clone(), rig.console.picture());
    let dim = |console: &mut Console, amount, cells| {
        console.framebuffer_mut().dim(amount);
        console.framebuffer_mut().flatten(cells, |at| if at.x % 3 == 0 { Heat::Glows } else { Heat::Dims });
    };
    for (aside, amount) in [(0.0, 0.25), (0.5, 1.0), (0.75, 0.5), (0.25, 0.0)] {
        dim(&mut rig.console, aside, Rect::new(20, 0, 40, 50));
        dim(&mut rig.console, amount, all);
        let mut expected = Console::new();
        expected.load(&fresh);
        dim(&mut expected, amount, all);
        assert!(rig.console.picture() == expected.picture(), "at {amount}");
        assert_eq!(rig.console.picture() == undimmed, amount == 0.0);
    }
}

#[test]
fn a_full_layer_drops_later_decoration_and_nothing_else() {
    let mut rig = Rig::new();
    let bare = rig.at(8, 0);
    for (layer, y) in [(Layer::Air, 0), (Layer::Viewport, 40 + STATUS_HEIGHT)] {
        (0..MAX_SPRITES).for_each(|_| rig.square(layer, 0, y, RED));
        rig.square(layer, 8, y, GREEN);
    }
    rig.console.set_priority(Priority::Essential);
    rig.square(Layer::Air, 16, 0, BLUE);
    assert_eq!([0, 8, 16].map(|x| rig.at(x, 0)), [RED, bare, BLUE]);
    assert_eq!(rig.at(8, 40), GREEN);
}

#[test]
fn a_flip_turns_the_whole_block() {
    let turned = [
        (Flip::X, imageops::flip_horizontal(&pattern())),
        (Flip::Y, imageops::flip_vertical(&pattern())),
        (Flip::new(true, false, true), imageops::rotate90(&pattern())),
        (Flip::new(true, true, false), imageops::rotate180(&pattern())),
        (Flip::new(false, true, true), imageops::rotate270(&pattern())),
    ];
    for (flip, wanted) in turned {
        let mut rig = Rig::new();
        rig.overlay(3, 5).flip(flip);
        assert!(rig.shown(3, 5, wanted.width(), wanted.height()) == wanted, "{flip:?}");
    }
}

#[test]
fn a_span_repeats_and_cuts_a_sprite_and_a_zoom_enlarges_it() {
    let (mut rig, pattern) = (Rig::new(), pattern());
    rig.overlay(-5, 0).span(58, 19);
    rig.overlay(100, 100).zoom(3);
    assert!(rig.shown(0, 0, 53, 19) == RgbaImage::from_fn(53, 19, |x, y| pattern[((x + 5) % 24, y % 16)]));
    assert!(rig.shown(53, 0, 1, 19) == rig.shown(300, 0, 1, 19));
    assert!(rig.shown(100, 100, 72, 48) == RgbaImage::from_fn(72, 48, |x, y| pattern[(x / 3, y / 3)]));
}

#[test]
fn outside_the_lock_box_is_darkened_and_a_fade_spares_the_overlays() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::new(0, 0, 80, 43), rig.white, Ink::PLAIN);
    rig.square(Layer::Viewport, 300, 16, RED);
    rig.console.camera.lock = Some(Rect::new(10, 10, 100, 100));
    assert_eq!([rig.at(10, 10), rig.at(109, 109)], [Rgb::WHITE; 2]);
    assert!([(9, 50), (50, 9), (110, 50), (50, 110)].iter().all(|&(x, y)| rig.at(x, y).0 < 100));
    rig.console.fade = 1.0;
    assert!(rig.at(50, 50).0 < 30 && rig.at(300, 0) == RED);
}

#[test]
fn overlays_hide_only_what_they_cover_wholly() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::new(0, 0, 80, 43), rig.white, Ink::PLAIN);
    for (area, colour, opacity) in [
        (Rect::new(0, 0, 640, 360), Rgb(0, 0, 0), 0.5),
        (Rect::new(0, 100, 640, 10), GREEN, 1.0),
        (Rect::new(0, 0, 639, 50), BLUE, 1.0),
        (Rect::new(0, 0, 640, 30), RED, 1.0),
        (Rect::new(0, 300, 640, 60), RED, 1.0),
    ] {
        let sprite = rig.console.push(Layer::Viewport, Sprite::new(rig.white, area.min, Anchor::TopLeft));
        sprite.span(area.size().x, area.size().y).tint(colour).opacity(opacity);
    }
    let dimmed = Rgb(125, 124, 119);
    let down = [29, 30, 50, 100, 110, 299, 300].map(|y| rig.at(0, y - 16));
    assert_eq!(down, [RED, BLUE, dimmed, GREEN, dimmed, dimmed, RED]);
    assert_eq!(rig.at(639, 30 - 16), dimmed);
}

#[test]
fn the_miniature_has_one_pixel_for_each_cell() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::new(499, 249, 1, 1), rig.white, Ink::PLAIN.tinted(GREEN));
    let board = Arc::new(MiniatureMaker::new(rig.console.framebuffer()).finish());
    let miniature = rig.console.miniature(&board, IVec2::new(0, STATUS_HEIGHT));
    rig.console.push(Layer::Viewport, miniature);
    assert!(rig.at(499, 249) == GREEN && rig.at(498, 249) != GREEN);
}

#[test]
fn the_glyph_under_a_point_is_named_by_file_place_and_code() {
    let mut rig = Rig::new();
    rig.plane(false, Rect::new(0, 0, 9, 9), rig.white, Ink::PLAIN);
    rig.overlay(0, 16).flip(Flip::X);
    let found = rig.console.glyphs_at(IVec2::new(2, 26));
    let found: Vec<_> =
        found.iter().map(|glyph| (glyph.page.file.as_str(), glyph.place.to_array(), glyph.code)).collect();
    assert_eq!(found, [("sheet.png", [3, 1], 167), ("sheet.png", [0, 0], 160)]);
}
