//! Gives each stroke to the player whose it is, and lets a second player join by holding Start.

use super::controls::{Control, Controller, HeldActions, PadId, Stroke};
use super::seating::{FIRST, Occupant, SECOND, Seating};
use crate::field::{HeroId, PerSeat};
use crate::game::{Device, Joiner};
use crate::input::Action;
use crate::rules::{self, Players};
use crate::store::{PadKind, Settings};
use crate::view::{Company, SecondPlayer};

/// How long Start is held to join.
const JOINING_TICKS: u32 = rules::SECOND;
/// A press that is shorter than this shows no sign of joining.
const TAP_TICKS: u32 = 12;

#[derive(Default)]
pub struct PlayerControls {
    seating: Seating,
    held: PerSeat<HeldActions>,
    /// What is down, and the seat that has heard of it.
    down: Vec<(Controller, Control, HeroId)>,
    joining: Option<Joining>,
    /// The device in the first player's hands when time last ran.
    last_played: Option<Controller>,
    /// The seat that pressed something last.
    last_seat: HeroId,
    /// Whether the game would let a second player in now.
    pub may_join: bool,
}

/// A spare device's Start, for as long as it is held.
struct Joining {
    controller: Controller,
    control: Control,
    ticks: u32,
    /// Whether its pause has been kept from the game, in case it is no tap.
    owes_pause: bool,
}

impl PlayerControls {
    /// `pad` is the kind of the controller, if that is a pad.
    pub fn feed(&mut self, controller: Controller, stroke: Stroke, settings: &Settings, pad: PadKind) {
        match stroke {
            Stroke::Down(control) => self.press(controller, control, settings, pad),
            Stroke::Up(control) => {
                let is_it =
                    |joining: &mut Joining| (joining.controller, joining.control) == (controller, control);
                if self.joining.take_if(is_it).is_some_and(|joining| joining.owes_pause) {
                    self.pause(FIRST);
                }
                self.release(|from, other, _| (from, other) == (controller, control));
            }
        }
    }

    /// Takes note of a use that is no stroke: a stick's, or a finger's.
    pub fn note_use(&mut self, controller: Controller) {
        self.seating.note_use(controller);
        self.last_seat = self.seating.owner(controller);
    }

    /// Takes note that a pad has dropped out, and says whether it was in a player's hands.
    pub fn lose(&mut self, pad: PadId) -> bool {
        self.seating.lose(pad)
    }

    /// Takes note that a pad has been plugged in.
    pub fn find(&mut self, pad: PadId) {
        self.seating.find(pad);
    }

    /// Keeps up with the game's party, however that has changed. Two who have no pad share the keyboard.
    pub fn follow(&mut self, players: Players, is_bot: bool, has_pad: bool, is_playing: bool) {
        let has_only_keys = !has_pad && self.seating.in_hand(FIRST) != Some(Controller::Touch);
        match (players, self.seating.second()) {
            (Players::One, _) => self.seat(Occupant::Nobody),
            _ if is_bot => self.seat(Occupant::Bot),
            (_, Occupant::Nobody | Occupant::Bot) if has_only_keys => self.seat(Occupant::RightHalf),
            (_, Occupant::Nobody | Occupant::Bot) => self.seat(Occupant::Awaited),
            _ => {}
        }
        if is_playing {
            self.last_played = self.seating.in_hand(FIRST);
        }
    }

    /// Seats whoever has been picked in the menu. A device that picks Join, and was not playing, means itself.
    pub fn welcome(&mut self, joiner: Joiner) {
        let picker = self.seating.in_hand(self.last_seat).filter(|&picker| picker != Controller::Touch);
        let newcomer = picker.filter(|&picker| self.last_played.is_some_and(|first| first != picker));
        self.seat(match joiner {
            Joiner::OwnDevice => newcomer.map_or(Occupant::Awaited, Occupant::Device),
            Joiner::SharedKeys => Occupant::RightHalf,
            Joiner::Bot => Occupant::Bot,
        });
    }

