//! The rows of what stands in a map: villagers, fixtures, breakables, doors and bridges.

use serde::Deserialize;
use strum::IntoEnumIterator;

use super::animation::Animation;
use super::art::Art;
use super::cue::Cue;
use super::cutter::Cutter;
use super::glow::Glow;
use super::heroes::WIDEST_SHIMMER;
use super::palette::{Hex, WHITE};
use super::table::TableReader;
use crate::console::Rgb;
use crate::level::{Breakable, Mechanism, ThingKind};

const AN_ANIMATION: &str = "row in [animations]";

#[derive(Clone, Debug)]
pub struct VillagerLook {
    pub animation: Animation,
    /// A ghost floats over a pool of light, and has no shadow.
    pub is_ghost: bool,
}

impl VillagerLook {
    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        Self { animation: Animation::read(row, cutter), is_ghost: row.value("ghost").unwrap_or(false) }
    }
}

/// A prop that stays in one place, and is either off or on: a sign, a waystone, a plate, a brazier.
#[derive(Clone, Debug)]
pub struct FixtureLook {
    pub off: Animation,
    /// What it becomes, unless it is never switched on.
    pub on: Option<SwitchedOn>,
    /// Whether it lies on the ground, rather than standing among the actors.
    pub is_flat: bool,
    pub shadow: Option<Art>,
}

#[derive(Clone, Debug)]
pub struct SwitchedOn {
    pub animation: Animation,
    /// The pool of light under it.
    pub light: Option<Art>,
    pub glow: Glow,
    /// The radius of the ring that it makes as it comes on, in pixels.
    pub shimmer: f32,
    /// Whether a column of light falls on it as it comes on.
    pub pillar: bool,
    pub sound: Cue,
}

/// The cloud that a breakable goes up in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cloud {
    #[default]
    Dust,
    Smoke,
    Fire,
    Steam,
}

/// One block of a breakable, which is repeated over its rectangle.
#[derive(Clone, Debug)]
pub struct BreakableLook {
    /// If it does not loop, its frames are variants.
    pub animation: Animation,
    /// Whether some blocks are mirrored, to hide the repeat.
    pub varies: bool,
    pub shadow: Option<Art>,
    pub cloud: Cloud,
    /// The colour of its pieces.
    pub pieces: Rgb,
    pub sound: Cue,
}

/// One block of a door that runs across the screen, and of one that runs up it. Each sinks until it is a sill.
#[derive(Clone, Debug)]
pub struct DoorBlocks {
    pub across: Animation,
    pub along: Animation,
}

#[derive(Clone, Debug)]
pub struct DoorLook {
    pub forest: DoorBlocks,
    pub dungeon: DoorBlocks,
    pub foundry: DoorBlocks,
    pub loom: DoorBlocks,
    pub sound: Cue,
}

#[derive(Clone, Debug)]
pub struct BridgeLook {
    /// What shows until it is woven.
    pub ghost: Animation,
    pub woven: Animation,
    pub hem_across: Animation,
    pub hem_along: Animation,
    pub sound: Cue,
}

