//! Gathers the content, and on loading again reads only what has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3;

use super::cached::{self, Cached};
use super::cartridge::{Cartridge, is_trespass};
use super::charset::{self, ArtFile, ArtworkCache};
use super::files::{Files, is_folder};
use super::job::{Job, pause};
use super::language::{self, Languages, Original};
use super::language_code::{LanguageCode, TEXT_FOLDER};
use super::letter_case::folded;
use super::looks::{self, Looks};
use super::manifest::{self, Manifest};
use super::paint_folder::PaintFolder;
use super::picture_files::{PictureFile, PictureFiles};
use super::png::Verify;
use super::reachable::Frontier;
use super::reader::FileReader;
use super::rooms::{self, WaitingRooms};
use super::tiled::{self, Map, MapFile, TilesetCache};
use super::wording::{self, Wording};
use super::{Content, Source, built_in, references, sounds, story, strays, unused};
use crate::console::{Charset, PageKey};
use crate::game::script::LESSON_PREFIX;
use crate::game::{Premise, Script, World};
use crate::level::Span;
use crate::name::Name;
use crate::problem::{Problem, Severity, nearest};
use crate::sound::Library;
use crate::storage::Storage;

/// The content and its warnings, or the first error.
pub type Loaded = Result<(Content, Vec<Problem>), Problem>;

/// All that the looks depend on in the charset.
#[derive(PartialEq, Eq)]
struct PageFacts {
    /// The size in cells of each file.
    sizes: BTreeMap<String, IVec2>,
    /// Whether every file that the built-in looks may name could be read.
    is_whole: bool,
    repainted: FxHashSet<PageKey>,
}

pub struct Loader {
    files: Files,
    /// The cartridge that `files` are in, if they are in one, and the storage that has its file.
    cartridge: Option<(Arc<Cartridge>, Arc<dyn Storage>)>,
    /// The folder or cartridge, as it was named.
    game: Option<PathBuf>,
    /// The art that nothing used at the last load.
    unused: Vec<PathBuf>,
    loose_map: Option<MapFile>,
    /// A map that is read even if a game of its own does not lead to it.
    wanted_map: Option<String>,
    /// The folded names of the maps that may be in play: the one that is wanted, and any that has ever been read whole.
    /// Until a map has been asked for, or none has, any map may be.
    maps_in_play: Option<BTreeSet<String>>,
    verify: Verify,
    /// Whether the rooms that have not been edited are read at once too.
    reads_every_room: bool,
    manifest: Option<Cached<(), Arc<Manifest>>>,
    artworks: ArtworkCache,
    tilesets: TilesetCache,
    charset: Option<Cached<Vec<ArtFile>, Arc<Charset>>>,
    wording: Option<Cached<Vec<PathBuf>, Arc<Wording>>>,
    looks: Option<Cached<PageFacts, Arc<Looks>>>,
    /// Every map by its name, with no value if it could not be read.
    maps: BTreeMap<String, Cached<MapFile, Option<Map>>>,
    sounds: Option<Cached<Vec<PathBuf>, Arc<Library>>>,
}

impl Content {
    /// The files that are built into the binary, and no others.
    pub fn built_in() -> Self {
        Loader::of(Files::BuiltIn, None).load().expect("the built-in files pass `check`").0
    }
}

impl Loader {
    pub fn new(storage: Arc<dyn Storage>, source: Source) -> Self {
        let cartridge = source.cartridge(&*storage).map(Cartridge::at);
        let holder = cartridge.clone().map_or(Arc::clone(&storage), |cartridge| cartridge);
        let files = source.folder.clone().map_or(Files::BuiltIn, |folder| Files::Folder(holder, folder));
        let loose_map = source.map.map(|path| MapFile::at_origin(Files::Loose(Arc::clone(&storage)), path));
        Self { cartridge: cartridge.zip(Some(storage)), game: source.folder, ..Self::of(files, loose_map) }
    }

    /// The same for a player, whose profile holds what they have painted on the built-in game and on cartridges.
    pub fn for_profile(storage: Arc<dyn Storage>, source: Source, profile: &Path) -> Self {
        let paint = PaintFolder::of(Arc::clone(&storage), profile, source.folder.as_deref());
        let mut loader = Self::new(storage, source);
        if let Some(paint) = paint {
            loader.files = Files::Painted(Box::new(loader.files), paint);
        }
        loader
    }

