//! Loading and decoding go a small step at a time, and give what they give all at once.

use std::ops::ControlFlow;

use super::*;
use crate::assets::rooms::{self, WaitingRooms};
use crate::assets::tiled::TilesetCache;
use crate::assets::{Content, Job, Loader, Source, built_in};
use crate::console::Console;

/// The job's result, and how many steps it took.
fn step_through<T>(mut job: Job<T>) -> (T, usize) {
    for steps in 1.. {
        match job.step() {
            ControlFlow::Break(result) => return (result, steps),
            ControlFlow::Continue(rest) => job = rest,
        }
    }
    unreachable!("the steps are not counted for ever")
}

fn picture(content: &Content, area: &str) -> RgbaImage {
    let mut console = Console::new();
    console.load(content.scenery(area).unwrap().framebuffer());
    console.board_picture()
}

fn shipped(extension: &str) -> usize {
    built_in().filter(|(path, _)| path.extension() == Some(extension.as_ref())).count()
}

#[test]
fn loading_takes_a_step_for_each_picture_and_gives_the_same_content() {
    let ((mut loader, loaded), steps) =
        step_through(Loader::new(Arc::new(Disk), Source::default()).load_in_steps());
    let (content, _) = loaded.unwrap();
    assert!(steps > shipped("png"), "{steps}");
    assert_eq!(content.digest, Content::built_in().digest);
    assert!(loader.load().unwrap().0.is_same_as(&content));
}

#[test]
fn painting_a_sheet_that_only_rooms_use_makes_other_content() {
    let profile = TempDir::new().unwrap();
    let mut loader = Loader::for_profile(Arc::new(Disk), Source::default(), profile.path());
    let (unpainted, _) = loader.load().unwrap();
    let (file, bytes) = built_in().find(|(path, _)| path.ends_with("rose-window.png")).unwrap();
    let mut sheet = image::load_from_memory(bytes).unwrap();
    sheet.invert();
    let copy = profile.path().join("painted").join(file);
    std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
    sheet.save(copy).unwrap();
    let (painted, _) = loader.load().unwrap();
    assert!(Arc::ptr_eq(painted.scenery("dungeon").unwrap(), unpainted.scenery("dungeon").unwrap()));
    assert!(!painted.is_same_as(&unpainted));
    assert!(loader.load().unwrap().0.is_same_as(&painted));
}

#[test]
fn rooms_decode_a_sheet_once_between_them() {
    let files = rooms::list(&Files::BuiltIn, &mut Vec::new()).unwrap();
    let of_forest = Vec::from_iter(files.into_iter().filter(|(name, _)| name.starts_with("forest/")));
    // No other map has been read, and the step that only ends the job is not counted.
    let steps_for = |wanted: &[usize]| {
        let files = wanted.iter().map(|&index| of_forest[index].clone()).collect();
        let rooms = WaitingRooms::new(files, &TilesetCache::default());
        step_through(Job::new(rooms.prepare())).1 - 1
    };
    assert!(steps_for(&[0, 1]) < steps_for(&[0]) + steps_for(&[1]));
}

#[test]
fn an_area_can_be_shown_while_it_is_half_prepared() {
    let content = Content::built_in();
    let mut job = content.prepare();
    for _ in 0..5 {
        job = job.step().continue_value().unwrap();
    }
    // Areas are prepared in order of name.
    assert!(picture(&content, "dungeon") == picture(&Content::built_in(), "dungeon"));
    let ((), steps) = step_through(job);
    assert!(steps > shipped("png"), "{steps}");
}
