//! How the GIFs that are saved in play look.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GifStyle {
    /// How many times as large as the viewport it is.
    pub scale: u8,
    /// Whether it is seen on the tube that has been chosen, even while the window's CRT is off.
    pub crt: bool,
}

impl Default for GifStyle {
    fn default() -> Self {
        Self::OFFERED[0]
    }
}

impl GifStyle {
    pub(crate) const LARGEST_SCALE: u8 = 3;

    /// What the menu goes round. A tube needs two pixels for a scan line.
    const OFFERED: [Self; 5] = [
        Self { scale: 1, crt: false },
        Self { scale: 2, crt: false },
        Self { scale: 3, crt: false },
        Self { scale: 2, crt: true },
        Self { scale: 3, crt: true },
    ];

    /// Goes on to the next that is offered, or back to the one before.
    pub(crate) fn turn(&mut self, goes_back: bool) {
        let (place, places) = (Self::OFFERED.iter().position(|style| style == self), Self::OFFERED.len());
        let turn = if goes_back { places - 1 } else { 1 };
        *self = Self::OFFERED[(place.unwrap_or(0) + turn) % places];
    }
}