    /// Counts a tick of any Start that is held. Once it is long enough, its device has the second seat, and this
    /// says so.
    pub fn has_joined(&mut self) -> bool {
        let Some(joining) = &mut self.joining else { return false };
        joining.ticks += 1;
        let joined = self.joining.take_if(|joining| joining.ticks >= JOINING_TICKS && self.may_join);
        joined.map(|joining| self.seat(Occupant::Device(joining.controller))).is_some()
    }

    pub fn held(&mut self, seat: HeroId) -> &mut HeldActions {
        &mut self.held[seat.index()]
    }

    /// Pauses on that player's behalf. Two reasons at once make one press, as a second would undo it.
    pub fn pause(&mut self, seat: HeroId) {
        self.held(seat).tap_once(Action::Pause);
    }

    /// Forgets all that is held, until it is pressed again.
    pub fn let_go(&mut self) {
        (self.held, self.down, self.joining) = Default::default();
    }

    pub fn is_idle(&self) -> bool {
        self.held.iter().all(HeldActions::is_idle) && self.joining.is_none()
    }

    /// Whether there is a second hero, and nothing to play him with.
    pub fn is_second_seat_vacant(&self) -> bool {
        matches!(self.seating.second(), Occupant::Awaited | Occupant::Dropped(_))
    }

    pub fn mouse_seat(&self) -> HeroId {
        self.seating.owner(Controller::Keyboard)
    }

    /// The pad that is in that player's hands, unless he has turned to another device.
    pub fn pad_in_hand(&self, seat: HeroId) -> Option<PadId> {
        self.seating.in_hand(seat)?.pad()
    }

    /// Each player's pad. One who plays alone has `any` until he has used another.
    pub fn pads(&self, any: Option<PadId>) -> PerSeat<Option<PadId>> {
        let any = any.filter(|_| matches!(self.seating.second(), Occupant::Nobody | Occupant::Bot));
        [self.seating.pad(FIRST).or(any), self.seating.pad(SECOND)]
    }

    /// The device that the first player's prompts name. Alone, he has whichever was `last_used`.
    pub fn first_device(&self, last_used: Device) -> Device {
        match (self.seating.second(), self.seating.in_hand(FIRST)) {
            (Occupant::Nobody | Occupant::Bot, _) => last_used,
            (_, Some(Controller::Pad(_))) => Device::Pad,
            (_, Some(Controller::Touch)) => Device::Touch,
            (_, Some(Controller::Keyboard) | None) => Device::Keyboard,
        }
    }

    /// What the screen says of who is playing.
    pub fn company(&self) -> Company {
        let shown = self.joining.as_ref().and_then(|joining| joining.ticks.checked_sub(TAP_TICKS));
        Company {
            second: match self.seating.second() {
                Occupant::Nobody | Occupant::Awaited => SecondPlayer::Awaited,
                Occupant::Bot => SecondPlayer::Bot,
                Occupant::RightHalf => SecondPlayer::RightHalf,
                Occupant::Device(Controller::Pad(_)) | Occupant::Dropped(_) => SecondPlayer::Pad,
                Occupant::Device(_) => SecondPlayer::Keyboard,
            },
            dropped: self.seating.dropped(),
            joining: shown.map(|ticks| (ticks as f32 / (JOINING_TICKS - TAP_TICKS) as f32).min(1.0)),
            last_seat: self.last_seat,
        }
    }

    fn press(&mut self, controller: Controller, control: Control, settings: &Settings, pad: PadKind) {
        if self.begins_joining(controller, control, settings, pad) {
            return;
        }
        if !matches!(control, Control::Mouse(_)) {
            let before = self.seating.second();
            self.note_use(controller);
            // The press that takes the waiting seat picks nothing from the menu that is open.
            if before == Occupant::Awaited && self.seating.second() != before {
                return self.release(|from, _, _| from == controller);
            }
        }
        let (seat, keys) = match (self.seating.second(), control) {
            (Occupant::RightHalf, Control::Key(key)) => {
                let seat = settings.halves.owner(key);
                (seat, settings.halves.of(seat))
            }
            _ => (self.seating.owner(controller), &settings.keys),
        };
        self.last_seat = seat;
        self.down.push((controller, control, seat));
        self.held(seat).press(control, keys, &settings.pad(seat, pad));
    }

