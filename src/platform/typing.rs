//! Lets a run's code be typed. Each letter becomes a click on the code screen's keypad, so the game and a recording
//! know nothing of the keyboard.

use std::collections::VecDeque;

use glam::IVec2;

use crate::game::Game;
use crate::game::screens::Screen;
use crate::game::screens::code::CodeItem;
use crate::input::{Action, Input, Pointer};
use crate::rules::unwritten::Code;

#[derive(Default)]
pub struct Typing {
    /// The inputs of the clicks that no tick has taken yet.
    waiting: VecDeque<Input>,
}

impl Typing {
    /// Takes the press of the key that is labelled `label`, and says whether it was typing and nothing else.
    pub fn press(&mut self, label: &str, game: &Game) -> bool {
        let Some(Screen::Code(screen)) = game.screen() else { return false };
        let item = match label.trim_start_matches("Num").parse::<char>() {
            Ok(typed) => Code::letter(typed).map(CodeItem::Letter),
            Err(_) if label == "Bksp" => Some(CodeItem::Erase),
            Err(_) => return false,
        };
        if let Some(IVec2 { x, y }) = item.and_then(|item| screen.place_of(item)) {
            let pointer = Some(Pointer { x: x as i16, y: y as i16 });
            self.waiting.extend([Input { pointer, ..Input::holding([Action::Click]) }, Input::default()]);
        }
        true
    }

    /// The next tick's input, while there is typing to be done.
    pub fn take(&mut self) -> Option<Input> {
        self.waiting.pop_front()
    }
}
