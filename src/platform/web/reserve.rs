//! Takes the game's memory before the game does.
//!
//! Whenever a page's memory grows, the browser may stop to collect its garbage, and each new part is slow the first
//! time that it is written. Here neither cost falls in the middle of other work.

use std::sync::atomic::{AtomicBool, Ordering};

use wasm_bindgen::prelude::*;

use crate::assets::pause;
use crate::storage::MEGABYTE;

/// A little more than the built-in game takes once it is all decoded and in play.
const BYTES: usize = 224 * MEGABYTE as usize;
/// On a virtual machine, writing a new megabyte can take 25 ms.
const BYTES_A_STEP: usize = MEGABYTE as usize / 32;

/// Freeing it leaves the memory to the game, since a page never gives any back.
#[wasm_bindgen]
pub struct Reserve(Vec<u8>);

#[wasm_bindgen]
impl Reserve {
    /// It asks for the room for more content too, which is only addresses until it is written, so that memory need not
    /// grow in play. A browser that has too few addresses for that is asked again when the room is wanted.
    pub fn take() -> Self {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(2 * BYTES).unwrap_or_else(|_| bytes.reserve_exact(BYTES));
        Self(bytes)
    }

    /// Writes a little more of it, and says whether any is left.
    pub fn touch(&mut self) -> bool {
        self.0.resize((self.0.len() + BYTES_A_STEP).min(BYTES), 1);
        self.0.len() < BYTES
    }
}

/// Takes as much again, for content that is decoded while other content is in play. It is done only once, since
/// what is replaced gives its room back.
pub(super) async fn make_room_for_more_content() {
    static IS_MADE: AtomicBool = AtomicBool::new(false);
    if !IS_MADE.swap(true, Ordering::Relaxed) {
        let mut reserve = Reserve(Vec::with_capacity(BYTES));
        while reserve.touch() {
            pause().await;
        }
    }
}
