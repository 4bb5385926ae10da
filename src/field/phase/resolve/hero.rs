//! A hit on a hero: evasion, shields, invulnerability, and then the wound.

use super::Victims;
use crate::field::hit::{Attack, Credit, Hit};
use crate::field::outbox::Outbox;
use crate::field::{FieldAssists, Hero, HeroEvent, HeroId, HitKind, Target};
use crate::rules::Ticks;
use crate::rules::attack::Push;
use crate::rules::skills::HERO_WEIGHT;
use crate::rules::words::When;

const HIT_STOP: Ticks = Ticks(4.0);
/// How long an enemy's body is harmless after a shield has taken its blow.
const SPENT: Ticks = Ticks::secs(0.9);

pub fn take(hit: &Hit, id: HeroId, victims: &mut Victims, assists: FieldAssists, out: &mut Outbox) {
    let (hero, build) = (&mut victims.party.heroes[id], &victims.party.build);
    let Attack { payload, manner, by, credit, .. } = hit.attack;
    let is_a_blanks = credit.worded && credit.hero.is_none();
    if hero.eludes(manner) || is_a_blanks {
        return;
    }
    if matches!(manner, HitKind::Blow | HitKind::Bullet) && guard(hit, hero, out) {
        match by.and_then(|id| victims.crowd.get_mut(id)) {
            Some(attacker) => attacker.spent = SPENT,
            // A blow with no body behind it lies on the ground for some ticks, and must cost only once.
            None if manner == HitKind::Blow => hero.protect(SPENT * 0.25),
            None => {}
        }
        return;
    }
    if hero.grace.is_running() && manner != HitKind::Doom {
        return;
    }
    let damage = payload.damage * (build.loadout().damage_taken.factor() * assists.damage_taken.factor());
    let damage = damage * victims.stage.players.wounds();
    if let Push::Force(force) = payload.push {
        hero.push(hit.direction * (force.0 / HERO_WEIGHT));
    }
    out.stop_time(HIT_STOP);
    out.report(hero.id, HeroEvent::Hurt { damage, direction: hit.direction });
    out.prompt(Credit { hero: Some(id), ..credit }, When::Hurt);
    hero.wounded_by = hit.attack.culprit;
    hero.wound(damage, out);
}

/// Lets the energy shield or the bubble take the hit, and says whether one did.
fn guard(hit: &Hit, hero: &mut Hero, out: &mut Outbox) -> bool {
    if hero.skills.shield.faces(-hit.direction) {
        hero.skills.shield.take_hit(hero.pos - hit.direction * hero.radius(), hero.id, out);
        return true;
    }
    let Some(bubble) = &mut hero.casting.bubble else { return false };
    if hero.grace.is_running() {
        return true;
    }
    bubble.health -= hit.attack.payload.damage;
    if let Some((rebuff, attacker)) = bubble.spell.rebuff.zip(hit.attack.by) {
        let attack = Attack::new(rebuff, HitKind::Burst, bubble.credit);
        out.strike(attack, Target::Enemy(attacker), -hit.direction);
    }
    let broke = hero.casting.bubble.take_if(|bubble| bubble.health.0 <= 0.0).is_some();
    out.report(hero.id, HeroEvent::BubbleStruck { broke });
    true
}
