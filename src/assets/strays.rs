//! Finds the broken files that nothing uses. Their errors are only warnings, so that work in progress can lie in a
//! folder while the rest is played.

use std::collections::BTreeSet;

use super::built_in;
use super::tiled::MapFile;
use crate::problem::Problem;

/// Makes warnings of the errors in these files, which are given by what messages call them.
pub fn excuse(files: &BTreeSet<String>, problems: &mut [Problem]) {
    for problem in problems.iter_mut().filter(|problem| problem.is_error() && files.contains(&problem.file)) {
        *problem = problem.clone().survived("nothing uses it, so it is left out");
    }
}

/// Whether a map is played only if it is asked for by name, or a passage leads to it.
pub fn is_optional(map: &MapFile) -> bool {
    let is_shipped = built_in::file(&map.path.with_extension("tmx")).is_some();
    !is_shipped && !map.files.is_loose() && map.site.is_none() && map.room_of.is_none()
}
