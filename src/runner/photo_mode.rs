//! Photo mode over a runner that stands still. Past moments are drawn from copies, so the game is never touched.

use image::RgbaImage;

use super::reel::{Footage, Reel};
use super::run::Runner;
use super::show::Show;
use crate::console::Enlarger;
use crate::console::crt::{Afterglow, Crt};
use crate::game::Mode;
use crate::input::Input;
use crate::studio::photo::{Framing, Photo, PhotoCommand, PictureSize};
use crate::view::canvas::Canvas;

/// A picture that has been taken, and has still to be enlarged.
pub struct Still {
    pub frame: RgbaImage,
    pub crt: Option<Crt>,
    pub size: PictureSize,
}

impl Still {
    /// The picture itself. A large one takes too long for the thread that draws the game.
    pub fn picture(&self) -> RgbaImage {
        Enlarger::new(self.crt, self.frame.dimensions().into(), self.size.pixels()).picture(&self.frame)
    }
}

pub struct PhotoMode {
    pub photo: Photo,
    reel: Reel,
    /// How many moments there are to show, the latest among them.
    moments: usize,
    /// Whether the latest is the game as it stands. Behind the pause menu it is the last moment of play.
    ends_in_present: bool,
    exposure: Option<Exposure>,
    is_shooting: bool,
    has_left: bool,
}

/// The light that the moments before a picture leave on a tube with afterglow. It is gathered one moment a frame.
struct Exposure {
    /// The framing that it is for, and whether the tube has afterglow.
    of: (Framing, bool),
    light: Afterglow,
    /// How many of those moments are still to be drawn.
    to_come: usize,
}

impl PhotoMode {
    /// `size` is the one that was picked when the mode was last open.
    pub fn open(runner: &Runner, show: &Show, size: Option<PictureSize>) -> Self {
        let mut mode = Self {
            photo: Photo::new(size, runner.game()),
            reel: show.reel(runner, Footage::Play),
            moments: 1,
            ends_in_present: true,
            exposure: None,
            is_shooting: false,
            has_left: false,
        };
        mode.count_moments(runner);
        mode.photo.look_at(runner.game());
        mode
    }

    /// Call it whenever the content has been loaded again. Other maps leave only the present.
    pub fn catch_up(&mut self, runner: &Runner, show: &Show) {
        (self.reel, self.exposure) = (show.reel(runner, Footage::Play), None);
        self.count_moments(runner);
    }

    /// Answers one tick of input. Of the runner it changes only the CRT's settings.
    pub fn step(&mut self, input: &Input, runner: &mut Runner) {
        let mut commands = Vec::new();
        runner.configure(|settings| commands = self.photo.step(input, settings));
        self.is_shooting |= commands.contains(&PhotoCommand::Shoot);
        self.has_left |= commands.contains(&PhotoCommand::Leave);
    }

    pub fn shoot(&mut self) {
        self.is_shooting = true;
    }

    /// Whether a picture has been asked for and not yet taken. Input should wait, or it would change the picture.
    pub fn is_shooting(&self) -> bool {
        self.is_shooting
    }

    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// Whether all the light of the picture has been gathered, so that taking it costs no more than a frame.
    pub fn is_exposed(&self, runner: &Runner) -> bool {
        let exposure = self.exposure.as_ref().filter(|exposure| exposure.of == self.subject(runner));
        exposure.map_or(self.glowing_moments(runner), |exposure| exposure.to_come) == 0
    }

    /// Whether what it draws will stay the same until the photographer does something.
    pub(crate) fn is_at_rest(&self, runner: &Runner) -> bool {
        self.photo.is_at_rest() && self.is_exposed(runner)
    }

