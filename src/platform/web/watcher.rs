//! Loads the content again after the painter has saved, a slice in each frame. Nothing else changes a page's files.

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::Instant;

use super::decode_ahead::decode_beside_play;
use crate::assets::{Job, Loaded, Loader};

/// How much of a frame the loading may take.
const SLICE: Duration = Duration::from_millis(2);

enum ReloadState {
    Resting(Box<Loader>),
    Reading(Job<'static, (Loader, Loaded)>),
    /// The content is handed over only once no frame will have to decode any of it.
    Decoding(Box<(Loader, Loaded)>, Job<'static, ()>),
    Ready(Box<(Loader, Loaded)>),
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

    /// The loader, unless it is at work.
    pub fn loader(&self) -> Option<&Loader> {
        if let Some(ReloadState::Resting(loader)) = &self.stage { Some(loader) } else { None }
    }

    pub fn load_again(&mut self) {
        self.is_wanted = true;
    }

    /// Carries on any loading, and gives its result once there is one. The frame of a save and the frame that takes
    /// up the result have enough to do, so none of the loading falls in them.
    pub fn latest(&mut self) -> Option<Loaded> {
        let (stage, loaded) = match self.stage.take()? {
            ReloadState::Resting(loader) if std::mem::take(&mut self.is_wanted) => {
                (ReloadState::Reading(loader.load_in_steps()), None)
            }
            ReloadState::Ready(read) => {
                let (loader, loaded) = *read;
                (ReloadState::Resting(Box::new(loader)), Some(loaded))
            }
            stage => (stage.after_a_slice(), None),
        };
        self.stage = Some(stage);
        loaded
    }
}

impl ReloadState {
    fn after_a_slice(mut self) -> Self {
        let end = Instant::now() + SLICE;
        while Instant::now() < end {
            self = match self {
                Self::Resting(_) | Self::Ready(_) => break,
                Self::Reading(job) => match job.step() {
                    ControlFlow::Continue(rest) => Self::Reading(rest),
                    ControlFlow::Break((loader, Ok(loaded))) => {
                        let job = decode_beside_play(&loaded.0);
                        Self::Decoding(Box::new((loader, Ok(loaded))), job)
                    }
                    ControlFlow::Break(failed) => Self::Ready(Box::new(failed)),
                },
                Self::Decoding(read, job) => match job.step() {
                    ControlFlow::Continue(rest) => Self::Decoding(read, rest),
                    ControlFlow::Break(()) => Self::Ready(read),
                },
            };
        }
        self
    }
}
