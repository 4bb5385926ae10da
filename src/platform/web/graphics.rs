//! Hands each frame to the page, which shows it with WebGL2.

use std::sync::Arc;

use glam::UVec2;
use winit::window::Window;

use super::page::page;
use crate::console::crt::RowOrder;
use crate::platform::error::PlatformError;
use crate::platform::screen::{FRAME, Presentation};

pub struct Graphics;

impl Graphics {
    pub fn open(_: &Arc<Window>, _: UVec2) -> Result<Self, PlatformError> {
        Ok(Self)
    }

    /// It fails for as long as the browser has taken the graphics away.
    pub fn present(
        &mut self,
        _: &Window,
        size: UVec2,
        frame: &[u8],
        style: &Presentation,
    ) -> Result<bool, PlatformError> {
        let zoom = style.zoom(size.as_vec2());
        let crt = style.crt.filter(|_| zoom >= 1.0);
        let tube = crt.map(|crt| crt.uniforms(FRAME, zoom, size, RowOrder::FromBottom));
        let is_shown = page().screen().present(frame, size.x, size.y, zoom, tube.as_deref());
        is_shown.then_some(true).ok_or_else(|| PlatformError::window("the WebGL context is lost"))
    }
}
