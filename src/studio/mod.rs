//! Tools for artists and photographers. They look at the game, and never step it.

pub mod inspector;
mod photo;

pub use photo::{Photo, PhotoWish};
