//! The keyboard, the mouse and the pads, gathered frame by frame.

use std::path::PathBuf;

use glam::Vec2;
use winit::event::{self, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Window;
use winit_input_helper::WinitInputHelper;

use super::controls::{Control, Controller, MouseButton, PadId, Stroke};
use super::host::{Desktop, Screensaver, typed_by};
use super::pads::Pads;
use crate::game::{Device, Tool};
use crate::input::Stick;
use crate::store::Key;
use crate::view::Hardware;

/// A key that works the window rather than the game.
pub type Hotkey = Tool;

const HOTKEYS: [(KeyCode, Hotkey); 7] = [
    (KeyCode::F2, Hotkey::Crt),
    (KeyCode::F3, Hotkey::Inspector),
    (KeyCode::F4, Hotkey::Painter),
    (KeyCode::F9, Hotkey::Photo),
    (KeyCode::F10, Hotkey::Gif),
    (KeyCode::F11, Hotkey::FullScreen),
    (KeyCode::F12, Hotkey::Screenshot),
];

/// What has happened since the last frame.
#[derive(Default)]
pub struct News {
    pub strokes: Vec<(Controller, Stroke)>,
    /// The pads on which a stick has been pushed.
    pub tilted: Vec<PadId>,
    pub lost: Vec<PadId>,
    /// The pads that have been plugged in, and have not dropped out since.
    pub found: Vec<PadId>,
    /// Each place in the window that the mouse has moved to, after the number of strokes that came before.
    pub moves: Vec<(usize, Vec2)>,
    pub hotkeys: Vec<Hotkey>,
    pub touches: Vec<event::Touch>,
    /// The notches that the mouse's wheel has turned, towards the player.
    pub wheel: i32,
    /// The player has turned to another window.
    pub is_away: bool,
    /// Whether the window now has the keyboard, if that has changed.
    pub focus: Option<bool>,
    /// Whether the player has touched anything at all.
    pub is_stirring: bool,
    /// Whether nothing of the window can be seen.
    pub is_hidden: bool,
    pub wants_to_close: bool,
    /// A file or folder that has been dropped on the window. Of several, it is the last.
    pub dropped: Option<PathBuf>,
}

/// One thing that was done with the mouse, the keyboard or a pad.
#[derive(Clone, Copy)]
pub enum Happening {
    /// The mouse has moved to this place in the window.
    Move(Vec2),
    Stroke(Stroke),
}

impl News {
    /// The mouse's moves among the strokes, in the order in which they were made.
    pub fn in_order(&self) -> impl Iterator<Item = Happening> {
        (0..=self.strokes.len()).flat_map(move |index| {
            let moves = self.moves.iter().filter(move |&&(strokes_before, _)| strokes_before == index);
            let stroke = self.strokes.get(index).map(|&(_, stroke)| Happening::Stroke(stroke));
            moves.map(|&(_, to)| Happening::Move(to)).chain(stroke)
        })
    }

    /// Adds strokes of the keyboard or the mouse.
    fn note(&mut self, strokes: impl IntoIterator<Item = Stroke>) {
        self.strokes.extend(strokes.into_iter().map(|stroke| (Controller::Keyboard, stroke)));
    }
}

pub struct Devices {
    pub pads: Pads,
    pub hardware: Hardware,
    /// The device last used by anyone.
    pub in_use: Device,
    /// Whether the mouse has been touched since any key or button.
    pub is_pointing: bool,
    helper: WinitInputHelper,
    /// The helper tells what is held but not the order of presses, so those are taken from the events.
    down: Vec<(KeyCode, Key)>,
    has_focus: bool,
    is_covered: bool,
    /// Whether the pads are the game's. They are not while another window has the keyboard.
    hears_pads: bool,
    desktop: Desktop,
    screensaver: Screensaver,
    news: News,
}

impl Devices {
    pub fn open() -> Self {
        let mut devices = Self {
            pads: Pads::open(),
            hardware: Hardware::default(),
            in_use: Device::Keyboard,
            is_pointing: false,
            helper: WinitInputHelper::new(),
            down: Vec::new(),
            has_focus: false,
            is_covered: false,
            hears_pads: false,
            desktop: Desktop::open(),
            screensaver: Screensaver::new(),
            news: News::default(),
        };
        devices.ask_for_legends();
        devices
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        // Keys that were already down on gaining focus, as in Alt-Tab, were not meant for the game.
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: true, .. }) {
            return;
        }
        self.news.is_stirring |= *event != WindowEvent::RedrawRequested;
        let was_at = self.helper.cursor();
        self.helper.process_window_event(event);
        match *event {
            WindowEvent::KeyboardInput { ref event, .. } if event.state.is_pressed() && !event.repeat => {
                self.hardware.legends.extend(key(event.physical_key).zip(typed_by(event)));
                self.press(event.physical_key);
            }
            WindowEvent::MouseInput { button, state, .. } => {
                let stroke = if state.is_pressed() { Stroke::Down } else { Stroke::Up };
                self.news.note(mouse_button(button).map(Control::Mouse).map(stroke));
                self.is_pointing = true;
                if self.in_use == Device::Touch {
                    self.in_use = Device::Keyboard;
                }
            }
            WindowEvent::Touch(touch) => {
                self.news.touches.push(touch);
                (self.in_use, self.is_pointing) = (Device::Touch, false);
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => {
                self.news.wheel -= notches.round() as i32
            }
            // A window that opens under a resting mouse is told of it too.
            WindowEvent::CursorMoved { .. } => {
                self.is_pointing |= was_at.is_some() && was_at != self.helper.cursor();
                self.news.moves.extend(self.cursor().map(|to| (self.news.strokes.len(), to.into())));
            }
            WindowEvent::CursorLeft { .. } => self.is_pointing = false,
            WindowEvent::Focused(false) => {
                self.news.note([MouseButton::Left, MouseButton::Right].map(Control::Mouse).map(Stroke::Up));
                (self.news.is_away, self.news.focus, self.has_focus) = (true, Some(false), false);
            }
            WindowEvent::Focused(true) => {
                (self.news.focus, self.has_focus) = (Some(true), true);
                // The player may have been away to change the layout.
                self.ask_for_legends();
            }
            WindowEvent::DroppedFile(ref path) => self.news.dropped = Some(path.clone()),
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            _ => {}
        }
        // Losing focus clears the helper's keys with no release.
        let lifted = self.down.extract_if(.., |&mut (code, _)| !self.helper.key_held(code));
        self.news.note(lifted.map(|(_, key)| Stroke::Up(Control::Key(key))));
    }

    /// Ends the frame.
    pub fn take_news(&mut self, window: &Window) -> News {
        self.news.is_hidden = self.is_covered || (!self.has_focus && self.desktop.hides(window));
        self.hear_pads(self.has_focus || self.desktop.gives_no_focus(window));
        self.news.wants_to_close = self.helper.close_requested() || self.helper.destroyed();
        self.helper.end_step();
        self.helper.step();
        std::mem::take(&mut self.news)
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Where the mouse is, in the window's pixels. Some desktops move it under a finger, which is not the mouse's aim.
    pub fn cursor(&self) -> Option<(f32, f32)> {
        self.helper.cursor().filter(|_| self.in_use != Device::Touch)
    }

    /// The left stick and the right one. `dead_zone` is a percentage of their travel.
    pub fn sticks(&self, pad: Option<PadId>, dead_zone: u8) -> [Stick; 2] {
        if self.hears_pads { self.pads.sticks(pad, dead_zone) } else { [Stick::CENTRED; 2] }
    }

    fn hear_pads(&mut self, are_ours: bool) {
        if std::mem::replace(&mut self.hears_pads, are_ours) && !are_ours {
            self.news.strokes.extend(self.pads.releases());
        }
        // What is meant for another window is read too, or it would all arrive on coming back.
        let pads = self.pads.poll();
        let was_used = pads.was_used();
        if !pads.lost.is_empty() && self.in_use == Device::Pad {
            self.in_use = Device::Keyboard;
        }
        self.news.is_stirring |= !(pads.lost.is_empty() && pads.found.is_empty());
        self.news.found.retain(|pad| !pads.lost.contains(pad));
        self.news.found.extend(pads.found);
        self.news.lost.extend(pads.lost);
        if are_ours {
            self.news.strokes.extend(pads.strokes);
            self.news.tilted.extend(pads.tilted);
        }
        if are_ours && was_used {
            (self.in_use, self.is_pointing, self.news.is_stirring) = (Device::Pad, false, true);
            self.screensaver.note_touch();
        }
    }

    fn ask_for_legends(&mut self) {
        let legends = self.desktop.legends().into_iter();
        self.hardware.legends.extend(legends.filter_map(|(place, typed)| Some((key(place)?, typed))));
    }

    fn press(&mut self, place: PhysicalKey) {
        let PhysicalKey::Code(code) = place else { return };
        self.news.hotkeys.extend(HOTKEYS.iter().filter(|&&(key, _)| key == code).map(|&(_, hotkey)| hotkey));
        if let Some(key) = key(place) {
            self.down.push((code, key));
            self.news.note([Stroke::Down(Control::Key(key))]);
            (self.in_use, self.is_pointing) = (Device::Keyboard, false);
        }
    }
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    match button {
        event::MouseButton::Left => Some(MouseButton::Left),
        event::MouseButton::Right => Some(MouseButton::Right),
        _ => None,
    }
}

/// winit serialises a key as its W3C code, which is what `Key` reads.
fn key(place: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = place else { return None };
    serde_json::to_value(code).ok()?.as_str()?.parse().ok()
}
