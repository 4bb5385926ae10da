//! What an artist can do in the painter, and the keys and buttons that do it.

use glam::IVec2;

use crate::assets::wording::Line;
use crate::store::PadButton;

/// How many ticks an arrow is held before it repeats, and then how many lie between repeats.
const REPEAT_DELAY: u32 = 16;
const REPEAT_PERIOD: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DrawingTool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Line,
    Picker,
    Select,
}

/// What one of the painter's buttons does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Take(DrawingTool),
    Undo,
    Redo,
    Copy,
    Paste,
    FlipAcross,
    FlipDown,
    ZoomOut,
    ZoomIn,
    Save,
    Original,
    Cartridge,
    PickAnother,
    Leave,
}

/// Each button with its key and its help, in the order of the screen and of the icons' frames.
pub(super) const BUTTONS: [(Command, &str, Line); 19] = [
    (Command::Take(DrawingTool::Pencil), "B", Line::PainterPencil),
    (Command::Take(DrawingTool::Eraser), "E", Line::PainterEraser),
    (Command::Take(DrawingTool::Fill), "G", Line::PainterFill),
    (Command::Take(DrawingTool::Line), "L", Line::PainterLineTool),
    (Command::Take(DrawingTool::Picker), "I", Line::PainterPicker),
    (Command::Take(DrawingTool::Select), "M", Line::PainterSelect),
    (Command::Undo, "Z", Line::PainterUndo),
    (Command::Redo, "Y", Line::PainterRedo),
    (Command::Copy, "C", Line::PainterCopy),
    (Command::Paste, "V", Line::PainterPaste),
    (Command::FlipAcross, "H", Line::PainterFlipAcross),
    (Command::FlipDown, "J", Line::PainterFlipDown),
    (Command::ZoomOut, "-", Line::PainterZoomOut),
    (Command::ZoomIn, "+", Line::PainterZoomIn),
    (Command::Save, "S", Line::PainterSave),
    (Command::Original, "O", Line::PainterOriginal),
    (Command::Cartridge, "K", Line::PainterCartridge),
    (Command::PickAnother, "P", Line::PainterPickAnother),
    (Command::Leave, "F4", Line::PainterLeave),
];

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PainterControl {
    /// The left button of the mouse, or a finger.
    Pointer,
    /// The right button of the mouse, which picks a colour whatever the tool.
    OtherPointer,
    /// It does at the cursor what the pointer would.
    Act,
    Back,
    Arrow(IVec2),
    /// It turns to the next part of the screen, or to the next picture under the cursor.
    Next,
    /// While it is held, arrows take long steps and `Next` goes back.
    Shift,
    Command(Command),
}

impl PainterControl {
    /// What the key with this label does. Ctrl changes nothing, so Z and Ctrl+Z both undo.
    pub fn of_key(label: &str) -> Option<Self> {
        Some(match label {
            "Space" | "Enter" | "NumEnter" => Self::Act,
            "Esc" => Self::Back,
            "Tab" => Self::Next,
            "Shift" | "RShift" => Self::Shift,
            "Up" => Self::Arrow(IVec2::NEG_Y),
            "Down" => Self::Arrow(IVec2::Y),
            "Left" => Self::Arrow(IVec2::NEG_X),
            "Right" => Self::Arrow(IVec2::X),
            "=" | "Num+" => Self::Command(Command::ZoomIn),
            "Num-" => Self::Command(Command::ZoomOut),
            _ => Self::Command(BUTTONS.iter().find(|&&(_, key, _)| key == label)?.0),
        })
    }

    pub fn of_button(button: PadButton) -> Option<Self> {
        Some(match button {
            PadButton::South => Self::Act,
            PadButton::East => Self::Back,
            PadButton::West => Self::Next,
            PadButton::North => Self::Shift,
            PadButton::Up => Self::Arrow(IVec2::NEG_Y),
            PadButton::Down => Self::Arrow(IVec2::Y),
            PadButton::Left => Self::Arrow(IVec2::NEG_X),
            PadButton::Right => Self::Arrow(IVec2::X),
            PadButton::LeftBumper => Self::Command(Command::Undo),
            PadButton::RightBumper => Self::Command(Command::Redo),
            PadButton::LeftTrigger => Self::Command(Command::ZoomOut),
            PadButton::RightTrigger => Self::Command(Command::ZoomIn),
            PadButton::Start => Self::Command(Command::Leave),
            PadButton::Select | PadButton::LeftStick | PadButton::RightStick => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer has moved to this pixel of the viewport, or beyond its edge.
    Point(IVec2),
    Press(PainterControl),
    Release(PainterControl),
    /// The wheel has turned this many notches towards the artist.
    Wheel(i32),
    /// The artist has turned away or lost the pad, so nothing is held any more.
    LetGo,
    Tick,
}

/// The keys that act for as long as they are down.
#[derive(Default)]
pub(super) struct Held {
    pub is_shifted: bool,
    /// The arrow last pressed, and the ticks for which it has been down.
    arrow: Option<(IVec2, u32)>,
}

impl Held {
    /// Gives the gesture back, or a press in place of a tick on which an arrow repeats.
    pub fn follow(&mut self, gesture: Gesture) -> Gesture {
        match gesture {
            Gesture::Press(PainterControl::Shift) => self.is_shifted = true,
            Gesture::Release(PainterControl::Shift) => self.is_shifted = false,
            Gesture::Press(PainterControl::Arrow(way)) => self.arrow = Some((way, 0)),
            Gesture::Release(PainterControl::Arrow(way)) => {
                _ = self.arrow.take_if(|&mut (held, _)| held == way)
            }
            Gesture::Press(PainterControl::Command(Command::Undo)) if self.is_shifted => {
                return Gesture::Press(PainterControl::Command(Command::Redo));
            }
            Gesture::LetGo => *self = Self::default(),
            Gesture::Tick => {
                if let Some((way, ticks)) = &mut self.arrow {
                    *ticks += 1;
                    if *ticks >= REPEAT_DELAY && ticks.is_multiple_of(REPEAT_PERIOD) {
                        return Gesture::Press(PainterControl::Arrow(*way));
                    }
                }
            }
            _ => {}
        }
        gesture
    }
}
