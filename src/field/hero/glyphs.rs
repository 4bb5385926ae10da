//! The glyphs in play: firing them, and what they do while they last.

use enum_map::EnumMap;
use glam::Vec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Hero;
use crate::field::hit::Credit;
use crate::field::outbox::Outbox;
use crate::field::{Event, Lack};
use crate::input::{Action, Buttons};
use crate::rules::glyphs::{self, LEAST_MOMENTUM, MOMENTUM_TIME, QUICK_PACE};
use crate::rules::{Glyph, Percent, Rank, Ticks};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Glyphs {
    /// For each that is active, its rank and its time left.
    pub active: EnumMap<Glyph, Option<(Rank, Ticks)>>,
    /// Quick's momentum, from 0 to 1.
    pub momentum: f32,
    /// How many more bullets Reflect sends back.
    pub reflections: u8,
}

impl Glyphs {
    /// The action that fires a glyph.
    pub(crate) fn key(glyph: Glyph) -> Action {
        match glyph {
            Glyph::Quick => Action::Quick,
            Glyph::Reflect => Action::Reflect,
            Glyph::Flay => Action::Flay,
            Glyph::Time => Action::Time,
            Glyph::Comet => Action::Comet,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Glyph> {
        self.active.iter().filter_map(|(glyph, active)| active.map(|_| glyph))
    }

    /// The rank of a glyph that is active.
    pub fn rank(&self, glyph: Glyph) -> Option<Rank> {
        self.active[glyph].map(|(rank, _)| rank)
    }

    /// How much of a tick passes for everything but the hero.
    pub(crate) fn world_pace(&self) -> Ticks {
        let quick = self.rank(Glyph::Quick).map_or(Percent::WHOLE, |_| QUICK_PACE);
        let distortion = self.rank(Glyph::Time).map_or(Percent::WHOLE, |rank| glyphs::distortion(rank).pace);
        Ticks(quick.factor() * distortion.factor())
    }

    /// The factor on the hero's walking speed.
    pub(crate) fn haste(&self) -> f32 {
        self.rank(Glyph::Quick).map_or(1.0, |rank| glyphs::quick(rank).speed.factor())
    }

    pub(in crate::field) fn evasion(&self) -> Option<Percent> {
        self.rank(Glyph::Quick).map(|rank| glyphs::quick(rank).evasion)
    }

    /// Hands over the momentum, if there is enough and the hero is `running_into` the enemy.
    pub(in crate::field) fn spend_momentum(&mut self, running_into: bool) -> Option<f32> {
        (running_into && self.momentum >= LEAST_MOMENTUM).then(|| std::mem::take(&mut self.momentum))
    }

    /// Uses one of Reflect's count, if it is up.
    pub(in crate::field) fn spend_reflection(&mut self) -> bool {
        let reflects = self.active[Glyph::Reflect].is_some();
        if reflects {
            self.reflections -= 1;
            self.active[Glyph::Reflect].take_if(|_| self.reflections == 0);
        }
        reflects
    }
}

/// With no `buttons`, no glyph can be fired, but those that are active go on.
pub fn run(hero: &mut Hero, buttons: Option<&mut Buttons>, out: &mut Outbox) {
    for active in hero.glyphs.active.values_mut() {
        active.take_if(|(_, left)| left.run(Ticks::ONE));
    }
    if let Some(buttons) = buttons {
        for glyph in Glyph::iter() {
            if let Some(rank) = hero.loadout.glyphs[glyph].filter(|_| hero.glyphs.rank(glyph).is_none())
                && buttons.take(Glyphs::key(glyph))
            {
                fire(hero, glyph, rank, out);
            }
        }
    }
    let building = hero.glyphs.rank(Glyph::Quick).is_some() && hero.velocity != Vec2::ZERO;
    hero.glyphs.momentum =
        if building { (hero.glyphs.momentum + Ticks::ONE / MOMENTUM_TIME).min(1.0) } else { 0.0 };
    if let Some(flay) = hero.glyphs.rank(Glyph::Flay).map(glyphs::flay) {
        for _ in 0..flay.shots_a_tick {
            let direction = out.dice.direction();
            out.fire(flay.shot, hero.pos, direction, Credit::Hero(hero.form()));
        }
    }
}

fn fire(hero: &mut Hero, glyph: Glyph, rank: Rank, out: &mut Outbox) {
    if !hero.character.vitals.spend_l(glyph.cost(&hero.loadout)) {
        return out.emit(Event::Refused(Lack::L(glyph)));
    }
    hero.glyphs.active[glyph] = Some((rank, glyph.time(rank)));
    match glyph {
        Glyph::Reflect => hero.glyphs.reflections = glyphs::reflect(rank).count,
        Glyph::Comet => out.fire(glyphs::comet(rank), hero.pos, hero.aim, Credit::Hero(hero.form())),
        Glyph::Quick | Glyph::Flay | Glyph::Time => {}
    }
    out.emit(Event::GlyphFired(glyph));
}
