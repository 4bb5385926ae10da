//! The bot's whole campaign, replayed as the window would play it: its frames, and its snapshots.

use std::collections::{BTreeSet, VecDeque};
use std::process::Command;
use std::thread;
use std::time::Duration;

use glyphbound::assets::Content;
use glyphbound::console::{RetainedFrame, VIEWPORT};
use glyphbound::game::{Opening, SaveSlots, Start};
use glyphbound::input::Input;
use glyphbound::platform::native::{DecodeAhead, Disk};
use glyphbound::runner::{Playback, ProfileStore, Runner, Seat, Show};
use glyphbound::store::replay;

use crate::measure::{against_clock, against_copy, bytes, cpu_time, memcpy, percentile, report, time};

const TICK: Duration = Duration::from_micros(1_000_000 / 60);
/// The first frames come at the window's pace, so that decoding ahead has the start on them that it really has.
/// The rest come as fast as they can.
const PACED_FRAMES: usize = 180;
/// A quick player begins the campaign one second after the title shows.
const TITLE_FRAMES: u64 = 60;
/// The timeline takes a snapshot this many ticks apart, and keeps this many.
const SNAPSHOT_EVERY: u64 = 20;
const SNAPSHOTS_KEPT: usize = 30;

struct Frame {
    taken: Duration,
    tick: u64,
    scene: String,
}

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let recording = folder.path().join("campaign.txt");
    let mut command = Command::new(env!("CARGO_BIN_EXE_glyphbound"));
    let played = command.args(["simulate", "--bot", "--record"]).arg(&recording).output();
    assert!(played.is_ok_and(|output| output.status.success()), "the bot's campaign was not recorded");
    let replay = || {
        let replay = replay::read(&Disk, &recording).expect("the recording is whole");
        let start = replay.start.clone();
        Runner::new(Content::built_in(), &start, Seat::Replay(Playback::new(replay)), ProfileStore::default())
            .expect("the campaign starts")
    };
    play(replay());
    let mut snapshots = snapshots(replay());
    snapshots.sort();
    against_clock(
        "A snapshot on the largest map, median",
        Duration::from_micros(20),
        percentile(&snapshots, 50),
    );
    report("  99th percentile", percentile(&snapshots, 99));
}

fn report_frames(mut frames: Vec<Frame>) {
    frames.sort_by_key(|frame| frame.taken);
    let times = |scene: Option<&String>| -> Vec<_> {
        let wanted = frames.iter().filter(|frame| scene.is_none_or(|scene| *scene == frame.scene));
        wanted.map(|frame| frame.taken).collect()
    };
    let all = times(None);
    against_copy("A whole campaign frame, median", Some(2.5), percentile(&all, 50), memcpy(bytes(VIEWPORT)));
    against_clock("  99th percentile", Duration::from_millis(1), percentile(&all, 99));
    against_clock("  the slowest", Duration::from_millis(4), percentile(&all, 100));
    for frame in frames.iter().rev().take(3) {
        report(&format!("    tick {}, {}", frame.tick, frame.scene), frame.taken);
    }
    for scene in BTreeSet::from_iter(frames.iter().map(|frame| &frame.scene)) {
        let own = times(Some(scene));
        report(&format!("  median of {} {scene} frames", own.len()), percentile(&own, 50));
        report("    99th percentile", percentile(&own, 99));
    }
}

/// One play from launch, as the window makes it: decoding ahead starts, the title shows, and the campaign is begun.
fn play(campaign: Runner) {
    let content = campaign.content().clone();
    let start = Start { opening: Opening::Title(SaveSlots::default()), ..Start::default() };
    let title = Runner::new(content.clone(), &start, Seat::Player, ProfileStore::default());
    let _decoding = DecodeAhead::start(&content);
    let title = frames(title.expect("the title opens"), TITLE_FRAMES);
    report("The first frame after launch, nothing decoded", title[0].taken);
    report(
        "  the slowest of the title's next",
        title[1..].iter().map(|frame| frame.taken).max().unwrap_or_default(),
    );
    report_frames(frames(campaign, u64::MAX));
}

/// The thread's own time for each tick, up to `most`: the runner's step, the view's layout and the rasteriser.
fn frames(mut runner: Runner, most: u64) -> Vec<Frame> {
    let (mut show, mut frames) = (Show::new(&runner), Vec::new());
    let mut picture = RetainedFrame::default();
    while !runner.replay_is_finished() && runner.ticks() < most {
        let taken = cpu_time(|| {
            runner.tick(Input::default());
            show.follow(&runner);
            picture.update(show.draw(&runner).console());
        });
        let scene = format!("{:?}", runner.game().scene()).to_lowercase();
        frames.push(Frame { taken, tick: runner.ticks(), scene });
        if frames.len() < PACED_FRAMES {
            thread::sleep(TICK.saturating_sub(taken));
        }
    }
    frames
}

/// How long each snapshot takes while play is on the map with the most cells.
fn snapshots(mut runner: Runner) -> Vec<Duration> {
    let levels = &runner.content().world.levels;
    let largest = levels.iter().max_by_key(|level| level.ground.size().element_product());
    let largest = largest.expect("the campaign has maps").name.clone();
    let (mut kept, mut times) = (VecDeque::with_capacity(SNAPSHOTS_KEPT + 1), Vec::new());
    while !runner.replay_is_finished() {
        runner.tick(Input::default());
        let game = runner.game();
        let is_there = game.play().is_some_and(|play| play.field.level().name == largest);
        if is_there && game.tick() % SNAPSHOT_EVERY == SNAPSHOT_EVERY / 2 {
            times.push(time(|| kept.push_front(game.clone())));
            kept.truncate(SNAPSHOTS_KEPT);
        }
    }
    times
}