    /// Takes the picture that has been asked for, if any has. `retouch` may add to each frame of the game.
    pub fn take_shot(
        &mut self,
        runner: &Runner,
        show: &mut Show,
        mut retouch: impl FnMut(&mut Canvas),
    ) -> Option<Still> {
        if !std::mem::take(&mut self.is_shooting) {
            return None;
        }
        while !self.is_exposed(runner) {
            self.expose(runner, show, &mut retouch);
        }
        self.expose(runner, show, retouch);
        let (frame, settings) = (self.photo.frame(runner.content()), runner.settings());
        Some(Still { frame, crt: settings.crt_in_use(), size: self.photo.size(settings) })
    }

    /// Draws the picture with the panel over it. `retouch` may add to the game's frame before that is enlarged.
    pub fn draw<'a>(
        &'a mut self,
        runner: &'a Runner,
        show: &mut Show,
        retouch: impl FnOnce(&mut Canvas),
    ) -> Canvas<'a> {
        self.expose(runner, show, retouch);
        self.photo.draw(runner.content(), &show.hud, runner.settings())
    }

    /// Draws the whole frame of the moment on show, on the show's own console.
    pub(crate) fn draw_moment<'a>(&mut self, runner: &'a Runner, show: &'a mut Show) -> Canvas<'a> {
        self.draw_earlier(0, runner, show)
    }

    /// Draws one frame of the game: the moment on show, or the next of those whose light is being gathered.
    fn expose(&mut self, runner: &Runner, show: &mut Show, retouch: impl FnOnce(&mut Canvas)) {
        let (of, crt) = (self.subject(runner), runner.settings().crt_in_use());
        let begun = self.exposure.take().filter(|exposure| exposure.of == of);
        // A new framing is shown at once, and its afterglow follows.
        let earlier_by = begun.as_ref().map_or(0, |exposure| exposure.to_come);
        let to_come = self.glowing_moments(runner);
        let mut exposure = begun.unwrap_or(Exposure { of, light: Afterglow::default(), to_come });
        let mut canvas = self.draw_earlier(earlier_by, runner, show);
        retouch(&mut canvas);
        let mut part = self.photo.framing().cut(canvas.console().picture());
        if earlier_by > 0 {
            exposure.light.add_to(&mut part, crt, 1);
            exposure.to_come -= 1;
        } else {
            if exposure.to_come == 0 {
                exposure.light.clone().add_to(&mut part, crt, 1);
            }
            self.photo.show(&part);
        }
        self.exposure = Some(exposure);
    }

    /// Draws the moment that lies some ticks before the one on show.
    fn draw_earlier<'a>(&mut self, ticks: usize, runner: &'a Runner, show: &'a mut Show) -> Canvas<'a> {
        let ticks_ago = self.photo.framing().ticks_ago + ticks;
        let index = (ticks_ago > 0 || !self.ends_in_present).then(|| self.moments - 1 - ticks_ago);
        let past = index.and_then(|index| self.reel.seek(index)).map(|(moment, _)| moment);
        if ticks == 0 {
            self.photo.look_at(past.as_ref().map_or(runner.game(), |moment| &moment.game));
        }
        show.draw_framed(&self.photo.framing(), past, runner)
    }

    fn subject(&self, runner: &Runner) -> (Framing, bool) {
        (self.photo.framing(), Afterglow::shows_on(runner.settings().crt_in_use()))
    }

    /// How many of the moments before the one on show still glow in it.
    fn glowing_moments(&self, runner: &Runner) -> usize {
        let (framing, glows) = self.subject(runner);
        if glows { Afterglow::TICKS.min(self.moments - 1 - framing.ticks_ago) } else { 0 }
    }

    /// The moments are those of play. A menu other than the pause is worth a picture too, and comes after them.
    fn count_moments(&mut self, runner: &Runner) {
        let game = runner.game();
        // What plays behind the title is not on the timeline.
        let played = if matches!(game.mode(), Mode::Title(_)) { 0 } else { self.reel.moments() };
        self.ends_in_present = !game.is_paused() || played == 0;
        self.moments = (played + usize::from(self.ends_in_present && game.is_waiting())).max(1);
        self.photo.offer(self.moments);
    }
}
