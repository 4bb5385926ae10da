//! The files of a game in a zip. They stay compressed, and each is unpacked when it is read.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use zip::CompressionMethod;

use super::directory::{self, Zip};
use super::names;
use super::refusal::{MOST_BYTES, MOST_FILES, Refusal};
use crate::assets::job::pause;
use crate::storage::{Entry, WriteTime};

/// The most bytes that one step of a job unpacks.
const STEP_BYTES: u64 = 256 << 10;

#[derive(Clone, Copy)]
struct ZipMember {
    /// Its place in the zip's directory.
    index: usize,
    /// Its size unpacked, as the directory states it.
    bytes: u64,
}

pub struct Archive {
    zip: Mutex<Zip>,
    /// The files, by path from the top of the game. What a folder holds comes straight after where the folder would.
    members: BTreeMap<PathBuf, ZipMember>,
}

impl Archive {
    /// Reads the directory, and holds what it states to the limits. Nothing is unpacked.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Refusal> {
        let room = bytes.len() as u64;
        let mut zip = directory::open(bytes)?;
        let members = list(&mut zip, room)?;
        let top = names::top_of(members.keys())?;
        let from_top = |(path, member): (PathBuf, _)| Some((path.strip_prefix(&top).ok()?.into(), member));
        Ok(Self { zip: Mutex::new(zip), members: members.into_iter().filter_map(from_top).collect() })
    }

    /// Unpacks every file and keeps none, to find any that is damaged or larger than it says.
    pub async fn verify(&mut self) -> Result<(), Refusal> {
        let zip = self.zip.get_mut().expect("nothing panics while it reads");
        for (path, member) in &self.members {
            let damaged = |cause: String| Refusal::damaged(format!("{:?}: {cause}", names::name_of(path)));
            let file = zip.by_index(member.index).map_err(|error| damaged(error.to_string()))?;
            let mut file = file.take(member.bytes + 1);
            loop {
                let unpacked = io::copy(&mut file.by_ref().take(STEP_BYTES), &mut io::sink());
                if unpacked.map_err(|error| damaged(error.to_string()))? < STEP_BYTES {
                    break;
                }
                pause().await;
            }
            if file.limit() == 0 {
                return Err(Refusal::Understated(names::name_of(path)));
            }
            pause().await;
        }
        Ok(())
    }

    pub fn entry(&self, path: &Path) -> Option<Entry> {
        match self.members.get(path) {
            Some(member) => Some(Entry::File { bytes: member.bytes, modified: WriteTime::default() }),
            None => self.first_in(path, path.into()).map(|_| Entry::Folder),
        }
    }

    /// The paths of the files and folders that are directly in `folder`.
    pub fn list(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let after = move |mut path: PathBuf| {
            // No name has a NUL, so this is the least path that is neither `path` nor inside it.
            path.as_mut_os_string().push("\0");
            self.first_in(folder, path)
        };
        std::iter::successors(self.first_in(folder, folder.into()), move |path| after(path.clone()))
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let member = self.members.get(path).ok_or(io::ErrorKind::NotFound)?;
        let mut zip = self.zip.lock().expect("nothing panics while it reads");
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(member.bytes as usize)?;
        zip.by_index(member.index)?.take(member.bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The first thing directly in `folder` whose path is no less than `from`.
    fn first_in(&self, folder: &Path, from: PathBuf) -> Option<PathBuf> {
        let (path, _) = self.members.range(from..).next()?;
        Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?))
    }
}

/// Every file in the zip, which is `room` bytes long.
fn list(zip: &mut Zip, mut room: u64) -> Result<BTreeMap<PathBuf, ZipMember>, Refusal> {
    let (mut members, mut allowance) = (BTreeMap::new(), MOST_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(Refusal::damaged)?;
        // macOS writes names in UTF-8 without saying so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let path = names::path_of(name)?;
        if file.is_symlink() {
            return Err(Refusal::Link(name.into()));
        } else if file.is_dir() {
            continue;
        } else if file.encrypted()
            || !matches!(file.compression(), CompressionMethod::Stored | CompressionMethod::Deflated)
        {
            return Err(Refusal::Unsupported(name.into()));
        }
        allowance = allowance.checked_sub(file.size()).ok_or(Refusal::TooLarge)?;
        // Files that shared their bytes could have the same ones unpacked ten thousand times.
        room =
            room.checked_sub(file.compressed_size()).ok_or_else(|| Refusal::damaged("its files overlap"))?;
        members.insert(path, ZipMember { index, bytes: file.size() });
        if members.len() > MOST_FILES {
            return Err(Refusal::TooMany);
        }
    }
    Ok(members)
}
