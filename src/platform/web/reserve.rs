//! Takes the game's memory before the game does.
//!
//! Whenever a page's memory grows, the browser may stop to collect its garbage, and each new part is slow the first
//! time that it is written. Here neither cost falls in the middle of other work.

use wasm_bindgen::prelude::*;

use crate::storage::MEGABYTE;

/// About as much as the built-in game takes once it is all decoded.
const BYTES: usize = 196 * MEGABYTE as usize;
const BYTES_A_STEP: usize = MEGABYTE as usize / 2;

/// Freeing it leaves the memory to the game, since a page never gives any back.
#[wasm_bindgen]
pub struct Reserve(Vec<u8>);

#[wasm_bindgen]
impl Reserve {
    pub fn take() -> Self {
        Self(Vec::with_capacity(BYTES))
    }

    /// Writes a little more of it, and says whether any is left.
    pub fn touch(&mut self) -> bool {
        self.0.resize((self.0.len() + BYTES_A_STEP).min(BYTES), 1);
        self.0.len() < BYTES
    }
}
