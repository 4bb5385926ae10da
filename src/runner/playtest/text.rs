//! A report as plain text.

use std::fmt::{self, Display, Formatter};

use super::figures::Figures;
use super::report::{PlaytestReport, SeedReport};
use super::watchdog::{Ending, MOST_DEATHS, MOST_IDLE_MINUTES};
use crate::rules::Form;

/// How many attacks a row names.
const CHIEF_ATTACKS: usize = 3;
const COLUMNS: &str = "   Time  Health  Deaths  Fang  Onimaru  Chief attacks";

impl Display for PlaytestReport {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{}. Each row is the mean of the seeds that got there.\n", self.heading())?;
        if self.guide.is_some() {
            writeln!(
                out,
                "It has one try at each fight, and nothing else counts. Endings and levels are the guide's.\n"
            )?;
        }
        self.write_fights(out)?;
        self.write_areas(out)?;
        writeln!(out, "\nDamage by attack: {}\n", attacks(&self.run, usize::MAX))?;
        self.seeds.iter().try_for_each(|seed| writeln!(out, "{seed}"))?;
        let finished =
            self.seeds.iter().filter(|seed| matches!(seed.ending, Ending::Finished | Ending::Cleared));
        let who = if self.guide.is_some() { " by the guide" } else { "" };
        writeln!(out, "Finished{who}: {} of {}", finished.count(), self.seeds.len())
    }
}

impl PlaytestReport {
    fn write_fights(&self, out: &mut Formatter) -> fmt::Result {
        let fights = self.areas.iter().flat_map(|area| &area.fights).map(|fight| {
            let boss = if fight.is_boss { " (boss)" } else { "" };
            let name = format!("{}: {}{boss}", fight.place.area, fight.place.title);
            (name, format!("{}/{}", fight.won, fight.reached), &fight.mean)
        });
        match fights.collect::<Vec<_>>() {
            rows if rows.is_empty() => writeln!(out, "No sealed fight or boss was met."),
            rows => write_table(out, ["Fight", "Won"], &rows),
        }
    }

    fn write_areas(&self, out: &mut Formatter) -> fmt::Result {
        let areas = self.areas.iter();
        let rows =
            areas.map(|area| (area.name.clone(), format!("{:.0}", area.health_lost_a_fight), &area.mean));
        let rows: Vec<_> = rows.chain([("whole run".into(), String::new(), &self.run)]).collect();
        writeln!(out)?;
        write_table(out, ["Area", "Health a fight"], &rows)
    }
}

impl Display for SeedReport {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { seed, last_place, last_pos, level, total, .. } = self;
        let place = format!("{}: {}", last_place.area, last_place.title);
        let ending = match self.ending {
            Ending::Finished => "finished".into(),
            Ending::Cleared => format!("cleared {}, which has no ending", last_place.area),
            Ending::GaveUp => format!("gave up after {MOST_DEATHS} deaths in {place}"),
            Ending::Stuck => format!(
                "stuck in {place}, at ({}, {}), with nothing new for {MOST_IDLE_MINUTES} minutes",
                last_pos.x, last_pos.y
            ),
        };
        let revivals =
            if total.revivals > 0.0 { format!(", revivals {}", total.revivals) } else { String::new() };
        write!(
            out,
            "Seed {seed}: {ending} (time {}, level {level}, deaths {}{revivals})",
            total.time(),
            total.deaths
        )
    }
}

/// Each row has a name, one figure of its own, and the usual figures. `headings` are those of the first two.
fn write_table(out: &mut Formatter, headings: [&str; 2], rows: &[(String, String, &Figures)]) -> fmt::Result {
    let [name, figure] = headings;
    let names = rows.iter().map(|row| row.0.chars().count()).fold(name.len(), usize::max);
    let digits = rows.iter().map(|row| row.1.len()).fold(figure.len(), usize::max);
    writeln!(out, "{name:names$}  {figure:>digits$} {COLUMNS}")?;
    rows.iter().try_for_each(|(name, figure, figures)| {
        let [fang, onimaru] = [Form::Fang, Form::Onimaru].map(|form| 100.0 * figures.share_of(form));
        writeln!(
            out,
            "{name:names$}  {figure:>digits$} {:>7}  {:6.0}  {:6.1}  {fang:3.0}%  {onimaru:6.0}%  {}",
            figures.time(),
            figures.health_lost,
            figures.deaths,
            attacks(figures, CHIEF_ATTACKS),
        )
    })
}

/// The attacks that did the most damage, with their shares.
fn attacks(figures: &Figures, most: usize) -> String {
    let ranked = figures.damage_by_attack.ranked().into_iter().take(most);
    let named: Vec<_> = ranked.map(|(attack, share)| format!("{attack} {:.0}%", 100.0 * share)).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}
