//! Where the parts of the panel lie in the viewport.

use glam::{IVec2, Vec2};

use super::controls::PhotoCommand;
use crate::console::{Rect, STATUS_HEIGHT, VIEWPORT};
use crate::game::Device;
use crate::rules::SECOND;
use crate::store::PadKind;
use crate::view::Hud;

/// The ticks from one end of the timeline to the other.
pub(super) const TIMELINE_TICKS: usize = 10 * SECOND as usize;
const TIMELINE_WIDTH: i32 = 320;
/// The pixels between each end of the timeline and its button.
const TIMELINE_MARGIN: i32 = 10;
const STEP_WIDTH: i32 = 36;
const CLOCK_WIDTH: i32 = 56;

/// The panel's left and right edges, and the rows that it keeps between. They keep clear of a curved tube's corners.
const LEFT: i32 = 10;
const RIGHT: i32 = 630;
const TOP: i32 = STATUS_HEIGHT + 2;
const BOTTOM: i32 = 354;
/// The pixels from the panel's edge to its cards, and from one card to the next.
const MARGIN: i32 = 9;
const GAP: i32 = 2;
const ROWS: i32 = 3;
/// The room for a knob's figure, to the right of its slider.
const FIGURE_WIDTH: i32 = 36;
const SLIDER_MARGIN: i32 = 4;
/// A press this many pixels from a control is still meant for it.
const REACH: f32 = 8.0;

/// One of the boxes under the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Card {
    Zoom,
    Tube,
    Knob,
    Size,
    Bar,
    Panel,
    Leave,
    Shoot,
}

/// What a pointer can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelPart {
    Button(PhotoCommand),
    Timeline,
    /// The slider of the knob that has been picked.
    Slider,
}

/// The panel as one device has it: a pad's prompts are wide, and a finger needs tall rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelLayout {
    device: Device,
    /// Whether the device is a small pad, whose chords with Select leave no room for the slider.
    is_crowded: bool,
    /// Whether the status bar is hidden, so that the prompt for hiding is on the panel's own card.
    is_bare: bool,
    /// Whether it is at the top of the screen, and not at the foot.
    is_high: bool,
}

impl PanelLayout {
    pub fn of(device: Device) -> Self {
        Self { device, is_crowded: false, is_bare: false, is_high: false }
    }

    /// The same at the top of the screen, for a scene whose actors all stand at the foot.
    pub(crate) fn high(self) -> Self {
        Self { is_high: true, ..self }
    }

    /// The same, fitted to the prompts that it is to show.
    pub(super) fn fitted(self, hud: &Hud, is_bare: bool) -> Self {
        let is_crowded = hud.device == Device::Pad && hud.pad == PadKind::Small;
        Self { device: hud.device, is_crowded, is_bare, ..self }
    }

    /// The row above which a message keeps clear of the panel.
    pub(super) fn floor(self) -> i32 {
        if self.is_high { VIEWPORT.y } else { self.panel().min.y }
    }

    pub fn panel(self) -> Rect {
        let height = ROWS * (self.row_height() + GAP) - GAP + 2 * MARGIN;
        Rect::new(LEFT, if self.is_high { TOP } else { BOTTOM - height }, RIGHT - LEFT, height)
    }

    /// Where a target is, if the panel has it.
    pub fn place_of(self, target: PanelPart) -> Option<Rect> {
        self.targets().into_iter().find(|&(other, _)| other == target).map(|(_, place)| place)
    }

    /// Where on the timeline the moment that lies so many ticks back is.
    pub fn place_of_moment(self, ticks_ago: usize) -> Vec2 {
        let (timeline, share) = (self.timeline(), ticks_ago as f32 / TIMELINE_TICKS as f32);
        Vec2::new(timeline.max.x as f32 - share * TIMELINE_WIDTH as f32, timeline.centre().y as f32)
    }

    /// How many ticks back the moment at that point of the timeline is.
    pub(super) fn moment_at(self, point: Vec2) -> usize {
        ((1.0 - share_across(self.timeline(), point)) * TIMELINE_TICKS as f32).round() as usize
    }

    /// How far up a knob is turned by that point of its slider, from 0 to 1.
    pub(super) fn turn_at(self, point: Vec2) -> f32 {
        self.slider().map_or(0.0, |slider| share_across(slider, point))
    }

    /// The control nearest to a point, if any is within reach.
    pub(super) fn target_at(self, point: Vec2) -> Option<PanelPart> {
        let gap = |place: Rect| point.clamp(place.min.as_vec2(), (place.max - 1).as_vec2()).distance(point);
        let near = self.targets().into_iter().filter(|&(_, place)| gap(place) <= REACH);
        near.min_by(|one, other| gap(one.1).total_cmp(&gap(other.1))).map(|(target, _)| target)
    }

    /// The buttons that step to an earlier moment and to a later one.
    pub(super) fn steps(self) -> [Rect; 2] {
        [0, STEP_WIDTH + TIMELINE_WIDTH + 2 * TIMELINE_MARGIN].map(|x| self.in_row(0, x, STEP_WIDTH))
    }

    pub(super) fn timeline(self) -> Rect {
        self.in_row(0, STEP_WIDTH + TIMELINE_MARGIN, TIMELINE_WIDTH)
    }

