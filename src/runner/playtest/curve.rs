//! The difficulty curve: what each fight cost, from the first at the top to the last at the bottom.

use glam::IVec2;
use image::RgbaImage;

use super::poster::{LABEL, MARGIN, Poster, fitted};
use super::report::{AreaReport, FightReport, PlaytestReport};
use crate::assets::Content;
use crate::assets::looks::palette;
use crate::console::{Rect, Rgb};
use crate::view::canvas::Pen;

const WIDTH: i32 = 640;
const HEADER: i32 = 68;
const FOOTER: i32 = 34;
const ROW: i32 = 11;
const AREA_GAP: i32 = 6;
/// Fights below this are left out, since the poster ends.
const LOWEST_ROW: i32 = 1940;
/// Where the titles of fights end.
const TITLES_END: i32 = 200;
/// The least room between two marks on the scale.
const MARK_GAP: i32 = 36;
const HEALTH: Column = Column { left: 280, length: 230 };
const DEATHS: Column = Column { left: 564, length: 64 };

/// A column of bars, each with its figure to the left of it.
#[derive(Clone, Copy)]
struct Column {
    left: i32,
    length: i32,
}

/// The values that fill a whole column.
#[derive(Clone, Copy)]
struct Extremes {
    health: f64,
    deaths: f64,
}

impl Extremes {
    /// The length of a bar of health lost. It goes by the square root, or the bosses would dwarf all else.
    fn health_bar(self, health: f64) -> i32 {
        HEALTH.span((health / self.health).sqrt())
    }

    /// Round amounts of health, with where each falls across the poster.
    fn marks(self) -> Vec<(f64, i32)> {
        let round =
            (1..10).flat_map(|power| [1.0, 2.0, 5.0].map(|first| first * f64::from(10_u32.pow(power))));
        let mut marks = vec![(0.0, HEALTH.left)];
        marks.extend(
            round
                .filter(|&health| health <= self.health)
                .map(|health| (health, HEALTH.left + self.health_bar(health))),
        );
        marks.dedup_by(|next, kept| next.1 - kept.1 < MARK_GAP);
        marks
    }
}

pub fn draw_curve(report: &PlaytestReport, content: &Content) -> RgbaImage {
    let areas: Vec<_> = report.areas.iter().filter(|area| !area.fights.is_empty()).collect();
    let means = || areas.iter().flat_map(|area| &area.fights).map(|fight| &fight.mean);
    let scale = Extremes {
        health: means().map(|mean| mean.health_lost).fold(1.0, f64::max),
        deaths: means().map(|mean| mean.deaths).fold(1.0, f64::max),
    };
    let bottom = HEADER + areas.iter().map(|area| height_of(area)).sum::<i32>();
    let size = IVec2::new(WIDTH, bottom.min(LOWEST_ROW + ROW) + FOOTER);
    Poster::picture(content, size, |poster| {
        poster.fill(Rect::at(IVec2::ZERO, size), palette::INK);
        draw_header(poster, report, scale);
        let mut top = HEADER;
        for area in &areas {
            draw_area(poster, area, top, scale);
            top += height_of(area);
        }
        let notes = match bottom {
            HEADER => ["No sealed fight or boss was met.", ""],
            ..=LOWEST_ROW => [
                "Means over the seeds, with every try at a fight counted. Bosses are gold.",
                "Health is on a square-root scale.",
            ],
            _ => ["The rest of the fights are in the report.", ""],
        };
        for (note, y) in notes.into_iter().zip((size.y - FOOTER + 3..).step_by(ROW as usize)) {
            poster.text(note, (MARGIN, y), LABEL.colour(palette::ASH));
        }
    })
}

fn height_of(area: &AreaReport) -> i32 {
    (area.fights.len() as i32 + 1) * ROW + AREA_GAP
}

fn draw_header(poster: &mut Poster, report: &PlaytestReport, scale: Extremes) {
    poster.text("Difficulty curve", (MARGIN, MARGIN), Pen::new(palette::GOLD));
    poster.text(&fitted(&report.heading(), WIDTH - 2 * MARGIN, LABEL), (MARGIN, MARGIN + ROW + 1), LABEL);
    let (y, pen) = (HEADER - 2 * ROW - 3, LABEL.colour(palette::WHITE));
    poster.text("Fight", (MARGIN, y), pen);
    poster.text("Time", (time_column_end(), y), pen.right());
    poster.text("Health lost", (HEALTH.left, y), pen);
    poster.text("Deaths", (DEATHS.left, y), pen);
    for (health, x) in scale.marks() {
        poster.text(&health.to_string(), (x, y + ROW + 1), LABEL.colour(palette::ASH).centred());
    }
}

fn time_column_end() -> i32 {
    TITLES_END + LABEL.width("00:00")
}

/// A row for the area's mean fight, and then one for each of its fights.
fn draw_area(poster: &mut Poster, area: &AreaReport, top: i32, scale: Extremes) {
    let mut rows = (top..=LOWEST_ROW).step_by(ROW as usize);
    let Some(y) = rows.next() else { return };
    let pen = LABEL.colour(palette::PSI);
    draw_band(poster, y, palette::SLATE, scale);
    poster.text(&fitted(&format!("{}, on average", area.name), TITLES_END - MARGIN, pen), (MARGIN, y), pen);
    let health = area.health_lost_a_fight;
    HEALTH.draw_bar(poster, y, scale.health_bar(health), palette::PSI, &format!("{health:.0}"));
    rows.zip(&area.fights).for_each(|(y, fight)| draw_fight(poster, fight, y, scale));
}

fn draw_fight(poster: &mut Poster, fight: &FightReport, y: i32, scale: Extremes) {
    let (pen, colour) =
        if fight.is_boss { (LABEL.colour(palette::GOLD), palette::GOLD) } else { (LABEL, palette::SKY) };
    let (mean, left) = (&fight.mean, MARGIN + 7);
    draw_band(poster, y, palette::NIGHT, scale);
    poster.text(&fitted(&fight.place.title, TITLES_END - left, pen), (left, y), pen);
    poster.text(&mean.time(), (time_column_end(), y), LABEL.right());
    HEALTH.draw_bar(
        poster,
        y,
        scale.health_bar(mean.health_lost),
        colour,
        &format!("{:.0}", mean.health_lost),
    );
    if mean.deaths > 0.0 {
        let length = DEATHS.span(mean.deaths / scale.deaths);
        DEATHS.draw_bar(poster, y, length, palette::EMBER, &format!("{:.2}", mean.deaths));
    }
}

/// What lies behind a row, to lead the eye along it and up to the scale.
fn draw_band(poster: &mut Poster, y: i32, colour: Rgb, scale: Extremes) {
    poster.fill(Rect::new(MARGIN - 4, y - 1, WIDTH - 2 * MARGIN + 8, ROW - 1), colour);
    for (_, x) in scale.marks() {
        poster.fill(Rect::new(x, y - 1, 1, ROW - 1), palette::STONE);
    }
}

impl Column {
    fn span(self, share: f64) -> i32 {
        (share * f64::from(self.length)).ceil() as i32
    }

    fn draw_bar(self, poster: &mut Poster, y: i32, length: i32, colour: Rgb, figure: &str) {
        poster.fill(Rect::new(self.left, y, length, 8), colour);
        poster.text(figure, (self.left - 5, y), LABEL.right());
    }
}
