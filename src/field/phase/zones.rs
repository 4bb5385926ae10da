//! Zones age, and strike the heroes and decoys that stand in them.

use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Decoy, Event, Heroes, Target, Zone, ZoneKind};
use crate::rules::attack::Payload;
use crate::rules::{Difficulty, Ticks};

pub fn run(
    zones: &mut Vec<Zone>,
    difficulty: Difficulty,
    heroes: &mut Heroes,
    decoys: &[Decoy],
    elapsed: Ticks,
    out: &mut Outbox,
) {
    zones.append(&mut out.zones);
    heroes.iter_mut().for_each(|hero| hero.entangled = false);
    zones.retain_mut(|zone| {
        zone.age += elapsed * if zone.live { 1.0 } else { difficulty.warning_pace() };
        let payload = Payload { damage: zone.damage, ..Payload::HARMLESS.force(zone.kind.force()) };
        let attack = Attack { culprit: zone.culprit, ..Attack::of_world(payload, zone.kind.manner()) };
        let away = |pos| heading(zone.shape.nearest(pos), pos);
        if !zone.live && zone.age >= zone.kind.warning() {
            zone.live = true;
            out.emit(Event::ZoneStruck { kind: zone.kind, pos: zone.shape.from.midpoint(zone.shape.to) });
            // A decoy has no invulnerability after a hit, so a zone strikes it only this once.
            for (index, decoy) in decoys.iter().enumerate() {
                if decoy.standing
                    && zone.kind != ZoneKind::Web
                    && zone.shape.touches(decoy.pos, Decoy::RADIUS)
                {
                    out.strike(attack, Target::Decoy(index), away(decoy.pos));
                }
            }
        }
        for hero in heroes.iter_mut().filter(|hero| zone.live && zone.shape.touches(hero.pos, hero.radius()))
        {
            match zone.kind {
                ZoneKind::Web => hero.entangled = true,
                _ => out.strike(attack, Target::Hero(hero.id), away(hero.pos)),
            }
        }
        zone.age < zone.kind.warning() + zone.kind.life()
    });
}
