//! The artist's overlay: a page of each bank, the outlines that the simulation uses, and the glyphs under the mouse.

use std::fmt::Display;

use glam::{IVec2, Vec2};

use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::console::{Bank, Block, Console, GLYPH, Layer, Located, Page, Rect, Rgb, STATUS_HEIGHT};
use crate::field::Field;
use crate::level::{self, ThingKind};
use crate::view::canvas::{Canvas, Pen, Point, SCREEN};

const PAD: i32 = 4;
const LINE: i32 = GLYPH + 2;
/// A bank's panel: its codes, a page's name, and the page.
const PANEL: IVec2 = IVec2::new(16 * GLYPH + 2 * PAD, 2 * LINE + 6 * GLYPH + 2 * PAD);
const MOST_LINES: usize = 6;
const TEXT: Pen = Pen::new(palette::WHITE);

/// A glyph under the mouse, or the page that a bank shows when there is none.
struct PointedGlyph {
    page: Page,
    /// Its column and row on the page, and its code.
    glyph: Option<(IVec2, u8)>,
    /// Whether the page is one of the map's own, rather than the charset's.
    is_scenery: bool,
}

/// Draws over a finished frame. `pointer` is in the viewport.
pub fn draw(canvas: &mut Canvas, field: Option<&Field>, pointer: Option<IVec2>) {
    let pointed = pointer.map(|pointer| finds_at(canvas.console(), pointer)).unwrap_or_default();
    let hero = field.map_or(SCREEN.centre(), |field| canvas.to_viewport(field.party.heroes.leader().pos));
    let mut others = finds_at(canvas.console(), hero);
    others.extend(Bank::ALL.into_iter().filter_map(|bank| {
        let pages = canvas.console().charset().pages().filter(|page| page.bank == bank);
        let page = pages.min_by_key(|page| &page.file)?;
        Some(PointedGlyph { page: page.clone(), glyph: None, is_scenery: false })
    }));
    if let Some(field) = field {
        outlines(canvas, field);
    }
    // The panels keep out of the mouse's way.
    let is_low =
        pointer.is_some_and(|pointer| pointer.y > SCREEN.max.y - PANEL.y - (MOST_LINES as i32 + 2) * LINE);
    let top = if is_low { STATUS_HEIGHT + PAD } else { SCREEN.max.y - PANEL.y - PAD };
    for (column, bank) in (0..).zip(Bank::ALL) {
        if let Some(find) = pointed.iter().chain(&others).find(|find| find.page.bank == bank) {
            panel(canvas, find, IVec2::new(PAD + column * (PANEL.x + PAD), top));
        }
    }
    if let Some(pointer) = pointer {
        label(canvas, &pointed, pointer);
    }
}

fn finds_at(console: &Console, point: IVec2) -> Vec<PointedGlyph> {
    let find = |Located { page, place, code }| PointedGlyph {
        page: page.clone(),
        glyph: Some((place, code)),
        is_scenery: console.framebuffer().pages().iter().any(|own| std::ptr::eq(own, page)),
    };
    console.glyphs_at(point).into_iter().map(find).collect()
}

fn outlines(canvas: &mut Canvas, field: &Field) {
    let level = field.level();
    let locks = level.locks.iter().map(|lock| (lock.rect, palette::GOLD));
    let is_fixed =
        |kind: &ThingKind| !matches!(kind, ThingKind::Enemy(_) | ThingKind::Pickup(_) | ThingKind::Hero);
    let things =
        level.things.iter().filter(|thing| is_fixed(&thing.kind)).map(|thing| (thing.rect, palette::SKY));
    let body = |centre: Vec2, radius, colour| (level::Rect::around(centre, radius), colour);
    let enemies = field.crowd.iter().map(|(_, enemy)| body(enemy.pos, enemy.radius(), palette::EMBER));
    let shots = field.shots.iter().map(|shot| body(shot.pos, shot.missile.radius, palette::BLUSH));
    let heroes = field.party.heroes.iter().map(|hero| body(hero.pos, hero.radius(), palette::PSI));
    let view = canvas.in_view();
    for (rect, colour) in locks.chain(things).chain(enemies).chain(shots).chain(heroes) {
        let rect = Rect { min: rect.min.pixel(), max: rect.max.pixel() };
        if !rect.intersect(view).is_empty() {
            frame(canvas, Layer::Marks, rect, colour);
        }
    }
}

