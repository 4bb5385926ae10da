//! Each spell's numbers. A spell is a row, and each of its three upgrades is an edit to that row.

use super::delivery::{Bubble, ChargedCast, Delivery, Hologram, SpellRow};
use super::names::Spell;
use crate::rules::attack::{
    Affliction, Burn, Burst, Chain, Cone, Contact, Curse, Look, Missile, Payload, Push, Ricochet, Split,
};
use crate::rules::{Degrees, Element, Energy, Force, Health, Rank, Ticks};

pub const BLAST_DAMAGE: f32 = 10.0;

impl Spell {
    /// The spell with `rank` upgrades, cast by a hero of `level`.
    pub(crate) fn row(self, rank: Rank, level: u16) -> SpellRow {
        let levels_gained = f32::from(level.saturating_sub(1));
        match self {
            Self::Blast => blast(rank),
            Self::Slash => slash(rank),
            Self::Flame => flame(rank),
            Self::Bolt => bolt(rank),
            Self::Splash => splash(rank),
            Self::Frost => frost(rank),
            Self::Hex => hex(rank, levels_gained),
            Self::Decoy => decoy(rank, levels_gained),
            Self::Shield => shield(rank, levels_gained),
            Self::Bounce => bounce(rank, levels_gained),
        }
    }

    /// How far off it can be relied on to strike something that stands still.
    pub fn reach(self, rank: Rank) -> f32 {
        self.row(rank, 1).delivery.reach()
    }

    /// The element that it brings to ground, mechanisms and enemies.
    pub(crate) fn element(self) -> Option<Element> {
        self.row(Rank(0), 1).delivery.element()
    }
}

fn blast(rank: Rank) -> SpellRow {
    let mut shot = Missile::new(Look::Spell(Spell::Blast, rank), 5.0, Payload::damage(BLAST_DAMAGE));
    let mut charged = Missile {
        radius: 6.0,
        ..Missile::new(Look::Charged(Spell::Blast, rank), 5.0, Payload::damage(64.0).heavy())
    };
    if rank >= Rank(2) {
        shot.payload = shot.payload.force(1.8);
        charged.payload = charged.payload.force(5.0);
    }
    charged.homes = rank >= Rank(3);
    let charge = ChargedCast { time: Ticks(45.0), cost: Energy(10.0), delivery: Delivery::Missile(charged) };
    SpellRow {
        charge: (rank >= Rank(1)).then_some(charge),
        ..SpellRow::new(Energy(2.0), Ticks(12.0), Delivery::Missile(shot))
    }
}

fn slash_blade(rank: Rank) -> Missile {
    let payload = Payload::damage(44.0).force(2.2).heavy();
    let mut blade = Missile {
        radius: 9.0,
        life: Ticks::secs(3.0),
        ..Missile::new(Look::Spell(Spell::Slash, rank), 3.4, payload)
    };
    if rank >= Rank(1) {
        blade.radius = 13.0;
    }
    if rank >= Rank(2) {
        blade.speed = 6.5;
        blade.contact = Contact::Pierce;
    }
    if rank >= Rank(3) {
        blade.radius = 16.0;
        blade.payload = payload.force(6.0);
    }
    blade
}

fn slash(rank: Rank) -> SpellRow {
    SpellRow::new(Energy(14.0), Ticks(30.0), Delivery::Missile(slash_blade(rank)))
}

fn flame(rank: Rank) -> SpellRow {
    let mut burn = Burn::SHORT;
    if rank >= Rank(1) {
        burn.per_second = Health(20.0);
        burn.time = Ticks::secs(4.0);
    }
    burn.spreads = rank >= Rank(2);
    let fire = |damage| Payload::damage(damage).of(Element::Fire).causing(Affliction::Burn(burn));
    let ball = Missile {
        radius: 4.0,
        burst: (rank >= Rank(3)).then_some(Burst { radius: 34.0, payload: fire(14.0).force(2.0) }),
        ..Missile::new(Look::Spell(Spell::Flame, rank), 4.0, fire(24.0))
    };
    SpellRow::new(Energy(10.0), Ticks(26.0), Delivery::Missile(ball))
}

fn bolt(rank: Rank) -> SpellRow {
    let stun = if rank >= Rank(1) { Ticks::secs(0.4) } else { Ticks::ZERO };
    let paralysis = Affliction::Paralyse { time: Ticks::secs(1.5), stun };
    let chain = Chain {
        reach: 170.0,
        hop: if rank >= Rank(3) { 96.0 } else { 56.0 },
        loss: if rank >= Rank(2) { 0.125 } else { 0.25 },
        payload: Payload::damage(40.0).of(Element::Shock).causing(paralysis),
    };
    SpellRow::new(Energy(16.0), Ticks(40.0), Delivery::Chain(chain))
}

fn splash(rank: Rank) -> SpellRow {
    let (reach, arc) = if rank >= Rank(1) { (100.0, Degrees(80.0)) } else { (72.0, Degrees(55.0)) };
    let wet = Ticks::secs(if rank >= Rank(2) { 12.0 } else { 6.0 });
    let force = if rank >= Rank(3) { 6.0 } else { 3.0 };
    let payload = Payload::HARMLESS.force(force).of(Element::Water).causing(Affliction::Soak(wet));
    SpellRow::new(Energy(7.0), Ticks(28.0), Delivery::Cone(Cone { reach, arc, payload }))
}

