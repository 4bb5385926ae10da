//! Sealed fights: the lock box shuts, waves arrive, and it opens when they are dead.

use std::cmp::Reverse;

use glam::Vec2;

use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{Aura, Crowd, Enemy, EnemyId, Event, Fight, Heroes, Life, Stage, Target};
use crate::level::{Placement, ThingId, ThingKind};

pub fn run(stage: &mut Stage, heroes: &Heroes, crowd: &mut Crowd, aura: Option<Aura>, out: &mut Outbox) {
    match stage.fight.take() {
        None => stage.fight = begin(stage, heroes, out),
        Some(fight) => stage.fight = go_on(Fight { age: fight.age + 1, ..fight }, stage, crowd, aura, out),
    }
}

/// Any hero can start a fight, but it waits until none would be shut out.
fn begin(stage: &Stage, heroes: &Heroes, out: &mut Outbox) -> Option<Fight> {
    let (thing, _) = stage.present().find(|&(id, thing)| {
        thing.kind == ThingKind::Fight
            && !stage.props[id].on
            && heroes.heeded().any(|hero| thing.rect.overlaps(hero.rect()))
            && stage.props.holds(&thing.when)
            && stage.level().lock_at(thing.pos()) == stage.lock
            && heroes.heeded().all(|hero| hero.is_settled_in(stage.room()))
    })?;
    out.emit(Event::FightBegan);
    Some(Fight { thing, wave: 0, age: 0 })
}

fn go_on(
    fight: Fight,
    stage: &mut Stage,
    crowd: &mut Crowd,
    aura: Option<Aura>,
    out: &mut Outbox,
) -> Option<Fight> {
    let stands = |(_, enemy): &(EnemyId, &Enemy)| {
        let dying = matches!(enemy.life, Life::Dying { .. });
        enemy.lock == stage.lock && enemy.kind.is_quarry() && (!dying || enemy.kind.is_boss())
    };
    let standing = crowd.iter().filter(stands).count();
    // Of the next wave, the enemy with the greatest overlap says when it comes.
    let later = reserves(stage).map(|(_, placed)| placed).filter(|placed| placed.wave > fight.wave);
    let next = later.min_by_key(|placed| (placed.wave, Reverse(placed.overlap)));
    if standing > next.map_or(0, |placed| usize::from(placed.overlap)) {
        return Some(fight);
    }
    let Some(Placement { wave, .. }) = next else {
        stage.switch(fight.thing, true, out);
        out.emit(Event::FightWon);
        // Those that cannot be killed, such as turrets, go with the rest.
        let left =
            crowd.iter().filter(|(_, enemy)| enemy.lock == stage.lock && !enemy.species().for_practice);
        out.strike_all(Attack::doom(Credit::NOBODY), left.map(|(id, _)| (Target::Enemy(id), Vec2::ZERO)));
        return None;
    };
    // An aura clears only what was on screen, so the next wave waits until it has passed.
    if aura.is_some() {
        return Some(fight);
    }
    for (thing, placed) in reserves(stage).filter(|(_, placed)| placed.wave == wave) {
        crowd.bring(placed, stage.level().thing(thing).pos(), Some(thing), stage, out);
    }
    Some(Fight { wave, ..fight })
}

/// The enemies placed in the present lock box that have not been killed.
fn reserves(stage: &Stage) -> impl Iterator<Item = (ThingId, Placement)> {
    stage.level().things().filter_map(|(id, thing)| match thing.kind {
        ThingKind::Enemy(placed)
            if !stage.props[id].on && stage.level().lock_at(thing.pos()) == stage.lock =>
        {
            Some((id, placed))
        }
        _ => None,
    })
}

/// The sealed fight, if nothing is left of it but death scenes.
pub fn as_good_as_won(stage: &Stage, crowd: &Crowd) -> Option<ThingId> {
    let fight = stage.fight.as_ref()?;
    // What a boss summoned is doomed on the tick that he is, so it need not be told apart.
    let stands = crowd
        .iter()
        .any(|(_, enemy)| enemy.lock == stage.lock && enemy.kind.is_quarry() && !enemy.is_dying());
    (!stands && reserves(stage).all(|(_, placed)| placed.wave <= fight.wave)).then_some(fight.thing)
}
