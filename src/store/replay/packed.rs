//! Lines of a replay compressed into one, so that a long run is a small file that is still text.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

/// The word that such a line begins with. The rest is zlib in base 64.
pub(super) const PACKED: &str = "packed";

/// A replay that can be added to without being compressed again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PackedReplay(String);

impl PackedReplay {
    pub fn add(&mut self, lines: &str) {
        if lines.is_empty() {
            return;
        }
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
        let bytes = packer
            .write_all(lines.as_bytes())
            .and_then(|()| packer.finish())
            .expect("memory takes any write");
        self.0 += &format!("{PACKED} {}\n", BASE64_STANDARD.encode(bytes));
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// The lines that were packed, unless they come to over `limit` bytes.
pub(super) fn unpack(packed: &str, limit: u64) -> Result<String, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("the packed lines are damaged: {error}");
    let (bytes, mut lines) =
        (BASE64_STANDARD.decode(packed).map_err(|error| damaged(&error))?, String::new());
    ZlibDecoder::new(&bytes[..])
        .take(limit + 1)
        .read_to_string(&mut lines)
        .map_err(|error| damaged(&error))?;
    if lines.len() as u64 > limit { Err("a replay may unpack to at most 16 MB".into()) } else { Ok(lines) }
}
