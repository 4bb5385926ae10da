//! The easel and all that stands round it, worked by the pointer or by keys.

use glam::IVec2;
use strum::VariantArray;

use super::colours::{CHANNELS, Colours};
use super::controls::{BUTTONS, Command, DrawingTool, Gesture, PainterControl};
use super::easel::{Clipping, Drag, Easel};
use super::history::History;
use super::layout::{self, BUTTON_COLUMNS, EASEL, GAME_VIEW, PAGE, PALETTE};
use crate::console::{Flip, GLYPH};

/// How many levels of a channel an arrow moves with shift.
const LONG_SLIDE: i32 = 16;

/// The part of the screen that the arrows work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Pane {
    #[default]
    Easel,
    Palette,
    Mixer,
    Page,
    Buttons,
}

/// What a held control has hold of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dragged {
    Tool,
    Picker,
    Palette,
    Slider,
}

/// What lasts from one picture to the next.
#[derive(Default)]
pub struct Workbench {
    pub tool: DrawingTool,
    pub colours: Colours,
    pub clipping: Option<Clipping>,
    pub pane: Pane,
    /// The button that the arrows are on.
    pub button: usize,
    /// Where the pointer is, unless keys have been used since it moved.
    pub pointer: Option<IVec2>,
    dragged: Option<(PainterControl, Dragged)>,
}

impl Workbench {
    /// Answers a gesture, and gives back any command that goes beyond the picture's pixels.
    pub fn feed(
        &mut self,
        gesture: Gesture,
        is_shifted: bool,
        easel: &mut Easel,
        history: &mut History,
    ) -> Option<Command> {
        match gesture {
            Gesture::Point(point) => self.point(point, easel, history),
            Gesture::Press(control @ (PainterControl::Pointer | PainterControl::OtherPointer))
                if self.dragged.is_none() =>
            {
                return self.click(control, easel, history);
            }
            Gesture::Press(PainterControl::Act) if self.dragged.is_none() => return self.act(easel, history),
            Gesture::Press(PainterControl::Arrow(way)) => self.steer(way, is_shifted, easel, history),
            Gesture::Press(PainterControl::Next) => {
                self.let_go(easel, history);
                let (panes, by) = (Pane::VARIANTS, if is_shifted { Pane::VARIANTS.len() - 1 } else { 1 });
                (self.pane, self.pointer) = (panes[(self.pane as usize + by) % panes.len()], None);
            }
            Gesture::Press(PainterControl::Back) => return self.back(easel, history),
            Gesture::Press(PainterControl::Command(command)) => return self.obey(command, easel, history),
            Gesture::Release(control) if self.dragged.is_some_and(|(held, _)| held == control) => {
                // By keys, a line or a selection may be given a press for each end.
                if self.dragged.take() != Some((PainterControl::Act, Dragged::Tool)) || !easel.is_anchored() {
                    easel.settle(history);
                }
            }
            Gesture::Wheel(notches) => match self.pointer.and_then(channel_at) {
                Some(channel) => {
                    self.colours.channel = channel;
                    self.colours.slide_by(-notches);
                }
                None => easel.zoom_by(-notches),
            },
            Gesture::LetGo => self.let_go(easel, history),
            Gesture::Press(_) | Gesture::Release(_) | Gesture::Tick => {}
        }
        None
    }

    pub fn let_go(&mut self, easel: &mut Easel, history: &mut History) {
        self.dragged = None;
        easel.settle(history);
    }

    /// The button that the pointer or the arrows are on.
    pub fn button_in_focus(&self) -> Option<usize> {
        match self.pointer {
            Some(point) => button_at(point).filter(|_| self.dragged.is_none()),
            None => Some(self.button).filter(|_| self.pane == Pane::Buttons),
        }
    }

    fn point(&mut self, point: IVec2, easel: &mut Easel, history: &mut History) {
        self.pointer = Some(point);
        match self.dragged.map(|(_, dragged)| dragged) {
            Some(Dragged::Palette) => self.colours.take_swatch_at(point),
            Some(Dragged::Slider) => self.colours.slide_to(point),
            None if !EASEL.contains(point) => {}
            // A stroke stops at the easel's edge, so that nothing is painted out of sight.
            _ => {
                easel.move_to(easel.lens.pixel_at(point.clamp(EASEL.min, EASEL.max - 1)), history);
                self.pick_if_dragging(easel, history);
            }
        }
    }

