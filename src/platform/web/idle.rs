//! A desktop's background work, of which a page has none.

use crate::assets::Content;

/// A page's content is all decoded behind the loading bar.
pub struct DecodeAhead;

impl DecodeAhead {
    pub fn start(_: &Content) -> Self {
        Self
    }
}
