//! An enemy's death, and what it pays.

use glam::Vec2;

use super::Victims;
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{Enemy, EnemyId, Event, Hero, Life, Pickup, Stance, Target};
use crate::level::Placement;
use crate::rules::pickups::DROPS;
use crate::rules::vitals::{KILL_L, SABRE_KILL_S};
use crate::rules::{Character, Ticks};

const BOSS_HIT_STOP: Ticks = Ticks(20.0);
/// How far from a body its remains appear.
const REMAINS_SCATTER: f32 = 8.0;

pub fn kill(id: EnemyId, credit: Credit, victims: &mut Victims, out: &mut Outbox) {
    let Some(enemy) = victims.crowd.get_mut(id) else { return };
    let (kind, pos, lock) = (enemy.kind, enemy.pos, enemy.lock);
    let whole = enemy.health.0 <= 0.0;
    enemy.health.0 = 0.0;
    enemy.stance = Stance::default();
    enemy.life = Life::Dying { left: if kind.is_boss() { Life::BOSS_DEATH } else { Life::DEATH } };
    out.emit(Event::EnemyKilled { kind, pos });
    if credit != Credit::Nobody && kind.is_quarry() {
        reward(enemy, credit, victims.hero, out);
    }
    if kind.is_boss() {
        victims.hero.edit(Character::rest);
        victims.hero.protect(Life::BOSS_DEATH + BOSS_HIT_STOP);
        out.stop_time(BOSS_HIT_STOP);
        out.truce = true;
        // All that it summoned goes with it.
        let summoned = victims.crowd.iter().filter(|(_, other)| other.thing.is_none() && other.lock == lock);
        out.strike_all(
            Attack::doom(Credit::Nobody),
            summoned.map(|(other, _)| (Target::Enemy(other), Vec2::ZERO)),
        );
        return;
    }
    if let Some(thing) = enemy.thing {
        victims.stage.switch(thing, true, out);
    }
    // One that fell, or was swept away by the aura, leaves nothing to split.
    if whole && lock == victims.stage.lock {
        for &part in kind.remains() {
            let at = pos + out.dice.direction() * REMAINS_SCATTER;
            victims.crowd.bring(Placement::of(part), at, None, victims.stage, out);
        }
    }
}

fn reward(enemy: &Enemy, credit: Credit, hero: &mut Hero, out: &mut Outbox) {
    hero.edit(|character| {
        character.vitals.gain_l(KILL_L);
        if credit == Credit::Sabre {
            character.vitals.gain_l(KILL_L);
            character.vitals.gain_s(SABRE_KILL_S);
        }
        if let Some(form) = credit.meter().filter(|&form| !character.meters[form].is_full()) {
            character.meters[form].add_kill();
            if character.meters[form].is_full() {
                out.emit(Event::UltimateReady(form));
            }
        }
        // A boss's experience waits until its death has played out.
        if !enemy.kind.is_boss() {
            out.gain_levels(character.build.gain(enemy.species().experience));
        }
    });
    let mut roll = out.dice.unit();
    let dropped = DROPS.into_iter().find(|&(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    out.drops.extend(dropped.map(|(item, _)| Pickup::dropped(item, enemy.pos)));
}
