//! The window. It is drawn only when what it shows has changed, or the desktop asks.

use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use web_time::Instant;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::fit::Presentation;
use super::full_screen::{FullScreen, FullScreenChange};
use crate::console::crt::Afterglow;
use crate::console::{Console, RetainedFrame};
use crate::input::Pointer;
use crate::platform::error::PlatformError;
use crate::platform::host::{Graphics, window_attributes};
use crate::rules::SECOND;

/// How long to try for new graphics after the old are lost. A driver takes a few seconds to restart.
const PATIENCE: Duration = Duration::from_secs(10);
/// Where the monitor is not known, the window opens as if on this one.
const USUAL_MONITOR: UVec2 = UVec2::new(1366, 768);

pub struct GameWindow {
    /// There are none between their loss and the next try.
    graphics: Option<Graphics>,
    /// When the graphics were lost, until a frame is shown again.
    lost_at: Option<Instant>,
    window: Arc<Window>,
    /// The pixels that the window shows, or is about to.
    frame: RetainedFrame,
    style: Presentation,
    /// When a frame was last shown with its afterglow.
    glowed_at: Instant,
    /// Whether the frame has yet to be shown. Wayland keeps a hidden window waiting like this.
    is_pending: bool,
    full_screen: FullScreen,
    shows_cursor: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, style: Presentation) -> Result<Self, PlatformError> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let (room, scale_factor) =
            monitor.map_or((USUAL_MONITOR, 1.0), |monitor| (vector(monitor.size()), monitor.scale_factor()));
        let size = style.opening_size(room, scale_factor as f32);
        let attributes = window_attributes(size).with_title("Glyphbound");
        let window = Arc::new(event_loop.create_window(attributes).map_err(PlatformError::window)?);
        Ok(Self {
            graphics: Some(Graphics::open(&window, size)?),
            lost_at: None,
            window,
            frame: RetainedFrame::default(),
            style,
            glowed_at: Instant::now(),
            is_pending: false,
            full_screen: FullScreen::default(),
            shows_cursor: true,
        })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Whether the last frame has been shown, so that it is worth drawing another.
    pub fn is_ready(&self) -> bool {
        !self.is_pending
    }

    /// Whether the graphics are lost, so that the player cannot see the game.
    pub fn is_blind(&self) -> bool {
        self.lost_at.is_some()
    }

    /// Has the console's frame shown, unless the window shows just that already.
    pub fn show(&mut self, console: &Console, style: Presentation) {
        self.is_pending |= self.frame.update(console) || style != self.style;
        self.style = style;
    }

    /// The same, with the light that earlier frames have left on the tube.
    pub fn show_with_afterglow(&mut self, console: &Console, style: Presentation, afterglow: &mut Afterglow) {
        let now = Instant::now();
        let ticks = (now - std::mem::replace(&mut self.glowed_at, now)).as_secs_f32() * SECOND as f32;
        self.show(console, style);
        if Afterglow::shows_on(style.crt) {
            afterglow.add_to(self.frame.pixels_mut(), style.crt, (ticks.round() as u32).max(1));
            self.is_pending = true;
        } else {
            *afterglow = Afterglow::default();
        }
    }

    /// Asks the desktop for a turn to draw, if there is anything to draw.
    pub fn request_redraw(&self) {
        if self.is_pending {
            self.window.request_redraw();
        }
    }

    /// Draws, when the desktop says to. It fails only once the graphics have been lost for good.
    pub fn redraw(&mut self) -> Result<(), PlatformError> {
        let size = self.size();
        self.is_pending = true;
        // A minimised window may have no size, and a surface must have one.
        if size.min_element() == 0 {
            return Ok(());
        }
        let graphics = self.graphics.take().map_or_else(|| Graphics::open(&self.window, size), Ok);
        let drawn = graphics.and_then(|mut graphics| {
            Ok((graphics.present(&self.window, size, self.frame.pixels(), &self.style)?, graphics))
        });
        match drawn {
            Ok((is_shown, graphics)) => {
                (self.graphics, self.lost_at, self.is_pending) = (Some(graphics), None, !is_shown);
                Ok(())
            }
            Err(_) if self.lost_at.get_or_insert_with(Instant::now).elapsed() < PATIENCE => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Makes the window full or not, as `wanted`. If the desktop has changed it instead, gives the new state.
    pub fn follow_full_screen(&mut self, wanted: bool) -> Option<bool> {
        match self.full_screen.compare(wanted, self.window.fullscreen().is_some())? {
            FullScreenChange::SetWindow(is_full) => {
                self.window.set_fullscreen(is_full.then_some(Fullscreen::Borderless(None)));
                None
            }
            FullScreenChange::SetOption(is_full) => Some(is_full),
        }
    }

    pub fn show_cursor(&mut self, shows: bool) {
        if std::mem::replace(&mut self.shows_cursor, shows) != shows {
            self.window.set_cursor_visible(shows);
        }
    }

    /// Where a point of the window is in the viewport, unless it is on the border.
    pub fn pointer(&self, cursor: (f32, f32)) -> Option<Pointer> {
        self.style.pointer(self.size(), Vec2::from(cursor))
    }

    /// Where a point of the window is in the viewport's pixels, even if it is on the border.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.style.place(self.size(), point)
    }

    /// Whether the window has room for the two rows of pixels that a scan line and its gap take.
    pub fn has_room_for_scan_lines(&self) -> bool {
        self.style.zoom(self.size().as_vec2()).round() >= 2.0
    }

    fn size(&self) -> UVec2 {
        vector(self.window.inner_size())
    }
}

fn vector(size: PhysicalSize<u32>) -> UVec2 {
    UVec2::new(size.width, size.height)
}
