//! How a mimic comes to look like the hero who has been hurting it.

use enum_map::EnumMap;
use serde::Serialize;

use crate::rules::Form;
use crate::rules::enemies::MIMICRY_SHARE;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Likeness {
    /// The hero whom it looks like, if either.
    pub form: Option<Form>,
    /// The share of its health that each hero has taken since it last changed.
    lost: EnumMap<Form, f32>,
}

impl Likeness {
    /// Notes that `form` has taken a `share` of its health, and says whether it now takes his likeness.
    pub(super) fn study(&mut self, form: Form, share: f32) -> bool {
        self.lost[form] += share;
        let changes = self.form != Some(form) && self.lost[form] >= MIMICRY_SHARE;
        if changes {
            *self = Self { form: Some(form), ..Self::default() };
        }
        changes
    }
}
