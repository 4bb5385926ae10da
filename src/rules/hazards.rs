//! What hazards and changing ground do, and for how long.

use super::attack::{Affliction, Burn, Payload};
use super::{Element, Ticks};

/// How long a laser unfolds, a pylon sparks or a fire floor glows before it hurts.
pub(crate) const WARNING: Ticks = Ticks::secs(0.7);
pub(crate) const BEAM: Payload = Payload::damage(70.0).force(4.0);
/// Half the width of a beam.
pub(crate) const BEAM_RADIUS: f32 = 2.0;
pub(crate) const FIRE_FLOOR: Payload = Payload::damage(50.0).of(Element::Fire);
/// What burning grass and a cinder's flames do to the hero.
pub(crate) const GROUND_FIRE: Payload = Payload::damage(25.0).of(Element::Fire);
/// What any fire underfoot does to an enemy.
pub(crate) const KINDLE: Payload =
    Payload::damage(8.0).of(Element::Fire).causing(Affliction::Burn(Burn::SHORT));
/// What standing in shallow water does to an enemy.
pub(crate) const WADE: Payload =
    Payload::HARMLESS.of(Element::Water).causing(Affliction::Soak(Ticks::secs(2.0)));
pub const FALL: Payload = Payload::damage(40.0);
pub(crate) const FALL_TIME: Ticks = Ticks(30.0);

pub(crate) const DOUSED_TIME: Ticks = Ticks::secs(8.0);
pub(crate) const COOLED_TIME: Ticks = Ticks::secs(8.0);
pub(crate) const FROZEN_TIME: Ticks = Ticks::secs(10.0);
pub(crate) const GRASS_BURN_TIME: Ticks = Ticks::secs(1.2);
/// How long grass burns before its neighbours catch.
pub(crate) const GRASS_SPREAD_TIME: Ticks = Ticks(10.0);
/// How far lightning runs through connected water.
pub(crate) const CONDUCTION_RANGE: f32 = 88.0;
