//! Playtests: a bot plays over several seeds, and each fight is measured. Nothing here is saved or recorded.

mod curve;
mod death_map;
mod figures;
mod ledger;
mod place;
mod plan;
mod poster;
mod report;
mod run_report;
mod runs;
mod text;
mod watchdog;

pub use curve::draw_curve;
pub use death_map::draw_deaths;
pub use plan::TestPlan;
pub use report::PlaytestReport;
pub use run_report::RunsReport;
