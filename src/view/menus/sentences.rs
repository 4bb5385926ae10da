//! The party's sentences, the trays of words, and the preview of the sentence that is being written.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::parts::{DIM, HINTS, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Rect, Rgb};
use crate::field::Party;
use crate::game::Game;
use crate::game::menu::Button;
use crate::game::screens::sentences::layout::{self, LEFT, PANEL, RIGHT, TILE};
use crate::game::screens::sentences::{Carried, Draft, SentencesItem, SentencesScreen};
use crate::input::Action;
use crate::rules::Ticks;
use crate::rules::words::{MOST_SENTENCES, Misfit, Place, Sentence, Word, WordKind, Words};
use crate::view::canvas::Pen;
use crate::view::preview::{self, Preview};
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Typeset, Ui};
use crate::view::words::{
    PAGE_COLUMNS, kind_colour, kind_name, outline, small_tile, socket, strike_out, tile, write_out,
};

const PREVIEW: Rect = Rect::new(RIGHT - preview::SIZE.x - 2, 32, preview::SIZE.x, preview::SIZE.y);
/// The strip of paper on which the sentence is written out.
const PAGE: Rect = Rect::new(LEFT, 127, 356, 43);
const ADVICE_Y: i32 = 176;
const DETAILS: IVec2 = IVec2::new(LEFT + 38, 297);
const DETAILS_LEADING: i32 = 11;

pub fn draw(ui: &mut Ui, screen: &SentencesScreen, game: &Game, preview: &Preview) {
    let Some(play) = game.play() else { return };
    let (words, draft) = (&play.build().words, screen.draft());
    ui.dim(DIM);
    ui.panel(PANEL, Line::Sentences);
    for line in words.sentences().len()..MOST_SENTENCES {
        unwritten_line(ui, layout::line(line), line == words.sentences().len());
    }
    WordKind::iter().for_each(|kind| tray_heading(ui, kind, words));
    for button in &screen.menu.buttons {
        match button.item {
            SentencesItem::Slot(place) => slot(ui, button, place, screen, words, draft),
            SentencesItem::Word(word) => in_tray(ui, button.rect, word, screen, words),
            SentencesItem::Back => {}
        }
    }
    strike_silenced(ui, screen, &play.field.party);
    page(ui, draft);
    show_preview(ui, preview, draft);
    advise(ui, screen, &play.field.party, draft);
    details(ui, screen);
    named_buttons(ui, &screen.menu, |&item| (item == SentencesItem::Back).then_some(Line::Back));
    cursor(ui, screen);
    hints(ui, screen, words);
}

/// A line that the party has no room to write on yet.
fn unwritten_line(ui: &mut Ui, line: Rect, is_next: bool) {
    ui.wash(Rect::new(line.min.x, line.max.y - 4, line.size().x, 1), palette::SLATE, 1.0);
    if is_next {
        ui.text(
            Line::SentenceNoRoom,
            line.centre() - IVec2::Y * 3,
            FAINT.colour(palette::STONE).centred().within(line.size().x),
        );
    }
}

fn tray_heading(ui: &mut Ui, kind: WordKind, words: &Words) {
    let (tray, name) = (layout::tray(kind), ui.wording().line(kind_name(kind)));
    let (at, pen) = (tray.min - IVec2::Y * 11, PLAIN.colour(kind_colour(kind)));
    ui.text(name, at + IVec2::X * 2, pen);
    ui.stitches(at.x + pen.width(name) + 8, tray.max.x - 2, at.y + 4);
    if words.owned().all(|word| word.kind() != kind) {
        ui.text(
            Line::TrayEmpty,
            tray.min + IVec2::new(2, 6),
            FAINT.colour(palette::STONE).within(tray.size().x - 4),
        );
    }
}

fn slot(
    ui: &mut Ui,
    button: &Button<SentencesItem>,
    place: Place,
    screen: &SentencesScreen,
    words: &Words,
    draft: Draft,
) {
    let (corner, kind) = (button.rect.min, place.slot.kind());
    let carried = screen.carry.map(|carried| carried.word);
    let is_lit = carried.is_some() && button.enabled;
    let is_tried = draft.line == place.sentence && draft.trying.is_some_and(|(_, slot)| slot == place.slot);
    match words.at(place).filter(|&word| Some(word) != carried) {
        Some(word) => tile(ui, word, corner),
        None => {
            socket(ui, kind, corner);
            let pen =
                Pen::new(kind_colour(kind)).centred().opacity(if is_lit || is_tried { 1.0 } else { 0.5 });
            ui.text(kind_name(kind), button.rect.centre() + IVec2::new(2, -4), pen.within(TILE.x - 12));
        }
    }
    if is_lit || is_tried {
        let (colour, least) = if is_tried { (palette::WHITE, 0.3) } else { (kind_colour(kind), 0.4) };
        outline(ui, kind, corner, colour, least + 0.5 * ui.pulse(50));
    }
}

