//! The timeline's last ten seconds, drawn again as the frames of a GIF.

use image::RgbaImage;

use super::reel::{Footage, Reel};
use super::run::Runner;
use super::show::Show;
use crate::console::Console;
use crate::view::Hud;

const TICKS_A_FRAME: usize = 2;
/// A GIF counts in hundredths of a second, so 30 frames a second has to limp.
const FRAME_HUNDREDTHS: [u16; 3] = [3, 3, 4];

/// All that it takes to draw those seconds again, on any thread.
pub struct Clip {
    reel: Reel,
    hud: Hud,
}

impl Clip {
    /// There is none until something has been played.
    pub fn of(runner: &Runner, show: &Show, footage: Footage) -> Option<Self> {
        let hud = Hud { toast: None, listening: None, hides_menus: false, ..show.hud.clone() };
        Some(Self { reel: show.reel(runner, footage), hud }).filter(|clip| clip.reel.moments() > 1)
    }

    /// Each picture, and how long it shows in hundredths of a second.
    pub fn frames(self) -> impl Iterator<Item = (RgbaImage, u16)> {
        let Self { mut reel, hud } = self;
        let mut console = Console::new();
        let shown = (1..reel.moments()).rev().step_by(TICKS_A_FRAME).rev();
        let pictures = shown.filter_map(move |index| {
            let (moment, content) = reel.seek(index)?;
            moment.view.draw(&moment.game, content, &hud, &mut console);
            Some(console.picture())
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
    use crate::runner::{ProfileStore, Seat, Timeline};

    #[test]
    fn a_clip_lasts_ten_seconds_and_ends_on_the_frame_on_screen() {
        let content = Content::built_in();
        let start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
        let mut runner =
            Runner::new(content, &start, Seat::Bot(Box::default()), ProfileStore::default()).unwrap();
        let mut show = Show::new(&runner);
        for _ in 0..Timeline::REACH + 155 {
            runner.tick(Input::default());
            show.follow(&runner);
        }
        let frames = Clip::of(&runner, &show, Footage::Everything).unwrap().frames();
        let (hundredths, last) =
            frames.fold((0, None), |(sum, _), (picture, time)| (sum + time, Some(picture)));
        assert_eq!(hundredths, 1000);
        assert!(last == Some(show.draw(&runner).console().picture()));
    }
}