    fn click(
        &mut self,
        control: PainterControl,
        easel: &mut Easel,
        history: &mut History,
    ) -> Option<Command> {
        let point = self.pointer?;
        self.pane = Pane::Easel;
        if EASEL.contains(point) {
            easel.move_to(easel.lens.pixel_at(point), history);
            self.touch_easel(control, easel, history);
        } else if PALETTE.contains(point) {
            self.dragged = Some((control, Dragged::Palette));
            self.colours.take_swatch_at(point);
        } else if let Some(channel) = channel_at(point) {
            (self.dragged, self.colours.channel) = (Some((control, Dragged::Slider)), channel);
            self.colours.slide_to(point);
        } else if PAGE.contains(point) {
            let drag = easel.drag.clone();
            easel.settle(history);
            easel.visit(easel.page_lens().pixel_at(point));
            if let Some(Drag::Pasting(clipping)) = drag {
                easel.paste(clipping, history);
            }
        } else if GAME_VIEW.contains(point) {
            return self.obey(Command::PickAnother, easel, history);
        } else if control == PainterControl::Pointer {
            return self.obey(BUTTONS[button_at(point)?].0, easel, history);
        }
        None
    }

    fn act(&mut self, easel: &mut Easel, history: &mut History) -> Option<Command> {
        self.pointer = None;
        match self.pane {
            Pane::Easel => self.touch_easel(PainterControl::Act, easel, history),
            Pane::Palette | Pane::Mixer | Pane::Page => self.pane = Pane::Easel,
            Pane::Buttons => return self.obey(BUTTONS[self.button].0, easel, history),
        }
        None
    }

    fn touch_easel(&mut self, control: PainterControl, easel: &mut Easel, history: &mut History) {
        if control == PainterControl::OtherPointer {
            easel.settle(history);
            self.dragged = Some((control, Dragged::Picker));
        } else if easel.drag.is_some() {
            easel.finish(history);
        } else {
            self.dragged = Some((
                control,
                if self.tool == DrawingTool::Picker { Dragged::Picker } else { Dragged::Tool },
            ));
            easel.begin(self.tool, self.colours.in_hand, history);
        }
        self.pick_if_dragging(easel, history);
    }

    fn pick_if_dragging(&mut self, easel: &Easel, history: &History) {
        if matches!(self.dragged, Some((_, Dragged::Picker))) {
            self.colours.in_hand = easel.colour(history).unwrap_or(self.colours.in_hand);
        }
    }

    fn steer(&mut self, way: IVec2, is_shifted: bool, easel: &mut Easel, history: &mut History) {
        self.pointer = None;
        match self.pane {
            Pane::Easel => {
                easel.step(way * if is_shifted { GLYPH } else { 1 }, history);
                self.pick_if_dragging(easel, history);
            }
            Pane::Palette => self.colours.take_swatch_toward(way),
            Pane::Mixer => {
                self.colours.channel =
                    (self.colours.channel as i32 + way.y).rem_euclid(CHANNELS as i32) as usize;
                self.colours.slide_by(way.x * if is_shifted { LONG_SLIDE } else { 1 });
            }
            Pane::Page => easel.visit_toward(way),
            Pane::Buttons => {
                let places = BUTTONS.len().next_multiple_of(BUTTON_COLUMNS) as i32;
                let place = (self.button as i32 + way.x + way.y * BUTTON_COLUMNS as i32).rem_euclid(places);
                self.button = (place as usize).min(BUTTONS.len() - 1);
            }
        }
    }

    /// Backs out of the innermost thing: a drag or a selection, another pane, and last the picture.
    fn back(&mut self, easel: &mut Easel, history: &mut History) -> Option<Command> {
        self.dragged = None;
        if self.pane != Pane::Easel {
            self.pane = Pane::Easel;
        } else if easel.drag.is_some() || easel.selection.is_some() {
            easel.abandon(history);
        } else {
            return Some(Command::PickAnother);
        }
        None
    }

    fn obey(&mut self, command: Command, easel: &mut Easel, history: &mut History) -> Option<Command> {
        let is_pasting = matches!(easel.drag, Some(Drag::Pasting(_)));
        match command {
            Command::ZoomOut | Command::ZoomIn => {}
            Command::FlipAcross | Command::FlipDown if is_pasting => {}
            _ => self.let_go(easel, history),
        }
        match command {
            Command::Take(tool) => (self.tool, self.pane) = (tool, Pane::Easel),
            Command::Undo if is_pasting => {}
            Command::Undo => history.undo(),
            Command::Redo => history.redo(),
            Command::Copy => {
                self.clipping = Some(easel.copy(history));
                return Some(command);
            }
            Command::Paste => {
                self.pane = Pane::Easel;
                easel.paste(self.clipping.clone()?, history);
            }
            Command::FlipAcross => easel.flip(Flip::X, history),
            Command::FlipDown => easel.flip(Flip::Y, history),
            Command::ZoomOut => easel.zoom_by(-1),
            Command::ZoomIn => easel.zoom_by(1),
            Command::Save
            | Command::Original
            | Command::Cartridge
            | Command::PickAnother
            | Command::Leave => {
                return Some(command);
            }
        }
        None
    }
}

fn button_at(point: IVec2) -> Option<usize> {
    (0..BUTTONS.len()).find(|&index| layout::button(index).contains(point))
}

fn channel_at(point: IVec2) -> Option<usize> {
    (0..CHANNELS).find(|&channel| layout::slider(channel).grown(2).contains(point))
}
