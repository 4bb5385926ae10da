//! Tools for artists and photographers. They look at the game, and never step it.

pub(crate) mod inspector;
pub mod painter;
pub mod photo;
