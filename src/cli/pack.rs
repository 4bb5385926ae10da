//! `pack`: makes a game into a cartridge.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::check::{count, report};
use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::assets::cartridge::{self, Gathered};
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::runner;
use crate::storage::{self, Entry, MEGABYTE, Storage};

#[derive(Args)]
pub struct PackArgs {
    /// The game: a folder, or a zip of one
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The cartridge to write
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
}

impl PackArgs {
    pub fn run(self) -> Outcome {
        let folder = self.folder.canonicalize().map_err(|error| Problem::in_file(&self.folder, error))?;
        self.mind_what_is_there(&folder)?;
        let Gathered { files, warnings } =
            ProgressBar::during("Checking", || cartridge::gather(Arc::new(Disk), &self.folder)).map_err(
                |problems| format!("{}: {}, so nothing is packed", self.folder.display(), report(&problems)),
            )?;
        report(&warnings);
        // By its own name alone, so that a path that holds only on this machine is found out.
        let name = Path::new(folder.file_name().unwrap_or("game".as_ref()));
        let bytes = ProgressBar::during("Playing it, for its label", || runner::pack(name, &files))?;
        Disk.replace(&self.out, &bytes, None).map_err(|error| Problem::unwritable(&self.out, error))?;
        let (out, kilobytes) = (self.out.display(), bytes.len().div_ceil(1024));
        println!("Packed {} into {out} ({kilobytes} KB).", count(files.len(), "file"));
        println!("To play it, drop it on the game's window, or: glyphbound --assets {out}");
        Ok(())
    }

    /// Of the game's own files, only an earlier cartridge may be written over.
    fn mind_what_is_there(&self, folder: &Path) -> Result<(), Problem> {
        let place = self.out.canonicalize().unwrap_or_default();
        let is_cartridge = || {
            storage::read(&Disk, &place, 256 * MEGABYTE)
                .is_ok_and(|bytes| bytes.starts_with(b"\x89PNG") && cartridge::ends_in_zip(&bytes))
        };
        let fault = match Disk.entry(&self.out).map_err(|error| Problem::unwritable(&self.out, error))? {
            Some(Entry::Folder | Entry::Special) => "it is not a file: name the PNG to write",
            Some(Entry::File { .. }) if place == folder || place.starts_with(folder) && !is_cartridge() => {
                "it is part of what is being packed, and would be lost: name another file"
            }
            _ => return Ok(()),
        };
        Err(Problem::in_file(&self.out, fault))
    }
}
