//! The window's event loop.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::HostError;
use super::screen::Screen;
use super::session::Session;
use crate::assets::Loader;
use crate::runner::Runner;

/// Plays in a window until it is closed. `loader` is the one that made the runner's content.
pub fn play(runner: Runner, loader: Loader) -> Result<(), HostError> {
    let event_loop = EventLoop::new().map_err(|_| HostError::NoDisplay)?;
    let mut app = App { session: Session::new(runner, loader), screen: None, failure: None };
    let ran = event_loop.run_app(&mut app);
    app.session.close();
    app.failure.map_or(ran.map_err(HostError::window), Err)
}

struct App {
    session: Session,
    screen: Option<Screen>,
    failure: Option<HostError>,
}

impl App {
    fn fail(&mut self, error: HostError, event_loop: &ActiveEventLoop) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Screen::open(event_loop) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(error, event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.session.devices.hear(&event);
        if let Some(screen) = self.screen.as_mut().filter(|_| event == WindowEvent::RedrawRequested) {
            let (console, crt) = self.session.draw();
            if let Err(error) = screen.present(console, crt.as_ref()) {
                self.fail(error, event_loop);
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (session, Some(screen)) = (&mut self.session, &mut self.screen) else { return };
        let news = session.devices.take_news();
        if news.wants_to_close || session.runner.has_quit() {
            return event_loop.exit();
        }
        session.pointer = session.devices.cursor().and_then(|cursor| screen.pointer(cursor));
        if session.update(&news) {
            screen.request_redraw();
        }
        screen.set_full(session.runner.settings().options.full_screen);
        screen.show_cursor(session.wants_cursor());
        // Vsync does not always pace, and never for a hidden window.
        event_loop.set_control_flow(ControlFlow::WaitUntil(session.next_tick()));
    }

    /// The surface must go while its display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}
