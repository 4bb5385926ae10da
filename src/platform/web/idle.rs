//! A desktop's background work, of which a page has none.

use crate::assets::{Content, Loaded, Loader};

/// A page's content is all decoded behind the loading bar.
pub struct DecodeAhead;

impl DecodeAhead {
    pub fn start(_: &Content) -> Self {
        Self
    }
}

/// A page's content never changes.
pub struct Watcher {
    pub is_watching: bool,
}

impl Watcher {
    pub fn start(_: Loader) -> Self {
        Self { is_watching: false }
    }

    pub fn latest(&self) -> Option<Loaded> {
        None
    }
}
