//! Finds the files that a cartridge needs, by checking the game and noting what is read.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::game_files::GameFiles;
use super::mount::{Cartridge, within};
use super::refusal::{MOST_BYTES, MOST_FILES, Refusal};
use crate::assets::check::check_with;
use crate::assets::files::{has_extension, is_folder};
use crate::assets::letter_case::folded;
use crate::assets::looks::palette;
use crate::assets::{Job, Loader, MANIFEST_FILE, Source, built_in};
use crate::problem::Problem;
use crate::storage::{self, Entry, LARGEST_TEXT, Storage};

/// How the names of a game's papers begin: the files at its top that tell of it and of who may copy it.
const PAPERS: [&str; 5] = ["readme", "licence", "license", "copying", "credits"];

pub struct Gathered {
    /// Those that the game reads and that differ from the built-in ones, and its papers.
    pub files: GameFiles,
    pub warnings: Vec<Problem>,
}

/// The game in a folder, a zip or a cartridge; or, if it has any error, all that `check` says of it.
pub fn gather(storage: Arc<dyn Storage>, folder: &Path) -> Result<Gathered, Vec<Problem>> {
    let source = Source { folder: Some(folder.into()), map: None };
    if let Some(mistake) = source.mistaken_folder(&*storage) {
        return Err(vec![Problem::in_file(folder, mistake.message)]);
    }
    let witness = Arc::new(NotingStorage::of(storage, folder).map_err(|problem| vec![problem])?);
    let mut loader = Loader::new(witness.clone(), source).verifying_everything();
    let (content, mut problems) = check_with(&mut loader);
    let Some(content) = content.filter(|_| !problems.iter().any(Problem::is_error)) else {
        return Err(problems);
    };
    let unused = loader.unused_files();
    let of_maps: BTreeSet<_> = loader.files_of_maps().map(|(_, path)| path).collect();
    // Every `.json` beside the maps is opened, to see whether it is one.
    let is_stray_json = |path: &Path| has_extension(path, "json") && !of_maps.contains(path);
    // Only the painter reads the palette. A game need not have one.
    loader.files().read(Path::new(palette::FILE), LARGEST_TEXT).ok();
    let is_unused = |path: &Path| unused.contains(path) || is_stray_json(path);
    match witness.read_papers().and_then(|()| witness.changed_files(is_unused)) {
        Ok(mut files) => {
            content.manifest.title.iter().for_each(|title| state_title(&mut files, title));
            Ok(Gathered { files, warnings: problems })
        }
        Err(problem) => {
            problems.push(problem);
            Err(problems)
        }
    }
}

/// Whether a file at a game's top is one such as `README.md`, `LICENSE-MIT` or `LICENSE-CC-BY-4.0.txt`.
fn is_paper(path: &Path) -> bool {
    let name = folded(path.file_name().unwrap_or_default());
    let name = [".md", ".txt"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
    let rest = PAPERS.iter().find_map(|paper| name.strip_prefix(paper));
    // Any other extension is an editor's leftover, or a document that may hold more than it shows.
    let is_version = |part: &str| part.starts_with(|first: char| first.is_ascii_digit());
    rest.is_some_and(|rest| {
        rest.is_empty()
            || rest.starts_with('-') && !rest.ends_with('~') && rest.split('.').skip(1).all(is_version)
    })
}

/// A game that takes its title from its folder's name must keep it, and so its saves, whatever its cartridge is called.
fn state_title(files: &mut GameFiles, title: &str) {
    let Some((_, bytes)) =
        files.iter_mut().find(|(path, _)| path.as_os_str().eq_ignore_ascii_case(MANIFEST_FILE))
    else {
        return;
    };
    let text = storage::decode_text(MANIFEST_FILE, bytes).unwrap_or_default();
    let Ok(mut manifest) = text.parse::<toml_edit::DocumentMut>() else { return };
    let key = manifest.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case("title"));
    let key = key.unwrap_or("title").to_owned();
    if manifest.get(&key).and_then(|stated| stated.as_str()).is_none_or(|stated| stated.trim().is_empty()) {
        manifest[&key] = toml_edit::value(title);
        *bytes = manifest.to_string().into_bytes();
    }
}

/// A storage that notes each file that is read through it, and refuses any that is outside one folder.
struct NotingStorage {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    /// The folder with its links followed. A cartridge has no links.
    real_folder: Option<PathBuf>,
    /// The paths from the folder.
    read: Mutex<BTreeSet<PathBuf>>,
}

impl NotingStorage {
    fn of(storage: Arc<dyn Storage>, folder: &Path) -> Result<Self, Problem> {
        let (storage, real_folder): (Arc<dyn Storage>, _) = if is_folder(&*storage, folder) {
            let real_folder = storage.canonical(folder).map_err(|error| Problem::in_file(folder, error))?;
            (storage, Some(real_folder))
        } else {
            let cartridge = Cartridge::at(folder);
            Job::new(cartridge.open(&*storage)).finish()?;
            (cartridge, None)
        };
        Ok(Self { storage, folder: folder.into(), real_folder, read: Mutex::default() })
    }

    fn read_papers(&self) -> Result<(), Problem> {
        let top = self.list(&self.folder).map_err(|error| Problem::in_file(&self.folder, error))?;
        for paper in top.iter().filter(|path| is_paper(path) && !is_folder(self, path)) {
            storage::read(self, paper, LARGEST_TEXT).map_err(|error| Problem::in_file(paper, error))?;
        }
        Ok(())
    }

    /// What has been read, but for the unused files and the copies of built-in ones.
    fn changed_files(&self, is_unused: impl Fn(&Path) -> bool) -> Result<GameFiles, Problem> {
        let read = self.read.lock().expect("nothing panics while it notes a path").clone();
        let (mut files, mut allowance) = (GameFiles::new(), MOST_BYTES);
        let refused = |refusal| Problem::in_file(&self.folder, refusal);
        for path in read {
            let stored = self.folder.join(&path);
            if is_unused(&stored) {
                continue;
            }
            let bytes = self.read_whole(&stored).map_err(|error| Problem::in_file(&stored, error))?;
            if built_in::file(&path) != Some(&bytes) {
                allowance =
                    allowance.checked_sub(bytes.len() as u64).ok_or_else(|| refused(Refusal::TooLarge))?;
                files.insert(path, bytes);
            }
        }
        if files.len() > MOST_FILES { Err(refused(Refusal::TooMany)) } else { Ok(files) }
    }
}

impl Storage for NotingStorage {
    fn entry(&self, path: &Path) -> io::Result<Option<Entry>> {
        self.storage.entry(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.storage.list(folder)
    }

    fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        let refused = |fault| io::Error::other(format!("{fault}, so it cannot be packed: copy it in"));
        let inner = within(&self.folder, path).ok_or_else(|| refused("it is outside the game's folder"))?;
        if let Some(real_folder) = &self.real_folder
            && !self.storage.canonical(path)?.starts_with(real_folder)
        {
            return Err(refused("a link leads from here to outside the game's folder"));
        }
        let bytes = self.storage.read_whole(path)?;
        self.read.lock().expect("nothing panics while it notes a path").insert(inner.components().collect());
        Ok(bytes)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.storage.canonical(path)
    }
}
