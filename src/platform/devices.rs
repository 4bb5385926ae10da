//! The keyboard, the mouse and the pads, gathered frame by frame.

use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use super::controls::{Control, Stroke};
use super::pads::Pads;
use crate::game::Device;
use crate::store::Key;

/// A key that works the window rather than the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hotkey {
    Crt,
    Inspector,
    Photo,
    Gif,
    FullScreen,
    Screenshot,
}

const HOTKEYS: [(KeyCode, Hotkey); 6] = [
    (KeyCode::F2, Hotkey::Crt),
    (KeyCode::F3, Hotkey::Inspector),
    (KeyCode::F9, Hotkey::Photo),
    (KeyCode::F10, Hotkey::Gif),
    (KeyCode::F11, Hotkey::FullScreen),
    (KeyCode::F12, Hotkey::Screenshot),
];

/// What has happened since the last frame.
#[derive(Default)]
pub struct News {
    pub strokes: Vec<Stroke>,
    pub hotkeys: Vec<Hotkey>,
    /// The player has turned to another window, or lost the pad.
    pub is_away: bool,
    /// Whether the window now has the keyboard, if that has changed.
    pub focus: Option<bool>,
    pub wants_to_close: bool,
}

pub struct Devices {
    pub pads: Pads,
    /// The one last used, which prompts name.
    pub in_use: Device,
    /// Whether the mouse has been touched since any key or button.
    pub is_pointing: bool,
    helper: WinitInputHelper,
    /// The helper tells what is held but not the order of presses, so those are taken from the events.
    down: Vec<(KeyCode, Key)>,
    news: News,
}

impl Devices {
    pub fn open() -> Self {
        Self {
            pads: Pads::open(),
            in_use: Device::Keyboard,
            is_pointing: false,
            helper: WinitInputHelper::new(),
            down: Vec::new(),
            news: News::default(),
        }
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        // Keys that were already down on gaining focus, as in Alt-Tab, were not meant for the game.
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: true, .. }) {
            return;
        }
        let was_at = self.helper.cursor();
        self.helper.process_window_event(event);
        match *event {
            WindowEvent::KeyboardInput {
                event:
                    KeyEvent {
                        physical_key: PhysicalKey::Code(code),
                        state: ElementState::Pressed,
                        repeat: false,
                        ..
                    },
                ..
            } => self.press(code),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let stroke = if state.is_pressed() { Stroke::Down } else { Stroke::Up };
                self.news.strokes.push(stroke(Control::Mouse));
                self.is_pointing = true;
            }
            // A window that opens under a resting mouse is told of it too.
            WindowEvent::CursorMoved { .. } => {
                self.is_pointing |= was_at.is_some() && was_at != self.helper.cursor()
            }
            WindowEvent::CursorLeft { .. } => self.is_pointing = false,
            WindowEvent::Focused(false) => {
                self.news.strokes.push(Stroke::Up(Control::Mouse));
                (self.news.is_away, self.news.focus) = (true, Some(false));
            }
            WindowEvent::Focused(true) => self.news.focus = Some(true),
            _ => {}
        }
        // Losing focus clears the helper's keys with no release.
        let lifted = self.down.extract_if(.., |&mut (code, _)| !self.helper.key_held(code));
        self.news.strokes.extend(lifted.map(|(_, key)| Stroke::Up(Control::Key(key))));
    }

    /// Ends the frame.
    pub fn take_news(&mut self) -> News {
        let pads = self.pads.poll(&mut self.news.strokes);
        if pads.was_used {
            (self.in_use, self.is_pointing) = (Device::Pad, false);
        }
        if pads.was_lost && self.in_use == Device::Pad {
            (self.in_use, self.news.is_away) = (Device::Keyboard, true);
        }
        self.news.wants_to_close = self.helper.close_requested() || self.helper.destroyed();
        self.helper.end_step();
        self.helper.step();
        std::mem::take(&mut self.news)
    }

    /// In the window's pixels.
    pub fn cursor(&self) -> Option<(f32, f32)> {
        self.helper.cursor()
    }

    fn press(&mut self, code: KeyCode) {
        self.news.hotkeys.extend(HOTKEYS.iter().filter(|&&(key, _)| key == code).map(|&(_, hotkey)| hotkey));
        // winit's variants are named for the W3C's codes, which is what `Key` reads.
        if let Ok(key) = format!("{code:?}").parse() {
            self.down.push((code, key));
            self.news.strokes.push(Stroke::Down(Control::Key(key)));
            (self.in_use, self.is_pointing) = (Device::Keyboard, false);
        }
    }
}
