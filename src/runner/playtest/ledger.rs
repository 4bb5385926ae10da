//! The record of one run, kept tick by tick: each fight, each area and each death.

use glam::Vec2;
use serde::Serialize;

use super::figures::Figures;
use super::place::Whereabouts;
use crate::field::{Event, Field};
use crate::game::Play;

/// All of a run's tries at one fight.
#[derive(Clone, Debug)]
pub struct FightRecord {
    pub place: Whereabouts,
    pub is_boss: bool,
    pub is_won: bool,
    pub figures: Figures,
}

#[derive(Clone, Debug, Serialize)]
pub struct Death {
    #[serde(flatten)]
    pub place: Whereabouts,
    /// Where the last hero fell, in pixels from the map's top left corner.
    pub pos: Vec2,
}

/// Fights and areas are in the order in which they were met.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub fights: Vec<FightRecord>,
    pub areas: Vec<(String, Figures)>,
    pub deaths: Vec<Death>,
    /// The place in `fights` of the one that was on after the last tick.
    current: Option<usize>,
}

impl Ledger {
    /// Enters the tick that has just been played.
    pub fn enter(&mut self, play: &Play) {
        let (field, events) = (&play.field, play.field_events().unwrap_or_default());
        let area = &field.level().name;
        let index = self.areas.iter().position(|(name, _)| name == area).unwrap_or_else(|| {
            self.areas.push((area.clone(), Figures::default()));
            self.areas.len() - 1
        });
        self.areas[index].1.count(play);

        if let Some(hero) = play.last_to_fall() {
            let pos = field.party.heroes[hero].pos - field.level().bounds().min;
            self.deaths.push(Death { place: Whereabouts::of(field), pos: pos.round() });
        }

        // A fight's last tick counts too, though the fight is over by the end of it.
        let is_on = is_fighting(field);
        let current = self.current.or_else(|| is_on.then(|| self.fight_at(Whereabouts::of(field))));
        self.current = current.filter(|_| is_on);
        if let Some(fight) = current.map(|index| &mut self.fights[index])
            && play.field_events().is_some()
        {
            fight.figures.count(play);
            fight.is_boss |= field.boss().is_some();
            fight.is_won |= events.iter().any(|event| match event {
                Event::FightWon => true,
                Event::BossDefeated { .. } => !is_on,
                _ => false,
            });
        }
    }

    /// Ends the fight that is on, for when the next tick will be from another game.
    pub fn break_off(&mut self) {
        self.current = None;
    }

    pub fn has_fought_at(&self, place: &Whereabouts) -> bool {
        self.fights.iter().any(|fight| fight.place == *place)
    }

    fn fight_at(&mut self, place: Whereabouts) -> usize {
        self.fights.iter().position(|fight| fight.place == place).unwrap_or_else(|| {
            self.fights.push(FightRecord {
                place,
                is_boss: false,
                is_won: false,
                figures: Figures::default(),
            });
            self.fights.len() - 1
        })
    }
}

/// Whether a living hero is sealed in, or faces a boss.
pub fn is_fighting(field: &Field) -> bool {
    field.party.heroes.any_alive() && (field.stage.fight.is_some() || field.boss().is_some())
}
