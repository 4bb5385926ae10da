//! Where this system keeps a user's files.

use std::sync::Arc;

use directories::{ProjectDirs, UserDirs};

use super::disk::Disk;
use crate::store::Profile;

/// A user with no home has none.
pub fn users_profile() -> Option<Profile> {
    let profile = Profile::at(Arc::new(Disk), ProjectDirs::from("", "", "Glyphbound")?.data_dir());
    Some(match UserDirs::new()?.picture_dir() {
        Some(pictures) => profile.with_pictures_in(pictures.join("Glyphbound")),
        None => profile,
    })
}
