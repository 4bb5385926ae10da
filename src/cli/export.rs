//! `export`: writes the built-in files to a folder, to be edited.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::assets::{self, Loader, MANIFEST_FILE, Source, project};
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::storage::{self, Storage};

#[derive(Args)]
pub struct ExportArgs {
    /// Where to write charset/ and levels/; files that are already there are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write only the Tiled project, or add to the one that is there, so that it offers the folder's own classes
    #[arg(long)]
    project: bool,
}

impl ExportArgs {
    pub fn run(self) -> Outcome {
        let project = self.folder.join(project::FILE);
        if self.project {
            write_project(&self.folder)?;
            println!("{} offers every class and villager of {}.", project.display(), self.folder.display());
            return Ok(());
        }
        let lacks_own_project = self.folder.join(MANIFEST_FILE).exists() && !project.exists();
        let (mut written, mut kept) = (0, 0);
        let (bar, all) = (ProgressBar::new("Writing"), assets::built_in().count());
        for (path, bytes) in assets::built_in() {
            bar.show((written + kept) as f32 / all as f32, "Writing");
            let path = self.folder.join(path);
            if path.symlink_metadata().is_ok() {
                kept += 1;
            } else {
                write_new(&path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
                written += 1;
            }
        }
        drop(bar);
        if lacks_own_project {
            write_project(&self.folder)?;
        }
        let folder = self.folder.display();
        println!("Wrote {written} files to {folder}, and kept {kept} that were already there.");
        println!("To see your changes as you save them: glyphbound --assets {folder}");
        Ok(())
    }
}

/// Gives the folder a Tiled project that offers its own classes and villagers.
fn write_project(folder: &Path) -> Outcome {
    let source = Source { folder: Some(folder.into()), ..Source::default() };
    let (content, _) = ProgressBar::during("Loading", || Loader::new(Arc::new(Disk), source).load())?;
    let path = folder.join(project::FILE);
    let old = path.exists().then(|| storage::read_text(&Disk, &path)).transpose()?;
    let new = project::with_own_classes(old.as_deref(), &content)
        .map_err(|cause| Problem::in_file(&path, cause))?;
    Ok(Disk.replace(&path, new.as_bytes(), None).map_err(|error| Problem::unwritable(&path, error))?)
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // Half a file would be kept by the next export as if it were an edit.
    File::create_new(path)?.write_all(bytes).or_else(|error| fs::remove_file(path).and(Err(error)))
}
