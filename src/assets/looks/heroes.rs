//! The rows of the two heroes, and of the glyph powers that they share.

use glam::IVec2;

use super::animation::Animation;
use super::cue::Cue;
use super::cutter::Cutter;
use super::glow::Glow;
use super::moves::Moves;
use super::table::TableReader;
use crate::console::PageKey;

/// The widest ring that a row may ask for, in pixels.
pub(super) const WIDEST_SHIMMER: f32 = 200.0;
/// Where the built-in Fang has the cloth of his scarf, and its highlight.
const USUAL_SCARF: [IVec2; 2] = [IVec2::new(7, 9), IVec2::new(7, 8)];

#[derive(Clone, Debug)]
pub struct HeroLook {
    pub stand: Animation,
    /// In play it is paced by the ground that he covers, and in a plot by its `ticks`.
    pub walk: Animation,
    pub strike: Animation,
    pub wind_up: Animation,
    pub leap: Animation,
    pub skill: Animation,
    pub hurt: Animation,
    pub dash: Animation,
    pub ultimate: Animation,
    /// He shrinks into a gap.
    pub fall: Animation,
    /// He kneels, then lies.
    pub death: Animation,
    pub cheer: Animation,
    /// Standing, facing down, with the eyes shut.
    pub blink: Animation,
    /// His face on the status bar and in menus.
    pub face: Animation,
    /// A frame for his first skill, and one for his second.
    pub skill_icons: Animation,
    /// Where one of these is lacking, `strike` and `wind_up` stand in for it.
    pub moves: Moves,
    /// The pixels of his first standing frame that give his scarf its cloth and its highlight, if he has one.
    pub scarf: Option<[IVec2; 2]>,
    pub glow: Glow,
}

impl HeroLook {
    /// If his body has been repainted, forgets the moves that have not, since they would show somebody else.
    pub(super) fn drop_stale_moves(&mut self, is_repainted: impl Fn(PageKey) -> bool) {
        let body = [
            &self.stand,
            &self.walk,
            &self.strike,
            &self.wind_up,
            &self.leap,
            &self.skill,
            &self.hurt,
            &self.dash,
            &self.ultimate,
            &self.fall,
            &self.death,
            &self.cheer,
            &self.blink,
        ];
        if body.into_iter().flat_map(Animation::pages).any(&is_repainted) {
            self.moves.retain_pages(is_repainted);
        }
    }

    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let cutter = cutter.set_by(row);
        let mut pose =
            |key, frames| row.row(key, |table| Animation::read(table, cutter).of_at_least(frames, table));
        Self {
            stand: pose("stand", 1),
            walk: pose("walk", 1),
            strike: pose("strike", 1),
            wind_up: pose("wind_up", 1),
            leap: pose("leap", 1),
            skill: pose("skill", 1),
            hurt: pose("hurt", 1),
            dash: pose("dash", 1),
            ultimate: pose("ultimate", 1),
            fall: pose("fall", 1),
            death: pose("death", 2),
            cheer: pose("cheer", 1),
            blink: pose("blink", 1),
            face: pose("face", 1),
            skill_icons: pose("skill_icons", 2),
            moves: Moves::read(row, cutter),
            scarf: scarf(row),
            glow: Glow::read(row),
        }
    }
}

fn scarf(row: &mut TableReader) -> Option<[IVec2; 2]> {
    if row.is_list("scarf") {
        return row
            .value::<[[u16; 2]; 2]>("scarf")
            .map(|pixels| pixels.map(|pixel| pixel.map(i32::from).into()));
    }
    row.value("scarf").unwrap_or(true).then_some(USUAL_SCARF)
}

#[derive(Clone, Debug)]
pub struct PowerLook {
    /// One cell, for the status bar.
    pub icon: Animation,
    /// The picture for menus, of two cells by two.
    pub emblem: Animation,
    pub glow: Glow,
    /// The radius of the ring that using it makes, in pixels.
    pub shimmer: f32,
    pub sound: Cue,
}

impl PowerLook {
    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        Self {
            icon: Animation::under(row, "icon", cutter),
            emblem: Animation::under(row, "emblem", cutter),
            glow: Glow::read(row),
            shimmer: row.require("shimmer").number("shimmer", 0.0..=WIDEST_SHIMMER).unwrap_or_default(),
            sound: Cue::read(row, "sound"),
        }
    }
}
