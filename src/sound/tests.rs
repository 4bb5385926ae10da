//! Listens to captured samples of the shipped sounds, and feeds the readers good and bad text.

use std::f32::consts::TAU;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::tune::Tune;
use super::*;
use crate::problem::Problem;

const RATE: u32 = 16_000;
/// How loud every tune is with the music at full volume.
const TUNE_LUFS: f32 = -19.0;
const INSTRUMENTS: &str = include_str!("../../levels/tunes/instruments.txt");
const EFFECTS: &str = include_str!("../../levels/tunes/effects.txt");
const TITLE: &str = include_str!("../../levels/tunes/title.tune");
const HELD_A: &str = "tempo 60\ntrack melody tone\n[a]\nchords: Am\nmelody: a4:16\nloop a\n";

fn library(instruments: &str, tune: &str) -> Result<Arc<Library>, Problem> {
    Library::parse(&[("instruments.txt", instruments), ("a.tune", tune)])
        .map(Arc::new)
        .map_err(|mut faults| faults.remove(0))
}

fn playing(library: Arc<Library>, name: &str, rate: u32) -> Mixer {
    let mut mixer = Mixer::new(library, rate);
    mixer.set_tune(name.parse().ok());
    mixer
}

fn held_a(wave: &str, rate: u32) -> Mixer {
    playing(library(&format!("tone {wave}"), HELD_A).unwrap(), "a", rate)
}

/// The left channel of the next `seconds`.
fn capture(mixer: &mut Mixer, seconds: f64, rate: u32) -> Vec<f32> {
    (0..(seconds * f64::from(rate)) as usize).map(|_| mixer.next_frame()[0]).collect()
}

/// Plays only the tracks of a tune that `keep` accepts.
fn solo(tune: &Tune, seconds: f64, keep: impl Fn(&tune::Track) -> bool) -> Vec<f32> {
    let mut alone = tune.clone();
    alone.notes.retain(|note| keep(&tune.tracks[note.track]));
    let library = Library { tunes: [("solo".to_owned(), Arc::new(alone))].into(), ..Library::default() };
    capture(&mut playing(Arc::new(library), "solo", RATE), seconds, RATE)
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// How much of one frequency the samples hold, through a Hann window.
fn strength(samples: &[f32], hertz: f32, rate: u32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let windowed = sample * (1.0 - libm::cosf(TAU * index as f32 / samples.len() as f32));
        let (sine, cosine) = libm::sincosf(TAU * hertz * index as f32 / rate as f32);
        real += windowed * cosine;
        imaginary += windowed * sine;
    }
    libm::hypotf(real, imaginary) / samples.len() as f32
}