fn frame(canvas: &mut Canvas, layer: Layer, rect: Rect, colour: Rgb) {
    for side in rect.around(rect.grown(-1)) {
        canvas.fill(layer, side, colour);
    }
}

fn panel(canvas: &mut Canvas, find: &PointedGlyph, corner: IVec2) {
    let (bank, size) = (find.page.bank, find.page.bank.page_size());
    canvas.fill(Layer::Viewport, Rect::at(corner, PANEL), palette::INK).opacity(0.9);
    let (first, corner) = (i32::from(bank.first_code()), corner + PAD);
    let codes = format!("{} {first}-{}", bank.folder(), first + size.element_product() - 1);
    canvas.text(&codes, corner, TEXT.colour(palette::ASH));
    let name = tail(&find.page.file, 1);
    canvas.text(&format!("{:.16}", name.trim_end_matches(".png")), corner + IVec2::new(0, LINE), TEXT);

    // Of a picture larger than a page, it shows the page's worth that holds the glyph.
    let (place, corner) =
        (find.glyph.map_or(IVec2::ZERO, |(place, _)| place), corner + IVec2::new(0, 2 * LINE));
    let shown: Block = find.page.block.part(Rect::at(place / size * size, size));
    canvas.fill(Layer::Viewport, Rect::at(corner, size * GLYPH), palette::SLATE);
    if find.is_scenery {
        let sprite = canvas.console().scenery(shown, corner);
        canvas.console().push(Layer::Viewport, sprite);
    } else {
        canvas.block(Layer::Viewport, shown, corner);
    }
    if find.glyph.is_some() {
        let square = Rect::at(corner + place % size * GLYPH, IVec2::splat(GLYPH));
        frame(canvas, Layer::Viewport, square.grown(1), palette::GOLD);
    }
}

/// Lists the glyphs under the mouse beside it, from the front to the back.
fn label(canvas: &mut Canvas, finds: &[PointedGlyph], pointer: IVec2) {
    let line = |find: &PointedGlyph| {
        let (place, code) = find.glyph?;
        let variables: [(_, &dyn Display); 4] =
            [("file", &art_path(&find.page.file)), ("column", &place.x), ("row", &place.y), ("code", &code)];
        Some(canvas.wording.say(Line::InspectorGlyph, &variables))
    };
    let mut lines: Vec<String> = finds.iter().filter_map(line).collect();
    lines.dedup();
    lines.truncate(MOST_LINES);
    let Some(width) = lines.iter().map(|line| TEXT.width(line)).max() else { return };
    let size = IVec2::new(width, lines.len() as i32 * LINE - 2) + 2 * PAD;
    let y =
        if pointer.y + LINE + size.y > SCREEN.max.y { pointer.y - LINE - size.y } else { pointer.y + LINE };
    let corner = IVec2::new((pointer.x + LINE).min(SCREEN.max.x - size.x).max(0), y);
    canvas.fill(Layer::Viewport, Rect::at(corner, size), palette::INK).opacity(0.9);
    for (row, line) in (0..).zip(&lines) {
        let pen = if row == 0 { TEXT } else { TEXT.colour(palette::MIST) };
        canvas.text(line, corner + PAD + IVec2::new(0, row * LINE), pen);
    }
}

/// A file's path from its `charset` folder on, or its last few parts if it is in none.
fn art_path(file: &str) -> &str {
    file.rfind("charset").map_or(tail(file, 3), |at| &file[at..])
}

/// The last `count` parts of a path.
fn tail(path: &str, count: usize) -> &str {
    path.rmatch_indices(['/', '\\']).nth(count - 1).map_or(path, |(at, _)| &path[at + 1..])
}
