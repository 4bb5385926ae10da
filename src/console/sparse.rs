//! A long list that takes memory only where it has been written. Most of most planes is empty.

const RUN: usize = 16;

#[derive(Clone)]
pub(super) struct Sparse<T> {
    /// For each run of places, where in `runs` it is. Run 0 stands for all that were never written.
    index: Vec<u16>,
    runs: Vec<[T; RUN]>,
}

impl<T: Copy + Default> Sparse<T> {
    pub fn new(length: usize) -> Self {
        assert!(length / RUN < usize::from(u16::MAX), "too long to index");
        Self { index: vec![0; length.div_ceil(RUN)], runs: vec![[T::default(); RUN]] }
    }

    pub fn get(&self, at: usize) -> T {
        self.runs[usize::from(self.index[at / RUN])][at % RUN]
    }

    /// Gives back the value that was there.
    pub fn replace(&mut self, at: usize, value: T) -> T {
        let run = &mut self.index[at / RUN];
        if *run == 0 {
            *run = self.runs.len() as u16;
            self.runs.push([T::default(); RUN]);
        }
        std::mem::replace(&mut self.runs[usize::from(*run)][at % RUN], value)
    }
}
