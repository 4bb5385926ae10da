//! A long list that takes memory only where it has been written. Most of most planes is empty, and a search for a
//! way looks at little of its map.

/// How many places are allocated together.
const GROUP: usize = 16;

#[derive(Clone)]
pub struct Sparse<T> {
    /// For each group of places up to the last one written, where in `groups` it is.
    index: Vec<u16>,
    /// The first group stands for all that were never written.
    groups: Vec<[T; GROUP]>,
}

impl<T: Copy + Default> Default for Sparse<T> {
    fn default() -> Self {
        Self { index: Vec::new(), groups: vec![[T::default(); GROUP]] }
    }
}

impl<T: Copy + Default> Sparse<T> {
    pub fn get(&self, at: usize) -> T {
        self.groups[usize::from(self.index.get(at / GROUP).copied().unwrap_or(0))][at % GROUP]
    }

    /// Gives back the value that was there.
    pub fn replace(&mut self, at: usize, value: T) -> T {
        if at / GROUP >= self.index.len() {
            self.index.resize(at / GROUP + 1, 0);
        }
        let group = &mut self.index[at / GROUP];
        if *group == 0 {
            *group = self.groups.len().try_into().expect("a board has fewer than 65,536 groups");
            self.groups.push([T::default(); GROUP]);
        }
        std::mem::replace(&mut self.groups[usize::from(*group)][at % GROUP], value)
    }
}