    fn of(files: Files, loose_map: Option<MapFile>) -> Self {
        let (artworks, tilesets, charset, looks, wording, maps, sounds) = Default::default();
        Self {
            files,
            cartridge: None,
            game: None,
            unused: Vec::new(),
            loose_map,
            wanted_map: None,
            maps_in_play: None,
            manifest: None,
            verify: Verify::Edited,
            reads_every_room: false,
            artworks,
            tilesets,
            charset,
            looks,
            wording,
            maps,
            sounds,
        }
    }

    /// Makes it read the map of this name, and all that it leads to, wherever the game starts. Any other map
    /// that is broken, and that nothing leads to, is then only a warning.
    pub fn also_reading(self, wanted_map: Option<String>) -> Self {
        Self { maps_in_play: Some(wanted_map.iter().map(folded).collect()), wanted_map, ..self }
    }

    /// Makes it verify the built-in pictures too, and unless the folder is a game of its own, read the built-in rooms.
    pub(super) fn verifying_everything(self) -> Self {
        Self { verify: Verify::Everything, ..self }
    }

    /// Loads the files as they are now, all at once.
    pub fn load(&mut self) -> Loaded {
        Job::new(self.read_or_refuse()).finish()
    }

    /// [`Self::load`] as a job, which gives the loader back for the next load.
    pub fn load_in_steps(mut self) -> Job<'static, (Self, Loaded)> {
        Job::new(async move {
            let loaded = self.read_or_refuse().await;
            (self, loaded)
        })
    }

    /// The stored folders that hold, or could come to hold, a file that is read. None need be watched recursively.
    pub(crate) fn folders(&self) -> BTreeSet<PathBuf> {
        let read = self.files_of_maps();
        let built_in = built_in().filter_map(|(path, _)| self.files.stored(path));
        let languages = language::folders(&self.files).into_values();
        let parents: BTreeMap<_, _> = read
            .chain(built_in)
            .filter_map(|(storage, file)| Some((Path::new(".").join(file.parent()?), storage)))
            .chain(
                languages.filter_map(|folder| self.files.stored(&folder)).map(|(storage, at)| (at, storage)),
            )
            .chain(self.files.stored(Path::new("")).map(|(storage, top)| (top, storage)))
            .collect();
        // A folder that is missing will first show in the nearest one above it.
        let nearest = |(folder, storage): (PathBuf, &dyn Storage)| {
            folder.ancestors().find_map(|above| storage.canonical(above).ok())
        };
        parents.into_iter().filter_map(nearest).collect()
    }

    /// The folder or cartridge that it loads. The built-in game has none.
    pub(crate) fn game(&self) -> Option<&Path> {
        self.game.as_deref()
    }

    /// Where the storage has the art that nothing used at the last load.
    pub(super) fn unused_files(&self) -> BTreeSet<PathBuf> {
        self.unused.iter().filter_map(|path| Some(self.files.stored(path)?.1)).collect()
    }

    /// The stored files that the maps are made of.
    pub(super) fn files_of_maps(&self) -> impl Iterator<Item = (&dyn Storage, PathBuf)> {
        let readers = self.maps.values().map(|map| &map.reader);
        readers.flat_map(|reader| reader.paths().filter_map(|path| reader.files.stored(path)))
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    /// Whether there is a map of this name, whether or not it could be read.
    pub(super) fn knows_of(&self, map: &str) -> bool {
        self.maps.contains_key(map)
    }

    /// As much of the content as can be read, and every problem met on the way.
    pub(super) async fn read(&mut self) -> Loaded {
        if let Some((cartridge, storage)) = &self.cartridge {
            cartridge.open(storage.as_ref()).await?;
        }
        let read_every_room = self.reads_every_room;
        let loaded = self.read_once().await;
        let (content, mut problems) =
            if self.reads_every_room == read_every_room { loaded } else { self.read_once().await }?;
        // A folder's missing template costs it only an object, but a cartridge that reaches outside is refused.
        for problem in problems.iter_mut().filter(|problem| is_trespass(problem)) {
            problem.severity = Severity::Error;
        }
        Ok((content, problems))
    }

    async fn read_once(&mut self) -> Loaded {
        if let Files::Folder(storage, folder) = self.files.unpainted()
            && !is_folder(storage.as_ref(), folder)
        {
            return Err(Problem::in_file(folder, "there is no such folder or cartridge"));
        }
        let (mut problems, mut digest) = (Vec::new(), Xxh3::new());
        let manifest = self.read_manifest(&mut problems).await;
        let is_checking = matches!(self.verify, Verify::Everything);
        let reads_every_room = self.reads_every_room || is_checking && manifest.start.is_none();
        let art = charset::list(&self.files)?;
        let mut map_files = tiled::list_maps(&self.files, self.loose_map.clone(), &mut problems)?;
        // A world may name a map that nothing leads to, and that would never be read.
        map_files.values().find_map(|map| map.files.trespass(&map.path)).map_or(Ok(()), Err)?;
        let mut room_files = rooms::list(&self.files, &mut problems)?;
        let start =
            manifest.start.as_ref().map(|start| self.find_start(start, &manifest, &map_files, &mut problems));
        let has_rooms = room_files.values().any(rooms::is_edited);
        map_files.extend(
            room_files.extract_if(.., |_, room| reads_every_room || has_rooms && rooms::is_edited(room)),
        );
        map_files.values_mut().for_each(|file| file.classes = Arc::clone(&manifest.classes));
        let frontier = match &start {
            None => Frontier::of_all(map_files),
            Some(start) => Frontier::from(map_files, |name, file| {
                let is_wanted = self.wanted_map.as_ref().is_some_and(|wanted| folded(wanted) == folded(name));
                name == start || is_wanted || file.files.is_loose() || file.room_of.is_some()
            }),
        };
        let charset = self.read_charset(&art, &mut problems).await;
        let looks = self.read_looks(&art, &charset, &mut problems).await;
        let mut maps = self.read_maps(frontier, &mut problems).await;
        if start.is_none() {
            self.leave_out_stray_maps(&mut maps, &mut problems);
        }
        maps.values().for_each(|map| digest.update(&map.digest.to_le_bytes()));
        let (edited_rooms, areas): (Vec<_>, Vec<_>) = maps.values().partition(|map| map.level.is_room());
        problems.extend(edited_rooms.into_iter().filter_map(rooms::fault));
        let rooms = Arc::new(WaitingRooms::new(room_files, &self.tilesets));
        let mut levels: Vec<_> = areas.into_iter().map(|map| Arc::clone(&map.level)).collect();
        levels.sort_by_key(|level| level.origin().to_array());
        let borrowed = start.is_some().then(|| self.texts_of_built_in_maps());
        let is_wanted =
            |id: &str| borrowed.as_ref().is_none_or(|borrowed| borrowed.contains(id) || is_lesson(id));
        let (script, story) = story::read(&self.files, &looks.font, is_wanted, &mut problems).await?;
        digest.update(&script.digest().to_le_bytes());
        manifest.digest().into_iter().for_each(|part| digest.update(&part.to_le_bytes()));
        let wording = self.read_wording(&mut problems).await?;
        problems.extend(wording.unwritable(&looks.font, &self.files.name(Path::new(TEXT_FOLDER))));
        let sounds = self.read_sounds(&mut problems).await?;
        self.unused = self.unused_art(&art, &looks, &script).await;
        let unused = unused::warning(&self.files, &self.unused);
        // Edited art that no map has used may be a waiting room's.
        self.reads_every_room |= unused.is_some() && !reads_every_room;
        problems.extend(unused);
        self.excuse_stray_art(&art, &looks, &script, &mut problems);
        let premise = Premise { start, gifts: manifest.gifts.clone(), has_rooms };
        let world = Arc::new(World { levels, rooms: rooms.with_those_of(&maps), script, premise });
        let (story, maps, digest) = (Arc::new(story), Arc::new(maps), digest.digest());
        let has_own_logo = self.artworks.repainted().contains(&PageKey::picture(looks::LOGO));
        let original = Original {
            files: self.files.clone(),
            world: Arc::clone(&world),
            story: Arc::clone(&story),
            wording: Arc::clone(&wording),
            looks: Arc::clone(&looks),
            repainted: self.artworks.repainted(),
        };
        let content = Content {
            world,
            manifest,
            has_own_logo,
            story,
            charset,
            looks,
            wording,
            language: LanguageCode::default(),
            languages: Arc::new(Languages::find(original, &mut problems)),
            sounds,
            digest,
            maps,
            rooms,
            pictures: Arc::new(self.picture_files()),
        };
        if !matches!(self.files.unpainted(), Files::BuiltIn) || self.loose_map.is_some() || is_checking {
            pause().await;
            let severity = if is_checking { Severity::Error } else { Severity::Warning };
            problems.extend(references::undefined(&content, severity));
            problems.extend(references::unused_rows(&content));
        }
        // Maps that share a tileset each report its warnings.
        Ok((content, tiled::grouped(problems)))
    }

    async fn read_manifest(&mut self, problems: &mut Vec<Problem>) -> Arc<Manifest> {
        let manifest = cached::still_good(self.manifest.take(), &()).await.unwrap_or_else(|| {
            let mut reader = FileReader::new(&self.files);
            Cached { request: (), value: Arc::new(Manifest::read(&mut reader)), reader }
        });
        self.manifest.insert(manifest).report_and_get(problems)
    }

    /// The name of the map that `start` stands for, in whichever letter case the map has.
    fn find_start(
        &self,
        start: &str,
        manifest: &Manifest,
        maps: &BTreeMap<String, MapFile>,
        problems: &mut Vec<Problem>,
    ) -> String {
        let in_any_case = || maps.keys().find(|name| Name::spelling(name) == Name::spelling(start));
        let found = maps.get_key_value(start).map(|(name, _)| name).or_else(in_any_case);
        found.cloned().unwrap_or_else(|| {
            let nearest = nearest(start, maps.keys().map(String::as_str)).unwrap_or_default();
            let message =
                format!("`start` is \"{start}\", but levels/ has no such map; the nearest is {nearest}");
            let file = self.files.name(Path::new(manifest::FILE));
            problems.push(Problem { line: manifest.start_line, ..Problem::error(&file, message) });
            start.into()
        })
    }

    /// The texts that the built-in maps name, of those that have been read. A game of its own may lead into them.
    fn texts_of_built_in_maps(&self) -> BTreeSet<String> {
        let built_in = self.maps.values().filter(|map| !rooms::is_edited(&map.request));
        let levels = built_in.filter_map(|map| Some(&map.value.as_ref()?.level));
        let texts = levels.flat_map(|level| {
            let named = level.things.iter().filter_map(|thing| thing.kind.text());
            let named = named.chain(level.spans().flat_map(Span::ends).map(|(_, id)| id));
            named.map(str::to_ascii_lowercase).chain([format!("area.{}", level.name)])
        });
        texts.collect()
    }

    fn picture_files(&self) -> PictureFiles {
        let readers = self.maps.values().map(|map| &map.reader).filter(|reader| reader.files.is_loose());
        let loose = readers.flat_map(|reader| {
            reader.paths().map(|path| PictureFile { files: reader.files.clone(), path: path.into() })
        });
        PictureFiles { files: self.files.clone(), loose: loose.collect() }
    }

    async fn read_or_refuse(&mut self) -> Loaded {
        let (content, problems) = self.read().await?;
        match problems.iter().find(|problem| problem.is_error()) {
            Some(error) => Err(error.clone()),
            None => Ok((content, problems)),
        }
    }

    async fn read_charset(&mut self, art: &[ArtFile], problems: &mut Vec<Problem>) -> Arc<Charset> {
        let request = art.to_vec();
        let charset = match cached::still_good(self.charset.take(), &request).await {
            Some(kept) => kept,
            None => {
                let mut reader = FileReader::new(&self.files);
                let value = Arc::new(self.artworks.read(art, self.verify, &mut reader).await);
                Cached { request, reader, value }
            }
        };
        self.charset.insert(charset).report_and_get(problems)
    }

    /// Frames are cut from pages, so the looks are read again when a page comes, goes, changes its size or is
    /// first repainted.
    async fn read_looks(
        &mut self,
        art: &[ArtFile],
        charset: &Charset,
        problems: &mut Vec<Problem>,
    ) -> Arc<Looks> {
        // A new page that is broken may be one that nothing uses, which must not excuse the looks' own faults.
        let has_broken = self.charset.as_ref().is_some_and(|charset| charset.reader.has_error());
        let is_read = |file: &ArtFile| !file.is_shipped() || charset.get(file.key()).is_some();
        let request = PageFacts {
            sizes: charset.pages().map(|page| (page.file.clone(), page.block.size())).collect(),
            is_whole: !has_broken || art.iter().all(is_read),
            repainted: self.artworks.repainted(),
        };
        let looks = cached::still_good(self.looks.take(), &request).await.unwrap_or_else(|| {
            let (mut reader, path) = (FileReader::new(&self.files), Path::new(looks::FILE));
            let (file, text) = (self.files.name(path), reader.text(path));
            let text = reader.or_report(text).unwrap_or_default();
            let mut looks = Looks::read(&file, &text, charset, request.is_whole, &mut reader.problems);
            looks.drop_stale_moves(&request.repainted);
            Cached { request, reader, value: Arc::new(looks) }
        });
        pause().await;
        self.looks.insert(looks).report_and_get(problems)
    }

    async fn read_maps(
        &mut self,
        mut frontier: Frontier,
        problems: &mut Vec<Problem>,
    ) -> BTreeMap<String, Map> {
        let (mut old, mut maps) = (std::mem::take(&mut self.maps), BTreeMap::new());
        while let Some((name, request)) = frontier.take() {
            let site = request.site.clone();
            let map = match cached::still_good(old.remove(&name), &request).await {
                Some(kept) => kept,
                None => {
                    let mut reader = FileReader::new(&request.files);
                    let map = tiled::read_map(&request, self.verify, &mut self.tilesets, &mut reader).await;
                    Cached { request, value: reader.or_report(map), reader }
                }
            };
            if let Some(map) = map.report_and_get(problems) {
                frontier.go_on_from(&map, site.as_ref());
                maps.insert(name.clone(), map);
            }
            self.maps.insert(name, map);
        }
        self.tilesets.tidy();
        maps
    }

    fn leave_out_stray_maps(&mut self, maps: &mut BTreeMap<String, Map>, problems: &mut [Problem]) {
        let Some(in_play) = &mut self.maps_in_play else { return };
        let (broken, whole): (Vec<_>, Vec<_>) = self.maps.iter().partition(|(_, map)| map.reader.has_error());
        in_play.extend(whole.into_iter().map(|(name, _)| folded(name)));
        let (led_to, mut files) =
            (BTreeSet::from_iter(maps.values().flat_map(Map::destinations).map(folded)), BTreeSet::new());
        for (name, map) in broken {
            if strays::is_optional(&map.request)
                && !in_play.contains(&folded(name))
                && !led_to.contains(&folded(name))
            {
                maps.remove(name);
                files.insert(self.files.name(&map.request.path));
            }
        }
        strays::excuse(&files, problems);
    }

    /// A map that uses a broken page reports that for itself.
    fn excuse_stray_art(&self, art: &[ArtFile], looks: &Looks, script: &Script, problems: &mut [Problem]) {
        if problems.iter().any(Problem::is_error) {
            let drawn = BTreeSet::from_iter(charset::drawn(art, looks, script, &self.files));
            let strays = art.iter().map(ArtFile::path).filter(|path| !drawn.contains(path));
            strays::excuse(&strays.map(|path| self.files.name(path)).collect(), problems);
        }
    }

    async fn read_wording(&mut self, problems: &mut Vec<Problem>) -> Result<Arc<Wording>, Problem> {
        pause().await;
        let request = wording::list(&self.files)?;
        let wording = cached::still_good(self.wording.take(), &request).await.unwrap_or_else(|| {
            let mut reader = FileReader::new(&self.files);
            Cached { value: Arc::new(wording::read(&request, &mut reader)), request, reader }
        });
        Ok(self.wording.insert(wording).report_and_get(problems))
    }

    async fn read_sounds(&mut self, problems: &mut Vec<Problem>) -> Result<Arc<Library>, Problem> {
        pause().await;
        let request = sounds::list(&self.files)?;
        let sounds = cached::still_good(self.sounds.take(), &request).await.unwrap_or_else(|| {
            let mut reader = FileReader::new(&self.files);
            Cached { value: Arc::new(sounds::read(&request, &mut reader)), request, reader }
        });
        Ok(self.sounds.insert(sounds).report_and_get(problems))
    }

    async fn unused_art(&self, art: &[ArtFile], looks: &Looks, script: &Script) -> Vec<PathBuf> {
        let maps: Vec<_> = self.maps.values().map(|map| &map.reader).collect();
        // A map with an error may not have been read as far as the files that it names.
        if maps.iter().any(|map| map.has_error()) {
            return Vec::new();
        }
        let drawn = charset::drawn(art, looks, script, &self.files).collect();
        unused::list(&self.files, &drawn, &maps).await
    }
}

/// Whether a built-in text teaches something that any game has. One lesson is only for saves from before words.
fn is_lesson(id: &str) -> bool {
    id.strip_prefix(LESSON_PREFIX).is_some_and(|topic| topic != "owed_words")
}
