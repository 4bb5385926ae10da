//! The game on a desktop: its event loop, graphics and sound device, files, threads, signals and system settings.

mod app;
mod audio;
mod capture_jobs;
mod crt_pass;
mod decode_ahead;
mod desktop;
mod disk;
mod folders;
mod gif_threads;
mod graphics;
mod screensaver;
pub(crate) mod signals;
pub(crate) mod terminal;
mod watcher;
mod window;

pub use decode_ahead::DecodeAhead;
pub use disk::Disk;
pub use gif_threads::write_gif;

pub(crate) use app::play;
pub(crate) use audio::Speakers;
pub(crate) use capture_jobs::CaptureJobs;

pub(crate) use desktop::{Desktop, MOTORS, hush_sound_library};
pub(crate) use folders::users_profile;
pub(crate) use graphics::Graphics;
pub(crate) use screensaver::Screensaver;
pub(crate) use terminal::warn;
pub(crate) use watcher::Watcher;
pub(crate) use window::{typed_by, window_attributes};
