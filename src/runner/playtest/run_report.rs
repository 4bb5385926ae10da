//! The runs of a playtest of the Unwritten, put together, as JSON and as plain text.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::figures::minutes_and_seconds;
use super::plan::TestPlan;
use super::report::who;
use super::runs::{MOST_MINUTES_A_ROOM, PlayedRoom, PlayedRun, RunEnding};
use crate::bot::Persona;
use crate::rules::unwritten::numbers::FLOORS;
use crate::rules::unwritten::{Code, Depth, Errata, Pool};
use crate::rules::words::Word;
use crate::rules::{Players, SECOND};

#[derive(Serialize)]
pub struct RunsReport {
    bot: Persona,
    players: Players,
    pool: Pool,
    errata: Errata,
    wins: usize,
    stuck: usize,
    /// The ordinary rooms of each floor, and then its boss.
    stages: Vec<FloorPart>,
    /// For each word of the pool, the share of the wins that ended with it in a sentence.
    word_shares: BTreeMap<String, f32>,
    seeds: Vec<PlayedRun>,
}

#[derive(Serialize)]
struct FloorPart {
    name: String,
    /// How many runs got here, and how many ended here in a death.
    reached: usize,
    deaths: usize,
    /// The means of one room.
    fight_ticks: u32,
    health_lost: f32,
    /// The share of the damage that sentences did.
    word_share: f32,
}

impl RunsReport {
    pub fn new(plan: &TestPlan, terms: Code, seeds: Vec<PlayedRun>) -> Self {
        let ending = |ending| seeds.iter().filter(move |run| run.ending == ending);
        let wins = ending(RunEnding::Won).count();
        let share = |word: Word| {
            let with_it =
                ending(RunEnding::Won).filter(|run| run.sentences.iter().flatten().any(|&its| its == word));
            (word.to_string(), with_it.count() as f32 / wins.max(1) as f32)
        };
        let stages = (0..FLOORS.len() as u32)
            .flat_map(|floor| [false, true].map(|boss| FloorPart::of(floor, boss, &seeds)));
        Self {
            bot: plan.bot,
            players: plan.start.party_size(),
            pool: terms.pool,
            errata: terms.errata,
            wins,
            stuck: ending(RunEnding::Stuck).count(),
            stages: stages.filter(|stage| stage.reached > 0).collect(),
            word_shares: terms.pool.words().map(share).collect(),
            seeds,
        }
    }
}

impl FloorPart {
    fn of(floor: u32, is_boss: bool, runs: &[PlayedRun]) -> Self {
        let is_here = |depth: usize| {
            let depth = Depth(depth as u32);
            depth.floors_behind() == floor && depth.is_boss() == is_boss
        };
        let rooms = runs.iter().flat_map(|run| run.rooms.iter().enumerate());
        let fought: Vec<&PlayedRoom> = rooms
            .filter(|&(depth, room)| is_here(depth) && room.fight_ticks > 0)
            .map(|(_, room)| room)
            .collect();
        let total = |figure: fn(&PlayedRoom) -> f32| fought.iter().map(|&room| figure(room)).sum::<f32>();
        let (count, floor) = (fought.len().max(1), &FLOORS[floor as usize]);
        Self {
            name: format!(
                "{}: {}",
                floor.area,
                if is_boss { floor.boss.to_string() } else { "rooms".into() }
            ),
            reached: runs.iter().filter(|run| (0..run.rooms.len()).any(is_here)).count(),
            deaths: runs
                .iter()
                .filter(|run| run.ending == RunEnding::Died && is_here(run.rooms.len() - 1))
                .count(),
            fight_ticks: (fought.iter().map(|room| u64::from(room.fight_ticks)).sum::<u64>() / count as u64)
                as u32,
            health_lost: total(|room| room.health_lost) / count as f32,
            word_share: total(|room| room.word_damage) / total(|room| room.damage).max(1.0),
        }
    }
}

impl Display for RunsReport {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let errata: String = self.errata.iter().map(|erratum| format!(", {erratum}")).collect();
        let words = self.pool.words().count();
        writeln!(
            out,
            "{} in the Unwritten, with {words} words{errata}, up to the fourth boss.\n",
            who(self.bot, self.players)
        )?;
        writeln!(out, "{:22} Reached  Deaths  A fight's time  Health  By words", "Stage")?;
        for FloorPart { name, reached, deaths, fight_ticks, health_lost, word_share } in &self.stages {
            let (time, words) = (minutes_and_seconds(fight_ticks / SECOND), 100.0 * word_share);
            writeln!(out, "{name:22} {reached:7}  {deaths:6}  {time:>14}  {health_lost:6.0}  {words:7.0}%")?;
        }
        writeln!(out)?;
        self.seeds.iter().try_for_each(|run| writeln!(out, "{run}"))?;
        if self.wins > 0 && words > 0 {
            let mut shares: Vec<_> = self.word_shares.iter().collect();
            shares.sort_by(|a, b| b.1.total_cmp(a.1));
            let shares: Vec<_> =
                shares.iter().map(|(word, share)| format!("{word} {:.0}%", 100.0 * **share)).collect();
            writeln!(out, "\nShare of winning builds: {}", shares.join(", "))?;
        }
        let (wins, all) = (self.wins, self.seeds.len());
        writeln!(out, "\nWon: {wins} of {all} ({}%). Stuck: {}", 100 * wins / all.max(1), self.stuck)
    }
}

impl Display for PlayedRun {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { seed, code, score, level, rooms, .. } = self;
        let place = rooms.last().map_or("", |room| &room.map);
        let ending = match self.ending {
            RunEnding::Won => "won".into(),
            RunEnding::Died => format!("died in room {}, {place}", rooms.len()),
            RunEnding::Stuck => {
                format!("stuck for {MOST_MINUTES_A_ROOM} minutes in room {}, {place}", rooms.len())
            }
        };
        let time = minutes_and_seconds(rooms.iter().map(|room| room.ticks).sum::<u32>() / SECOND);
        write!(out, "Seed {seed} ({code}): {ending} (time {time}, level {level}, score {score})")?;
        self.sentences.iter().filter(|words| !words.is_empty()).try_for_each(|words| {
            write!(out, " {}", words.iter().map(Word::to_string).collect::<Vec<_>>().join("+"))
        })
    }
}
