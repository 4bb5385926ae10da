//! The timeline's last seconds, drawn again as the frames of a GIF.

use image::RgbaImage;

use super::reel::{Footage, Reel};
use super::run::Runner;
use super::show::Show;
use super::timeline::Timeline;
use crate::console::Console;
use crate::console::crt::Afterglow;
use crate::store::gif::{ACTOR_ALPHA, GifLook};
use crate::view::Hud;

const TICKS_A_FRAME: usize = 2;
/// A GIF counts in hundredths of a second, so 30 frames a second has to limp.
const FRAME_HUNDREDTHS: [u16; 3] = [3, 3, 4];

/// All that it takes to draw those seconds again, on any thread.
#[derive(Clone)]
pub struct Clip {
    pub look: GifLook,
    reel: Reel,
    hud: Hud,
    /// How many of the reel's last moments it shows.
    moments: usize,
}

impl Clip {
    /// The last ten seconds, as the settings would have them look. There are none until something has been played.
    pub fn of(runner: &Runner, show: &Show, footage: Footage) -> Option<Self> {
        let hud = Hud { toast: None, listening: None, hides_menus: false, ..show.hud.clone() };
        let reel = show.reel(runner, footage);
        let clip =
            Self { look: runner.settings().gif_look(), reel, hud, moments: 0 }.lasting(Timeline::REACH);
        (clip.moments > 0).then_some(clip)
    }

    /// The last `ticks`, or as many as the timeline has.
    pub fn lasting(self, ticks: usize) -> Self {
        Self { moments: ticks.min(self.reel.moments()), ..self }
    }

    pub fn frame_count(&self) -> usize {
        self.moments.div_ceil(TICKS_A_FRAME)
    }

    /// A few of the frames, evenly spread, for a survey of their colours.
    pub fn samples(&self) -> impl Iterator<Item = RgbaImage> + use<> {
        let (frames, samples) = (self.frame_count(), self.frame_count().min(self.look.samples()));
        let mut drawer = FrameDrawer::new(self.clone());
        (1..=samples).filter_map(move |sample| drawer.draw(frames - sample * frames / samples))
    }

    /// Each frame of the viewport, and how long it shows in hundredths of a second.
    pub fn frames(self) -> impl Iterator<Item = (RgbaImage, u16)> {
        let (frames, crt) = (self.frame_count(), self.look.crt);
        // The frames before the first are drawn only for the light that they leave.
        let unseen = if Afterglow::shows_on(crt) { Afterglow::TICKS / TICKS_A_FRAME } else { 0 };
        let (mut drawer, mut afterglow) = (FrameDrawer::new(self), Afterglow::default());
        let shown = (0..frames + unseen).rev().filter_map(move |frames_ago| {
            let mut frame = drawer.draw(frames_ago)?;
            afterglow.add_to(&mut frame, crt, TICKS_A_FRAME as u32);
            (frames_ago < frames).then_some(frame)
        });
        shown.zip(FRAME_HUNDREDTHS.into_iter().cycle())
    }
}

/// Draws a clip's frames on a console of its own.
struct FrameDrawer {
    clip: Clip,
    console: Console,
    /// The frame last drawn, without its scenery.
    actors: RgbaImage,
    /// Whether the game was over at the last frame, which then shows what is still being counted up as counted.
    has_ending: bool,
}

impl FrameDrawer {
    fn new(clip: Clip) -> Self {
        let console = Console::new();
        Self { has_ending: clip.hud.is_last_frame, clip, actors: console.picture(), console }
    }

    /// The frame that lies so many before the last, if the reel goes back that far.
    fn draw(&mut self, frames_ago: usize) -> Option<RgbaImage> {
        let Clip { look, reel, hud, .. } = &mut self.clip;
        let (moment, content) = reel.seek(reel.moments().checked_sub(1 + frames_ago * TICKS_A_FRAME)?)?;
        hud.is_last_frame = self.has_ending && frames_ago == 0;
        moment.view.draw(&moment.game, content, hud, &mut self.console);
        let mut frame = self.console.picture();
        // A tube mixes every pixel with its neighbours.
        if look.crt.is_none() {
            self.mark_actors(&mut frame);
        }
        Some(frame)
    }

    /// Marks the pixels that are the same without the scenery: the actors, the status bar and the texts.
    fn mark_actors(&mut self, frame: &mut RgbaImage) {
        self.console.hide_planes = true;
        self.console.render(&mut self.actors);
        let mark = u32::from_ne_bytes([0, 0, 0, u8::MAX ^ ACTOR_ALPHA]);
        for (pixel, bare) in frame.as_chunks_mut::<4>().0.iter_mut().zip(self.actors.as_chunks().0) {
            *pixel = (u32::from_ne_bytes(*pixel) ^ if pixel == bare { mark } else { 0 }).to_ne_bytes();
        }
    }
}

#[cfg(test)]
mod tests {
    use image::DynamicImage;

    use super::*;
    use crate::assets::Content;
    use crate::game::{Opening, Start};
    use crate::input::Input;
    use crate::runner::{ProfileStore, Seat};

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
        let colours = |picture| DynamicImage::ImageRgba8(picture).into_rgb8();
        assert!(last.map(colours) == Some(colours(show.draw(&runner).console().picture())));
    }
}
