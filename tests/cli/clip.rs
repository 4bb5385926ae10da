//! `clip`, and the progress bar.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgba, RgbaImage};

use super::*;

/// The hero walks right, and then down.
const WALK: &str = "40 right\n41 down";
const IN_ARENA: &str = "--level arena.tmx --replay walk.txt";

fn home() -> Home {
    let home = Home::new();
    home.write("walk.txt", WALK);
    home
}

/// The frames of the clip, each with its hundredths of a second.
#[track_caller]
fn clip(home: &Home, arguments: &str) -> Vec<(RgbaImage, u32)> {
    let run = home.run(&format!("clip out.gif {arguments}"));
    assert!(run.status == Some(0) && run.out.is_empty() && run.err.is_empty(), "{run:?}");
    let frames = GifDecoder::new(Cursor::new(fs::read(home.path("out.gif")).unwrap())).unwrap().into_frames();
    let timed = |frame: image::Frame| (frame.buffer().clone(), frame.delay().numer_denom_ms().0 / 10);
    frames.map(|frame| timed(frame.unwrap())).collect()
}

#[track_caller]
fn screenshot(home: &Home, arguments: &str) -> RgbaImage {
    assert_eq!(home.run(&format!("screenshot out.png {arguments}")).status, Some(0));
    image::open(home.path("out.png")).unwrap().into_rgba8()
}