/// A word that is in a sentence or in hand leaves its hollow in the tray.
fn in_tray(ui: &mut Ui, area: Rect, word: Word, screen: &SentencesScreen, words: &Words) {
    let is_carried = screen.carry.is_some_and(|carried| carried.word == word);
    let is_there = !is_carried && words.loose().any(|loose| loose == word);
    match (area.size() == TILE, is_there) {
        (true, true) => tile(ui, word, area.min),
        (true, false) => {
            ui.canvas
                .overlay(ui.looks()[Art::WordTile].frame(word.kind() as u32), area.min)
                .flash(palette::INK, 0.85);
            let name = ui.wording().word(word).name;
            ui.text(
                name,
                area.centre() + IVec2::new(2, -4),
                Pen::new(palette::STONE).centred().within(TILE.x - 8),
            );
        }
        (false, _) => {
            small_tile(ui, word, area.min);
            ui.wash(area, palette::NIGHT, if is_there { 0.0 } else { 0.8 });
        }
    }
}

/// A word that is lent or stolen can be arranged like any other, but is shown to be doing nothing.
fn strike_silenced(ui: &mut Ui, screen: &SentencesScreen, party: &Party) {
    let words = &party.build.words;
    let carried = screen.carry.map(|carried| carried.word);
    for word in
        party.voice.silences().iter().map(|silence| silence.word).filter(|&word| Some(word) != carried)
    {
        let item = words.place_of(word).map_or(SentencesItem::Word(word), SentencesItem::Slot);
        if let Some(button) = screen.menu.buttons.iter().find(|button| button.item == item) {
            strike_out(ui, button.rect);
        }
    }
}

fn page(ui: &mut Ui, draft: Draft) {
    fn ink(kind: WordKind) -> Rgb {
        match kind {
            WordKind::When => palette::WINE,
            WordKind::Then => palette::RIVER,
            WordKind::How => palette::VIOLET,
        }
    }
    ui.frame(Art::PaperFrame, PAGE);
    let typeset = Typeset { leading: 11, ..Typeset::new(PAGE_COLUMNS, Pen::new(palette::NIGHT)).rows(3) };
    write_out(ui, &draft.sentence, PAGE.centre() + IVec2::Y, typeset, ink);
    if draft.trying.is_some() {
        let name = ui.wording().line(Line::SentenceTrying);
        let plate = Rect::at(PAGE.min + IVec2::new(6, -3), IVec2::new(QUIET.width(name) + 8, 10));
        ui.wash(plate, palette::SLATE, 1.0);
        ui.canvas.log.enclose(plate, 0);
        ui.text(name, plate.min + IVec2::new(4, 1), PLAIN);
    }
}

fn show_preview(ui: &mut Ui, preview: &Preview, draft: Draft) {
    ui.frame(Art::CardFrame, PREVIEW.grown(3));
    preview.draw(ui.canvas, PREVIEW.min, ui.hud.options.flashes);
    if let Some(rest) = draft.rest {
        let rests = ui.say(Line::SentenceRests, &[("seconds", &format!("{:.1}", rest / Ticks::secs(1.0)))]);
        let plate = Rect { min: PREVIEW.max - IVec2::new(QUIET.width(&rests) + 6, 11), max: PREVIEW.max };
        ui.wash(plate, palette::INK, 0.8);
        ui.text(&rests, plate.min + IVec2::new(3, 2), QUIET);
    }
}

/// One line that says what went wrong, or else what to do next.
fn advise(ui: &mut Ui, screen: &SentencesScreen, party: &Party, draft: Draft) {
    let words = &party.build.words;
    let at = IVec2::new(PANEL.centre().x, ADVICE_Y);
    if let Some(misfit) = screen.refusal {
        return ui.text(&complaint(ui, misfit), at, PLAIN.colour(palette::EMBER).centred());
    }
    if let Some(word) = draft.sentence.words().find(|&word| party.voice.is_silenced(word)) {
        let advice = ui.say(Line::AdviceSilenced, &[("word", &ui.wording().word(word).name)]);
        return ui.text(&advice, at, PLAIN.colour(palette::BLUSH).centred());
    }
    let sentence = words.sentences()[draft.line];
    let has_loose = |kind| words.loose().any(|word| word.kind() == kind);
    let lines = words.sentences();
    let leads_here = |line| Sentence::sequel(lines, line).is_some_and(|(next, _)| next == draft.line);
    let advice = match (sentence.when, sentence.then) {
        _ if screen.carry.is_some() => Line::AdvicePut,
        (None, Some(_)) if (0..lines.len()).any(leads_here) => Line::AdviceFollows,
        (None, _) if has_loose(WordKind::When) => Line::AdviceWhen,
        (_, None) if has_loose(WordKind::Then) => Line::AdviceThen,
        (Some(_), Some(_)) if sentence.hows.contains(&None) && has_loose(WordKind::How) => Line::AdviceHow,
        (Some(_), Some(_)) => Line::AdviceDone,
        _ => Line::AdviceFind,
    };
    ui.text(advice, at, BRIGHT.centred());
}

