//! The rasteriser, against `memcpy` and against `image`'s `overlay`.

use std::sync::Arc;

use glam::IVec2;
use glyphbound::assets::Content;
use glyphbound::console::{
    BOARD_CELLS, Bank, Cell, Console, FRAMEBUFFER, Flip, Framebuffer, GLYPH, Pages, Rect, TintId, VIEWPORT,
};
use glyphbound::view::scenery::SceneryView;
use image::{GenericImageView, Rgba, RgbaImage, imageops};
use xxhash_rust::xxh3::xxh3_64;

use crate::measure::{against_copy, against_memcpy, bytes, memcpy, percentile, time};

/// Not a whole number of cells, so the cells round the edge must be clipped, as they are in play.
const SCROLL: IVec2 = IVec2::new(803, 405);
/// How far the view moves over a real map in each frame, and for how many frames.
const SWEEP: IVec2 = IVec2::new(3, 2);
const SWEEP_FRAMES: i32 = 2000;

pub fn run() {
    let (opaque, holed) = (page(|_| u8::MAX), page(|noise| if noise % 2 == 0 { u8::MAX } else { 0 }));
    let (solid, see_through) = (console(&opaque), console(&holed));
    let viewport = bytes(VIEWPORT);
    against_memcpy("One opaque plane, viewport", Some(1.2), viewport, |rgba| solid.render(rgba));
    against_overlay("  the same with image's overlay", &opaque);
    against_memcpy("One plane with transparency, viewport", Some(2.0), viewport, |rgba| {
        see_through.render(rgba)
    });
    against_overlay("  the same with image's overlay", &holed);
    real_maps();
    against_memcpy("One opaque plane, 4000x2016", Some(0.8), bytes(FRAMEBUFFER), |rgba| {
        solid.render_board(rgba)
    });
}

/// The median frame of each campaign map's scenery, with its tiles moving, as the view sweeps over all of it.
fn real_maps() {
    let (content, copy) = (Content::built_in(), memcpy(bytes(VIEWPORT)));
    let mut rgba = vec![0; bytes(VIEWPORT)];
    for level in content.world.levels.iter().filter(|level| content.scenery(&level.name).is_some()) {
        let (mut view, mut console) = (SceneryView::default(), Console::new());
        let room = (level.ground.size() * GLYPH - VIEWPORT).max(IVec2::ONE);
        let frame = |tick: i32| {
            // It goes to and fro, at about the pace of a dash.
            console.camera.scroll = ((SWEEP * tick + room) % (2 * room) - room).abs();
            time(|| {
                view.show(&content, level, tick as u64, &mut console);
                console.render(&mut rgba);
            })
        };
        let mut times: Vec<_> = (0..SWEEP_FRAMES).map(frame).collect();
        times.sort();
        against_copy(
            &format!("All the planes of {}, scrolling", level.name),
            None,
            percentile(&times, 50),
            copy,
        );
    }
}

fn noise(at: IVec2) -> u64 {
    xxh3_64(at.to_array().map(i32::to_le_bytes).as_flattened())
}

/// A level page of random colours.
fn page(alpha: impl Fn(u8) -> u8) -> RgbaImage {
    let size = (Bank::Level.page_size() * GLYPH).as_uvec2();
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let [r, g, b, a, ..] = noise(IVec2::new(x as i32, y as i32)).to_le_bytes();
        Rgba([r, g, b, alpha(a)])
    })
}

/// Which glyph of the page a cell shows.
fn glyph_in(cell: IVec2) -> IVec2 {
    let [column, row, ..] = noise(cell).to_le_bytes();
    IVec2::new(column.into(), row.into()) % Bank::Level.page_size()
}

fn console(page: &RgbaImage) -> Console {
    let mut pages = Pages::default();
    let glyphs = pages.add("noise", Bank::Level, page);
    let mut framebuffer = Framebuffer::new(Arc::new(pages));
    let plane = framebuffer.add_plane(false).expect("a new framebuffer has room for a plane");
    for at in Rect::at(IVec2::ZERO, BOARD_CELLS).points() {
        framebuffer.set(plane, at, Cell::new(glyphs.glyph(glyph_in(at)), Flip::NONE, TintId::default()));
    }
    let mut console = Console::new();
    console.load(&framebuffer);
    (console.camera.scroll, console.hide_status_rows) = (SCROLL, true);
    console
}

fn against_overlay(name: &str, page: &RgbaImage) {
    let side = GLYPH as u32;
    let cells = Rect::at(IVec2::ZERO, VIEWPORT / GLYPH).points();
    let cells: Vec<_> = cells.map(|at| ((at * GLYPH).as_i64vec2(), glyph_in(at).as_uvec2() * side)).collect();
    against_memcpy(name, None, bytes(VIEWPORT), |rgba| {
        let frame = image::ImageBuffer::<Rgba<u8>, _>::from_raw(VIEWPORT.x as u32, VIEWPORT.y as u32, rgba);
        let mut frame = frame.expect("the buffer is the viewport's size");
        for (to, from) in &cells {
            imageops::overlay(&mut frame, &*page.view(from.x, from.y, side, side), to.x, to.y);
        }
    });
}
