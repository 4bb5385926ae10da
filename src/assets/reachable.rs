//! Finds the maps of a game of its own: those that passages and adjoining edges lead to from where it starts.

use std::collections::{BTreeMap, BTreeSet};

use super::letter_case::folded;
use super::tiled::{Map, MapFile, Site};

/// The maps that are yet to be reached, and those that have been and are yet to be read.
pub struct Frontier {
    unreached: BTreeMap<String, MapFile>,
    reached: BTreeMap<String, MapFile>,
}

impl Frontier {
    /// One from which every map is read.
    pub fn of_all(files: BTreeMap<String, MapFile>) -> Self {
        Self { unreached: BTreeMap::new(), reached: files }
    }

    /// One from which the maps that `is_root` accepts are read, and whatever they lead to.
    pub fn from(mut files: BTreeMap<String, MapFile>, is_root: impl Fn(&str, &MapFile) -> bool) -> Self {
        let reached = files.extract_if(.., |name, file| is_root(name, file)).collect();
        Self { unreached: files, reached }
    }

    /// A map that has been reached and is yet to be read.
    pub fn take(&mut self) -> Option<(String, MapFile)> {
        self.reached.pop_first()
    }

    /// Adds whatever a hero can walk to from a map that has been read.
    pub fn go_on_from(&mut self, map: &Map, site: Option<&Site>) {
        let areas = BTreeSet::from_iter(map.destinations().map(folded));
        self.reached.extend(self.unreached.extract_if(.., |name, _| areas.contains(&folded(name))));
        let Some(here) = site else { return };
        let bounds = map.level.bounds();
        let adjoins = |other: &MapFile| {
            other
                .site
                .as_ref()
                .is_some_and(|there| there.world == here.world && there.rect.overlaps(bounds.grown(1.0)))
        };
        self.reached.extend(self.unreached.extract_if(.., |_, other| adjoins(other)));
    }
}
