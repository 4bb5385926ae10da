//! A little play that nobody sees or hears.

use crate::console::RetainedFrame;
use crate::input::Input;
use crate::runner::{Runner, Show};

/// Two frames running are drawn in every so many ticks, since the second is only patched.
const TICKS_A_PAIR: u32 = 20;

/// Does all that a session does with a run, short of showing it.
pub fn rehearse(mut runner: Runner, ticks: u32) {
    let mut show = Show::new(&runner);
    let mut frame = RetainedFrame::default();
    for tick in 0..ticks {
        runner.tick(Input::default());
        show.follow(&runner);
        if tick % TICKS_A_PAIR < 2 {
            frame.update(show.draw(&runner).console());
        }
    }
    runner.save();
}
