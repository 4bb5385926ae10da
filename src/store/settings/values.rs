//! All that a player can set.

use std::borrow::Cow;

use crate::console::VIEWPORT;
use crate::console::crt::{Crt, Tubes};
use crate::field::{HeroId, PerSeat};
use crate::game::{Binding, Options, Scheme};
use crate::store::bindings::Bindings;
use crate::store::gif::GifLook;
use crate::store::halves::Halves;
use crate::store::{Key, PadChord, PadKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub options: Options,
    /// The code of the language that the player has chosen. Until then, it is the system's.
    pub language: Option<String>,
    pub tubes: Tubes,
    pub keys: Bindings<Key>,
    pub(crate) halves: Halves,
    pub(super) pads: PerSeat<PadBindings>,
}

/// One player's bindings for each kind of pad.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PadBindings {
    pub full: Bindings<PadChord>,
    /// Until a small pad's bindings are changed, they follow from the full pad's.
    pub small: Option<Bindings<PadChord>>,
}

impl Settings {
    /// The tube that has been chosen, whether or not it is on.
    pub fn crt(&self) -> Crt {
        self.tubes[self.options.tube]
    }

    /// The tube that pictures are shown on, unless the CRT is off.
    pub fn crt_in_use(&self) -> Option<Crt> {
        self.options.crt.then(|| self.crt())
    }

    /// How a GIF that is saved in play looks.
    pub(crate) fn gif_look(&self) -> GifLook {
        let style = self.options.gif;
        GifLook { crt: style.crt.then(|| self.crt()), size: VIEWPORT.as_uvec2() * u32::from(style.scale) }
    }

    pub(crate) fn crt_mut(&mut self) -> &mut Crt {
        &mut self.tubes[self.options.tube]
    }

    pub(crate) fn pad(&self, seat: HeroId, kind: PadKind) -> Cow<'_, Bindings<PadChord>> {
        let PadBindings { full, small } = &self.pads[seat.index()];
        match (kind, small) {
            (PadKind::Full, _) => Cow::Borrowed(full),
            (PadKind::Small, Some(small)) => Cow::Borrowed(small),
            (PadKind::Small, None) => Cow::Owned(full.for_small_pads()),
        }
    }

    pub(crate) fn rebind_key(&mut self, Binding { action, scheme, place }: Binding, key: Key) {
        match scheme {
            Scheme::Keys => self.keys.rebind(action, place, key),
            _ => self.halves.rebind(scheme.seat(), action, key),
        }
    }

    pub(crate) fn rebind_pad(&mut self, kind: PadKind, binding: Binding, chord: PadChord) {
        let PadBindings { full, small } = &mut self.pads[binding.scheme.seat().index()];
        let pad = match kind {
            PadKind::Full => full,
            PadKind::Small => small.get_or_insert_with(|| full.for_small_pads()),
        };
        pad.rebind(binding.action, binding.place, chord);
    }

    pub(crate) fn reset_bindings(&mut self) {
        (self.keys, self.halves, self.pads) = Default::default();
    }
}
