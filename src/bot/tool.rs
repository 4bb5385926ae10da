//! The bot's ways of striking something, and which one a thing or an enemy calls for.

use strum::IntoEnumIterator;

use crate::level::{Breakable, Ground, Mechanism};
use crate::rules::spells::Delivery;
use crate::rules::weapons::RIFLE;
use crate::rules::{Build, Element, Energy, Form, Spell};

/// How far the bot is willing to shoot.
const SHOOTING_RANGE: f32 = 160.0;
/// How far inside a spell's reach it stands, to be sure.
const MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Fang's taps: the sabre when close, and otherwise the rifle.
    Taps,
    /// Fang's held attack.
    Charge,
    Spell(Spell),
}

impl Tool {
    pub fn form(self) -> Form {
        match self {
            Self::Taps | Self::Charge => Form::Fang,
            Self::Spell(_) => Form::Onimaru,
        }
    }

    pub fn range(self, build: &Build) -> f32 {
        let Self::Spell(spell) = self else { return SHOOTING_RANGE };
        (spell.reach(build.spells.rank(spell)) - MARGIN).min(SHOOTING_RANGE)
    }

    /// How fast what it sends flies, in pixels a tick.
    pub fn speed(self, build: &Build) -> f32 {
        let Self::Spell(spell) = self else { return RIFLE.shot.speed };
        match build.spell_row(spell).delivery {
            Delivery::Missile(missile) => missile.speed,
            _ => f32::INFINITY,
        }
    }

    /// The S that one use from afar takes.
    pub fn cost(self, build: &Build) -> Energy {
        let Self::Spell(spell) = self else { return RIFLE.cost };
        build.spell_row(spell).cost
    }

    /// The known spell of the farthest reach whose element `works`.
    pub fn with_element(build: &Build, works: impl Fn(Element) -> bool) -> Option<Self> {
        let spells =
            Spell::iter().filter(|&spell| build.spells.knows(spell) && spell.element().is_some_and(&works));
        spells.map(Self::Spell).max_by(|a, b| a.range(build).total_cmp(&b.range(build)))
    }

    pub fn to_switch(mechanism: Mechanism, on: bool, build: &Build) -> Option<Self> {
        Self::with_element(build, |element| mechanism.answer(element) == Some(on))
    }

    pub fn to_break(breakable: Breakable, build: &Build) -> Option<Self> {
        match breakable {
            Breakable::Pot | Breakable::Crate => Some(Self::Taps),
            Breakable::CrackedWall => Some(Self::Charge),
            _ => Self::with_element(build, |element| breakable.yields_to_element(element)),
        }
    }

    /// What makes deep water or lava firm for a while.
    pub fn to_cross(ground: Ground, build: &Build) -> Option<Self> {
        Self::with_element(build, |element| ground.is_firmed_by(element))
    }
}
