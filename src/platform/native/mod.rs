//! What a desktop has that a web page lacks: files, threads, signals and a view of the system's settings.

mod capture_jobs;
mod decode_ahead;
mod desktop;
mod disk;
mod folders;
mod screensaver;
pub(crate) mod signals;
mod watcher;

pub use disk::Disk;

pub(crate) use capture_jobs::CaptureJobs;
pub(crate) use decode_ahead::DecodeAhead;
pub(crate) use desktop::{Desktop, MOTORS, hush_sound_library};
pub(crate) use folders::users_profile;
pub(crate) use screensaver::Screensaver;
pub(crate) use watcher::Watcher;
