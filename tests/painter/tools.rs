//! Each tool, by the mouse and by keys, judged by the file that is saved.

use glam::IVec2;
use glyphbound::studio::painter::{Command, DrawingTool, Gesture, PainterControl};
use image::{Rgba, RgbaImage};

use crate::studio::*;

fn in_gold<const N: usize>(pixels: [(i32, i32); N]) -> [((i32, i32), [u8; 4]); N] {
    pixels.map(|pixel| (pixel, GOLD))
}

/// The colour that a pixel of the tile has at first.
fn was(x: i32, y: i32) -> [u8; 4] {
    [(CORNER.x + x) as u8, (CORNER.y + y) as u8, 200, 255]
}

#[test]
fn a_quick_stroke_has_no_gaps_and_is_undone_and_redone_whole() {
    let mut studio = Studio::at_tile();
    let stroke = in_gold([(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]);
    studio.drag(&[(0, 0), (3, 0), (3, 2)]).drag(&[(9, 9)]);
    assert_eq!(studio.press(Command::Undo).saved(), stroke);
    assert_eq!(studio.press(Command::Undo).saved(), []);
    assert_eq!(studio.press(Command::Redo).saved(), stroke);
    assert_eq!(studio.drag(&[(3, 3)]).keys("Y Z").saved(), stroke, "a new stroke ends what could be redone");
}

#[test]
fn the_eraser_clears_and_the_picker_takes_a_colour_by_either_button() {
    let mut studio = Studio::at_tile();
    studio.press(Command::Take(DrawingTool::Eraser)).drag(&[(1, 1)]);
    studio.press(Command::Take(DrawingTool::Picker)).drag(&[(5, 6)]).keys("B").drag(&[(2, 2)]);
    studio.point(CORNER + IVec2::new(7, 8)).tap(PainterControl::OtherPointer).drag(&[(3, 3)]);
    assert_eq!(studio.saved(), [((1, 1), [0; 4]), ((2, 2), was(5, 6)), ((3, 3), was(7, 8))]);
}

#[test]
fn a_line_keeps_only_its_last_place_and_escape_takes_it_back() {
    let mut studio = Studio::at_tile();
    studio.press(Command::Take(DrawingTool::Line)).drag(&[(0, 0), (15, 2), (3, 3)]);
    studio.point(CORNER + 8).feed(Gesture::Press(PainterControl::Pointer)).point(CORNER + 12).keys("Esc");
    assert_eq!(studio.saved(), in_gold([(0, 0), (1, 1), (2, 2), (3, 3)]));
}

#[test]
fn a_fill_stops_at_a_line_at_the_tiles_edge_and_at_a_selections() {
    let flat = RgbaImage::from_pixel(54, 18, Rgba([9, 9, 9, 255]));
    let mut studio = Studio::after(|folder| flat.save(folder.join(SHEET)).unwrap());
    let filled = |studio: &mut Studio| changes(&flat, &studio.keys("S").read(SHEET)).len();
    studio.click(TILE).press(Command::Take(DrawingTool::Fill)).drag(&[(4, 4)]);
    assert_eq!(filled(&mut studio), 16 * 16);
    studio.keys("Z L").drag(&[(0, 3), (3, 0)]).keys("G").drag(&[(0, 0)]);
    assert_eq!(filled(&mut studio), 4 + 3 + 2 + 1);
    studio.keys("M").drag(&[(8, 8), (10, 9)]).keys("G").drag(&[(9, 9)]);
    assert_eq!(filled(&mut studio), 10 + 3 * 2);
}

#[test]
fn a_selection_is_flipped_copied_and_pasted_where_it_is_put_down() {
    let mut studio = Studio::at_tile();
    studio.press(Command::Take(DrawingTool::Select)).drag(&[(1, 1), (0, 0)]).press(Command::FlipAcross);
    let flipped = [((0, 0), was(1, 0)), ((1, 0), was(0, 0)), ((0, 1), was(1, 1)), ((1, 1), was(0, 1))];
    assert_eq!(studio.saved(), flipped);

    studio.keys("Z").drag(&[(4, 0), (4, 1)]).press(Command::Copy).press(Command::Paste);
    studio.point(CORNER + 12).press(Command::FlipDown).drag(&[(8, 8)]);
    let pasted = [((8, 8), was(4, 1)), ((8, 9), was(4, 0))];
    assert_eq!(studio.saved(), pasted);
    assert_eq!(studio.keys("V").point(CORNER).saved(), pasted, "what is not put down is not saved");
}

#[test]
fn a_whole_frame_lands_squarely_on_the_next() {
    let mut studio = Studio::at_tile();
    let saved = studio.keys("C Tab Tab Tab Right Space V Space").saved();
    assert_eq!((saved.len(), saved[0], saved[255]), (256, ((18, 0), was(0, 0)), ((33, 15), was(15, 15))));
}

#[test]
fn keys_alone_pick_paint_mix_a_colour_and_work_the_buttons() {
    let mut studio = Studio::new();
    // From the hero at (100, 112) to the tile's pixel (4, 4).
    studio.keys(&format!("+Shift {} Down Down -Shift Space", "Right ".repeat(7)));
    studio.keys("+Space Right -Space Down L Space Down Down Space");
    // The palette's first row has ink at its left and umber under that. Then less alpha, and the pencil's button.
    studio.keys(&format!("Tab Up {} Down Tab Up +Shift Left -Shift Left Tab Tab Space", "Left ".repeat(17)));
    let saved = studio.keys("Right Space").saved();
    assert_eq!(saved[..5], in_gold([(4, 4), (5, 4), (5, 5), (5, 6), (5, 7)]));
    assert_eq!(saved[5..], [((6, 7), [99, 69, 77, 255 - 17])]);
}

#[test]
fn a_held_arrow_repeats_until_the_window_or_the_pad_is_lost() {
    let mut studio = Studio::at_tile();
    let wait = |studio: &mut Studio| (0..21).for_each(|_| _ = studio.feed(Gesture::Tick));
    wait(studio.keys("+Space +Right"));
    wait(studio.feed(Gesture::LetGo));
    assert_eq!(studio.keys("Down").saved(), in_gold([(3, 5), (4, 5), (5, 5), (6, 5)]));
}

#[test]
fn zooming_keeps_the_pixel_under_the_pointer() {
    let mut studio = Studio::at_tile();
    let point = studio.painter.place_of(CORNER + 2).unwrap().centre();
    studio.feed(Gesture::Point(point)).feed(Gesture::Wheel(3));
    assert_eq!(studio.painter.place_of(CORNER).unwrap().size().x, 4);
    assert_eq!(studio.click(point).saved(), in_gold([(2, 2)]));
}
