//! The window, and the console's frame scaled into it.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use pixels::{Pixels, ScalingMode, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::HostError;
use super::crt_pass::CrtPass;
use crate::console::crt::Crt;
use crate::console::{Console, VIEWPORT};
use crate::input::Pointer;

const FRAME: UVec2 = UVec2::new(VIEWPORT.x as u32, VIEWPORT.y as u32);
/// The most of the monitor's width or height that a new window takes.
const MONITOR_SHARE: f32 = 0.85;

pub struct Screen {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    /// Made when it is first needed, since a software driver takes a while to compile it.
    crt_pass: Option<CrtPass>,
    /// That of the surface.
    size: UVec2,
    is_full: bool,
    shows_cursor: bool,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop) -> Result<Self, HostError> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor
            .map_or(FRAME * 2, |monitor| (vector(monitor.size()).as_vec2() * MONITOR_SHARE).as_uvec2());
        let size = FRAME * (room / FRAME).min_element().max(1);
        let attributes = Window::default_attributes()
            .with_title("Glyphbound")
            .with_window_icon(icon())
            .with_inner_size(PhysicalSize::new(size.x, size.y));
        let window = Arc::new(event_loop.create_window(attributes).map_err(HostError::window)?);
        let surface = SurfaceTexture::new(size.x, size.y, Arc::clone(&window));
        let pixels = Pixels::new(FRAME.x, FRAME.y, surface).map_err(|error| match error {
            pixels::Error::AdapterNotFound | pixels::Error::CreateSurface(_) => HostError::NoAdapter,
            error => HostError::window(error),
        })?;
        Ok(Self { window, pixels, crt_pass: None, size, is_full: false, shows_cursor: true })
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub fn set_full(&mut self, is_full: bool) {
        if std::mem::replace(&mut self.is_full, is_full) != is_full {
            self.window.set_fullscreen(is_full.then_some(Fullscreen::Borderless(None)));
        }
    }

    pub fn show_cursor(&mut self, shows: bool) {
        if std::mem::replace(&mut self.shows_cursor, shows) != shows {
            self.window.set_cursor_visible(shows);
        }
    }

    /// Where a point of the window is in the viewport, unless it is on the border.
    pub fn pointer(&self, cursor: (f32, f32)) -> Option<Pointer> {
        let (window, frame) = (self.size.as_vec2(), FRAME.as_vec2());
        let fit = (window / frame).min_element();
        let scale = if fit < 1.0 { fit } else { fit.floor() };
        let at = ((Vec2::from(cursor) - window / 2.0) / scale + frame / 2.0).floor();
        (at.cmpge(Vec2::ZERO) & at.cmplt(frame)).all().then_some(Pointer { x: at.x as i16, y: at.y as i16 })
    }

    pub fn present(&mut self, console: &Console, crt: Option<&Crt>) -> Result<(), HostError> {
        let size = vector(self.window.inner_size());
        // A minimised window may have no size, and a surface must have one.
        if size.min_element() == 0 {
            return Ok(());
        }
        self.resize(size.min(UVec2::splat(self.pixels.device().limits().max_texture_dimension_2d)))?;
        console.render(self.pixels.frame_mut());
        self.window.pre_present_notify();
        let is_shrunk = self.is_shrunk();
        let pixels = &self.pixels;
        let drawn = match crt.filter(|_| !is_shrunk) {
            None => pixels.render(),
            Some(crt) => {
                let new = || CrtPass::new(pixels.device(), pixels.texture(), pixels.surface_texture_format());
                let pass = self.crt_pass.get_or_insert_with(new);
                pixels.render_with(|encoder, target, context| {
                    pass.draw(crt, &context.queue, encoder, target);
                    Ok(())
                })
            }
        };
        match drawn {
            // A surface comes and goes while its window is resized or hidden. The next frame tries again.
            Err(pixels::Error::Surface(error)) if error != wgpu::SurfaceError::OutOfMemory => Ok(()),
            drawn => drawn.map_err(HostError::window),
        }
    }

    fn resize(&mut self, size: UVec2) -> Result<(), HostError> {
        if std::mem::replace(&mut self.size, size) == size {
            return Ok(());
        }
        // Whole-number scaling would crop a window smaller than the frame.
        self.pixels.set_scaling_mode(if self.is_shrunk() {
            ScalingMode::Fill
        } else {
            ScalingMode::PixelPerfect
        });
        self.pixels.resize_surface(size.x, size.y).map_err(HostError::window)
    }

    fn is_shrunk(&self) -> bool {
        self.size.cmplt(FRAME).any()
    }
}

fn icon() -> Option<Icon> {
    let face = image::load_from_memory(include_bytes!("../../charset/pictures/portrait-fang.png")).ok()?;
    Icon::from_rgba(face.to_rgba8().into_raw(), face.width(), face.height()).ok()
}

fn vector(size: PhysicalSize<u32>) -> UVec2 {
    UVec2::new(size.width, size.height)
}
