//! Hands the window's touches to the touch controls.

use glam::Vec2;
use winit::event;

use crate::touch::{Touch, TouchPhase};

/// `place` says where a point of the window is in the viewport.
pub fn touch(event: &event::Touch, place: impl Fn(Vec2) -> Vec2) -> Touch {
    let phase = match event.phase {
        event::TouchPhase::Started => TouchPhase::Landed,
        event::TouchPhase::Moved => TouchPhase::Moved,
        event::TouchPhase::Ended => TouchPhase::Lifted,
        event::TouchPhase::Cancelled => TouchPhase::Cancelled,
    };
    Touch { finger: event.id, phase, at: place(Vec2::new(event.location.x as f32, event.location.y as f32)) }
}
