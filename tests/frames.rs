//! A frame that is kept and repainted in part shows just what one that is drawn whole does.

use glyphbound::assets::Content;
use glyphbound::console::{Console, RetainedFrame};
use glyphbound::game::{Opening, Start};
use glyphbound::input::Input;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::view::scenery::SceneryView;

const TICKS: u64 = 1500;

#[test]
fn a_retained_frame_keeps_up_with_play_in_every_area() {
    // The picture goes on from game to game, as the window's does.
    let (content, mut picture) = (Content::built_in(), RetainedFrame::default());
    let areas = ["forest", "dungeon", "foundry", "loom"].map(|area| Opening::Level(area.into()));
    for opening in areas.into_iter().chain([Opening::Campaign, Opening::Duel, Opening::Rematch]) {
        let (start, seat) = (Start { opening, ..Start::default() }, Seat::Bot(Box::default()));
        let mut runner = Runner::new(content.clone(), &start, seat, ProfileStore::default()).unwrap();
        let mut show = Show::new(&runner);
        for tick in 0..TICKS {
            runner.tick(Input::default());
            show.follow(&runner);
            show.draw(&runner);
            picture.update(show.console());
            assert!(picture.pixels() == show.console().picture().as_raw(), "{:?} at {tick}", start.opening);
        }
    }
}

#[test]
fn a_retained_frame_recovers_from_being_drawn_on() {
    let (console, mut picture) = (Console::new(), RetainedFrame::default());
    assert!(picture.update(&console));
    assert!(!picture.update(&console), "the same frame needs no second showing");
    picture.pixels_mut().fill(7);
    assert!(picture.update(&console));
    assert!(picture.pixels() == console.picture().as_raw());
}

#[test]
fn moving_tiles_look_the_same_however_the_view_came_to_its_place_and_time() {
    let content = Content::built_in();
    let level = content.world.level("dungeon").unwrap();
    let (mut view, mut console) = (SceneryView::default(), Console::new());
    for (x, tick) in [(0, 0), (0, 1), (0, 13), (300, 13), (300, 5), (900, 40), (0, 41), (0, 400), (1500, 399)]
    {
        let mut fresh = Console::new();
        for (view, console) in [(&mut view, &mut console), (&mut SceneryView::default(), &mut fresh)] {
            console.camera.scroll = (x, x / 2).into();
            view.show(&content, level, tick, console);
        }
        assert!(console.picture() == fresh.picture(), "at {x}, on tick {tick}");
    }
}
