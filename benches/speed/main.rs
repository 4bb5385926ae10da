//! `make bench`: measures the game against its speed targets, in one run. It reports and never fails.

#![expect(
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and edits files to time their reload"
)]

mod campaign;
mod drawing;
mod gifs;
mod loading;
mod measure;
mod playing;
mod tubes;
mod words;

const PARTS: [(&str, fn()); 8] = [
    ("drawing", drawing::run),
    ("tubes", tubes::run),
    ("loading", loading::run),
    ("campaign", campaign::run),
    ("crowd", playing::crowd),
    ("words", words::run),
    ("gifs", gifs::run),
    ("memory", playing::memory),
];

fn main() {
    // Cargo passes `--bench` itself.
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| PARTS.iter().all(|(name, _)| name != word)) {
        return eprintln!(
            "there is no part `{unknown}`: the parts are {}",
            PARTS.map(|part| part.0).join(", ")
        );
    }
    println!("On {}", measure::processor().as_deref().unwrap_or("a processor that does not give its name"));
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
