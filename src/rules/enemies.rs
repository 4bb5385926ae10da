//! The bestiary: each enemy's numbers, and what the elements do to it.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString};

use super::attack::{Affliction, Look, Missile, Payload};
use super::elements::Resistance;
use super::{Element, Experience, Health, Ticks};

/// The shortest warning that any attack gives.
pub(crate) const TELL: Ticks = Ticks(26.0);
/// The share of damage and force that a thrown enemy passes to one that it hits.
pub(crate) const CHAIN_SHARE: f32 = 0.6;
/// The share of damage that gets through a shell or a spinner's ward.
pub(crate) const SHELL_LEAK: f32 = 0.15;
/// How far a spinner's threads reach.
pub(crate) const WARD_RANGE: f32 = 120.0;
/// The force of any enemy's body or blow.
pub(crate) const BLOW_FORCE: f32 = 7.0;
/// The damage of the stamp with which the Big Charger begins to fire.
pub const STAMP: Health = Health(100.0);
pub(crate) const BOSS_PHASES: u8 = 3;
/// How many souls a boss sheds at each phase.
pub(crate) const PHASE_SOULS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum EnemyKind {
    Dummy,
    Rambler,
    Spitter,
    Burrower,
    Turret,
    Flyer,
    Charger,
    Cinder,
    Bulwark,
    Rime,
    Blot,
    /// Half of a blot.
    Blotlet,
    Needle,
    Spinner,
    BigCharger,
    Kiln,
    MothQueen,
    Redactor,
    /// One of the Redactor's two hands.
    Shear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stature {
    /// The launch orb kills it outright, and a gust turns it round.
    Small,
    Large,
    Boss,
    Invulnerable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Walks,
    /// It cannot be thrown.
    Rooted,
    /// It ignores terrain, floor hazards and other enemies.
    Flies,
}

/// One kind of enemy's row.
#[derive(Clone, Copy, Debug)]
pub struct Species {
    pub stature: Stature,
    pub footing: Footing,
    pub health: Health,
    /// How hard it is to throw: the speed of a throw is its force over this.
    pub weight: f32,
    /// The share of damage that it shrugs off, from 0 to 1.
    pub defence: f32,
    /// The radius of its hit box, in pixels.
    pub radius: f32,
    /// How fast it walks or flies, in pixels a tick.
    pub speed: f32,
    /// The damage of its body.
    pub touch: Health,
    /// The damage of its charge, slam or other blow.
    pub blow: Health,
    /// The damage of one of its bullets.
    pub bullet: Health,
    pub experience: Experience,
    /// Whether it is only there to be practised on. It pays nothing, and is back on the next visit.
    pub for_practice: bool,
    /// What elements do to it, beyond the usual.
    pub affinities: &'static [(Element, Affinity)],
    /// What it falls apart into when it dies.
    pub remains: &'static [EnemyKind],
}

impl Species {
    pub(crate) fn resistance(&self) -> Resistance {
        Resistance { boss: self.stature == Stature::Boss, defence: self.defence }
    }

    pub fn bullet(&self, speed: f32) -> Missile {
        let payload = Payload { damage: self.bullet, ..Payload::HARMLESS.force(3.0) };
        Missile { life: Ticks::secs(7.0), ..Missile::new(Look::Bullet, speed, payload) }
    }
}

/// What a row has where it says nothing else.
const PLAIN: Species = Species {
    stature: Stature::Small,
    footing: Footing::Walks,
    health: Health(1000.0),
    weight: 1.0,
    defence: 0.0,
    radius: 7.0,
    speed: 0.0,
    touch: Health::ZERO,
    blow: Health::ZERO,
    bullet: Health::ZERO,
    experience: Experience::ZERO,
    for_practice: false,
    affinities: &[],
    remains: &[],
};
const DUMMY: Species = Species { for_practice: true, ..PLAIN };
const RAMBLER: Species = Species {
    health: Health(70.0),
    speed: 0.6,
    touch: Health(30.0),
    blow: Health(45.0),
    experience: Experience(5.0),
    ..PLAIN
};
const SPITTER: Species = Species {
    footing: Footing::Rooted,
    health: Health(80.0),
    touch: Health(20.0),
    bullet: Health(35.0),
    experience: Experience(6.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(60.0)))],
    ..PLAIN
};
const BURROWER: Species = Species {
    health: Health(100.0),
    weight: 1.5,
    speed: 1.15,
    blow: Health(55.0),
    experience: Experience(8.0),
    ..PLAIN
};
const TURRET: Species =
    Species { stature: Stature::Invulnerable, footing: Footing::Rooted, bullet: Health(40.0), ..PLAIN };
