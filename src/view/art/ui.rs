//! Where the interface's frames, bars, icons and keys are on their pages.

use super::{Sheet, Strip, pickups};
use crate::game::script::Emote;
use crate::rules::tree::Benefit;
use crate::rules::{Form, Orb, Power, Spell};

const UI: Sheet = Sheet::player("ui");
const ICONS: Sheet = Sheet::player("ui-icons");
const FRAMES: Sheet = Sheet::player("ui-frames");
const EMBLEMS: Sheet = Sheet::player("ui-emblems");
const EMBLEMS_2: Sheet = Sheet::player("ui-emblems-2");

/// In `charset/pictures/`.
pub const LOGO: &str = "logo";

// Each frame is three glyphs by three: corners, edges that repeat, and a middle.
pub const CLOTH_FRAME: Strip = FRAMES.at(0, 0).size(3, 3);
pub const LESSON_FRAME: Strip = FRAMES.at(3, 0).size(3, 3);
pub const CARD_FRAME: Strip = FRAMES.at(6, 0).size(3, 3);
pub const CHOSEN_FRAME: Strip = FRAMES.at(9, 0).size(3, 3);
pub const ROW_FRAME: Strip = FRAMES.at(12, 0).size(3, 3);

pub const STAR: Strip = UI.at(0, 0).size(2, 2);
/// 12 px square.
pub const SPELL_SLOT: Strip = UI.at(2, 0).size(2, 2);
/// 14 px square, as is the skill's slot.
pub const SPELL_CURSOR: Strip = UI.at(4, 0).size(2, 2);
pub const SKILL_SLOT: Strip = UI.at(6, 0).size(2, 2);
pub const BUBBLE: Strip = UI.at(8, 0).size(2, 2);
/// The menus' cursor.
pub const NEEDLE: Strip = UI.at(14, 0).size(2, 2);

pub const STATUS_BACK: Strip = UI.at(1, 2);
pub const STATUS_EDGE: Strip = UI.at(2, 2);
/// 6 px high, to hold a 4 px fill.
pub const TROUGH: Strip = UI.at(3, 2);
pub const TROUGH_END: Strip = UI.at(4, 2);
pub const HEALTH_FILL: Strip = UI.at(5, 2);
pub const L_FILL: Strip = UI.at(6, 2);
pub const S_FILL: Strip = UI.at(7, 2);
pub const GOLD_FILL: Strip = UI.at(8, 2);
/// The part of a health bar that will regenerate.
pub const MENDING_FILL: Strip = UI.at(9, 2);
pub const BOSS_FILL: Strip = UI.at(10, 2);
pub const BOSS_EMPTY: Strip = UI.at(11, 2);
/// What was lost a moment ago.
pub const LOST_FILL: Strip = UI.at(12, 2);
pub const BOSS_END: Strip = UI.at(13, 2);
/// The L under the floor, which cannot be spent.
pub const L_FLOOR_FILL: Strip = UI.at(14, 2);
pub const MORE: Strip = UI.at(15, 2);
pub const LESS: Strip = UI.at(0, 3);
pub const KNOB: Strip = UI.at(1, 3);
pub const STITCH: Strip = UI.at(2, 3);
pub const KNOT: Strip = UI.at(3, 3);
/// The blank cloth where the map is unexplored.
pub const WEAVE: Strip = UI.at(4, 3);

pub const DASH_ITEM: Strip = ICONS.at(4, 1);
pub const PIP: Strip = ICONS.at(5, 1);
pub const PIP_EMPTY: Strip = ICONS.at(6, 1);
pub const EMPTY_SLOT: Strip = ICONS.at(7, 1);
pub const RUNE: Strip = ICONS.at(8, 1);
pub const GEM: Strip = ICONS.at(9, 1);
pub const TICK: Strip = ICONS.at(10, 1);
pub const CLOCK: Strip = ICONS.at(12, 1);
pub const ARROW_UP: Strip = ICONS.at(7, 2);
pub const ARROW_RIGHT: Strip = ICONS.at(8, 2);
pub const PLUS: Strip = ICONS.at(1, 3);
/// The top left one of four.
pub const BRACKET: Strip = ICONS.at(2, 3);

/// Its left end, its middle and its right end, 12 px high.
pub const KEY_CAP: Strip = EMBLEMS_2.at(8, 0).size(1, 2).frames(3);
/// South, east, west and north, 14 px across.
pub const PAD_BUTTONS: Strip = EMBLEMS_2.at(0, 2).size(2, 2).frames(4);
pub const STAR_UNLIT: Strip = EMBLEMS_2.at(10, 2).size(2, 2);
pub const WAYSTONE_EMBLEM: Strip = EMBLEMS_2.at(8, 2).size(2, 2);

pub const fn face(form: Form) -> Strip {
    UI.at(10, 0).size(2, 2).frames(2).frame(form as u32)
}

pub const fn spell_icon(spell: Spell) -> Strip {
    ICONS.at(0, 0).frames(10).frame(spell as u32)
}

pub const fn power_icon(power: Power) -> Strip {
    ICONS.at(10, 0).frames(5).frame(power as u32)
}

/// A hero's first and second skill.
pub const fn skill_icons(form: Form) -> [Strip; 2] {
    let first = form as i32 * 2;
    [ICONS.at(first, 1), ICONS.at(first + 1, 1)]
}

pub const fn emote(emote: Emote) -> Strip {
    ICONS.at(0, 2).frames(7).frame(emote as u32)
}

/// An emblem is an icon at 16x16.
pub const fn spell_emblem(spell: Spell) -> Strip {
    EMBLEMS.at(0, 0).size(2, 2).frames(10).frame(spell as u32)
}

pub const fn power_emblem(power: Power) -> Strip {
    EMBLEMS.at(4, 2).size(2, 2).frames(5).frame(power as u32)
}

pub const fn benefit_emblem(benefit: Benefit) -> Strip {
    match benefit {
        Benefit::DamageTaken(_) => EMBLEMS.at(14, 2).size(2, 2),
        Benefit::DamageDealt(_) => EMBLEMS_2.at(0, 0).size(2, 2),
        Benefit::Regeneration(_) => EMBLEMS_2.at(2, 0).size(2, 2),
        Benefit::PowerCost(_) => EMBLEMS_2.at(4, 0).size(2, 2),
        Benefit::HealthBars(_) => EMBLEMS_2.at(6, 0).size(2, 2),
        Benefit::Power(power, _) => power_emblem(power),
    }
}

pub const fn orb_emblem(orb: Orb) -> Strip {
    match orb {
        Orb::Launch => pickups::ORB_LAUNCH,
        Orb::Seek => pickups::ORB_SEEK,
        Orb::Reach => pickups::ORB_REACH,
        Orb::Punch => pickups::ORB_PUNCH,
    }
}
