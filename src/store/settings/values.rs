//! All that a player can set.

use std::borrow::Cow;

use crate::console::crt::Crt;
use crate::game::{Binding, Options};
use crate::store::bindings::Bindings;
use crate::store::{Key, PadChord, PadKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub options: Options,
    pub crt: Crt,
    pub keys: Bindings<Key>,
    pub(super) pad: Bindings<PadChord>,
    /// Until a small pad's bindings are changed, they follow from the full pad's.
    pub(super) small_pad: Option<Bindings<PadChord>>,
}

impl Settings {
    pub(crate) fn pad(&self, kind: PadKind) -> Cow<'_, Bindings<PadChord>> {
        match (kind, &self.small_pad) {
            (PadKind::Full, _) => Cow::Borrowed(&self.pad),
            (PadKind::Small, Some(small_pad)) => Cow::Borrowed(small_pad),
            (PadKind::Small, None) => Cow::Owned(self.pad.for_small_pads()),
        }
    }

    pub(crate) fn rebind_pad(&mut self, kind: PadKind, binding: Binding, chord: PadChord) {
        let pad = match kind {
            PadKind::Full => &mut self.pad,
            PadKind::Small => self.small_pad.get_or_insert_with(|| self.pad.for_small_pads()),
        };
        pad.rebind(binding.action, binding.place, chord);
    }

    pub(crate) fn reset_bindings(&mut self) {
        (self.keys, self.pad, self.small_pad) = Default::default();
    }
}
