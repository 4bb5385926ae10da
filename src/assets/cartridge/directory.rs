//! Opens a zip's directory without believing it, or says what the file is instead.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::iter::successors;

use image::ImageFormat;
use zip::ZipArchive;

use super::refusal::{MOST_FILES, Refusal};
use crate::storage::MEGABYTE;

const ENTRY_MARK: &[u8] = b"PK\x01\x02";
const END_MARK: &[u8] = b"PK\x05\x06";
/// The end record of a Zip64, whose count of entries may be of any size.
const LONG_END_MARK: &[u8] = b"PK\x06\x06";
/// A zip's end record lies within this many bytes of the file's end: its own 22, and a comment.
const END_REACH: usize = 22 + u16::MAX as usize;
/// The most entries in the directory, which lists folders as well as files.
const MOST_ENTRIES: u64 = u16::MAX as u64;
/// The most bytes that are read in search of the directory, and of it.
const RATION: u64 = 16 * MEGABYTE;

pub type Zip = ZipArchive<Cursor<Vec<u8>>>;

pub fn open(bytes: Vec<u8>) -> Result<Zip, Refusal> {
    if !ends_in_zip(&bytes) {
        return Err(without_zip(&bytes));
    }
    let mut trial = RationedFile { file: Cursor::new(&bytes), left: RATION, has_too_many: false };
    let found = ZipArchive::new(&mut trial).map(|zip| (zip.central_directory_start(), zip.len()));
    let (start, stated) =
        found.map_err(|error| if trial.has_too_many { Refusal::TooMany } else { Refusal::damaged(error) })?;
    match count_entries(&bytes, start as usize) {
        count if count == stated => ZipArchive::new(Cursor::new(bytes)).map_err(Refusal::damaged),
        count if count > MOST_FILES => Err(Refusal::TooMany),
        _ => Err(Refusal::damaged("its list of files is miscounted, or has a name twice")),
    }
}

pub fn ends_in_zip(bytes: &[u8]) -> bool {
    let tail = &bytes[bytes.len().saturating_sub(END_REACH)..];
    tail.windows(22).rev().any(|record| record.starts_with(END_MARK))
}

fn without_zip(bytes: &[u8]) -> Refusal {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) if after_png(bytes).is_none_or(starts_as_zip) => Refusal::CutShort,
        Ok(_) => Refusal::Stripped,
        Err(_) if starts_as_zip(bytes) => Refusal::CutShort,
        Err(_) => Refusal::Foreign,
    }
}

fn starts_as_zip(bytes: &[u8]) -> bool {
    bytes == b"P" || bytes.starts_with(b"PK")
}

/// What follows a PNG's last chunk, unless the file ends before that does.
fn after_png(png: &[u8]) -> Option<&[u8]> {
    let mut rest = png.get(8..)?;
    loop {
        let (length, kind) = (u32::from_be_bytes(*rest.first_chunk()?), rest.get(4..8)?);
        rest = rest.get(12..)?.get(length as usize..)?;
        if kind == b"IEND" {
            return Some(rest);
        }
    }
}

/// How many entries the directory at `start` really has. A count that said fewer would lose files in silence.
fn count_entries(bytes: &[u8], start: usize) -> usize {
    const FIXED_PART: usize = 46;
    let entries = successors(bytes.get(start..), |entry| {
        let lengths =
            entry.get(28..34)?.as_chunks().0.iter().map(|&pair| usize::from(u16::from_le_bytes(pair)));
        entry.get(FIXED_PART + lengths.sum::<usize>()..)
    });
    entries.take_while(|entry| entry.starts_with(ENTRY_MARK)).count()
}

/// The file, as `zip` first sees it. That crate reserves memory for as many entries as an end record claims, and
/// searches the file again for each record that leads nowhere. This stops it before either can cost much.
struct RationedFile<'a> {
    file: Cursor<&'a [u8]>,
    left: u64,
    has_too_many: bool,
}

impl Read for RationedFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let at = usize::try_from(self.file.position()).unwrap_or(usize::MAX);
        if let Some(record) = self.file.get_ref().get(at..).filter(|rest| rest.starts_with(LONG_END_MARK)) {
            let number = |at| record.get(at..).and_then(<[u8]>::first_chunk).map(|&n| u64::from_le_bytes(n));
            let (length, entries) = (number(4), number(24).max(number(32)));
            self.has_too_many |= entries > Some(MOST_ENTRIES);
            if self.has_too_many || length > Some(END_REACH as u64) {
                self.left = 0;
            }
        }
        self.left = self.left.saturating_sub(buffer.len() as u64);
        if self.left == 0 {
            return Err(io::Error::other("its list of files is not where it should be"));
        }
        self.file.read(buffer)
    }
}

impl Seek for RationedFile<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
