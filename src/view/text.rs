//! The boxes that words come in: dialogue, note, tutorial, tip, and the runner's notices.

use glam::IVec2;

use super::Toast;
use super::canvas::SCREEN;
use super::company;
use super::reader::{SpeechReader, TypedBox};
use super::widgets::{BRIGHT, LARGE, LEADING, PLAIN, QUIET, Typeset, Ui};
use crate::assets::looks::{Art, palette};
use crate::assets::story::{Prose, Story, TextBox, portrait_names};
use crate::assets::wording::Line;
use crate::console::{Anchor, GLYPH, Layer, Rect, Rgb, STATUS_HEIGHT};
use crate::game::script::{LESSON_PREFIX, TextKind};
use crate::game::{Device, Play, Popup, Reading, SLIDE_TICKS};
use crate::input::Action;
use crate::view::emblems;

const PORTRAIT: i32 = 32;
const SPEECH_BOX: IVec2 = IVec2::new(496, 68);
const NOTE_BOX: IVec2 = IVec2::new(448, 64);
/// Where a box rests at the top of the screen.
pub const TOP: i32 = STATUS_HEIGHT + 16;
/// The pixels under a box that rests at the foot of the screen.
const FOOT_MARGIN: i32 = 12;
/// How near to a box the heroes' middle may come before it gives way, in pixels.
const CLEARANCE: i32 = 16;
/// How many pixels lower a box rests to clear heroes at the top of the screen, when it cannot go to the foot.
const UNDER_HEROES: f32 = 112.0;

/// The text that is open during play, and the one that is sliding away.
pub fn over_play(
    ui: &mut Ui,
    play @ Play { field, popups, .. }: &Play,
    reader: &SpeechReader,
    story: &Story,
) {
    let heroes = ui.canvas.to_viewport(field.party.heroes.centre());
    // Nothing lingers over a boss's entrance.
    let leaving = popups.leaving.as_ref().filter(|_| field.boss().is_none()).map(|popup| {
        let will_return = popups.iter().any(|waiting| waiting.reading.text.id == popup.reading.text.id);
        let reading = &popup.reading;
        (popup, if will_return { reader.open_box(reading, story) } else { TypedBox::last(reading, story) })
    });
    let open = popups.open().map(|popup| (popup, reader.open_box(&popup.reading, story)));
    for (popup, typed) in leaving.into_iter().chain(open) {
        let (reading, Some(typed)) = (&popup.reading, typed) else { continue };
        let out = 1.0 - popup.slid as f32 / SLIDE_TICKS as f32;
        let out = out * out;
        // While time runs, a box moves to the other edge of the screen rather than cover the heroes.
        let covers_heroes = |area: Rect| area.grown(CLEARANCE).contains(heroes);
        // The touch controls have the foot of the screen, so with them it only drops below the heroes.
        let is_touched = ui.hud.device == Device::Touch;
        let gives_way = |size| match (covers_heroes(from_above(size, 0.0)), is_touched) {
            (true, true) => from_above(size, out).moved(IVec2::Y * (UNDER_HEROES * (1.0 - out)) as i32),
            (true, false) => from_below(size, out),
            (false, _) => from_above(size, out),
        };
        let at_top = |size| match popup.kind() {
            TextKind::Tip | TextKind::Note => gives_way(size),
            _ => from_above(size, out),
        };
        match popup.kind() {
            TextKind::Tutorial | TextKind::Tip => {
                let area = lesson(ui, popup, &typed, at_top);
                if popup.slid == SLIDE_TICKS {
                    company::second_players_keys(ui, play, typed.words.marks(), area);
                }
            }
            TextKind::Note => spoken(ui, reading, &typed, Art::LessonFrame, at_top(NOTE_BOX)),
            _ if is_touched => speech(ui, reading, &typed, gives_way(SPEECH_BOX).min.y),
            _ if heroes.y > from_below(SPEECH_BOX, 0.0).min.y - CLEARANCE => {
                speech(ui, reading, &typed, from_above(SPEECH_BOX, out).min.y)
            }
            _ => speech(ui, reading, &typed, from_below(SPEECH_BOX, out).min.y),
        }
    }
}

