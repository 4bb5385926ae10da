//! Decodes pictures and scenery on another thread, so that play does not stall when one first shows.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::thread;

use crate::assets::{Content, Job};

/// Dropping it stops the work, as when newer content has been loaded.
pub struct DecodeAhead {
    _is_wanted: Arc<()>,
}

impl DecodeAhead {
    pub fn start(content: &Content) -> Self {
        // What can show at once comes first, and then what the story brings later.
        let (jobs, is_wanted) = ([content.prepare(), content.prepare_for_whole_story()], Arc::new(()));
        let owner = Arc::downgrade(&is_wanted);
        thread::spawn(move || {
            for mut job in jobs {
                while owner.strong_count() > 0
                    && let ControlFlow::Continue(rest) = job.step()
                {
                    job = rest;
                }
            }
        });
        Self { _is_wanted: is_wanted }
    }

    /// Play need not wait for any of it.
    pub fn before_play(_: &Content) -> Option<Job<'static, ()>> {
        None
    }
}
