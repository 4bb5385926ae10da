//! A saved campaign.

use serde::{Deserialize, Serialize};

use super::progress::Progress;
use crate::game::Summary;

/// Things in maps are remembered by their Tiled object ids, so a save outlives edits to a map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub(super) progress: Progress,
}

impl Save {
    /// Raised when an older game could no longer read a save whole.
    pub(crate) const VERSION: u32 = 2;

    pub fn summary(&self) -> Summary {
        self.progress.summary()
    }
}
