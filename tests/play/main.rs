//! Played tests: each builds a small scene, gives it inputs, and looks at what a player would see.

mod game;
mod looks;

use std::sync::LazyLock;

use glyphbound::assets::{Content, Source};

/// The shipped pages, maps and texts, loaded once for all the tests.
static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(Source::default()).unwrap().0);
