//! Which device is whose. The second player has one device, or half of the keyboard, and all else is the first's.

use super::controls::{Controller, PadId};
use crate::field::HeroId;

pub const FIRST: HeroId = HeroId::LEADER;
pub const SECOND: HeroId = HeroId::COMPANION;

/// Who has the second seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occupant {
    #[default]
    Nobody,
    /// The hero is there, and the next device to be used, other than the first player's, takes him.
    Awaited,
    Bot,
    RightHalf,
    Device(Controller),
    /// This pad has dropped out, and the seat is kept for it.
    Dropped(PadId),
}

#[derive(Debug, Default)]
pub struct Seating {
    second: Occupant,
    /// The devices that the first player has used, with the one in his hands last.
    used: Vec<Controller>,
    /// Whether the one in his hands is a pad that has dropped out.
    has_first_dropped: bool,
}

impl Seating {
    pub fn second(&self) -> Occupant {
        self.second
    }

    pub fn seat(&mut self, second: Occupant) {
        self.second = second;
        if let Occupant::Device(controller) = second {
            self.used.retain(|&other| other != controller);
            // Whatever else the first player has put down is free to stand in for a pad that drops out.
            self.used.drain(..self.used.len().saturating_sub(1));
        }
    }

    /// Takes note that a device is being used. It may take a second seat that is waiting for it.
    pub fn note_use(&mut self, controller: Controller) {
        let takes_second = match (self.second, controller) {
            (Occupant::Awaited, Controller::Keyboard | Controller::Pad(_)) => {
                self.in_hand(FIRST).is_some_and(|first| first != controller)
            }
            (Occupant::Dropped(lost), Controller::Pad(pad)) => {
                pad == lost || !(self.used.contains(&controller) || self.has_first_dropped)
            }
            _ => false,
        };
        if takes_second {
            self.seat(Occupant::Device(controller));
        } else if self.owner(controller) == FIRST {
            self.used.retain(|&other| other != controller);
            self.used.push(controller);
            self.has_first_dropped = false;
        }
    }

    /// Takes note that a pad has dropped out, and says whether it was in a player's hands.
    pub fn lose(&mut self, pad: PadId) -> bool {
        let [is_firsts, is_seconds] =
            [FIRST, SECOND].map(|seat| self.in_hand(seat) == Some(Controller::Pad(pad)));
        self.has_first_dropped |= is_firsts;
        if is_seconds {
            self.second = Occupant::Dropped(pad);
        }
        is_firsts || is_seconds
    }

    /// Takes note that a pad has been plugged in. One that had dropped out has its seat back, with no press.
    pub fn find(&mut self, pad: PadId) {
        if self.second == Occupant::Dropped(pad) {
            self.seat(Occupant::Device(Controller::Pad(pad)));
        } else if self.in_hand(FIRST) == Some(Controller::Pad(pad)) {
            self.has_first_dropped = false;
        }
    }

    /// Whose a device is. A keyboard that is shared counts as the first player's, who has the mouse.
    pub fn owner(&self, controller: Controller) -> HeroId {
        if self.second == Occupant::Device(controller) { SECOND } else { FIRST }
    }

    pub fn in_hand(&self, seat: HeroId) -> Option<Controller> {
        match (seat, self.second) {
            (FIRST, _) => self.used.last().copied(),
            (_, Occupant::Device(controller)) => Some(controller),
            (_, Occupant::RightHalf) => Some(Controller::Keyboard),
            _ => None,
        }
    }

    /// The pad whose sticks are that player's: the last that he has used.
    pub fn pad(&self, seat: HeroId) -> Option<PadId> {
        match seat {
            FIRST => self.used.iter().rev().find_map(|controller| controller.pad()),
            _ => self.in_hand(seat)?.pad(),
        }
    }

    /// Whether that device could take the second seat, and leave the first player with another. Until he has used
    /// any, he is taken to be at the keyboard.
    pub fn is_spare(&self, controller: Controller) -> bool {
        let leaves_another = match self.used[..] {
            [] => controller != Controller::Keyboard,
            [only] => only != controller,
            _ => true,
        };
        match self.second {
            Occupant::Nobody | Occupant::Bot => leaves_another,
            Occupant::RightHalf => controller != Controller::Keyboard,
            Occupant::Awaited | Occupant::Device(_) | Occupant::Dropped(_) => false,
        }
    }

    /// The seat whose pad has dropped out, if any has and no other device has stood in for it.
    pub fn dropped(&self) -> Option<HeroId> {
        match self.second {
            Occupant::Dropped(_) => Some(SECOND),
            _ => self.has_first_dropped.then_some(FIRST),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: [PadId; 3] = [PadId(0), PadId(1), PadId(2)];
    const PADS: [Controller; 3] = [Controller::Pad(IDS[0]), Controller::Pad(IDS[1]), Controller::Pad(IDS[2])];

    /// The first two pads, each in its seat.
    fn two_pads() -> Seating {
        let mut seating = Seating::default();
        seating.seat(Occupant::Awaited);
        [PADS[0], PADS[0], PADS[1]].into_iter().for_each(|pad| seating.note_use(pad));
        assert_eq!([FIRST, SECOND].map(|seat| seating.pad(seat)), [Some(IDS[0]), Some(IDS[1])]);
        seating
    }

    #[test]
    fn pads_that_drop_out_get_their_own_heroes_back_in_any_order() {
        for order in [[0, 1], [1, 0]] {
            let mut seating = two_pads();
            assert!(seating.lose(IDS[0]) && seating.lose(IDS[1]) && !seating.lose(IDS[2]));
            order.into_iter().for_each(|pad| seating.note_use(PADS[pad]));
            assert_eq!([PADS[0], PADS[1]].map(|pad| seating.owner(pad)), [FIRST, SECOND]);
            assert_eq!(seating.dropped(), None);
        }
    }

    #[test]
    fn a_pad_that_is_plugged_back_in_is_no_longer_asked_for() {
        for (seat, pad) in [(FIRST, 0), (SECOND, 1)] {
            let mut seating = two_pads();
            seating.lose(IDS[pad]);
            seating.find(IDS[2]);
            assert_eq!(seating.dropped(), Some(seat), "a spare pad stands in only once it is used");
            seating.find(IDS[pad]);
            assert_eq!((seating.dropped(), seating.owner(PADS[pad])), (None, seat));
        }
    }

    #[test]
    fn a_spare_pad_stands_in_for_one_that_has_dropped_but_the_first_players_devices_do_not() {
        let mut seating = two_pads();
        seating.lose(IDS[1]);
        [Controller::Keyboard, PADS[0]].into_iter().for_each(|controller| seating.note_use(controller));
        assert_eq!(seating.dropped(), Some(SECOND));
        seating.note_use(PADS[2]);
        assert_eq!(PADS.map(|pad| seating.owner(pad)), [FIRST, FIRST, SECOND]);
    }

    #[test]
    fn a_lone_players_only_device_cannot_take_the_second_seat() {
        let mut seating = Seating::default();
        seating.note_use(PADS[0]);
        assert_eq!(
            [PADS[0], PADS[1], Controller::Keyboard].map(|controller| seating.is_spare(controller)),
            [false, true, true]
        );
    }
}