/// The most by which a channel differs.
fn error(a: &Rgba<u8>, b: &Rgba<u8>) -> u8 {
    a.0.into_iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

fn mean_error(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    a.pixels().zip(b.pixels()).map(|(a, b)| f64::from(error(a, b))).sum::<f64>() / a.pixels().len() as f64
}

/// Writes a map that is the arena, with this for its ground.
fn paint_ground(home: &Home, map: &str, ground: impl FnMut(u32, u32) -> Rgba<u8>) {
    RgbaImage::from_fn(640, 344, ground).save(home.path(&format!("{map}.png"))).unwrap();
    let layer =
        format!(r#"<imagelayer id="2" name="ground"><image source="{map}.png"/></imagelayer> <objectgroup"#);
    home.write(&format!("{map}.tmx"), ARENA.replace("<objectgroup", &layer));
}

#[test]
fn a_clip_of_few_colours_is_exactly_the_screenshots_of_its_last_seconds() {
    let home = home();
    let frames = clip(&home, &format!("{IN_ARENA} --seconds 0.8"));
    assert_eq!((frames.len(), frames.iter().map(|frame| frame.1).sum()), (24, 80));
    for frame in [0, 10, 23] {
        let ticks = 81 - 2 * (23 - frame);
        assert!(
            frames[frame].0 == screenshot(&home, &format!("{IN_ARENA} --ticks {ticks}")),
            "frame {frame}"
        );
    }
}

#[test]
fn a_clip_is_ten_seconds_unless_more_are_asked_for_or_fewer_were_played() {
    let home = home();
    let frames = |arguments: &str| clip(&home, &format!("{IN_ARENA} --size 32x18 {arguments}")).len();
    assert_eq!(
        [frames("--ticks 800"), frames("--ticks 800 --seconds 12"), frames("--ticks 1")],
        [300, 360, 1]
    );
}

#[test]
fn actors_and_the_status_bar_keep_their_colours_over_a_gradient() {
    let home = home();
    paint_ground(&home, "ramp", |x, y| {
        Rgba([(x * 255 / 639) as u8, (y * 255 / 343) as u8, ((x + y) / 4) as u8, 255])
    });
    let play = "--replay walk.txt --give flame";
    let frames = clip(&home, &format!("--level ramp.tmx {play} --seconds 0.5"));
    for (frame, ticks) in [(0, 53), (14, 81)] {
        let [on_ramp, on_nothing] = ["ramp", "arena"]
            .map(|map| screenshot(&home, &format!("--level {map}.tmx {play} --ticks {ticks}")));
        let mut actors_colours = BTreeSet::new();
        for ((shown, true_colour), bare) in
            frames[frame].0.pixels().zip(on_ramp.pixels()).zip(on_nothing.pixels())
        {
            if true_colour == bare {
                assert_eq!(shown, true_colour);
                actors_colours.insert(bare.0);
            }
        }
        assert!(actors_colours.len() > 15, "{actors_colours:?}");
        assert!(mean_error(&frames[frame].0, &on_ramp) < 8.0);
    }
}

#[test]
fn a_speck_of_scenery_that_is_like_no_other_colour_survives_a_gradient() {
    let home = home();
    let specks = [Rgba([255, 0, 0, 255]), Rgba([255, 200, 0, 255]), Rgba([200, 0, 255, 255])];
    paint_ground(&home, "ramp", |x, y| match specks.get(x.wrapping_sub(300) as usize).filter(|_| y == 200) {
        Some(&speck) => speck,
        None => Rgba([(x % 64) as u8, (y * 255 / 343) as u8, (x * 255 / 639) as u8, 255]),
    });
    let (frame, _) = &clip(&home, "--level ramp.tmx --ticks 60 --seconds 0.1")[0];
    assert!(specks.iter().all(|speck| frame.pixels().any(|pixel| pixel == speck)));
}

#[test]
fn noise_in_every_colour_is_still_a_likeness() {
    let home = home();
    paint_ground(&home, "noise", |x, y| {
        let [red, green, blue, _] = (x + 640 * y).wrapping_mul(0x9e37_79b1).to_be_bytes();
        Rgba([red, green, blue, 255])
    });
    let frames = clip(&home, "--level noise.tmx --ticks 60 --seconds 0.1");
    assert!(mean_error(&frames[2].0, &screenshot(&home, "--level noise.tmx --ticks 60")) < 24.0);
}

#[test]
fn a_clip_takes_a_screenshots_size_and_tube() {
    let home = home();
    for (look, most_error) in [
        ("--scale 2", 0.0),
        ("--size 1400x720", 0.0),
        // Between whole zooms the pixels' edges are blended, which makes more colours than a GIF has.
        ("--size 700x500", 0.02),
        ("--crt=arcade --knob curvature=1 --size 800x450", 3.0),
        ("--crt=amber --scale 1", 2.0),
    ] {
        let frames = clip(&home, &format!("{IN_ARENA} --seconds 0.1 {look}"));
        let error = mean_error(&frames[2].0, &screenshot(&home, &format!("{IN_ARENA} {look}")));
        assert!(error <= most_error, "{look}: {error}");
    }
}

#[test]
fn ambers_first_frame_has_the_afterglow_of_those_before() {
    let home = home();
    let amber = format!("{IN_ARENA} --crt=amber --scale 1");
    let (alone, led_up_to) =
        (clip(&home, &format!("{amber} --seconds 0.03")), clip(&home, &format!("{amber} --seconds 0.4")));
    let worst = alone[0].0.pixels().zip(led_up_to[11].0.pixels()).map(|(a, b)| error(a, b)).max();
    assert!(worst < Some(24), "{worst:?}");
}

#[test]
fn bad_lengths_are_bad_usage() {
    let home = home();
    for (seconds, hint) in
        [("0", "above 0"), ("-1", "above 0"), ("ten", "above 0"), ("nan", "above 0"), ("61", "60")]
    {
        let run = home.run(&format!("clip out.gif {IN_ARENA} --seconds {seconds}"));
        assert!(run.status == Some(2) && run.err.contains("--seconds") && run.err.contains(hint), "{run:?}");
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let home = home();
    let old = ["old.gif", "old.png"];
    old.iter().for_each(|name| home.write(&format!("out/{name}"), "the old one"));
    let full_disk =
        format!(r#"trap '' XFSZ; ulimit -f 1; exec "$G" clip out/old.gif {IN_ARENA} --seconds 0.2"#);
    home.shell(&full_disk).is_refused_with(&["out/old.gif", "could not be written"]);
    home.shell(r#"trap '' XFSZ; ulimit -f 1; exec "$G" screenshot out/old.png --level arena.tmx"#)
        .is_refused_with(&["out/old.png", "could not be written"]);
    home.run("clip out/old.gif --level arena.tmx").is_refused_with(&["nothing was played", "--ticks"]);
    // The bot would play for a day.
    home.run("clip out --level arena.tmx --bot").is_refused_with(&["out", "folder"]);
    home.run("clip none/new.gif --level arena.tmx --bot").is_refused_with(&["none/new.gif"]);
    assert_eq!(home.list("out"), old);
    assert_eq!(old.map(|name| home.read(&format!("out/{name}"))), ["the old one"; 2]);
}

#[test]
#[cfg(target_os = "linux")]
fn long_work_shows_a_bar_on_a_terminal_and_nowhere_else() {
    let home = home();
    // A pipe that nobody reads yet holds the command up, however fast the machine is.
    let held_until = |wait: &str| {
        format!(
            r#"rm -f pipe; mkfifo pipe; ({wait}; cat pipe > /dev/null) & "$G" screenshot pipe --level arena.tmx"#
        )
    };
    assert_eq!(home.shell(&held_until("sleep 1.5")).err, "");
    home.write(
        "slow.sh",
        held_until("for try in $(seq 600); do grep -q Drawing shown && break; sleep 0.1; done"),
    );
    home.shell("script -qec 'sh slow.sh' /dev/null > shown");
    let shown = home.read("shown");
    assert!(shown.contains("\r[") && shown.contains("Drawing") && shown.ends_with(" \r"), "{shown:?}");
}
