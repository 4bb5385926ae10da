//! The timeline's last ten seconds, drawn again as the frames of a GIF.

use image::RgbaImage;

use super::show::Show;
use super::timeline::{PlayedTick, Snapshot, Timeline};
use crate::console::Console;
use crate::view::Hud;

const TICKS_A_FRAME: usize = 2;
/// A GIF counts in hundredths of a second, so 30 frames a second has to limp.
const FRAME_HUNDREDTHS: [u16; 3] = [3, 3, 4];

/// All that it takes to draw those seconds again, on any thread.
pub struct Clip {
    start: Snapshot,
    ticks: Vec<PlayedTick>,
    hud: Hud,
}

impl Clip {
    /// There is none until something has been played.
    pub fn of(timeline: &Timeline, show: &Show) -> Option<Self> {
        let (start, ticks) = timeline.back(Timeline::REACH).filter(|(_, ticks)| !ticks.is_empty())?;
        let hud = Hud { toast: None, listening: None, hides_menus: false, ..show.hud.clone() };
        Some(Self { start, ticks, hud })
    }

    /// The ten seconds before the menus that are open, less any of them that were spent in a menu.
    pub fn without_menus(timeline: &Timeline, show: &Show) -> Option<Self> {
        let mut clip = Self::of(timeline.before_menus(), show)?;
        clip.hud.hides_menus = true;
        Some(clip)
    }

    /// Each picture, and how long it shows in hundredths of a second.
    pub fn frames(self) -> impl Iterator<Item = (RgbaImage, u16)> {
        let Self { start: mut moment, ticks, hud } = self;
        let mut console = Console::new();
        let pictures = (0..ticks.len()).rev().zip(ticks).filter_map(move |(left, tick)| {
            moment.step(&tick);
            let is_left_out = hud.hides_menus && moment.game.screen().is_some();
            (left % TICKS_A_FRAME == 0 && !is_left_out).then(|| {
                moment.view.draw(&moment.game, &moment.content, &hud, &mut console);
                console.picture()
            })
        });
        pictures.zip(FRAME_HUNDREDTHS.into_iter().cycle())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Content;
    use crate::game::{Opening, Start};
    use crate::input::Input;
    use crate::runner::Runner;
    use crate::runner::{ProfileStore, Seat};

    #[test]
    fn a_clip_lasts_ten_seconds_and_ends_on_the_frame_on_screen() {
        let content = Content::built_in();
        let start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
        let mut runner =
            Runner::new(content, &start, Seat::Bot(Box::default()), ProfileStore::default()).unwrap();
        let (mut show, mut timeline) = (Show::new(&runner), Timeline::default());
        for _ in 0..Timeline::REACH + 155 {
            runner.tick(Input::default());
            show.follow(&runner);
            timeline.note(&runner, &show);
        }
        let frames = Clip::of(&timeline, &show).unwrap().frames();
        let (hundredths, last) =
            frames.fold((0, None), |(sum, _), (picture, time)| (sum + time, Some(picture)));
        assert_eq!(hundredths, 1000);
        assert!(last == Some(show.draw(&runner).console().picture()));
    }
}
