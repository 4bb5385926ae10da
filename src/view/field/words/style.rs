//! The colours of a clause: its then's own, unless its speaker or a how says otherwise.

use crate::assets::looks::{Glow, Looks, palette};
use crate::console::{Rgb, Sprite};
use crate::field::Speaker;
use crate::rules::attack::Payload;
use crate::rules::words::{Clause, How, Then};

/// The colours of a clause that is paid for in health.
const RED_INK: Glow = Glow { core: palette::SKIN, bright: palette::EMBER, deep: palette::RUST };
/// Fire without its crimson, which over any breadth of floor would pass for a warning.
const BLAZE: Glow = Glow { deep: palette::RUST, ..Glow::FIRE };
/// Whatever an enemy's words do is in the pink of danger, through and through.
const HOSTILE: Glow = Glow { core: palette::BLUSH, bright: palette::HEX_PINK, deep: palette::WINE };

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub clause: Clause,
    pub glow: Glow,
    pub is_hostile: bool,
    /// Whether the glow is not the then's own.
    is_dyed: bool,
}

impl Style {
    pub fn of(clause: Clause, speaker: Speaker, looks: &Looks) -> Self {
        let is_hostile = matches!(speaker, Speaker::Enemy(_));
        let dye = match clause {
            _ if is_hostile => Some(HOSTILE),
            _ if clause.has(How::Dearly) => Some(RED_INK),
            _ if clause.has(How::Burning) => Some(BLAZE),
            _ if clause.has(How::Soaking) => Some(Glow::WATER),
            _ => None,
        };
        Self { clause, glow: dye.unwrap_or(looks.then(clause.then).glow), is_hostile, is_dyed: dye.is_some() }
    }

    /// The colour of its letters, which is light enough to be read on its own shapes.
    pub fn ink(self) -> Rgb {
        self.glow.bright.mix(self.glow.core, if self.is_hostile { 0.0 } else { 0.5 })
    }

    /// Brings a picture that is painted in the then's own colours over to these.
    pub fn dye(self, sprite: &mut Sprite) -> &mut Sprite {
        sprite.flash(self.glow.bright, if self.is_dyed { 0.6 } else { 0.0 })
    }
}

/// The colours of a flying letter, which knows its hows only by what it carries.
pub fn letter_glow(payload: Payload, looks: &Looks) -> Glow {
    match payload.element {
        _ if payload.heavy => RED_INK,
        Some(element) => Glow::of_element(Some(element)),
        None => looks.then(Then::Letters).glow,
    }
}
