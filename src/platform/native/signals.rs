//! Ctrl-C, and the system's other requests to stop. They are put off until the game has saved.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::signal;

#[cfg(unix)]
const STOPS: [i32; 3] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP];
#[cfg(windows)]
const STOPS: [i32; 3] = [signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];

/// How long the game has to close in. One that is stuck, say on a full pipe, must still be stoppable.
const GRACE: Duration = Duration::from_secs(15);
const POLL: Duration = Duration::from_secs(1);

/// The number of the signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal only makes [`has_come`] true, and the caller must then close and [`obey`] it.
pub fn catch() {
    put_off();
    thread::spawn(|| {
        while !has_come() {
            thread::sleep(POLL);
        }
        thread::sleep(GRACE);
        obey();
    });
}

/// Like [`catch`], for work that cannot get stuck. It starts no thread to end the process.
pub fn put_off() {
    for stop in STOPS.into_iter().filter(|&stop| !is_nohups(stop)) {
        signal_hook::flag::register_usize(stop, Arc::clone(&CAUGHT), stop as usize).ok();
    }
}

/// Whether this is the hang-up, and the game was started so as to outlive its terminal.
#[cfg(unix)]
fn is_nohups(stop: i32) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only fills in the present one.
    let action = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(stop, std::ptr::null(), &mut action);
        action
    };
    stop == signal::SIGHUP && action.sa_sigaction == libc::SIG_IGN
}

#[cfg(windows)]
fn is_nohups(_: i32) -> bool {
    false
}

pub fn has_come() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// If a signal has come, ends the process as it would have, so that a shell can tell what happened.
pub fn obey() {
    if has_come() {
        signal_hook::low_level::emulate_default_handler(CAUGHT.load(Ordering::Relaxed) as i32).ok();
    }
}
