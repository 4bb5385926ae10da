//! The languages that the player has told the system, or the browser, that they read.

use crate::assets::LanguageCode;

/// The favourite comes first.
pub fn languages() -> impl Iterator<Item = LanguageCode> {
    sys_locale::get_locales().map(|locale| LanguageCode::new(&locale))
}
