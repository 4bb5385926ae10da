//! Long work that can be put down and taken up again, with no thread or clock.
//!
//! The work is written as an ordinary `async fn` that awaits [`pause`] after each small step. Nothing here ever waits
//! for anything, so there is no executor: `async` only has the compiler keep the work's place.

use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::sync::{Mutex, OnceLock};
use std::task::{Context, Poll, Waker};

/// Work that gives a `T`, done one small step at a time: a file, a sheet or a layer. Dropping it abandons the work.
#[must_use = "a job does nothing until it is stepped"]
pub struct Job<'a, T>(Pin<Box<dyn Future<Output = T> + Send + 'a>>);

impl<'a, T> Job<'a, T> {
    pub fn new(work: impl Future<Output = T> + Send + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Does one step, and gives either the result or the rest of the job.
    pub fn step(mut self) -> ControlFlow<T, Self> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => ControlFlow::Break(result),
            Poll::Pending => ControlFlow::Continue(self),
        }
    }

    /// Does every step that is left.
    pub fn finish(mut self) -> T {
        loop {
            match self.step() {
                ControlFlow::Break(result) => return result,
                ControlFlow::Continue(rest) => self = rest,
            }
        }
    }
}

/// One job can await another, whose steps are then its own.
impl<'a, T> IntoFuture for Job<'a, T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

    fn into_future(self) -> Self::IntoFuture {
        self.0
    }
}

/// Ends the current step of the job that awaits it.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Makes a value in a step of its own.
pub(super) async fn in_a_step<T>(make: impl FnOnce() -> T) -> T {
    pause().await;
    let value = make();
    pause().await;
    value
}

/// A value that a job has yet to make. Whoever wants it carries the job on from wherever another left it.
pub(super) struct Deferred<T> {
    value: OnceLock<T>,
    job: Mutex<Option<Job<'static, T>>>,
}

impl<T> Deferred<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self { value: OnceLock::new(), job: Mutex::new(Some(Job::new(work))) }
    }

    /// The value, made now if it has not been yet.
    pub fn get(&self) -> &T {
        loop {
            match self.value.get() {
                Some(value) => return value,
                None => self.step(),
            }
        }
    }

    /// Makes the value as part of another job, so that [`Self::get`] has nothing left to do.
    pub async fn prepare(&self) {
        while self.value.get().is_none() {
            self.step();
            pause().await;
        }
    }

    /// Does one step of making the value, and says whether it is made.
    pub fn advance(&self) -> bool {
        self.step();
        self.value.get().is_some()
    }

    fn step(&self) {
        let mut job = self.job.lock().expect("no earlier step has panicked");
        match job.take().map(Job::step) {
            Some(ControlFlow::Continue(rest)) => *job = Some(rest),
            Some(ControlFlow::Break(value)) => _ = self.value.set(value),
            None => {}
        }
    }
}
