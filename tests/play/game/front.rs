//! Looks at the screen in front.

use glyphbound::game::Game;
use serde_json::Value;

/// The menu of the screen in front, which must be that variant of `Screen`.
macro_rules! menu {
    ($game:expr, $variant:ident) => {
        match $game.screen() {
            Some(glyphbound::game::screens::Screen::$variant(screen)) => &screen.menu,
            other => panic!("{other:?} is in front"),
        }
    };
}
pub(crate) use menu;

/// Any screen, with its items as JSON, since each screen has items of its own type.
pub struct Front {
    /// The name of its variant of `Screen`.
    pub name: String,
    /// The item that the cursor is on.
    pub focus: Value,
    pub enabled_buttons: usize,
}

impl Front {
    pub fn of(game: &Game) -> Self {
        let screen = serde_json::to_value(game.screen().expect("a screen is open")).unwrap();
        let (name, screen) = screen.as_object().unwrap().iter().next().unwrap();
        let (buttons, cursor) = (screen["menu"]["buttons"].as_array().unwrap(), &screen["menu"]["cursor"]);
        Self {
            name: name.clone(),
            focus: buttons[cursor.as_u64().unwrap() as usize]["item"].clone(),
            enabled_buttons: buttons.iter().filter(|button| button["enabled"] == true).count(),
        }
    }
}
