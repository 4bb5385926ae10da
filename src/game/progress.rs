//! All that outlasts an area, and goes into a save.

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::rules::Character;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub character: Character,
    pub area: String,
    pub place: String,
    pub ticks: u64,
    pub plots: u32,
    pub finished: bool,
}

impl Progress {
    pub(super) fn summary(&self) -> Summary {
        Summary {
            area: self.area.clone(),
            place: self.place.clone(),
            level: self.character.build.level,
            ticks: self.ticks,
            plots: self.plots,
            finished: self.finished,
        }
    }
}
