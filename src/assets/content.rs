//! Everything that was read from the files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cartridge::GameFiles;
use super::flipbook::Flipbook;
use super::job::{Job, pause};
use super::language::Languages;
use super::language_code::LanguageCode;
use super::looks::Looks;
use super::manifest::Manifest;
use super::picture_files::{PictureFile, PictureFiles};
use super::rooms::WaitingRooms;
use super::scenery::Scenery;
use super::story::Story;
use super::tiled::Map;
use super::wording::{Line, Wording};
use crate::console::{Charset, Page, Rgb};
use crate::game::{Modes, World};
use crate::level::Level;
use crate::problem::Problem;
use crate::sound::Library;

/// It never changes, and a clone shares it. Pictures and scenery are decoded when they are first shown, unless
/// [`Self::prepare`] has got to them before.
#[derive(Clone)]
pub struct Content {
    pub world: Arc<World>,
    pub manifest: Arc<Manifest>,
    /// Whether the logo is an artist's own picture.
    pub has_own_logo: bool,
    /// The words of the texts in the world's script.
    pub story: Arc<Story>,
    pub charset: Arc<Charset>,
    pub looks: Arc<Looks>,
    pub wording: Arc<Wording>,
    /// The language of the story and the wording. Content is loaded in English.
    pub language: LanguageCode,
    pub languages: Arc<Languages>,
    /// The same `Arc` from one load to the next, unless a sound file has changed.
    pub sounds: Arc<Library>,
    /// A digest of all that can change how a replay plays, which no wording can.
    pub digest: u64,
    pub(super) maps: Arc<BTreeMap<String, Map>>,
    /// The rooms of the Unwritten that are not among `maps`.
    pub(super) rooms: Arc<WaitingRooms>,
    pub(super) pictures: Arc<PictureFiles>,
}