    /// Starts the count if the press is a spare device's Start, and says whether its pause is kept back. That of the
    /// device in the first player's hands never is.
    fn begins_joining(
        &mut self,
        controller: Controller,
        control: Control,
        settings: &Settings,
        pad: PadKind,
    ) -> bool {
        let pauses = match control {
            Control::Key(key) => settings.keys.of(Action::Pause).contains(&key),
            Control::Button(button) => settings.pad(FIRST, pad).of(Action::Pause).contains(&button.into()),
            Control::Mouse(_) => false,
        };
        if !(pauses && self.may_join && self.joining.is_none() && self.seating.is_spare(controller)) {
            return false;
        }
        let owes_pause = self.seating.in_hand(FIRST) != Some(controller);
        self.joining = Some(Joining { controller, control, ticks: 0, owes_pause });
        owes_pause
    }

    /// A device that changes hands lets go of the hero that it had.
    fn seat(&mut self, second: Occupant) {
        if second == self.seating.second() {
            return;
        }
        self.seating.seat(second);
        let taken = self.seating.in_hand(SECOND);
        self.release(|controller, _, seat| seat == SECOND || Some(controller) == taken);
        if taken.is_none() {
            self.last_seat = FIRST;
        }
    }

    fn release(&mut self, is_lifted: impl Fn(Controller, Control, HeroId) -> bool) {
        for (_, control, seat) in
            self.down.extract_if(.., |&mut (from, what, seat)| is_lifted(from, what, seat))
        {
            self.held[seat.index()].release(control);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Actions;
    use crate::store::PadButton;

    const PAD: Controller = Controller::Pad(PadId(0));
    const OTHER_PAD: Controller = Controller::Pad(PadId(1));

    /// One player, who is walking left on the pad.
    fn walking() -> PlayerControls {
        let mut controls = PlayerControls { may_join: true, ..PlayerControls::default() };
        feed(&mut controls, PAD, Stroke::Down, PadButton::Left);
        controls.follow(Players::One, false, true, true);
        controls
    }

    fn feed(controls: &mut PlayerControls, pad: Controller, way: fn(Control) -> Stroke, button: PadButton) {
        controls.feed(pad, way(Control::Button(button)), &Settings::default(), PadKind::Full);
    }

    fn tick(controls: &mut PlayerControls) -> PerSeat<Actions> {
        [FIRST, SECOND].map(|seat| controls.held(seat).take())
    }

    #[test]
    fn a_second_pads_start_pauses_if_it_is_tapped_and_joins_if_it_is_held() {
        let (controls, left) = (&mut walking(), Actions::from(Action::Left));
        for (ticks, joins, then) in
            [(JOINING_TICKS - 1, 0, left | Action::Pause.into()), (JOINING_TICKS, 1, left)]
        {
            feed(controls, OTHER_PAD, Stroke::Down, PadButton::Start);
            assert_eq!(tick(controls), [left, Actions::NONE]);
            assert_eq!((0..ticks).filter(|_| controls.has_joined()).count(), joins);
            feed(controls, OTHER_PAD, Stroke::Up, PadButton::Start);
            assert_eq!(tick(controls), [then, Actions::NONE]);
        }
        feed(controls, OTHER_PAD, Stroke::Down, PadButton::Left);
        assert_eq!(tick(controls), [left, left]);
        feed(controls, OTHER_PAD, Stroke::Up, PadButton::Left);
        assert_eq!(tick(controls), [left, Actions::NONE]);
    }

    #[test]
    fn a_lone_players_start_pauses_at_once_and_never_joins() {
        let controls = &mut walking();
        feed(controls, PAD, Stroke::Down, PadButton::Start);
        assert!(tick(controls)[0].contains(Action::Pause));
        assert!((0..2 * JOINING_TICKS).all(|_| !controls.has_joined()));
    }

    #[test]
    fn join_in_the_menu_seats_the_newcomer_whoever_picks_it() {
        for picker in [PAD, OTHER_PAD] {
            let controls = &mut walking();
            feed(controls, picker, Stroke::Down, PadButton::South);
            controls.welcome(Joiner::OwnDevice);
            [PAD, OTHER_PAD].into_iter().for_each(|pad| controls.note_use(pad));
            assert_eq!(controls.pads(None), [PAD.pad(), OTHER_PAD.pad()]);
        }
    }
}
