//! The Unwritten's rooms. One that has been edited is read with the other maps, so that its faults are told at once.
//! The rest wait until a run comes to them, and so cost the game's start nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::files::Files;
use super::job::Deferred;
use super::png::Verify;
use super::reader::FileReader;
use super::tiled::{self, Map, MapFile, TilesetCache};
use crate::game::endless::{Marks, Rooms};
use crate::problem::Problem;
use crate::rules::unwritten::numbers::FLOORS;
use crate::storage::LARGEST_TEXT;

const FOLDER: &str = "levels/unwritten";
/// The most rooms that one area may have.
const MOST_ROOMS: usize = 250;

/// The rooms that wait, by name. One comes to nothing if edited tilesets have made it unreadable.
#[derive(Default)]
pub struct WaitingRooms(BTreeMap<String, Arc<Deferred<Option<Map>>>>);

/// Every room's file, by the room's name: `forest/ford`.
pub fn list(files: &Files, problems: &mut Vec<Problem>) -> Result<BTreeMap<String, MapFile>, Problem> {
    let mut rooms = BTreeMap::new();
    for floor in &FLOORS {
        let folder = format!("{FOLDER}/{}", floor.area);
        let paths = tiled::maps_in(files, &folder, problems)?;
        if paths.len() > MOST_ROOMS {
            let message = format!("the area has more than the limit of {MOST_ROOMS} rooms");
            return Err(Problem::error(&files.name(folder.as_ref()), message));
        }
        let room = |path| MapFile { room_of: Some(floor.area), ..MapFile::at_origin(files.clone(), path) };
        rooms.extend(paths.into_iter().map(room).map(|file| (file.name(), file)));
    }
    Ok(rooms)
}

pub fn is_edited(room: &MapFile) -> bool {
    !matches!(room.files.read(&room.path, LARGEST_TEXT), Ok(Cow::Borrowed(_)))
}

/// What keeps a map that has been read as a room from being played as one.
pub fn fault(map: &Map) -> Option<Problem> {
    Marks::of(&map.level).err().map(|lack| map.error(lack))
}

impl WaitingRooms {
    /// The rooms share the tilesets and sheets of `cache` with the maps that hold them, and with each other.
    pub fn new(files: BTreeMap<String, MapFile>, cache: &TilesetCache) -> Self {
        let cache = Arc::new(Mutex::new(cache.clone()));
        let wait = |(name, file): (String, MapFile)| {
            let shared = Arc::clone(&cache);
            let read = async move {
                let shared = || shared.lock().expect("nothing panics while it copies the cache");
                let (mut cache, mut reader) = (shared().clone(), FileReader::new(&file.files));
                let map = tiled::read_map(&file, Verify::Edited, &mut cache, &mut reader).await;
                *shared() = cache;
                map.ok().filter(|_| !reader.has_error())
            };
            (name, Arc::new(Deferred::new(read)))
        };
        Self(files.into_iter().map(wait).collect())
    }

    /// A room, read now if it has not been yet.
    pub fn get(&self, name: &str) -> Option<&Map> {
        self.0.get(name)?.get().as_ref()
    }

    /// Reads every room and paints its scenery, a step at a time.
    pub async fn prepare(&self) {
        for room in self.0.values() {
            room.prepare().await;
            if let Some(map) = room.get() {
                map.scenery.prepare().await;
            }
        }
    }

    /// These rooms and those among `maps`, as the game asks for them.
    pub fn with_those_of(&self, maps: &BTreeMap<String, Map>) -> Rooms {
        let mut rooms = Rooms::default();
        for (name, room) in &self.0 {
            let room = Arc::clone(room);
            rooms.add(name, move || room.get().as_ref().map(|map| Arc::clone(&map.level)));
        }
        for (name, map) in maps.iter().filter(|(_, map)| map.level.is_room()) {
            let level = Arc::clone(&map.level);
            rooms.add(name, move || Some(Arc::clone(&level)));
        }
        rooms
    }
}
