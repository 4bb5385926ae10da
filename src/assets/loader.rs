//! Gathers the content, and on loading again reads only what has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use glam::IVec2;
use xxhash_rust::xxh3::Xxh3;

use super::files::{Files, Reader, is_folder, stem};
use super::looks::{self, Looks};
use super::tiled::{self, Map};
use super::{Content, Rigour, Source, charset};
use crate::console::Charset;
use crate::game::{Script, World};
use crate::problem::Problem;
use crate::sound::{Library, SoundError};
use crate::storage::Storage;

pub(super) const TUNES: &str = "levels/tunes";
/// How many maps are read at once. More would hold more of their images in memory together.
const MAPS_AT_ONCE: usize = 2;
/// Of the story, without its comments. Read, a byte of it can take a hundred.
const MOST_STORY_BYTES: usize = 1 << 20;

/// Something made from files, kept until what was asked for, or one of those files, changes.
struct Made<Order, T> {
    order: Order,
    reader: Reader,
    value: T,
    problems: Vec<Problem>,
}

impl<Order: PartialEq, T> Made<Order, T> {
    fn refresh(
        old: Option<Self>,
        order: Order,
        files: &Files,
        make: impl FnOnce(&Order, &mut Reader, &mut Vec<Problem>) -> T,
    ) -> Self {
        if let Some(old) = old.filter(|old| old.order == order && old.reader.is_up_to_date()) {
            return old;
        }
        let (mut reader, mut problems) = (Reader::new(files), Vec::new());
        let value = make(&order, &mut reader, &mut problems);
        Self { order, reader, value, problems }
    }
}

struct MapOrder {
    files: Files,
    path: PathBuf,
    origin: IVec2,
}

impl PartialEq for MapOrder {
    fn eq(&self, other: &Self) -> bool {
        (self.files.is_loose(), &self.path, self.origin)
            == (other.files.is_loose(), &other.path, other.origin)
    }
}

/// The size in cells of each file of the charset, and whether they could all be read.
type PageSizes = (BTreeMap<String, IVec2>, bool);
type MadeMap = Made<MapOrder, Option<Map>>;

pub struct Loader {
    files: Files,
    loose_map: Option<(Files, PathBuf)>,
    rigour: Rigour,
    shelf: charset::Shelf,
    charset: Option<Made<Vec<charset::Entry>, Arc<Charset>>>,
    looks: Option<Made<PageSizes, Arc<Looks>>>,
    maps: BTreeMap<String, MadeMap>,
    sounds: Option<Made<Vec<PathBuf>, Arc<Library>>>,
}

impl Loader {
    pub fn new(storage: Arc<dyn Storage>, source: Source) -> Self {
        Self::with_rigour(storage, source, Rigour::Quick)
    }

    pub(super) fn with_rigour(storage: Arc<dyn Storage>, source: Source, rigour: Rigour) -> Self {
        let files =
            source.folder.map_or(Files::BuiltIn, |folder| Files::Folder(Arc::clone(&storage), folder));
        let loose_map = source.map.map(|path| (Files::Loose(storage), path));
        Self { files, loose_map, rigour, ..Self::built_in() }
    }

    pub(super) fn built_in() -> Self {
        let (shelf, charset, looks, maps, sounds) = Default::default();
        Self {
            files: Files::BuiltIn,
            loose_map: None,
            rigour: Rigour::Quick,
            shelf,
            charset,
            looks,
            maps,
            sounds,
        }
    }

    /// The content as the files are now and its warnings, or the first error.
    pub fn load(&mut self) -> Result<(Content, Vec<Problem>), Problem> {
        let (content, problems) = self.survey()?;
        match problems.iter().find(|problem| problem.is_error()) {
            Some(error) => Err(error.clone()),
            None => Ok((content, problems)),
        }
    }

