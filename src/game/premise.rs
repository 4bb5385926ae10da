//! What a folder's `cart.toml` tells the game: where a new one begins, and with what.

use crate::rules::Gift;

/// The map on which the built-in story begins.
const FIRST_AREA: &str = "forest";

/// The default is the built-in story's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Premise {
    /// The first map of a game of its own.
    pub start: Option<String>,
    /// What every new campaign is given.
    pub gifts: Vec<Gift>,
    /// Whether it adds rooms to the Unwritten, or changes any.
    pub has_rooms: bool,
}

impl Premise {
    /// The map on which a new campaign begins, and a finished one goes on.
    pub fn first_area(&self) -> &str {
        self.start.as_deref().unwrap_or(FIRST_AREA)
    }

    pub fn is_own_game(&self) -> bool {
        self.start.is_some()
    }
}