/// How far from a MIDI note, in cents, the strongest frequency within a semitone of it lies.
fn cents_off(samples: &[f32], note: i16, rate: u32) -> i16 {
    let at = |cents: i16| {
        strength(samples, 440.0 * libm::exp2f(f32::from((note - 69) * 100 + cents) / 1200.0), rate)
    };
    (-20..=20).map(|step| (step * 5, at(step * 5))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

/// The integrated loudness of ITU-R BS.1770, in LUFS. It has no gates, since no tune rests for long.
fn lufs(channels: &[Vec<f32>; 2]) -> f32 {
    // A second-order filter at `hertz`, with a gain each for what is below, near and above that.
    let filtered = |samples: &[f32], hertz: f32, sharpness: f32, [low, band, high]: [f32; 3]| {
        let turn = libm::tanf(TAU / 2.0 * hertz / RATE as f32);
        let (mut first, mut second) = (0.0, 0.0);
        let step = |&sample: &f32| {
            let above =
                (sample - (turn + 1.0 / sharpness) * first - second) / (1.0 + turn / sharpness + turn * turn);
            let near = turn * above + first;
            let below = turn * near + second;
            (first, second) = (turn * above + near, turn * near + below);
            low * below + band * near / sharpness + high * above
        };
        samples.iter().map(step).collect::<Vec<_>>()
    };
    let power = |samples: &Vec<f32>| {
        let shelved = filtered(samples, 1682.0, 0.707, [1.0, 1.259, 1.585]);
        libm::powf(loudness(&filtered(&shelved, 38.1, 0.5, [0.0, 0.0, 1.0])), 2.0)
    };
    10.0 * libm::log10f(channels.iter().map(power).sum()) - 0.691
}

#[test]
fn the_meter_reads_a_full_tone_in_one_channel_as_the_standard_does() {
    let tone = (0..RATE).map(|frame| libm::sinf(TAU * 997.0 * frame as f32 / RATE as f32)).collect();
    let read = lufs(&[tone, vec![0.0]]);
    assert!((read + 3.01).abs() < 0.1, "{read}");
}

#[test]
fn every_tune_sounds_all_the_way_round_its_loop_of_a_minute_at_one_loudness_without_clipping() {
    let library = Arc::new(Library::shipped());
    for (name, tune) in &library.tunes {
        assert!(f64::from(tune.steps - tune.loop_step) * tune.step_seconds >= 60.0, "{name} is short");
        let frames = (f64::from(tune.steps) * tune.step_seconds + 4.0) * f64::from(RATE);
        let mut mixer = playing(Arc::clone(&library), name, RATE);
        let (left, right) = (0..frames as usize).map(|_| mixer.next_frame()).map(<(f32, f32)>::from).unzip();
        let channels: [Vec<f32>; 2] = [left, right];
        for samples in &channels {
            assert!(peak(samples) < 0.7, "{name} leans on the limiter");
            let mut parts = samples.chunks_exact(2 * RATE as usize);
            assert!(parts.all(|part| loudness(part) > 0.015), "{name} falls silent");
        }
        let heard = lufs(&channels);
        assert!((heard - TUNE_LUFS).abs() < 0.5, "{name} is at {heard:.1} LUFS");
    }
}

#[test]
fn every_tune_has_drums_and_a_melody_and_bass_that_are_in_tune() {
    for (name, tune) in &Library::shipped().tunes {
        assert!(peak(&solo(tune, 30.0, |track| track.is_drum)) > 0.03, "{name} has no drums");
        for row in ["melody", "bass"] {
            let notes = tune.notes.iter().filter(|note| tune.tracks[note.track].name == row);
            let pitches: std::collections::BTreeSet<_> = notes.clone().map(|note| note.pitch).collect();
            assert!(pitches.len() >= 5, "the {row} of {name} hardly moves");
            let notes: Vec<_> =
                notes.filter(|note| note.length >= 3 && note.glide_from.is_none()).take(6).collect();
            let seconds = |step: u32| f64::from(step) * tune.step_seconds;
            let end = |note: &tune::Note| seconds(note.step + u32::from(note.length.min(6)));
            let samples = solo(tune, end(notes[5]), |track| track.name == row);
            for note in notes {
                let frame = |seconds: f64| (seconds * f64::from(RATE)) as usize;
                let heard = &samples[frame(seconds(note.step))..frame(end(note))];
                let off = cents_off(heard, note.pitch, RATE);
                assert!(off.abs() <= 15, "the {row} of {name} is {off} cents off at step {}", note.step);
            }
        }
    }
}

#[test]
fn every_effect_is_heard_does_not_clip_and_ends() {
    let library = Arc::new(Library::shipped());
    for name in library.effect_names() {
        let mut mixer = Mixer::new(Arc::clone(&library), RATE);
        mixer.play_effect(name.parse().unwrap(), 0.0);
        let loudest = peak(&capture(&mut mixer, 5.0, RATE));
        assert!((0.04..0.9).contains(&loudest), "{name} peaks at {loudest}");
        assert!(peak(&capture(&mut mixer, 0.2, RATE)) < 0.001, "{name} does not end");
    }
}

#[test]
fn all_effects_at_once_over_a_tune_do_not_clip() {
    let library = Arc::new(Library::shipped());
    let mut mixer = playing(Arc::clone(&library), "final", RATE);
    for name in library.effect_names() {
        mixer.play_effect(name.parse().unwrap(), -1.0);
        assert!(peak(&capture(&mut mixer, 0.005, RATE)) < 0.99);
    }
}

#[test]
fn every_wave_is_in_tune_at_any_sample_rate() {
    for wave in ["pulse", "pulse duty=0.125", "triangle", "saw", "sine"] {
        for rate in [8000, 44_100, 192_000] {
            assert_eq!(
                cents_off(&capture(&mut held_a(wave, rate), 0.3, rate), 69, rate),
                0,
                "{wave} at {rate}"
            );
        }
    }
}

#[test]
fn harmonics_too_high_for_the_sample_rate_do_not_fold_back() {
    let samples = capture(&mut held_a("saw shift=24", RATE), 0.5, RATE);
    let folded = RATE as f32 - 1760.0 * 8.0;
    assert!(strength(&samples, folded, RATE) < strength(&samples, 1760.0, RATE) / 100.0);
}

#[test]
fn each_volume_silences_its_own_sounds_only() {
    let heard = |tune, effect: &str, music, effects| {
        let mut mixer = playing(Arc::new(Library::shipped()), tune, RATE);
        mixer.set_volumes(Volumes { music, effects });
        effect.parse().into_iter().for_each(|effect| mixer.play_effect(effect, 0.0));
        peak(&capture(&mut mixer, 0.5, RATE)) > 0.001
    };
    assert!(heard("boss", "", 1.0, 0.0) && heard("", "hurt", 0.0, 1.0));
    assert!(!heard("boss", "", 0.0, 1.0) && !heard("", "hurt", 1.0, 0.0));
}

#[test]
fn an_effect_is_panned_plays_once_a_tick_and_can_be_stopped() {
    let library = Arc::new(Library::parse(&[("effects.txt", "hum sine hold=2")]).unwrap());
    let mut mixer = Mixer::new(library, RATE);
    (0..20).for_each(|_| mixer.play_effect("hum".parse().unwrap(), -1.0));
    assert!((0.3..0.4).contains(&peak(&capture(&mut mixer, 0.1, RATE))));
    assert!((0..100).all(|_| mixer.next_frame()[1].abs() < 1e-6));
    mixer.stop_effect("hum".parse().unwrap());
    assert!(peak(&capture(&mut mixer, 0.2, RATE)[1600..]) < 0.001);
}

#[test]
fn an_edited_tune_cross_fades_in_at_the_same_place() {
    let mut mixer = held_a("sine", RATE);
    let full = strength(&capture(&mut mixer, 1.9, RATE)[RATE as usize..], 440.0, RATE);
    mixer.set_library(library("tone sine", &HELD_A.replace("a4:16", "c4:8 a5:8")).unwrap());
    let during = capture(&mut mixer, 0.5, RATE);
    assert!(strength(&during, 440.0, RATE) > full / 4.0 && strength(&during, 880.0, RATE) > full / 4.0);
    let after = &capture(&mut mixer, 1.2, RATE)[RATE as usize..];
    assert!(strength(after, 440.0, RATE) < full / 100.0 && strength(after, 880.0, RATE) > full * 0.95);
}

#[test]
fn degrees_follow_the_chords_and_parts_inherit_and_change_key() {
    let text = "track x tone root=c3\n[a]\nchords: C,Dm\nx: 1:4 - 3+5:8\n[b from a]\nx: r:8 f#4\nloop a b+2";
    let library = library("tone sine", text).unwrap();
    let notes: Vec<_> =
        library.tunes["a"].notes.iter().map(|note| (note.step, note.length, note.pitch)).collect();
    assert_eq!(notes, [(0, 8, 48), (8, 8, 53), (8, 8, 57), (24, 8, 68)]);
}

#[test]
fn a_byte_order_mark_crlf_blank_lines_and_capitals_change_nothing() {
    let resaved = |text: &str| format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r\n\r\n"));
    let same = library(&resaved(INSTRUMENTS), &resaved(TITLE)).unwrap();
    assert!(same.tunes == library(INSTRUMENTS, TITLE).unwrap().tunes);
}

#[test]
fn a_fault_names_its_file_line_and_cause() {
    for (good, bad, message) in [
        ("60", "nan", "a.tune:1: tempo must be a number from 30 to 400"),
        ("tone", "oboe", "a.tune:2: there is no instrument `oboe`"),
        ("Am", "Hm", "a.tune:4: `hm` is not a chord"),
        ("a4:16", "a4:15", "a.tune:5: bar 1 of this line has 15 steps, not 16"),
        ("a4:16", "a:16", "a.tune:5: `a` is not a note"),
        ("a4:16", &"a4:16 |".repeat(33), "a.tune:5: the limit is 32 bars"),
        ("a4:16", "a4:16 | %", "a.tune:6: `melody` has 2 bars, which do not divide the 1 of part `a`"),
        ("loop a", "loop b", "a.tune:6: there is no part `b`"),
        ("loop a", "", "a.tune:6: a tune ends with `loop`"),
    ] {
        let error = library("tone sine", &HELD_A.replace(good, bad)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = library("\ntone sine loud=1", HELD_A).unwrap_err();
    assert_eq!(error.to_string(), "instruments.txt:2: there is no setting `loud`");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn damaged_files_are_refused_or_play_safely(
        file in 0..3_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[-0-9a-gxr:|%+~=#., \n\\[é]{0,3}|1e39|99999"), 1..3),
    ) {
        let mut files = [("a.tune", TITLE), ("instruments.txt", INSTRUMENTS), ("effects.txt", EFFECTS)]
            .map(|(name, text)| (name, text.to_owned()));
        for (place, removed, inserted) in edits {
            let mut letters: Vec<_> = files[file].1.chars().collect();
            let at = place.index(letters.len() - removed);
            letters.splice(at..at + removed, inserted.chars());
            files[file].1 = letters.into_iter().collect();
        }
        match Library::parse(&files) {
            Ok(library) => {
                let mut mixer = playing(Arc::new(library), "a", RATE);
                mixer.play_effect("boss_death".parse().unwrap(), 0.0);
                prop_assert!(peak(&capture(&mut mixer, 0.5, RATE)) < 1.0);
            }
            Err(faults) => for fault in faults {
                prop_assert!(fault.line >= Some(1) && files.iter().any(|(name, _)| *name == fault.file));
            },
        }
    }
}

#[test]
fn a_later_file_replaces_a_whole_effect_and_keeps_the_others() {
    let files = [("a/effects.txt", "hum sine\nhum saw\nhit noise"), ("b/effects.txt", "hum pulse")];
    let library = Library::parse(&files).unwrap();
    assert_eq!(["hum", "hit"].map(|name| library.effects[name].len()), [1, 1]);
}
