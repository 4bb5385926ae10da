//! What the hero does in the preview to set each when off, and what he needs round him for it.

use std::ops::Range;

use crate::input::{Action, Input};
use crate::rules::vitals::L_MAX;
use crate::rules::words::When;
use crate::rules::{Gift, Rank, Spell, Upgrade};

/// The tick of a take at which the hero makes his move.
pub const CUE: u32 = 24;
const TAP: Range<u32> = CUE..CUE + 2;

#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub gifts: Vec<Gift>,
    /// How many pixels below the hero a turret's bullets pass, if there is one.
    pub line_of_fire: Option<f32>,
    /// Whether a dummy that one cut will kill stands beside him.
    pub has_victim: bool,
    /// Whether the dummies begin wet.
    pub is_soaked: bool,
    /// Each action, with the ticks for which it is held.
    moves: Vec<(Action, Range<u32>)>,
}

impl Routine {
    pub fn of(when: When) -> Self {
        use Action::*;
        let doing = |moves: &[(Action, Range<u32>)]| Self { moves: moves.to_vec(), ..Self::default() };
        let casting = |spell| Self {
            gifts: vec![Gift::Spell(spell, Rank(0))],
            ..doing(&[(Switch, 0..1), (Right, 2..3), (Attack, TAP)])
        };
        match when {
            When::Dash => doing(&[(Right, CUE - 4..CUE + 2), (Skill1, TAP)]),
            When::Switch => Self { gifts: vec![Gift::Onimaru], ..doing(&[(Switch, TAP)]) },
            When::Kill | When::Cut => Self { has_victim: true, ..doing(&[(Right, 2..3), (Attack, TAP)]) },
            When::Hurt => Self { line_of_fire: Some(0.0), ..Self::default() },
            When::Cast => casting(Spell::Blast),
            When::Parry => Self {
                gifts: vec![Gift::Upgrade(Upgrade::Reflect1), Gift::L(L_MAX)],
                line_of_fire: Some(0.0),
                ..doing(&[(Reflect, 4..6)])
            },
            When::Charge => doing(&[(Attack, 4..84)]),
            When::React => Self { is_soaked: true, ..casting(Spell::Bolt) },
            When::Block => Self {
                gifts: vec![Gift::Onimaru],
                line_of_fire: Some(0.0),
                ..doing(&[(Switch, 0..1), (Right, 2..3), (Skill1, 6..80)])
            },
            When::Graze => Self { line_of_fire: Some(15.0), ..Self::default() },
            When::Leap => {
                Self { gifts: vec![Gift::DashItem], ..doing(&[(Right, CUE - 4..CUE), (Confirm, TAP)]) }
            }
            When::Still => Self::default(),
            When::Stride => doing(&[(Right, 0..36), (Left, 36..84), (Right, 84..110)]),
        }
    }

    pub fn input(&self, tick: u32) -> Input {
        Input::holding(self.moves.iter().filter(|(_, held)| held.contains(&tick)).map(|&(action, _)| action))
    }
}
