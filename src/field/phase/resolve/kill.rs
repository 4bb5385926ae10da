//! An enemy's death, and what it pays.

use glam::Vec2;

use super::Victims;
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{Enemy, EnemyId, Event, HeroEvent, HeroId, Life, Party, Pickup, Stance, Target};
use crate::level::Placement;
use crate::rules::pickups::DROPS;
use crate::rules::words::When;
use crate::rules::{Reward, Ticks};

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
    out.emit(Event::EnemyKilled { by: credit.hero, kind, pos });
    out.prompt(credit, When::Kill);
    if let Some(reward) = credit.reward.filter(|_| kind.is_quarry()) {
        let earner = credit.hero.unwrap_or_else(|| victims.party.heroes.nearest(pos).id);
        pay(enemy, reward, earner, victims.party, out);
    }
    if kind.is_boss() {
        let loadout = victims.party.build.loadout();
        for hero in victims.party.heroes.iter_mut() {
            hero.character.rest(&loadout);
            hero.protect(Life::BOSS_DEATH + BOSS_HIT_STOP);
        }
        out.stop_time(BOSS_HIT_STOP);
        out.truce = true;
        // All that it summoned goes with it.
        let summoned = victims.crowd.iter().filter(|(_, other)| other.thing.is_none() && other.lock == lock);
        out.strike_all(
            Attack::doom(Credit::NOBODY),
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

/// Pays `earner` his reward and the party its experience, and rolls for a drop.
fn pay(enemy: &Enemy, reward: Reward, earner: HeroId, party: &mut Party, out: &mut Outbox) {
    let hero = &mut party.heroes[earner];
    if let Some(form) = reward.pay(&mut hero.character) {
        out.report(earner, HeroEvent::UltimateReady(form));
    }
    // A boss's experience waits until its death has played out.
    if !enemy.kind.is_boss() {
        out.gain_levels(party.build.gain(enemy.experience()), earner, hero.pos);
    }
    let mut roll = out.dice.unit();
    let dropped = DROPS.into_iter().find(|&(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    out.drops.extend(dropped.map(|(item, _)| Pickup::dropped(item, enemy.pos)));
}