    /// Where it says how long ago the moment was.
    pub(super) fn clock(self) -> Rect {
        let [_, later] = self.steps();
        columns(later, later.max.x + GAP, later.max.x + GAP + CLOCK_WIDTH)
    }

    /// Where it says how to pan.
    pub(super) fn advice(self) -> Rect {
        columns(self.clock(), self.clock().max.x, RIGHT - MARGIN)
    }

    pub(super) fn card(self, card: Card) -> Rect {
        // A pad's prompt for hiding is wide, so whichever of two cards has it takes room from the other.
        let cut = if self.is_bare { 296 } else { 366 };
        // Each card's row, and where it begins and ends with a keyboard or a touch screen and then with a pad.
        let (row, ends, ends_with_pad) = match card {
            Card::Zoom => (1, [0, 150], [0, 150]),
            Card::Tube => (1, [152, 356], [152, 366]),
            Card::Knob => (1, [358, 602], [368, 602]),
            Card::Size => (2, [0, 184], [0, 214]),
            Card::Bar => (2, [186, 294], [216, cut]),
            Card::Panel => (2, [296, 376], [cut + GAP, 438]),
            Card::Leave => (2, [378, 480], [440, 534]),
            Card::Shoot => (2, [482, 602], [536, 602]),
        };
        let [left, right] = if self.device == Device::Pad { ends_with_pad } else { ends };
        self.in_row(row, left, right - left)
    }

    /// The parts of a card that picks one of several values: its name, an arrow, the value, and the other arrow.
    pub(super) fn picker(self, card: Card) -> [Rect; 4] {
        let value_width = match card {
            Card::Zoom => 16,
            Card::Tube => 72,
            _ => 64,
        };
        let (place, arrow) = (self.card(card), if self.device == Device::Touch { 30 } else { 17 });
        let right = place.max.x;
        let cuts =
            [place.min.x, right - 2 * arrow - value_width, right - arrow - value_width, right - arrow, right];
        std::array::from_fn(|part| columns(place, cuts[part], cuts[part + 1]))
    }

    /// Where there is no room for it, the knob's figure stands alone.
    pub(super) fn slider(self) -> Option<Rect> {
        let (card, width) = (self.card(Card::Knob), if self.device == Device::Touch { 90 } else { 50 });
        let end = card.max.x - FIGURE_WIDTH - SLIDER_MARGIN;
        (!self.is_crowded).then(|| columns(card, end - width, end))
    }

    /// The part of the knob's card that names it.
    pub(super) fn knob_name(self) -> Rect {
        let card = self.card(Card::Knob);
        let end = self.slider().map_or(card.max.x - FIGURE_WIDTH, |slider| slider.min.x - SLIDER_MARGIN);
        columns(card, card.min.x, end)
    }

    fn targets(self) -> Vec<(PanelPart, Rect)> {
        let ([earlier, later], slider) = (self.steps(), self.slider());
        let [_, zoom_out, _, zoom_in] = self.picker(Card::Zoom);
        let [crt, previous_tube, tube, next_tube] = self.picker(Card::Tube);
        let [_, smaller, size, larger] = self.picker(Card::Size);
        let buttons = [
            (PhotoCommand::Earlier, earlier),
            (PhotoCommand::Later, later),
            (PhotoCommand::ZoomOut, zoom_out),
            (PhotoCommand::ZoomIn, zoom_in),
            (PhotoCommand::ToggleCrt, crt),
            (PhotoCommand::PreviousTube, previous_tube),
            (PhotoCommand::NextTube, next_tube),
            (PhotoCommand::NextTube, tube),
            (PhotoCommand::NextKnob, self.knob_name()),
            (PhotoCommand::Smaller, smaller),
            (PhotoCommand::Larger, larger),
            (PhotoCommand::Larger, size),
            (PhotoCommand::ToggleBar, self.card(Card::Bar)),
            (PhotoCommand::TogglePanel, self.card(Card::Panel)),
            (PhotoCommand::Leave, self.card(Card::Leave)),
            (PhotoCommand::Shoot, self.card(Card::Shoot)),
        ];
        let buttons = buttons.into_iter().map(|(command, place)| (PanelPart::Button(command), place));
        let slider = slider.map(|place| (PanelPart::Slider, place));
        buttons.chain([(PanelPart::Timeline, self.timeline())]).chain(slider).collect()
    }

    fn row_height(self) -> i32 {
        if self.device == Device::Touch { 26 } else { 20 }
    }

    fn in_row(self, row: i32, x: i32, width: i32) -> Rect {
        let corner = self.panel().min + MARGIN + IVec2::new(x, row * (self.row_height() + GAP));
        Rect::at(corner, IVec2::new(width, self.row_height()))
    }
}

/// The rows of `area`, from `left` to `right`.
pub(super) fn columns(area: Rect, left: i32, right: i32) -> Rect {
    Rect { min: area.min.with_x(left), max: area.max.with_x(right) }
}

/// How far across `area` a point is, from 0 to 1.
fn share_across(area: Rect, point: Vec2) -> f32 {
    ((point.x - area.min.x as f32) / area.size().x as f32).clamp(0.0, 1.0)
}
