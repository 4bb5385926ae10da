//! The screen on which a picture is painted.

use std::sync::Arc;

use glam::IVec2;

use super::parts::{ACT, BACK, ButtonState, NEXT, button, hints, outline, pixels, well};
use super::pictures;
use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::console::{Miniature, Rect, Rgb};
use crate::studio::painter::colours::{CHANNELS, Colours};
use crate::studio::painter::controls::{BUTTONS, Command};
use crate::studio::painter::easel::{Drag, Easel};
use crate::studio::painter::folio::Folio;
use crate::studio::painter::layout::{
    self, EASEL, GAME_VIEW, HELP, MIXER, MOTION, PAGE, PALETTE, PANEL, SWATCH,
};
use crate::studio::painter::workbench::{Pane, Workbench};
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, QUIET, Ui};

/// The most letters of a file's name on the panel's label.
const LONGEST_TITLE: usize = 48;
const CHANNEL_NAMES: [(Line, Rgb); CHANNELS] = [
    (Line::PainterRed, palette::EMBER),
    (Line::PainterGreen, palette::LEAF),
    (Line::PainterBlue, palette::SKY),
    (Line::PainterAlpha, palette::MIST),
];

pub fn workbench(ui: &mut Ui, bench: &Workbench, easel: &Easel, folio: &Folio, game: &Arc<Miniature>) {
    let document = &folio.documents[easel.document];
    let (history, picture) = (&document.history, document.history.picture());
    let name = format!("{:.LONGEST_TITLE$}", document.title());
    let title =
        if history.is_unsaved() { ui.say(Line::PainterUnsavedTitle, &[("file", &name)]) } else { name };
    ui.dim(0.72);
    ui.panel(PANEL, &title);

    let has_focus = |pane| bench.pointer.is_none() && bench.pane == pane;
    well(ui, EASEL, has_focus(Pane::Easel));
    let has_cursor = bench.pointer.is_none_or(|point| EASEL.contains(point));
    pictures::easel(ui, easel, picture, has_cursor);
    pictures::in_game(ui, game, easel.spot);
    pictures::in_motion(ui, easel, picture);
    well(ui, PAGE, has_focus(Pane::Page));
    pictures::page(ui, easel, picture);
    let above = |area: Rect| area.min - IVec2::new(1, 12);
    ui.text(Line::PainterInGame, above(GAME_VIEW), BRIGHT.colour(palette::AMBER).within(GAME_VIEW.size().x));
    let moves = easel.flipbook().is_some_and(|flipbook| flipbook.frames().any(|frame| frame != easel.frame));
    let heading = if moves { Line::PainterInMotion } else { Line::PainterStill };
    ui.text(heading, above(MOTION), BRIGHT.colour(palette::PSI).within(MOTION.size().x));
    ui.text(Line::PainterPage, above(PAGE), BRIGHT.colour(palette::LILAC).within(PAGE.size().x / 2));
    if easel.bounds.contains(easel.cursor) {
        let place = format!("{},{}  x{}", easel.cursor.x, easel.cursor.y, easel.lens.zoom);
        ui.text(&place, above(PAGE).with_x(PAGE.max.x), FAINT.right());
    }

    well(ui, PALETTE, has_focus(Pane::Palette));
    swatches(ui, &bench.colours);
    mixer(ui, &bench.colours, has_focus(Pane::Mixer));
    for (index, &(command, ..)) in BUTTONS.iter().enumerate() {
        let state = match command {
            Command::Take(tool) if tool == bench.tool => ButtonState::Chosen,
            Command::Undo if !history.can_undo() => ButtonState::Idle,
            Command::Redo if !history.can_redo() => ButtonState::Idle,
            Command::Paste if bench.clipping.is_none() => ButtonState::Idle,
            Command::Save if folio.unsaved().next().is_none() => ButtonState::Idle,
            _ => ButtonState::Ready,
        };
        button(ui, index, layout::button(index), state);
    }
    if let Some(index) = bench.button_in_focus() {
        ui.brackets(layout::button(index));
    }

    ui.stitches(PANEL.min.x + 12, PANEL.max.x - 12, HELP.y - 5);
    ui.text(help(bench, easel), HELP, PLAIN.centred());
    let act = if bench.pane == Pane::Easel { Line::PainterHintPaint } else { Line::Choose };
    hints(ui, &[(ACT, act), (NEXT, Line::PainterHintNext), (BACK, Line::Back)]);
}

