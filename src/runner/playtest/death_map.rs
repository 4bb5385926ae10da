//! Where the bot died in one area, on a picture of its map.

use glam::{IVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};

use super::poster::{LABEL, MARGIN, Poster, board_corner, fitted};
use super::report::{AreaReport, PlaytestReport};
use crate::assets::Content;
use crate::assets::looks::palette;
use crate::console::{Console, Rect, Rgb};
use crate::level::Level;
use crate::view::canvas::Pen;
use crate::view::scenery::SceneryView;

/// A map is shrunk by a whole number until it is no larger than this.
const LARGEST_MAP: IVec2 = IVec2::new(1280, 720);
const LEAST_WIDTH: i32 = 640;
const HEADER: i32 = 48;
const FOOTER: i32 = 24;
/// The height of the strip that labels a room.
const STRIP: i32 = 13;
const KEY: &str = "A cross is a death. Rooms with a fight or a death show their count, over all seeds.";
/// How far the map is darkened, so that the marks stand out.
const DIMMING: f32 = 0.45;
/// How far a cross reaches from its middle.
const CROSS: i32 = 3;

/// The map as it lies in the picture.
struct Inset {
    area: Rect,
    shrink: i32,
}

impl Inset {
    /// Where a point lies that is `offset` from the map's top left corner.
    fn place(&self, offset: Vec2) -> IVec2 {
        self.area.min + offset.as_ivec2() / self.shrink
    }
}

pub fn draw_deaths(report: &PlaytestReport, area: &AreaReport, content: &Content) -> Option<RgbaImage> {
    let level = content.world.level(&area.name)?;
    let full = level.bounds().size().as_ivec2();
    let shrink = ((full + LARGEST_MAP - 1) / LARGEST_MAP).max_element().max(1);
    let inset = Inset { area: Rect::at(IVec2::new(MARGIN, HEADER), (full / shrink).max(IVec2::ONE)), shrink };
    let size = (inset.area.max + IVec2::new(MARGIN, FOOTER)).max(IVec2::new(LEAST_WIDTH, 0));

    let Rgb(red, green, blue) = palette::INK;
    let mut picture = RgbaImage::from_pixel(size.x as u32, size.y as u32, Rgba([red, green, blue, u8::MAX]));
    imageops::overlay(
        &mut picture,
        &scenery(level, inset.area.size(), content),
        MARGIN.into(),
        HEADER.into(),
    );
    let marks = Poster::picture(content, size, |poster| {
        poster.wash(inset.area, palette::INK, DIMMING);
        draw_header(poster, report, area, size.x - 2 * MARGIN);
        poster.text(KEY, (MARGIN, inset.area.max.y + 7), LABEL.colour(palette::ASH));
        draw_rooms(poster, area, level, &inset);
        area.death_places.iter().for_each(|death| draw_cross(poster, inset.place(death.pos)));
    });
    imageops::overlay(&mut picture, &marks, 0, 0);
    // Blending can leave a pixel a step short of opaque.
    picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    Some(picture)
}

fn scenery(level: &Level, size: IVec2, content: &Content) -> RgbaImage {
    let mut console = Console::new();
    SceneryView::default().show(content, level, 0, &mut console);
    imageops::thumbnail(
        &board_corner(&console, level.bounds().size().as_ivec2()),
        size.x as u32,
        size.y as u32,
    )
}

fn draw_header(poster: &mut Poster, report: &PlaytestReport, area: &AreaReport, width: i32) {
    let (title, pen) =
        (format!("Deaths in {}: {}", area.name, area.death_places.len()), Pen::new(palette::GOLD).zoom(2));
    poster.text(&fitted(&title, width, pen), (MARGIN, MARGIN - 2), pen);
    poster.text(&fitted(&report.heading(), width, LABEL), (MARGIN, HEADER - 16), LABEL);
}

/// Outlines each lock box, and labels those that hold a fight or a death.
fn draw_rooms(poster: &mut Poster, area: &AreaReport, level: &Level, inset: &Inset) {
    let place = |point: Vec2| inset.place(point - level.bounds().min);
    poster.outline(inset.area, palette::SLATE);
    for lock in &level.locks {
        let (room, id) = (Rect { min: place(lock.rect.min), max: place(lock.rect.max) }, Some(lock.object.0));
        let deaths = area.death_places.iter().filter(|death| death.place.lock == id).count();
        if deaths > 0 {
            draw_labelled_room(poster, room, &lock.title, &deaths.to_string(), palette::EMBER);
        } else if area.fights.iter().any(|fight| fight.place.lock == id) {
            draw_labelled_room(poster, room, &lock.title, "0", palette::ASH);
        } else {
            poster.outline(room, palette::SLATE);
        }
    }
}

/// A dark strip along the room's top holds its title, and a badge at the end of it its deaths.
fn draw_labelled_room(poster: &mut Poster, room: Rect, title: &str, deaths: &str, colour: Rgb) {
    let strip = Rect::at(room.min, IVec2::new(room.size().x, STRIP));
    let badge = Rect { min: strip.min.with_x(strip.max.x - LABEL.width(deaths) - 7), max: strip.max };
    poster.wash(strip, palette::INK, 0.85);
    poster.fill(badge, colour);
    poster.outline(room, colour);
    let title = fitted(title, badge.min.x - strip.min.x - 5, LABEL);
    poster.text(&title, (strip.min.x + 4, strip.min.y + 3), LABEL.colour(palette::WHITE));
    poster.text(deaths, (badge.min.x + 3, badge.min.y + 3), LABEL.colour(palette::INK));
}

fn draw_cross(poster: &mut Poster, centre: IVec2) {
    for (margin, colour) in [(1, palette::INK), (0, palette::EMBER)] {
        for offset in (-CROSS..=CROSS).flat_map(|step| [IVec2::splat(step), IVec2::new(step, -step)]) {
            poster.fill(Rect::at(centre + offset - 1, IVec2::splat(2)).grown(margin), colour);
        }
    }
}
