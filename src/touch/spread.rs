//! Spreads out the options, whose rows are too close for a fingertip.
//!
//! The game keeps its own places, since replays hold pointers. The view draws the spread copy, and a finger on a
//! row of the copy is moved to the same row of the game's. The title cannot be treated so: it takes a player's first
//! touch, and its rows would move under that finger.

use glam::IVec2;

use crate::console::Rect;
use crate::game::Setting;
use crate::game::menu::{Button, layout};
use crate::game::screens::Screen;
use crate::game::screens::options::{ASSISTS_HEADING, OptionsItem};

/// The panel round the options' two columns.
pub const OPTIONS_PANEL: Rect = layout::tall(632);
/// The first row of the left column. It is below the corner button.
const FIRST_OPTION: Rect = Rect::new(28, 56, 288, layout::ROW_HEIGHT);
const COLUMN_PITCH: i32 = 306;
/// The pixels that the rows of one column have between them.
const COLUMN_HEIGHT: i32 = 216;
/// Rows are spread no farther apart than this, which is about six millimetres.
const ROOMY_PITCH: i32 = 32;

/// The screen as a touch screen shows it, unless that is as it is.
pub fn spread(screen: &Screen) -> Option<Screen> {
    let Screen::Options(options) = screen else { return None };
    let mut options = options.clone();
    in_two_columns(&mut options.menu.buttons);
    Some(options.into())
}

fn in_two_columns(buttons: &mut [Button<OptionsItem>]) {
    let mut rows: Vec<_> = buttons.iter_mut().filter(|button| button.item != OptionsItem::Back).collect();
    let length = rows.len().div_ceil(2);
    let pitch = ROOMY_PITCH.min(COLUMN_HEIGHT / length as i32);
    for (across, column) in (0..).zip(rows.chunks_mut(length)) {
        let mut place = FIRST_OPTION.moved(IVec2::X * across * COLUMN_PITCH);
        for row in column {
            if row.item == OptionsItem::Setting(Setting::Speed) {
                place = place.moved(IVec2::Y * ASSISTS_HEADING);
            }
            row.rect = place;
            place = place.moved(IVec2::Y * pitch);
        }
    }
}
