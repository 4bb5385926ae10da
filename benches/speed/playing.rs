//! The simulation: a frame over the bot's whole campaign, a step under a great load, and memory.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2};
use glyphbound::assets::Content;
use glyphbound::bot::Bot;
use glyphbound::console::Console;
use glyphbound::field::{Field, FieldAssists, Memory, Shot, ShotSide};
use glyphbound::game::{Game, Start};
use glyphbound::level::{CELL, GroundMap, Level, Object, ObjectId, Rect};
use glyphbound::rules::{EnemyKind, Percent, Roster};
use glyphbound::view::{Hud, View};

use crate::measure::{against_clock, against_limit, best, quickest_steps, report, time};

/// The whole board, in cells.
const BOARD: IVec2 = IVec2::new(500, 250);
/// A tenth of its area.
const TENTH: IVec2 = IVec2::new(158, 79);
pub const WALKERS: [EnemyKind; 4] =
    [EnemyKind::Rambler, EnemyKind::Charger, EnemyKind::Blot, EnemyKind::Bulwark];
/// The campaign plays the same each time, so each frame counts at its quickest of this many.
const PLAYS: usize = 2;

pub fn campaign() {
    let mut frames = quickest_steps(PLAYS, campaign_frames);
    frames.sort();
    let percentile = |frames: &[Frame], share: usize| frames[(frames.len() - 1) * share / 100].taken;
    let target = Duration::from_millis(1);
    against_clock("Step and draw in the campaign, 99th percentile", target, percentile(&frames, 99));
    report("  median", percentile(&frames, 50));
    report("  slowest", percentile(&frames, 100));
    for scene in BTreeSet::from_iter(frames.iter().map(|frame| &frame.scene)) {
        let own: Vec<_> = frames.iter().filter(|frame| frame.scene == *scene).cloned().collect();
        report(&format!("  99th percentile of {} {scene} frames", own.len()), percentile(&own, 99));
    }
}

pub fn crowd() {
    let (full, tenth) = (loaded_step(BOARD, 2000, 10_000), loaded_step(TENTH, 200, 1000));
    against_clock("A step with 2,000 enemies and 10,000 bullets", Duration::from_millis(2), full);
    against_limit("The same, over a tenth of that load", "times", 13.0, full.div_duration_f64(tenth));
}

pub fn memory() {
    if let Some(megabytes) = campaign_memory() {
        against_limit("Peak memory of a headless campaign", "MB", 64.0, megabytes);
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Frame {
    taken: Duration,
    scene: String,
}

/// How long each tick of the bot's campaign takes to step, lay out and rasterise. Nothing is decoded beforehand.
fn campaign_frames() -> Vec<Frame> {
    let content = Content::built_in();
    let mut game = Game::new(content.world.clone(), &Start::default()).expect("the campaign starts");
    let (mut bot, mut view, mut console, hud) = (Bot::default(), View::new(), Console::new(), Hud::default());
    let (mut picture, mut frames) = (console.picture(), Vec::new());
    while !game.is_over() {
        let input = bot.input(&game, &content.story);
        let taken = time(|| {
            game.step(&[input]);
            view.observe(&game, &content);
            view.draw(&game, &content, &hud, &mut console);
            console.render(&mut picture);
        });
        frames.push(Frame { taken, scene: format!("{:?}", game.scene()).to_lowercase() });
    }
    frames
}

/// One step of a field with walking enemies and slow bullets spread evenly over it.
fn loaded_step(cells: IVec2, enemies: u32, bullets: u32) -> Duration {
    // Steps of an irrational fraction of each side spread points evenly, with no pattern.
    let spot = |n: u32| (Vec2::new(0.754_877_7, 0.569_840_3) * n as f32).fract() * cells.as_vec2() * CELL;
    let object = |n| Object {
        id: ObjectId(n),
        class: WALKERS[n as usize % WALKERS.len()].to_string(),
        rect: Rect::around(spot(n), 0.0),
        properties: [("awake".into(), "true".into())].into(),
        ..Object::default()
    };
    let (level, _) =
        Level::new("load", GroundMap::new(IVec2::ZERO, cells), &Vec::from_iter((0..enemies).map(object)));
    let mut field =
        Field::new(Arc::new(level), Roster::default(), Default::default(), &Memory::default(), None, 0);
    let assists = FieldAssists { damage_taken: Percent(0), auto_fire: true };
    let (firer, _) = field.crowd.iter().next().expect("there are enemies");
    let mut fired = 0;
    let mut step = |field: &mut Field| {
        while field.shots.len() < bullets as usize {
            fired += 1;
            let bullet = EnemyKind::Turret.species().bullet(2.0);
            field.shots.push(Shot::new(
                bullet,
                spot(fired),
                Vec2::from_angle(fired as f32),
                ShotSide::Foe(firer),
            ));
        }
        let before = field.world_time;
        field.step([], assists);
        field.world_time > before
    };
    (0..60).for_each(|_| _ = step(&mut field));
    // A tick of hit-stop moves nothing, so it does not count as the step that is measured.
    best(|| while !step(&mut field) {})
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
