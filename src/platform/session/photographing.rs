//! Joins photo mode to the window: it has the devices while it is open, and the game stands still.

use glam::{IVec2, Vec2};

use super::Session;
use crate::input::{Input, Inputs, Stick};
use crate::platform::controls::{Control, Controller, MouseButton, Stroke};
use crate::platform::devices::{Happening, News};
use crate::platform::screen::GameWindow;
use crate::platform::touch_screen;
use crate::runner::PhotoMode;
use crate::studio::inspector;
use crate::studio::photo::MOUSE;
use crate::touch::{Touch, TouchPhase, Touches};

impl Session {
    pub(super) fn toggle_photo_mode(&mut self) {
        // A picture that has been asked for is not lost by leaving.
        self.save_photo();
        match self.photo_mode.take() {
            Some(mode) => self.picture_size = mode.photo.picked_size(),
            None => self.photo_mode = Some(PhotoMode::open(&self.runner, &self.show, self.picture_size)),
        }
        // A key that is still down was meant for what has just been left.
        self.controls.let_go();
        self.touches = Touches::default();
        self.runner.rest();
    }

    /// Takes the mouse and the fingers from the news. Keys and pads reach photo mode as the player's actions.
    pub(super) fn photograph(&mut self, news: &mut News, screen: &GameWindow) {
        let Some(PhotoMode { photo, .. }) = self.photo_mode.as_mut().filter(|_| !self.painter.is_open())
        else {
            return;
        };
        if news.is_away {
            photo.let_go();
        }
        let mut mouse = self.pointer.map(|pointer| IVec2::from(pointer).as_vec2());
        let mut touches = Vec::new();
        for happening in news.in_order() {
            let phase = match happening {
                Happening::Move(to) => {
                    mouse = Some(screen.place(to));
                    TouchPhase::Moved
                }
                // The click that brings a photographer back from another window presses nothing.
                Happening::Stroke(Stroke::Down(Control::Mouse(MouseButton::Left)))
                    if news.focus.is_none() =>
                {
                    TouchPhase::Landed
                }
                Happening::Stroke(Stroke::Up(Control::Mouse(MouseButton::Left))) => TouchPhase::Lifted,
                Happening::Stroke(_) => continue,
            };
            // A mouse that only lies there, or that the desktop moves under a finger, points at nothing.
            if self.devices.is_pointing || phase != TouchPhase::Moved {
                touches.push(Touch { finger: MOUSE, phase, at: mouse.unwrap_or(Vec2::NEG_ONE) });
            }
        }
        for event in news.touches.drain(..) {
            self.controls.note_use(Controller::Touch);
            touches.push(touch_screen::touch(&event, |at| screen.place(at)));
        }
        for touch in touches {
            if touch.phase == TouchPhase::Landed {
                (self.owes_pause, self.is_held_for_editor) = (false, false);
            }
            photo.touch(touch);
        }
        if let Some(at) = mouse.filter(|_| news.wheel != 0) {
            photo.wheel(news.wheel, at);
        }
        news.strokes.retain(|(_, stroke)| !matches!(stroke, Stroke::Down(Control::Mouse(_))));
    }

    pub(super) fn tick_photo_mode(&mut self) {
        // Presses wait in their queue while a picture is being taken.
        if self.photo_mode.as_ref().is_some_and(|mode| !mode.is_shooting()) {
            let input = of_either_player(self.inputs());
            self.photo_mode.iter_mut().for_each(|mode| mode.step(&input, &mut self.runner));
        }
        match &self.photo_mode {
            Some(mode) if mode.has_left() => self.toggle_photo_mode(),
            Some(mode) if mode.is_exposed(&self.runner) => self.save_photo(),
            _ => {}
        }
    }

    pub(super) fn draw_photo_mode(&mut self, screen: &mut GameWindow) {
        let style = self.style();
        let Some(mode) = &mut self.photo_mode else { return };
        let pointer = self.pointer.map(|pointer| mode.photo.framing().pixel_at(pointer.into()));
        let field = self.runner.game().play().map(|play| &play.field);
        // The inspector's outlines are those of the present.
        let field = field.filter(|_| mode.photo.framing().ticks_ago == 0);
        mode.draw(&self.runner, &mut self.show, |canvas| {
            self.painter.touch_up(canvas.console());
            if self.is_inspecting {
                inspector::draw(canvas, field, pointer);
            }
        });
        screen.show(mode.photo.console(), style);
    }

    /// Has the picture made that photo mode has been asked for, if there is one.
    pub(super) fn save_photo(&mut self) {
        let shot = self.photo_mode.as_mut().and_then(|mode| {
            mode.take_shot(&self.runner, &mut self.show, |canvas| self.painter.touch_up(canvas.console()))
        });
        if let Some((album, shot)) = self.runner.album().zip(shot) {
            self.captures.screenshot(album, shot);
        }
    }
}

fn of_either_player(Inputs([first, second]): Inputs) -> Input {
    let tilted = |one, other| if one == Stick::CENTRED { other } else { one };
    Input {
        held: first.held | second.held,
        movement: tilted(first.movement, second.movement),
        aim: tilted(first.aim, second.aim),
        pointer: None,
    }
}
