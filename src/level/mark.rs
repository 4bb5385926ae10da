//! The points that make a map a room of the Unwritten. They are never seen, and do nothing in any other mode.

use strum::{Display, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum RoomMark {
    /// Where a door may stand.
    Exit,
    /// Where enemies may arrive.
    Spawn,
    /// Where the room's prize appears.
    Reward,
}
