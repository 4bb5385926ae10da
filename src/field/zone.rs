//! Patches of danger that enemies leave: each gives its warning, then harms for a while.

use serde::Serialize;

use super::hit::Attack;
use super::outbox::Outbox;
use super::shape::heading;
use super::{Capsule, Decoy, Event, Heroes, Manner, Target};
use crate::rules::attack::Payload;
use crate::rules::enemies::BLOW_FORCE;
use crate::rules::{Health, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ZoneKind {
    /// The shock of a slam, an eruption or a spatter. Its maker's pose was the warning.
    Slam,
    /// A cinder's fire, which water and frost put out.
    Flame,
    /// A type slug that falls from above.
    Slug,
    /// The thread that a needle draws behind it.
    Thread,
    /// A line that the Redactor strikes out.
    Strike,
}

impl ZoneKind {
    /// How long it is shown before it harms.
    pub(crate) fn warning(self) -> Ticks {
        match self {
            Self::Slam => Ticks::ZERO,
            Self::Flame | Self::Thread => Ticks::secs(0.4),
            Self::Slug | Self::Strike => Ticks::secs(0.9),
        }
    }

    /// How long it harms.
    pub(crate) fn life(self) -> Ticks {
        match self {
            Self::Slam | Self::Slug => Ticks(6.0),
            Self::Flame => Ticks::secs(2.5),
            Self::Thread => Ticks::secs(1.5),
            Self::Strike => Ticks::secs(0.4),
        }
    }

    fn manner(self) -> Manner {
        match self {
            Self::Slam | Self::Slug => Manner::Blow,
            Self::Flame => Manner::Ground,
            Self::Thread | Self::Strike => Manner::Beam,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Zone {
    pub kind: ZoneKind,
    pub shape: Capsule,
    pub damage: Health,
    pub age: Ticks,
    pub live: bool,
}

impl Zone {
    pub(super) fn new(kind: ZoneKind, shape: Capsule, damage: Health) -> Self {
        Self { kind, shape, damage, age: Ticks::ZERO, live: false }
    }
}

pub fn run(zones: &mut Vec<Zone>, heroes: &Heroes, decoys: &[Decoy], elapsed: Ticks, out: &mut Outbox) {
    zones.append(&mut out.zones);
    zones.retain_mut(|zone| {
        zone.age += elapsed;
        let payload = Payload { damage: zone.damage, ..Payload::HARMLESS.force(BLOW_FORCE) };
        let attack = Attack::of_world(payload, zone.kind.manner());
        let away = |pos| heading(zone.shape.nearest(pos), pos);
        if !zone.live && zone.age >= zone.kind.warning() {
            zone.live = true;
            out.emit(Event::ZoneStruck { kind: zone.kind, pos: zone.shape.from.midpoint(zone.shape.to) });
            // A decoy has no invulnerability after a hit, so a zone strikes it only this once.
            for (index, decoy) in decoys.iter().enumerate() {
                if decoy.standing && zone.shape.touches(decoy.pos, Decoy::RADIUS) {
                    out.strike(attack, Target::Decoy(index), away(decoy.pos));
                }
            }
        }
        for hero in heroes.iter().filter(|hero| zone.live && zone.shape.touches(hero.pos, hero.radius())) {
            out.strike(attack, Target::Hero(hero.id), away(hero.pos));
        }
        zone.age < zone.kind.warning() + zone.kind.life()
    });
}
