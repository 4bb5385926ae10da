//! Keeps what was made from files from one load to the next.

use super::reader::FileReader;
use crate::problem::Problem;

/// A value that is good until the request that it answers, or one of the files that it was made from, changes.
#[derive(Clone)]
pub struct Cached<Request, T> {
    pub request: Request,
    /// The reader that it was made with, which knows those files and their problems.
    pub reader: FileReader,
    pub value: T,
}

impl<Request, T: Clone> Cached<Request, T> {
    /// The value. Its problems are reported at every load, and not only at the one that made it.
    pub fn report_and_get(&self, problems: &mut Vec<Problem>) -> T {
        problems.extend_from_slice(&self.reader.problems);
        self.value.clone()
    }
}

/// Gives `old` back if it holds what making the value again would give.
pub async fn still_good<Request: PartialEq, T>(
    old: Option<Cached<Request, T>>,
    request: &Request,
) -> Option<Cached<Request, T>> {
    let old = old.filter(|old| old.request == *request)?;
    old.reader.is_up_to_date().await.then_some(old)
}
