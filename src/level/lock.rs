//! Lock boxes, which divide a map into rooms.

use std::fmt;

use super::{ObjectId, Rect};
use crate::name::Name;

/// A rectangle that the heroes and the viewport stay inside.
#[derive(Clone, PartialEq)]
pub struct Lock {
    pub object: ObjectId,
    pub rect: Rect,
    /// The name of the place; it may be empty.
    pub title: String,
    /// The tune that plays in it, if not its map's.
    pub music: Option<Name>,
}

/// A map's digest is made from this, so it leaves out the tune.
impl fmt::Debug for Lock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { object, rect, title, music: _ } = self;
        out.debug_struct("Lock").field("object", object).field("rect", rect).field("title", title).finish()
    }
}
