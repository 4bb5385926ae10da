//! Keeps the current area's scenery on the console's board, with its animated tiles moving.

use std::sync::Arc;

use crate::assets::{Content, Scenery};
use crate::console::Console;

/// Remembers what is on one console's board, so that a frame changes only the cells that have moved.
#[derive(Clone, Default)]
pub struct Stage {
    shown: Option<Arc<Scenery>>,
    tick: u64,
}

impl Stage {
    pub fn show(&mut self, content: &Content, area: &str, tick: u64, console: &mut Console) {
        let Some(scenery) = content.scenery(area) else { return };
        let is_loaded = self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, scenery))
            && std::ptr::eq(console.framebuffer().pages(), scenery.framebuffer().pages());
        if !is_loaded {
            console.load(scenery.framebuffer());
            console.backdrop = scenery.backdrop();
            *self = Self { shown: Some(Arc::clone(scenery)), tick: 0 };
        }
        scenery.animate(console.framebuffer_mut(), self.tick, tick);
        self.tick = tick;
    }
}