impl Content {
    /// Whether nothing had changed between the two loads that gave these.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let sceneries =
            |content: &Self| content.maps.values().map(|map| Arc::as_ptr(&map.scenery)).collect::<Vec<_>>();
        self.digest == other.digest
            && self.world.levels == other.world.levels
            && self.manifest == other.manifest
            && self.languages.is_same_as(&other.languages)
            && Arc::ptr_eq(&self.charset, &other.charset)
            && Arc::ptr_eq(&self.looks, &other.looks)
            && Arc::ptr_eq(&self.sounds, &other.sounds)
            && self.pictures.painted == other.pictures.painted
            && sceneries(self) == sceneries(other)
    }

    /// The same content in that language, which is read now if it has not been yet. With no such language, in English.
    pub fn in_language(&self, code: &LanguageCode) -> Self {
        let english = &self.languages.original;
        let (language, story, wording) = match self.languages.translation(code).map(|known| known.get()) {
            _ if *code == self.language => return self.clone(),
            Some(translation) => (code.clone(), &translation.story, &translation.wording),
            None => (LanguageCode::default(), &english.story, &english.wording),
        };
        Self { language, story: Arc::clone(story), wording: Arc::clone(wording), ..self.clone() }
    }

    /// Does one small step of reading a language, and says whether [`Self::in_language`] has nothing left to read.
    pub fn read_more_of(&self, code: &LanguageCode) -> bool {
        self.languages.translation(code).is_none_or(|translation| translation.advance())
    }

    /// What is wrong with the files of the content's language, if that is a translation.
    pub fn language_problems(&self) -> &[Problem] {
        self.languages.translation(&self.language).map_or(&[], |translation| &translation.get().problems)
    }

    /// The ids of the texts and the names of the lines that the content's language leaves in English.
    pub fn untranslated(&self) -> &[String] {
        self.languages.translation(&self.language).map_or(&[], |translation| &translation.get().missing)
    }

    /// The story by which a bot times its reading, so that it plays the same in every language.
    pub(crate) fn english_story(&self) -> &Story {
        if self.language.is_english() { &self.story } else { &self.languages.original.story }
    }

    /// A job that decodes all that would otherwise wait until it is first shown. Frames can be drawn meanwhile,
    /// between its steps or on another thread, and no work is done twice.
    pub fn prepare(&self) -> Job<'static, ()> {
        Job::new(self.decode(self.maps.values().map(|map| Arc::clone(&map.scenery)).collect()))
    }

    /// The same, and also the scenery that the story brings later and, if the game offers the Unwritten, its rooms.
    pub fn prepare_for_whole_story(&self) -> Job<'static, ()> {
        let all = |map: &Map| [vec![Arc::clone(&map.scenery)], map.sceneries.in_turn()].concat();
        let areas = self.decode(self.maps.values().flat_map(all).collect());
        let rooms = if Modes::of(&self.world).unwritten { Arc::clone(&self.rooms) } else { Arc::default() };
        Job::new(async move {
            areas.await;
            rooms.prepare().await;
        })
    }

    fn decode(&self, sceneries: Vec<Arc<Scenery>>) -> impl Future<Output = ()> + use<> {
        let is_foreign = |file: &str| {
            LanguageCode::of_picture(Path::new(file)).is_some_and(|(language, _)| language != self.language)
        };
        let artworks: Vec<_> =
            self.charset.artworks().filter(|art| !is_foreign(art.file())).cloned().collect();
        async move {
            for scenery in &sceneries {
                scenery.prepare().await;
            }
            for artwork in &artworks {
                artwork.glyphs();
                pause().await;
            }
            for scenery in &sceneries {
                scenery.prepare_miniature().await;
            }
        }
    }

    /// A level's scenery at its point of the story.
    pub(crate) fn scenery_of(&self, level: &Level) -> Option<Arc<Scenery>> {
        let map = self.maps.get(&level.name).or_else(|| self.rooms.get(&level.name))?;
        Some(map.sceneries.after(&level.played))
    }

    /// The file that a page of this name was cut from.
    pub(crate) fn picture_file(&self, name: &str) -> PictureFile {
        self.pictures.find(name)
    }

    /// What a cartridge of this game is called if it has no title, and the files that it must hold.
    pub fn for_cartridge(&self) -> Result<(PathBuf, GameFiles), Problem> {
        let name = self.pictures.game().unwrap_or(Path::new(self.wording.line(Line::PainterCartridgeTitle)));
        Ok((name.into(), self.pictures.game_files()?))
    }

    /// Whether it is the built-in game alone, from another load than `other` came from.
    #[cfg(target_family = "wasm")]
    pub(crate) fn is_built_in_loaded_since(&self, other: &Self) -> bool {
        let is_built_in = self.pictures.game().is_none() && self.pictures.loose.is_empty();
        is_built_in && !Arc::ptr_eq(&self.pictures, &other.pictures)
    }

    /// Whether a built-in picture has been painted since it was loaded.
    #[cfg(target_family = "wasm")]
    pub(crate) fn lacks_paint(&self) -> bool {
        self.pictures.painted != self.pictures.files.painted_copies()
    }

    /// The colours that an artist is offered.
    pub(crate) fn palette(&self) -> Vec<Rgb> {
        self.pictures.palette()
    }

    /// The animations that are cut from a page's file: those of the looks, and the moving tiles of a level.
    pub(crate) fn flipbooks(&self, page: &Page, level: Option<&Level>) -> Vec<Flipbook> {
        let tiles =
            level.and_then(|level| self.scenery_of(level)).map(|scenery| scenery.flipbooks(&page.file));
        let mut sprites = self.looks.flipbooks(page.key());
        if sprites.is_empty() {
            // A boss's `kiln-2.png` and the like are laid out as the page that their name begins with.
            let first = page.file.rsplit_once('-').map(|(stem, _)| format!("{stem}.png"));
            let like = self.charset.pages().filter(|other| Some(&other.file) == first.as_ref());
            sprites.extend(like.flat_map(|like| self.looks.flipbooks(like.key())));
        }
        sprites.extend(tiles.into_iter().flatten());
        sprites
    }

    /// An area's scenery before any text has played.
    pub fn scenery(&self, area: &str) -> Option<&Arc<Scenery>> {
        self.maps.get(area).map(|map| &map.scenery)
    }
}
