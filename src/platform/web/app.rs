//! Play on the canvas. winit only gathers events here: the page's own loop asks for each frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use winit::application::ApplicationHandler;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::EventLoopExtWebSys;
use winit::window::WindowId;

use super::page::{page, warn};
use crate::assets::{Content, Loader};
use crate::platform::devices::Devices;
use crate::platform::error::PlatformError;
use crate::platform::screen::{GameWindow, Presentation};
use crate::platform::session::Session;
use crate::runner::Runner;

/// How far a wheel or a touchpad scrolls to count as one notch, in CSS pixels. A real notch is at least this.
const NOTCH: f64 = 50.0;

/// What winit has brought since the last frame.
#[derive(Clone, Default)]
struct Inbox {
    screen: Rc<RefCell<Option<GameWindow>>>,
    events: Rc<RefCell<Vec<WindowEvent>>>,
}

struct OpenWindow;

impl ApplicationHandler<OpenWindow> for Inbox {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, _: OpenWindow) {
        let opened = GameWindow::open(event_loop, Presentation { whole_multiples: false, crt: None });
        self.screen.replace(opened.inspect_err(|error| warn(error)).ok());
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.events.borrow_mut().push(event);
    }
}

/// It lasts as long as the page, and plays one run after another.
pub struct App {
    inbox: Inbox,
    /// What is left to do to open the window. Each step holds the browser for some milliseconds.
    opening: VecDeque<Box<dyn FnOnce()>>,
    session: Option<Session>,
    /// How far the wheel has scrolled since its last notch.
    scrolled: f64,
}

impl App {
    /// It has no window until [`Self::open_further`] has nothing left to do.
    pub fn new() -> Result<Self, PlatformError> {
        let inbox = Inbox::default();
        let event_loop = EventLoop::with_user_event().build().map_err(PlatformError::window)?;
        let (proxy, handler) = (event_loop.create_proxy(), inbox.clone());
        let opening: [Box<dyn FnOnce()>; 2] = [
            Box::new(move || event_loop.spawn_app(handler)),
            Box::new(move || _ = proxy.send_event(OpenWindow)),
        ];
        Ok(Self { inbox, opening: opening.into(), session: None, scrolled: 0.0 })
    }

    /// Takes one step of opening the window, and says whether there was one to take.
    pub fn open_further(&mut self) -> bool {
        self.opening.pop_front().map(|step| step()).is_some()
    }

    /// Uses spare devices once, so that no frame is the first to. A worker has none to rehearse with.
    pub fn rehearse_devices(&self) {
        if let Some(screen) = &*self.inbox.screen.borrow() {
            let mut devices = Devices::open();
            devices.hear(&WindowEvent::Focused(true));
            devices.take_news(screen.window());
        }
    }

    /// Ends the run in progress, if there is one, and plays this one.
    pub fn play(&mut self, mut runner: Runner, loader: Loader) {
        self.close();
        let screen = self.inbox.screen.borrow();
        let window = screen.as_ref().map(GameWindow::window);
        // A browser gives the whole screen only in answer to a press, so the option cannot be brought from before.
        let is_full = window.is_some_and(|window| window.fullscreen().is_some());
        runner.configure(|settings| settings.options.full_screen = is_full);
        let session = self.session.insert(Session::new(runner, loader.clone()));
        session.changer.keep_for_return(loader);
        // The last run may have ended before its painting was loaded. A reload would end a recording.
        if !session.runner.is_recording() && session.runner.content().lacks_paint() {
            session.watcher.load_again();
        }
        self.inbox.events.borrow_mut().retain(|event| matches!(event, WindowEvent::Occluded(_)));
        if window.is_some_and(|window| window.has_focus()) {
            session.devices.hear(&WindowEvent::Focused(true));
        }
    }

    /// Runs the ticks that are due, and shows the result.
    pub fn frame(&mut self) {
        let (Some(session), Some(screen)) = (&mut self.session, &mut *self.inbox.screen.borrow_mut()) else {
            return;
        };
        let mut is_stale = page().screen().is_stale();
        for mut event in self.inbox.events.take() {
            is_stale |= matches!(event, WindowEvent::Resized(_));
            if let WindowEvent::MouseWheel { delta, .. } = &mut event {
                *delta = in_notches(*delta, screen.window().scale_factor(), &mut self.scrolled);
            }
            session.devices.hear(&event);
        }
        session.update(screen);
        if is_stale || !screen.is_ready() {
            // The page itself says that the graphics are lost, and they may come back at any time.
            screen.redraw().ok();
        }
    }

    /// Shows the game as it stands, and runs no tick.
    pub fn show(&mut self) {
        if let (Some(session), Some(screen)) = (&mut self.session, &mut *self.inbox.screen.borrow_mut()) {
            session.draw(screen);
            screen.redraw().ok();
        }
    }

    /// Changes to the game in this cartridge.
    pub fn insert(&mut self, cartridge: PathBuf) {
        self.inbox.events.borrow_mut().push(WindowEvent::DroppedFile(cartridge));
    }

    pub fn runner(&mut self) -> Option<&mut Runner> {
        self.session.as_mut().map(|session| &mut session.runner)
    }

    /// The content in play and the loader that made it, unless that is at work.
    pub fn loaded(&self) -> Option<(&Content, &Loader)> {
        let session = self.session.as_ref()?;
        Some((session.runner.content(), session.watcher.loader()?))
    }

    /// Has the shelf's way back to Glyphbound begin from this loader.
    pub fn keep_for_return(&mut self, loader: &Loader) {
        self.session.iter_mut().for_each(|session| session.changer.keep_for_return(loader.clone()));
    }

    /// Saves what has been painted.
    pub fn save_painting(&mut self) {
        self.session.iter_mut().for_each(Session::save_painting);
    }

    /// Saves, and ends the run.
    pub fn close(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.close().unwrap_or_else(warn);
            session.finish_pictures();
        }
    }
}

/// Browsers tell of a wheel in pixels, or in several lines for each notch.
fn in_notches(delta: MouseScrollDelta, scale_factor: f64, scrolled: &mut f64) -> MouseScrollDelta {
    *scrolled += match delta {
        MouseScrollDelta::LineDelta(_, lines) => f64::from(lines) * NOTCH,
        MouseScrollDelta::PixelDelta(pixels) => pixels.y / scale_factor,
    };
    let notches = if scrolled.abs() < NOTCH { 0.0 } else { std::mem::take(scrolled).signum() };
    MouseScrollDelta::LineDelta(0.0, notches as f32)
}
