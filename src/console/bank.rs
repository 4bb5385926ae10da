//! The three ranges of glyph codes, and the size and folder of each one's pages.

use glam::IVec2;

/// A range of glyph codes. Each cell or sprite names the page that its code is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bank {
    Player,
    Enemies,
    Level,
}

impl Bank {
    pub const ALL: [Self; 3] = [Self::Player, Self::Enemies, Self::Level];

    pub(crate) const fn first_code(self) -> u8 {
        match self {
            Self::Player => 0,
            Self::Enemies => 64,
            Self::Level => 160,
        }
    }

    /// A page's size in glyphs.
    pub const fn page_size(self) -> IVec2 {
        match self {
            Self::Player => IVec2::new(16, 4),
            Self::Enemies | Self::Level => IVec2::new(16, 6),
        }
    }

    /// The folder under `charset/` that holds its pages.
    pub(crate) const fn folder(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Enemies => "enemies",
            Self::Level => "level",
        }
    }
}