fn frost(rank: Rank) -> SpellRow {
    let (reach, arc) = if rank >= Rank(1) { (116.0, Degrees(50.0)) } else { (88.0, Degrees(34.0)) };
    let cold = |chill| Payload::HARMLESS.of(Element::Frost).causing(Affliction::Chill(chill));
    let gust = Cone {
        reach: 150.0,
        arc: Degrees(70.0),
        payload: Payload { push: Push::Gust(Force(6.0)), ..cold(if rank >= Rank(3) { 1.0 } else { 0.25 }) },
    };
    let charge = ChargedCast { time: Ticks::secs(1.0), cost: Energy::ZERO, delivery: Delivery::Cone(gust) };
    let stream = Cone { reach, arc, payload: cold(0.22).force(1.6) };
    SpellRow {
        streams: true,
        charge: (rank >= Rank(2)).then_some(charge),
        ..SpellRow::new(Energy(3.5), Ticks(6.0), Delivery::Cone(stream))
    }
}

fn hex(rank: Rank, levels_gained: f32) -> SpellRow {
    let curse = Curse {
        per_second: Health(9.0 + 0.7 * levels_gained),
        time: Ticks::secs(10.0),
        stacks: if rank >= Rank(2) { 3 } else { 1 },
    };
    let payload = Payload::damage(12.0).causing(Affliction::Curse(curse));
    let ball = Missile {
        radius: 5.0,
        life: Ticks::secs(2.0),
        ..Missile::new(Look::Spell(Spell::Hex, rank), 3.0, payload)
    };
    let big = Missile {
        look: Look::Charged(Spell::Hex, rank),
        radius: 14.0,
        contact: Contact::Pierce,
        heals: if rank >= Rank(3) { Health(25.0) } else { Health::ZERO },
        ..ball
    };
    let charge = ChargedCast { time: Ticks(50.0), cost: Energy(26.0), delivery: Delivery::Missile(big) };
    SpellRow {
        charge: (rank >= Rank(1)).then_some(charge),
        ..SpellRow::new(Energy(24.0), Ticks(40.0), Delivery::Missile(ball))
    }
}

fn decoy(rank: Rank, levels_gained: f32) -> SpellRow {
    let blade = slash_blade(if rank >= Rank(3) { Rank(1) } else { Rank(0) });
    let hologram = Hologram {
        health: Health(90.0 + 10.0 * levels_gained),
        lure: 200.0,
        shot: (rank >= Rank(1)).then_some(blade),
        interval: Ticks::secs(2.5),
        turns: rank >= Rank(2),
    };
    SpellRow::new(Energy(35.0), Ticks(45.0), Delivery::Decoy(hologram))
}

fn shield(rank: Rank, levels_gained: f32) -> SpellRow {
    let bubble = Bubble {
        health: Health(70.0 + 8.0 * levels_gained),
        radius: 13.0,
        rebuff: (rank >= Rank(1)).then_some(Payload::HARMLESS.force(5.0)),
        returns_up_to: if rank >= Rank(2) { Health(60.0) } else { Health::ZERO },
        refills: rank >= Rank(3),
    };
    SpellRow::new(Energy(45.0), Ticks::secs(1.5), Delivery::Bubble(bubble))
}

fn bounce(rank: Rank, levels_gained: f32) -> SpellRow {
    let damage = BLAST_DAMAGE + 0.25 * levels_gained;
    let ricochet =
        Ricochet { bounces: 4, gain: if rank >= Rank(2) { 3.0 } else { 2.0 }, boss_cap: 2.0, split: None };
    let diamond = Missile {
        life: Ticks::secs(3.0),
        contact: Contact::Glance(ricochet),
        burst: (rank >= Rank(1))
            .then_some(Burst { radius: 24.0, payload: Payload::damage(damage).force(2.0) }),
        ..Missile::new(Look::Spell(Spell::Bounce, rank), 2.0, Payload::damage(damage))
    };
    let split = Split { parts: 4, look: diamond.look, radius: diamond.radius, damage: Health(damage) };
    let splitter = Missile {
        look: Look::Charged(Spell::Bounce, rank),
        radius: 5.0,
        payload: diamond.payload.scaled(2.0),
        contact: Contact::Glance(Ricochet { split: Some(split), ..ricochet }),
        ..diamond
    };
    let charge =
        ChargedCast { time: Ticks::secs(1.0), cost: Energy(10.0), delivery: Delivery::Missile(splitter) };
    SpellRow {
        charge: (rank >= Rank(3)).then_some(charge),
        // It is always cheap and rapid, so this alone holds back the ranks that triple.
        most: Some(if rank >= Rank(2) { 2 } else { 4 }),
        ..SpellRow::new(Energy(3.0), Ticks(12.0), Delivery::Missile(diamond))
    }
}
