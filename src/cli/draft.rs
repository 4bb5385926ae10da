//! Writes a picture aside and gives it its name only once it is whole, so a failure or Ctrl-C spoils no older one.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::outcome::Outcome;
use crate::platform::native::{Disk, signals};
use crate::storage::{Entry, Storage};

/// Has `fill` write the file `out`. It should call [`go_on`] often, since signals wait for it.
pub fn write(out: &Path, fill: impl FnOnce(&mut File) -> Outcome) -> Outcome {
    let written = match PendingFile::of(out)? {
        Some(draft) => draft.complete(fill),
        None => fill(&mut File::create(out)?),
    };
    signals::obey();
    written
}

/// Finds out whether `out` can be written, and leaves it as it is.
pub fn rehearse(out: &Path) -> io::Result<()> {
    PendingFile::of(out).map(drop)
}

/// Fails once a signal has asked the command to stop.
pub fn go_on() -> io::Result<()> {
    if signals::has_come() { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// A file that removes itself, and the path that it is to have.
struct PendingFile {
    file: NamedTempFile,
    place: PathBuf,
}

impl PendingFile {
    /// There is none for what can only be written in place, such as a pipe or a device.
    fn of(out: &Path) -> io::Result<Option<Self>> {
        let old = match Disk.entry(out)? {
            Some(Entry::Special) => return Ok(None),
            Some(Entry::Folder) => return Err(io::Error::other("it is a folder: name the file to write")),
            // A file that is protected from writing is not replaced either.
            Some(Entry::File { .. }) => Some(File::options().append(true).open(out)?.metadata()?),
            None => None,
        };
        // A file that is a link stays one, even if it leads nowhere yet.
        let place = match out.canonicalize() {
            Ok(place) => place,
            Err(_) if out.is_symlink() => return Ok(None),
            Err(_) => std::path::absolute(out)?,
        };
        // Opened as any new file is, since a temporary file would be readable by its owner alone.
        let folder = place.parent().unwrap_or(&place);
        let file = match tempfile::Builder::new().make_in(folder, |path| File::create_new(path)) {
            // The file may be written, though its folder may not.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_some() => return Ok(None),
            file => file?,
        };
        if let Some(old) = old {
            // Some file systems have no permissions to set.
            _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Some(Self { file, place }))
    }

    fn complete(mut self, fill: impl FnOnce(&mut File) -> Outcome) -> Outcome {
        signals::put_off();
        fill(self.file.as_file_mut())?;
        self.file.as_file().sync_all()?;
        Ok(self.file.persist(self.place).map(drop).map_err(|failure| failure.error)?)
    }
}
