//! What winit offers on every desktop, but not on a page.

use glam::UVec2;
use winit::dpi::PhysicalSize;
use winit::event::KeyEvent;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Icon, Window, WindowAttributes};

pub fn window_attributes(size: UVec2) -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_inner_size(PhysicalSize::new(size.x, size.y))
        .with_window_icon(icon());
    // By this name, under X11 too, a desktop finds `glyphbound.desktop` and its icon.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        "glyphbound",
        "glyphbound",
    );
    attributes
}

fn icon() -> Option<Icon> {
    let face = image::load_from_memory(include_bytes!("../../../packaging/icons/32.png")).ok()?;
    Icon::from_rgba(face.to_rgba8().into_raw(), face.width(), face.height()).ok()
}

/// What the key types with no modifier held.
pub fn typed_by(event: &KeyEvent) -> Option<char> {
    event.key_without_modifiers().to_text()?.chars().next()
}
