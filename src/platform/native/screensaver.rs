//! Holds off the screensaver while a pad is in use, since the system counts only keys and the mouse.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::desktop::Desktop;

/// How long after its last touch a pad still counts as in use. It outlasts any story scene.
const HOLD: Duration = Duration::from_secs(5 * 60);
const NUDGE_EVERY: Duration = Duration::from_secs(1);

pub struct Screensaver {
    touches: SyncSender<()>,
}

impl Screensaver {
    /// It works on a thread of its own, since the desktop may be slow to answer.
    pub fn new() -> Self {
        let (touches, inbox) = mpsc::sync_channel(1);
        thread::spawn(move || {
            while inbox.recv().is_ok() {
                hold_off(&inbox);
            }
        });
        Self { touches }
    }

    pub fn note_touch(&self) {
        self.touches.try_send(()).ok();
    }
}

fn hold_off(touches: &Receiver<()>) {
    let mut request = keepawake::Builder::default();
    request.display(true).app_name("Glyphbound").app_reverse_domain("Glyphbound").reason("A pad is in use");
    let (_awake, desktop, mut touched) = (request.create().ok(), Desktop::open(), Instant::now());
    while touched.elapsed() < HOLD {
        desktop.reset_idle_time();
        thread::sleep(NUDGE_EVERY);
        if touches.try_recv().is_ok() {
            touched = Instant::now();
        }
    }
}