/// What the thing under the pointer does, or else the thing that the keys work.
fn help(bench: &Workbench, easel: &Easel) -> Line {
    let is_at = |area: Rect, pane| bench.pointer.map_or(bench.pane == pane, |point| area.contains(point));
    let of = |command| {
        BUTTONS.iter().find(|button| button.0 == command).map_or(Line::PainterPencil, |button| button.2)
    };
    match (bench.button_in_focus(), &easel.drag) {
        (Some(index), _) => BUTTONS[index].2,
        (_, Some(Drag::Pasting(_))) => Line::PainterPasting,
        (_, Some(Drag::Line { .. } | Drag::Selecting { .. })) if bench.pointer.is_none() => {
            Line::PainterOtherEnd
        }
        _ if is_at(PALETTE, Pane::Palette) => Line::PainterPaletteHelp,
        _ if is_at(MIXER, Pane::Mixer) => Line::PainterMixerHelp,
        _ if is_at(PAGE, Pane::Page) => Line::PainterPageHelp,
        _ if bench.pointer.is_some_and(|point| GAME_VIEW.contains(point)) => of(Command::PickAnother),
        _ => of(Command::Take(bench.tool)),
    }
}

/// The palette, and the colour in hand beside it.
fn swatches(ui: &mut Ui, colours: &Colours) {
    for (place, [red, green, blue, _]) in colours.swatches() {
        ui.wash(Rect { max: place.max - 1, ..place }, Rgb(red, green, blue), 1.0);
    }
    if let Some((place, _)) = colours.swatches().find(|&(_, colour)| colour == colours.in_hand) {
        let place = Rect { max: place.max - 1, ..place };
        outline(ui, place.grown(1), palette::WHITE, 1.0);
        outline(ui, place, palette::INK, 1.0);
    }
    well(ui, SWATCH, false);
    pixels(ui, SWATCH, (6, IVec2::ZERO), |_| colours.in_hand);
    let [red, green, blue, _] = colours.in_hand;
    let number = format!("#{red:02x}{green:02x}{blue:02x}");
    ui.text(&number, IVec2::new(SWATCH.centre().x, SWATCH.max.y + 5), QUIET.centred());
}

fn mixer(ui: &mut Ui, colours: &Colours, is_in_focus: bool) {
    for (channel, (name, tint)) in CHANNEL_NAMES.into_iter().enumerate() {
        let (bar, level) = (layout::slider(channel), i32::from(colours.in_hand[channel]));
        let (last, is_chosen) = (bar.size().x - 1, is_in_focus && channel == colours.channel);
        ui.text(name, bar.min.with_x(MIXER.min.x), PLAIN.colour(tint).within(bar.min.x - MIXER.min.x));
        outline(ui, bar.grown(1), if is_chosen { palette::GOLD } else { palette::INK }, 1.0);
        pixels(ui, bar, (4, IVec2::ZERO), |at| {
            let [red, green, blue, _] = colours.in_hand;
            let mut colour = [red, green, blue, u8::MAX];
            colour[channel] = (at.x * 255 / last) as u8;
            colour
        });
        let knob = Rect::new(bar.min.x + level * last / 255 - 1, bar.min.y - 1, 3, bar.size().y + 2);
        ui.wash(knob.grown(1), palette::INK, 1.0);
        ui.wash(knob, palette::WHITE, 1.0);
        let pen = if is_chosen { BRIGHT } else { QUIET };
        ui.text(&level.to_string(), bar.min.with_x(MIXER.max.x), pen.right());
    }
}
