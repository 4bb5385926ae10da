//! A little play that nobody sees or hears.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{CaptureJobs, Disk, Speakers};
use crate::assets::cartridge::{GameFiles, append_zip};
use crate::assets::{Loader, Source};
use crate::console::RetainedFrame;
use crate::input::Input;
use crate::problem::Problem;
use crate::runner::{Clip, Footage, PhotoMode, Runner, Show};
use crate::storage::Storage;
use crate::studio::inspector;
use crate::studio::painter::{Command, FrozenGame, Gesture, Painter, PainterControl};
use crate::view;

/// Two frames running are drawn in every so many ticks, since the second is only patched.
const TICKS_A_PAIR: u32 = 20;

/// A game of its own, with an enemy of its own.
const CARTRIDGE: [(&str, &str); 2] = [
    ("cart.toml", "title = 'Rehearsal'\nstart = 'yard'\n[enemies.extra]\nlike = 'rambler'\nhealth = 1"),
    ("charset/looks.toml", ""),
];

/// Does all that a session does with a run, short of showing it.
pub fn rehearse(runner: &mut Runner, ticks: u32) -> Show {
    let (mut show, mut frame) = (Show::new(runner), RetainedFrame::default());
    let speakers = Speakers::open(Arc::clone(&runner.content().sounds));
    runner.configure(|_| {});
    for tick in 0..ticks {
        runner.tick(Input::default());
        show.follow(runner);
        speakers.play(
            show.feedback(),
            view::music(runner.game(), runner.content()),
            &runner.settings().options,
        );
        if tick % TICKS_A_PAIR < 2 {
            frame.update(show.draw(runner).console());
        }
    }
    runner.save();
    show
}

/// Uses each tool once on a run that has been played, and loads a cartridge.
pub fn rehearse_tools(mut runner: Runner, mut show: Show, mut loader: Loader) -> Result<(), Problem> {
    take_pictures(&mut runner, &mut show);
    paint(&runner, &mut show);
    runner.reload(loader.load()?.0);
    load_cartridge()
}

fn take_pictures(runner: &mut Runner, show: &mut Show) {
    let mut mode = PhotoMode::open(runner, show, None);
    mode.step(&Input::default(), runner);
    let field = runner.game().play().map(|play| &play.field);
    mode.draw(runner, show, |canvas| inspector::draw(canvas, field, None));
    mode.shoot();
    let (still, clip) = (mode.take_shot(runner, show, |_| {}), Clip::of(runner, show, Footage::Play));
    if let (Some(album), Some(still), Some(clip)) = (runner.album(), still, clip) {
        let mut captures = CaptureJobs::default();
        captures.screenshot(album.clone(), still);
        captures.gif(album, clip.lasting(1));
        captures.close();
    }
}

/// Puts the hero on the easel, paints a pixel and saves.
fn paint(runner: &Runner, show: &mut Show) {
    let (game, content, mut painter) = (runner.game(), runner.content(), Painter::default());
    let mut frame = RetainedFrame::default();
    painter.open(content);
    for control in [PainterControl::Act, PainterControl::Act, PainterControl::Command(Command::Save)] {
        painter.look_at(&mut show.draw(runner), game);
        frame.update(painter.draw(content, &show.hud));
        for gesture in [Gesture::Press(control), Gesture::Tick, Gesture::Release(control)] {
            painter.feed(gesture, FrozenGame { game, content, console: show.console() });
        }
    }
}

fn load_cartridge() -> Result<(), Problem> {
    let files: GameFiles = CARTRIDGE.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    let path = PathBuf::from("rehearsal.zip");
    Disk.create(&path, &append_zip(Vec::new(), &files)).map_err(|error| Problem::unwritable(&path, error))?;
    let source = Source { folder: Some(path), map: None };
    Loader::for_profile(Arc::new(Disk), source, Path::new("")).load().map(drop)
}
