//! Timing, and the lines that report it.

use std::hint::black_box;
use std::time::{Duration, Instant};

const RUNS: usize = 40;

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The quickest of 40 runs, which is the one that the rest of the machine disturbed least.
pub fn best(mut work: impl FnMut()) -> Duration {
    (0..RUNS).map(|_| time(&mut work)).min().unwrap_or_default()
}

/// Reports how long `draw` takes to fill `bytes`, as a multiple of copying as many.
pub fn against_memcpy(name: &str, target: Option<f64>, bytes: usize, mut draw: impl FnMut(&mut [u8])) {
    let (source, mut output) = (vec![0x5a; bytes], vec![0xa5; bytes]);
    let copy = best(|| black_box(&mut output).copy_from_slice(black_box(&source)));
    let drawn = best(|| draw(black_box(&mut output)));
    let ratio = drawn.as_secs_f64() / copy.as_secs_f64();
    let verdict = target.map(|target| verdict(ratio <= target, &format!("{target}x"))).unwrap_or_default();
    println!("{name:<48} {:>9.3} ms {ratio:>7.2}x memcpy {verdict}", millis(drawn));
}

/// Reports a time that has no target.
pub fn report(name: &str, taken: Duration) {
    println!("{name:<48} {:>9.3} ms", millis(taken));
}

/// Reports a time that should be under `target`.
pub fn against_clock(name: &str, target: Duration, taken: Duration) {
    println!(
        "{name:<48} {:>9.3} ms {:>15} {}",
        millis(taken),
        "",
        verdict(taken < target, &format!("{target:?}"))
    );
}

/// Reports any other figure that should not be over `target`.
pub fn against_limit(name: &str, unit: &str, target: f64, value: f64) {
    println!("{name:<48} {value:>9.1} {unit:<18} {}", verdict(value <= target, &format!("{target} {unit}")));
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn verdict(met: bool, target: &str) -> String {
    format!(" target {target}: {}", if met { "met" } else { "MISSED" })
}

/// Each step at its quickest, over several plays that go the same way.
pub fn quickest_steps<T: Ord>(plays: usize, play: impl Fn() -> Vec<T>) -> Vec<T> {
    let quicker = |a: Vec<T>, b: Vec<T>| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
    (0..plays).map(|_| play()).reduce(quicker).unwrap_or_default()
}
