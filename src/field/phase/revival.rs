//! A fallen hero is revived by the other's standing near, or by the end of the fight.

use crate::field::hero::Motion;
use crate::field::outbox::Outbox;
use crate::field::{Crowd, Event, HeroEvent, Party, Stage, rest};
use crate::rules::Ticks;
use crate::rules::coop::{REVIVAL, REVIVAL_FADE, REVIVAL_REACH};

pub fn run(party: &mut Party, stage: &Stage, crowd: &Crowd, out: &mut Outbox) {
    let Party { heroes, build, .. } = party;
    if heroes.pair().is_none() || !heroes.any_alive() {
        return;
    }
    let is_waystone = |event: &Event| matches!(event, Event::Hero(_, HeroEvent::WaystoneTouched(_)));
    let is_rested = stage.difficulty.waystones_heal() && out.events.iter().any(is_waystone);
    if is_rested {
        heroes.iter_mut().for_each(|hero| hero.character.rest(&build.loadout()));
    }
    let fallen = heroes.iter().find_map(|hero| match hero.motion {
        Motion::Dead { since } if !hero.is_towed => Some((hero.id, since)),
        _ => None,
    });
    let Some((id, since)) = fallen else { return };
    // With no fight to end, he still lies for as long as a revival would take.
    let is_over = out.events.contains(&Event::FightWon)
        || crowd.boss_scene(stage).is_some_and(|boss| boss.is_dying())
        || (since >= REVIVAL && rest::is_at_rest(stage, crowd, heroes));
    let Some((hero, helper)) = heroes.with_partner(id) else { return };
    let is_near = helper.pos.distance(hero.pos) <= REVIVAL_REACH && stage.terrain.sees(helper.pos, hero.pos);
    if is_near && helper.is_on_foot() {
        hero.tended += Ticks::ONE;
    } else {
        hero.tended.run(REVIVAL_FADE);
    }
    let can_stand = stage.terrain.ground().at(hero.pos).is_firm();
    if can_stand && (is_over || is_rested || hero.tended >= REVIVAL) {
        hero.revive(&build.loadout(), out);
    }
}
