//! Decides which files a game is made of, and joins what is read from them into its content.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::{Loaded, Loader};
use crate::assets::charset::{self, ArtFile};
use crate::assets::files::{Files, is_folder};
use crate::assets::job::pause;
use crate::assets::language::{EnglishOriginal, Languages};
use crate::assets::language_code::{LanguageCode, TEXT_FOLDER};
use crate::assets::letter_case::folded;
use crate::assets::looks::{self, Looks};
use crate::assets::manifest::{self, Manifest};
use crate::assets::paint_folder::PaintedCopies;
use crate::assets::picture_files::{PictureFile, PictureFiles};
use crate::assets::png::Verify;
use crate::assets::reachable::Frontier;
use crate::assets::rooms::{self, WaitingRooms};
use crate::assets::tiled::{self, Map, MapFile};
use crate::assets::{Content, references, story, strays, unused};
use crate::console::PageKey;
use crate::game::script::LESSON_PREFIX;
use crate::game::{Premise, Script, World};
use crate::level::Span;
use crate::name::Name;
use crate::problem::{Problem, Severity, nearest};

impl Loader {
    /// Reads every part, and puts them together.
    pub(super) async fn read_once(&mut self) -> Loaded {
        if let Files::Folder(storage, folder) = self.files.unpainted()
            && !is_folder(storage.as_ref(), folder)
        {
            return Err(Problem::in_file(folder, "there is no such folder or cartridge"));
        }
        let (mut problems, mut digest) = (Vec::new(), Xxh3::new());
        let painted = self.files.painted_copies();
        pause().await;
        let manifest = self.read_manifest(&mut problems).await;
        let is_checking = matches!(self.verify, Verify::Everything);
        let reads_every_room = self.reads_every_room || is_checking && manifest.start.is_none();
        pause().await;
        let art = charset::list(&self.files)?;
        pause().await;
        let mut map_files = tiled::list_maps(&self.files, self.loose_map.clone(), &mut problems)?;
        // A world may name a map that nothing leads to, and that would never be read.
        map_files.values().find_map(|map| map.files.trespass(&map.path)).map_or(Ok(()), Err)?;
        pause().await;
        let mut room_files = rooms::list(&self.files, &mut problems)?;
        let start =
            manifest.start.as_ref().map(|start| self.find_start(start, &manifest, &map_files, &mut problems));
        pause().await;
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
        let original = EnglishOriginal {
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
            pictures: Arc::new(self.picture_files(painted)),
        };
        if !matches!(self.files.unpainted(), Files::BuiltIn) || self.loose_map.is_some() || is_checking {
            pause().await;
            let severity = if is_checking { Severity::Error } else { Severity::Warning };
            problems.extend(references::undefined(&content, severity));
            pause().await;
            problems.extend(references::unused_rows(&content));
        }
        // Maps that share a tileset each report its warnings.
        Ok((content, tiled::grouped(problems)))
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

    fn picture_files(&self, painted: PaintedCopies) -> PictureFiles {
        let readers = self.maps.values().map(|map| &map.reader).filter(|reader| reader.files.is_loose());
        let loose = readers.flat_map(|reader| {
            reader.paths().map(|path| PictureFile { files: reader.files.clone(), path: path.into() })
        });
        PictureFiles { files: self.files.clone(), loose: loose.collect(), painted }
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
