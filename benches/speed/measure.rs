//! Timing, and the lines that report it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use glam::IVec2;

const RUNS: usize = 40;

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The time for which `work` has the processor, which leaves out any that the system gives to others.
#[cfg(unix)]
pub fn cpu_time(work: impl FnOnce()) -> Duration {
    let now = || {
        let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: the call only writes to `now`.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
        Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
    };
    let start = now();
    work();
    now() - start
}

/// Windows counts a thread's time in steps of 16 ms, so the wall's clock stands in for it.
#[cfg(not(unix))]
pub use time as cpu_time;

/// The processor's name, where the system gives it as Linux does.
pub fn processor() -> Option<String> {
    let facts = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let fact = |wanted: &str| {
        let mut pairs = facts.lines().filter_map(|line| line.split_once(':'));
        pairs.find(|(name, _)| name.trim() == wanted).map(|(_, value)| value.trim())
    };
    // A virtual machine gives a vague name, and then the two numbers tell the generation.
    Some(format!("{} (family {}, model {})", fact("model name")?, fact("cpu family")?, fact("model")?))
}

/// The quickest of 40 runs, which is the one that the rest of the machine disturbed least.
pub fn best(mut work: impl FnMut()) -> Duration {
    (0..RUNS).map(|_| time(&mut work)).min().unwrap_or_default()
}

/// The time that is not exceeded by `share` in a hundred of some sorted times.
pub fn percentile(sorted: &[Duration], share: usize) -> Duration {
    sorted[(sorted.len() - 1) * share / 100]
}

/// The bytes in a picture of `size` pixels.
pub fn bytes(size: IVec2) -> usize {
    size.element_product() as usize * 4
}

/// How long it takes to copy `bytes`, at best.
pub fn memcpy(bytes: usize) -> Duration {
    let (source, mut output) = (vec![0x5a_u8; bytes], vec![0xa5; bytes]);
    best(|| black_box(&mut output).copy_from_slice(black_box(&source)))
}

/// Reports how long `draw` takes to fill `bytes`, as a multiple of copying as many.
pub fn against_memcpy(name: &str, target: Option<f64>, bytes: usize, mut draw: impl FnMut(&mut [u8])) {
    let (copy, mut output) = (memcpy(bytes), vec![0xa5; bytes]);
    against_copy(name, target, best(|| draw(black_box(&mut output))), copy);
}

/// Reports a time as a multiple of the time of a copy.
pub fn against_copy(name: &str, target: Option<f64>, taken: Duration, copy: Duration) {
    let ratio = taken.div_duration_f64(copy);
    let verdict = target.map(|target| verdict(ratio <= target, &format!("{target}x"))).unwrap_or_default();
    println!("{name:<48} {:>9.3} ms {ratio:>7.2}x memcpy {verdict}", millis(taken));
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
