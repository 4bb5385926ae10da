//! The means by which a hero does damage. Events carry them for reports, and no rule reads them.

use std::fmt;

use crate::rules::words::Then;
use crate::rules::{Power, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Sabre,
    Rifle,
    Cannon,
    Emp,
    EnergyBlast,
    /// Fang's ultimate.
    Storm,
    /// Onimaru's ultimate.
    Barrage,
    /// An enemy's bullet that was sent back.
    ReturnedShot,
    /// The thread between two heroes.
    Thread,
    Spell(Spell),
    Power(Power),
    /// A sentence, by its then.
    Word(Then),
}

impl fmt::Display for Means {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sabre => out.write_str("sabre"),
            Self::Rifle => out.write_str("rifle"),
            Self::Cannon => out.write_str("cannon"),
            Self::Emp => out.write_str("emp"),
            Self::EnergyBlast => out.write_str("energy_blast"),
            Self::Storm => out.write_str("fangs_ultimate"),
            Self::Barrage => out.write_str("onimarus_ultimate"),
            Self::ReturnedShot => out.write_str("returned_shot"),
            Self::Thread => out.write_str("thread"),
            Self::Spell(spell) => spell.fmt(out),
            Self::Power(power) => power.fmt(out),
            Self::Word(then) => write!(out, "word:{then}"),
        }
    }
}
