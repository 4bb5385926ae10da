//! What the readers of a file's rows note down between them.

use std::sync::{Mutex, MutexGuard};

/// It has a lock, though only one thread uses it at a time, because a job may be carried on by another.
#[derive(Default)]
pub struct Notes<T>(Mutex<T>);

impl<T: Default> Notes<T> {
    pub fn open(&self) -> MutexGuard<'_, T> {
        self.0.lock().expect("nothing panics while it adds a note")
    }

    /// All that has been noted so far.
    pub fn take(&self) -> T {
        std::mem::take(&mut self.open())
    }
}
