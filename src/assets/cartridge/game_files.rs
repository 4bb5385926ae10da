//! What a cartridge holds.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Files by their paths from the top of a game, such as `charset/player/fang.png`.
pub type GameFiles = BTreeMap<PathBuf, Vec<u8>>;
