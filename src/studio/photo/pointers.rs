//! Follows the mouse and each finger, on the panel and on the picture.

use glam::Vec2;

use super::controls::PhotoCommand;
use super::layout::{PanelLayout, PanelPart};
use crate::touch::{Touch, TouchPhase};

/// The finger that the mouse counts as. It is down while the left button is, and moves when it is not.
pub const MOUSE: u64 = u64::MAX;

/// A pointer that goes this many pixels from where it landed on the picture is dragging, and not tapping.
const SLIDE: f32 = 6.0;
/// Two fingers zoom by a step each time that the distance between them has changed by this factor.
const PINCH: f32 = 1.35;

/// What a pointer has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PhotoGesture {
    Give(PhotoCommand),
    /// Go to the moment that lies this many ticks back.
    Seek(usize),
    /// Turn the knob this far up, from 0 to 1.
    Turn(f32),
    /// The picture has been pulled this many pixels.
    Drag(Vec2),
    Zoom {
        steps: isize,
        pivot: Vec2,
    },
}

/// What a pointer is for. That is settled by where it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PointerUse {
    On(PanelPart),
    /// It is on the picture, and taps it if it lifts now.
    Tapping,
    Dragging,
}

struct HeldPointer {
    id: u64,
    role: PointerUse,
    /// Where it last acted.
    at: Vec2,
    /// The ticks for which it has been down.
    age: u32,
}

#[derive(Default)]
pub(super) struct Pointers {
    down: Vec<HeldPointer>,
    /// How far apart two fingers on the picture were when they landed, or last zoomed.
    spread: f32,
    /// Where the mouse is, until another device is used.
    pub mouse: Option<Vec2>,
}

impl Pointers {
    /// There is no `layout` while the panel is hidden.
    pub fn follow(
        &mut self,
        Touch { finger: id, phase, at }: Touch,
        layout: Option<PanelLayout>,
    ) -> Vec<PhotoGesture> {
        self.mouse = (id == MOUSE && phase != TouchPhase::Cancelled).then_some(at);
        let index = self.down.iter().position(|pointer| pointer.id == id);
        match (phase, index) {
            (TouchPhase::Landed, _) => self.land(id, at, layout).into_iter().collect(),
            (TouchPhase::Moved, Some(index)) => self.slide(index, at, layout),
            (TouchPhase::Lifted | TouchPhase::Cancelled, Some(index)) => {
                let is_tap =
                    self.down.remove(index).role == PointerUse::Tapping && phase == TouchPhase::Lifted;
                is_tap.then_some(PhotoGesture::Give(PhotoCommand::TogglePanel)).into_iter().collect()
            }
            (_, None) => Vec::new(),
        }
    }

    /// The wheel steps through time over the timeline, and zooms anywhere else. `notches` is towards the player.
    pub fn wheel(&self, notches: i32, at: Vec2, layout: Option<PanelLayout>) -> Vec<PhotoGesture> {
        if layout.and_then(|layout| layout.target_at(at)) == Some(PanelPart::Timeline) {
            let step = if notches > 0 { PhotoCommand::Later } else { PhotoCommand::Earlier };
            return vec![PhotoGesture::Give(step); notches.unsigned_abs() as usize];
        }
        vec![PhotoGesture::Zoom { steps: -notches as isize, pivot: at }]
    }

    /// Counts a tick, and gives the repeats of the buttons that are held.
    pub fn repeats(&mut self) -> Vec<PhotoCommand> {
        let mut commands = Vec::new();
        for pointer in &mut self.down {
            pointer.age = pointer.age.saturating_add(1);
            if let PointerUse::On(PanelPart::Button(command)) = pointer.role {
                commands.extend(std::iter::repeat_n(command, command.times_after(pointer.age)));
            }
        }
        commands
    }

    pub fn holds(&self, target: PanelPart) -> bool {
        self.down.iter().any(|pointer| pointer.role == PointerUse::On(target))
    }

    pub fn is_dragging(&self) -> bool {
        self.down.iter().any(|pointer| pointer.role == PointerUse::Dragging)
    }

    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }

    fn land(&mut self, id: u64, at: Vec2, layout: Option<PanelLayout>) -> Option<PhotoGesture> {
        // Its id may be that of a finger whose lifting was never told.
        self.down.retain(|pointer| pointer.id != id);
        if let Some(layout) = layout.filter(|layout| layout.panel().contains(at.as_ivec2())) {
            let target = layout.target_at(at)?;
            self.down.push(HeldPointer { id, role: PointerUse::On(target), at, age: 0 });
            return Some(press(target, at, layout));
        }
        self.down.push(HeldPointer { id, role: PointerUse::Tapping, at, age: 0 });
        if let [one, other, ..] = self.on_picture()[..] {
            self.spread = one.distance(other);
            for pointer in self.down.iter_mut().filter(|pointer| pointer.role == PointerUse::Tapping) {
                pointer.role = PointerUse::Dragging;
            }
        }
        None
    }

    fn slide(&mut self, index: usize, to: Vec2, layout: Option<PanelLayout>) -> Vec<PhotoGesture> {
        let pointer = &mut self.down[index];
        match pointer.role {
            PointerUse::On(PanelPart::Button(_)) => Vec::new(),
            PointerUse::On(target) => layout.map(|layout| press(target, to, layout)).into_iter().collect(),
            PointerUse::Tapping if pointer.at.distance(to) <= SLIDE => Vec::new(),
            PointerUse::Tapping | PointerUse::Dragging => {
                let pull = to - std::mem::replace(&mut pointer.at, to);
                pointer.role = PointerUse::Dragging;
                let drag = PhotoGesture::Drag(pull / self.on_picture().len() as f32);
                [drag].into_iter().chain(self.pinch()).collect()
            }
        }
    }

    fn pinch(&mut self) -> Option<PhotoGesture> {
        let [one, other, ..] = self.on_picture()[..] else { return None };
        let spread = one.distance(other);
        let steps = isize::from(spread > self.spread * PINCH) - isize::from(spread < self.spread / PINCH);
        (steps != 0).then(|| {
            self.spread = spread;
            PhotoGesture::Zoom { steps, pivot: one.midpoint(other) }
        })
    }

    /// Where the pointers that are down on the picture are.
    fn on_picture(&self) -> Vec<Vec2> {
        self.down
            .iter()
            .filter(|pointer| !matches!(pointer.role, PointerUse::On(_)))
            .map(|pointer| pointer.at)
            .collect()
    }
}

fn press(target: PanelPart, at: Vec2, layout: PanelLayout) -> PhotoGesture {
    match target {
        PanelPart::Button(command) => PhotoGesture::Give(command),
        PanelPart::Timeline => PhotoGesture::Seek(layout.moment_at(at)),
        PanelPart::Slider => PhotoGesture::Turn(layout.turn_at(at)),
    }
}
