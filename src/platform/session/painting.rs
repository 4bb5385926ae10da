//! Joins the painter to the window: it has the devices while it is open, and the game stands still.

use glam::{IVec2, Vec2};

use super::Session;
use crate::assets::wording::Line;
use crate::platform::controls::{Control, MouseButton, Stroke};
use crate::platform::devices::{Happening, Hotkey, News};
use crate::platform::screen::GameWindow;
use crate::platform::touch_screen;
use crate::studio::painter::{self, FrozenGame, Gesture, Leaving, PainterReport};
use crate::touch::{Touch, TouchPhase, Touches};

impl Session {
    /// Saves what has been painted, for when the game may be ended with no further warning.
    #[cfg(target_family = "wasm")]
    pub fn save_painting(&mut self) {
        self.painter.save(self.runner.content());
        self.answer_painter();
    }

    pub(super) fn toggle_painter(&mut self) {
        if self.painter.is_open() {
            return self.painter.leave(Leaving::Painter);
        }
        self.painter.open(self.runner.content());
        (self.touches, self.painting_finger, self.runner.listening) = (Touches::default(), None, None);
        self.runner.rest();
        self.show_painter_the_game();
    }

    /// Takes from the news all that is meant for the painter. Releases stay, for what was held as it opened.
    pub(super) fn paint(&mut self, news: &mut News, screen: &GameWindow) {
        let is_asked_for = news.hotkeys.extract_if(.., |hotkey| *hotkey == Hotkey::Painter).count() % 2 == 1;
        let was_open = self.painter.is_open();
        if is_asked_for && !was_open {
            self.toggle_painter();
        }
        if self.painter.is_open() {
            for gesture in self.gestures(news, screen) {
                if matches!(gesture, Gesture::Press(_)) {
                    (self.owes_pause, self.is_held_for_editor) = (false, false);
                }
                self.feed_painter(gesture);
            }
            news.strokes.retain(|(_, stroke)| matches!(stroke, Stroke::Up(_)));
            news.hotkeys.retain(|hotkey| !matches!(hotkey, Hotkey::Photo | Hotkey::Inspector));
            (news.touches, news.tilted, news.wheel) = (Vec::new(), Vec::new(), 0);
        }
        if self.painter.has_unsaved_work() && news.dropped.take().is_some() {
            self.tell(Line::PainterSaveFirst);
        }
        if self.painter.is_open() && std::mem::take(&mut news.wants_to_close) {
            self.painter.leave(Leaving::Game);
        } else if self.painter.is_open() && is_asked_for && was_open {
            self.toggle_painter();
        }
        self.answer_painter();
    }

    pub(super) fn feed_painter(&mut self, gesture: Gesture) {
        let (game, content) = (self.runner.game(), self.runner.content());
        self.painter.feed(gesture, FrozenGame { game, content, console: self.show.console() });
    }

    pub(super) fn draw_painter(&mut self, screen: &mut GameWindow) {
        if self.painter.needs_a_look() {
            self.show_painter_the_game();
        }
        let style = self.style();
        screen.show(self.painter.draw(self.runner.content(), &self.show.hud), style);
    }

    /// Keeps what is unsaved beside its files, since there is no longer anybody to ask.
    pub(super) fn put_painter_away(&mut self) {
        self.painter.keep_aside(self.runner.content());
        self.answer_painter();
        self.painter = painter::Painter::default();
    }

    fn show_painter_the_game(&mut self) {
        let toast = self.show.hud.toast.take();
        self.show.hud.hides_menus = self.runner.game().is_at_tools();
        let mut canvas = match &mut self.photo_mode {
            Some(mode) => mode.draw_moment(&self.runner, &mut self.show),
            None => self.show.draw(&self.runner),
        };
        self.painter.look_at(&mut canvas, self.runner.game());
        self.show.hud.toast = toast;
    }

    fn answer_painter(&mut self) {
        for report in self.painter.take_reports() {
            match report {
                PainterReport::Notice(notice) => self.toasts.notice(notice),
                PainterReport::Problem(problem) => self.toasts.problem(&problem),
                PainterReport::Saved => self.watcher.load_again(),
                PainterReport::Cartridge => {
                    if let Some(album) = self.runner.album() {
                        self.captures.cartridge(album, self.runner.content().clone());
                    }
                }
                PainterReport::Quit => {
                    self.runner.quit();
                    // If the save failed, the player has a message to read.
                    self.owes_pause = true;
                }
            }
        }
    }

    /// The frame's moves and presses, in the order in which they were made.
    fn gestures(&mut self, news: &News, screen: &GameWindow) -> Vec<Gesture> {
        let (mut gestures, mut mouse) = (Vec::new(), self.pointer.map(IVec2::from));
        for happening in news.in_order() {
            match happening {
                Happening::Move(to) => gestures.push(Gesture::Point(*mouse.insert(pixel(screen.place(to))))),
                // The click that brings an artist back from another window paints nothing.
                Happening::Stroke(Stroke::Down(Control::Mouse(_)))
                    if news.focus.is_some() || mouse.is_none() => {}
                Happening::Stroke(Stroke::Down(control)) => {
                    gestures
                        .extend(mouse.filter(|_| matches!(control, Control::Mouse(_))).map(Gesture::Point));
                    gestures.extend(self.for_painter(control).map(Gesture::Press));
                }
                Happening::Stroke(Stroke::Up(control)) => {
                    gestures.extend(self.for_painter(control).map(Gesture::Release))
                }
            }
        }
        for event in &news.touches {
            gestures.extend(self.finger_gestures(touch_screen::touch(event, |at| screen.place(at))));
        }
        gestures.extend((news.wheel != 0).then_some(Gesture::Wheel(news.wheel)));
        if news.is_away || !news.lost.is_empty() {
            self.painting_finger = None;
            gestures.push(Gesture::LetGo);
        }
        gestures
    }

    fn for_painter(&self, control: Control) -> Option<painter::PainterControl> {
        match control {
            Control::Key(key) => painter::PainterControl::of_key(&self.devices.hardware.label(key)),
            Control::Button(button) => painter::PainterControl::of_button(button),
            Control::Mouse(MouseButton::Left) => Some(painter::PainterControl::Pointer),
            Control::Mouse(MouseButton::Right) => Some(painter::PainterControl::OtherPointer),
        }
    }

    /// The first finger to land is the pointer, until it lifts.
    fn finger_gestures(&mut self, Touch { finger, phase, at }: Touch) -> Vec<Gesture> {
        let (point, is_pointer) = (Gesture::Point(pixel(at)), self.painting_finger == Some(finger));
        match phase {
            TouchPhase::Landed if self.painting_finger.is_none() => {
                self.painting_finger = Some(finger);
                vec![point, Gesture::Press(painter::PainterControl::Pointer)]
            }
            TouchPhase::Moved if is_pointer => vec![point],
            TouchPhase::Lifted | TouchPhase::Cancelled if is_pointer => {
                self.painting_finger = None;
                vec![Gesture::Release(painter::PainterControl::Pointer)]
            }
            _ => Vec::new(),
        }
    }
}

fn pixel(at: Vec2) -> IVec2 {
    at.floor().as_ivec2()
}
