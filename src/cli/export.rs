//! `export`: writes the built-in files to a folder, to be edited.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::outcome::Outcome;
use crate::assets;

#[derive(Args)]
pub struct Export {
    /// Where to write charset/ and levels/; files that are already there are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Export {
    pub fn run(self) -> Outcome {
        let (mut written, mut kept) = (0, 0);
        for (path, bytes) in assets::built_in() {
            let path = self.folder.join(path);
            if path.symlink_metadata().is_ok() {
                kept += 1;
            } else {
                write_new(&path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
                written += 1;
            }
        }
        let folder = self.folder.display();
        println!("Wrote {written} files to {folder}, and kept {kept} that were already there.");
        println!("To see your changes as you save them: glyphbound --assets {folder}");
        Ok(())
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // Half a file would be kept by the next export as if it were an edit.
    File::create_new(path)?.write_all(bytes).or_else(|error| fs::remove_file(path).and(Err(error)))
}
