//! Loads the content again after the painter has saved, a slice in each frame. Nothing else changes a page's files.

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use super::decode_ahead::decode_beside_play;
use crate::assets::{Job, Loaded, Loader};

/// How much of a frame the loading may take.
const SLICE: Duration = Duration::from_millis(3);

enum ReloadState {
    Resting(Box<Loader>),
    Reading(Job<'static, (Loader, Loaded)>),
    /// The content is handed over only once no frame will have to decode any of it.
    Decoding(Box<(Loader, Loaded)>, Job<'static, ()>),
}

pub struct Watcher {
    pub is_watching: bool,
    /// There is none only in the middle of a step.
    stage: Option<ReloadState>,
    is_wanted: bool,
}

impl Watcher {
    pub fn start(loader: Loader) -> Self {
        Self { is_watching: false, stage: Some(ReloadState::Resting(Box::new(loader))), is_wanted: false }
    }

    pub fn load_again(&mut self) {
        self.is_wanted = true;
    }

    /// Carries on any loading, and gives its result once there is one.
    pub fn latest(&mut self) -> Option<Loaded> {
        let end = Instant::now() + SLICE;
        while (self.is_wanted || !matches!(self.stage, Some(ReloadState::Resting(_)))) && Instant::now() < end
        {
            self.stage = Some(match self.stage.take()? {
                ReloadState::Resting(loader) => {
                    self.is_wanted = false;
                    ReloadState::Reading(loader.load_in_steps())
                }
                ReloadState::Reading(job) => match job.step() {
                    ControlFlow::Continue(rest) => ReloadState::Reading(rest),
                    ControlFlow::Break((loader, Ok(loaded))) => {
                        let job = decode_beside_play(&loaded.0);
                        ReloadState::Decoding(Box::new((loader, Ok(loaded))), job)
                    }
                    ControlFlow::Break(failed) => return self.rest(failed),
                },
                ReloadState::Decoding(read, job) => match job.step() {
                    ControlFlow::Continue(rest) => ReloadState::Decoding(read, rest),
                    ControlFlow::Break(()) => return self.rest(*read),
                },
            });
        }
        None
    }

    fn rest(&mut self, (loader, loaded): (Loader, Loaded)) -> Option<Loaded> {
        self.stage = Some(ReloadState::Resting(Box::new(loader)));
        Some(loaded)
    }
}
