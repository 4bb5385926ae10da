//! How bots value, choose and arrange words. All of it is pure: the same words always give the same answer.

mod choice;
mod worth;

pub use choice::{arrange, choose};
pub use worth::worth;
