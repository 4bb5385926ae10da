//! A cartridge's limits, and why one may be refused.

use crate::storage::MEGABYTE;

/// The most bytes in all of its files, unpacked.
pub const MOST_BYTES: u64 = 128 * MEGABYTE;
pub const MOST_FILES: usize = 10_000;
/// The most bytes in the cartridge itself, which has a picture and a directory besides its files.
pub const LARGEST_FILE: u64 = MOST_BYTES + 16 * MEGABYTE;
/// The most bytes in a file's name, with its folders.
pub const LONGEST_NAME: usize = 512;

/// Names are a stranger's, so they are quoted with escapes.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("this is not a folder, a cartridge or a zip")]
    Foreign,
    #[error(
        "this picture has no game in it. Chat and photo sites strip the game from a cartridge: \
         ask for it to be sent as a file, or renamed to .zip"
    )]
    Stripped,
    #[error("the cartridge is cut short: download or copy it again")]
    CutShort,
    #[error("the cartridge is damaged ({0})")]
    Damaged(String),
    #[error("the cartridge is over the limit of 128 MB unpacked")]
    TooLarge,
    #[error("the cartridge is over the limit of 10,000 files")]
    TooMany,
    #[error("the cartridge is damaged: {0:?} unpacks to more than it says, and it may hold only 128 MB")]
    Understated(String),
    #[error("it names {0:?}, which is outside the cartridge")]
    Outside(String),
    #[error("{0:?} is a link, which could lead outside the cartridge")]
    Link(String),
    #[error("{0:?} cannot be a file's name, which has up to 512 bytes and no control characters")]
    BadName(String),
    #[error("{0:?} has a password, or is compressed by another method than Deflate: zip it again without")]
    Unsupported(String),
    #[error("there is no game in it: it has no cart.toml, charset/ or levels/")]
    NoGame,
    #[error("it holds more than one game, in {0:?} and {1:?}: zip one of them")]
    SeveralGames(String, String),
}

impl Refusal {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
