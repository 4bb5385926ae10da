//! A ten-second GIF against ffmpeg's of the same frames. The game's time includes drawing them, and ffmpeg's does not.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use glyphbound::assets::Content;
use glyphbound::game::{Opening, Start};
use glyphbound::input::Input;
use glyphbound::platform::native::write_gif;
use glyphbound::runner::{Clip, Footage, ProfileStore, Runner, Seat, Show};
use tempfile::{NamedTempFile, TempDir};

use crate::measure::{against_limit, report, time};

/// Each encoder counts at its quickest of this many runs.
const RUNS: usize = 3;

pub fn run() {
    let forest = || Opening::Level("forest".into());
    for (name, opening, ticks) in [
        ("scrolling", forest(), 9000),
        ("a boss's arena", Opening::Rematch, 900),
        ("a still talk", forest(), 1500),
    ] {
        compare(name, &clip(opening, ticks));
    }
}

/// The last ten seconds of the bot's play.
fn clip(opening: Opening, ticks: u32) -> Clip {
    let (start, bot) = (Start { opening, ..Start::default() }, Seat::Bot(Box::default()));
    let mut runner =
        Runner::new(Content::built_in(), &start, bot, ProfileStore::default()).expect("it starts");
    let mut show = Show::new(&runner);
    for _ in 0..ticks {
        runner.tick(Input::default());
        show.follow(&runner);
    }
    Clip::of(&runner, &show, Footage::Everything).expect("something was played")
}

fn compare(name: &str, clip: &Clip) {
    let mut gif = Vec::new();
    let ours =
        quickest(|| gif = write_gif(clip.clone(), Vec::new(), |_| Ok(())).expect("memory can be written"));
    report(&format!("A 10 s GIF of {name}, {} KB", gif.len() / 1024), ours);
    let Some((theirs, bytes)) = ffmpeg(clip) else {
        return println!("  ffmpeg is not installed, so there is nothing to compare it with");
    };
    report(&format!("  ffmpeg, {} KB", bytes / 1024), theirs);
    against_limit("  Its time, of ffmpeg's", "%", 50.0, 100.0 * ours.div_duration_f64(theirs));
    against_limit("  Its size, of ffmpeg's", "%", 100.0, 100.0 * gif.len() as f64 / bytes as f64);
}

/// How long ffmpeg takes to make a GIF from a file of the raw frames, and that GIF's bytes.
fn ffmpeg(clip: &Clip) -> Option<(Duration, u64)> {
    Command::new("ffmpeg").arg("-version").output().ok()?;
    let folder = TempDir::new().expect("there is a folder for temporary files");
    let mut frames = NamedTempFile::new_in(&folder).expect("a file can be made there");
    clip.clone().frames().for_each(|(frame, _)| frames.write_all(&frame).expect("the frames can be written"));
    let out = folder.path().join("out.gif");
    let taken = quickest(|| run_ffmpeg(frames.path(), &out));
    Some((taken, fs::metadata(out).expect("ffmpeg wrote a GIF").len()))
}

fn run_ffmpeg(frames: &Path, out: &Path) {
    let mut command = Command::new("ffmpeg");
    // The frames' alpha marks their actors, which is nothing to ffmpeg.
    command
        .args("-v error -y -f rawvideo -pixel_format rgb0 -video_size 640x360 -framerate 30 -i".split(' '));
    command
        .arg(frames)
        .args(["-filter_complex", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"]);
    assert!(command.arg(out).status().is_ok_and(|status| status.success()), "ffmpeg failed");
}

fn quickest(mut work: impl FnMut()) -> Duration {
    (0..RUNS).map(|_| time(&mut work)).min().unwrap_or_default()
}
