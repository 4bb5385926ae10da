//! Reads `charset/` into the console's pages and pictures.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::IVec2;
use image::RgbaImage;
use xxhash_rust::xxh3::xxh3_64;

use super::Rigour;
use super::files::{Files, Reader, stem};
use super::png::{self, MOST_PIXELS, Png};
use crate::console::{Artwork, Bank, Charset, GLYPH, PageKey};
use crate::problem::Problem;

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

/// What has been made of each file, by the digest of its bytes, so that loading again decodes only what has changed.
#[derive(Default)]
pub struct Shelf(BTreeMap<(PathBuf, u64), Arc<Artwork>>);

impl Shelf {
    pub fn read(
        &mut self,
        reader: &mut Reader,
        entries: &[Entry],
        rigour: Rigour,
        problems: &mut Vec<Problem>,
    ) -> Charset {
        let (mut charset, mut allowance, old) = (Charset::default(), MOST_PIXELS, std::mem::take(self));
        let mut add = |entry: &Entry| {
            let (file, bytes) = (reader.files.name(&entry.path), reader.png(&entry.path)?);
            let version = (entry.path.clone(), xxh3_64(&bytes));
            let png = Png::open(&file, &bytes)?;
            if let Some(bank) = entry.bank {
                check_size(png.size(), bank).map_err(|message| Problem::error(&file, message))?;
            }
            let built_in = if let Cow::Borrowed(bytes) = bytes { Some(bytes) } else { None };
            if built_in.is_none() {
                png.charge(&mut allowance)?;
            }
            let artwork = match (old.0.get(&version), built_in.filter(|_| rigour == Rigour::Quick)) {
                (Some(known), _) => Arc::clone(known),
                (None, Some(bytes)) => entry.artwork(&file, png.size(), move || png::decode_built_in(bytes)),
                (None, None) => {
                    let (size, picture) = (png.size(), png.decode()?);
                    let artwork = entry.artwork(&file, size, || picture);
                    artwork.glyphs();
                    artwork
                }
            };
            self.0.insert(version, Arc::clone(&artwork));
            charset.add(artwork);
            Ok(())
        };
        problems.extend(entries.iter().filter_map(|entry| add(entry).err()));
        charset
    }
}

impl Entry {
    fn artwork(
        &self,
        file: &str,
        pixels: IVec2,
        decode: impl FnOnce() -> RgbaImage + Send + 'static,
    ) -> Arc<Artwork> {
        let name = stem(&self.path);
        let key = self.bank.map_or(PageKey::picture(&name), |bank| PageKey::page(bank, &name));
        Arc::new(Artwork::new(key, file, self.bank.unwrap_or(Bank::Level), pixels, decode))
    }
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
