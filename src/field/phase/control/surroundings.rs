//! What a hero acts upon: the field round him, and the build that he shares.

use crate::field::{Crowd, Shot, Stage};
use crate::rules::Build;

pub struct Surroundings<'a> {
    pub build: &'a mut Build,
    pub stage: &'a Stage,
    pub crowd: &'a Crowd,
    pub shots: &'a [Shot],
}
