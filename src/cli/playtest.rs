//! `playtest`: lets a bot play over several seeds, and reports on each fight.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{fs, thread};

use clap::Args;
use glam::UVec2;
use serde::Serialize;

use super::outcome::Outcome;
use super::progress::ProgressBar;
use super::start::{self, RunKind, StartArgs};
use super::{headless, picture};
use crate::assets::Content;
use crate::bot::Persona;
use crate::game::CannotStart;
use crate::problem::Problem;
use crate::rules::Form;
use crate::runner::playtest::{PlaytestReport, RunsReport, TestPlan, draw_curve, draw_deaths};

const MOST_SEEDS: u64 = 1000;
/// The curve is all small text, so it is written this many times as large.
const CURVE_SCALE: u32 = 2;

#[derive(Args)]
#[command(mut_arg("replay", |arg| arg.hide(true)), mut_arg("duel", |arg| arg.hide(true)))]
pub struct PlaytestArgs {
    /// Play this many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=MOST_SEEDS))]
    seeds: u64,
    /// Let this bot play the game, and give --bot one try at each fight with its hero
    #[arg(long, value_name = "WHO", value_parser = start::named::<Persona>(), ignore_case = true)]
    #[arg(conflicts_with_all = ["unwritten", "daily", "code"])]
    guide: Option<Persona>,
    /// Hold --bot to this hero in fights
    #[arg(long, value_name = "HERO", value_parser = start::named::<Form>(), ignore_case = true)]
    only: Option<Form>,
    /// Also write report.json, curve.png and deaths-AREA.png to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

/// What a worker has to say of a seed.
enum WorkerNews<Run> {
    /// It has got this far, from 0 to 1.
    Progress(f32),
    Done(Box<Result<Run, CannotStart>>),
}

impl PlaytestArgs {
    pub fn run(self) -> Outcome {
        if self.start.is_replay_or_duel() {
            let message = "playtest has a bot play maps, so it takes neither --replay nor --duel\n";
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        let (mut runner, _, start) =
            ProgressBar::during("Loading", || self.start.open_with_start(RunKind::Looking, None))?;
        headless::report(&mut runner)?;
        // A folder that cannot be made should not cost the wait.
        if let Some(folder) = &self.out {
            fs::create_dir_all(folder).map_err(|error| Problem::unwritable(folder, error))?;
        }
        let content = runner.content();
        let plan = TestPlan {
            content,
            start,
            bot: self.start.bot.unwrap_or_default(),
            only: self.only,
            guide: self.guide,
        };
        if let Some(terms) = plan.start.opening.run().map(|run| run.code) {
            let runs = play_all(terms.seed(), self.seeds, &|seed, tell| plan.play_run(terms, seed, tell))?;
            let report = RunsReport::new(&plan, terms, runs);
            print(&report)?;
            return self.out.map_or(Ok(()), |folder| write_json(&folder, &report));
        }
        let runs = play_all(plan.start.seed, self.seeds, &|seed, tell| plan.play(seed, tell))?;
        let report = PlaytestReport::new(&plan, &runs);
        print(&report)?;
        self.out.map_or(Ok(()), |folder| write_files(&folder, &report, content))
    }
}

fn print(report: &impl Display) -> Outcome {
    // A reader such as `head` may stop listening once it has enough.
    match write!(io::stdout(), "{report}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Plays one seed, and tells how far it has got now and then.
type Player<'a, Run> = dyn Fn(u64, &mut dyn FnMut(f32)) -> Result<Run, CannotStart> + Sync + 'a;

/// Each thread holds a game, and this many keep a playtest under 256 MB.
const MOST_THREADS: usize = 8;

/// Plays `count` seeds from `first` side by side, and gives their runs in order.
fn play_all<Run: Send>(first: u64, count: u64, play: &Player<Run>) -> Result<Vec<Run>, CannotStart> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS) as u64;
    let (next, (sender, news)) = (&AtomicU64::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, cores.min(count) as usize) {
            scope.spawn(move || work(play, first, next, count, &sender));
        }
        let (bar, mut shares, mut runs) =
            (ProgressBar::new("Playing"), vec![0.0; count as usize], Vec::new());
        for (index, news) in news {
            shares[index] = match news {
                WorkerNews::Progress(share) => share,
                WorkerNews::Done(run) => {
                    runs.push((index, *run));
                    1.0
                }
            };
            bar.show(shares.iter().sum::<f32>() / count as f32, &format!("{} of {count} seeds", runs.len()));
        }
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, run)| run).collect()
    })
}

/// Takes the `next` of `count` seeds and plays it, until none is left.
fn work<Run>(
    play: &Player<Run>,
    first: u64,
    next: &AtomicU64,
    count: u64,
    sender: &Sender<(usize, WorkerNews<Run>)>,
) {
    let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    for index in indices.take_while(|&index| index < count) {
        let tell = |news| _ = sender.send((index as usize, news));
        let run = play(first.wrapping_add(index), &mut |share| tell(WorkerNews::Progress(share)));
        tell(WorkerNews::Done(Box::new(run)));
    }
}

fn write_json(folder: &Path, report: &impl Serialize) -> Outcome {
    let file = folder.join("report.json");
    let json = serde_json::to_string_pretty(report)? + "\n";
    Ok(fs::write(&file, json).map_err(|error| Problem::unwritable(&file, error))?)
}

fn write_files(folder: &Path, report: &PlaytestReport, content: &Content) -> Outcome {
    write_json(folder, report)?;
    let curve = draw_curve(report, content);
    picture::write(&folder.join("curve.png"), &curve, None, UVec2::from(curve.dimensions()) * CURVE_SCALE)?;
    for area in &report.areas {
        if let Some(map) = draw_deaths(report, area, content) {
            picture::write(
                &folder.join(format!("deaths-{}.png", area.name)),
                &map,
                None,
                map.dimensions().into(),
            )?;
        }
    }
    Ok(())
}
