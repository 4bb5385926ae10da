//! The maps that a run draws its rooms from.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::level::Level;

/// The name of the room in which an area's boss is fought.
pub(super) const BOSS_ROOM: &str = "boss";

/// Gives a room's level, and the same one each time. It may read the map when it is first asked.
type RoomSource = Arc<dyn Fn() -> Option<Arc<Level>> + Send + Sync>;

/// Each room by its area and its own name, as `forest/ford`.
#[derive(Clone, Default)]
pub struct Rooms(BTreeMap<String, RoomSource>);

impl Rooms {
    pub fn add(&mut self, name: &str, source: impl Fn() -> Option<Arc<Level>> + Send + Sync + 'static) {
        self.0.insert(name.into(), Arc::new(source));
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A room with all its optional groups.
    pub fn level(&self, name: &str) -> Option<Arc<Level>> {
        self.0.get(name)?()
    }

    /// The names of an area's boss room, or else of its others, in order.
    pub(super) fn of_area(&self, area: &str, is_boss: bool) -> Vec<&str> {
        let is_wanted = |name: &&str| {
            name.split_once('/').is_some_and(|(its, own)| its == area && (own == BOSS_ROOM) == is_boss)
        };
        self.names().filter(is_wanted).collect()
    }
}

impl fmt::Debug for Rooms {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.names()).finish()
    }
}
