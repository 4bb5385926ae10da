//! What winit offers on every desktop, but not on a page.

use glam::UVec2;
use winit::dpi::PhysicalSize;
use winit::event::KeyEvent;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Window, WindowAttributes};

pub fn window_attributes(size: UVec2) -> WindowAttributes {
    let attributes = Window::default_attributes().with_inner_size(PhysicalSize::new(size.x, size.y));
    // By this name, under X11 too, a desktop finds `glyphbound.desktop` and its icon.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        "glyphbound",
        "glyphbound",
    );
    attributes
}

/// What the key types with no modifier held.
pub fn typed_by(event: &KeyEvent) -> Option<char> {
    event.key_without_modifiers().to_text()?.chars().next()
}