/// A box at the top of the screen that has slid `out` of the way off it, from 0 to 1.
fn from_above(size: IVec2, out: f32) -> Rect {
    let top = TOP - (out * (size.y + TOP + 12) as f32) as i32;
    Rect::at(IVec2::new((SCREEN.max.x - size.x) / 2, top), size)
}

/// The same at the foot of the screen.
fn from_below(size: IVec2, out: f32) -> Rect {
    let top = SCREEN.max.y - FOOT_MARGIN - size.y + (out * (size.y + FOOT_MARGIN + 18) as f32) as i32;
    Rect::at(IVec2::new((SCREEN.max.x - size.x) / 2, top), size)
}

/// The box of a dialogue or a plot, with its top edge at `top`.
pub fn speech(ui: &mut Ui, reading: &Reading, typed: &TypedBox, top: i32) {
    let area = Rect::at(IVec2::new((SCREEN.max.x - SPEECH_BOX.x) / 2, top), SPEECH_BOX);
    spoken(ui, reading, typed, Art::ClothFrame, area);
}

fn spoken(ui: &mut Ui, reading: &Reading, typed: &TypedBox, frame: Art, area: Rect) {
    ui.frame(frame, area);
    let columns = TextBox::of(reading.text.kind).columns;
    let margin = (area.size().x - columns as i32 * GLYPH - PORTRAIT) / 3;
    let typeset = Typeset { typed: typed.marks, ..Typeset::new(columns, PLAIN) };
    let height = ui.lines(typed.words, typeset).len() as i32 * LEADING - (LEADING - GLYPH);
    let top = area.centre().y - height / 2 + 1;
    let mut portraits = reading.speaker().into_iter().flat_map(portrait_names);
    match portraits.find(|name| ui.canvas.picture_size(name).is_some()) {
        Some(portrait) => {
            let place =
                Rect::at(IVec2::new(area.min.x + margin, area.centre().y - 14), IVec2::splat(PORTRAIT));
            ui.frame(Art::CardFrame, place.grown(3));
            ui.canvas.picture(Layer::Viewport, &portrait, place.min).clip(place);
            ui.words(typed.words, IVec2::new(place.max.x + margin.min(16), top), typeset);
        }
        None => _ = ui.words(typed.words, IVec2::new(area.centre().x, top), typeset.centred()),
    }
    if let Some(name) = typed.speech.speaker.as_ref().or(typed.text.title.as_ref()) {
        let plate = Rect::new(area.min.x + 12, area.min.y - 9, PLAIN.width(name) + 20, 20);
        ui.frame(Art::CardFrame, plate);
        ui.text(name, plate.min + IVec2::new(10, 6), PLAIN.colour(voice(reading.speaker())));
    }
    if typed.is_whole() {
        let (label, device) = (ui.hud.menu_label(Action::Confirm).unwrap_or_default(), ui.hud.device);
        let corner = area.max + IVec2::new(-26, -5);
        let key = corner - IVec2::X * (ui.key_width(&label, device) + 4);
        ui.key(&label, device, key);
        company::second_players_confirm(ui, key - IVec2::X * 4);
        ui.canvas.overlay(Art::More, corner + IVec2::Y * ui.bob());
    }
}

/// The colour of a speaker's name.
pub fn voice(speaker: Option<&str>) -> Rgb {
    match speaker {
        Some("fang") => palette::PSI,
        Some("onimaru" | "voice") => palette::EMBER,
        Some("redactor") => palette::BLUSH,
        _ => palette::GOLD,
    }
}

