//! Where the Oni Trial's fighters and scenery are. They are too large for a page, so they are pictures.

use glam::{IVec2, Vec2};

use crate::console::{Anchor, Block, GLYPH, Layer, PageKey, Rect, Sprite};
use crate::rules::oni::{Move, OniKind};
use crate::view::canvas::Canvas;

// The backdrop, from the back. Sky, hills and stage overhang the screen by `OVERHANG` on every side.
pub const SKY: &str = "trial-sky";
pub const MOON: &str = "trial-moon";
pub const CLOUDS: &str = "trial-clouds";
pub const HILLS: &str = "trial-hills";
pub const STAGE: &str = "trial-stage";
pub const OVERHANG: i32 = 16;
/// The word Riichi, brushed in white.
pub const RIICHI: &str = "trial-riichi";
/// The word for a flash of the blade, likewise.
pub const ISSEN: &str = "trial-issen";
/// Fang's battle cry, and the point between his eyes.
pub const CRY: &str = "fang-angry";
pub const CRY_EYES: IVec2 = IVec2::new(152, 120);
/// The middles of the stage's lanterns, on screen.
pub const LANTERNS: [Vec2; 4] =
    [Vec2::new(58.0, 240.0), Vec2::new(582.0, 240.0), Vec2::new(150.0, 112.0), Vec2::new(490.0, 112.0)];

/// Frames of one size, in rows, on a picture. Fighters face right, and stand one glyph above a frame's foot.
#[derive(Clone, Copy, Debug)]
pub struct Reel {
    picture: PageKey,
    /// In glyphs.
    size: IVec2,
    columns: u32,
}

impl Reel {
    const fn new(picture: &str, width: i32, height: i32, columns: u32) -> Self {
        Self { picture: PageKey::picture(picture), size: IVec2::new(width / GLYPH, height / GLYPH), columns }
    }

    /// A frame by its middle.
    pub fn draw<'a>(self, canvas: &'a mut Canvas, layer: Layer, frame: u32, at: Vec2) -> &'a mut Sprite {
        let corner = IVec2::new((frame % self.columns) as i32, (frame / self.columns) as i32) * self.size;
        let picture = canvas.console().charset().get(self.picture);
        let block = picture.map_or(Block::EMPTY, |whole| whole.part(Rect::at(corner, self.size)));
        canvas.block(layer, block, at).anchor(Anchor::Centre)
    }

    /// A fighter, over whatever stood before him.
    pub fn stand<'a>(self, canvas: &'a mut Canvas, frame: u32, feet: Vec2) -> &'a mut Sprite {
        self.draw(canvas, Layer::Ground, frame, feet).anchor(Anchor::Feet).nudge(0, GLYPH)
    }
}

/// A run of a reel's frames.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    first: u32,
    frames: u32,
}

impl Cycle {
    pub const fn at(self, tick: u32, ticks_a_frame: u32) -> u32 {
        self.first + tick / ticks_a_frame % self.frames
    }
}

pub const FANG: Reel = Reel::new("trial-fang", 96, 72, 5);
/// His blade alone, in the same frames; white, to be tinted.
pub const BLADE: Reel = Reel::new("trial-blade", 96, 72, 5);

pub mod fang {
    use super::Cycle;

    pub const IDLE: Cycle = Cycle { first: 0, frames: 2 };
    pub const RUN: Cycle = Cycle { first: 2, frames: 6 };
    pub const RISE: u32 = 8;
    pub const FALL: u32 = 9;
    pub const DASH: u32 = 10;
    pub const SKID: u32 = 11;
    pub const CHARGE: u32 = 12;
    pub const AIR_CHARGE: u32 = 13;
    pub const CUT: u32 = 14;
    pub const AIR_CUT: u32 = 15;
    pub const FOLLOW_THROUGH: u32 = 16;
    pub const REEL: u32 = 17;
    pub const FALLEN: u32 = 18;
    pub const CHEER: u32 = 19;
}

pub const fn oni_reel(kind: OniKind) -> Reel {
    let picture = match kind {
        OniKind::Aka => "trial-aka",
        OniKind::Ao => "trial-ao",
        OniKind::Kaze => "trial-kaze",
        OniKind::Rai => "trial-rai",
        OniKind::Onimaru => "trial-onimaru",
    };
    Reel::new(picture, 160, 128, 6)
}

/// Every oni's reel has these frames, then two for each of his moves.
pub mod oni {
    use super::{Cycle, Move, OniKind};

    pub const IDLE: Cycle = Cycle { first: 0, frames: 2 };
    pub const WALK: Cycle = Cycle { first: 2, frames: 4 };
    pub const JUMP: u32 = 6;
    pub const REEL: u32 = 7;
    pub const FALLEN: u32 = 8;
    pub const ROAR: u32 = 9;
    pub const WINDED: u32 = 10;
    pub const PUZZLED: u32 = 11;
    const MOVES: u32 = 12;

    pub fn tell(kind: OniKind, attack: Move) -> u32 {
        MOVES + 2 * kind.rule().moves.iter().take_while(|&&other| other != attack).count() as u32
    }

    pub fn attack(kind: OniKind, attack: Move) -> u32 {
        tell(kind, attack) + 1
    }
}

/// The five faces, in the order in which they are fought.
pub const MASKS: Reel = Reel::new("trial-masks", 32, 40, 5);
/// A scene from play for each card of how to play.
pub const LESSONS: Reel = Reel::new("trial-lessons", 184, 80, 3);
/// Flying right.
pub const SHOTS: Reel = Reel::new("trial-shots", 32, 48, 3);
pub const WAVE: Cycle = Cycle { first: 0, frames: 3 };
pub const ORB: Cycle = Cycle { first: 3, frames: 3 };
pub const CRESCENT: Cycle = Cycle { first: 6, frames: 3 };