    /// The folders on disk that hold, or could come to hold, a file that is read. None need be watched
    /// recursively.
    pub(crate) fn folders(&self) -> BTreeSet<PathBuf> {
        let readers =
            self.maps.values().map(|map| &map.reader).chain(self.charset.iter().map(|made| &made.reader));
        let built_in = super::built_in().filter_map(|(path, _)| self.files().on_disk(&path));
        let files = readers.flat_map(Reader::on_disk).chain(built_in);
        let parents: BTreeSet<_> =
            files.filter_map(|file| Some(Path::new(".").join(file.parent()?))).collect();
        // A folder that is missing will first show in the nearest one above it.
        let storage = self.files.storage().or(self.loose_map.as_ref().and_then(|(files, _)| files.storage()));
        let nearest = |folder: PathBuf| folder.ancestors().find_map(|above| storage?.canonical(above).ok());
        parents.into_iter().chain(self.files.on_disk(Path::new(""))).filter_map(nearest).collect()
    }

    /// As much of the content as can be read, and every problem met on the way.
    pub(super) fn survey(&mut self) -> Result<(Content, Vec<Problem>), Problem> {
        if let Files::Folder(storage, folder) = &self.files
            && !is_folder(storage.as_ref(), folder)
        {
            return Err(Problem::error(&folder.display().to_string(), "there is no such folder"));
        }
        let (files, mut problems, mut digest) = (self.files(), Vec::new(), Xxh3::new());
        let (entries, orders) = (charset::list(&files)?, self.map_orders(&mut problems)?);
        let (old_charset, mut old_maps) = (self.charset.take(), std::mem::take(&mut self.maps));
        // A loose map can be of any weight, so it is read while nothing else is in memory.
        let (loose, orders) = orders.into_iter().partition(|(_, order)| order.files.is_loose());
        self.maps = refresh_maps(&mut old_maps, loose, self.rigour);
        let charset = thread::scope(|scope| {
            let charset = scope.spawn(|| {
                Made::refresh(old_charset, entries, &files, |entries, reader, problems| {
                    Arc::new(self.shelf.read(reader, entries, self.rigour, problems))
                })
            });
            self.maps.extend(refresh_maps(&mut old_maps, orders, self.rigour));
            joined(charset)
        });
        let charset = self.charset.insert(charset);
        problems
            .extend(charset.problems.iter().chain(self.maps.values().flat_map(|map| &map.problems)).cloned());
        // Frames are cut from pages, so the looks are read again when a page comes, goes or changes its size.
        let pages: BTreeMap<_, _> =
            charset.value.pages().map(|page| (page.file.clone(), page.block.size())).collect();
        let is_charset_whole = !charset.problems.iter().any(Problem::is_error);
        let looks =
            Made::refresh(self.looks.take(), (pages, is_charset_whole), &files, |_, reader, problems| {
                let path = Path::new(looks::FILE);
                let text = reader.text(path).map_err(|problem| problems.push(problem)).unwrap_or_default();
                Arc::new(Looks::read(&files.name(path), &text, &charset.value, is_charset_whole, problems))
            });
        let looks = self.looks.insert(looks);
        problems.extend(looks.problems.iter().cloned());

        let read = self.maps.iter().filter_map(|(name, made)| Some((name.clone(), made.value.clone()?)));
        let maps: BTreeMap<String, Map> = read.collect();
        maps.values().for_each(|map| digest.update(&map.digest.to_le_bytes()));
        let mut levels: Vec<_> = maps.values().map(|map| Arc::clone(&map.level)).collect();
        levels.sort_by_key(|level| level.origin().to_array());
        let script = read_script(&files, &mut digest, &mut problems)?;
        let world = Arc::new(World { levels, script });
        let sounds =
            Made::refresh(self.sounds.take(), sound_files(&files)?, &files, |paths, reader, problems| {
                Arc::new(
                    read_sounds(paths, reader).map_err(|faults| problems.extend(faults)).unwrap_or_default(),
                )
            });
        let sounds = self.sounds.insert(sounds);
        problems.extend(sounds.problems.iter().cloned());
        let (charset, sounds) = (Arc::clone(&charset.value), Arc::clone(&sounds.value));
        Ok((
            Content {
                world,
                charset,
                looks: Arc::clone(&looks.value),
                sounds,
                digest: digest.digest(),
                maps,
            },
            problems,
        ))
    }

    pub(super) fn has_tried(&self, map: &str) -> bool {
        self.maps.contains_key(map)
    }

    pub(super) fn files(&self) -> Files {
        self.files.clone()
    }

