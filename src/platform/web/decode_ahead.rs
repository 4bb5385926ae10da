//! A desktop's background work, of which a page has none.

use crate::assets::{Content, Job};

/// A page's content is all decoded behind the loading bar.
pub struct DecodeAhead;

impl DecodeAhead {
    pub fn start(_: &Content) -> Self {
        Self
    }

    /// A cartridge's content is likewise all decoded before it is played.
    pub fn before_play(content: &Content) -> Option<Job<'static, ()>> {
        Some(content.prepare_for_whole_story())
    }
}
