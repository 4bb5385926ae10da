//! Makes each player's input of his own devices.

use glam::IVec2;

use super::Session;
use crate::field::{HeroId, PerSeat};
use crate::input::{Input, Inputs, Stick};
use crate::platform::controls::{Control, Controller, PadId, Stroke};
use crate::platform::rebinding::CaughtControl;
use crate::touch::{Touch, TouchPhase};

impl Session {
    pub(super) fn pads(&self) -> PerSeat<Option<PadId>> {
        self.controls.pads(self.devices.pads.first())
    }

    /// Each player's left stick and right one.
    pub(super) fn sticks(&self) -> PerSeat<[Stick; 2]> {
        self.pads().map(|pad| self.devices.sticks(pad, self.runner.settings().options.dead_zone))
    }

    /// Keeps the devices' seats in step with the game's party. A replay's or a bot's party is not the players'.
    pub(super) fn follow_party(&mut self) {
        let (runner, has_pad) = (&self.runner, self.devices.pads.first().is_some());
        self.controls.may_join = runner.is_players() && runner.may_join() && !self.is_in_studio();
        if runner.is_players() {
            let game = runner.game();
            self.controls.follow(game.players(), runner.has_bot_partner(), has_pad, game.is_playing());
        }
    }

    pub(super) fn feed(&mut self, controller: Controller, stroke: Stroke) {
        let is_press = matches!(stroke, Stroke::Down(_));
        // While time runs, the pause comes on the next tick, whatever the other player is pressing.
        self.owes_pause &= !is_press || self.is_live();
        self.is_held_for_editor &= !is_press;
        if let Stroke::Down(Control::Key(key)) = stroke
            && self.typing.press(&self.devices.hardware.label(key), self.runner.game())
        {
            return;
        }
        let (listening, pad) = (self.runner.listening, self.devices.pads.kind(controller.pad()));
        if listening.is_none() || !is_press {
            self.controls.feed(controller, stroke, self.runner.settings(), pad);
        }
        if let Some(binding) = listening
            && let Some(caught) = self.rebinding.feed(stroke, binding)
        {
            self.runner.listening = None;
            self.runner.configure(|settings| match caught {
                CaughtControl::Key(key) => settings.rebind_key(binding, key),
                CaughtControl::PadChord(chord) => settings.rebind_pad(pad, binding, chord),
                CaughtControl::Nothing => {}
            });
        }
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        if touch.phase == TouchPhase::Landed {
            (self.owes_pause, self.is_held_for_editor) = (false, false);
            self.controls.note_use(Controller::Touch);
            // A touch gives up the wait for a key to bind, and does nothing else.
            if self.runner.listening.take().is_some() {
                return;
            }
        }
        self.touches.feed(touch);
    }

    pub(super) fn inputs(&mut self) -> Inputs {
        let in_charge = self.runner.game().seat_in_charge().unwrap_or(HeroId::LEADER);
        // A choice must not wait for a player who has no device, so the first player makes it.
        let stands_in = in_charge == HeroId::COMPANION && self.controls.is_second_seat_vacant();
        if self.owes_pause && self.is_live() {
            self.owes_pause = false;
            self.controls.pause(if stands_in { HeroId::LEADER } else { in_charge });
        }
        if let Some(typed) = self.typing.take() {
            return typed.into();
        }
        let touched = self.touches.take(self.runner.game());
        let mut inputs =
            HeroId::ALL.map(|seat| Input { held: self.controls.held(seat).take(), ..Input::default() });
        if self.runner.listening.is_some() {
            return Inputs::default();
        }
        for (input, sticks) in inputs.iter_mut().zip(self.sticks()) {
            [input.movement, input.aim] = sticks;
        }
        self.add_mouse(&mut inputs[self.controls.mouse_seat().index()]);
        let first = &mut inputs[HeroId::LEADER.index()];
        (first.held, first.pointer) = (first.held | touched.held, first.pointer.or(touched.pointer));
        if first.movement == Stick::CENTRED {
            first.movement = touched.movement;
        }
        if stands_in {
            inputs.reverse();
        }
        Inputs(inputs)
    }

    /// Adds the mouse's aim or its pointer to the input of the player who has it.
    fn add_mouse(&mut self, input: &mut Input) {
        let field = self.runner.game().play().filter(|_| self.mouse_fights()).map(|play| &play.field);
        let seat = self.controls.mouse_seat();
        let is_pressed = self.controls.held(seat).take_fighting_click();
        self.mouse_aim.follow(self.pointer.map(IVec2::from), is_pressed, field, seat);
        if input.aim == Stick::CENTRED {
            input.aim = self.mouse_aim.stick();
        } else {
            self.mouse_aim.let_go();
        }
        input.pointer = self.pointer.filter(|_| self.devices.is_pointing && field.is_none());
    }
}