    /// Every map in `levels/` or in a world, and the loose one, by name.
    fn map_orders(&self, problems: &mut Vec<Problem>) -> Result<BTreeMap<String, MapOrder>, Problem> {
        let files = self.files();
        let mut placed: Vec<_> =
            files.list("levels", "tmx")?.into_iter().map(|path| (path, IVec2::ZERO)).collect();
        for world in files.list("levels", "world")? {
            match tiled::read_world(&mut Reader::new(&files), &world, problems) {
                Ok(maps) => placed.extend(maps),
                Err(problem) => problems.push(problem),
            }
        }
        for path in files.list("levels", "tmj")? {
            problems.push(Problem::warning(&files.name(&path), "JSON maps are not read: save it as TMX"));
        }
        let in_assets =
            placed.into_iter().map(|(path, origin)| MapOrder { files: files.clone(), path, origin });
        let loose = self.loose_map.clone().map(|(files, path)| MapOrder { files, path, origin: IVec2::ZERO });
        Ok(in_assets.chain(loose).map(|order| (stem(&order.path), order)).collect())
    }
}

fn refresh_maps(
    old: &mut BTreeMap<String, MadeMap>,
    orders: BTreeMap<String, MapOrder>,
    rigour: Rigour,
) -> BTreeMap<String, MadeMap> {
    let mut queues: [Vec<_>; MAPS_AT_ONCE] = Default::default();
    for (index, (name, order)) in orders.into_iter().enumerate() {
        queues[index % MAPS_AT_ONCE].push((old.remove(&name), name, order));
    }
    let refresh = |(old, name, order): (Option<MadeMap>, String, MapOrder)| {
        let files = order.files.clone();
        // A map that must be read again has been edited, and a quick reading first would only delay it.
        let is_quick = rigour == Rigour::Quick && old.is_none();
        let made = Made::refresh(old, order, &files, |order, reader, problems| {
            let quick = is_quick.then(|| tiled::read_built_in(reader, &order.path, order.origin));
            let map = quick
                .flatten()
                .map_or_else(|| tiled::read_map(reader, &order.path, order.origin, problems), Ok);
            map.map_err(|problem| problems.push(problem)).ok()
        });
        (name, made)
    };
    thread::scope(|scope| {
        let workers =
            queues.map(|queue| scope.spawn(move || queue.into_iter().map(refresh).collect::<Vec<_>>()));
        workers.into_iter().flat_map(joined).collect()
    })
}

fn joined<T>(worker: thread::ScopedJoinHandle<T>) -> T {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn sound_files(files: &Files) -> Result<Vec<PathBuf>, Problem> {
    Ok([files.list(TUNES, "txt")?, files.list(TUNES, "tune")?].concat())
}

pub(super) fn built_in_sounds() -> Library {
    let files = Files::BuiltIn;
    read_sounds(&sound_files(&files).unwrap_or_default(), &mut Reader::new(&files)).unwrap_or_default()
}

fn read_sounds(paths: &[PathBuf], reader: &mut Reader) -> Result<Library, Vec<Problem>> {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        match reader.text(path) {
            Ok(text) => files.push((reader.files.name(path), text)),
            Err(problem) => problems.push(problem),
        }
    }
    let placed = |fault: SoundError| Problem::error(&fault.file, fault.cause).at_line(fault.line);
    match Library::parse(&files) {
        Ok(library) if problems.is_empty() => Ok(library),
        parsed => Err(problems.into_iter().chain(parsed.err().into_iter().flatten().map(placed)).collect()),
    }
}

fn read_script(files: &Files, digest: &mut Xxh3, problems: &mut Vec<Problem>) -> Result<Script, Problem> {
    let (mut script, mut bytes) = (Script::default(), 0);
    for path in files.list("levels/text", "txt")? {
        let Ok(text) = Reader::new(files).text(&path).map_err(|problem| problems.push(problem)) else {
            continue;
        };
        let said = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        bytes += said.map(|line| line.len() + 1).sum::<usize>();
        if bytes > MOST_STORY_BYTES {
            problems
                .push(Problem::error(&files.name(&path), "it takes the story over the limit of 1 MB in all"));
            break;
        }
        text.lines().for_each(|line| digest.update(line.as_bytes()));
        problems.extend(script.add(&files.name(&path), &text).into_iter().map(|problem| Problem {
            severity: problem.severity,
            file: problem.place.file,
            line: Some(problem.place.line),
            message: problem.message,
        }));
    }
    Ok(script)
}
