//! A list whose clones share every part that neither has changed, which keeps snapshots of a field small.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::Serialize;

/// The items lie in parts of `PART`. Changing an item copies its part, if a clone still holds that.
#[derive(Clone, Debug, Serialize)]
pub struct SharedList<T, const PART: usize>(Vec<Arc<[T]>>);

impl<T: Clone, const PART: usize> From<Vec<T>> for SharedList<T, PART> {
    fn from(items: Vec<T>) -> Self {
        Self(items.chunks(PART).map(Arc::from).collect())
    }
}

impl<T, const PART: usize> Index<usize> for SharedList<T, PART> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index / PART][index % PART]
    }
}

impl<T: Clone, const PART: usize> IndexMut<usize> for SharedList<T, PART> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.0[index / PART])[index % PART]
    }
}
