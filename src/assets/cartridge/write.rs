//! Zips a game's files.

use std::io::{Cursor, Seek, SeekFrom, Write};
use std::path::Path;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use super::archive::Archive;
use super::game_files::GameFiles;
use super::mount::Cartridge;
use super::names;
use crate::assets::{Content, Loader, Source};
use crate::problem::Problem;

/// `picture`, and then a zip whose offsets count it. Nothing in the zip tells when or on what system it was made.
pub fn append_zip(picture: Vec<u8>, files: &GameFiles) -> Vec<u8> {
    let write = || -> ZipResult<_> {
        let mut whole = Cursor::new(picture);
        whole.seek(SeekFrom::End(0))?;
        let mut zip = ZipWriter::new(whole);
        for (path, bytes) in files {
            zip.start_file(names::name_of(path), SimpleFileOptions::DEFAULT.system(System::Unix))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the names differ, and memory can be written")
}

/// Loads a zip just as whoever is given it will. Messages call it `name`.
pub fn load_zip(name: &Path, zip: Vec<u8>) -> Result<Content, Problem> {
    let archive = Archive::open(zip).map_err(|refusal| Problem::in_file(name, refusal))?;
    let source = Source { folder: Some(name.into()), map: None };
    Ok(Loader::new(Cartridge::holding(archive, name), source).load()?.0)
}
