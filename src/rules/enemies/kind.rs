//! The name of each kind of enemy.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum EnemyKind {
    Dummy,
    Rambler,
    Spitter,
    Burrower,
    Turret,
    Flyer,
    Charger,
    Cinder,
    Bulwark,
    Rime,
    Ladle,
    Bellows,
    Lodestone,
    Sort,
    Blot,
    /// Half of a blot.
    Blotlet,
    Needle,
    Spinner,
    Thimble,
    Bobbin,
    Tangle,
    Ditto,
    BigCharger,
    Kiln,
    MothQueen,
    Redactor,
    /// One of the Redactor's two hands.
    Shear,
    /// What the Moth Queen lays. It wards her, and hatches mothlings.
    Cocoon,
    Mothling,
}