/// `place` says where a box of a given size is. This returns that place.
fn lesson(ui: &mut Ui, popup: &Popup, typed: &TypedBox, place: impl Fn(IVec2) -> Rect) -> Rect {
    const MARGIN: i32 = 22;
    const EMBLEM: i32 = 48;
    let columns = TextBox::of(TextKind::Tutorial).columns;
    let lines = ui.lines(typed.words, Typeset::new(columns, PLAIN));
    let widest =
        lines.iter().map(|line| ui.width(&typed.words.marks()[line.clone()], PLAIN)).max().unwrap_or(0);
    let title = typed.text.title.as_deref();
    let topic = popup.reading.text.id.strip_prefix(LESSON_PREFIX);
    let emblem = topic.and_then(|topic| emblems::topic(ui.looks(), topic)).map(|emblem| emblem.frame(0));
    let indent = if emblem.is_some() { EMBLEM } else { 0 };
    let leading = LEADING + 2;
    let text = IVec2::new(widest, lines.len() as i32 * leading - (leading - GLYPH));
    let least = IVec2::new(title.map_or(0, |title| PLAIN.width(title) + 24).max(160), indent - 16);
    let area = place((text + IVec2::X * indent).max(least) + 2 * MARGIN);

    ui.frame(Art::LessonFrame, area);
    if let Some(title) = title {
        ui.label(title, IVec2::new(area.centre().x, area.min.y - 7), area.size().x);
    }
    if let Some(emblem) = emblem {
        let at = (area.min.x + MARGIN + 14, area.centre().y);
        ui.canvas.overlay(emblem, at).anchor(Anchor::Centre).zoom(PORTRAIT / emblem.pixels().y);
    }
    let corner = area.centre() - text / 2 + IVec2::X * indent / 2;
    ui.words(typed.words, corner, Typeset { leading, ..Typeset::new(columns, PLAIN) });
    if popup.slid == SLIDE_TICKS {
        let key = ui.hud.menu_label(Action::Confirm).map_or(0, |label| ui.key_width(&label, ui.hud.device));
        let width = (key + QUIET.width(ui.wording().line(Line::GotIt)) + 20).max(128);
        let tag = Rect::new(area.centre().x - width / 2, area.max.y - 11, width, 22);
        ui.frame(Art::CardFrame, tag);
        ui.hints(&[(Action::Confirm, Line::GotIt)], IVec2::new(tag.centre().x, tag.min.y + 7));
    }
    area
}

/// Large words on a ribbon, centred under `top`.
pub fn large(ui: &mut Ui, words: &str, top: IVec2, opacity: f32) {
    let pen = LARGE.within(SCREEN.max.x - 2 * GLYPH).opacity(opacity);
    let half = pen.width(words) / 2;
    ui.ribbon(Rect::new(top.x - half, top.y - 7, 2 * half, 30), opacity);
    ui.text(words, top, pen);
}

pub fn toast(ui: &mut Ui, toast: &Toast) {
    toast_above(ui, toast, SCREEN.max.y);
}

/// The same, over whatever has the screen from the row `floor` down.
pub fn toast_above(ui: &mut Ui, toast: &Toast, floor: i32) {
    const COLUMNS: usize = 72;
    const MOST_LINES: usize = 8;
    let (words, heading) = match toast {
        Toast::Notice(notice) => (Prose::plain(notice), None),
        Toast::Error(error) => (Prose::plain(error), Some(Line::Problem)),
    };
    // A file's path may be longer than a line, and is then broken rather than squeezed.
    let typeset =
        Typeset { leading: 11, ..Typeset::new(COLUMNS, if heading.is_some() { PLAIN } else { QUIET }) };
    let words = words.first_lines(COLUMNS, MOST_LINES);
    let lines = ui.lines(&words, typeset);
    let widest = lines.iter().map(|line| line.len()).max().unwrap_or(0) as i32 * GLYPH;
    let size = IVec2::new(widest + 20, lines.len() as i32 * 11 + 15);
    let area = Rect::at(IVec2::new(6, floor - 6 - size.y), size);
    ui.frame(if heading.is_some() { Art::ChosenFrame } else { Art::CardFrame }, area);
    if let Some(heading) = heading {
        let (heading, pen) = (ui.wording().line(heading), BRIGHT.colour(palette::EMBER));
        let plate = Rect::at(area.min + IVec2::new(4, -12), IVec2::new(pen.width(heading) + 12, 18));
        ui.frame(Art::CardFrame, plate);
        ui.text(heading, plate.min + IVec2::new(6, 5), pen);
    }
    ui.words(&words, area.min + IVec2::new(10, 9), typeset);
}
