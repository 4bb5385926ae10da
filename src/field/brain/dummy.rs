//! Dummy: stands still to be practised on.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::Pose;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Dummy;

impl Brain for Dummy {
    fn think(&mut self, _: &mut Turn) -> Intent {
        Intent::still(Pose::Idle)
    }
}
