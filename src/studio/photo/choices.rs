//! All that the photographer has chosen, and how each command changes it.

use glam::Vec2;
use strum::VariantArray;

use super::controls::PhotoCommand;
use super::framing::{Framing, MomentBounds};
use super::layout::TIMELINE_TICKS;
use super::pointers::PhotoGesture;
use super::size::PictureSize;
use crate::console::crt::Preset;
use crate::store::Settings;
use crate::view::canvas::SCREEN;

/// The steps from none of a CRT's knob to all of it.
const KNOB_STEPS: f32 = 10.0;
/// Where zooming brings the hero: the middle of what the panel leaves in sight.
const HERO_PLACE: Vec2 = Vec2::new(320.0, 160.0);

/// The tube and its knobs are not here, since they are the window's own, in the settings.
#[derive(Default)]
pub(super) struct Choices {
    pub framing: Framing,
    pub is_panel_hidden: bool,
    /// An index into the tube's knobs.
    pub knob: usize,
    /// Until one is picked, the size follows the CRT.
    pub size: Option<PictureSize>,
    /// How many ticks back the oldest moment lies.
    pub oldest: usize,
    bounds: MomentBounds,
    /// Whether the view has been moved by hand. Until it has, a zoomed view keeps to the hero.
    is_aimed: bool,
}

impl Choices {
    pub fn offer(&mut self, moments: usize) {
        self.oldest = moments.saturating_sub(1).min(TIMELINE_TICKS);
        self.seek(self.framing.ticks_ago);
    }

    pub fn size(&self, settings: &Settings) -> PictureSize {
        self.size.unwrap_or(PictureSize::usual(settings.crt_in_use()))
    }

    /// Takes note of the moment that is on show.
    pub fn look_at(&mut self, bounds: MomentBounds) {
        self.bounds = bounds;
        self.keep_to_hero();
    }

    /// Moves the view by pixels of the viewport.
    pub fn pan(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            self.framing.move_by(by, self.bounds);
            self.is_aimed = true;
        }
    }

    pub fn answer(&mut self, gesture: PhotoGesture, settings: &mut Settings) {
        match gesture {
            PhotoGesture::Give(command) => self.obey(command, settings),
            PhotoGesture::Seek(ticks_ago) => self.seek(ticks_ago),
            PhotoGesture::Turn(value) => self.turn(settings, |_| value),
            PhotoGesture::Drag(pull) => self.pan(-pull),
            PhotoGesture::Zoom { steps, pivot } => {
                self.framing.zoom_about(steps, pivot);
                self.is_aimed = true;
            }
        }
    }

    fn obey(&mut self, command: PhotoCommand, settings: &mut Settings) {
        match command {
            PhotoCommand::Earlier => self.seek(self.framing.ticks_ago + 1),
            PhotoCommand::Later => self.seek(self.framing.ticks_ago.saturating_sub(1)),
            PhotoCommand::ZoomOut => self.zoom(-1),
            PhotoCommand::ZoomIn => self.zoom(1),
            PhotoCommand::ToggleCrt => settings.options.crt ^= true,
            PhotoCommand::PreviousTube => change_tube(settings, -1),
            PhotoCommand::NextTube => change_tube(settings, 1),
            PhotoCommand::NextKnob => self.knob = (self.knob + 1) % settings.crt().knobs().len(),
            PhotoCommand::TurnDown => self.turn(settings, |value| value - 1.0 / KNOB_STEPS),
            PhotoCommand::TurnUp => self.turn(settings, |value| value + 1.0 / KNOB_STEPS),
            PhotoCommand::Smaller => self.size = Some(beside(&PictureSize::ALL, self.size(settings), -1)),
            PhotoCommand::Larger => self.size = Some(beside(&PictureSize::ALL, self.size(settings), 1)),
            PhotoCommand::ToggleBar => self.framing.is_bare ^= true,
            PhotoCommand::TogglePanel => self.is_panel_hidden ^= true,
            PhotoCommand::HideMore => {
                (self.framing.is_bare, self.is_panel_hidden) =
                    (!self.is_panel_hidden, !self.is_panel_hidden && self.framing.is_bare);
            }
            PhotoCommand::Leave | PhotoCommand::Shoot => {}
        }
    }

    fn seek(&mut self, ticks_ago: usize) {
        self.framing.ticks_ago = ticks_ago.min(self.oldest);
    }

    fn zoom(&mut self, steps: isize) {
        self.framing.zoom_about(steps, SCREEN.centre().as_vec2());
        self.keep_to_hero();
    }

    fn keep_to_hero(&mut self) {
        if !self.is_aimed {
            self.framing.aim_at_hero(HERO_PLACE, self.bounds);
        }
    }

    /// Turning a knob turns the CRT on, to show what it does.
    fn turn(&self, settings: &mut Settings, change: impl FnOnce(f32) -> f32) {
        settings.options.crt = true;
        let (_, value) = &mut settings.crt_mut().knobs()[self.knob];
        **value = ((change(**value) * KNOB_STEPS).round() / KNOB_STEPS).clamp(0.0, 1.0).abs();
    }
}

fn change_tube(Settings { options, .. }: &mut Settings, steps: isize) {
    let tubes: Vec<_> = [None].into_iter().chain(Preset::VARIANTS.iter().copied().map(Some)).collect();
    let tube = beside(&tubes, options.crt.then_some(options.tube), steps);
    (options.crt, options.tube) = (tube.is_some(), tube.unwrap_or(options.tube));
}

/// The value that lies some steps on from `current`, in a ring of them.
fn beside<T: Copy + PartialEq>(ring: &[T], current: T, steps: isize) -> T {
    let place = ring.iter().position(|&value| value == current).unwrap_or(0);
    ring[(place as isize + steps).rem_euclid(ring.len() as isize) as usize]
}
