//! `make bench`: measures the game against its speed targets, in one run. It reports and never fails.

mod drawing;
mod loading;
mod measure;
mod playing;

fn main() {
    drawing::run();
    loading::run();
    playing::run();
}