#[derive(Clone, Copy, Debug)]
pub enum PropLook<'a> {
    Fixture(&'a FixtureLook),
    Breakable(&'a BreakableLook),
    Door(&'a DoorLook),
    Bridge(&'a BridgeLook),
}

/// The section `[props]`, whose rows have the names of the maps' classes.
#[derive(Clone, Debug)]
pub(super) struct PropLooks {
    sign: FixtureLook,
    waystone: FixtureLook,
    shrine: FixtureLook,
    plate: FixtureLook,
    stem: FixtureLook,
    mechanisms: Vec<FixtureLook>,
    breakables: Vec<BreakableLook>,
    door: DoorLook,
    bridge: BridgeLook,
}

impl PropLooks {
    pub fn of(&self, kind: &ThingKind) -> Option<PropLook<'_>> {
        Some(match *kind {
            ThingKind::Sign { .. } => PropLook::Fixture(&self.sign),
            ThingKind::Waystone { .. } => PropLook::Fixture(&self.waystone),
            ThingKind::Shrine { .. } => PropLook::Fixture(&self.shrine),
            ThingKind::Plate { .. } => PropLook::Fixture(&self.plate),
            ThingKind::Stem => PropLook::Fixture(&self.stem),
            ThingKind::Mechanism { kind, .. } | ThingKind::Written { kind, .. } => {
                PropLook::Fixture(&self.mechanisms[kind as usize])
            }
            ThingKind::Breakable { kind, .. } => PropLook::Breakable(&self.breakables[kind as usize]),
            ThingKind::Door => PropLook::Door(&self.door),
            ThingKind::Bridge => PropLook::Bridge(&self.bridge),
            // These have rows in other sections.
            ThingKind::Villager { .. }
            | ThingKind::Blank { .. }
            | ThingKind::Ring
            | ThingKind::Dot
            | ThingKind::Enemy(_)
            | ThingKind::Pickup(_)
            | ThingKind::Laser(_)
            | ThingKind::Pylons(_)
            | ThingKind::FireFloor(_) => return None,
            // These are never seen.
            ThingKind::Hero
            | ThingKind::Entry
            | ThingKind::Mark(_)
            | ThingKind::Passage { .. }
            | ThingKind::Story { .. }
            | ThingKind::Goal { .. }
            | ThingKind::Fight
            | ThingKind::Trigger => return None,
        })
    }

    pub fn read(section: &mut TableReader, cutter: Cutter) -> Self {
        let sign = section.row("sign", |row| FixtureLook::read(row, cutter));
        let mut fixture = |name: &str| section.row(name, |row| FixtureLook::read(row.require("on"), cutter));
        Self {
            sign,
            waystone: fixture("waystone"),
            shrine: fixture("shrine"),
            plate: fixture("plate"),
            stem: fixture("stem"),
            mechanisms: Mechanism::iter().map(|kind| fixture(&kind.to_string())).collect(),
            breakables: section.rows(|row, _: Breakable| BreakableLook::read(row, cutter)),
            door: section.row("door", |row| DoorLook::read(row, cutter)),
            bridge: section.row("bridge", |row| BridgeLook::read(row, cutter)),
        }
    }
}

impl FixtureLook {
    fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let cutter = cutter.set_by(row);
        let off = Animation::under(row, "off", cutter);
        let on = row.table("on", |on| Animation::read(on, cutter)).map(|animation| SwitchedOn {
            animation,
            light: row.named("light", AN_ANIMATION),
            glow: Glow::read(row),
            shimmer: row.require("shimmer").number("shimmer", 0.0..=WIDEST_SHIMMER).unwrap_or_default(),
            pillar: row.value("pillar").unwrap_or(false),
            sound: Cue::read(row, "sound"),
        });
        Self {
            off,
            on,
            is_flat: row.value("flat").unwrap_or(false),
            shadow: row.named("shadow", AN_ANIMATION),
        }
    }
}

impl BreakableLook {
    fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let pieces = row.require("pieces").named("pieces", "colour: write one as \"#62f2dc\"");
        Self {
            animation: Animation::under(row, "whole", cutter),
            varies: row.value("varies").unwrap_or(false),
            shadow: row.named("shadow", AN_ANIMATION),
            cloud: row.value("cloud").unwrap_or_default(),
            pieces: pieces.map_or(WHITE, |Hex(colour)| colour),
            sound: Cue::read(row, "sound"),
        }
    }
}

impl DoorLook {
    fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let cutter = cutter.set_by(row);
        let [forest, dungeon, foundry, loom] = ["forest", "dungeon", "foundry", "loom"].map(|area| {
            row.row(area, |blocks| DoorBlocks {
                across: Animation::under(blocks, "across", cutter),
                along: Animation::under(blocks, "along", cutter),
            })
        });
        Self { forest, dungeon, foundry, loom, sound: Cue::read(row, "sound") }
    }
}

impl BridgeLook {
    fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let cutter = cutter.set_by(row);
        let [ghost, woven, hem_across, hem_along] =
            ["ghost", "woven", "hem_across", "hem_along"].map(|key| Animation::under(row, key, cutter));
        Self { ghost, woven, hem_across, hem_along, sound: Cue::read(row, "sound") }
    }
}
