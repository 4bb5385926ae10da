//! What there is to find in an area: which finds have been seen and left, and how many have been taken.

use strum::EnumIter;

use super::progress::Progress;
use crate::field::Field;
use crate::level::{Level, Thing, ThingKind};
use crate::rules::{Item, Size};

/// Something that the map screen counts in each area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Collection {
    /// The runes that lie about, and those that shrines pay.
    Runes,
    /// Secret spells, orbs and shrines.
    Secrets,
    /// Words, and the lines that make room for them.
    Words,
}

impl Collection {
    fn includes(self, kind: &ThingKind) -> bool {
        match (self, kind) {
            (Self::Runes, ThingKind::Pickup(Item::Rune) | ThingKind::Shrine { .. })
            | (Self::Words, ThingKind::Pickup(Item::Word(_) | Item::Line))
            | (Self::Secrets, ThingKind::Pickup(Item::Orb(_)) | ThingKind::Shrine { .. }) => true,
            (Self::Secrets, ThingKind::Pickup(Item::Spell(spell))) => spell.is_secret(),
            _ => false,
        }
    }
}

/// How much of an area's part of a [`Collection`] has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub found: usize,
    pub all: usize,
}

impl Progress {
    /// Notes the finds that are on screen.
    pub(super) fn spot_finds(&mut self, field: &Field) {
        let (level, screen) = (field.level(), field.stage.screen());
        let is_small = |item| {
            matches!(item, Item::Gem(Size::Small) | Item::Soul(Size::Small) | Item::Heart(Size::Small))
        };
        let pickups = field.pickups.iter().filter(|pickup| !is_small(pickup.item));
        let placed = pickups.filter_map(|pickup| Some(level.thing(pickup.thing?)));
        let present = field.stage.present().map(|(_, thing)| thing);
        let shrines = present.filter(|thing| matches!(thing.kind, ThingKind::Shrine { .. }));
        for find in placed.chain(shrines).filter(|find| screen.contains(find.pos())) {
            if self.visits.get(&level.name).is_none_or(|visit| !visit.spotted.contains(&find.object)) {
                self.visit(level).spotted.insert(find.object);
            }
        }
    }

    /// The finds of a level that had been seen and left when it was last put by.
    pub fn left_behind<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Thing> {
        let spotted = self.visits.get(&level.name).into_iter().flat_map(|visit| &visit.spotted);
        let finds = spotted.filter_map(|&id| Some(level.thing(level.find(id)?)));
        finds.filter(|find| !self.has_taken(level, find))
    }

    /// Counts a collection in a level, as that was when it was last put by.
    pub fn count(&self, collection: Collection, level: &Level) -> Count {
        let is_in_play = |find: &&Thing| find.is_there_on(self.difficulty) || self.has_taken(level, find);
        let all = level.things.iter().filter(|thing| collection.includes(&thing.kind)).filter(is_in_play);
        Count { found: all.clone().filter(|find| self.has_taken(level, find)).count(), all: all.count() }
    }

    fn has_taken(&self, level: &Level, find: &Thing) -> bool {
        self.visits.get(&level.name).is_some_and(|visit| visit.memory.0.contains(&find.object))
    }
}
