//! Onimaru's spellcasting: taps, streams and charges, each ending in a delivery.

use super::trigger::Trigger;
use super::{Surroundings, bolt};
use crate::field::hero::StandingBubble;
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::{Area, Decoy, Hero, HeroEvent, HitKind, Means, Shortage};
use crate::input::{Action, Buttons};
use crate::rules::attack::{Look, Missile};
use crate::rules::spells::{Delivery, SpellRow};
use crate::rules::weapons::HOLD;
use crate::rules::{Energy, Spell, Spellbook, Ticks};

/// How long the casting pose is held.
const FLOURISH: Ticks = Ticks(12.0);
/// The least charge at which a missile can be let go, weaker and without homing.
const LEAST_CHARGE: f32 = 0.5;

/// The spell bar's cursor moves whichever form the hero is in.
pub fn browse(hero: &mut Hero, buttons: &mut Buttons, spells: &mut Spellbook, out: &mut Outbox) {
    let before = spells.chosen();
    if buttons.take(Action::NextSpell) {
        spells.choose_next();
    }
    if buttons.take(Action::PrevSpell) {
        spells.choose_previous();
    }
    if let Some(spell) = spells.chosen().filter(|&spell| Some(spell) != before) {
        hero.casting.held = None;
        out.report(hero.id, HeroEvent::SpellChosen(spell));
    }
}

/// With no `buttons`, Onimaru cannot cast now, and a charge is dropped.
pub fn run(
    hero: &mut Hero,
    buttons: Option<&mut Buttons>,
    trigger: Trigger,
    around: &Surroundings,
    out: &mut Outbox,
) {
    let casting = &mut hero.casting;
    casting.cooldowns.values_mut().for_each(|cooldown| _ = cooldown.run(Ticks::ONE));
    casting.flourish.take_if(|(_, left)| left.run(Ticks::ONE));
    let Some((buttons, spell)) = buttons.zip(around.build.spells.chosen()) else {
        (casting.held, casting.flourish) = (None, None);
        return;
    };
    let row = around.build.spell_row(spell);
    let held = buttons.held(Action::Attack);
    if !hero.casting.cooldowns[spell].is_running() {
        let pressed = buttons.take(Action::Attack);
        let repeats = (held && row.streams) || (trigger.taps(buttons) && is_aimed(&row));
        if pressed || repeats {
            match tap(hero, spell, &row, around, out) {
                Err(lack) if pressed => out.report(hero.id, HeroEvent::Refused(lack)),
                // A stream that has run dry loses the hold that it had built up.
                Err(_) if row.streams => hero.casting.held = None,
                _ => {}
            }
        }
    }
    if held {
        hold(hero, spell, &row, out);
    } else {
        release(hero, spell, &row, around, out);
    }
}

fn is_aimed(row: &SpellRow) -> bool {
    !matches!(row.delivery, Delivery::Decoy(_) | Delivery::Bubble(_))
}

fn tap(
    hero: &mut Hero,
    spell: Spell,
    row: &SpellRow,
    around: &Surroundings,
    out: &mut Outbox,
) -> Result<(), Shortage> {
    let stands =
        matches!(row.delivery, Delivery::Bubble(bubble) if hero.casting.bubble.is_some() && !bubble.refills);
    let flying = || around.shots.iter().filter(|shot| is_of(spell, &shot.missile)).count();
    if stands || row.most.is_some_and(|most| flying() >= most) {
        return Err(Shortage::Readiness);
    }
    let casting = Cast { spell, delivery: row.delivery, cost: row.cost, charged: false };
    cast(hero, casting, around, out)?;
    hero.casting.cooldowns[spell] = row.cooldown;
    Ok(())
}

fn is_of(spell: Spell, missile: &Missile) -> bool {
    matches!(missile.look, Look::Spell(cast, _) | Look::Charged(cast, _) if cast == spell)
}

fn hold(hero: &mut Hero, spell: Spell, row: &SpellRow, out: &mut Outbox) {
    let (_, held) = hero.casting.held.get_or_insert((spell, Ticks::ZERO));
    *held += Ticks::ONE;
    match row.charge {
        Some(_) if *held == HOLD && !row.streams => out.report(hero.id, HeroEvent::ChargeBegan),
        Some(charge) if *held == charge.time => out.report(hero.id, HeroEvent::ChargeFilled),
        _ => {}
    }
}

fn release(hero: &mut Hero, spell: Spell, row: &SpellRow, around: &Surroundings, out: &mut Outbox) {
    let share = hero.casting.charge(around.build);
    let same_spell = hero.casting.held.take().is_some_and(|(held, _)| held == spell);
    let Some((charge, share)) = row.charge.zip(share).filter(|_| same_spell) else { return };
    let delivery = match charge.delivery {
        full if share >= 1.0 => full,
        Delivery::Missile(full) if share >= LEAST_CHARGE => {
            Delivery::Missile(Missile { payload: full.payload.scaled(share), homes: false, ..full })
        }
        _ => return,
    };
    match cast(hero, Cast { spell, delivery, cost: charge.cost, charged: true }, around, out) {
        Ok(()) => hero.casting.cooldowns[spell] = row.cooldown,
        Err(lack) => out.report(hero.id, HeroEvent::Refused(lack)),
    }
}

struct Cast {
    spell: Spell,
    delivery: Delivery,
    cost: Energy,
    charged: bool,
}

fn cast(
    hero: &mut Hero,
    Cast { spell, delivery, cost, charged }: Cast,
    around: &Surroundings,
    out: &mut Outbox,
) -> Result<(), Shortage> {
    if !hero.character.vitals.spend_s(cost) {
        return Err(Shortage::S);
    }
    let rank = around.build.spells.rank(spell);
    let (credit, mut area) = (hero.usual_credit(Means::Spell(spell)), None);
    match delivery {
        Delivery::Missile(missile) => out.fire(missile, hero.pos, hero.aim, credit),
        Delivery::Chain(chain) => bolt::strike(&chain, rank, credit, hero, around, out),
        Delivery::Cone(cone) => {
            let covered = *area.insert(Area::of(&cone, hero.pos, hero.aim));
            reach::sweep(
                Attack::new(cone.payload, HitKind::Burst, credit),
                covered,
                around.stage,
                around.crowd,
                out,
            );
        }
        Delivery::Decoy(hologram) => {
            out.decoys.push(Decoy::new(hologram, rank, hero.pos, hero.facing, hero.id))
        }
        Delivery::Bubble(bubble) => {
            hero.casting.bubble = Some(StandingBubble { spell: bubble, rank, health: bubble.health, credit })
        }
    }
    hero.casting.flourish = Some((spell, FLOURISH));
    out.report(hero.id, HeroEvent::Cast { spell, rank, charged, area });
    Ok(())
}
