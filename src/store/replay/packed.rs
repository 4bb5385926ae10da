//! A replay compressed as gzip, which can be added to without being compressed again.

use std::io::{self, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::storage::{LARGEST_TEXT, MEGABYTE};

/// How every gzip file begins.
const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// One gzip member after another, which make one gzip file. JSON holds it in base 64.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PackedReplay(Vec<u8>);

impl PackedReplay {
    pub fn add(&mut self, lines: &str) {
        let mut member = GzEncoder::new(&mut self.0, Compression::default());
        member
            .write_all(lines.as_bytes())
            .and_then(|()| member.try_finish())
            .expect("memory takes any write");
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// A replay's file as it would be if it had not been compressed.
pub(super) fn unpacked(file: Vec<u8>) -> io::Result<Vec<u8>> {
    if !file.starts_with(&MAGIC) {
        return Ok(file);
    }
    let mut text = Vec::new();
    MultiGzDecoder::new(&file[..]).take(LARGEST_TEXT + 1).read_to_end(&mut text)?;
    if text.len() as u64 > LARGEST_TEXT {
        return Err(io::Error::other(format!(
            "it unpacks to over the limit of {} MB",
            LARGEST_TEXT / MEGABYTE
        )));
    }
    Ok(text)
}

impl From<PackedReplay> for String {
    fn from(packed: PackedReplay) -> Self {
        BASE64_STANDARD.encode(packed.0)
    }
}

impl TryFrom<String> for PackedReplay {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self)
    }
}
