//! Reads `charset/` into the console's pages and pictures.

use std::path::{Path, PathBuf};

use glam::IVec2;

use super::Problem;
use super::files::{Files, Reader, stem};
use super::png::{MOST_PIXELS, Png};
use crate::console::{Bank, Charset, GLYPH, PageKey};

/// A file of the charset: a page of a bank, or else a picture of any size.
#[derive(Clone, PartialEq, Eq)]
pub struct Entry {
    path: PathBuf,
    bank: Option<Bank>,
}

pub fn list(files: &Files) -> Result<Vec<Entry>, Problem> {
    let mut entries = Vec::new();
    for bank in Bank::ALL.map(Some).into_iter().chain([None]) {
        let paths = files.list(&format!("charset/{}", bank.map_or("pictures", Bank::folder)), "png")?;
        entries.extend(paths.into_iter().map(|path| Entry { path, bank }));
    }
    Ok(entries)
}

pub fn read(reader: &mut Reader, entries: &[Entry], problems: &mut Vec<Problem>) -> Charset {
    let (mut charset, mut allowance) = (Charset::default(), MOST_PIXELS);
    for Entry { path, bank } in entries {
        problems.extend(add(&mut charset, reader, path, *bank, &mut allowance).err());
    }
    charset
}

fn add(
    charset: &mut Charset,
    reader: &mut Reader,
    path: &Path,
    bank: Option<Bank>,
    allowance: &mut u64,
) -> Result<(), Problem> {
    let (file, bytes) = (reader.files.name(path), reader.png(path)?);
    let png = Png::open(&file, &bytes)?;
    let key = match bank {
        Some(bank) => {
            check_size(png.size(), bank).map_err(|message| Problem::error(&file, message))?;
            PageKey::page(bank, &stem(path))
        }
        None => PageKey::picture(&stem(path)),
    };
    charset.add(key, &file, bank.unwrap_or(Bank::Level), &png.decode(allowance)?);
    Ok(())
}

fn check_size(size: IVec2, bank: Bank) -> Result<(), String> {
    let wanted = bank.page_size() * GLYPH;
    if size == wanted {
        return Ok(());
    }
    let enlarged = (2..=16).find(|&times| size == wanted * times);
    let hint = enlarged.map(|times| format!(": it looks like a {times}x export, so export it at 1x"));
    Err(format!(
        "it is {}x{} pixels, but a page in charset/{}/ must be {}x{}{}",
        size.x,
        size.y,
        bank.folder(),
        wanted.x,
        wanted.y,
        hint.unwrap_or_default()
    ))
}
