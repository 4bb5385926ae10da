//! The things that stand in a map.

use glam::Vec2;
use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{Condition, ObjectId, Rect, RoomMark, Span};
use crate::name::Name;
use crate::rules::attack::Payload;
use crate::rules::trial::Course;
use crate::rules::words::Clause;
use crate::rules::{Difficulty, Element, EnemyKind, Health, Item, Ticks};

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub object: ObjectId,
    pub name: String,
    pub kind: ThingKind,
    /// Its area. A thing that stands at a point has the 16 px square round it.
    pub rect: Rect,
    /// What it waits for.
    pub when: Condition,
    /// What ends it, if anything does.
    pub until: Option<Condition>,
    /// The difficulties on which it is there at all. With none listed, it always is.
    pub only: Vec<Difficulty>,
    /// The part of the story in which it is there at all.
    pub span: Span,
    /// The name that is shown over it, if it is a champion.
    pub champion_name: Option<String>,
}

impl Thing {
    pub fn pos(&self) -> Vec2 {
        self.rect.centre()
    }

    /// The word or the line that it is, if that comes to the heroes by itself once its `when` holds.
    pub fn gift(&self) -> Option<Item> {
        match self.kind {
            ThingKind::Pickup(item @ (Item::Word(_) | Item::Line)) if !self.when.is_empty() => Some(item),
            _ => None,
        }
    }

    pub fn is_there_on(&self, difficulty: Difficulty) -> bool {
        self.only.is_empty() || self.only.contains(&difficulty)
    }
}

/// Each kind has one or more rows in the catalogue, which a test checks against the names of these variants.
#[derive(Clone, Debug, PartialEq, VariantNames)]
pub enum ThingKind {
    Hero,
    Entry,
    Mark(RoomMark),
    Passage {
        area: String,
        entry: String,
    },
    Waystone {
        title: String,
    },
    Villager {
        who: Villager,
        says: String,
    },
    Sign {
        says: String,
    },
    Story {
        plays: String,
    },
    Goal {
        title: String,
    },
    Shrine {
        trial: Course,
    },
    Fight,
    Trigger,
    Door,
    Bridge,
    Plate {
        hold: Option<Ticks>,
    },
    Mechanism {
        kind: Mechanism,
        starts_on: bool,
        hold: Option<Ticks>,
    },
    /// A mechanism that only the word in a blank can switch.
    Written {
        kind: Mechanism,
        starts_on: bool,
    },
    /// The gap in a sentence, to which a then can be lent.
    Blank {
        says: String,
    },
    /// Where the word in a blank acts.
    Ring,
    /// A ball that only a ring can move.
    Dot,
    /// The letter i, with a cup for its dot.
    Stem,
    Breakable {
        kind: Breakable,
        holds: Option<Item>,
    },
    Pickup(Item),
    Laser(Cycle),
    Pylons(Cycle),
    FireFloor(Cycle),
    Enemy(Placement),
}

impl ThingKind {
    /// Whether it fills its cells, in the given state.
    pub(crate) fn is_solid(&self, on: bool) -> bool {
        match self {
            Self::Door | Self::Breakable { .. } => !on,
            Self::Mechanism { .. } | Self::Written { .. } | Self::Villager { .. } | Self::Sign { .. } => true,
            Self::Hero
            | Self::Blank { .. }
            | Self::Ring
            | Self::Dot
            | Self::Stem
            | Self::Entry
            | Self::Mark(_)
            | Self::Passage { .. }
            | Self::Waystone { .. }
            | Self::Story { .. }
            | Self::Goal { .. }
            | Self::Shrine { .. }
            | Self::Fight
            | Self::Trigger
            | Self::Bridge
            | Self::Plate { .. }
            | Self::Pickup(_)
            | Self::Laser(_)
            | Self::Pylons(_)
            | Self::FireFloor(_)
            | Self::Enemy(_) => false,
        }
    }

