//! The game on a web page. Whatever takes the browser's own interfaces is done by the scripts in `web/page/`.

mod app;
mod capture_jobs;
mod disk;
mod graphics;
mod idle;
mod page;
mod rehearsal;
mod reloader;
mod reserve;
mod sound;
mod window;

pub(crate) use app::App;
pub(crate) use capture_jobs::CaptureJobs;
pub(crate) use disk::{Disk, users_profile};
pub(crate) use graphics::Graphics;
pub(crate) use idle::DecodeAhead;
pub(crate) use page::{Page, attach, report_panics, warn};
pub(crate) use rehearsal::rehearse;
pub(crate) use reloader::Watcher;
pub(crate) use sound::Speakers;
pub(crate) use window::{Desktop, MOTORS, Screensaver, typed_by, window_attributes};
