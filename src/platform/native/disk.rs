//! Storage in the system's own files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::storage::{Entry, FileLock, Storage, WriteTime};

#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Storage for Disk {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => Ok(Some(Entry::Folder)),
            Ok(metadata) if metadata.is_file() => {
                let age = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
                let modified = WriteTime(age.unwrap_or_default().as_nanos());
                Ok(Some(Entry::File { bytes: metadata.len(), modified }))
            }
            Ok(_) => Ok(Some(Entry::Special)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn replace(&self, path: &Path, bytes: &[u8], backup: Option<&Path>) -> io::Result<()> {
        // A file that is a link, as to a folder of dotfiles, stays one.
        let path = &path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = make_folder_of(path)?;
        // The name is fixed, so that what a kill leaves behind is used again rather than piling up.
        let draft = path.with_added_extension("new");
        let write = || {
            write_and_sync(&mut File::create(&draft)?, bytes)?;
            backup.map_or(Ok(()), |backup| fs::rename(path, backup))?;
            fs::rename(&draft, path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // This makes the new name outlast a power cut. Not every system can sync a folder.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Opened as any new file is, since a temporary file would be readable by its owner alone.
        let open = |draft: &Path| File::create_new(draft);
        let mut draft = tempfile::Builder::new().make_in(make_folder_of(path)?, open)?;
        write_and_sync(draft.as_file_mut(), bytes)?;
        draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
    }

    fn stream(&self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(File::create(path)?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn try_lock(&self, path: &Path) -> io::Result<FileLock> {
        take_lock(path, |file| Ok(file.try_lock()?))
    }

    fn lock(&self, path: &Path) -> io::Result<FileLock> {
        take_lock(path, File::lock)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }
}

fn make_folder_of(file: &Path) -> io::Result<&Path> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

fn write_and_sync(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}

/// The lock's file is empty and is never removed: removing it would let two games each lock a file of that name.
fn take_lock(path: &Path, lock: impl FnOnce(&File) -> io::Result<()>) -> io::Result<FileLock> {
    make_folder_of(path)?;
    let file = File::options().create(true).append(true).read(true).open(path)?;
    lock(&file)?;
    Ok(Box::new(file))
}