fn complaint(ui: &Ui, misfit: Misfit) -> String {
    let name = |word: Word| ui.wording().word(word).name;
    match misfit {
        Misfit::Idle { how, then } => {
            ui.say(Line::MisfitIdle, &[("how", &name(how.into())), ("then", &name(then.into()))])
        }
        Misfit::Clash(first, second) => {
            ui.say(Line::MisfitClash, &[("first", &name(first.into())), ("second", &name(second.into()))])
        }
        Misfit::Missing(_) | Misfit::Kind { .. } | Misfit::Repeated(_) | Misfit::NoRoom => {
            ui.say(Line::MisfitOther, &[])
        }
    }
}

/// What the word under the cursor does, or what an empty slot is for.
fn details(ui: &mut Ui, screen: &SentencesScreen) {
    let row = |row: i32| DETAILS + IVec2::Y * DETAILS_LEADING * row;
    ui.stitches(LEFT, RIGHT, DETAILS.y - 6);
    match (screen.word_in_focus(), screen.menu.focused_item()) {
        (Some(word), _) => {
            let (text, pen) = (ui.wording().word(word), PLAIN.colour(kind_colour(word.kind())));
            ui.canvas.overlay(&ui.looks().word(word).emblem, (LEFT, DETAILS.y - 2)).zoom(2);
            ui.text(text.name, row(0), pen);
            ui.text(text.does, row(1), PLAIN);
            ui.text(text.joke, row(2), FAINT);
        }
        (None, Some(SentencesItem::Slot(place))) => {
            let kind = place.slot.kind();
            let help = match kind {
                WordKind::When => Line::KindWhenHelp,
                WordKind::Then => Line::KindThenHelp,
                WordKind::How => Line::KindHowHelp,
            };
            ui.text(kind_name(kind), row(0), PLAIN.colour(kind_colour(kind)));
            ui.text(help, row(1), PLAIN);
        }
        (None, _) => {}
    }
}

fn cursor(ui: &mut Ui, screen: &SentencesScreen) {
    let Some(focus) = screen.menu.focus().filter(|focus| focus.item != SentencesItem::Back) else { return };
    let corner = match screen.carry {
        // The tile rides above the pointer, so that a finger does not hide it.
        Some(Carried { pointer: Some(pointer), .. }) => pointer - IVec2::new(TILE.x / 2, TILE.y),
        Some(_) => focus.rect.min + IVec2::new(4, -7 - ui.bob()),
        None => {
            if let Some(word) = screen.word_in_focus().filter(|_| focus.rect.size() == TILE) {
                outline(ui, word.kind(), focus.rect.min, palette::GOLD, 1.0);
            }
            return ui.brackets(focus.rect.grown(2));
        }
    };
    if let Some(Carried { word, .. }) = screen.carry {
        let shadow = ui.looks()[Art::WordTile].frame(word.kind() as u32);
        ui.canvas.overlay(shadow, corner + IVec2::new(1, 3)).flash(palette::INK, 1.0).opacity(0.6);
        tile(ui, word, corner);
        outline(ui, word.kind(), corner, palette::GOLD, 1.0);
    }
}

fn hints(ui: &mut Ui, screen: &SentencesScreen, words: &Words) {
    let word = screen.word_in_focus();
    let confirm = match (screen.carry, word) {
        (Some(_), _) => Line::PutDown,
        (None, Some(_)) => Line::PickUp,
        (None, None) => Line::Choose,
    };
    let is_written = screen.carry.is_none() && word.is_some_and(|word| words.place_of(word).is_some());
    let hints = [
        Some((Action::Confirm, confirm)),
        is_written.then_some((Action::Skill2, Line::TakeOut)),
        Some((Action::Skill1, Line::Back)),
    ];
    ui.hints(&Vec::from_iter(hints.into_iter().flatten()), HINTS);
}
