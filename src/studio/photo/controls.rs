//! What a photographer can do, and the game's actions that do it. So the keys are the player's own, on any device.

use enum_map::{Enum, EnumMap};

use crate::game::Device;
use crate::input::{Action, Input};

/// How many ticks a control is held before it repeats.
const REPEAT_DELAY: u32 = 15;
/// The ticks between the repeats of a knob or the zoom.
const REPEAT_PERIOD: u32 = 10;
/// A held step runs time in slow motion, then from this many ticks on at the speed of play, and then at twice that.
const FULL_SPEED_FROM: u32 = 45;
const DOUBLE_SPEED_FROM: u32 = 120;
/// The ticks for which each moment shows in slow motion.
const SLOW_MOTION: u32 = 3;
/// How far the right stick is pushed up or down to zoom, of its whole travel.
const ZOOMING_TILT: f32 = 0.7;
/// The ticks that pass in each tick while the right stick is pushed all the way to one side.
const STICK_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum PhotoCommand {
    Earlier,
    Later,
    ZoomOut,
    ZoomIn,
    ToggleCrt,
    /// The tubes come round, with no tube among them.
    PreviousTube,
    NextTube,
    NextKnob,
    TurnDown,
    TurnUp,
    Smaller,
    Larger,
    ToggleBar,
    TogglePanel,
    /// It hides the status bar, then the panel too, and then brings both back.
    HideMore,
    Leave,
    Shoot,
}

impl PhotoCommand {
    /// The actions that give it. One with none is for the pointer alone.
    fn actions(self) -> &'static [Action] {
        match self {
            Self::Earlier => &[Action::Quick, Action::Skill1, Action::Rewind],
            Self::Later => &[Action::Reflect, Action::Skill2],
            Self::ZoomOut => &[Action::Flay],
            Self::ZoomIn => &[Action::Time],
            Self::ToggleCrt => &[Action::Attack],
            Self::NextTube => &[Action::Comet],
            Self::NextKnob => &[Action::Switch],
            Self::TurnDown => &[Action::PrevSpell],
            Self::TurnUp => &[Action::NextSpell],
            Self::Larger => &[Action::Ultimate],
            Self::HideMore => &[Action::Map],
            Self::Leave => &[Action::Pause],
            Self::Shoot => &[Action::Confirm],
            Self::PreviousTube | Self::Smaller | Self::ToggleBar | Self::TogglePanel => &[],
        }
    }

    /// The action that its prompt names. On a pad the steps take the skills, which need no chord.
    pub(super) fn prompt(self, device: Device) -> Option<Action> {
        match (self, device) {
            (_, Device::Touch) => None,
            (Self::Earlier, Device::Pad) => Some(Action::Skill1),
            (Self::Later, Device::Pad) => Some(Action::Skill2),
            _ => self.actions().first().copied(),
        }
    }

    /// How many times it acts in a tick, once it has been held for `ticks` before that one.
    pub(super) fn times_after(self, ticks: u32) -> usize {
        match (self, ticks) {
            (_, 0) => 1,
            (_, ..REPEAT_DELAY) => 0,
            (Self::Earlier | Self::Later, ..FULL_SPEED_FROM) => ticks.is_multiple_of(SLOW_MOTION).into(),
            (Self::Earlier | Self::Later, ..DOUBLE_SPEED_FROM) => 1,
            (Self::Earlier | Self::Later, _) => 2,
            (Self::ZoomOut | Self::ZoomIn | Self::TurnDown | Self::TurnUp, _) => {
                ticks.is_multiple_of(REPEAT_PERIOD).into()
            }
            _ => 0,
        }
    }
}

/// Turns each tick's keys, buttons and right stick into commands.
#[derive(Default)]
pub(super) struct Keys {
    /// The ticks for which each command has been held.
    held_for: EnumMap<PhotoCommand, u32>,
    /// The part of a step that the right stick has made so far.
    part_step: f32,
}

impl Keys {
    pub fn commands(&mut self, input: &Input) -> Vec<PhotoCommand> {
        let (aim, mut commands) = (input.aim.vector(), Vec::new());
        for (command, held_for) in &mut self.held_for {
            let is_held = command.actions().iter().any(|&action| input.held.contains(action))
                || command == PhotoCommand::ZoomIn && aim.y < -ZOOMING_TILT
                || command == PhotoCommand::ZoomOut && aim.y > ZOOMING_TILT;
            if is_held {
                commands.extend(std::iter::repeat_n(command, command.times_after(*held_for)));
            }
            *held_for = if is_held { held_for.saturating_add(1) } else { 0 };
        }
        // The square gives most of the stick's travel to slow motion.
        let speed = aim.x * aim.x.abs() * STICK_SPEED;
        let steps = if aim.x.abs() > aim.y.abs() { self.part_step + speed } else { 0.0 };
        let step = if steps < 0.0 { PhotoCommand::Earlier } else { PhotoCommand::Later };
        commands.extend(std::iter::repeat_n(step, steps.abs() as usize));
        self.part_step = steps.fract();
        commands
    }

    pub fn holds(&self, command: PhotoCommand) -> bool {
        self.held_for[command] > 0
    }
}
