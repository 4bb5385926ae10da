//! The three-tone colours of each kind of power, so that a shot, its trail and its burst agree.

use crate::console::Rgb;
use crate::rules::attack::Look;
use crate::rules::{Element, Form, Spell};
use crate::view::art::palette::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    pub core: Rgb,
    pub bright: Rgb,
    pub deep: Rgb,
}

impl Glow {
    pub const PSI: Self = Self::white_hot(PSI, TEAL);
    pub const ONI: Self = Self { core: BLUSH, bright: VIOLET, deep: PLUM };
    pub const GOLD: Self = Self::white_hot(GOLD, AMBER);
    pub const FIRE: Self = Self { core: GOLD, bright: AMBER, deep: CRIMSON };
    pub const BLOOD: Self = Self::white_hot(EMBER, CRIMSON);
    pub const WATER: Self = Self::white_hot(SKY, RIVER);
    pub const FROST: Self = Self::white_hot(MIST, SKY);
    pub const CURSE: Self = Self { core: LEAF, bright: VIOLET, deep: PLUM };
    pub const DANGER: Self = Self::white_hot(BLUSH, HEX_PINK);

    const fn white_hot(bright: Rgb, deep: Rgb) -> Self {
        Self { core: WHITE, bright, deep }
    }

    pub fn of_form(form: Form) -> Self {
        match form {
            Form::Fang => Self::PSI,
            Form::Onimaru => Self::ONI,
        }
    }

    pub fn of_element(element: Option<Element>) -> Self {
        match element {
            Some(Element::Fire) => Self::FIRE,
            Some(Element::Water) => Self::WATER,
            Some(Element::Frost) => Self::FROST,
            Some(Element::Psi) => Self::PSI,
            Some(Element::Shock) | None => Self::GOLD,
        }
    }

    pub fn of_spell(spell: Spell) -> Self {
        match spell {
            Spell::Blast => Self::ONI,
            Spell::Hex => Self::CURSE,
            Spell::Decoy | Spell::Shield | Spell::Bounce => Self::PSI,
            _ => Self::of_element(spell.element()),
        }
    }

    pub fn of_look(look: Look) -> Self {
        match look {
            Look::Bullet => Self::DANGER,
            Look::Reflected | Look::Rifle | Look::Cannon | Look::Spray => Self::PSI,
            Look::Punch | Look::Comet(_) => Self::GOLD,
            Look::Flay(_) => Self::BLOOD,
            Look::Barrage => Self { core: GOLD, bright: EMBER, deep: VIOLET },
            Look::Spell(spell, _) | Look::Charged(spell, _) => Self::of_spell(spell),
        }
    }
}