    /// Whether a player is meant to get to it, so that `check` should warn if none can.
    pub(crate) fn must_be_reached(&self) -> bool {
        use ThingKind::*;
        match self {
            Passage { .. }
            | Waystone { .. }
            | Villager { .. }
            | Sign { .. }
            | Story { .. }
            | Shrine { .. }
            | Mark(_)
            | Fight
            | Blank { .. }
            | Pickup(_) => true,
            Hero
            | Written { .. }
            | Ring
            | Dot
            | Stem
            | Entry
            | Goal { .. }
            | Trigger
            | Door
            | Bridge
            | Plate { .. }
            | Mechanism { .. }
            | Breakable { .. }
            | Laser(_)
            | Pylons(_)
            | FireFloor(_)
            | Enemy(_) => false,
        }
    }

    pub(crate) fn starts_on(&self) -> bool {
        matches!(self, Self::Mechanism { starts_on: true, .. } | Self::Written { starts_on: true, .. })
    }

    /// Whether nothing but a word in a blank can switch it.
    pub(crate) fn answers_words_alone(&self) -> bool {
        matches!(self, Self::Blank { .. } | Self::Written { .. } | Self::Dot | Self::Stem)
    }

    /// How long it stays changed, if it goes back by itself.
    pub fn hold(&self) -> Option<Ticks> {
        match self {
            Self::Plate { hold } | Self::Mechanism { hold, .. } => *hold,
            _ => None,
        }
    }

    /// The id of the text that it shows.
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Villager { says: id, .. }
            | Self::Sign { says: id }
            | Self::Blank { says: id }
            | Self::Story { plays: id } => Some(id),
            _ => None,
        }
    }
}

/// Iterating over it, or parsing a name, gives only the built-in ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Villager {
    Elder,
    Smith,
    Child,
    Weaver,
    Fisher,
    Scribe,
    Founder,
    Tsumugi,
    /// One whose row an artist has added to the looks.
    #[strum(disabled)]
    Own(Name),
}

impl Villager {
    pub fn named(name: Name) -> Self {
        name.as_str().parse().unwrap_or(Self::Own(name))
    }

    pub fn name(&self) -> &str {
        if let Self::Own(name) = self { name.as_str() } else { self.into() }
    }
}

/// Something that an element switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Mechanism {
    Brazier,
    Coil,
    Vane,
}

impl Mechanism {
    /// The state that an element puts it in, if it answers to that one.
    pub(crate) fn answer(self, element: Element) -> Option<bool> {
        match (self, element) {
            (Self::Brazier, Element::Fire) | (Self::Coil, Element::Shock) | (Self::Vane, Element::Frost) => {
                Some(true)
            }
            (Self::Brazier, Element::Water | Element::Frost) => Some(false),
            _ => None,
        }
    }
}

/// Something solid until the right hit breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Breakable {
    Pot,
    Crate,
    CrackedWall,
    Bramble,
    IceBlock,
    Blaze,
}

impl Breakable {
    pub(crate) fn yields_to(self, payload: &Payload) -> bool {
        match self {
            Self::Pot | Self::Crate => payload.damage > Health::ZERO,
            Self::CrackedWall => payload.heavy,
            _ => payload.element.is_some_and(|element| self.yields_to_element(element)),
        }
    }

    /// Whether it is one of those that only an element breaks, and this is that element.
    pub(crate) fn yields_to_element(self, element: Element) -> bool {
        matches!(
            (self, element),
            (Self::Bramble | Self::IceBlock, Element::Fire) | (Self::Blaze, Element::Water | Element::Frost)
        )
    }
}

/// A hazard's rhythm: harmful for `active`, starting again every `every`, give or take `jitter`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    pub active: Ticks,
    pub every: Ticks,
    pub jitter: Ticks,
    /// The wait before its first warning.
    pub delay: Ticks,
}

/// An enemy as the map places it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub kind: EnemyKind,
    pub health: Option<Health>,
    pub weight: Option<f32>,
    /// Whether it is active however far away.
    pub awake: bool,
    /// The wave of its room's fight in which it appears; at 0 it is there from the start.
    pub wave: u8,
    /// How many enemies may still stand when its wave appears.
    pub overlap: u8,
    pub champion: bool,
    /// The way that a turret always fires.
    pub facing: Option<Vec2>,
    /// The words that it turns on the heroes.
    pub wears: Option<Clause>,
}

impl Placement {
    pub fn of(kind: EnemyKind) -> Self {
        Self {
            kind,
            health: None,
            weight: None,
            awake: false,
            wave: 0,
            overlap: 0,
            champion: false,
            facing: None,
            wears: None,
        }
    }
}
