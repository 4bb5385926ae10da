//! The window's event loop.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::{signals, terminal};
use crate::assets::Loader;
use crate::platform::error::PlatformError;
use crate::platform::screen::GameWindow;
use crate::platform::session::Session;
use crate::runner::Runner;

/// How long a hidden window sleeps between turns. It then runs several ticks at once.
const HIDDEN_NAP: Duration = Duration::from_millis(100);

/// Plays in a window until it is closed. `loader` is the one that made the runner's content.
pub fn play(runner: Runner, loader: Loader) -> Result<(), PlatformError> {
    let event_loop = EventLoop::new().map_err(|_| PlatformError::NoDisplay)?;
    signals::catch();
    let mut app = App { session: Session::new(runner, loader), screen: None, failure: None, woke_for: None };
    let ran = event_loop.run_app(&mut app);
    app.failure.map_or(ran.map_err(PlatformError::window), Err)
}

struct App {
    session: Session,
    screen: Option<GameWindow>,
    failure: Option<PlatformError>,
    /// The tick for which a redraw was last requested. A frame that cannot be shown is tried once a tick.
    woke_for: Option<Instant>,
}

impl App {
    fn fail(&mut self, error: PlatformError, event_loop: &ActiveEventLoop) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match GameWindow::open(event_loop, self.session.style()) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(error, event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.session.devices.hear(&event);
        let Some(screen) = &mut self.screen else { return };
        match event {
            WindowEvent::RedrawRequested => {
                screen.redraw().unwrap_or_else(|error| self.fail(error, event_loop))
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => screen.window().request_redraw(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (session, Some(screen)) = (&mut self.session, &mut self.screen) else { return };
        let is_hidden = session.update(screen);
        if session.runner.has_quit() || signals::has_come() {
            return event_loop.exit();
        }
        let next_tick = session.next_tick();
        if !is_hidden && self.woke_for.replace(next_tick) != Some(next_tick) {
            screen.request_redraw();
        }
        // Vsync does not always pace, and never for a window that is not being drawn.
        let wake_at = if is_hidden { next_tick + HIDDEN_NAP } else { next_tick };
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake_at));
    }

    /// All closing is done here, the exit status included, since macOS's Quit ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let closed = self.session.close();
        // The surface must go while its display is still open.
        self.screen = None;
        self.session.finish_pictures();
        if let Err(problem) = closed {
            terminal::tell_player(format_args!("{problem}; the last play is not saved"));
            std::process::exit(1);
        }
    }
}
