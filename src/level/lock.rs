//! Lock boxes, which divide a map into rooms.

use super::{ObjectId, Rect};

/// A rectangle that the heroes and the viewport stay inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub object: ObjectId,
    pub rect: Rect,
    /// The name of the place; it may be empty.
    pub title: String,
}
