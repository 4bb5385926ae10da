//! The Unwritten: a seeded run through rooms, with one life.
//!
//! A [`Run`] says which room the party is in and what it brought there. All else is made from that and the run's code,
//! so a save is small, and going on from one is the same as coming in by a door.

pub mod director;
pub mod doors;
mod lots;
mod marks;
mod mode;
pub mod offers;
mod paying;
mod ready_room;
mod record;
mod rooms;
mod run;
mod scoring;

pub use doors::Door;
pub use marks::{Marks, RoomFault};
pub use mode::{Endless, RoomAct};
pub use ready_room::ReadyRoom;
pub use record::{Lobby, RunChoice, RunRecord};
pub use rooms::Rooms;
pub use run::{RoomState, Run, RunTally};
