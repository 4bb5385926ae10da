//! The simulation: a step under a great load, and memory.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2};
use glyphbound::field::{Credit, Event, Field, FieldAssists, HeroId, Memory, Shot, ShotSide};
use glyphbound::level::{CELL, GroundMap, Level, Object, ObjectId, Rect};
use glyphbound::rules::attack::Look;
use glyphbound::rules::weapons::RIFLE;
use glyphbound::rules::{EnemyKind, Percent, Roster};

use crate::measure::{against_clock, against_limit, cpu_time, percentile};

/// The whole board, in cells.
const BOARD: IVec2 = IVec2::new(500, 250);
/// A tenth of its area.
const TENTH: IVec2 = IVec2::new(158, 79);
pub const WALKERS: [EnemyKind; 4] =
    [EnemyKind::Rambler, EnemyKind::Charger, EnemyKind::Blot, EnemyKind::Bulwark];
/// The steps for which a crowd is left to get moving, and those that are then timed.
const SETTLING_STEPS: usize = 60;
const TIMED_STEPS: usize = 200;

/// What a field is filled with.
#[derive(Clone, Copy)]
struct Load {
    enemies: u32,
    hostile_shots: usize,
    heroes_shots: usize,
}

pub fn crowd() {
    let bullets = Load { enemies: 2000, hostile_shots: 10_000, heroes_shots: 0 };
    report_load("A step with 2,000 enemies and 10,000 bullets", bullets, 13.0);
    let crossfire = Load { hostile_shots: 5000, heroes_shots: 5000, ..bullets };
    report_load("The same, with half of the shots the heroes'", crossfire, 12.0);
}

fn report_load(name: &str, load: Load, most_growth: f64) {
    let tenth = Load {
        enemies: load.enemies / 10,
        hostile_shots: load.hostile_shots / 10,
        heroes_shots: load.heroes_shots / 10,
    };
    let ((full, hits), (tenth, _)) = (loaded_step(BOARD, load), loaded_step(TENTH, tenth));
    against_clock(name, Duration::from_millis(2), full);
    against_limit("  over a tenth of that load", "times", most_growth, full.div_duration_f64(tenth));
    println!("  {hits} of the heroes' shots struck in its last step");
}

pub fn memory() {
    if let Some(megabytes) = campaign_memory() {
        against_limit("Peak memory of a headless campaign", "MB", 64.0, megabytes);
    }
}

/// The median step of a field with walking enemies and shots spread evenly over it, and how many of the heroes'
/// shots strike in one. The enemies are too tough to die, and shots that end are replaced between steps.
fn loaded_step(cells: IVec2, load: Load) -> (Duration, usize) {
    // Steps of an irrational fraction of each side spread points evenly, with no pattern.
    let spot = |n: u32| (Vec2::new(0.754_877_7, 0.569_840_3) * n as f32).fract() * cells.as_vec2() * CELL;
    let object = |n| Object {
        id: ObjectId(n),
        class: WALKERS[n as usize % WALKERS.len()].to_string(),
        rect: Rect::around(spot(n), 0.0),
        properties: [("awake".into(), "true".into()), ("health".into(), "1e9".into())].into(),
        ..Object::default()
    };
    let (level, _) = Level::new(
        "load",
        GroundMap::new(IVec2::ZERO, cells),
        &Vec::from_iter((0..load.enemies).map(object)),
    );
    let mut field =
        Field::new(Arc::new(level), Roster::default(), Default::default(), &Memory::default(), None, 0);
    let assists = FieldAssists { damage_taken: Percent(0), auto_fire: true };
    let (firer, _) = field.crowd.iter().next().expect("there are enemies");
    let credit = Credit { hero: Some(HeroId(0)), reward: None, form: None, worded: false, means: None };
    let volleys = [
        (EnemyKind::Turret.species().bullet(2.0), ShotSide::Foe(firer), load.hostile_shots),
        (RIFLE.shot, ShotSide::Hero(credit), load.heroes_shots),
    ];
    let (mut fired, mut times) = (0, Vec::new());
    while times.len() < SETTLING_STEPS + TIMED_STEPS {
        for (missile, side, wanted) in volleys {
            for _ in field.shots.iter().filter(|shot| shot.side == side).count()..wanted {
                // The numbers come round again before they are too large for `spot` to tell apart.
                fired = (fired + 1) % 20_011;
                field.shots.push(Shot::new(missile, spot(fired), Vec2::from_angle(fired as f32), side));
            }
        }
        let before = field.world_time;
        let taken = cpu_time(|| field.step([], assists));
        // A tick of hit-stop moves nothing, so it does not count.
        times.extend((field.world_time > before).then_some(taken));
    }
    let mut times = times.split_off(SETTLING_STEPS);
    times.sort();
    let is_hit = |event: &&Event| matches!(event, Event::ShotEnded { look: Look::Rifle, .. });
    (percentile(&times, 50), field.events().iter().filter(is_hit).count())
}

/// The most memory that `simulate --bot` holds, where the system says.
fn campaign_memory() -> Option<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glyphbound"));
    let mut child = command.args(["simulate", "--bot"]).stdout(Stdio::null()).spawn().ok()?;
    let mut peak = None;
    while child.try_wait().ok()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    peak.map(|kilobytes| kilobytes / 1024.0)
}
