//! The last ten seconds of play, kept as a snapshot and the inputs since, and redrawn on demand.

use std::collections::VecDeque;

use image::RgbaImage;

use super::{Runner, Show};
use crate::assets::Content;
use crate::console::Console;
use crate::game::{Assists, Game};
use crate::input::Input;
use crate::rules;
use crate::view::{Hud, View};

const SECOND: usize = rules::SECOND as usize;
const CLIP_TICKS: usize = 10 * SECOND;
const TICKS_A_FRAME: usize = 2;
/// A GIF counts in hundredths of a second, so 30 frames a second has to limp.
const FRAME_HUNDREDTHS: [u16; 3] = [3, 3, 4];

/// A tick's input, and the assists as that tick left them.
type Tick = (Input, Assists);

/// A snapshot, and up to a second of what followed.
struct Stretch {
    game: Game,
    view: View,
    ticks: Vec<Tick>,
}

#[derive(Default)]
pub struct History {
    stretches: VecDeque<Stretch>,
    /// The game and the rules that the snapshots belong to.
    era: (u32, u64),
}

impl History {
    /// Call it after every tick, once the show has followed it.
    pub fn note(&mut self, runner: &Runner, show: &Show) {
        let era = (runner.restarts, runner.content().digest);
        if std::mem::replace(&mut self.era, era) != era {
            self.stretches.clear();
        }
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.ticks.push((runner.last_input, runner.assists));
        }
        if self.stretches.back().is_none_or(|stretch| stretch.ticks.len() == SECOND) {
            let snapshot =
                Stretch { game: runner.game().clone(), view: show.view.clone(), ticks: Vec::new() };
            self.stretches.push_back(snapshot);
        }
        if self.stretches.len() > CLIP_TICKS / SECOND + 1 {
            self.stretches.pop_front();
        }
    }

    /// There is none until something has been played.
    pub fn clip(&self, runner: &Runner, show: &Show) -> Option<Clip> {
        let first = self.stretches.front().filter(|first| !first.ticks.is_empty())?;
        Some(Clip {
            game: first.game.clone(),
            view: first.view.clone(),
            ticks: self.stretches.iter().flat_map(|stretch| stretch.ticks.iter().copied()).collect(),
            content: runner.content().clone(),
            hud: Hud { toast: None, listening: None, ..show.hud.clone() },
        })
    }
}

/// All that it takes to draw those seconds again, on any thread.
pub struct Clip {
    game: Game,
    view: View,
    ticks: Vec<Tick>,
    content: Content,
    hud: Hud,
}

impl Clip {
    /// Each picture, and how long it shows in hundredths of a second.
    pub fn frames(self) -> impl Iterator<Item = (RgbaImage, u16)> {
        let Self { mut game, mut view, ticks, content, hud } = self;
        let mut console = Console::new();
        let pictures = (0..ticks.len()).rev().zip(ticks).filter_map(move |(left, (input, assists))| {
            game.step(&[input]);
            game.set_assists(assists);
            view.observe(&game);
            (left < CLIP_TICKS && left % TICKS_A_FRAME == 0).then(|| {
                view.draw(&game, &content, &hud, &mut console);
                console.picture()
            })
        });
        pictures.zip(FRAME_HUNDREDTHS.into_iter().cycle())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Opening, Start};
    use crate::runner::{Controller, Keeper};

    #[test]
    fn a_clip_lasts_ten_seconds_and_ends_on_the_frame_on_screen() {
        let content = Content::built_in();
        let start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
        let mut runner =
            Runner::new(content, &start, Controller::Bot(Box::default()), Keeper::default()).unwrap();
        let (mut show, mut history) = (Show::new(&runner), History::default());
        for _ in 0..CLIP_TICKS + 155 {
            runner.tick(Input::default());
            show.follow(&runner);
            history.note(&runner, &show);
        }
        let frames = history.clip(&runner, &show).unwrap().frames();
        let (hundredths, last) =
            frames.fold((0, None), |(sum, _), (picture, time)| (sum + time, Some(picture)));
        assert_eq!(hundredths, 1000);
        assert!(last == Some(show.draw(&runner).console().picture()));
    }
}
