//! The machine the game runs on: window, keyboard, pad, sound device and file watcher.

pub mod audio;
pub mod crt_pass;
