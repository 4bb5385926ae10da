//! Takes a run's code, on a keypad that keys, a pad, the mouse and a finger can all work.

use glam::IVec2;
use serde::Serialize;

use crate::console::Rect;
use crate::game::endless::RunChoice;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Event, Request};
use crate::rules::unwritten::{BadCode, Code};

pub(crate) const PANEL: Rect = layout::centred(416, 284);
const KEY: IVec2 = IVec2::new(38, 28);
const KEYS_A_ROW: usize = 8;
const KEYS_TOP: i32 = PANEL.min.y + 112;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CodeItem {
    Letter(char),
    Erase,
    Begin,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct CodeScreen {
    pub menu: Menu<CodeItem>,
    pub typed: String,
    /// What is wrong with the code, once it has been typed in full or tried.
    pub fault: Option<BadCode>,
}

impl CodeScreen {
    pub(crate) fn new() -> Self {
        let letters: Vec<_> = Code::ALPHABET.chars().map(CodeItem::Letter).collect();
        let rows = (0..).zip(letters.chunks(KEYS_A_ROW));
        let keys = rows
            .flat_map(|(row, letters)| layout::row(KEYS_TOP + row * (KEY.y + 4), KEY, 4, letters.to_vec()));
        let ways = [CodeItem::Erase, CodeItem::Begin, CodeItem::Back];
        let ways = layout::row(PANEL.max.y - 32, IVec2::new(96, ROW_HEIGHT), 22, ways);
        let menu = Menu::new(keys.chain(ways)).backing_out_to(CodeItem::Back);
        Self { menu, typed: String::new(), fault: None }
    }

    /// Where an item's button is, for a device that types by pressing it.
    pub fn place_of(&self, item: CodeItem) -> Option<IVec2> {
        self.menu.buttons.iter().find(|button| button.item == item).map(|button| button.rect.centre())
    }

    fn add(&mut self, letter: char) {
        self.typed.extend((self.typed.len() < Code::LETTERS).then_some(letter));
        let read = Some(self.typed.parse::<Code>()).filter(|_| self.typed.len() == Code::LETTERS);
        self.fault = read.and_then(Result::err);
        if let Some(read) = read {
            self.menu = self.menu.clone().at(if read.is_ok() { &CodeItem::Begin } else { &CodeItem::Erase });
        }
    }
}

impl<Any> Interactive<Any> for CodeScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        match self.menu.step(context.controls, context.out) {
            Some(CodeItem::Letter(letter)) => self.add(letter),
            Some(CodeItem::Erase) => (_, self.fault) = (self.typed.pop(), None),
            Some(CodeItem::Begin) => match self.typed.parse() {
                Ok(code) => context.out.ask(Request::BeginRun(RunChoice::Coded(code))),
                Err(fault) => {
                    self.fault = Some(fault);
                    context.out.tell(Event::Refused);
                }
            },
            Some(CodeItem::Back) => context.close(),
            None => {}
        }
    }
}
