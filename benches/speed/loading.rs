//! Starting the game, entering an area, and reloading a file that an artist has saved.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use glyphbound::assets::{Content, Job, Loader, Source};
use glyphbound::console::Console;
use glyphbound::platform::native::Disk;
use glyphbound::view::scenery::SceneryView;

use crate::measure::{against_clock, best, report, time};

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let launch = best(|| glyphbound("screenshot", &folder.path().join("frame.png")));
    against_clock("Launch to a first frame, saved as a PNG", Duration::from_millis(200), launch);
    let (unprepared, prepared) = area_switch();
    against_clock("Area switch, the slowest", Duration::from_millis(16), prepared);
    report("  the first time, if not decoded ahead", unprepared);

    let loading = || Loader::new(Arc::new(Disk), Source::default()).load_in_steps();
    report("The longest step of loading", longest_step(loading));
    report("The longest step of decoding ahead", longest_step(|| Content::built_in().prepare()));

    glyphbound("export", folder.path());
    let mut loader = Loader::new(Arc::new(Disk), Source { folder: Some(folder.path().into()), map: None });
    for file in ["charset/player/fang.png", "charset/level/dungeon/walls.png", "levels/dungeon.tmx"] {
        let path = folder.path().join(file);
        let mut bytes = fs::read(&path).expect("the file was exported");
        let reload = best(|| {
            // Both formats allow this at their end, and it makes the file a changed one.
            bytes.push(b'\n');
            fs::write(&path, &bytes).expect("the folder is writable");
            let (content, _) = loader.load().expect("the exported files load");
            content.prepare().finish();
        });
        against_clock(&format!("Reload of {file}"), Duration::from_millis(300), reload);
    }
}

/// Each step counts at its quickest in three runs of the job.
fn longest_step<T>(start: impl Fn() -> Job<'static, T>) -> Duration {
    let run = || {
        let (mut job, mut times) = (Some(start()), Vec::new());
        while job.is_some() {
            times.push(time(|| job = job.take().map(Job::step).and_then(ControlFlow::continue_value)));
        }
        times
    };
    let (first, second, third) = (run(), run(), run());
    first.into_iter().zip(second).zip(third).map(|((a, b), c)| a.min(b).min(c)).max().unwrap_or_default()
}

fn glyphbound(command: &str, path: &Path) {
    let output = Command::new(env!("CARGO_BIN_EXE_glyphbound")).arg(command).arg(path).output();
    assert!(output.is_ok_and(|output| output.status.success()), "`glyphbound {command}` failed");
}

/// Putting an area's scenery on the board and drawing the first frame of it: before it is decoded, and after,
/// as it is in the window.
fn area_switch() -> (Duration, Duration) {
    let content = Content::built_in();
    let mut console = Console::new();
    let mut frame = console.picture();
    let mut enter = |area: &str| {
        SceneryView::default().show(
            &content,
            content.world.level(area).expect("it is one of the levels"),
            0,
            &mut console,
        );
        console.render(&mut frame);
    };
    let areas = || content.world.levels.iter().map(|level| &level.name);
    let first = areas().map(|area| time(|| enter(area))).max().unwrap_or_default();
    (first, areas().map(|area| best(|| enter(area))).max().unwrap_or_default())
}
