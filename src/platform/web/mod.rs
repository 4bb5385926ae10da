//! The game on a web page. Whatever takes the browser's own interfaces is done by the scripts in `web/page/`.

mod app;
mod capture_jobs;
mod decode_ahead;
mod disk;
mod graphics;
mod page;
mod rehearsal;
mod reserve;
mod sound;
mod watcher;
mod window;

pub(crate) use app::App;
pub(crate) use capture_jobs::CaptureJobs;
pub(crate) use decode_ahead::{DecodeAhead, decode_all};
pub(crate) use disk::{Disk, users_profile};
pub(crate) use graphics::Graphics;
pub(crate) use page::{WebPage, attach, report_panics, warn};
pub(crate) use rehearsal::{rehearse, rehearse_tools};
pub(crate) use sound::Speakers;
pub(crate) use watcher::Watcher;
pub(crate) use window::{Desktop, MOTORS, Screensaver, typed_by, window_attributes};
