//! Loading and decoding go a small step at a time, and give what they give all at once.

use std::ops::ControlFlow;

use super::*;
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
