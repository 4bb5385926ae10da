//! Played tests: each builds a small scene, gives it inputs, and looks at what a player would see.

mod game;
mod looks;
