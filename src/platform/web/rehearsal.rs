//! A little play that nobody sees or hears.

use crate::input::Input;
use crate::platform::screen::FRAME;
use crate::runner::{Runner, Show};

/// A frame is drawn after every so many ticks.
const TICKS_A_FRAME: u32 = 20;

/// Does all that a session does with a run, short of showing it.
pub fn rehearse(mut runner: Runner, ticks: u32) {
    let mut show = Show::new(&runner);
    let mut frame = vec![0; FRAME.element_product() as usize * 4];
    for tick in 0..ticks {
        runner.tick(Input::default());
        show.follow(&runner);
        if tick % TICKS_A_FRAME == 0 {
            show.draw(&runner).console().render(&mut frame);
        }
    }
    runner.save();
}
