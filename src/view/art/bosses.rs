//! Where to find the four bosses and their falling attacks.

use super::{Sheet, Strip};

const BIG_CHARGER_1_PAGE: Sheet = Sheet::enemies("big-charger-1");
const BIG_CHARGER_2_PAGE: Sheet = Sheet::enemies("big-charger-2");
const BIG_CHARGER_3_PAGE: Sheet = Sheet::enemies("big-charger-3");
const KILN_1_PAGE: Sheet = Sheet::enemies("kiln-1");
const KILN_2_PAGE: Sheet = Sheet::enemies("kiln-2");
const KILN_3_PAGE: Sheet = Sheet::enemies("kiln-3");
const KILN_4_PAGE: Sheet = Sheet::enemies("kiln-4");
const KILN_5_PAGE: Sheet = Sheet::enemies("kiln-5");
const KILN_6_PAGE: Sheet = Sheet::enemies("kiln-6");
const MOTH_QUEEN_1_PAGE: Sheet = Sheet::enemies("moth-queen-1");
const MOTH_QUEEN_2_PAGE: Sheet = Sheet::enemies("moth-queen-2");
const MOTH_QUEEN_3_PAGE: Sheet = Sheet::enemies("moth-queen-3");
const MOTH_QUEEN_4_PAGE: Sheet = Sheet::enemies("moth-queen-4");
const REDACTOR_1_PAGE: Sheet = Sheet::enemies("redactor-1");
const REDACTOR_2_PAGE: Sheet = Sheet::enemies("redactor-2");
const REDACTOR_3_PAGE: Sheet = Sheet::enemies("redactor-3");
const REDACTOR_4_PAGE: Sheet = Sheet::enemies("redactor-4");
const REDACTOR_5_PAGE: Sheet = Sheet::enemies("redactor-5");
const REDACTOR_6_PAGE: Sheet = Sheet::enemies("redactor-6");
const REDACTOR_7_PAGE: Sheet = Sheet::enemies("redactor-7");
const REDACTOR_8_PAGE: Sheet = Sheet::enemies("redactor-8");
const REDACTOR_9_PAGE: Sheet = Sheet::enemies("redactor-9");
const REDACTOR_10_PAGE: Sheet = Sheet::enemies("redactor-10");
const FALLING_PAGE: Sheet = Sheet::enemies("falling");

pub const BIG_CHARGER_IDLE: Strip = BIG_CHARGER_1_PAGE.at(0, 0).size(4, 4).frames(2);
pub const BIG_CHARGER_READY: Strip = BIG_CHARGER_1_PAGE.at(8, 0).size(4, 4).frames(2);
pub const BIG_CHARGER_CHARGE: Strip = BIG_CHARGER_2_PAGE.at(0, 0).size(4, 4).frames(2);
pub const BIG_CHARGER_CHARGE_RIGHT: Strip = BIG_CHARGER_2_PAGE.at(8, 0).size(4, 4).frames(2);
pub const BIG_CHARGER_FIRE: Strip = BIG_CHARGER_3_PAGE.at(0, 0).size(4, 4);
pub const BIG_CHARGER_DAZED: Strip = BIG_CHARGER_3_PAGE.at(4, 0).size(4, 4);
pub const BIG_CHARGER_BROKEN: Strip = BIG_CHARGER_3_PAGE.at(8, 0).size(4, 4);

pub const KILN_HOT_WALK: Strip = KILN_1_PAGE.at(0, 0).size(6, 6).frames(2);
pub const KILN_HOT_READY: Strip = KILN_2_PAGE.at(0, 0).size(6, 6);
pub const KILN_HOT_ATTACK: Strip = KILN_2_PAGE.at(6, 0).size(6, 6);
pub const KILN_ICE_WALK: Strip = KILN_3_PAGE.at(0, 0).size(6, 6).frames(2);
pub const KILN_ICE_READY: Strip = KILN_4_PAGE.at(0, 0).size(6, 6);
pub const KILN_ICE_ATTACK: Strip = KILN_4_PAGE.at(6, 0).size(6, 6);
/// Its shell is gone and its core shows.
pub const KILN_OPEN: Strip = KILN_5_PAGE.at(0, 0).size(6, 6).frames(2);
pub const KILN_BROKEN: Strip = KILN_6_PAGE.at(0, 0).size(6, 6);

pub const MOTH_QUEEN_WINGS_UP: Strip = MOTH_QUEEN_1_PAGE.at(0, 0).size(8, 6);
pub const MOTH_QUEEN_WINGS_LEVEL: Strip = MOTH_QUEEN_1_PAGE.at(8, 0).size(8, 6);
pub const MOTH_QUEEN_WINGS_DOWN: Strip = MOTH_QUEEN_2_PAGE.at(0, 0).size(8, 6);
pub const MOTH_QUEEN_READY: Strip = MOTH_QUEEN_2_PAGE.at(8, 0).size(8, 6);
pub const MOTH_QUEEN_DIVE: Strip = MOTH_QUEEN_3_PAGE.at(0, 0).size(8, 6);
pub const MOTH_QUEEN_DAZED: Strip = MOTH_QUEEN_3_PAGE.at(8, 0).size(8, 6);
pub const MOTH_QUEEN_BROKEN: Strip = MOTH_QUEEN_4_PAGE.at(0, 0).size(8, 6);

pub const REDACTOR_WHOLE_IDLE: Strip = REDACTOR_1_PAGE.at(0, 0).size(6, 6).frames(2);
pub const REDACTOR_WHOLE_READY: Strip = REDACTOR_2_PAGE.at(0, 0).size(6, 6);
pub const REDACTOR_WHOLE_ATTACK: Strip = REDACTOR_2_PAGE.at(6, 0).size(6, 6);
pub const REDACTOR_CRACKED_IDLE: Strip = REDACTOR_3_PAGE.at(0, 0).size(6, 6).frames(2);
pub const REDACTOR_CRACKED_READY: Strip = REDACTOR_4_PAGE.at(0, 0).size(6, 6);
pub const REDACTOR_CRACKED_ATTACK: Strip = REDACTOR_4_PAGE.at(6, 0).size(6, 6);
pub const REDACTOR_SHATTERED_IDLE: Strip = REDACTOR_5_PAGE.at(0, 0).size(6, 6).frames(2);
pub const REDACTOR_SHATTERED_READY: Strip = REDACTOR_6_PAGE.at(0, 0).size(6, 6);
pub const REDACTOR_SHATTERED_ATTACK: Strip = REDACTOR_6_PAGE.at(6, 0).size(6, 6);
pub const REDACTOR_DAZED: Strip = REDACTOR_7_PAGE.at(0, 0).size(6, 6);
pub const REDACTOR_BROKEN: Strip = REDACTOR_7_PAGE.at(6, 0).size(6, 6);

/// Turned from right to down, like the next two.
pub const SHEARS_SHUT: Strip = REDACTOR_8_PAGE.at(0, 0).size(4, 4).frames(4);
pub const SHEARS_AJAR: Strip = REDACTOR_9_PAGE.at(0, 0).size(4, 4).frames(4);
pub const SHEARS_OPEN: Strip = REDACTOR_10_PAGE.at(0, 0).size(4, 4).frames(4);

/// One of the shards that circle it in its icy shell.
pub const REDACTOR_ICE: Strip = REDACTOR_1_PAGE.at(12, 0).size(2, 2);

pub const TYPE_SLUG: Strip = FALLING_PAGE.at(0, 0).size(2, 3).frames(4);
