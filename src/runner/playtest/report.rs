//! The runs of a playtest, put together. It is written as JSON just as it stands here.

use glam::Vec2;
use serde::Serialize;

use super::figures::Figures;
use super::ledger::{Death, FightRecord};
use super::place::Whereabouts;
use super::plan::{SeedRun, TestPlan};
use super::watchdog::Ending;
use crate::bot::Persona;
use crate::rules::{Difficulty, Form, Players};

#[derive(Serialize)]
pub struct PlaytestReport {
    pub(super) bot: Persona,
    pub(super) players: Players,
    pub(super) only: Option<Form>,
    pub(super) guide: Option<Persona>,
    pub(super) difficulty: Difficulty,
    pub(super) seeds: Vec<SeedReport>,
    /// The areas in the order in which they were met.
    pub areas: Vec<AreaReport>,
    /// The mean of the seeds.
    pub(super) run: Figures,
}

#[derive(Serialize)]
pub struct SeedReport {
    pub seed: u64,
    pub ending: Ending,
    pub last_place: Whereabouts,
    pub last_pos: Vec2,
    pub level: u16,
    #[serde(flatten)]
    pub total: Figures,
}

#[derive(Serialize)]
pub struct AreaReport {
    pub name: String,
    /// How many seeds got here.
    pub reached: usize,
    /// The mean of those seeds, in fights and out of them.
    #[serde(flatten)]
    pub mean: Figures,
    /// The mean of the health lost in each of its fights.
    pub health_lost_a_fight: f64,
    pub fights: Vec<FightReport>,
    /// Every death of every seed.
    pub death_places: Vec<Death>,
}

#[derive(Serialize)]
pub struct FightReport {
    #[serde(flatten)]
    pub place: Whereabouts,
    pub is_boss: bool,
    /// How many seeds got here, and how many won in the end.
    pub reached: usize,
    pub won: usize,
    /// The mean of the seeds that got here, each with all its tries.
    #[serde(flatten)]
    pub mean: Figures,
}

impl PlaytestReport {
    pub fn new(plan: &TestPlan, runs: &[SeedRun]) -> Self {
        let seeds: Vec<_> = runs.iter().map(SeedReport::new).collect();
        let names = distinct(runs.iter().flat_map(|run| &run.ledger.areas).map(|(name, _)| name));
        Self {
            bot: plan.bot,
            players: plan.start.party_size(),
            only: plan.only,
            guide: plan.guide,
            difficulty: runs.first().map(|run| run.difficulty).unwrap_or_default(),
            run: Figures::mean(seeds.iter().map(|seed| &seed.total), seeds.len()),
            areas: names.into_iter().map(|name| AreaReport::new(name, runs)).collect(),
            seeds,
        }
    }

    /// Who played, and on which seeds.
    pub(super) fn heading(&self) -> String {
        let seeds = match &self.seeds[..] {
            [first, .., last] => format!("seeds {} to {}", first.seed, last.seed),
            [only] => format!("seed {}", only.seed),
            [] => "no seed".into(),
        };
        let only = self.only.map_or(String::new(), |form| format!(" held to {form}"));
        let guide = self.guide.map_or(String::new(), |guide| format!(" with the {guide} bot's hero"));
        format!("{}{only}{guide}, on {}, {seeds}", who(self.bot, self.players), self.difficulty)
    }
}

impl SeedReport {
    fn new(run: &SeedRun) -> Self {
        let (last_place, last_pos) = run.last_place.clone();
        let total = Figures::mean(run.ledger.areas.iter().map(|(_, figures)| figures), 1);
        Self { seed: run.seed, ending: run.ending, last_place, last_pos, level: run.level, total }
    }
}

impl AreaReport {
    fn new(name: &str, runs: &[SeedRun]) -> Self {
        let ledgers = || runs.iter().map(|run| &run.ledger);
        let visits: Vec<_> =
            ledgers().flat_map(|ledger| &ledger.areas).filter(|(area, _)| area == name).collect();
        let records: Vec<_> =
            ledgers().flat_map(|ledger| &ledger.fights).filter(|fight| fight.place.area == name).collect();
        let places = distinct(records.iter().map(|record| &record.place));
        let fights: Vec<_> = places.into_iter().map(|place| FightReport::new(place, &records)).collect();
        let deaths = ledgers().flat_map(|ledger| &ledger.deaths).filter(|death| death.place.area == name);
        Self {
            name: name.into(),
            reached: visits.len(),
            mean: Figures::mean(visits.iter().map(|(_, figures)| figures), visits.len()),
            health_lost_a_fight: Figures::mean(fights.iter().map(|fight| &fight.mean), fights.len())
                .health_lost,
            fights,
            death_places: deaths.cloned().collect(),
        }
    }
}

impl FightReport {
    fn new(place: &Whereabouts, all: &[&FightRecord]) -> Self {
        let records: Vec<_> = all.iter().filter(|record| record.place == *place).collect();
        Self {
            place: place.clone(),
            is_boss: records.iter().any(|record| record.is_boss),
            reached: records.len(),
            won: records.iter().filter(|record| record.is_won).count(),
            mean: Figures::mean(records.iter().map(|record| &record.figures), records.len()),
        }
    }
}

/// Who played, as the subject of a sentence.
pub(super) fn who(bot: Persona, players: Players) -> String {
    match players {
        Players::One => format!("The {bot} bot"),
        Players::Two => format!("Two {bot} bots"),
    }
}

/// Each item once, in the order in which they first come.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
