//! The one loop for the window and for headless runs: who gives input, the timeline, recording, and carrying
//! out what the game asks for.

mod attract;
mod change_game;
mod changer;
mod clip;
mod language;
mod packing;
mod party;
mod photo_mode;
pub(crate) mod playtest;
mod profile_store;
mod recording;
mod reel;
mod requests;
mod rewind;
mod run;
mod run_store;
mod saving;
mod seat;
mod show;
mod timeline;

pub use changer::{ChangerStep, GameChanger};
pub use clip::Clip;
pub use packing::pack;
pub use photo_mode::{PhotoMode, Still};
pub use profile_store::ProfileStore;
pub use reel::{Footage, Reel, Snapshot};
pub use run::Runner;
pub use seat::{Partner, Playback, Seat};
pub use show::Show;
pub use timeline::Timeline;
