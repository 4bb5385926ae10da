//! Where to find the villagers, their sign and the bubble that invites a talk.

use super::{Sheet, Strip};

const VILLAGERS_PAGE: Sheet = Sheet::enemies("villagers");

pub const ELDER: Strip = VILLAGERS_PAGE.at(0, 0).size(2, 2);
pub const SMITH: Strip = VILLAGERS_PAGE.at(2, 0).size(2, 2);
pub const CHILD: Strip = VILLAGERS_PAGE.at(4, 0).size(2, 2);
pub const WEAVER: Strip = VILLAGERS_PAGE.at(6, 0).size(2, 2);
pub const FISHER: Strip = VILLAGERS_PAGE.at(8, 0).size(2, 2);
pub const SCRIBE: Strip = VILLAGERS_PAGE.at(10, 0).size(2, 2);
pub const FOUNDER: Strip = VILLAGERS_PAGE.at(12, 0).size(2, 2);
pub const TSUMUGI: Strip = VILLAGERS_PAGE.at(14, 0).size(2, 2);
pub const SIGN: Strip = VILLAGERS_PAGE.at(0, 2).size(2, 2);
pub const TALK: Strip = VILLAGERS_PAGE.at(2, 2).size(2, 2).frames(2);