const FLYER: Species = Species {
    footing: Footing::Flies,
    health: Health(24.0),
    weight: 0.7,
    speed: 1.7,
    touch: Health(25.0),
    experience: Experience(5.0),
    affinities: &[(Element::Frost, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
const CHARGER: Species = Species {
    stature: Stature::Large,
    health: Health(170.0),
    weight: 3.0,
    defence: 0.1,
    speed: 0.4,
    touch: Health(35.0),
    blow: Health(80.0),
    experience: Experience(14.0),
    ..PLAIN
};
const CINDER: Species = Species {
    health: Health(130.0),
    weight: 0.9,
    speed: 2.2,
    touch: Health(40.0),
    blow: Health(60.0),
    experience: Experience(10.0),
    affinities: &[(Element::Fire, Affinity::Immune), (Element::Water, Affinity::Harm(Health(140.0)))],
    ..PLAIN
};
const BULWARK: Species = Species {
    stature: Stature::Large,
    health: Health(260.0),
    weight: 4.0,
    defence: 0.3,
    radius: 10.0,
    speed: 0.5,
    touch: Health(35.0),
    blow: Health(110.0),
    experience: Experience(24.0),
    affinities: &[(Element::Shock, Affinity::ShortCircuit(Health(40.0), Ticks::secs(2.5)))],
    ..PLAIN
};
const RIME: Species = Species {
    stature: Stature::Large,
    health: Health(170.0),
    weight: 2.0,
    defence: 0.1,
    speed: 0.45,
    touch: Health(30.0),
    bullet: Health(55.0),
    experience: Experience(18.0),
    affinities: &[(Element::Frost, Affinity::Immune)],
    ..PLAIN
};
const BLOT: Species = Species {
    stature: Stature::Large,
    health: Health(170.0),
    weight: 1.4,
    speed: 0.65,
    touch: Health(50.0),
    blow: Health(70.0),
    experience: Experience(6.0),
    affinities: &[(Element::Water, Affinity::Harm(Health(30.0)))],
    remains: &[EnemyKind::Blotlet, EnemyKind::Blotlet],
    ..PLAIN
};
const BLOTLET: Species = Species {
    health: Health(50.0),
    weight: 0.7,
    radius: 5.0,
    speed: 1.0,
    touch: Health(35.0),
    blow: Health(45.0),
    experience: Experience(2.0),
    affinities: &[(Element::Water, Affinity::Harm(Health(30.0)))],
    ..PLAIN
};
const NEEDLE: Species = Species {
    stature: Stature::Large,
    health: Health(220.0),
    weight: 1.2,
    defence: 0.1,
    speed: 0.8,
    touch: Health(30.0),
    blow: Health(100.0),
    experience: Experience(18.0),
    ..PLAIN
};
const SPINNER: Species = Species {
    stature: Stature::Large,
    health: Health(280.0),
    weight: 2.0,
    defence: 0.15,
    radius: 10.0,
    speed: 0.7,
    touch: Health(40.0),
    bullet: Health(60.0),
    experience: Experience(26.0),
    ..PLAIN
};
const BIG_CHARGER: Species = Species {
    stature: Stature::Boss,
    health: Health(5600.0),
    weight: 40.0,
    defence: 0.2,
    radius: 14.0,
    speed: 0.6,
    touch: Health(65.0),
    blow: Health(190.0),
    bullet: Health(80.0),
    experience: Experience(200.0),
    ..PLAIN
};
const KILN: Species = Species {
    health: Health(6000.0),
    defence: 0.3,
    radius: 20.0,
    speed: 0.55,
    touch: Health(70.0),
    blow: Health(170.0),
    bullet: Health(90.0),
    experience: Experience(300.0),
    affinities: &[(Element::Shock, Affinity::Harm(Health(40.0)))],
    ..BIG_CHARGER
};
const MOTH_QUEEN: Species = Species {
    footing: Footing::Flies,
    health: Health(10500.0),
    radius: 20.0,
    speed: 1.1,
    touch: Health(120.0),
    blow: Health(250.0),
    bullet: Health(150.0),
    experience: Experience(400.0),
    affinities: &[(Element::Fire, Affinity::Harm(Health(40.0)))],
    ..BIG_CHARGER
};
const REDACTOR: Species = Species {
    health: Health(8500.0),
    speed: 0.7,
    experience: Experience::ZERO,
    affinities: &[],
    ..MOTH_QUEEN
};
const SHEAR: Species = Species {
    stature: Stature::Invulnerable,
    footing: Footing::Flies,
    weight: 40.0,
    radius: 11.0,
    speed: 2.2,
    blow: Health(200.0),
    ..PLAIN
};

/// What an element does to one kind of enemy, beyond the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Affinity {
    /// The element does nothing to it.
    Immune,
    /// The element does this much damage on top.
    Harm(Health),
    /// The element does this much damage on top and stuns it, even through its shield.
    ShortCircuit(Health, Ticks),
}

impl Affinity {
    pub(crate) fn rewrite(self, payload: Payload) -> Payload {
        match self {
            Self::Immune => Payload { push: payload.push, ..Payload::HARMLESS },
            Self::Harm(extra) => Payload { damage: payload.damage + extra, ..payload },
            Self::ShortCircuit(extra, stun) => {
                Self::Harm(extra).rewrite(payload).causing(Affliction::Stun(stun))
            }
        }
    }
}

/// A casing that turns most damage until the opposite element wears it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shell {
    Hot,
    Ice,
}

impl Shell {
    /// How much of a shell one hit of this element wears away. A rime's shell is 1 thick.
    pub(crate) fn wear(self, element: Element) -> f32 {
        match (self, element) {
            (Self::Hot, Element::Water) | (Self::Ice, Element::Fire) => 1.0,
            (Self::Hot, Element::Frost) => 0.3,
            _ => 0.0,
        }
    }
}

impl EnemyKind {
    pub fn species(self) -> &'static Species {
        match self {
            Self::Dummy => &DUMMY,
            Self::Rambler => &RAMBLER,
            Self::Spitter => &SPITTER,
            Self::Burrower => &BURROWER,
            Self::Turret => &TURRET,
            Self::Flyer => &FLYER,
            Self::Charger => &CHARGER,
            Self::Cinder => &CINDER,
            Self::Bulwark => &BULWARK,
            Self::Rime => &RIME,
            Self::Blot => &BLOT,
            Self::Blotlet => &BLOTLET,
            Self::Needle => &NEEDLE,
            Self::Spinner => &SPINNER,
            Self::BigCharger => &BIG_CHARGER,
            Self::Kiln => &KILN,
            Self::MothQueen => &MOTH_QUEEN,
            Self::Redactor => &REDACTOR,
            Self::Shear => &SHEAR,
        }
    }

    pub(crate) fn is_boss(self) -> bool {
        self.species().stature == Stature::Boss
    }

    /// Whether it is a real opponent: one that a fight waits for, and whose death pays.
    pub(crate) fn is_quarry(self) -> bool {
        !self.species().for_practice && self.species().stature != Stature::Invulnerable
    }

    pub(crate) fn affinity(self, element: Element) -> Option<Affinity> {
        self.species().affinities.iter().find(|&&(own, _)| own == element).map(|&(_, affinity)| affinity)
    }
}
