//! All that a hit can land on.

use crate::field::{Crowd, Decoy, Party, Stage, Zone};

pub struct Victims<'a> {
    pub stage: &'a mut Stage,
    pub crowd: &'a mut Crowd,
    pub party: &'a mut Party,
    pub decoys: &'a mut [Decoy],
    pub zones: &'a mut Vec<Zone>,
}
