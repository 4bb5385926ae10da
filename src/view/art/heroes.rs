//! Where the heroes' poses are. Both heroes' pages have the same layout.

use glam::Vec2;

use super::{Sheet, Strip};

pub const FANG: HeroArt = HeroArt::on(Sheet::player("fang"), Sheet::player("fang-2"));
pub const ONIMARU: HeroArt = HeroArt::on(Sheet::player("onimaru"), Sheet::player("onimaru-2"));

/// A pose seen from three sides. Mirroring `right` gives the fourth.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    pub down: Strip,
    pub up: Strip,
    pub right: Strip,
}

impl Sides {
    /// The side that looks toward `facing`, and whether to mirror it. Diagonals show the profile.
    pub fn toward(self, facing: Vec2) -> (Strip, bool) {
        const PROFILE_BIAS: f32 = 1.2;
        if facing.x.abs() * PROFILE_BIAS > facing.y.abs() {
            (self.right, facing.x < 0.0)
        } else if facing.y < 0.0 {
            (self.up, false)
        } else {
            (self.down, false)
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct HeroArt {
    /// Three frames a side: standing, then the two steps. [`stride`] puts them in order.
    pub walk: Sides,
    pub strike: Sides,
    pub wind_up: Sides,
    pub leap: Sides,
    pub skill: Strip,
    pub hurt: Strip,
    /// To the right.
    pub dash: Strip,
    pub ultimate: Strip,
    /// Shrinking into a gap.
    pub fall: Strip,
    /// Kneeling, then lying.
    pub death: Strip,
    pub cheer: Strip,
    /// Standing, facing down, with the eyes shut.
    pub blink: Strip,
}

impl HeroArt {
    const fn on(first: Sheet, second: Sheet) -> Self {
        Self {
            walk: Sides {
                down: pose(first, 0).frames(3),
                up: pose(first, 3).frames(3),
                right: pose(first, 6).frames(3),
            },
            strike: Sides { down: pose(first, 9), up: pose(first, 10), right: pose(first, 11) },
            wind_up: Sides { down: pose(first, 12), up: pose(second, 13), right: pose(first, 13) },
            skill: pose(first, 14),
            hurt: pose(first, 15),
            leap: Sides { down: pose(second, 0), up: pose(second, 1), right: pose(second, 2) },
            dash: pose(second, 3),
            ultimate: pose(second, 4).frames(2),
            fall: pose(second, 6).frames(3),
            death: pose(second, 9).frames(2),
            cheer: pose(second, 11),
            blink: pose(second, 12),
        }
    }
}

/// The frame of a walk on this beat: a step, standing, the other step, standing.
pub const fn stride(walk: Strip, beat: u32) -> Strip {
    walk.frame([1, 0, 2, 0][beat as usize % 4])
}

/// One of a page's 16 frames of 2x2 glyphs.
const fn pose(page: Sheet, index: u32) -> Strip {
    page.at(0, 0).size(2, 2).frames(16).frame(index)
}
