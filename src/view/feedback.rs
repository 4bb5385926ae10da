//! What one tick asks of the speakers and the pads.

use super::cue::Cue;
use crate::field::{HeroId, PerSeat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// Where it is heard, from -1 (left) to 1 (right).
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// How hard the pad shakes, from 0 to 1.
    pub strength: f32,
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    pub played: Vec<Sound>,
    /// Long sounds to cut short.
    pub stopped: Vec<Cue>,
    pub rumbles: PerSeat<Option<Rumble>>,
}

impl Feedback {
    pub fn clear(&mut self) {
        self.played.clear();
        self.stopped.clear();
        self.rumbles = PerSeat::default();
    }

    pub fn play(&mut self, cue: Cue) {
        self.play_panned(cue, 0.0);
    }

    /// Plays a cue from `across` the screen, which runs from -1 at its left edge to 1 at its right. A cue plays once a
    /// tick, so that a crowd is no louder than one enemy.
    pub(crate) fn play_panned(&mut self, cue: Cue, across: f32) {
        /// How far to one side a sound at the screen's edge is heard, from 0 to 1.
        const WIDEST_PAN: f32 = 0.6;
        if self.played.iter().all(|sound| sound.cue != cue) {
            self.played.push(Sound { cue, pan: across * WIDEST_PAN });
        }
    }

    /// Shakes every player's pad.
    pub(crate) fn shake_pad(&mut self, rumble: Rumble) {
        HeroId::ALL.into_iter().for_each(|seat| self.shake_pad_of(seat, rumble));
    }

    /// The strongest rumble of a tick wins.
    pub(crate) fn shake_pad_of(&mut self, seat: HeroId, rumble: Rumble) {
        let felt = &mut self.rumbles[seat.index()];
        if felt.is_none_or(|old| old.strength < rumble.strength) {
            *felt = Some(rumble);
        }
    }
}
