//! The state of Onimaru's spellcasting.

use enum_map::EnumMap;
use serde::Serialize;

use crate::field::hit::Credit;
use crate::rules::spells::Bubble;
use crate::rules::weapons::HOLD;
use crate::rules::{Build, Health, Rank, Spell, Ticks};

/// The Shield spell while it stands.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct StandingBubble {
    pub spell: Bubble,
    pub rank: Rank,
    pub health: Health,
    /// The credit for what it does to those who strike it.
    pub credit: Credit,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Casting {
    pub cooldowns: EnumMap<Spell, Ticks>,
    pub bubble: Option<StandingBubble>,
    /// The spell whose button is down, and for how long.
    pub held: Option<(Spell, Ticks)>,
    /// The spell just cast, and how much longer its pose lasts.
    pub(in crate::field) flourish: Option<(Spell, Ticks)>,
}

impl Casting {
    pub fn in_use(&self) -> Option<Spell> {
        self.flourish.or(self.held).map(|(spell, _)| spell)
    }

    /// How far the spell that he is holding has charged, from 0 to 1.
    pub(in crate::field) fn charge(&self, build: &Build) -> Option<f32> {
        let (spell, held) = self.held.filter(|&(_, held)| held > HOLD)?;
        Some((held / build.spell_row(spell).charge?.time).min(1.0))
    }
}
