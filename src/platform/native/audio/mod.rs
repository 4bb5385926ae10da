//! Sound. The mixer runs in the device's callback and takes orders through a queue, so the game never waits.

mod device;
mod orders;
mod speakers;

pub use speakers::Speakers;
