//! The field as the player in one seat sees it.

use crate::field::{Crowd, Field, Hero, HeroId, Stage};
use crate::level::Level;
use crate::rules::Build;

pub struct Sight<'a> {
    /// The hero whom the bot plays.
    pub hero: &'a Hero,
    pub build: &'a Build,
    pub level: &'a Level,
    pub stage: &'a Stage,
    pub crowd: &'a Crowd,
    pub field: &'a Field,
}

impl<'a> Sight<'a> {
    /// There is no sight from a seat that has no hero.
    pub fn from_seat(seat: HeroId, field: &'a Field) -> Option<Self> {
        let Field { party, stage, crowd, .. } = field;
        Some(Self {
            hero: party.heroes.get(seat)?,
            build: &party.build,
            level: field.level(),
            stage,
            crowd,
            field,
        })
    }
}
