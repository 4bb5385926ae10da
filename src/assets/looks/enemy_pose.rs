//! The names of an enemy's poses, as the looks file spells them.

use enum_map::Enum;
use strum::{EnumString, IntoStaticStr};

/// The poses that a row can give. Any that it leaves out looks like `Idle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EnemyPose {
    Idle,
    Moving,
    WindUp,
    Attacking,
    /// It is firing or, if it is a boss, roaring.
    Firing,
    Dazed,
    Hidden,
    /// Just struck. If a row gives it, it shows in place of any other.
    Struck,
    /// The start of a daze, if a row gives it.
    Emerging,
    /// A boss before its fight.
    Dormant,
    /// The throes of a boss's death. A row that lacks it shows `Dazed`.
    Dying,
    /// The end of a boss's death.
    Broken,
    PlotStand,
    PlotAttack,
    PlotHurt,
}
