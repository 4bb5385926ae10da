//! Reads the pages and pictures of `charset/`. The sheets in the folders under `charset/level/` are read by the maps
//! that use them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use image::RgbaImage;
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::built_in;
use super::files::{Files, stem};
use super::job::pause;
use super::language;
use super::language_code::LanguageCode;
use super::looks::Looks;
use super::png::{self, MOST_PIXELS, Png, Verify};
use super::reader::FileReader;
use super::story::portrait_names;
use crate::console::{Artwork, Bank, Charset, GLYPH, PageKey};
use crate::game::Script;
use crate::problem::Problem;

/// A page of a bank, or else a picture of any size.
#[derive(Clone, PartialEq, Eq)]
pub struct ArtFile {
    path: PathBuf,
    bank: Option<Bank>,
}

pub fn list(files: &Files) -> Result<Vec<ArtFile>, Problem> {
    let mut art = Vec::new();
    for bank in Bank::ALL.map(Some).into_iter().chain([None]) {
        let paths = files.list(&format!("charset/{}", bank.map_or("pictures", Bank::folder)), "png")?;
        art.extend(paths.into_iter().map(|path| ArtFile { path, bank }));
    }
    Ok(art)
}

/// The files that the game may draw: those that stand in for a built-in one, and those that the looks or the story name.
pub fn drawn<'a>(
    art: &'a [ArtFile],
    looks: &'a Looks,
    script: &Script,
    files: &Files,
) -> impl Iterator<Item = &'a Path> + use<'a> {
    let languages = language::folders(files);
    let portraits = BTreeSet::from_iter(script.speakers()).into_iter().flat_map(portrait_names);
    let shown = script.pictures().map(|(name, _)| name).chain(portraits);
    let in_story: FxHashSet<_> = shown.map(|name| PageKey::picture(&name)).collect();
    let is_translation = move |path: &Path| {
        LanguageCode::of_picture(path).is_some_and(|(language, _)| languages.contains_key(&language))
    };
    let is_drawn = move |file: &&ArtFile| {
        file.is_shipped()
            || file.bank.is_none() && is_translation(&file.path)
            || looks.draws_from(file.key())
            || in_story.contains(&file.key())
    };
    art.iter().filter(is_drawn).map(|file| file.path.as_path())
}

/// What was made of each file, by its path and digest, so that loading again decodes only what has changed.
#[derive(Clone, Default)]
pub struct ArtworkCache(BTreeMap<(PathBuf, u64), ReadArtwork>);

#[derive(Clone)]
struct ReadArtwork {
    artwork: Arc<Artwork>,
    key: PageKey,
    /// Whether it is new, or has pixels that the built-in file has not. Saving a file again does not repaint it.
    is_repainted: bool,
}

impl ArtworkCache {
    /// The pages and pictures of the latest reading that are an artist's own work.
    pub fn repainted(&self) -> FxHashSet<PageKey> {
        self.0.values().filter(|read| read.is_repainted).map(|read| read.key).collect()
    }

    pub async fn read(&mut self, art: &[ArtFile], verify: Verify, reader: &mut FileReader) -> Charset {
        let (mut charset, mut allowance, old) = (Charset::default(), MOST_PIXELS, std::mem::take(self));
        for file in art {
            let read = file.read(&old, &mut allowance, verify, reader);
            if let Some((digest, read)) = reader.or_report(read) {
                charset.add(Arc::clone(&read.artwork));
                self.0.insert((file.path.clone(), digest), read);
            }
            pause().await;
        }
        charset
    }
}

impl ArtFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a built-in file, or stands in for one.
    pub fn is_shipped(&self) -> bool {
        built_in::file(&self.path).is_some()
    }

    /// The file's digest and its artwork. Only a new or changed file's pixels are taken from `allowance`.
    fn read(
        &self,
        cache: &ArtworkCache,
        allowance: &mut u64,
        verify: Verify,
        reader: &mut FileReader,
    ) -> Result<(u64, ReadArtwork), Problem> {
        let (name, (bytes, digest)) = (reader.files.name(&self.path), reader.png(&self.path)?);
        let png = Png::open(&name, &bytes)?;
        let size = png.size();
        if let Some(bank) = self.bank {
            check_size(size, bank).map_err(|message| Problem::error(&name, message))?;
        }
        let is_edited = matches!(bytes, Cow::Owned(_));
        if is_edited {
            png.charge(allowance)?;
        }
        if let Some(known) = cache.0.get(&(self.path.clone(), digest)) {
            return Ok((digest, known.clone()));
        }
        if !verify.covers(&bytes) {
            drop(png);
            let artwork = self.artwork(&name, size, move || png::decode_verified(&bytes));
            return Ok((digest, ReadArtwork { artwork, key: self.key(), is_repainted: is_edited }));
        }
        let picture = png.decode()?;
        drop(bytes);
        let is_repainted = is_edited && !self.is_as_built_in(&picture);
        let artwork = self.artwork(&name, size, || picture);
        artwork.glyphs();
        Ok((digest, ReadArtwork { artwork, key: self.key(), is_repainted }))
    }

    fn is_as_built_in(&self, picture: &RgbaImage) -> bool {
        built_in::file(&self.path).is_some_and(|bytes| png::look_alike(picture, &png::decode_verified(bytes)))
    }

    pub fn key(&self) -> PageKey {
        // macOS takes the accents in a file's name apart.
        let name: String = stem(&self.path).nfc().collect();
        self.bank.map_or(PageKey::picture(&name), |bank| PageKey::page(bank, &name))
    }

    fn artwork(
        &self,
        name: &str,
        pixels: IVec2,
        decode: impl FnOnce() -> RgbaImage + Send + 'static,
    ) -> Arc<Artwork> {
        Arc::new(Artwork::new(self.key(), name, self.bank.unwrap_or(Bank::Level), pixels, decode))
    }
}

fn check_size(size: IVec2, bank: Bank) -> Result<(), String> {
    let wanted = bank.page_size() * GLYPH;
    if size == wanted {
        return Ok(());
    }
    let hint = match (2..=16).find(|&times| size == wanted * times) {
        Some(times) => format!(": it looks like a {times}x export, so export it at 1x"),
        None if bank == Bank::Level => ": a sheet of any other size goes in a folder under it".into(),
        None => String::new(),
    };
    let (folder, [x, y]) = (bank.folder(), wanted.to_array());
    Err(format!("it is {}x{} pixels, but a page in charset/{folder}/ must be {x}x{y}{hint}", size.x, size.y))
}
