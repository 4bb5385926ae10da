//! The rows of the ordinary enemies.

use super::species::PLAIN;
use super::{Affinity, AttackReach, Footing, Resists, Species, Stature};
use crate::rules::{Element, Experience, Form, Health, Ticks};

pub(super) const DUMMY: Species = Species { for_practice: true, ..PLAIN };
pub(super) const RAMBLER: Species = Species {
    health: Health(70.0),
    speed: 0.6,
    touch: Health(30.0),
    blow: Health(45.0),
    bullet: Health(35.0),
    experience: Experience(5.0),
    ..PLAIN
};
pub(super) const SPITTER: Species = Species {
    footing: Footing::Rooted,
    reach: AttackReach::Sight,
    health: Health(80.0),
    touch: Health(20.0),
    bullet: Health(35.0),
    experience: Experience(6.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(60.0)))],
    ..PLAIN
};
pub(super) const BURROWER: Species = Species {
    health: Health(100.0),
    weight: 1.5,
    speed: 1.15,
    blow: Health(80.0),
    experience: Experience(8.0),
    ..PLAIN
};
pub(super) const TURRET: Species =
    Species { stature: Stature::Invulnerable, footing: Footing::Rooted, bullet: Health(55.0), ..PLAIN };
pub(super) const FLYER: Species = Species {
    footing: Footing::Flies,
    health: Health(24.0),
    weight: 0.7,
    speed: 1.7,
    touch: Health(35.0),
    experience: Experience(5.0),
    affinities: &[(Element::Frost, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const CHARGER: Species = Species {
    stature: Stature::Large,
    health: Health(220.0),
    weight: 3.0,
    defence: 0.1,
    speed: 0.4,
    touch: Health(35.0),
    blow: Health(140.0),
    experience: Experience(14.0),
    ..PLAIN
};
pub(super) const CINDER: Species = Species {
    health: Health(130.0),
    weight: 1.4,
    speed: 2.6,
    touch: Health(40.0),
    blow: Health(110.0),
    experience: Experience(10.0),
    affinities: &[(Element::Fire, Affinity::Immune), (Element::Water, Affinity::Harm(Health(140.0)))],
    ..PLAIN
};
pub(super) const BULWARK: Species = Species {
    stature: Stature::Large,
    health: Health(260.0),
    weight: 4.0,
    defence: 0.3,
    radius: 10.0,
    speed: 0.5,
    touch: Health(35.0),
    blow: Health(155.0),
    experience: Experience(24.0),
    affinities: &[(Element::Shock, Affinity::Disable(Health(40.0), Ticks::secs(2.5)))],
    ..PLAIN
};
pub(super) const RIME: Species = Species {
    stature: Stature::Large,
    reach: AttackReach::Sight,
    health: Health(170.0),
    weight: 2.0,
    defence: 0.1,
    speed: 0.45,
    touch: Health(30.0),
    bullet: Health(100.0),
    experience: Experience(18.0),
    affinities: &[(Element::Frost, Affinity::Immune)],
    ..PLAIN
};
pub(super) const LADLE: Species = Species {
    reach: AttackReach::Overhead,
    health: Health(140.0),
    weight: 1.2,
    speed: 0.9,
    touch: Health(30.0),
    blow: Health(105.0),
    experience: Experience(14.0),
    affinities: &[
        (Element::Fire, Affinity::Immune),
        (Element::Water, Affinity::Disable(Health(70.0), Ticks::secs(1.5))),
    ],
    ..PLAIN
};
pub(super) const BELLOWS: Species = Species {
    stature: Stature::Large,
    health: Health(260.0),
    weight: 4.0,
    defence: 0.2,
    radius: 10.0,
    speed: 0.55,
    touch: Health(35.0),
    blow: Health(235.0),
    experience: Experience(22.0),
    affinities: &[
        (Element::Fire, Affinity::Immune),
        (Element::Frost, Affinity::Disable(Health(14.0), Ticks::secs(1.0))),
    ],
    ..PLAIN
};
pub(super) const LODESTONE: Species = Species {
    footing: Footing::Flies,
    resists: Resists::Always(Form::Fang),
    health: Health(130.0),
    weight: 2.0,
    speed: 0.95,
    touch: Health(35.0),
    blow: Health(125.0),
    experience: Experience(16.0),
    affinities: &[(Element::Shock, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const SORT: Species = Species {
    health: Health(70.0),
    weight: 1.3,
    radius: 6.0,
    speed: 2.2,
    touch: Health(25.0),
    blow: Health(135.0),
    experience: Experience(4.0),
    affinities: &[(Element::Shock, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const BLOT: Species = Species {
    stature: Stature::Large,
    health: Health(170.0),
    weight: 1.4,
    speed: 0.65,
    touch: Health(50.0),
    blow: Health(180.0),
    experience: Experience(6.0),
    affinities: &[(Element::Water, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const BLOTLET: Species = Species {
    health: Health(50.0),
    weight: 0.7,
    radius: 5.0,
    speed: 1.0,
    touch: Health(35.0),
    blow: Health(85.0),
    experience: Experience(2.0),
    affinities: &[(Element::Water, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const NEEDLE: Species = Species {
    stature: Stature::Large,
    health: Health(220.0),
    weight: 1.2,
    defence: 0.1,
    speed: 0.8,
    touch: Health(30.0),
    blow: Health(225.0),
    experience: Experience(18.0),
    ..PLAIN
};
pub(super) const SPINNER: Species = Species {
    stature: Stature::Large,
    reach: AttackReach::Sight,
    health: Health(280.0),
    weight: 2.0,
    defence: 0.15,
    radius: 10.0,
    speed: 0.7,
    touch: Health(40.0),
    bullet: Health(120.0),
    experience: Experience(26.0),
    ..PLAIN
};
pub(super) const THIMBLE: Species = Species {
    stature: Stature::Large,
    reach: AttackReach::Overhead,
    resists: Resists::Always(Form::Onimaru),
    health: Health(260.0),
    weight: 3.0,
    defence: 0.1,
    speed: 0.5,
    touch: Health(40.0),
    blow: Health(240.0),
    bullet: Health(110.0),
    experience: Experience(20.0),
    ..PLAIN
};
pub(super) const BOBBIN: Species = Species {
    health: Health(190.0),
    weight: 1.5,
    speed: 1.5,
    touch: Health(40.0),
    blow: Health(250.0),
    experience: Experience(16.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
pub(super) const TANGLE: Species = Species {
    stature: Stature::Large,
    footing: Footing::Rooted,
    reach: AttackReach::Sight,
    resists: Resists::Always(Form::Fang),
    health: Health(260.0),
    touch: Health(40.0),
    blow: Health(140.0),
    experience: Experience(20.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(50.0)))],
    ..PLAIN
};
pub(super) const DITTO: Species = Species {
    stature: Stature::Large,
    resists: Resists::ItsLikeness,
    health: Health(320.0),
    weight: 2.5,
    speed: 1.2,
    touch: Health(40.0),
    blow: Health(240.0),
    bullet: Health(120.0),
    experience: Experience(26.0),
    affinities: &[(Element::Water, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
